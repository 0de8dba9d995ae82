"""Each rule, on a lake whose magnets and tiles are laid out in the open."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.lake.odds import TEAMS, odds
from tracker.lake.rules import ANIMALS, FIGURES, RAVENHORST, Game, RuleError
from tracker.lake.saves import new_setup

PADS = [
    ["tortoise", "frog", "fish", "snail"],
    ["butterfly", "duck", "bee", "swan"],
    ["caterpillar", "butterfly", "clam", "ladybird"],
    ["crab", "frog", "fish", "snail"],
]


def lake(magnets=(), track=5, **held):
    game = Game(replace(new_setup(["Ann", "Ben", "Cleo"], 1), pads=PADS, track=track))
    bewitched = {*magnets, *held.values()}
    game.strips = ["".join("x" if (row, lane) in bewitched else "." for lane in range(4)) for row in range(8)]
    game.places.update(held)
    return game


def turn(game, tile, figure=None, *way):
    if game.outcome:
        game.turn_down()
    game.turn_up(game.tiles.index(tile))
    for place in way:
        game.step(figure, place)


def test_the_worked_example():
    game = lake([(1, 0), (3, 0)])
    turn(game, "butterfly", "Vicky", (0, 0), (1, 0), (2, 0))
    assert game.outcome is None
    game.step("Vicky", (3, 0))
    assert (game.outcome, game.animal(game.places["Vicky"]), game.is_held("Vicky")) == ("held", "crab", True)
    assert game.movers() == []


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_setting_up(level):
    game = Game(new_setup(["Ann", "Ben"], level))
    assert game.places == {"Conrad": "shore", "Mila": "shore", "Vicky": "shore", "Casimir": "shore"}
    assert Counter(game.tiles) == dict.fromkeys(ANIMALS, 1) | {RAVENHORST: level}
    assert (len(game.tiles), len(game.strips), game.tile) == (12 + level, 8, None)
    assert {animal for row in game.setup.pads for animal in row} == set(ANIMALS)


def test_the_seed_alone_shuffles_tiles_and_strips():
    setup = new_setup(["Ann", "Ben"], 1)
    one, again, other = (Game(replace(setup, seed=seed)) for seed in (1, 1, 2))
    assert one.tiles == again.tiles != other.tiles
    assert one.strips == again.strips != other.strips


def test_players_take_turns_and_tiles_keep_their_places():
    game, players = lake(), []
    tiles = list(game.tiles)
    for _ in range(4):
        players.append(game.player)
        turn(game, RAVENHORST)
        game.turn_down()
    assert (players, game.tiles, game.tile) == (["Ann", "Ben", "Cleo", "Ann"], tiles, None)


def test_no_pad_can_be_tested_and_no_walk_broken_off():
    game = lake()
    with pytest.raises(RuleError):
        game.step("Mila", (0, 0))
    turn(game, "frog", "Mila", (0, 0))
    for move in (game.turn_down, lambda: game.turn_up(0), lambda: game.step("Vicky", (0, 2))):
        with pytest.raises(RuleError):
            move()


def test_an_animal_moves_a_free_figure_or_one_held_on_that_animal():
    game = lake(Conrad=(1, 1), Mila=(2, 2), Vicky="jetty")
    turn(game, "duck")
    assert game.movers() == ["Conrad", "Casimir"]


def test_steps_are_orthogonal_onto_empty_pads():
    game = lake(Conrad=(1, 1), Mila=(0, 1))
    turn(game, "duck")
    assert set(game.steps("Conrad")) == {(1, 0), (1, 2), (2, 1)}
    assert set(game.steps("Vicky")) == {(0, 0), (0, 2), (0, 3)}
    game.step("Vicky", (0, 0))
    assert game.steps("Vicky") == [(1, 0)]
    for diagonal_or_jump in ((1, 1), (0, 2), (2, 0), "jetty"):
        with pytest.raises(RuleError):
            game.step("Vicky", diagonal_or_jump)


def test_the_tiles_animal_lets_a_figure_pass_as_often_as_it_occurs():
    game = lake([(1, 0), (2, 1)])
    turn(game, "butterfly", "Mila", (0, 0), (1, 0), (2, 0), (2, 1), (3, 1), "jetty")
    assert (game.outcome, game.result) == ("home", None)


def test_ravenhorst_pulls_magnets_and_figures_toward_the_castle():
    game = lake([(7, 3)], Conrad=(0, 1), Mila=(1, 1), Vicky="jetty")
    turn(game, RAVENHORST)
    assert game.places == {"Conrad": "shore", "Mila": (0, 1), "Vicky": "jetty", "Casimir": "shore"}
    assert game.strips == [".x..", *["...."] * 5, "...x", ".x.."]
    assert (game.ravenhorst, game.movers(), game.is_held("Mila")) == (1, [], True)
    turn(game, "frog")  # the animal of the pad she was dragged to
    assert game.movers() == ["Conrad", "Mila", "Casimir"]


def test_a_tile_that_frees_nobody_casts_the_spell():
    game = lake(Conrad=(1, 1), Mila=(2, 2), Vicky="jetty", Casimir="jetty")
    turn(game, "crab")
    assert (game.outcome, game.ravenhorst, game.places["Conrad"], game.places["Mila"]) == ("spell", 1, (0, 1), (1, 2))


def test_a_boxed_in_figure_passes_the_turn_without_a_spell():
    game = lake(Conrad=(1, 0), Mila=(0, 0), Vicky=(2, 0), Casimir=(1, 1))
    turn(game, "butterfly")
    assert (game.outcome, game.ravenhorst, game.places["Conrad"]) == ("boxed-in", 0, (1, 0))


def test_a_dead_end_leads_back_ashore():
    game = lake(Conrad=(1, 0), Mila=(0, 1))
    turn(game, "crab", "Vicky", (0, 0), "shore", (0, 3))
    assert (game.outcome, game.movers()) == (None, ["Vicky"])


def test_winning_and_losing():
    game = lake()
    for figure in FIGURES:
        assert game.result is None
        turn(game, "crab", figure, (0, 0), (1, 0), (2, 0), (3, 0), "jetty")
    assert game.result == "won"
    game = lake(track=2)
    turn(game, RAVENHORST)
    assert game.result is None
    turn(game, RAVENHORST)
    assert game.result == "lost"
    with pytest.raises(RuleError):
        game.turn_down()


def test_aimless_play_always_ends_with_every_figure_on_a_pad_held_by_a_magnet():
    chance, setup = random.Random(7), new_setup(["Ann", "Ben"], 2)
    for seed in range(150):
        game = Game(replace(setup, seed=seed))
        while not game.result:
            turn(game, chance.choice(game.tiles))
            while movers := game.movers():
                figure = chance.choice(movers)
                game.step(figure, chance.choice(game.steps(figure)))
            pads = [place for place in game.places.values() if isinstance(place, tuple)]
            assert len(set(pads)) == len(pads)
            assert all(game.strips[row][lane] == "x" for row, lane in pads)


def test_good_memories_usually_win_and_forgetful_ones_often_lose():
    assert odds(1, TEAMS["Perfect memory"], 100)[0] > 0.85
    assert odds(4, TEAMS["Forgetful"], 100)[0] < 0.5
