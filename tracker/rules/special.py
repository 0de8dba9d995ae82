"""Where a scenario's special rules plug in. Each method says what holds in a scenario with none."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from tracker.catalog.land import Fight
    from tracker.game.hexes import Hex
    from tracker.rules.board import Space
    from tracker.rules.choices import Choice
    from tracker.rules.combat.state import Combat
    from tracker.rules.hero import Hero
    from tracker.rules.play import Play
    from tracker.rules.position import Position
    from tracker.rules.scoring import Term


@dataclass(frozen=True, slots=True)
class Piece:
    """Something on the map that does not lie in `enemies.<space>`. It may stand off the revealed tiles.

    `tokens` are its enemy tokens, which lie in `place`; a `figure` is drawn as a hero's is.
    """

    id: str
    name: str
    at: Hex
    tokens: tuple[str, ...] = ()
    figure: bool = False
    place: str = ""


class Special:
    """A scenario module subclasses this, overrides what it changes, and registers itself with `special_rules`."""

    def set_up(self, play: Play) -> None:
        """After the piles are filled, before the first tiles are laid."""

    def start_round(self, play: Play) -> None:
        """After each round's offers are dealt, before tactics."""

    def end_round(self, play: Play) -> None:
        pass

    def start_turn(self, play: Play, hero: Hero) -> None:
        pass

    def populate(self, play: Play, space: Space) -> bool:
        """Put tokens on a newly revealed space. True if that replaces the usual ones."""
        return False

    def tile_revealed(self, play: Play, tile: str, hero: Hero | None) -> None:
        pass

    def guards(self, pos: Position, fight: Fight) -> tuple[str, ...]:
        """The piles from which a fight draws its fresh enemies."""
        return fight.enemies

    def combat_ended(self, play: Play, combat: Combat) -> None:
        """After the usual outcome."""

    def holds_many(self, pos: Position, space: Space) -> bool:
        """Whether several heroes may share the portal or conquered city on this space."""
        return True

    def gives_benefit(self, pos: Position, space: Space) -> bool:
        """Whether a mine or glade works."""
        return not pos.enemies(space)

    def choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        """Lines of the scenario's own that the hero might play now. Those that would be refused are dropped."""
        return ()

    def goal_met(self, pos: Position) -> bool:
        return False

    def score_terms(self, pos: Position) -> Iterable[Term]:
        return ()

    def winners(self, pos: Position) -> list[str] | None:
        """Who wins, where the score does not decide it."""
        return None

    def pieces(self, pos: Position) -> list[Piece]:
        return []

    def status(self, pos: Position) -> list[str]:
        """Short lines on how the scenario stands, for the screen and the pack-up sheet."""
        return []


SPECIALS: dict[str, Special] = {}
S = TypeVar("S", bound=type[Special])


def special_rules(*scenarios: str) -> Callable[[S], S]:
    def register(kind: S) -> S:
        SPECIALS.update(dict.fromkeys(scenarios, kind()))
        return kind

    return register
