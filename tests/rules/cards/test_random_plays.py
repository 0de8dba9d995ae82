"""Random games in which random cards are played: nothing faults, and no card is lost or made."""

import random
from collections import Counter

import pytest

from tests.support import new_game, random_lines
from tracker.reports.narrator.entries import from_events
from tracker.rules import audit
from tracker.rules.engine.decide import actor
from tracker.rules.engine.effects import Unclear
from tracker.rules.playing import offering
from tracker.rules.state.combat import in_combat
from tracker.rules.state.hand import UNNAMED, Hand, all_cards

SETUPS = (
    "--scenario full-conquest --heroes krang,braevalar",
    "--scenario solo-conquest --heroes wolfhawk",
    "--scenario blitz-conquest --heroes tovak,arythea,goldyx,norowas",
    "--scenario full-cooperation --heroes norowas,goldyx",
)
OWN_RULES = ("cards", "hand")


def equip(table, dice):
    """Everyone gets cards, skills and units of all kinds, and some have their hand tracked."""
    catalog = table.pos.catalog
    for hero in table.pos.setup.heroes:
        wanted = [
            f"gain {card}" for card in dice.sample(sorted(catalog.cards.keys() - catalog.basic_actions.keys()), 14)
        ]
        wanted += [f"gain skill {skill}!" for skill in dice.sample(sorted(catalog.skills), 8)]
        wanted += ["command +3", *(f"gain unit {unit}!" for unit in dice.sample(sorted(catalog.units), 3))]
        wanted += ["crystal red +2", "crystal green +1", "wounds +1", *["hold ?, ?, ?, ?, ?, ?"] * dice.randrange(2)]
        for line in wanted:
            table.submit(f"{hero}: {line}")


def submit(table, line, dice):
    """An unclear play is completed as the screen would. Returns whether the line was accepted."""
    before, reply = table.pos, table.submit(line)
    if isinstance(reply.refusal, Unclear):
        return submit(table, offering.completed(line, reply.refusal, dice.choice(list(reply.refusal.choices))), dice)
    assert not reply.refusal or reply.refusal.topic != "notation", f"{line}: {reply.refusal}"
    if reply.ok and table.pos is not before:
        assert from_events(before, table.entries[-1]), f"nothing is told of {line}"
    return reply.ok


def play_at_random(seed, steps):
    dice = random.Random(seed)
    table = new_game(f"{SETUPS[seed % len(SETUPS)]} --sets all --seed {seed} --draws {dice.choice(('app', 'table'))}")
    equip(table, dice)
    played, lines = Counter(), random_lines(table, seed)
    while len(table.entries) < steps and not table.pos.over:
        for _ in range(dice.randrange(5 if in_combat(table.pos) else 2)):
            offers = offering.offers(table.pos, table.pos.hero(actor(table.pos)))
            if offers and submit(table, (offer := dice.choice(offers)).line, dice):
                played[offer.way.source.id] += 1
        if not table.submit(line := next(lines, "skip")).ok:
            table.submit(f"{line}!")
        assert not audit.fault(table.pos)
        for hand in map(Hand, table.pos.heroes):
            placed = Counter(card for card in (*hand.held, *hand.discards) if card != UNNAMED)
            assert not placed - Counter(all_cards(hand.hero)), table.entries[-1].line
    return played


@pytest.mark.parametrize("seed", range(4))
def test_random_cards_cause_no_fault(seed):
    assert play_at_random(seed, 350).total() > 30
