"""The chance of winning against tokens that nobody has seen: exact where the draws are few, and else from a sample."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations_with_replacement, islice
from math import comb, prod, sqrt
from typing import TypeVar

from tracker.advisor.odds import candidates
from tracker.advisor.planner import goals, summons
from tracker.advisor.planner.fight import Fight
from tracker.advisor.planner.goals import Tally
from tracker.advisor.planner.kit import Kit
from tracker.advisor.planner.model import Holdings
from tracker.advisor.planner.prospects import awaited, private, require_settled
from tracker.advisor.planner.solving import Clock, solve
from tracker.rules import Position, Refusal
from tracker.rules.engine import agenda
from tracker.rules.engine.play import Play
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.supply import piles

Slot = TypeVar("Slot", bound=str)
"""Where a token is drawn to: a place, or the handle of the enemy who summons it."""
_MOST_COUNTED = 120
"""With more possibilities than this they are sampled."""
_SAMPLES = 400
_Z = 1.96


@dataclass(frozen=True, slots=True)
class Outcome:
    """One way in which the unknown tokens can turn out. `win` and `unhurt` are the chances given that it does.

    They lie between 0 and 1 only with a summoner. `wounds` is the most that a win takes, or None if there is none.
    """

    tokens: tuple[str, ...]
    chance: Fraction
    win: Fraction
    unhurt: Fraction
    wounds: int | None
    complete: bool


@dataclass(frozen=True, slots=True)
class Chances:
    """To win is to defeat the site's own enemies, or all where there is no site; unhurt, with no wound to hand.

    From so many `samples`, each is within `margin` of the truth 19 times in 20. Without samples both are exact if it
    is `complete`, and else the least that they can be. The likeliest outcome is first.
    """

    win: Fraction
    unhurt: Fraction
    outcomes: list[Outcome]
    complete: bool
    notes: list[str] = field(default_factory=list)
    samples: int = 0
    margin: float = 0


def percent(chance: Fraction) -> str:
    """Only a certainty reads as 0% or 100%."""
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{round(100 * chance)}%"


def _margin(share: Fraction, samples: int) -> float:
    """The distance to the farther end of Wilson's interval."""
    spread = _Z * _Z / samples
    centre = (share + spread / 2) / (1 + spread)
    return abs(centre - share) + sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread)


def _draws(
    pools: dict[str, Counter[str]], slots: Sequence[tuple[Slot, str]]
) -> Iterator[tuple[tuple[str, ...], Fraction]]:
    """The tokens for slots, each a place and a pile, with their chance. Order within a place makes no difference."""
    if not slots:
        yield (), Fraction(1)
        return
    pool, rest = pools[slots[0][1]], [slot for slot in slots if slot != slots[0]]
    count = min(len(slots) - len(rest), pool.total())
    for tokens in combinations_with_replacement(sorted(+pool), count):
        taken = Counter(tokens)
        if ways := prod(comb(pool[token], copies) for token, copies in taken.items()):
            missing = ("",) * (len(slots) - len(rest) - count)
            for more, chance in _draws(pools | {slots[0][1]: pool - taken}, rest):
                yield tokens + missing + more, chance * Fraction(ways, comb(pool.total(), count))


def _sample(pools: dict[str, Counter[str]], slots: Sequence[tuple[Slot, str]], dice: random.Random) -> tuple[str, ...]:
    stacks = {pile: dice.sample(sorted(pool.elements()), pool.total()) for pile, pool in pools.items()}
    drawn = [(slots.index(slot), stacks[slot[1]].pop() if stacks[slot[1]] else "") for slot in slots]
    return tuple(token for _, token in sorted(drawn))


def _grouped(slots: list[tuple[Slot, str]]) -> list[tuple[Slot, str]]:
    return sorted(slots, key=slots.index)


class _Stopped(Exception):
    """The time is up, or the search was cancelled."""


