"""The history, and amending from it."""

from dataclasses import replace
from datetime import datetime

import pytest
from textual import events
from textual.screen import Screen

from tests.support import CONQUEST, fight, new_game
from tests.tui.looking import NARROW, WIDE, click_on, drive, offset_of, text
from tracker.game.events import Marked
from tracker.reports.narrator import Log, log
from tracker.tui.app import TrackerApp
from tracker.tui.screens.history import HistoryScreen, revise
from tracker.tui.screens.history.conflict import ConflictDialog
from tracker.tui.screens.history.preview import Preview

LINES = ("tactic 6", "tactic 1", "move nw", "move nw", "draw golems", "attack golems", "fame -2", "end", "move e")


def game(*lines):
    table = new_game(f"{CONQUEST} --tiles 10,9 --players Ann,Bob", *LINES, *lines)
    noon = datetime(2025, 3, 1, 12).astimezone()
    table.entries[:] = [replace(entry, time=noon) for entry in table.entries]
    return table


def showing(screen, results=None):
    """The app with this screen alone on it."""
    app = TrackerApp()
    app.call_later(app.push_screen, Screen())
    app.call_later(app.push_screen, screen, (results if results is not None else []).append)
    return app


def history(table, number=None, results=None):
    number = len(table.entries) - 1 if number is None else number
    return showing(HistoryScreen(table, Log(table.history), number), results)


def test_it_speaks_in_sentences_until_the_notation_is_asked_for():
    async def script(pilot):
        assert "Ann defeats the Golems: fame +4." in text(pilot.app)
        assert "Bob's turn" in text(pilot.app)
        assert "attack golems" not in text(pilot.app)
        await pilot.press("n")
        assert "6 attack golems" in text(pilot.app)

    drive(history(game()), script)


def test_the_keys_and_the_mouse_step_through_the_game():
    async def script(pilot):
        screen = pilot.app.screen
        for key, number in (("up", 8), ("left", 7), ("down", 8), ("home", 0), ("pagedown", 9), ("pageup", 0)):
            await pilot.press(key)
            assert screen.number == number
        assert "Ann leads" not in text(pilot.app)
        await pilot.press("end")
        await click_on(pilot, "Ann defeats")
        assert screen.number == 6
        assert "Ann leads by 4" in text(pilot.app)
        x, y = offset_of(pilot.app, "Ann defeats")
        screen.entries.post_message(events.MouseScrollUp(screen.entries, x, y, 0, 0, 0, False, False, False))
        await pilot.pause()
        assert screen.number == 5
        await pilot.press("q")

    results = []
    drive(history(game(), results=results), script)
    assert results == [None]


def test_an_amendment_is_shown_and_handed_over_only_once_confirmed():
    async def script(pilot):
        await pilot.press("d")
        assert "Ann loses 2 fame" in text(pilot.app)
        assert "Ann has fame 4, at level 2" in text(pilot.app)
        await pilot.press("escape")
        assert not results
        await pilot.press("a", "end", "backspace", "3", "enter")
        assert "Ann loses 3 fame" in text(pilot.app)
        await pilot.press("enter")

    table, results = new_game(f"{CONQUEST} --tiles 10,9 --players Ann,Bob", *LINES[:7]), []
    drive(history(table, results=results), script)
    assert results[0].after.hero("tovak").fame == 1
    assert table.pos.hero("tovak").fame == 2


def changed(table, number, script, size=WIDE):
    """The lines from that entry on, once what the script confirms is carried out."""
    results = []
    drive(history(table, number, results), script, size)
    for amendment in filter(None, results):
        table.amend(amendment)
    return [entry.line for entry in table.entries[number:]]


async def write(pilot, key, line):
    await pilot.press(key)
    pilot.app.screen.input.value = line
    await pilot.press("enter")


def test_a_conflict_says_why_and_giving_up_changes_nothing():
    async def script(pilot):
        await write(pilot, "a", "rest")
        assert "Ann is resting" in text(pilot.app)
        await pilot.press("escape")
        assert isinstance(pilot.app.screen, HistoryScreen)

    assert changed(game(), 3, script) == list(LINES[2:])


def test_each_conflict_is_mended_in_turn_before_the_preview():
    async def script(pilot):
        await write(pilot, "a", "fame +1")
        assert "wound peasants" in text(pilot.app)
        assert "Force it" not in text(pilot.app)
        await pilot.press("exclamation_mark", "f", "escape")
        await write(pilot, "f", "wounds +1; rest")
        await pilot.press("exclamation_mark")
        await click_on(pilot, "Drop it  ")
        await write(pilot, "i", "set unit peasants")
        assert all(label in text(pilot.app) for label in ("Fixed:", "Added:", "Dropped:"))
        await pilot.press("enter")

    table = game("set unit peasants", "wound peasants", "heal peasants", "spend peasants")
    assert changed(table, 10, script, NARROW) == ["fame +1", "wounds +1!; rest!", "set unit peasants", "spend peasants"]


