import pytest

from tests.cli.commands import done
from tests.support import CONQUEST, WHOLE_GAME, new_game
from tests.tui.looking import NARROW, WIDE, click_on, drive, pressing, shown, text
from tracker.guide import copies, looking_back
from tracker.saves import history
from tracker.storage import saves_folder
from tracker.table import Table
from tracker.tui.app import TrackerApp

LINES = ("move ne", "fame +2", "end", "move nw", "crystal red +1", "end", "announce", "end")


@pytest.fixture
def game(tmp_path):
    with new_game(f"{CONQUEST} --tiles 1,2 --players Ann,Bo", *LINES, path=tmp_path / "game.toml") as table:
        yield table


def test_there_is_a_stop_for_each_round_and_turn(game):
    found = [(stop.start, stop.end, looking_back.title(stop, game.pos)) for stop in looking_back.stops(game.history)]
    assert found == [
        (0, 3, "Ann's turn"),
        (3, 6, "Bo's turn"),
        (6, 7, "Ann's turn"),
        (7, 8, "Bo's turn"),
        (8, 8, "Now"),
    ]


def test_the_stops_of_a_whole_game_leave_out_no_entry():
    story = history.read(WHOLE_GAME)
    stops = looking_back.stops(story)
    assert [stop.start for stop in stops] == [0, *(stop.end for stop in stops[:-1])]
    assert [stop.round for stop in stops[:-1] if not stop.hero] == list(range(1, story.pos.round + 1))
    assert looking_back.title(stops[-1], story.pos) == "The end"


def test_it_shows_the_table_as_it_stood_and_what_happened_next(game):
    before = game.path.read_bytes()

    async def script(pilot):
        await pilot.press("ctrl+l", "home")
        assert "Ann 0 1" in text(pilot.app) and "Ann's turn · what happened next" in text(pilot.app)
        await pilot.press("right")
        assert "Ann 2 1" in text(pilot.app) and "Bo moves" in text(pilot.app) and "Ann moves" not in text(pilot.app)
        await pilot.press("R", "enter", "u", "tab", "pagedown", "pageup")
        await click_on(pilot, "Crystals", "Now")
        assert "the game as it stands" in text(pilot.app)
        await pilot.press("escape")
        assert "LOOKING BACK" not in text(pilot.app) and pilot.app.night

    drive(game, script)
    assert game.path.read_bytes() == before


@pytest.mark.parametrize("size", [NARROW, WIDE])
def test_what_if_plays_on_in_a_copy_and_comes_back(game, size):
    before = game.path.read_bytes()

    async def script(pilot):
        await pilot.press("ctrl+l", "home", "right")
        await click_on(pilot, "What if")
        assert "WHAT IF" in text(pilot.app)
        await pilot.press("B", "q")
        assert "WHAT IF" not in text(pilot.app) and "Night 1" in text(pilot.app)

    drive(game, script, size)
    copy = history.read(saves_folder() / "game-what-if.toml")
    assert [entry.line for entry in copy.entries[1:]] == [*LINES[:3], "crystal blue +1"]
    assert copy.lineage.what_if.entry == 3
    assert game.path.read_bytes() == before


def test_a_note_goes_to_the_end_of_the_turn_on_show(game):
    assert "Note: ha" in shown(game, "ctrl+l", "home", "right", "N", "h", "a", "enter")
    assert [entry.line for entry in game.entries[5:8]] == ["crystal red +1", "note ha", "end"]


def test_the_log_and_the_turns_lead_to_one_another(game):
    async def script(pilot):
        await pressing("ctrl+l", "home", "right", "l")(pilot)
        assert "History · Bo's turn" in text(pilot.app)
        await pilot.press("t")
        assert "Bo's turn · what happened next" in text(pilot.app) and "Bo moves" in text(pilot.app)

    drive(game, script)


def test_a_what_if_is_no_copy_to_join_and_counts_nowhere(game):
    with game.what_if(3, saves_folder() / "if.toml") as other:
        other.submit("concede")
    assert not list(copies.with_more(game.history, game.path))
    assert "0 finished" in done("campaign")


@pytest.mark.parametrize("size", [NARROW, WIDE], ids=["narrow", "wide"])
def test_picture(snap_compare, size):
    table = Table(history.read(WHOLE_GAME))
    assert snap_compare(TrackerApp(table), terminal_size=size, press=["L", "pageup", "pageup", "right", "right"])
