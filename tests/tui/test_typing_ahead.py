"""Keys that arrive in one burst, as they do from a quick typist on a slow machine."""

from textual import events

from tests.support import CONQUEST, hero, new_game
from tests.tui.looking import drive


def burst(*keys):
    async def script(pilot):
        for key in keys:
            pilot.app.post_message(
                events.Key(key, {"colon": ":", "space": " "}.get(key, key if len(key) == 1 else None))
            )
        await pilot.pause()
        await pilot.app.keys_played()
        await pilot.pause()
        assert type(pilot.app.screen).__name__ == "GameScreen"

    return script


def test_letters_for_a_menu_that_is_opening_do_not_move_the_hero():
    game = new_game(f"{CONQUEST} --tiles 1,2", "skip")
    drive(game, burst("h", *"wou", "enter", "down", "enter", "colon", *"fame", "space", "2", "enter", "e"))
    assert [entry.line for entry in game.entries[2:]] == ["wounds +1", "fame 2", "move ne"]


def test_a_second_enter_does_not_close_the_game():
    game = new_game(f"{CONQUEST} --tiles 1,2", "set enemy 2.nw prowlers", "move ne ne", "challenge 2.nw")
    drive(game, burst("w", "enter", "enter"))
    assert (hero(game)["fame"], game.pos.active) == (2, "arythea")
