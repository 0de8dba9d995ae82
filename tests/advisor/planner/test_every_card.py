"""Seeded small hands from all the cards, units and skills, against a planner that tries every line."""

import random

import pytest

from tests.advisor.planner import brute
from tests.advisor.planner.helping import ask, score
from tests.support import fight
from tracker.catalog import load
from tracker.catalog.options import terms_of

CATALOG = load()
ENEMIES = [key for key, one in CATALOG.enemies.items() if not any(attack.summon for attack in one.attacks)]
WEAK = [key for key in ENEMIES if CATALOG.enemies[key].armor <= 5]


def is_certain(*parts):
    """Luck is beyond the brute force, and so is what the rules leave to the players' word."""
    terms = [term for part in parts for option in (*part.ways, *part.later_ways) for term in terms_of(option)]
    return not any(part.partial for part in parts) and not any(term.gives in brute.LUCK for term in terms)


CARDS = [key for key, card in CATALOG.cards.items() if is_certain(card.basic, card.strong)]
UNITS = [key for key, unit in CATALOG.units.items() if not (unit.assault_influence or unit.damage_influence)]
SKILLS = [key for key, skill in CATALOG.skills.items() if skill.ways and is_certain(skill)]


def compare(seed):
    dice = random.Random(seed)
    enemies = [dice.choice(dice.choice([WEAK, WEAK, ENEMIES])) for _ in range(dice.choice([1, 1, 1, 2]))]
    hand, units, skills = dice.sample(CARDS, 1), [], []
    where, pool = dice.choice([(hand, CARDS), (hand, ["rage", "swiftness"]), (units, UNITS), (skills, SKILLS)])
    where.append(dice.choice(pool))
    night = dice.random() < 0.5
    mana = [color for card in hand for color in CATALOG.cards[card].colors[:1] if dice.random() < 0.8]
    mana += ["black"] * (night and hand[0] in CATALOG.spells) + [dice.choice(["red", "blue", "white"])] * len(units)
    words = [*enemies, *["--night"] * night, *["--at keep"] * (dice.random() < 0.3), *(f"--unit {u}" for u in units)]
    result = ask(" ".join(words), ",".join(hand), mana=",".join(mana), skills=",".join(skills))
    expected, lines = brute.best(fight(" ".join(words)).pos, hand, mana, skills)
    found = result.plans[0]
    assert score(found) == expected, f"{words} {hand} {mana} {skills}: {found.lines} against {lines}"
    return expected


@pytest.mark.parametrize("first", [0, 20])
def test_the_best_plan_is_that_of_a_brute_force(first):
    assert sum(compare(seed)[0] > 0 for seed in range(first, first + 20)) > 3
