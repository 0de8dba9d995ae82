"""The score pad, by keyboard and by mouse."""

from datetime import date

import pytest

from tests.rules.positions import at_keep
from tests.tui.looking import NARROW, WIDE, click_at, click_on, drive, offset_of, rows, text
from tracker import storage
from tracker.catalog import load
from tracker.saves import results
from tracker.tui.screens.score_pad.screen import ScorePad

CONQUEST = (*"full", "enter", *["down"] * 6)
"""Full Conquest, with the cursor on the first player's name."""
FILLED = (*CONQUEST, *"Ann", "enter", *"[/]", "enter", *"84", "enter", *"86", "enter", "2", "enter")


def on_pad(script, path=None, *, old=False, size=WIDE):
    """Run the script on a pad, and return what it was dismissed with, in a list."""
    dismissed = []

    async def opened(pilot):
        await pilot.app.push_screen(ScorePad(path, old=old), dismissed.append)
        await pilot.pause()
        await script(pilot)

    drive(None, opened, size)
    return dismissed


def saved():
    [path] = on_pad(lambda pilot: pilot.press(*FILLED, "ctrl+s"))
    return path


def test_the_result_follows_the_figures_and_is_saved():
    async def script(pilot):
        await pilot.press(*FILLED)
        assert "Ann wins: Ann 91, [/] 86." in text(pilot.app) and "Greatest knowledge +3" in text(pilot.app)
        await pilot.press("ctrl+s")

    [path] = on_pad(script)
    result = results.read(path)
    assert path.parent == storage.saves_folder()
    assert (result.scores, result.winners, result.played.date()) == ([91, 86], ["arythea"], date.today())


def test_a_message_stands_under_its_field_once_that_is_left_and_saving_goes_back_to_it():
    async def script(pilot):
        await pilot.press(*FILLED, "x")
        assert "whole number" not in text(pilot.app)
        await pilot.press("down", "down")
        assert offset_of(pilot.app, "Goldyx: Enter a whole number")[1] == offset_of(pilot.app, "Spells")[1] + 1
        await pilot.press("ctrl+s")
        assert pilot.app.focused.name == "spells.2"
        await pilot.press("1")
        assert "whole number" not in text(pilot.app) and "Ann 91, [/] 88." in text(pilot.app)

    assert on_pad(script) == []


def test_figures_outlast_a_change_of_scenario_and_of_hero():
    async def script(pilot):
        await pilot.press(*FILLED)
        await click_on(pilot, "Full Conquest  ")
        await pilot.press(*"one to", "enter")
        assert "Spells" not in text(pilot.app)
        await pilot.press(*"blitz", "enter")
        await click_on(pilot, "Goldyx")
        await pilot.press(*"tov", "enter", "ctrl+s")

    [path] = on_pad(script)
    result = results.read(path)
    assert (result.title, result.setup["heroes"], result.scores) == ("Blitz Conquest", ["arythea", "tovak"], [91, 86])


@pytest.mark.parametrize("key", ["escape", "ctrl+q"])
def test_a_stray_key_loses_nothing(key):
    async def script(pilot):
        await pilot.press(*CONQUEST, *"Ann", key, *["ctrl+q"] * 2)
        assert "not saved" in text(pilot.app) and len(pilot.app.screen_stack) == 3
        await pilot.press("enter", "e")
        assert "Anne" in text(pilot.app)
        await pilot.press("escape", "x")

    assert on_pad(script) == [None]
    assert not storage.saves_folder().exists()


def test_quitting_can_save_first():
    async def script(pilot):
        await pilot.press(*FILLED, "ctrl+q", "ctrl+s")
        assert pilot.app._exit

    on_pad(script)
    assert [results.read(path).scores for path in storage.saves_folder().iterdir()] == [[91, 86]]


def test_an_untouched_pad_closes_at_once():
    assert on_pad(lambda pilot: pilot.press("down", "down", "escape"), old=True) == [None]


def test_a_failed_write_keeps_the_form():
    folder = storage.saves_folder()
    folder.parent.mkdir(parents=True)
    folder.touch()

    async def script(pilot):
        await pilot.press(*FILLED, "ctrl+s")
        assert "NOT SAVED" in text(pilot.app) and "Ann 91" in text(pilot.app)
        folder.unlink()
        await pilot.press("ctrl+s")

    [path] = on_pad(script)
    assert results.read(path).scores == [91, 86]


