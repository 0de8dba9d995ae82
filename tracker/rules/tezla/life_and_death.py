"""Life and Death: Dark Crusaders hold the north of the map, and Elementalists the south."""

from collections.abc import Iterable

from tracker.game import hexes
from tracker.game.events import Task, TaskKind
from tracker.game.hexes import Slot
from tracker.game.keys import Word
from tracker.rules.combat import outcome
from tracker.rules.engine.agenda import Question, asks
from tracker.rules.engine.play import Play
from tracker.rules.heroes import tracks
from tracker.rules.state import keys
from tracker.rules.state.board import Marker, Space
from tracker.rules.state.combat import Combat
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Map
from tracker.rules.supply import piles
from tracker.rules.tezla import factions
from tracker.rules.tezla.factions import DARK_CRUSADER, ELEMENTALIST

TILE_FACTION = TaskKind("tile-faction")

REWARDS = {"glade": "artifact", "graveyard": "spell"}
_ELEMENTAL_FACES = ("gold", "green", "white")


def _faction_of(tile: str) -> Word[str]:
    """To whom the die gave a tile on the line between the factions."""
    return Word(keys.of_space(f"{tile}.c").prefix + "faction")


def side(pos: Position, slot: Slot) -> str:
    """The faction of a slot; empty for one on the line between them."""
    (x, y), shape = slot, pos.terms.map
    north = y - x if shape == "wedge" else y + (y == 0 and x != 1) if shape == "open-4" else y
    return DARK_CRUSADER if north > 0 else ELEMENTALIST if north < 0 else ""


@asks(TILE_FACTION)
def _ask_faction(pos: Position, task: Task) -> Question | None:
    """One roll decides for a whole tile, and none is needed if it has nothing to hold."""
    spaces = [pos.space(f"{task.subject}.{part}") for part in hexes.PARTS]
    rampaging = any((site := pos.site(space)) and site.kind == "rampaging" for space in spaces)
    if side(pos, hexes.slot_of(spaces[0].at)) or not (
        rampaging or any(factions.is_countryside_glade(pos, space) for space in spaces)
    ):
        return None

    def answer(play: Play, face: str) -> None:
        faction = ELEMENTALIST if face in _ELEMENTAL_FACES else DARK_CRUSADER
        play.set(_faction_of(task.subject), faction)
        play.say(f"The die shows {face}: tile {task.subject} belongs to the {factions.NAMES[faction]}.", "factions")

    return piles.die(
        pos, f"Tile {task.subject} lies between the factions. Roll a spare die: what does it show?", answer
    )


class LifeAndDeath(factions.Factions):
    def faction_at(self, pos: Position, space: Space) -> str:
        return side(pos, hexes.slot_of(space.at)) or pos.game.word(_faction_of(space.tile))

    def tile_fits(self, pos: Position, tile: str, slot: Slot) -> bool:
        """A leader's seat never lies in the other faction's land."""
        card = pos.catalog.tiles[tile]
        seat = pos.terms.cities.get(card.c.color or "") if card.kind == "city" else None
        return all(side(pos, slot) in ("", one.faction) for one in pos.catalog.leaders.values() if one.seat == seat)

    def before_populating(self, pos: Position, tile: str) -> Iterable[Task]:
        return [Task(TILE_FACTION, subject=tile)]

    def populate(self, play: Play, space: Space) -> bool:
        if not factions.is_countryside_glade(play, space):
            return super().populate(play, space)
        faction = self.faction_at(play, space)
        if faction == DARK_CRUSADER:
            play.put(str(Marker(space.name, "graveyard")), Map.markers)
        factions.occupy(play, space.name, faction, ("green", "brown"))
        return True

    def combat_ended(self, play: Play, combat: Combat) -> None:
        if combat.fight_key in REWARDS and combat.won and combat.space:
            play.set(Combat.conquered, True)
            outcome.claim(play, combat.hero, combat.space)
            tracks.change_reputation(play, combat.hero, 1, f"liberating the {combat.fight_key}")
            outcome.earn(play, combat.hero, [REWARDS[combat.fight_key]])
