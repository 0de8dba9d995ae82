"""Narrow terminals and double clicks."""

from textual import events

from tests.support import CONQUEST, new_game
from tests.tui.looking import drive, offset_of, text


async def double_click(pilot, words):
    x, y = offset_of(pilot.app, words)
    for kind in (events.MouseDown, events.MouseUp) * 2:
        pilot.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
    for _ in range(3):
        await pilot.pause()


def test_a_narrow_terminal_is_covered_and_the_game_comes_back():
    async def script(pilot):
        await pilot.resize_terminal(38, 24)
        assert "needs a terminal" in text(pilot.app)
        await pilot.resize_terminal(2, 1)
        await pilot.resize_terminal(120, 36)
        assert "Hand limit" in text(pilot.app)

    drive(new_game(f"{CONQUEST} --tiles 1,2", "skip"), script)


def test_a_double_click_on_a_row_that_opens_a_shorter_menu_is_one_click():
    game = new_game(f"{CONQUEST} --tiles 1,2", "skip")

    async def script(pilot):
        await pilot.press("h")
        await double_click(pilot, "Command tokens")
        assert len(pilot.app.screen.menus) == 2

    drive(game, script)
    assert len(game.entries) == 2


def test_a_double_click_leaves_the_lake_once():
    async def script(pilot):
        await pilot.press("l")
        pilot.app.screen.dismiss((["Ann", "Bob"], 1))
        await pilot.pause()
        await pilot.pause()
        await double_click(pilot, "Leave")
        assert "Saved games" in text(pilot.app)

    drive(None, script)