def test_the_question_that_is_open_at_a_conflict_is_answered_from_a_list():
    async def script(pilot):
        await pilot.press("d", "a", *"golems", "enter")
        assert 'Added: "draw golems"' in text(pilot.app)
        await pilot.press("enter")

    assert changed(game(), 5, script) == list(LINES[4:])


def test_the_players_own_line_can_be_fixed_but_not_dropped():
    async def script(pilot):
        await write(pilot, "i", "crystal pink +1")
        assert "Drop it" not in text(pilot.app)
        await write(pilot, "f", "crystal red +1")
        assert "Ann has 1 red crystal" in text(pilot.app)
        await pilot.press("enter")

    assert changed(game(), 8, script) == ["crystal red +1", "end", "move e"]


def test_a_forgotten_step_is_picked_by_mouse_alone():
    async def script(pilot):
        await click_on(pilot, "Insert", "Ann…", "Crystals…", "Red +1")
        assert "Ann has 1 red crystal" in text(pilot.app)
        await click_on(pilot, "enter")

    assert changed(game(), 8, script) == ["crystal red +1", "end", "move e"]


@pytest.mark.parametrize(
    ("number", "typed", "line"), [(6, "golems blocked", "block golems"), (9, "north-west", "move nw")]
)
def test_a_forgotten_step_is_found_among_what_was_offered_then(number, typed, line):
    async def script(pilot):
        await write(pilot, "i", typed)
        await pilot.press("enter")

    assert changed(game(), number, script)[0] == line


def test_a_step_can_be_inserted_between_a_combat_and_the_turns_end():
    async def script(pilot):
        await write(pilot, "i", "crystal red +1")
        await pilot.press("enter")

    assert changed(game(), 7, script) == ["crystal red +1", *LINES[6:]]


def test_a_remark_in_place_of_a_line_deletes_nothing():
    async def script(pilot):
        await write(pilot, "a", "# was wrong")
        assert "A line to play must follow" in text(pilot.app)
        await pilot.press("enter")

    assert changed(game(), 7, script) == list(LINES[6:])


@pytest.mark.parametrize(("number", "after"), [(7, ["fame -2", "note [b]", "end"]), (8, ["note [b]", "end", "move e"])])
def test_a_note_joins_the_turn_under_the_cursor(number, after):
    assert changed(game(), number, lambda pilot: write(pilot, "N", "[b]"))[:3] == after


@pytest.mark.parametrize(("line", "keys", "left"), [("undo bob", (), 8), ("amend 3 delete", ("escape",), 9)])
def test_without_a_preview_only_a_conflict_and_what_is_dropped_unseen_are_shown(line, keys, left):
    async def done(amendment):
        if amendment:
            table.amend(amendment)

    async def script(pilot):
        pilot.app.screen.call_later(revise, pilot.app, table, line, done, preview=False)
        await pilot.pause()
        await pilot.press(*keys)

    table = game()
    drive(history(table), script)
    assert [entry.line for entry in table.entries[1:]] == list(LINES[:left])


def test_a_damaged_position_says_so():
    async def script(pilot):
        assert "damaged" not in text(pilot.app)
        await pilot.press("up")
        assert "damaged" in text(pilot.app)
        await pilot.press("down", "i")
        assert "That cannot be changed" in text(pilot.app)

    table = game("note a", "note b")
    space = table.pos.hero("tovak").keys.space
    for number, name in ((-2, "99.e"), (-1, table.pos.hero("tovak").space)):
        entry = table.entries[number]
        table.entries[number] = replace(entry, events=(Marked(space, name), *entry.events))
    drive(history(table), script)


def test_a_lone_fight_has_no_table_to_show():
    async def script(pilot):
        assert "blocks the Golems (Block 2)." in text(pilot.app)
        assert "Heroes" not in text(pilot.app)

    drive(history(fight("golems", "block golems")), script, NARROW)


def test_a_long_game_is_told_only_around_the_chosen_entry(monkeypatch):
    async def script(pilot):
        await pilot.press("home", *["pagedown"] * 4)
        assert "Note: number 50" in text(pilot.app)

    table, tell, told = game(*(f"note number {number}" for number in range(1500))), log.tell, []
    monkeypatch.setattr(log, "tell", lambda before, entry: told.append(entry) or tell(before, entry))
    drive(history(table), script)
    assert len(told) < 250


def test_the_history(snap_compare):
    assert snap_compare(history(game(), 6), terminal_size=WIDE)


def test_the_amendment(snap_compare):
    assert snap_compare(showing(Preview(game(), game().amendment("7 fame -3; rep +2"))), terminal_size=NARROW)


def test_the_conflict(snap_compare):
    table = game()
    assert snap_compare(
        showing(ConflictDialog(table.history, table.submit("amend 5 delete").refusal)), terminal_size=NARROW
    )
