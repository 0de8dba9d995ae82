"""Ambush: rampaging enemies beyond the starting tiles are provoked from two spaces away."""

from tracker.game import hexes
from tracker.rules.land import exploring
from tracker.rules.state import sites
from tracker.rules.state.board import Space
from tracker.rules.state.position import Position
from tracker.rules.state.special import Special

REACH = 2


def _reaches(lair: Space, target: Space) -> bool:
    """Next door, or over one revealed space that is neither mountain nor lake, and never over a wall."""
    if lair.touches(target) and not lair.walled_from(target):
        return True
    between = (space for space in lair.around.values() if space.touches(target))
    return any(
        space.terrain not in ("mountain", "lake", "ocean") and not space.walled_from(lair) | space.walled_from(target)
        for space in between
    )


class Ambush(Special):
    def ambushers(self, pos: Position, start: Space, target: Space) -> list[Space]:
        near = {far.name: far for space in target.around.values() for far in (space, *space.around.values())}
        return super().ambushers(pos, start, target) + [
            lair
            for lair in near.values()
            if lair is not target
            and sites.has_rampager(pos, lair)
            and hexes.distance(lair.at, start.at) <= REACH
            and hexes.slot_of(lair.at) not in exploring.first_slots(pos)
            and _reaches(lair, target)
        ]

    def status(self, pos: Position) -> list[str]:
        return [*super().status(pos), f"Rampaging enemies beyond the starting tiles ambush within {REACH} spaces"]
