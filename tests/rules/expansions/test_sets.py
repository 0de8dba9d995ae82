"""What the expansions add to any game, that a base game has none of it, and whole games of each scenario."""

import pytest

from tests.support import CONQUEST, components, hero, new_game, play, random_lines, refused
from tracker.catalog import load
from tracker.game.events import Filled, Marked
from tracker.game.state import evolve
from tracker.rules import Position, Refusal, audit, setup
from tracker.rules.supply import source

HEROES = ["tovak", "arythea", "goldyx", "norowas", "wolfhawk"]
LEGION = f"{CONQUEST} --tiles 1,2 --sets lost-legion"
SCENARIOS = {key: one.player_counts for key, one in load().scenarios.items() if one.set != "base"}


def test_a_base_game_knows_nothing_of_the_expansions():
    table = new_game(f"{CONQUEST} --tiles 1,2")
    assert "not a known word" in refused(table, "pursue green")
    assert "not a fact" in refused(table, "set volkare level 5")
    assert set(setup.variants_for(["base"])) == {"player-combat", "no-player-combat", "megapolis"}
    assert table.pos.special.status(table.pos) == []


@pytest.mark.parametrize(
    "options",
    [
        f"{CONQUEST} --variants ambush",
        f"--scenario full-conquest --heroes {','.join(HEROES)}",
        "--scenario volkares-return --heroes tovak --variants volkare-camp",
    ],
)
def test_what_the_sets_do_not_allow_is_refused(options):
    with pytest.raises(Refusal):
        new_game(options)


def test_a_fifth_player_adds_tiles_a_die_a_unit_and_the_camp():
    pos = new_game(f"--scenario full-conquest --heroes {','.join(HEROES)} --sets lost-legion").pos
    assert [pos.game.number(f"tiles.{kind}") for kind in ("countryside", "core", "city")] == [13, 4, 5]
    assert (source.size(pos), len(pos.game.at("offer.units"))) == (7, 7)
    assert "volkare-camp" in pos.game.at("pile.city")


def test_the_banner_of_fortitude_spares_its_unit_once_a_round():
    table = new_game(LEGION, "set unit peasants; gain banner of fortitude; attach fortitude to peasants")
    fight = (
        "set turn tovak; set enemy 1.nw prowlers; set space 1.c",
        "challenge",
        "damage prowlers to peasants",
        "done",
    )
    play(table, *fight)
    assert (table.pos.hero("tovak").units[0].wounds, hero(table)["wounds"]) == (0, 1)  # 4 less armor 3 goes on
    play(table, *fight)
    assert table.pos.hero("tovak").units[0].wounds == 1


def test_a_unit_that_loses_the_banner_of_command_leaves():
    table = new_game(LEGION, "set unit foresters; gain banner of command")
    play(table, f"set space {table.pos.board.with_site('village')[0].name}", "interact")
    assert "command tokens" in refused(table, "recruit peasants")
    play(table, "recruit peasants with banner", "disband foresters")
    assert hero(table)["units"] == ["peasants"]
    play(table, "detach command")
    assert (hero(table)["units"], hero(table)["cards"]) == ([], ["banner-of-command"])


@pytest.mark.parametrize(
    "event",
    [
        Filled("volkare.deck", ("purple-spell",)),
        Filled("enemies.volkare", ("nobody",)),
        Filled("hero.tovak.tokens", ("fireball",)),
        Marked("volkare.at", "here"),
        Marked("volkare.at", "9999,0"),
        Marked("volkare.die", "pink"),
        Marked("volkare.slot.red", "nobody"),
        Marked("assault.commander", "nobody"),
    ],
)
def test_nonsense_in_the_new_places_is_found(event):
    pos = new_game("--scenario volkares-return --heroes tovak --tiles 1,2").pos
    assert not audit.fault(pos)
    assert audit.fault(Position(evolve(pos.game, [event]), pos.book))


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(SCENARIOS)))
def test_a_random_game_ends_with_every_component(seed, scenario):
    heroes = ",".join(HEROES[: SCENARIOS[scenario][seed % len(SCENARIOS[scenario])]])
    table = new_game(f"--scenario {scenario} --heroes {heroes} --draws {('app', 'table')[seed % 2]}")
    before = components(table.pos.game)
    for line in random_lines(table, seed):
        play(table, line)
    assert components(table.pos.game) == before
    assert not audit.fault(table.pos)
