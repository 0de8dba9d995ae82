"""What is counted on the table of a finished game, typed into the pad, gives that game's own sheet and winners."""

import random
from datetime import UTC, datetime

import pytest

from tests.support import new_game, play, random_lines
from tracker.catalog import load
from tracker.guide.score_pad.pad import Pad
from tracker.reports import view
from tracker.rules.engine import scoring
from tracker.rules.state import sites
from tracker.rules.state.figures import OfHero, Tracked
from tracker.rules.tezla import factions
from tracker.rules.volkare import standing

CATALOG = load()
NOW = datetime(2025, 3, 10, 21, tzinfo=UTC)
SHIELDED = ("keep", "mage-tower", "monastery", "dungeon", "tomb", "monster-den", "ruins", "maze", "mine", "ruined-city")


def start(key, dice):
    scenario = CATALOG.scenarios[key]
    sets = dice.choice((scenario.set, "all"))
    count = dice.choice(scenario.player_counts_with(["lost-legion"] if sets == "all" else []))
    heroes, terms = dice.sample(sorted(CATALOG.heroes), count), scenario.terms(count)
    options = f"--scenario {key} --heroes {','.join(heroes)} --sets {sets} --draws app --seed {dice.randrange(999)}"
    if terms.teams and count == 4 and dice.random() < 0.7:
        options += f" --team {heroes[0]},{heroes[3]} --team {heroes[1]},{heroes[2]}"
    if terms.volkare:
        options += f" --combat-level {dice.choice(terms.combat_levels)} --race-level {dice.choice(terms.race_levels)}"
    return new_game(options)


def lay_every_tile(table):
    """Random players would not get as far as the cities."""
    for x, y in sorted(((x, y) for x in range(7) for y in range(7)), key=sum):
        for tile in [tile for kind in ("city", "countryside", "core") for tile in table.pos.pile(kind)][:40]:
            cities = sum(CATALOG.tiles[laid].kind == "city" for laid in table.pos.map.tiles if laid in CATALOG.tiles)
            if CATALOG.tiles[tile].kind != "city" or cities < table.pos.terms.core_city:
                if (x, y) not in table.pos.board.tiles:
                    table.submit(f"set tile {tile} at {x},{y}")
                break
        if len(table.pos.board.tiles) > 11:
            return


def deeds(pos, dice):
    """Corrections that give the heroes a game's worth of things to count."""
    heroes, thorough = pos.setup.heroes, dice.choice((0.5, 1))
    for hero in heroes:
        yield f"{hero}: set fame {dice.randrange(120)}; {hero}: set wounds {dice.randrange(5)}"
        yield f"{hero}: set crystal {dice.choice(('red', 'blue'))} {dice.randrange(4)}"
        for pile in ("spells", "actions", "artifacts"):
            yield from (f"{hero}: gain {card}" for card in dice.sample(pos.pile(pile), dice.randrange(3)))
        for unit in dice.sample(pos.pile("elite") or pos.pile("regular"), dice.randrange(3)):
            yield f"{hero}: set unit {unit}"
            yield from [f"{hero}: wound {unit}"] * dice.randrange(2)
        if "tezla" in pos.setup.sets:
            yield f"{hero}: set tokens {dice.choice(sorted(CATALOG.faction_tokens))}"
    for camp in pos.board.with_site(standing.CAMP):
        yield f"set stragglers {camp.name} {dice.choice(heroes)}"
    holdings = ("graveyard", "glade") if pos.terms.glade_tiles else ()
    for space in pos.board.with_site(*SHIELDED, *holdings):
        if dice.random() < thorough:
            yield f"set enemy {space.name} none; set shield {space.name} {dice.choice(heroes)}"
    for city in sites.cities(pos):
        if dice.random() < thorough and not pos.terms.city_state:
            yield f"set enemy {city.name} none; set shield {city.name} {', '.join(dice.choices(heroes, k=3))}"
    for leader, seat in factions.seats(pos).items():
        struck = pos.terms.leader_level if dice.random() < thorough else 2
        yield f"set leader {leader} {pos.terms.leader_level - struck}"
        yield f"set shield {seat.name} {', '.join(dice.choices(heroes, k=struck))}"
    if pos.terms.volkare and thorough == 1:
        yield f"set {standing.VOLKARE} army none"
    yield f"set round {pos.terms.rounds - dice.randrange(2)}"


def finished_game(key, seed):
    dice = random.Random(f"{key} {seed}")
    table = start(key, dice)
    for _, line in zip(range(12), random_lines(table, seed, {"announce": 0.001}), strict=False):
        play(table, line)
    lay_every_tile(table)
    for line in deeds(table.pos, dice):
        table.submit(line)
    patience = dice.choice((5, 999, 999))
    for number, line in enumerate(random_lines(table, seed, {"announce": 3, "end": 9})):
        play(table, "concede" if number == patience else line)
    return table.pos


def typed_in(pos):
    setup, figures = pos.setup, Tracked(pos)
    typed = {"scenario": setup.scenario, "hero.2": ""} | {f"set.{key}": "yes" for key in setup.sets}
    typed |= {"combat-level": setup.combat_level or "", "race-level": setup.race_level or ""}
    for seat, hero in enumerate(setup.heroes, 1):
        typed[f"hero.{seat}"] = hero
        typed[f"team.{seat}"] = next((str(n) for n, team in enumerate(setup.teams) if hero in team), "")
    for count in scoring.to_count(figures):
        if isinstance(count, OfHero):
            found = {f"{count.key}.{seat}": figures.items(count, hero) for seat, hero in enumerate(setup.heroes, 1)}
        else:
            found = {count.key: [figures.table(count)]}
        for key, items in found.items():
            typed[key] = ("yes" if any(items) else "no") if count.yes_no else "+".join(map(str, items))
    return typed


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("key", CATALOG.scenarios)
def test_the_pad_scores_a_game_as_the_game_did(key, seed):
    pos = finished_game(key, seed)
    pad = Pad(CATALOG, typed_in(pos), NOW.date())
    assert pad.faults == pad.missing == {}
    assert (pad.sheet, tuple(pad.winners)) == (scoring.sheet(pos), pos.final.winners)
    result, summary = pad.result(NOW), view.summary(pos)
    assert (result.result, result.scores) == (summary["result"], summary["scores"])
