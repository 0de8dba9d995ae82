"""What the app tells a table that does its own drawing, and the dice that it holds for one that does not."""

from tests.support import CONQUEST, COUNTRYSIDE, new_game, play, refused

GAME = f"{CONQUEST} --tiles 1,2"


def test_a_new_round_says_what_to_deal():
    table = new_game(GAME, *COUNTRYSIDE, "explore c3 ne", "end")
    said = play(table, "announce", "end")
    assert "Put the old unit offer under its decks, and deal 2 elite units and 2 regular units." in said
    assert "Slide the spell offer down and deal 1 on top." in said


def test_joining_in_a_later_round_leaves_room_for_elite_units():
    table = new_game(GAME, "set tile c5 at 1,1", "set round 4", "draw altem-mages")
    assert table.pos.game.at("offer.units")[0] == "altem-mages"


def test_mana_steal_keeps_a_die_aside_for_an_extra_use():
    table = new_game(GAME, "set source red, blue, green, black", "tactic 5", "tactic 3", "take red")
    assert table.pos.game.at("source") == ("blue", "green", "black")
    play(table, "mana blue", "mana kept")
    assert "keeps no die" in refused(table, "mana kept")
    play(table, "end")
    assert len(table.pos.game.at("source")) == 4


def test_a_site_that_sells_no_healing_says_so():
    table = new_game(f"{CONQUEST} --tiles 10,9", "set shield 10.sw tovak", "wounds +1", "move nw nw", "interact")
    assert "sells no healing" in refused(table, "heal 1")
