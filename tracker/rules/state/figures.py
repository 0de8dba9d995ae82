"""What is counted for the score. The scoring rules see only these figures, from a game or from the score pad."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING

from tracker.catalog.scenarios import Scoring

if TYPE_CHECKING:
    from tracker.rules.state.hero import Hero
    from tracker.rules.state.position import Position


@dataclass(frozen=True)
class Count:
    """Something that people count on the table. Results keep their figures under its `key`, which is never renamed.

    least, most, usual   the score pad's bounds, and what it takes where nothing is entered
    yes_no               it is 1 for yes and 0 for no
    decides              it bears on who wins, whatever the scores are
    """

    key: str
    label: str
    hint: str
    _: KW_ONLY
    least: int = 0
    most: int = 99
    usual: int = 0
    yes_no: bool = False
    decides: bool = False


@dataclass(frozen=True)
class OfHero(Count):
    """Counted for each hero. Where it is `listed`, each item counts by itself, and the bounds are those of an item."""

    read: Callable[[Position, Hero], int | Sequence[int]]
    _: KW_ONLY
    listed: bool = False
    together: int | None = None
    """The most that all the heroes can have between them."""


@dataclass(frozen=True)
class OfTable(Count):
    """Counted once."""

    read: Callable[[Position], int]


@dataclass(frozen=True, slots=True)
class Miscount:
    """A figure that cannot be right beside the others."""

    count: Count
    hero: str
    message: str


Values = Mapping[tuple[str, str], Sequence[int]]
"""The items of each count, by its key and the hero. The table's own counts have "" for the hero."""


class Figures(ABC):
    """The counts of one game, with what its set-up fixes."""

    def __init__(self, pos: Position) -> None:
        self.setup, self.terms, self.sites, self.special = pos.setup, pos.terms, pos.book.sites, pos.special
        self.heroes, self.sides, self.cooperative = pos.setup.heroes, pos.sides, pos.cooperative
        self.scoring = pos.terms.scoring or Scoring()

    @abstractmethod
    def items(self, count: OfHero, hero: str) -> Sequence[int]: ...

    @abstractmethod
    def table(self, count: OfTable) -> int: ...

    def of(self, count: OfHero, hero: str) -> int:
        return sum(self.items(count, hero))

    def total(self, count: OfHero) -> int:
        return sum(self.of(count, hero) for hero in self.heroes)

    def everyone_has(self, *counts: OfHero) -> bool:
        """Whether each hero has something in at least one of these counts."""
        return all(any(self.of(count, hero) for count in counts) for hero in self.heroes)

    def side_of(self, hero: str) -> tuple[str, ...]:
        return next(side for side in self.sides if hero in side)


class Tracked(Figures):
    """Read from a game as it stands."""

    def __init__(self, pos: Position) -> None:
        super().__init__(pos)
        self._pos = pos

    def items(self, count: OfHero, hero: str) -> Sequence[int]:
        found = count.read(self._pos, self._pos.hero(hero))
        return (int(found),) if isinstance(found, int) else found

    def table(self, count: OfTable) -> int:
        return int(count.read(self._pos))


class Stated(Figures):
    """Counted by the players. The position gives only the set-up, and what was not stated is 0."""

    def __init__(self, pos: Position, values: Values) -> None:
        super().__init__(pos)
        self._values = values

    def items(self, count: OfHero, hero: str) -> Sequence[int]:
        return self._values.get((count.key, hero), ())

    def table(self, count: OfTable) -> int:
        return sum(self._values.get((count.key, ""), ()))
