"""What a tracked hand is asked for: tactics that act when picked, a rest's discards, and Long Night in a draw.

Each hero has 16 cards and a hand limit of 5. Arythea picks first.
"""

import pytest

from tests.rules.positions import SOLO, asked, game
from tests.support import CONQUEST, new_game, play, refused
from tracker.guide.steps import present
from tracker.rules.playing import offering
from tracker.rules.state.hand import Hand
from tracker.saves import formats

FIVE = "hold march, rage, stamina, promise, threaten"


def counts(table, key="tovak"):
    """The cards in hand, in the deck, and discarded by name."""
    hand = Hand(table.pos.hero(key))
    return len(hand.held), hand.in_deck, len(hand.discards)


def offered(table):
    return {offer.way.source.id for offer in offering.offers(table.pos, table.pos.hero("tovak"))}


def picking(*lines, time="day"):
    """Tovak, who tracks his hand, picks next. Arythea has the sixth tactic."""
    return new_game(f"{CONQUEST} --tiles 1,2", f"set time {time}", f"tovak: {FIVE}", "tactic 6", *lines)


class TestPicking:
    @pytest.mark.parametrize(("time", "name", "drawn"), [("day", "great start", 2), ("night", "preparation", 1)])
    def test_a_draw_comes_at_once_and_only_once(self, time, name, drawn):
        table = picking(f"tactic {name}", time=time)
        assert counts(table) == (5 + drawn, 11 - drawn, 0)
        play(table, f"play {name}")
        assert counts(table) == (5 + drawn, 11 - drawn, 0)
        refused(table, f"play {name}")

    @pytest.mark.parametrize("lines", [("take 2", "take march", "take rage"), ("play rethink on march, rage",)])
    def test_rethink_draws_for_its_discards_and_shuffles_them_in(self, lines):
        table = picking("tactic rethink", *lines)
        assert Hand(table.pos.hero("tovak")).held == ("stamina", "promise", "threaten", "unnamed", "unnamed")
        assert (counts(table), asked(table)) == ((5, 11, 0), None)

    def test_rethink_takes_three_at_most_or_none(self):
        table = picking("tactic rethink")
        refused(table, "take 4")
        play(table, "take 0")
        assert (counts(table), asked(table)) == ((5, 11, 0), None)

    @pytest.mark.parametrize("lines", [("play march",), ("move ne",), ("end", "end")])
    def test_rethink_is_over_once_play_goes_on(self, lines):
        table = picking("tactic rethink", *lines)
        assert "rethink" not in offered(table)
        refused(table, "play rethink on rage")

    @pytest.mark.parametrize("name", ["rethink", "great start"])
    def test_a_table_that_tracks_no_hand_sees_nothing_of_it(self, name):
        table = new_game(f"{CONQUEST} --tiles 1,2", "tactic 6", f"tactic {name}")
        assert (asked(table), formats.needed(table.entries)) == (None, 1)
        assert table.pos.hero("tovak").tactic not in offered(table)

    def test_a_corrected_tactic_is_unused(self):
        table = picking("tactic great start", "arythea: set tactic none", "set tactic right moment")
        play(table, "play right moment", "end")
        assert table.pos.active == "tovak"

    @pytest.mark.parametrize(("key", "how"), [("midnight-meditation", "on rage"), ("sparing-power", "as bank")])
    def test_some_come_before_a_turn_and_not_in_it(self, key, how):
        table = game(f"set time night; set tactic {key}", FIVE)
        assert key in offered(table)
        play(table, "play march")
        assert "before a turn" in refused(table, f"play {key} {how}")


class TestResting:
    HAND = "hold march, rage, wound, wound, wound"

    def test_one_card_goes_and_any_wounds(self):
        table = game(self.HAND, "rest")
        assert list(asked(table).choices) == ["march", "rage"]
        play(table, "take rage")
        refused(table, "take 4")
        play(table, "take 2")
        assert (Hand(table.pos.hero("tovak")).held, asked(table)) == (("march", "wound"), None)

    def test_of_wounds_alone_one_goes(self):
        table = game("hold wound, wound", "rest", "take wound")
        assert (counts(table), asked(table)) == ((1, 16, 1), None)

    @pytest.mark.parametrize("lines", [("discard rage, wound",), ("skip", "discard rage", "discard wound")])
    def test_discard_answers_it(self, lines):
        table = game(self.HAND, "rest", *lines, "end")
        assert (counts(table), table.pos.active, table.pos.game.agenda) == ((5, 12, 2), "arythea", ())

    def test_put_off_for_healing_it_is_asked_before_the_draw(self):
        table = game("hold tranquility, rage, wound, wound", "rest", "play tranquility as heal", "end")
        play(table, "take rage", "take 1")
        assert (counts(table), table.pos.active) == ((5, 14 - 5, 3), "arythea")

    def test_passed_over_twice_it_lapses(self):
        table = game(self.HAND, "rest", "end", "move ne")
        assert (counts(table), table.pos.active, table.pos.game.agenda) == ((5, 14, 0), "arythea", ())

    def test_rivals_are_not_shown_the_hand(self):
        assert present.step(game(self.HAND, "rest").pos).cards == ()
        assert len(present.step(game(self.HAND, "rest", options=SOLO).pos).cards) == 2

    def test_a_hand_that_is_not_tracked_is_not_asked(self):
        assert asked(game("rest")) is None


class TestLongNight:
    def nearly_out(self, *lines):
        """Tovak holds Tranquility, March and Rage. One card is in the deck, and twelve are discarded."""
        twelve = ", ".join("?" * 12)
        start = ("set time night; set tactic long night", f"hold tranquility, march, rage, {twelve}")
        return game(*start, f"discard {twelve}", *lines)

    @pytest.mark.parametrize("line", ["take now", "play long night", "play long night on march, stamina, promise"])
    def test_the_draw_at_the_end_of_a_turn_goes_on(self, line):
        table = self.nearly_out("play march", "end", line)
        assert (counts(table)[:2], table.pos.active) == ((5, 1 + 3 - 3), "arythea")
        refused(table, "tovak: play long night")

    def test_a_cards_draw_goes_on_and_the_card_stays_in_play(self):
        table = self.nearly_out("play tranquility strong as draw", "take now")
        assert (counts(table)[:2], Hand(table.pos.hero("tovak")).discards) == ((4, 2), ("tranquility",))

    @pytest.mark.parametrize("line", ["take later", "skip", "move ne"])
    def test_it_can_be_kept(self, line):
        table = self.nearly_out("end", line)
        assert counts(table)[:2] == (4, 0)
        play(table, "tovak: play long night")
        assert counts(table)[:2] == (4, 3)

    def test_a_draw_that_the_deck_covers_asks_nothing(self):
        assert asked(self.nearly_out("play tranquility as draw")) is None
