"""Questions, `!`, and what a line is as a whole."""

import pytest

from tests.rules.positions import asked, at_keep, game, offer
from tests.support import CONQUEST, hero, new_game, play, refused, space


def test_a_name_answers_the_oldest_question_that_it_fits():
    table = game("draw prowlers", "draw diggers")
    assert (space(table, "1.nw")["enemies"], space(table, "2.nw")["enemies"]) == (["prowlers"], ["diggers"])


def test_an_exact_name_beats_part_of_one():
    table = game("set space 3.w", "move e", "draw guardsmen", tile="3")  # the unit offer may hold Utem Guardsmen
    assert space(table, "3.ne")["enemies"] == ["guardsmen"]


def test_a_place_can_be_named_and_the_app_can_draw_for_it():
    table = game("draw ? at spells", "draw wolf at 2.nw")
    assert offer(table, "spells")[0] in table.pos.catalog.spells
    assert (space(table, "1.nw")["enemies"], space(table, "2.nw")["enemies"]) == (["green"], ["wolf-riders"])


def test_only_what_can_still_be_in_the_pile_is_accepted():
    table = game("draw prowlers, prowlers", "set space 4.sw", "challenge 4.w", tile="4")
    assert "prowlers" not in asked(table).choices
    assert "end the line with !" in refused(table, "draw prowlers")
    assert "Overruled" in play(table, "draw prowlers !")


def test_an_apps_draw_is_the_same_after_an_undo():
    table = game("draw ?")
    drawn = table.pos.game.copy()
    play(table, "undo", "draw ?")
    assert table.pos.game == drawn


def test_no_hidden_token_is_known_to_a_game_in_which_the_app_draws():
    table = new_game(f"{CONQUEST} --tiles 3,9 --draws app")
    assert table.pos.game.at("enemies.3.ne") == ("*gray",)
    assert len(table.pos.game.at("pile.gray")) == 10


def test_a_line_of_several_parts_is_refused_whole_and_undone_whole():
    table = game()
    refused(table, "fame +2; move w")
    play(table, "fame +2; move e", "undo")
    assert (hero(table)["fame"], hero(table)["space"]) == (0, "start.c")


def test_redo_lasts_until_another_line_is_accepted():
    table = game("fame +2", "undo", "# a comment", "redo", "undo", "rep +1")
    assert "nothing to redo" in refused(table, "redo")


def test_an_amended_draw_is_carried_through_the_later_lines():
    table = at_keep("move ne", "draw swordsmen", "won", garrison="gray")
    play(table, f"amend {len(table.entries) - 2} draw guardsmen")
    assert hero(table)["fame"] == 3


def test_an_amendment_that_makes_a_later_line_illegal_changes_nothing():
    table = at_keep("move ne", "draw swordsmen", "attack swordsmen", garrison="gray")
    assert "Nothing was changed" in refused(table, f"amend {len(table.entries) - 2} draw guardsmen")


@pytest.mark.parametrize(
    ("before", "line", "fact", "value"),
    [
        ("set space 1.e", "move nw", "space", "1.ne"),
        ("rest", "move e", "space", "start.e"),
        ("set space 1.e; set rep -7", "interact; recruit peasants", "units", ["peasants"]),
        ("set space 1.e; interact 0", "recruit peasants", "units", ["peasants"]),
        ("set space 1.e; interact", "buy fireball", "cards", ["fireball"]),
        ("set unit peasants", "gain unit foresters", "units", ["peasants", "foresters"]),
        ("set space 1.e; plunder", "plunder", "reputation", -2),
    ],
)
def test_a_refusal_by_a_rule_offers_the_exclamation_mark_which_carries_it_out(before, line, fact, value):
    table = game(before)
    assert "end the line with !" in refused(table, line)
    assert "Overruled" in play(table, f"{line} !")
    assert hero(table)[fact] == value


@pytest.mark.parametrize("line", ["move 9.c", "gain excalibur", "move w", "explore 99", "draw dragon king", "dance"])
def test_the_impossible_stays_refused(line):
    assert "end the line with !" not in refused(game(), f"{line} !")


def test_a_card_that_the_recorded_offer_lacks_can_be_forced():
    table = game("set offer units foresters; set offer spells chill; set space 1.e", "interact")
    for line in ("recruit peasants", "buy fireball"):
        assert "end the line with !" in refused(table, line)
        play(table, f"{line} !")
    assert (hero(table)["units"], hero(table)["cards"]) == (["peasants"], ["fireball"])
