"""What the fight planner found, as typed values for its screen."""

from collections import Counter
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from tracker.advisor import planner
from tracker.advisor.planner import Chances, Outcome, Plan, Result
from tracker.advisor.planner.chance import percent
from tracker.guide.acts import Tone
from tracker.notation.names import handles
from tracker.rules import Position, Refusal
from tracker.rules.combat import explain
from tracker.rules.engine.decide import actor
from tracker.rules.land import movement
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat
from tracker.rules.state.traces import Cards
from tracker.rules.supply import piles
from tracker.wording import capital, counted, joined

_MOST_OUTCOMES = 60
_MOST_NAMES = 4


class Enemy(NamedTuple):
    name: str
    figures: str


@dataclass(frozen=True, slots=True)
class Fight:
    """The combat to plan. It is `playable` if a plan can be entered now; with a `problem` nothing can be planned.

    `walk` is the Move that is still to be paid on the way there.
    """

    pos: Position
    playable: bool = True
    problem: str = ""
    walk: int = 0

    @property
    def hidden(self) -> bool:
        """Whether some enemy is face down, so that there are chances and no plans."""
        return bool(planner.awaited(self.pos))

    @property
    def enemies(self) -> list[Enemy]:
        """Each enemy with its figures, once all of them are face up."""
        if self.problem or self.hidden:
            return []
        return [Enemy(foe.name, explain.profile(foe)) for foe in Combat(self.pos).living]

    @property
    def title(self) -> str:
        if self.problem:
            return "Fight planner"
        pos, combat = self.pos, Combat(self.pos)
        unknown = Counter(piles.noun(pile) for _, pile in planner.awaited(pos))
        if unknown:
            tokens = (token for place in combat.sources for token in pos.game.at(place))
            known = [pos.enemy(token).name for token in tokens if token in pos.catalog.enemies]
        else:
            known = [foe.name for foe in combat.living]
        names = [*known, *(counted(count, noun) for noun, count in unknown.items())]
        against = joined(names) if len(names) <= _MOST_NAMES else f"{len(known) + unknown.total()} enemies"
        return f"{pos.hero(actor(pos)).name} against {against}"


def foresee(pos: Position, line: str, space: Space | None) -> Fight:
    """The combat that `line` starts. If the rules refuse the line now, the one at `space` in a later turn."""
    try:
        there = planner.prospect(pos, line) if line else pos
        paid = max(Cards(pos.game).move, pos.turn.moved)
        return Fight(there, walk=max(there.turn.moved - paid, 0))
    except Refusal as refusal:
        problem = refusal.message
    if space is not None:
        try:
            hero = pos.hero(actor(pos))
            route = movement.routes(pos, hero).get(space.name) if hero.space else None
            return Fight(planner.prospect_at(pos, space), playable=False, walk=route.cost if route else 0)
        except Refusal as refusal:
            problem = refusal.message
    return Fight(pos, playable=False, problem=problem)


class Verdict(NamedTuple):
    words: str
    tone: Tone


class Deed(NamedTuple):
    """One step of a plan: what is done, and the cards and mana that do it."""

    what: str
    how: str


@dataclass(frozen=True, slots=True)
class Advice:
    """One plan. Its `key` stays the same while the search improves it."""

    key: str
    plan: Plan

    @property
    def name(self) -> str:
        return capital(self.plan.label)

    @property
    def verdict(self) -> Verdict:
        if not self.plan.conquers:
            return Verdict("no win", "bad")
        return Verdict("may win", "warn") if self.plan.assumed else Verdict("wins", "good")

    @property
    def caveat(self) -> str:
        return "This holds only if the draw is as assumed." if self.plan.assumed else ""

    @property
    def deeds(self) -> list[Deed]:
        return [Deed(what + stop.strip(), how) for what, stop, how in (one.partition(". ") for one in self.plan.steps)]

    @property
    def pauses(self) -> bool:
        """A token is drawn and a die is rolled for real, so the plan is entered only up to that."""
        return len(self.plan.certain) < len(self.plan.lines)

    def lines(self, opening: str) -> list[str]:
        """`opening` starts the fight, once the walk is paid."""
        plan = self.plan
        summoning = plan.assumed and plan.lines[len(plan.certain)].startswith((f"draw {plan.assumed[0]}", "drew "))
        lines = [*plan.certain, *(["phase block"] if summoning else [])]
        return [*lines[: plan.walk], *filter(None, [opening]), *lines[plan.walk :]]


def advice(found: Result) -> list[Advice]:
    return list(map(Advice, handles(plan.label for plan in found.plans), found.plans))


class Draw(NamedTuple):
    """One way in which the face-down tokens can turn out."""

    chance: str
    enemies: str
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Outlook:
    """The chances against face-down tokens. `draws` are the likeliest, and `more` counts the rest."""

    win: str
    unhurt: str
    draws: list[Draw]
    more: int
    basis: str = ""


def outlook(pos: Position, found: Chances) -> Outlook:
    least = "" if found.complete or found.samples else "at least "
    margin = f" ± {ceil(100 * found.margin)}" if found.samples else ""
    draws = [
        Draw(percent(one.chance), ", ".join(pos.enemy(token).name for token in one.tokens), _verdict(one))
        for one in found.outcomes[:_MOST_OUTCOMES]
    ]
    win, unhurt = (least + percent(chance) + margin for chance in (found.win, found.unhurt))
    basis = f"from {counted(found.samples, 'sampled garrison')}" if found.samples else ""
    return Outlook(win, unhurt, draws, len(found.outcomes) - len(draws), basis)


def _verdict(outcome: Outcome) -> Verdict:
    if outcome.wounds is None:
        return Verdict("no win", "bad") if outcome.complete else Verdict("no win found yet", "dim")
    if outcome.unhurt == 1:
        return Verdict("win unhurt", "good")
    odds = f" {percent(outcome.win)}" if outcome.win < 1 else ""
    most = "up to " if outcome.win < 1 or bool(outcome.unhurt) or not outcome.complete else ""
    return Verdict(f"win{odds}, {most}{counted(outcome.wounds, 'wound')}", "warn")
