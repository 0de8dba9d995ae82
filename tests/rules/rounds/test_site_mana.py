"""A turn that starts on a glade brings a token: gold by day, black by night. 1.c is a glade."""

import pytest

from tests.rules.positions import game, scenario
from tests.support import play, refused
from tracker.guide.menus import playing
from tracker.rules.state.traces import Cards
from tracker.saves import formats

ON_THE_GLADE = "set space 1.c; set turn tovak"


def tokens(table, hero="tovak"):
    return table.pos.game.at(Cards.mana_of(hero))


@pytest.mark.parametrize(("time", "color"), [("day", "gold"), ("night", "black")])
def test_the_token_goes_along_and_is_lost_with_the_turn(time, color):
    table = game(f"set time {time}", ON_THE_GLADE, "move e")
    assert tokens(table) == (color,)
    play(table, "end", "end")
    assert tokens(table) == ()


def test_a_table_that_names_no_card_keeps_the_first_format():
    table = game(ON_THE_GLADE)
    assert formats.needed(table.entries) == 1
    play(table, "play march strong")
    assert formats.needed(table.entries) == 2


@pytest.mark.parametrize("paid", ["with gold token", "with green token", ""])
def test_gold_pays_for_a_basic_colour_by_day(paid):
    assert tokens(game(ON_THE_GLADE, f"play march strong {paid}")) == ()


def test_the_token_stays_when_something_else_pays():
    assert tokens(game(ON_THE_GLADE, "crystal green +1", "play march strong with green crystal")) == ("gold",)


def test_black_pays_for_a_strong_spell_and_for_no_basic_colour():
    table = game("set time night; gain space bending", ON_THE_GLADE, "play march strong")
    refused(table, "play stamina strong with black token")
    assert tokens(table) == ("black",)
    play(table, "play time bending")
    assert tokens(table) == ()


def test_the_menu_pays_with_it():
    rows = playing.menu(game(ON_THE_GLADE).pos).search("march")
    assert "play march strong with gold token" in [row.act.line for row in rows]


@pytest.mark.parametrize(("how", "held"), [("fully", ("gold",)), ("partly", ())])
def test_a_defender_gets_it_by_attending_fully(how, held):
    table = game("arythea: set space 1.c", "set space 1.se", "move nw", "duel", f"take {how}")
    assert tokens(table, "arythea") == held


def test_each_mage_tower_gives_one_in_conquer_and_hold():
    table = scenario("conquer-and-hold", "set enemy 4.c none; set shield 4.c tovak; set space 4.c", tile="4")
    play(table, "set turn tovak")
    assert tokens(table) == ("gold",)
