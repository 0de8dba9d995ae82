"""The start screen and what opens from it: the form for a new game and the file chooser."""

import re
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from tests.support import CONQUEST, WHOLE_GAME, new_game
from tests.tui.looking import HUGE, NARROW, WIDE, click_on, drive, rows, text
from tracker.reports.campaign import example
from tracker.saves import history
from tracker.storage import saves_folder
from tracker.tui.app import TrackerApp
from tracker.tui.settings import Settings

WAYS = ("New game", "Join a game midway", "Open a file", "Demo", "Campaign record", "Magical Lake")


def dated(source, name, month):
    """A copy among the saves, last played at local noon so that every time zone gives the same date."""
    noon = datetime(2025, month, 10, 12).astimezone(UTC)
    path = saves_folder() / f"{name}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(re.sub(r"(?m)^played = .*", f"played = {noon}", source, count=1), "utf-8")
    return path


def finished(name, month, score, campaign=""):
    source = WHOLE_GAME.read_text("utf-8").replace(
        "[setup]\n", f'[setup]\ncampaign = "{campaign}"\nplayers = ["Sam"]\n'
    )
    source = re.sub(r"(?m)^seed = .*", f"seed = {month}", source, count=1)
    source = re.sub(r"(?m)^scores = .*", f"scores = [{score}]", source, count=1)
    return dated(re.sub(r"a score of \d+", f"a score of {score}", source), name, month)


def under_way(name, month):
    path = saves_folder() / f"{name}.toml"
    new_game(f"{CONQUEST} --tiles 1,2 --players Ann,Bob", path=path).close()
    return dated(path.read_text("utf-8"), name, month)


def three_results():
    finished("first", 1, 120, "Winter")
    finished("second", 2, 180, "Winter")
    finished("third", 3, 150)


def on_top(pilot):
    return type(pilot.app.screen).__name__


def only_save():
    [path] = saves_folder().iterdir()
    return history.read(path)


@pytest.mark.parametrize("size", [NARROW, WIDE, HUGE])
def test_every_way_to_begin_shows_whole(size):
    async def script(pilot):
        assert all(words in text(pilot.app) for words in (*WAYS, "No game is saved yet", "q Quit"))

    drive(None, script, size)


def test_the_start_screen_loads_nothing_heavy():
    code = "import sys, tracker.tui.app, tracker.tui.screens.start.screen; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "tracker.tui.screens.start.screen" in loaded
    assert not {"pydantic", "tracker.rules", "tracker.catalog", "textual.widgets._text_area"} & set(loaded)


def test_the_keyboard_alone_sets_up_a_game():
    async def script(pilot):
        await pilot.press("enter")
        await pilot.press("enter", *"solo", "enter", "tab", "tab", *"Bob [/]", "ctrl+s")
        await pilot.pause()
        assert "Bob [/]" in text(pilot.app)
        assert any(type(screen).__name__ == "GameScreen" for screen in pilot.app.screen_stack)

    drive(None, script, NARROW)
    setup = only_save().setup
    assert (setup.scenario, list(setup.heroes), list(setup.players)) == ("solo-conquest", ["arythea"], ["Bob [/]"])


@pytest.mark.parametrize("size", [NARROW, WIDE])
def test_the_mouse_alone_sets_up_a_game(size):
    async def script(pilot):
        for words in ("New game", "Krang", "The First Rec", "Full Conquest", "nobody", "Tovak"):
            await click_on(pilot, words)
        for words in ("We draw at", "The app draws", "Start the game"):
            await click_on(pilot, words)

    drive(None, script, size)
    setup = only_save().setup
    assert (setup.scenario, setup.draws) == ("full-conquest", "app")
    assert list(setup.heroes) == ["arythea", "goldyx", "tovak"]
    assert "krang" in setup.sets


