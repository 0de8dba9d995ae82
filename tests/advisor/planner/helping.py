"""Asking the planner in the command line's own words, and holding it to its promises."""

import shlex
from collections import Counter

from tests.support import fight, play
from tracker.advisor import planner
from tracker.reports import view


def names(text):
    return [name for name in text.split(",") if name]


def holdings(hand="", crystals="", source="", mana="", skills=""):
    return planner.Holdings(names(hand), names(crystals), names(source), names(mana), names(skills))


def ask(encounter, hand="", *lines, spare=False, move=0, **more):
    """A complete search of a lone fight, after some lines. Every plan is replayed before it is returned."""
    table = fight(encounter, *lines)
    result = planner.plan(table.pos, holdings(hand, **more), spare=spare, move=move)
    assert result.complete
    for plan in result.plans:
        assert_kept(table.rehearsal(), plan)
        assert Counter(plan.cards) <= Counter(names(hand))
    return result


def best(encounter, hand="", *lines, **more):
    return score(ask(encounter, hand, *lines, **more).plans[0])


def score(plan):
    return plan.fame, plan.wounds, len(plan.cards)


def assert_kept(table, plan):
    """The rules accept the lines, end the combat, and give what was promised."""
    before = view.combat_view(table.pos)
    play(table, *plan.lines)
    after = view.combat_view(table.pos)
    got = (after["over"], after["fame"] - before["fame"], after["wounds"] - before["wounds"])
    assert got == (True, plan.fame, plan.wounds), shlex.join(plan.lines)
