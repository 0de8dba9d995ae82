"""Seeded random games, mixed with corrections, adjustments, forced lines and nonsense."""

import random

import pytest

from tests.support import components, new_game, random_lines
from tracker.catalog import load
from tracker.catalog.base import BASIC_COLORS
from tracker.game.hexes import DIRECTIONS
from tracker.rules import Refusal, audit, choices, decide
from tracker.rules.engine.verbs import CORRECTIONS, VERBS
from tracker.table import Table

CATALOG = load()
HEROES = ("tovak", "arythea", "goldyx", "norowas")
SCENARIOS = [key for key, scenario in CATALOG.scenarios.items() if scenario.set == "base"]
LINES = 60

TEMPLATES = """
set space {space}|set space {site}|set space {site}; enter|set space {site}; interact|set space {site}; burn
move {space}|explore {tile} {way}|challenge {site}|assault|duel|end again|won wounds {n}|rest|plunder|announce|skip
fame +{n}|rep -{n}|wounds +{n}|crystal {color} +1|hand +1|command +1|gain {card}|gain unit {unit}|gain skill {skill}
trash {card}|spend {unit}|wound {unit}|heal {unit}|disband {unit}|attach banner to {unit}|use {skill}|recruit {unit}
buy {card}|buy top|buy artifact|buy elite|mana {color}|reroll {color}|draw ?|draw ? at {site}|draw {enemy}|take {card}
take {skill}|tactic {n}|effect destroy on all|effect armor -{n} on all|phase block|strike {n} against 2|mark|incant
set fame {n}{n}|set level {n}|set rep -{n}|set unit {unit}|set units {unit}|set skill {skill}|set skills none
set cards {card}|set enemy {site} {enemy}|set enemy {space} brown, {enemy}|set enemy {site} none|set ruin {site} none
set shield {site} {hero}|set shield {site} none|set city {site} {n}|set tile {tile} at {placed}
set tile none at {placed}
set tile {tile} at {n},1|set deck 0, 1, 1|set time night|set round {n}|set turn {hero}|set order {hero}|set token down
set announcer {hero}|set offer spells {card}, ?|set offer units {unit}, ?|set offer skills {skill}|set tactic {n}
set offer actions none|set draws all app|set draws tokens table|set dummy {n}|set source {color}, gold|pack hand rage
fly {site}|set space {site}; move {way}|block {enemy} with {n} + {unit}|damage {enemy} to {unit}|attack all with {n}{n}
"""
MEDDLING = TEMPLATES.strip().replace("\n", "|").split("|")
NONSENSE = ("", "?", "none", "all", "with", "to", "at", "on", ",", "+", "/", ".", ":", "-1", "0", "99999", "[/]", "é")


def base(components):
    return [key for key, component in components.items() if component.set == "base"]


def meddling(dice, pos):
    """A line that may or may not be accepted."""
    spaces = pos.board.spaces
    pools = {
        "space": list(spaces),
        "site": [name for name, space in spaces.items() if space.site],
        "placed": list(pos.board.tiles.values()),
        "tile": base(CATALOG.tiles),
        "way": list(DIRECTIONS),
        "n": "123456",
        "color": BASIC_COLORS,
        "hero": pos.setup.heroes,
        "card": base(CATALOG.cards),
        "unit": [unit.id for hero in pos.heroes for unit in hero.units] * 9 + base(CATALOG.units),
        "skill": base(CATALOG.skills),
        "enemy": base(CATALOG.enemies),
    }
    words = {name: dice.choice(pool) for name, pool in pools.items()}
    if dice.random() < 0.25:
        verb = dice.choice([*VERBS, *(f"set {fact}" for fact in CORRECTIONS)])
        line = " ".join([verb, *dice.choices([*NONSENSE, *words.values()], k=dice.randrange(4))])
    else:
        line = dice.choice(MEDDLING).format(**words)
    return f"{words['hero']}: " * (dice.random() < 0.15) + line + " !" * (dice.random() < 0.25)


def check(table, line, *, legal=False):
    """Play a line, holding all that must be true of any line."""
    before, entries = table.pos.game.copy(), len(table.entries)
    try:
        decide(table.pos, line)
    except Refusal as refusal:
        assert not legal, f"{line!r} was offered, and refused: {refusal}"
    assert table.pos.game == before
    if not table.submit(line).ok or len(table.entries) == entries:
        assert table.pos.game == before
        return
    after = table.pos.game.copy()
    old, new = components(before), components(after)
    assert all(item in CATALOG.basic_actions for item in old - new), line
    assert line.endswith("!") or all(item in CATALOG.basic_actions for item in new - old), line
    assert audit.fault(table.pos) == "", line
    assert choices.options(table.pos) or table.pos.over, line
    if entries % 10 == 0:
        assert table.submit("undo").ok and table.pos.game == before
        assert table.submit("redo").ok and table.pos.game == after


def random_game(scenario, seed, lines=LINES):
    dice = random.Random(f"{scenario} {seed}")
    heroes = ",".join(HEROES[: dice.choice(CATALOG.scenarios[scenario].player_counts)])
    table = new_game(f"--scenario {scenario} --heroes {heroes} --seed {seed} --draws {('table', 'app')[seed % 2]}")
    legal = random_lines(table, seed)
    for _ in range(lines):
        if not table.pos.over:
            check(table, next(legal), legal=True)
        check(table, meddling(dice, table.pos))
        if table.pos.over:
            legal = random_lines(table, seed)
    return table


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_random_game_keeps_its_components_and_reopens_as_it_stood(scenario, seed, tmp_path):
    table = random_game(scenario, seed)
    with table:
        assert table.submit(f"save {tmp_path / 'game.toml'}").ok
    with Table.open(tmp_path / "game.toml") as reopened:
        assert reopened.pos.game == table.pos.game
        assert reopened.entries == table.entries


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_options_alone_carry_a_game_to_its_end(scenario):
    heroes = ",".join(HEROES[: CATALOG.scenarios[scenario].player_counts[-1]])
    table = new_game(f"--scenario {scenario} --heroes {heroes}")
    stock = components(table.pos.game)
    for line in random_lines(table, 1):
        assert table.submit(line).ok, line
    assert components(table.pos.game) == stock
    assert table.pos.game.word("final.result")
