"""What makes one plan better than another, and the best found so far for each aim."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Score(NamedTuple):
    """`hurts` says that a unit is wounded or destroyed, and `guesses` that the plan waits on a summoned token."""

    fame: int
    wounds: int
    cards: int
    toll: int
    conquers: bool
    hurts: bool
    guesses: bool

    @property
    def rank(self) -> tuple[int, ...]:
        """Lower is better."""
        return -self.fame, self.wounds, self.cards, not self.conquers, self.guesses, self.toll


@dataclass(frozen=True, slots=True)
class Goal:
    """An aim. `rank` is None for a score that misses it, and never improves when any part of a score gets worse."""

    label: str
    rank: Callable[[Score], tuple[int, ...] | None]


CONQUER = Goal("conquer only", lambda s: (s.wounds, s.cards, s.toll, -s.fame) if s.conquers else None)
FEWEST_CARDS = Goal("fewest cards", lambda s: (-s.fame, s.cards, *s.rank))
UNITS_UNHURT = Goal("units unhurt", lambda s: None if s.hurts else s.rank)
NO_SUMMONS = Goal("nothing summoned", lambda s: None if s.guesses else s.rank)
WIN = Goal("win", lambda s: (s.wounds,) if s.conquers else None)
_MOST_STEPS = 4


class Found(NamedTuple):
    score: Score
    how: object


class Archive:
    """With `stairs` it also keeps the best plan for each number of wounds that buys more fame."""

    def __init__(self, goals: Sequence[Goal], *, stairs: bool) -> None:
        self.best: dict[Goal, Found | None] = dict.fromkeys(goals)
        self.stairs: list[Found] | None = [] if stairs else None
        self.version = 0

    def _improved(self, score: Score) -> list[Goal]:
        return [
            goal
            for goal, found in self.best.items()
            if (rank := goal.rank(score)) is not None and (found is None or rank < (goal.rank(found.score) or ()))
        ]

    def _is_stair(self, score: Score) -> bool:
        return self.stairs is not None and not any(_covers(found.score, score) for found in self.stairs)

    def wants(self, score: Score) -> bool:
        return self._is_stair(score) or bool(self._improved(score))

    def offer(self, found: Found) -> None:
        improved, stair = self._improved(found.score), self._is_stair(found.score)
        self.best |= dict.fromkeys(improved, found)
        if stair:
            self.stairs = [*(one for one in self.stairs or () if not _covers(found.score, one.score)), found]
        self.version += bool(improved or stair)

    def labelled(self) -> list[tuple[str, Found]]:
        """The real alternatives, best first. One that serves several aims is labelled for the first."""
        stairs = sorted(self.stairs or (), key=lambda found: found.score.rank)
        chosen = [("best", found) for found in stairs[:1]]
        chosen += [("fewer wounds" if one.score.wounds else "no wounds", one) for one in stairs[1:][-1:]]
        chosen += [(goal.label, found) for goal, found in self.best.items() if found]
        chosen += [("fewer wounds", found) for found in stairs[1:-1][: _MOST_STEPS - 2]]
        distinct: dict[object, tuple[str, Found]] = {}
        for label, found in chosen:
            distinct.setdefault(found.score._replace(toll=0), (label, found))
        return sorted(distinct.values(), key=lambda one: one[1].score.rank)


def _covers(a: Score, b: Score) -> bool:
    return a.wounds <= b.wounds and a.rank <= b.rank
