"""Where a scenario's special rules plug in. Each method says what holds in a scenario with none."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tracker.game.keys import BOX, Place
from tracker.rules.state.figures import Count, Figures, Miscount, Tracked

if TYPE_CHECKING:
    from tracker.catalog.land import Fight
    from tracker.catalog.scenarios import Terms
    from tracker.catalog.tokens import Enemy
    from tracker.game.events import Task, TaskKind
    from tracker.game.hexes import Hex, Slot
    from tracker.game.setup import Setup
    from tracker.rules.engine.play import Play
    from tracker.rules.engine.scoring import Sheet, Term
    from tracker.rules.state.arithmetic import Foe
    from tracker.rules.state.board import Space
    from tracker.rules.state.choice import Choice
    from tracker.rules.state.combat import Combat
    from tracker.rules.state.hero import Hero
    from tracker.rules.state.position import Position
    from tracker.rules.state.refusal import Topic


@dataclass(frozen=True, slots=True)
class Piece:
    """Something on the map other than the tokens on a space. It may stand off the revealed tiles.

    `tokens` are its enemy tokens, which lie in `place`; a `figure` is drawn as a hero's is.
    """

    id: str
    name: str
    at: Hex
    tokens: tuple[str, ...] = ()
    figure: bool = False
    place: Place = BOX


@dataclass(frozen=True, slots=True)
class Host:
    """Troops under a commander, such as a faction's leader, who takes part in every combat against them.

    `place` holds the troops, and `fight` names the site whose terms an assault on them follows.
    """

    commander: str
    place: Place
    fight: str
    fortified: bool = False


class Special:
    """A scenario or a variant subclasses this and overrides what it changes. `rules/book.py` combines them."""

    commander_topic: Topic = "combat"
    """Where the rules of the scenario's `commander` are looked up."""

    marks_units = False
    """Whether the scenario keeps a record of the unit offer's slots, so that no correction may deal it afresh."""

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

    def commander(self, pos: Position, token: str) -> Enemy | None:
        """The card of a commander who is neither a token nor a faction's leader."""
        return None

    def turn_of(self, who: str) -> TaskKind | None:
        """The task that plays a turn for someone whom the scenario adds to the round order."""
        return None

    def whereabouts(self, pos: Position, place: Place) -> str:
        """One of the scenario's own places, as it stands at the end of a sentence; empty for any other."""
        return ""

    def roaming(self, pos: Position, space: Space) -> tuple[Place, ...]:
        """The places of the rampaging enemies that have wandered onto this space."""
        return ()

    def ambushers(self, pos: Position, start: Space, target: Space) -> list[Space]:
        """The rampaging enemies that a step provokes from afar."""
        return []

    def attackers(self, pos: Position, hero: Hero) -> list[Place]:
        """The places of the rampaging enemies that attack if the hero's movement ends here."""
        return []

    def attends_partly(self, pos: Position, hero: str) -> bool:
        """Whether the scenario has attacked the hero in this turn, and the hero attends only partly."""
        return False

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

    def choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        """Lines of the scenario's own that the hero might play now. Those that would be refused are dropped."""
        return ()

    def combat_choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        """As `choices`, during the hero's combat."""
        return ()

    def use(self, play: Play, text: str) -> bool:
        """Use something that is no skill. False if the text names nothing of the kind."""
        return False

    def goal_met(self, pos: Position) -> bool:
        return bool(self.goal_follows(Tracked(pos)))

    def goal_follows(self, figures: Figures) -> bool | None:
        """Whether the goal is met, where the figures for the score tell."""
        return None

    def counts(self, figures: Figures) -> Iterable[Count]:
        """What the score pad must ask for the scoring hooks. It goes by the set-up alone."""
        return ()

    def miscounts(self, figures: Figures) -> Iterable[Miscount]:
        """Those of these counts that cannot be right beside the others."""
        return ()

    def achievement(self, figures: Figures, hero: str, achievement: str) -> int:
        """Points for a conqueror or an adventurer besides those of the shields on sites."""
        return 0

    def score_terms(self, figures: Figures) -> Iterable[Term]:
        return ()

    def winners(self, figures: Figures, sheet: Sheet) -> list[str] | None:
        """Who wins, where the highest score does not."""
        return None

    def faults(self, pos: Position) -> Iterable[str]:
        """What is wrong with the scenario's own places and tracks, in a game read from a file."""
        return ()

    def pieces(self, pos: Position) -> list[Piece]:
        return []

    def status(self, pos: Position) -> list[str]:
        """Short lines on how the scenario stands, for the screen and the pack-up sheet."""
        return []
