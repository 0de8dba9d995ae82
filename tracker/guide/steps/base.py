"""What all steps have in common."""

from dataclasses import dataclass
from typing import NamedTuple

from tracker.guide.acts import Open
from tracker.guide.controls import Control, Next


class Trail(NamedTuple):
    """The stations of a walk-through, and the index of the present one."""

    stations: tuple[str, ...] = ()
    now: int = 0


@dataclass(frozen=True, kw_only=True)
class Step:
    """One moment of the game.

    hero      whose it is
    guidance  what it is for, in a line, for those who want to be told
    bar       what can be done, as a row of keys
    placed    what can be done besides: these are shown on a card, a row or the compass
    answers   the menu of the question that is open, in which letters are typed
    """

    title: str
    hero: str = ""
    guidance: str = ""
    trail: Trail = Trail()  # noqa: RUF009
    bar: tuple[Next, ...] = ()
    placed: tuple[Next, ...] = ()
    answers: Open | None = None

    @property
    def offered(self) -> dict[Control, Next]:
        return {one.control: one for one in (*self.placed, *self.bar)}
