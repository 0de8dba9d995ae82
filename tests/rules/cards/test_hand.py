"""A hand that the app tracks. Tovak has 16 cards and a hand limit of 5."""

from tests.rules.positions import game, next_round
from tests.support import hero, play, refused
from tracker.rules.cards import packing
from tracker.rules.state.hand import Hand

FIVE = "hold rage, march, stamina, promise, threaten"


def hand(table):
    return Hand(table.pos.hero("tovak"))


def test_the_turn_ends_with_a_draw_of_unnamed_cards_that_can_be_named_or_just_played():
    table = game(FIVE, "play march; discard rage; end; end")
    assert (hero(table)["hand"], hand(table).in_deck) == (["stamina", "promise", "threaten", None, None], 9)
    play(table, "hold +swiftness", "play tranquility as heal")
    assert hero(table)["hand"] == ["stamina", "promise", "threaten", "swiftness"]
    assert "not in Tovak's hand" in refused(table, "play march")
    play(table, "play march!")


def test_a_deck_that_runs_out_gives_what_it_has():
    table = game("hold " + ", ".join("?" * 15), "discard " + ", ".join("?" * 13), "end")
    assert (len(hand(table).held), hand(table).in_deck) == (3, 0)


def test_wounds_come_to_the_hand_and_poison_to_the_discards():
    table = game(FIVE, "set enemy 1.nw cursed-hags; set space 1.c; challenge 1.nw; done")
    assert (hand(table).held.count("wound"), hand(table).discards) == (2, ("wound", "wound"))


def test_a_knock_out_leaves_only_the_wounds():
    table = game(FIVE, "set enemy 1.nw minotaur; set space 1.c; challenge 1.nw; phase attack")
    assert (hero(table)["hand"], len(hand(table).discards)) == (["wound"] * 5, 5)
    refused(table, "attack minotaur with rage + 3")


def test_a_new_round_shuffles_everything_and_deals_a_hand():
    table = game(FIVE, "wounds +1; play march; end")
    next_round(table)
    assert (hero(table)["hand"], hand(table).discards, hand(table).in_deck) == ([None] * 5, (), 12)


def test_time_bending_returns_the_cards_played_and_puts_off_the_draw_with_its_bonus():
    table = game("set time night; set cards space bending, meditation", "hold space bending, meditation, march, rage")
    play(table, "play meditation; play march; discard rage; play time bending; end")
    assert (table.pos.active, sorted(hero(table)["hand"])) == ("tovak", ["march", "meditation"])
    play(table, "play march; end")
    assert len(hand(table).held) == 5 + 2
    assert "space-bending" not in (*hand(table).unseen, *hand(table).discards)


def test_an_extra_turn_that_names_no_card_is_time_bendings_for_its_owner():
    table = game("set time night; gain space bending; hand +2", "end again")
    assert (table.pos.active, table.pos.hero("tovak").next_draw) == ("tovak", 2)
    play(table, "end")
    assert table.pos.hero("tovak").next_draw == 0


def test_the_right_moment_has_a_draw_between_its_turns_whatever_the_hero_owns():
    table = game("set tactic the right moment; gain space bending; hand +2", "end again")
    assert (table.pos.active, table.pos.hero("tovak").next_draw) == ("tovak", 0)


def test_crystal_joy_returns_for_another_discard():
    table = game("gain crystal joy; hold crystal joy, march", "play crystal joy strong as red; end")
    play(table, "take return; take march")
    assert (hero(table)["hand"], hand(table).discards) == (["crystal-joy", *[None] * 4], ("march",))


def test_steady_tempo_returns_to_the_deck():
    table = game("gain steady tempo; hold steady tempo", "play steady tempo; end; take return")
    assert (hand(table).discards, hand(table).in_deck) == ((), 17 - 5)


def test_pack_takes_the_hand_as_given():
    table = game("hold rage, wound, march", "discard march")
    assert [packing.packed(table.pos, "tovak", part) for part in ("hand", "discard")] == [("rage", "wound"), ("march",)]


def test_hold_off_ends_the_tracking():
    table = game("hold rage", "hold off", "play march")
    assert hero(table)["hand"] is None
    assert "not tracked" in refused(table, "discard rage")
