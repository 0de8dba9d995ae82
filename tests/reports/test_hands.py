"""Where players compete, a packed hand shows nowhere until it is asked for."""

import json

import pytest

from tests.support import CONQUEST, new_game, play
from tests.tui.looking import NARROW, click_on, drive, shown, text
from tracker import cli
from tracker.reports import hands

RIVALS = f"{CONQUEST} --tiles 10,9 --players Ann,Bob"
FRIENDS = "--scenario full-cooperation --heroes tovak,arythea --tiles 10,9 --draws app"
OUTS = ("out.html", "out.md", "out.bbcode", "out.txt")
PACKED = ("pack hand stamina, promise", "arythea: pack discard march", "pack ary hand swiftness, threaten # swiftness")
CARDS = ("stamina", "promise", "march", "swiftness", "threaten")


def named(words):
    return [card for card in CARDS if card in words.lower()]


@pytest.fixture
def run(tmp_path, capsys):
    """Runs a command on a packed game, and gives all that it printed and wrote."""

    def command(options, name, *rest, status=0):
        path = tmp_path / "game.toml"
        path.unlink(missing_ok=True)
        new_game(options, "skip", *PACKED, path=path).close()
        words = [str(tmp_path / word) if word.startswith("out.") else word for word in rest]
        assert cli.main([name, str(path), *words]) == status
        return "".join([*capsys.readouterr(), *(out.read_text("utf-8") for out in tmp_path.glob("out.*"))])

    return command


@pytest.mark.parametrize("command", ["show", "show --json", "pack", *(f"export {out} --entries" for out in OUTS)])
def test_no_command_names_a_rivals_cards_but_each_names_a_friends(run, command):
    assert named(run(RIVALS, *command.split())) == []
    assert "threaten" in named(run(FRIENDS, *command.split()))


def test_the_json_still_says_that_something_was_packed(run):
    assert json.loads(run(RIVALS, "show", "--json"))["said"][0].startswith("A hero's cards are written down")


def test_the_sheet_names_only_the_hand_that_is_asked_for(run):
    sheet = run(RIVALS, "pack", "--reveal", "ann")
    assert "Hand: Stamina, Promise." in sheet
    assert "Hand: 2 cards, hidden." in sheet and "--reveal arythea" in sheet
    assert "hidden" not in run(RIVALS, "pack", "--reveal", "all")
    assert "not a hero in this game" in run(RIVALS, "pack", "--reveal", "goldyx", status=1)


@pytest.mark.parametrize("out", OUTS)
def test_an_export_holds_the_hands_on_request(run, out):
    assert named(run(RIVALS, "export", out, "--entries", "--reveal-hands")) == list(CARDS)


@pytest.mark.parametrize("out", OUTS[:-1])
def test_the_story_names_no_hand(run, out):
    assert named(run(RIVALS, "export", out, "--reveal-hands")) == []


def test_exported_lines_replay_all_but_the_hands(tmp_path):
    path, out = tmp_path / "game.toml", tmp_path / "out.txt"
    new_game(RIVALS, "skip", "fame +2; pack hand wound, wound, promise; pack source red, gold", path=path).close()
    assert cli.main(["export", str(path), str(out)]) == 0
    pos = new_game(RIVALS, *out.read_text("utf-8").splitlines()).pos
    assert (pos.hero("tovak").fame, pos.hero("tovak").wounds) == (2, 2)
    assert (pos.game.at("pack.source"), pos.game.at("pack.tovak.hand")) == (("red", "gold"), ())


def test_undo_and_redo_keep_the_secret_and_the_cards():
    table = new_game(RIVALS, "skip", *PACKED)
    assert play(table, "undo").startswith("Undone: pack ary hand ...")
    assert named(play(table, "redo")) == []
    assert table.pos.game.at("pack.arythea.hand") == ("swiftness", "threaten")


def test_a_hand_that_is_written_down_twice_stays_hidden():
    table = new_game(RIVALS, "skip", PACKED[0], PACKED[0])
    assert named(play(table, "undo", "redo")) == []


def test_the_rest_of_a_line_stays_readable():
    line = "bob: fame +1; pack hand march; pack spells top tremor; note Good night"
    assert hands.veiled_line(new_game(RIVALS).pos, line) == (
        "bob: fame +1; bob: pack hand ...; bob: pack spells top tremor; bob: note Good night"
    )


@pytest.mark.parametrize("keys", ["", "l", "ln", "la", "ld", "u", "uy"])
def test_no_screen_names_a_rivals_cards(keys):
    assert named(shown(new_game(RIVALS, "skip", *PACKED), *keys)) == []


def test_a_heros_page_shows_the_hand_on_request_until_it_is_turned():
    async def script(pilot):
        await pilot.press("k", "left", "left", "left")
        assert "Hand: 2 cards, hidden." in text(pilot.app) and named(text(pilot.app)) == []
        assert "p Print" in text(pilot.app)
        await click_on(pilot, "Reveal")
        assert "Hand: Stamina, Promise." in text(pilot.app)
        await pilot.press("h")
        assert named(text(pilot.app)) == []
        await pilot.press("h", "right")
        assert named(text(pilot.app)) == []
        await pilot.press("left")
        assert named(text(pilot.app)) == []

    drive(new_game(RIVALS, "skip", *PACKED), script, NARROW)
