"""Where a scenario's special rules plug in. Each method says what holds in a scenario with none."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from tracker.catalog.land import Fight
    from tracker.catalog.scenarios import Terms
    from tracker.game.events import Task
    from tracker.game.hexes import Hex, Slot
    from tracker.game.setup import Setup
    from tracker.rules.board import Space
    from tracker.rules.choices import Choice
    from tracker.rules.combat.arithmetic import Foe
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


@dataclass(frozen=True, slots=True)
class Host:
    """Troops under a commander, Volkare or a faction's leader, who takes part in every combat against them.

    `place` holds the troops, and `fight` names the site whose terms an assault on them follows.
    """

    commander: str
    place: str
    fight: str
    fortified: bool = False


class Special:
    """A scenario module subclasses this, overrides what it changes, and registers itself with `special_rules`."""

    def adjust(self, setup: Setup, terms: Terms) -> Terms:
        """The terms as the players' choices change them."""
        return terms

    def set_up(self, play: Play) -> None:
        """After the piles are filled, before the first tiles are laid."""

    def start_round(self, play: Play) -> None:
        """After each round's offers are dealt, before tactics."""

    def end_round(self, play: Play) -> None:
        pass

    def start_turn(self, play: Play, hero: Hero) -> None:
        pass

    def end_turn(self, play: Play, hero: Hero) -> None:
        """Before any forced withdrawal, and before the rewards."""

    def tile_fits(self, pos: Position, tile: str, slot: Slot) -> bool:
        return True

    def before_populating(self, pos: Position, tile: str) -> Iterable[Task]:
        return ()

    def tile_taken_up(self, play: Play, tile: str) -> None:
        """Before a correction takes a tile off the map."""

    def populate(self, play: Play, space: Space) -> bool:
        """Put tokens on a newly revealed space. True if that replaces the usual ones."""
        return False

    def tile_revealed(self, play: Play, tile: str, hero: Hero | None) -> None:
        pass

    def guards(self, pos: Position, fight: Fight) -> tuple[str, ...]:
        """The piles from which a fight draws its fresh enemies."""
        return fight.enemies

    def host(self, pos: Position, space: Space) -> Host | None:
        """Who holds this space, if entering it is an assault on a commander."""
        return None

    def roaming(self, pos: Position, space: Space) -> tuple[str, ...]:
        """The places of the rampaging enemies that have wandered onto this space."""
        return ()

    def ambushers(self, pos: Position, start: Space, target: Space) -> list[Space]:
        """The rampaging enemies that a step provokes from afar."""
        return []

    def attackers(self, pos: Position, hero: Hero) -> list[str]:
        """The places of the rampaging enemies that attack if the hero's movement ends here."""
        return []

    def before_combat(self, pos: Position) -> Iterable[Task]:
        """What must be settled before the enemies are enrolled. It may be queued more than once."""
        return ()

    def enemy_defeated(self, play: Play, combat: Combat, foe: Foe) -> None:
        """After its fame. Neither a summoned token nor a commander comes here."""

    def battle_over(self, play: Play, commander: str, space: Space) -> None:
        """After the last hero's combat with a host, before anyone withdraws."""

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

    def combat_choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        """As `choices`, during the hero's combat."""
        return ()

    def use(self, play: Play, text: str) -> bool:
        """Use something that is no skill. False if the text names nothing of the kind."""
        return False

    def achievement(self, pos: Position, hero: Hero, achievement: str) -> int:
        """Points for a conqueror or an adventurer besides those of the shields on sites."""
        return 0

    def goal_met(self, pos: Position) -> bool:
        return False

    def score_terms(self, pos: Position) -> Iterable[Term]:
        return ()

    def winners(self, pos: Position) -> list[str] | None:
        """Who wins, where the score does not decide it."""
        return None

    def faults(self, pos: Position) -> Iterable[str]:
        """What is wrong with the scenario's own places and tracks, in a game read from a file."""
        return ()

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


Condition = Callable[["Setup", "Terms"], bool]
EXTRAS: dict[type[Special], Condition] = {}


def extra_rules(condition: Condition) -> Callable[[S], S]:
    """Register rules that can join any scenario's. Each of their methods must pass the call on with `super()`."""

    def register(kind: S) -> S:
        EXTRAS[kind] = condition
        return kind

    return register


def special_for(setup: Setup, terms: Terms) -> Special:
    """The scenario's own rules, with the extra ones that hold in this game laid over them."""
    own = SPECIALS.get(setup.scenario, Special())
    extras = sorted((kind for kind, holds in EXTRAS.items() if holds(setup, terms)), key=lambda kind: kind.__name__)
    if not extras:
        return own
    combined: Special = type(type(own).__name__, (*extras, type(own)), {})()
    return combined
