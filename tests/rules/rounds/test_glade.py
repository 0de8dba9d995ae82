"""The glade's relief comes before the draw. Tovak has 16 cards and a hand limit of 5, and 1.c is a glade."""

import pytest

from tests.rules.positions import asked, game
from tests.support import hero, refused
from tracker.rules.state.hand import Hand
from tracker.saves import formats

WOUNDED = "set space 1.c; hold wound, march, rage"


def hand(table):
    return Hand(table.pos.hero("tovak"))


@pytest.mark.parametrize("before", [(), ("skip",), ("move e",), ("tovak: hold +stamina",)])
def test_a_wound_from_the_hand_makes_room_in_the_draw_however_late(before):
    table = game(WOUNDED, "end", *before, "take relief")
    assert (len(hand(table).held), hand(table).in_deck, hero(table)["wounds"]) == (5, 16 - 5, 0)
    assert "wound" not in hand(table).held
    refused(table, "take relief")


@pytest.mark.parametrize("before", [(), ("skip",)])
def test_a_hand_over_its_limit_draws_nothing_for_it(before):
    table = game("set space 1.c; hold wound, march, march, rage, rage, promise", "end", *before, "take relief")
    assert hand(table).held == ("march", "march", "rage", "rage", "promise")


def test_the_player_picks_the_pile():
    table = game("set space 1.c; hold wound, wound, march; discard wound", "end", "take discards")
    assert (hand(table).held.count("wound"), hand(table).discards, len(hand(table).held)) == (1, (), 5)


@pytest.mark.parametrize("before", [(), ("skip",)])
def test_after_a_last_turn_the_wound_is_not_shuffled_in(before):
    table = game(WOUNDED, "set announcer arythea", "end", *before, "take relief")
    assert (table.pos.round, len(hand(table).held), hand(table).in_deck) == (2, 5, 16 - 5)


def test_a_wound_in_the_deck_is_not_asked_about():
    assert asked(game("set space 1.c; wounds +1; hold march", "end")) is None


def test_a_table_that_tracks_no_hand_is_not_asked():
    table = game("set space 1.c; wounds +1", "end")
    assert (asked(table), table.pos.active, formats.needed(table.entries)) == (None, "arythea", 1)


def test_it_may_be_taken_before_the_rewards():
    table = game(WOUNDED, "fame +3", "end", "take relief")
    assert (asked(table).topic, hand(table).held) == ("levels", ("march", "rage"))


def test_a_slip_is_refused_and_the_question_stays():
    assert "glade" in refused(game(WOUNDED, "end"), "take rleif")


def test_a_tactic_passes_over_it():
    table = game(WOUNDED, "set announcer arythea", "end", "tactic from the dusk")
    assert (hero(table)["wounds"], table.pos.hero("arythea").tactic) == (1, "from-the-dusk")
