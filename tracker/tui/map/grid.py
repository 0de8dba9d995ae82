"""Where spaces lie on the screen, and how the arrow keys travel between them.

Each space owns a brick of terminal cells: its face and, in the last column, the edge to its east. Rows of bricks are
staggered by half a brick.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from textual.geometry import Region

from tracker.tui.map.scene import Hex, Scene

STEPS = {"ne": (1, -1), "e": (1, 0), "se": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (0, -1)}
OPPOSITE = {"ne": "sw", "e": "w", "se": "nw", "sw": "ne", "w": "e", "nw": "se"}


class Pitch(NamedTuple):
    """The size of a brick at one zoom level."""

    width: int
    height: int
    outline: tuple[int, ...] = ()
    """How far the face reaches past its brick, in eighths of a row, by distance from the centre column.

    A terminal cell has only two colours, so these are chosen to make every slanted edge touch a row boundary.
    """

    def brick(self, at: Hex) -> Region:
        """The terminal cells that a space owns."""
        return Region(column(at) * self.width // 2, at[1] * self.height, self.width, self.height)

    def ring(self, at: Hex) -> Region:
        """The terminal cells that a space and its six edges touch."""
        return self.brick(at).grow((1, 0, 1, 1))

    def space_at(self, x: int, y: int) -> Hex:
        """The space that owns a terminal cell."""
        r = y // self.height
        return (x - r * self.width // 2) // self.width, r

    def bounds(self, spaces: Collection[Hex]) -> Region:
        """The smallest region that holds these spaces with their western edges."""
        if not spaces:
            return Region()
        return Region.from_union([self.brick(at) for at in spaces]).grow((0, 0, 0, 1))


PITCHES = (Pitch(4, 1), Pitch(6, 2, (2, 0, -3)), Pitch(8, 3, (2, 0, -2, -4)), Pitch(10, 4, (2, 0, -2, -4, -6)))
"""The zoom levels, from the overview to the closest."""


def column(at: Hex) -> int:
    """How far east a space lies, in half spaces."""
    return 2 * at[0] + at[1]


def neighbour(at: Hex, direction: str) -> Hex:
    """The space one step away."""
    dq, dr = STEPS[direction]
    return at[0] + dq, at[1] + dr


def opposite(at: Hex) -> Hex:
    """Where a space comes to lie when the map is turned half round."""
    return -at[0], -at[1]


def half_turned(scene: Scene) -> Scene:
    """A scene as the other side of the table sees it."""
    return Scene(
        tuple(
            replace(cell, at=opposite(cell.at), walls=frozenset(OPPOSITE[way] for way in cell.walls))
            for cell in scene.cells
        ),
        scene.night,
        None if scene.reach is None else {opposite(at): shade for at, shade in scene.reach.items()},
        {opposite(at): key for at, key in scene.hints.items()},
        frozenset(map(opposite, scene.lit)),
    )


def is_tile_centre(at: Hex) -> bool:
    """Whether a space is the middle one of its tile."""
    return (at[0] - 2 * at[1]) % 7 == 0


def nearest(spaces: Collection[Hex], to: Hex) -> Hex:
    """The space that lies closest to a place."""
    return min(spaces, key=lambda at: ((column(at) - column(to)) ** 2 + 3 * (at[1] - to[1]) ** 2, at))


def step_across(spaces: Collection[Hex], start: Hex, sign: int) -> Hex:
    """The next space in the row, to the east (1) or west (-1), over any gap."""
    ahead = [at for at in spaces if at[1] == start[1] and (at[0] - start[0]) * sign > 0]
    return nearest(ahead, start) if ahead else start


def step_along(spaces: Collection[Hex], start: Hex, sign: int, lane: int) -> Hex:
    """The next space down (1) or up (-1), zig-zagging along the column `lane` for as long as that has spaces."""
    ahead = [at for at in spaces if (at[1] - start[1]) * sign > 0]
    in_lane = [at for at in ahead if abs(column(at) - lane) <= 1]
    return min(in_lane or ahead, key=lambda at: (abs(at[1] - start[1]), abs(column(at) - lane), -at[0]), default=start)
