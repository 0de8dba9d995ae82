"""Where spaces lie on the screen, and how the arrow keys travel between them.

Each space owns a brick of terminal cells: its face and, in the last column, the edge to its east. Rows of bricks are
staggered by half a brick. The first row of a brick is its cap, through which the slanted edges zigzag: it holds the
space's upper tip, and the lower tips of the two spaces above. A brick of a single row has no cap.
"""

from collections.abc import Collection
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from textual.geometry import Region

from tracker.tui.map.scene import Hex, Scene

STEPS = {"ne": (1, -1), "e": (1, 0), "se": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (0, -1)}
OPPOSITE = {"ne": "sw", "e": "w", "se": "nw", "sw": "ne", "w": "e", "nw": "se"}


class Pitch(NamedTuple):
    """The size of a brick at one zoom."""

    width: int
    height: int

    @property
    def cap(self) -> int:
        """How many rows the cap takes."""
        return 1 if self.height > 1 else 0

    @property
    def tip(self) -> int:
        """The most cells that a badge may take on a space's tip."""
        return self.width // 2 + 1

    def left(self, at: Hex) -> int:
        """The first column of a space's brick."""
        return column(at) * self.width // 2

    def apex(self, at: Hex) -> int:
        """The column of its brick in which a space has its tips."""
        return self.left(neighbour(at, "ne")) - 1 - self.left(at)

    def rise(self, x: int, apex: int) -> int:
        """How high a face stands in column `x` of its cap, in eighths of the row."""
        return round(8 * ((x + 1) / (apex + 1) if x <= apex else (self.width - 1 - x) / (self.width - 1 - apex)))

    def face(self, at: Hex) -> Region:
        """The whole terminal cells of a space, between its tips and its edges."""
        return Region(self.left(at), at[1] * self.height + self.cap, self.width - 1, self.height - self.cap)

    def ring(self, at: Hex) -> Region:
        """The terminal cells that a space and its six edges touch."""
        return self.face(at).grow((self.cap, 1, self.cap, 1))

    def brick_at(self, x: int, r: int) -> int:
        """The `q` of the brick in row `r` that holds a column."""
        return (x - r * self.width // 2) // self.width

    def space_at(self, x: int, y: int) -> Hex:
        """The space that fills most of a terminal cell."""
        r, row = divmod(y, self.height)
        at = self.brick_at(x, r), r
        inside, apex = x - self.left(at), self.apex(at)
        if row < self.cap and self.rise(inside, apex) < 4:
            return neighbour(at, "nw" if inside < apex else "ne")
        return at

    def bounds(self, spaces: Collection[Hex]) -> Region:
        """The smallest region that holds these spaces with their edges."""
        if not spaces:
            return Region()
        ends = (pick(spaces, key=key) for pick in (min, max) for key in (column, itemgetter(1)))
        return Region.from_union([self.ring(at) for at in ends])


PITCHES = (Pitch(5, 1), Pitch(8, 2), Pitch(10, 3), Pitch(12, 4))
"""The zoom levels that a player can choose, from the overview to the closest."""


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