def test_a_result_is_corrected_in_its_own_file():
    path = saved()
    first = results.read(path)

    async def script(pilot):
        await click_at(
            pilot, *next((row.index("86") + 3, n) for n, row in enumerate(rows(pilot.app)) if "│ Fame" in row[:8])
        )
        await pilot.press("home", "1", "ctrl+s")

    assert on_pad(script, path) == [path]
    result = results.read(path)
    assert (result.scores, result.winners, result.played) == ([91, 186], ["goldyx"], first.played)


def test_a_result_is_deleted_only_after_asking():
    path = saved()

    async def script(pilot):
        await click_on(pilot, "Delete")
        await pilot.press("enter")
        assert path.exists()
        await click_on(pilot, "Delete", "Delete it")

    assert on_pad(script, path) == [None]
    assert not path.exists()


def test_a_result_that_cannot_be_read_says_why(tmp_path):
    async def script(pilot):
        await pilot.pause()
        assert "does not exist" in text(pilot.app)
        await pilot.press("enter")

    assert on_pad(script, tmp_path / "gone.toml") == [None]


def test_an_old_result_asks_for_what_is_missing():
    async def script(pilot):
        await pilot.press(*"solo", "enter", "ctrl+s")
        assert all(words in text(pilot.app) for words in ("Enter the date", "Enter the score", "Say whether"))
        await pilot.press(*"1/5/2024", "down")
        assert "could be 1 May 2024 or 5 January 2024" in text(pilot.app)
        await pilot.press("up", *"1.5.2024", *["down"] * 6, *"150", "enter", "v", "enter", "ctrl+s")

    [path] = on_pad(script, old=True, size=NARROW)
    result = results.read(path)
    assert (result.result, result.played.date()) == ("Victory, with a score of 150.", date(2024, 5, 1))


def test_the_mouse_alone_enters_a_result():
    async def click_beside(pilot, label, columns):
        x, y = offset_of(pilot.app, f"│ {label}")
        await click_at(pilot, x + columns, y)

    async def keypad(pilot, *keys):
        _, y = offset_of(pilot.app, "Erase")
        for key in keys:
            await click_at(pilot, rows(pilot.app)[y].index(key), y)

    async def script(pilot):
        await click_on(pilot, "Only the scores")
        for label, columns, keys in (("Date", 30, "2019"), ("Score", 33, ("7", "1", "Erase", "5")), ("Score", 48, "9")):
            await click_beside(pilot, label, columns)
            await keypad(pilot, *keys)
        await click_on(pilot, "Save")

    [path] = on_pad(script, size=NARROW)
    assert (results.read(path).scores, results.read(path).played.year) == ([75, 9], 2019)


def test_enter_runs_past_a_box_and_space_ticks_it():
    async def script(pilot):
        await pilot.press("down", "down", "enter", "space")
        assert "[ ] Lost Legion [x] Krang" in text(pilot.app)

    on_pad(script)


def test_a_small_screen_turns_to_the_sheet_and_back():
    async def script(pilot):
        await pilot.press(*FILLED, "ctrl+t")
        assert "Total 91 86" in text(pilot.app)
        await pilot.press("escape", "1")
        assert "Ann 91, [/] 88." in text(pilot.app)

    on_pad(script, size=NARROW)


def test_the_form_follows_every_scenario():
    async def script(pilot):
        pad = pilot.app.screen
        for key in load().scenarios:
            pilot.app.focused.value = key
            await pilot.pause()
            shown = [entry.name for entry in pad.query("Input, Select, Checkbox")]
            assert shown == list(pad.pad.fields) and pad.pad.pos.setup.scenario == key

    on_pad(script)


def test_a_game_given_up_in_a_combat_shows_its_score():
    async def script(pilot):
        await pilot.press("colon", *"concede", "enter")
        assert "The game is over" in text(pilot.app) and "Total" in text(pilot.app)

    drive(at_keep("move ne", "phase block"), script)