class _Cases:
    """The fewest wounds for a win against each set of tokens that has been tried, with the weight of each try."""

    def __init__(self, pos: Position, holdings: Holdings, clock: Clock, move: int) -> None:
        self.pos, self.kit, self.clock, self.move = pos, Kit(pos, holdings), clock, move
        self.slots = _grouped(awaited(pos))
        self.pools = {pile: candidates(pos, pile) for _, pile in self.slots}
        self.tries: dict[tuple[str, ...], list[tuple[Fraction, int | None]]] = {}
        self.approximate = False
        self._known: dict[tuple[tuple[str, ...], ...], int | None] = {}

    def named(self, tokens: tuple[str, ...]) -> Combat:
        play = Play(self.pos)
        for (place, _), token in zip(self.slots, tokens, strict=True):
            if token:
                piles.name(play, place, token)
        agenda.run(play)
        require_settled(play)
        return Combat(play)

    def try_out(self, tokens: tuple[str, ...], combat: Combat, drawn: tuple[str, ...], weight: Fraction) -> None:
        if (tokens, drawn) not in self._known:
            assumed = summons.Summons()
            for number, ((handle, _), token) in enumerate(zip(_summoned(combat), drawn, strict=True)):
                if token:
                    stand_in = summons.stand_in(combat, combat.foe(handle), token, number)
                    assumed[handle] = (*assumed.get(handle, ()), stand_in)
            self.approximate |= bool(assumed) and len(combat.living) > 1
            tally = Tally(Fight(self.kit, combat, assumed, self.move))
            found, finished = solve(tally.fight.model, goals.win(tally), lambda _: self.clock.stopped)
            if not finished:
                raise _Stopped
            self._known[tokens, drawn] = found[tally.wounds] if found else None
        self.tries.setdefault(tuple(filter(None, tokens)), []).append((weight, self._known[tokens, drawn]))

    def counted(self, possible: list[tuple[tuple[str, ...], Fraction]]) -> Iterator[None]:
        for tokens, chance in sorted(possible, key=lambda one: -one[1]):
            combat = self.named(tokens)
            for drawn, odds in _draws(summons.pools(combat), _summoned(combat)):
                self.try_out(tokens, combat, drawn, chance * odds)
                yield

    def sampled(self) -> Iterator[None]:
        dice = random.Random(0)
        for _ in range(_SAMPLES):
            combat = self.named(tokens := _sample(self.pools, self.slots, dice))
            self.try_out(tokens, combat, _sample(summons.pools(combat), _summoned(combat), dice), Fraction(1))
            yield

    def outcomes(self, whole: int) -> list[Outcome]:
        found = []
        for tokens, tries in self.tries.items():
            weight = sum((weight for weight, _ in tries), Fraction())
            wins = [(share / weight, wounds) for share, wounds in tries if wounds is not None]
            win, unhurt = (sum((s for s, n in wins if not (n and clean)), Fraction()) for clean in (False, True))
            found.append(Outcome(tokens, weight / whole, win, unhurt, max((n for _, n in wins), default=None), True))
        return sorted(found, key=lambda one: (-one.chance, one.tokens))


def _summoned(combat: Combat) -> list[tuple[str, str]]:
    return _grouped([(foe.handle, pile) for foe, pile in summons.coming(combat)])


def chances(
    pos: Position,
    holdings: Holdings,
    *,
    seconds: float | None = None,
    cancelled: Callable[[], bool] = lambda: False,
    progress: Callable[[Chances, float], None] = lambda result, fraction: None,
    move: int = 0,
) -> Chances:
    """For a combat that waits for its tokens to be named, as `prospect` gives one. Nothing is drawn."""
    if not in_combat(pos):
        raise Refusal("No combat is being fought.", "combat")
    clock = Clock(seconds, cancelled)
    cases = _Cases(private(pos), holdings, clock, move)
    possible = list(islice(_draws(cases.pools, cases.slots), _MOST_COUNTED + 1))
    sampling = len(possible) > _MOST_COUNTED

    def result(*, complete: bool) -> Chances:
        samples = sum(map(len, cases.tries.values())) if sampling else 0
        outcomes, notes = cases.outcomes(samples or 1), cases.kit.notes
        win = sum((one.chance * one.win for one in outcomes), Fraction())
        unhurt = sum((one.chance * one.unhurt for one in outcomes), Fraction())
        if cases.approximate:
            notes.append("With a summoner among several enemies, the first phase is played as if its token were known.")
        margin = max(_margin(win, samples), _margin(unhurt, samples)) if samples else 0
        return Chances(win, unhurt, outcomes, complete, notes, samples, margin)

    try:
        for _ in cases.sampled() if sampling else cases.counted(possible):
            if clock.is_time_to_report():
                found = result(complete=False)
                progress(found, found.samples / _SAMPLES if sampling else float(sum(o.chance for o in found.outcomes)))
    except _Stopped:
        return result(complete=False)
    return result(complete=True)
