from tracker.game.events import Cleared, Drew, Filled, Marked, Moved, Queued, Settled, Task
from tracker.game.setup import Setup
from tracker.game.state import Game, evolve

EMPTY = Game(Setup(scenario="solo-conquest", heroes=("tovak",)))


def test_a_move_takes_one_copy_and_can_insert():
    game = evolve(EMPTY, [Filled("pile", ("a", "b", "a")), Filled("offer", ("c",)), Moved("a", "pile", "offer", 0)])
    assert (game.at("pile"), game.at("offer")) == (("b", "a"), ("a", "c"))


def test_a_game_that_is_emptied_again_equals_an_empty_one():
    events = [Marked("fame", 3), Moved("a", "", "hand"), Marked("fame", 0), Moved("a", "hand", "")]
    assert evolve(EMPTY, events) == EMPTY


def test_evolving_leaves_the_earlier_game_alone():
    later = evolve(EMPTY, [Marked("fame", 3), Drew("gray", "golems"), Drew("gray", "golems")])
    assert (later.tracks, EMPTY.tracks) == ({"fame": 3, "drawn.gray": 2}, {})


def test_clearing_a_prefix_empties_its_places_and_tracks():
    game = evolve(EMPTY, [Marked("turn.moved", 2), Filled("turn.path", ("a",)), Marked("turns", 1), Cleared("turn.")])
    assert (game.places, game.tracks) == ({}, {"turns": 1})


def test_the_agenda_keeps_its_order():
    game = evolve(EMPTY, [Queued(Task("a"), 0), Queued(Task("b"), 0), Queued(Task("c"), 2), Settled(1)])
    assert game.agenda == (Task("b"), Task("c"))
