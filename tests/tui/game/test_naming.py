"""Naming what came up: asked at once, found by what is printed, and never playing the game."""

import pytest

from tests.support import CONQUEST, hero, new_game, play, space
from tests.tui.looking import drive, paste, pressing, shown, text
from tracker.guide.menus import draws
from tracker.rules.state import keys
from tracker.tui.dialogs.picker import Picker

KEEPS = f"{CONQUEST} --tiles 10,9 --players Ann,Bob"


def lines(game, count):
    return [entry.line for entry in game.entries[-count:]]


def found(game, place, typed):
    return [item.code for item in draws.menu(game.pos, [place]).search(typed)]


@pytest.mark.parametrize("name", ["guardsmen", "swordsmen"])
def test_a_name_typed_in_full_names_that_one_thing(name):
    game = new_game(KEEPS, "move nw")
    drive(game, pressing("w", *name, "enter"))
    assert lines(game, 2) == ["move nw", f"draw {name}"]


def test_letters_answer_a_question_that_was_put_away():
    game = new_game(KEEPS, "move nw", "move nw")
    drive(game, pressing(*"guardsmen", "enter"))
    assert lines(game, 2) == ["move nw", "draw guardsmen"]


def test_the_picker_stays_until_the_whole_garrison_is_named():
    game = new_game(KEEPS, "skip", "set enemy 10.sw gray, gray", "move nw")

    async def script(pilot):
        await pilot.press("w", *"golems", "enter")
        assert isinstance(pilot.app.screen, Picker)
        await pilot.press(*"swordsmen", "enter")
        assert "Needs" in text(pilot.app)

    drive(game, script)
    assert space(game, "10.sw")["enemies"] == ["golems", "swordsmen"]


@pytest.mark.parametrize(
    ("typed", "first"),
    [("armor 4", "crossbowmen"), ("swift", "crossbowmen"), ("7 3", "guardsmen"), ("attack 6", "swordsmen")],
)
def test_a_token_is_found_by_what_is_printed_on_it(typed, first):
    game = new_game(KEEPS, "move nw", "move nw")
    assert found(game, keys.enemies("10.sw"), typed)[0] == first


def test_tokens_are_shown_by_their_figures():
    assert "4 4 3 swift Crossbowmen" in shown(new_game(KEEPS, "move nw"), "w")


@pytest.mark.parametrize(("typed", "card"), [("fb", "fire-bolt"), ("rage", "blood-rage"), ("AGIL", "agility")])
def test_a_card_is_found_by_initials_or_any_word(typed, card):
    assert found(new_game(KEEPS), keys.offer("actions"), typed)[0] == card


def test_a_card_is_found_by_its_colour():
    game = new_game(KEEPS)
    cards = found(game, keys.offer("spells"), "green")
    assert {"restoration", "tremor"} <= set(cards) and "fireball" not in cards


def test_what_is_in_play_is_not_offered_again():
    game = new_game(KEEPS, "skip", "set offer spells fireball, ?, ?")
    assert "fireball" not in found(game, keys.offer("spells"), "")


@pytest.mark.parametrize("offer", ["units", "actions", "spells"])
def test_the_marked_keys_bring_each_card_to_the_top(offer):
    menu = draws.menu(new_game(KEEPS).pos, [keys.offer(offer)])
    assert [menu.search(item.keys)[0].code for item in menu.items] == [item.code for item in menu.items]


@pytest.mark.parametrize("number", ["1", "2", "10", "11"])
def test_a_tiles_key_is_its_number(number):
    game = new_game(CONQUEST, "draw 3")
    drive(game, pressing(*number, "enter"))
    assert lines(game, 1) == [f"draw {number}"]


def test_a_laid_tiles_number_never_means_another():
    game = new_game(CONQUEST, "draw 3")
    drive(game, pressing("3", "enter"))
    assert list(game.pos.board.tiles.values())[1:] == ["3"]


def test_an_offer_shows_its_order_and_is_named_in_one_go():
    game = new_game(KEEPS, "skip", "set offer units peasants", "set offer actions agility")

    async def script(pilot):
        await pilot.press("full_stop")
        assert "top" in text(pilot.app) and "lowest" in text(pilot.app)
        await paste(pilot, "Fireball\nChill\nExpose")
        await pilot.press("enter")

    drive(game, script)
    assert game.pos.game.at(keys.offer("spells")) == ("fireball", "chill", "expose")


def test_an_offer_that_was_put_off_is_asked_for_when_it_goes_on_sale():
    game = new_game(f"{CONQUEST} --tiles 1,2", "move nw ne ne")
    assert "in the unit offer" in shown(game, "s")


def test_naming_can_be_switched_off():
    game = new_game(KEEPS, "skip")

    async def script(pilot):
        await pilot.app.screen.run_action("toggle_naming")
        await pilot.press("w", "enter")

    drive(game, script)
    assert (hero(game)["space"], game.pos.active) == ("start.nw", "arythea")


def test_the_app_draws_and_undoes_on_keys_that_are_no_letters():
    game = new_game(KEEPS, "move nw")
    drive(game, pressing("w", "asterisk"))
    assert space(game, "10.sw")["enemies"] != ["gray"]
    play(game, "undo")
    drive(game, pressing("less_than_sign"))
    assert hero(game)["space"] == "start.nw"


def test_the_games_keys_are_not_shown_under_a_list_that_takes_the_letters():
    game = new_game(KEEPS, "skip")

    async def script(pilot):
        assert "Quit" in text(pilot.app)
        await pilot.press("full_stop")
        assert isinstance(pilot.app.screen, Picker) and "Quit" not in text(pilot.app)
        await pilot.press("escape")
        assert "Quit" in text(pilot.app)

    drive(game, script)


def test_the_skill_left_over_is_named_after_the_level_ups_action():
    game = new_game(KEEPS, "skip", "set offer actions fire-bolt, agility, intimidate", "fame +3", "end")

    async def script(pilot):
        await pilot.press(*"double time", "enter")
        assert not isinstance(pilot.app.screen, Picker)
        await pilot.press(*"agility", "enter")
        assert "in the common offer" in text(pilot.app)

    drive(game, script)
    assert hero(game)["cards"] == ["agility"]
