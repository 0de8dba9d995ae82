"""The chance of winning against tokens that nobody has seen, from a search for each way that they can turn out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, prod
from typing import TypeVar

from tracker.advisor.odds import candidates
from tracker.advisor.planner import summons
from tracker.advisor.planner.goals import WIN, Archive
from tracker.advisor.planner.kit import Kit
from tracker.advisor.planner.model import Holdings
from tracker.advisor.planner.planning import Clock, Stopped, notes_on, to_search
from tracker.advisor.planner.prospects import awaited, private, require_settled
from tracker.advisor.planner.search import Resources, Search
from tracker.rules import Position, Refusal
from tracker.rules.engine import agenda
from tracker.rules.engine.play import Play
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.supply import piles

Slot = TypeVar("Slot", bound=str)
"""Where a token is drawn to: a place, or the handle of the enemy who summons it."""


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

    Unless it is `complete`, both are only the least that they can be. The likeliest outcome is first.
    """

    win: Fraction
    unhurt: Fraction
    outcomes: list[Outcome]
    complete: bool
    notes: list[str] = field(default_factory=list)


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


def _grouped(slots: list[tuple[Slot, str]]) -> list[tuple[Slot, str]]:
    return sorted(slots, key=slots.index)


@dataclass(slots=True)
class _Case:
    """Known enemies, and a search for each thing that they may summon."""

    tokens: tuple[str, ...]
    chance: Fraction
    searches: list[tuple[Fraction, Search]]
    approximate: bool

    @property
    def outcome(self) -> Outcome:
        found = [(chance, best.score.wounds) for chance, one in self.searches if (best := one.archive.best[WIN])]
        win = sum((chance for chance, _ in found), Fraction())
        unhurt = sum((chance for chance, wounds in found if not wounds), Fraction())
        most = max((wounds for _, wounds in found), default=None)
        return Outcome(self.tokens, self.chance, win, unhurt, most, all(_settled(one) for _, one in self.searches))


def _settled(search: Search) -> bool:
    best = search.archive.best[WIN]
    return search.complete or (best is not None and not best.score.wounds)


def _cases(pos: Position, resources: Resources) -> Iterator[_Case]:
    slots = _grouped(awaited(pos))
    for tokens, chance in _draws({pile: candidates(pos, pile) for _, pile in slots}, slots):
        play = Play(pos)
        for (place, _), token in zip(slots, tokens, strict=True):
            if token:
                piles.name(play, place, token)
        agenda.run(play)
        require_settled(play)
        combat, searches = Combat(play), []
        coming = summons.coming(combat)
        draws = _grouped([(foe.handle, pile) for foe, pile in coming])
        summoners = {foe.handle: foe for foe, _ in coming}
        for drawn, odds in _draws(summons.pools(combat), draws):
            resources.check()
            assumed = summons.Summons()
            for number, ((handle, _), token) in enumerate(zip(draws, drawn, strict=True)):
                if token:
                    stand_in = summons.stand_in(combat, summoners[handle], token, number)
                    assumed[handle] = (*assumed.get(handle, ()), stand_in)
            searches.append((odds, Search(resources, combat, assumed, Archive([WIN], stairs=False))))
        yield _Case(tuple(filter(None, tokens)), chance, searches, bool(coming) and len(combat.living) > 1)


def chances(
    pos: Position,
    holdings: Holdings,
    *,
    seconds: float | None = None,
    cancelled: Callable[[], bool] = lambda: False,
    progress: Callable[[Chances, float], None] = lambda result, fraction: None,
) -> Chances:
    """For a combat that waits for its tokens to be named, as `prospect` gives one. Nothing is drawn."""
    if not in_combat(pos):
        raise Refusal("No combat is being fought.", "combat")
    combat, clock = to_search(private(pos)), Clock(seconds, cancelled)
    resources = Resources(Kit(combat, holdings), clock.check)
    cases: list[_Case] = []

    def result() -> Chances:
        outcomes = sorted((case.outcome for case in cases), key=lambda one: (-one.chance, one.tokens))
        win = sum((one.chance * one.win for one in outcomes), Fraction())
        unhurt = sum((one.chance * one.unhurt for one in outcomes), Fraction())
        notes = notes_on(pos, resources.kit)
        if any(case.approximate for case in cases):
            notes.append("With a summoner among several enemies, the first phase is played as if its token were known.")
        return Chances(win, unhurt, outcomes, sum(one.chance for one in outcomes if one.complete) == 1, notes)

    def report() -> None:
        found = result()
        progress(found, float(sum(one.chance * (1 + one.complete) for one in found.outcomes) / 2))

    def widen(case: _Case) -> None:
        for _, search in case.searches:
            for _ in () if _settled(search) else search.widen():
                clock.check()

    clock.report = report
    try:
        for case in _cases(combat.pos, resources):
            cases.append(case)
            widen(case)
        while unsettled := [case for case in cases if not case.outcome.complete]:
            for case in unsettled:
                widen(case)
    except Stopped:
        pass
    return result()