def test_the_set_up_can_be_changed_in_a_small_terminal():
    async def script(pilot):
        await pilot.press("n")
        await pilot.press(*["shift+tab"] * 7, "enter", "tab", "tab", "2")
        await pilot.wait_for_scheduled_animations()
        assert "Rounds 2" in text(pilot.app)
        await pilot.press("ctrl+s")

    drive(None, script, NARROW)
    assert only_save().setup.rounds == 2


def test_a_wrong_set_up_is_explained_and_saves_nothing():
    async def script(pilot):
        await pilot.press("n")
        await pilot.press("tab", "tab", "tab", "enter", "up", "enter", "ctrl+s")
        assert "only once" in text(pilot.app)
        await pilot.press("escape")
        assert on_top(pilot) == "StartScreen"

    drive(None, script, NARROW)
    assert not saves_folder().exists()


def test_joining_begins_with_the_same_form():
    async def script(pilot):
        await pilot.press("j")
        assert rows(pilot.app)[0].strip() == "Join a game midway"
        await click_on(pilot, "Back")
        assert on_top(pilot) == "StartScreen"

    drive(None, script, NARROW)


def test_the_arrows_choose_a_saved_game_and_enter_opens_it():
    finished("newer", 2, 100)
    under_way("older", 1)

    async def script(pilot):
        await pilot.press("down", "enter")
        assert on_top(pilot) == "GameScreen"
        assert "Ann" in text(pilot.app)

    drive(None, script, NARROW)


def test_an_unreadable_file_is_named_and_the_rest_open():
    under_way("good", 1)
    (saves_folder() / "[bad].toml").write_text("")

    async def script(pilot):
        await click_on(pilot, "[bad].toml")
        assert on_top(pilot) == "StartScreen"
        await click_on(pilot, "Full Conquest")
        assert on_top(pilot) == "GameScreen"

    drive(None, script)


def test_a_file_is_opened_by_its_typed_path(tmp_path):
    new_game(f"{CONQUEST} --tiles 1,2", path=tmp_path / "x.toml").close()
    saves_folder().mkdir(parents=True)

    async def script(pilot):
        await pilot.press("o")
        await pilot.press(*"no", "enter")
        assert "no does not exist" in text(pilot.app) and pilot.app.focused.value == "no"
        await pilot.press("backspace", "backspace", *"../../x.toml", "enter")
        assert on_top(pilot) == "GameScreen"

    drive(None, script, NARROW)


def test_a_file_is_opened_by_clicking_through_folders():
    new_game(f"{CONQUEST} --tiles 1,2", path=saves_folder().parent / "post" / "sent.toml").close()
    saves_folder().mkdir()

    async def script(pilot):
        for words in ("Open a file", "the folder above", "post/", "sent.toml"):
            await click_on(pilot, words)
        assert on_top(pilot) == "GameScreen"

    drive(None, script, NARROW)


def test_the_demo_opens_before_an_assault_and_leaves_the_example_alone():
    before = example().read_bytes()

    async def script(pilot):
        await pilot.press("d")
        assert "assault" in text(pilot.app).lower()
        await pilot.press("e")
        assert "Medusa" in text(pilot.app)

    drive(None, script)
    assert example().read_bytes() == before


def test_the_lake_is_one_key_away():
    async def script(pilot):
        await pilot.press("l")
        assert any(type(screen).__name__ == "LakeScreen" for screen in pilot.app.screen_stack)

    drive(None, script, NARROW)


def test_the_look_is_changed_and_remembered():
    async def script(pilot):
        await pilot.press("t", "a")
        assert "M A G E K N I G H T" in text(pilot.app)

    drive(None, script, NARROW)
    assert Settings.load() == (Settings(light=True, ascii=True), [])


def test_the_start_screen(snap_compare):
    three_results()
    under_way("friday", 4)
    assert snap_compare(TrackerApp(), terminal_size=WIDE)


def test_the_new_game_form(snap_compare):
    assert snap_compare(TrackerApp(), press=["n"], terminal_size=NARROW)
