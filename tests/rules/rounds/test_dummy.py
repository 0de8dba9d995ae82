import pytest

from tests.rules.positions import SOLO, asked, game, offer
from tests.support import new_game, play

AT_THE_TABLE = "set draws dummy table"


def solo(*lines):
    return game(*lines, options=SOLO)


def left(table):
    return len(table.pos.game.at("dummy.deck"))


def test_the_dummy_starts_with_sixteen_cards_and_its_heros_three_crystals():
    table = solo()
    assert (left(table), table.pos.dummy.crystals) == (16, {"red": 2, "blue": 0, "green": 0, "white": 1})


@pytest.mark.parametrize(("third", "flipped"), [("red", 5), ("white", 4), ("blue", 3)])
def test_it_flips_three_cards_and_one_for_each_crystal_of_the_thirds_colour(third, flipped):
    table = solo(AT_THE_TABLE, "end", f"draw {third}")
    assert (left(table), table.pos.active) == (16 - flipped, "tovak")


def test_the_app_plays_it_unasked_by_the_same_rule():
    for seed in range(8):
        table = new_game(f"{SOLO} --tiles 1,2 --seed {seed}", "end")
        flipped = table.pos.game.at("dummy.discard")
        assert len(flipped) == 3 + {"red": 2, "white": 1}.get(flipped[2], 0)
        assert asked(table) is None


@pytest.mark.parametrize("draws", ["app", "table"])
def test_a_short_deck_is_emptied_and_the_announcement_comes_a_turn_later(draws):
    table = solo(f"set draws dummy {draws}; set dummy 2", "end")
    assert (left(table), table.pos.ending) == (0, False)
    assert "announces" in play(table, "end")
    assert (table.pos.round, table.pos.active) == (1, "tovak")
    play(table, "end")
    assert table.pos.round == 2


def test_between_rounds_it_gains_the_lowest_action_and_a_crystal_of_the_lowest_spell():
    table = solo("set offer actions agility, ambush, fire bolt; set offer spells fireball, expose, chill", "announce")
    assert (left(table), table.pos.game.at("dummy.deck").count("red")) == (17, 5)
    assert table.pos.dummy.crystals["blue"] == 1
    assert (offer(table, "actions")[1:], table.pos.game.at("under.spells")) == (["agility", "ambush"], ("chill",))


def test_a_colour_is_answer_enough_for_an_unnamed_card_and_its_crystals_have_no_cap():
    table = solo("set dummy red 3", "announce", "draw green", "draw red")
    assert (table.pos.game.at("dummy.deck").count("green"), table.pos.dummy.crystals["red"]) == (5, 4)


def test_the_dummy_gets_no_last_turn_once_the_goal_is_met():
    table = game("set deck 0, 0, 0; set enemy c6.c none; set shield c6.c tovak", "end", "end", options=SOLO, tile="c6")
    assert (table.pos.over, left(table)) == (True, 16)
