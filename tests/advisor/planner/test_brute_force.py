"""Seeded small positions, against a planner that tries everything."""

import random
import re

import pytest

from tests.advisor.planner.helping import ask, score
from tests.advisor.planner.plain_brute import BASIC, Brute
from tracker.catalog import load

CATALOG = load()
ENEMIES = [key for key, one in CATALOG.enemies.items() if not any(attack.summon for attack in one.attacks)]
ENEMIES = [key for key in ENEMIES if not CATALOG.enemies[key].defend]
WEAK = [key for key in ENEMIES if CATALOG.enemies[key].armor <= 5]
COMMON = ["rage", "determination", "swiftness", "march", "improvisation", "concentration"]
PLAIN = re.compile(
    r"(\w+ )*(attack|block|move|influence|heal|draw|boost|discard|wound|fame) \d+|(pay|mana|crystal) [a-z]+"
    r"|(armor -\d|no-attack|unfortify|strip-resistances|destroy) (one|all)"
)


def is_plain(*parts):
    terms = [term for part in parts for option in part.options for term in option.split(" + ")]
    return (
        bool(terms)
        and not any(part.partial for part in parts)
        and all(PLAIN.fullmatch(term) and not re.search("bonus|convert|spend", term) for term in terms)
    )


CARDS = [key for key, card in CATALOG.cards.items() if is_plain(card.basic, card.strong)]
SPELLS = [key for key in CARDS if key in CATALOG.spells]
UNITS = [key for key, unit in CATALOG.units.items() if is_plain(unit)]
SKILLS = [key for key, skill in CATALOG.skills.items() if is_plain(skill)]


def compare(seed, pieces=3):
    """`pieces` counts the cards, units and skills together."""
    dice = random.Random(seed)
    enemies = [dice.choice(dice.choice([WEAK, WEAK, WEAK, ENEMIES])) for _ in range(dice.choice([1, 2, 2]))]
    units = dice.sample(UNITS, dice.choice([0, 0, 1]))
    skills = dice.choice([[], [], [], [dice.choice(SKILLS)], [dice.choice(SKILLS)], ["i-dont-give-a-damn"]])
    count = pieces - len(units) - len(skills)
    hand = [dice.choice(dice.choice([COMMON, CARDS, SPELLS])) for _ in range(count)]
    colors = [color for card in hand for color in CATALOG.cards[card].colors] or BASIC
    crystals = dice.choices(colors, k=dice.randint(0, 2))
    source = dice.sample([*BASIC, "gold", "black", "black"], 2)
    level, night, fortified = dice.choice([1, 1, 3]), dice.random() < 0.4, dice.random() < 0.3
    words = [*enemies, f"--level {level}", *["--night"] * night, *["--at keep"] * fortified]
    encounter = " ".join(words + [f"--unit {unit}" for unit in units])
    named = {"crystals": ",".join(crystals), "source": ",".join(source), "skills": ",".join(skills)}
    plans = [score(plan) for plan in ask(encounter, ",".join(hand), **named).plans]
    expected = Brute(CATALOG, level, night, fortified).solve(enemies, hand, crystals, source, units, skills)
    case = f"seed {seed}: {encounter} {hand} {named}"
    assert plans[0] == min(expected, key=lambda one: (-one[0], one[1], one[2])), case
    assert min(expected, key=lambda one: (one[1], -one[0], one[2])) in plans, case
    assert min(expected, key=lambda one: (-one[0], one[2], one[1])) in plans, case
    return plans[0]


@pytest.mark.parametrize("first", [0, 40])
def test_the_best_plan_the_safest_and_the_thriftiest_are_those_of_a_brute_force(first):
    bests = [compare(seed) for seed in range(first, first + 40)]
    assert sum(fame > 0 for fame, _, _ in bests) > 12
