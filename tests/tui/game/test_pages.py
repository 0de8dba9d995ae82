"""The pages around the game: history, rehearsal, advice, the menus and what protects unsaved lines."""

from tests.support import CONQUEST, hero, new_game, space
from tests.tui.looking import NARROW, click_on, drive, text, type_line
from tracker.guide.controls import Control
from tracker.saves import history
from tracker.storage import SaveError
from tracker.tui import bindings
from tracker.tui.settings import Settings

KEEPS = f"{CONQUEST} --tiles 10,9"


def test_an_amendment_shows_its_differences_before_it_is_saved(tmp_path):
    path = tmp_path / "game.toml"
    game = new_game(KEEPS, "skip", "fame +1", "move ne", path=path)

    async def script(pilot):
        await pilot.press("l", "up", "a", "end", "backspace", "2", "enter")
        assert "Tovak has fame 2" in text(pilot.app)
        assert history.read(path).pos.hero("tovak").fame == 1
        await pilot.press("enter")
        await pilot.pause()

    drive(game, script)
    assert history.read(path).pos.hero("tovak").fame == 2


def test_a_rehearsal_saves_nothing_until_it_is_kept(tmp_path):
    path = tmp_path / "game.toml"
    game = new_game(KEEPS, "set enemy 10.sw golems", "move nw", path=path)
    before = path.read_bytes()

    async def script(pilot):
        await pilot.press("t", "w", "s", "t", "d")
        assert path.read_bytes() == before
        await pilot.press("t", "w", "s", "t", "k")

    drive(game, script)
    assert history.read(path).pos.game.at("shields.10.sw") == ("tovak",)


def test_odds_reach_and_rules_change_nothing():
    game = new_game(KEEPS, "set time night", "move nw")
    before = game.pos.game.copy()

    async def script(pilot):
        pilot.app.screen.table.map.put_cursor(game.pos.space("10.sw").at)
        await pilot.press("i")
        assert "30% Crossbowmen" in text(pilot.app)
        await pilot.press("escape", "v", "3", "enter")
        assert pilot.app.screen.table.reach == 3
        await type_line(pilot, "rule summon")
        assert "cannot be targeted" in text(pilot.app)

    drive(game, script)
    assert game.pos.game == before


def test_a_fact_is_corrected_from_the_panel_that_shows_it():
    game = new_game(f"{KEEPS} --players Ann,Bob", "skip")

    async def script(pilot):
        await click_on(pilot, "□ □ unconquered", "Correct the shields", "Bob" + " " * 50, "Done: Bob")
        await click_on(pilot, "red ○○○", "Red +1")

    drive(game, script)
    assert space(game, "10.sw")["shields"] == ["arythea"]
    assert hero(game)["crystals"]["red"] == 1


def test_hands_are_written_down_from_the_pack_up_sheet():
    game = new_game(KEEPS, "skip")
    drive(game, lambda pilot: pilot.press("k", "w", "enter", *"rage", "enter", *"wou", "enter", "enter"))
    assert game.pos.game.at("pack.tovak.hand") == ("rage", "wound")


def test_the_palette_finds_a_command_that_has_no_key():
    async def script(pilot):
        await pilot.press("semicolon", *"light or")
        await pilot.app.workers.wait_for_complete()
        await pilot.press("enter")
        await pilot.pause()
        assert pilot.app.theme == "mk-light-day"

    drive(new_game(KEEPS), script)
    assert Settings.load()[0].light


def test_no_key_has_two_meanings_or_needs_a_modifier():
    always = [one for group in bindings.GROUPS.values() for one in group if one.id not in tuple(Control)]
    firsts = [binding.key.split(",")[0] for binding in always]
    assert len(set(firsts)) == len(firsts)
    assert not any("+" in key for key in firsts)
    assert not set(firsts) & set("wedxzascbprngj")


def test_a_full_disk_is_said_at_once_and_the_game_can_be_saved_elsewhere(tmp_path, monkeypatch):
    game = new_game(KEEPS, "skip", path=tmp_path / "game.toml")
    other = tmp_path / "other.toml"

    def full(_):
        raise SaveError("The disk is full.")

    async def script(pilot):
        with monkeypatch.context() as patch:
            patch.setattr(type(game.journal), "_write", full)
            await pilot.press("e")
        assert "NOT SAVED" in text(pilot.app) and "The disk is full." in text(pilot.app)
        await pilot.press("ctrl+q")
        assert "Some steps are not saved" in text(pilot.app)
        await pilot.press("enter")
        await pilot.pause()
        pilot.app.screen.input.value = str(other)
        await pilot.press("enter")
        await pilot.pause()

    drive(game, script)
    assert history.read(other).pos.hero("tovak").space == "start.ne"


def test_folded_panels_are_tabs():
    async def script(pilot):
        for words in ("Crystals", "Keeps", "Spells"):
            assert words not in text(pilot.app)
            await pilot.press("tab")
            assert words in text(pilot.app)

    drive(new_game(KEEPS, "skip"), script, NARROW)


def test_a_question_opens_its_answer_first():
    async def script(pilot):
        await type_line(pilot, "rule can I block with a wounded unit?")
        await pilot.press("enter")
        shown = text(pilot.app)
        assert shown.index("A wounded unit cannot be activated") < shown.index("Each unit needs a command token")

    drive(new_game(KEEPS, "skip"), script)


def test_the_odds_of_volkares_next_move_have_a_page():
    async def script(pilot):
        await pilot.app.screen.run_action("dummy")
        await pilot.pause()
        assert "60.5% Rests" in text(pilot.app)  # 18 wounds and 5 red cards of 38

    drive(new_game("--scenario volkares-return --heroes tovak --tiles 1,2", "set draws dummy table", "skip"), script)


def test_a_game_is_given_up_from_the_menu_and_played_again(tmp_path):
    table = new_game(f"{CONQUEST} --tiles 1,2", "skip", "fame +2", path=tmp_path / "first.toml")

    async def script(pilot):
        await pilot.press("m", *"give", "space", *"up")
        await pilot.pause(0.5)
        await pilot.press("enter")
        await click_on(pilot, "Give up, and score")
        assert "The game is over" in text(pilot.app) and "given up" in text(pilot.app)
        await pilot.app.screen.run_action("play_again")
        await pilot.pause()
        await click_on(pilot, "Play it now")
        again = pilot.app.screen_stack[0].session.game
        assert again.path != table.path and again.history.setup == table.history.setup and len(again.entries) == 1

    drive(table, script)
    assert table.pos.final.winners == ("tovak",)
