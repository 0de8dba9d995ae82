"""Paints a scene as rows of terminal cells: the ground a brick at a time, and the writing over it."""

from collections.abc import Iterable, Sequence

from textual.geometry import Region
from textual.strip import Strip

from tracker.tui.map.grid import OPPOSITE, STEPS, Pitch, neighbour
from tracker.tui.map.ground import Edge, Ground, brick
from tracker.tui.map.labels import Space
from tracker.tui.map.layout import Written, lay_out
from tracker.tui.map.marks import Mark, Marks, segments
from tracker.tui.map.palette import Palette, ink_on
from tracker.tui.map.scene import HIDDEN, UNEXPLORED, Cell, Hex, Scene

_RULES = "▂_"
_CURSOR_SIGNS = "»«"
_CLEARANCE = 2
"""The cells kept free of writing on either side of an arrow."""


def _space(scene: Scene, cell: Cell) -> Space:
    reach, lit = scene.reach, cell.at in scene.lit
    if scene.lit:
        dimmed = not lit
    else:
        dimmed = reach is not None and cell.at not in reach and not any(figure.active for figure in cell.figures)
    return Space(cell, reach.get(cell.at) if reach else None, scene.hints.get(cell.at, ""), dimmed, lit)


class Painter:
    """A scene on an endless sheet. Each change returns the rows that may now look different."""

    def __init__(self, pitch: Pitch, palette: Palette) -> None:
        self.pitch = pitch
        self.palette = palette
        self.spaces: dict[Hex, Space] = {}
        self._cursor: Hex | None = None
        self._active: Hex | None = None
        self._faces: dict[Hex, str] = {}
        self._bricks: dict[Hex, tuple[Marks, ...]] = {}
        self._writing: dict[int, list[Written]] = {}

    def show(self, scene: Scene) -> set[int]:
        """Replace the scene."""
        old, self.spaces = self.spaces, {cell.at: _space(scene, cell) for cell in scene.cells}
        if old == self.spaces:
            return set()
        self._active = next((cell.at for cell in scene.cells for who in cell.figures if who.active), None)
        self._faces = {at: self.palette.ground(space.cell, space.dimmed) for at, space in self.spaces.items()}
        before, self._writing = self._writing, lay_out(self.spaces, self.pitch, self.palette)
        rows = {y for y in before.keys() | self._writing.keys() if before.get(y) != self._writing.get(y)}
        return rows | self._forget(at for at in old.keys() | self.spaces.keys() if old.get(at) != self.spaces.get(at))

    def put_cursor(self, at: Hex | None) -> set[int]:
        """Move the cursor's ring."""
        old, self._cursor = self._cursor, at
        return self._forget(place for place in (old, at) if place is not None and old != at)

    def line(self, view: Region, y: int, over: Sequence[Written] = ()) -> Strip:
        """A row of the sheet as a view shows it, with `over` on top. A word that would be cut is left out."""
        pitch, x, width = self.pitch, view.x, view.width
        r, row = divmod(y, pitch.height)
        first, last = pitch.brick_at(x, r), pitch.brick_at(x + width - 1, r)
        marks: list[Mark] = []
        for q in range(first, last + 1):
            marks += self._brick_at((q, r))[row]
        start = x - pitch.left((first, r))
        marks = marks[start : start + width]
        clear = [
            one
            for one in self._writing.get(y, ())
            if all(one.right + _CLEARANCE <= arrow.x or arrow.right + _CLEARANCE <= one.x for arrow in over)
            and (one.face is None or view.contains_region(one.face))
        ]
        for written in (*clear, *over):
            if x <= written.x and written.right <= x + width:
                span = slice(written.x - x, written.right - x)
                marks[span] = written.marks if pitch.cap else map(_ruled, written.marks, marks[span])
        return Strip(segments(marks, self.palette.ascii_only), width)

    def _forget(self, changed: Iterable[Hex]) -> set[int]:
        rows: set[int] = set()
        for q, r in changed:
            rows.update(range(r * self.pitch.height - 1 + self.pitch.cap, (r + 1) * self.pitch.height + self.pitch.cap))
            for dq, dr in ((0, 0), *STEPS.values()):
                self._bricks.pop((q + dq, r + dr), None)
        return rows

    def _brick_at(self, at: Hex) -> tuple[Marks, ...]:
        if at not in self._bricks:
            self._bricks[at] = brick(self._ground(at), self.pitch, self.pitch.apex(at), self.palette)
        return self._bricks[at]

    def _ground(self, at: Hex) -> Ground:
        east = neighbour(at, "e")
        face, beyond_nw, beyond_ne, beyond_e = (
            self._faces.get(place, self.palette.backdrop)
            for place in (at, neighbour(at, "nw"), neighbour(at, "ne"), east)
        )
        nw, ne, e, se, sw = (self._edge(at, direction) for direction in ("nw", "ne", "e", "se", "sw"))
        pointer = dict(zip((east, at), _CURSOR_SIGNS, strict=True)).get(self._cursor, "") if self._cursor else ""
        edges = nw, ne, e, se, sw, max(ne, self._edge(east, "nw"))
        return Ground(face, beyond_nw, beyond_ne, beyond_e, *edges, pointer)

    def _edge(self, at: Hex, direction: str) -> Edge:
        beyond = neighbour(at, direction)
        here, there = self.spaces.get(at), self.spaces.get(beyond)
        sides = [space for space in (here, there) if space]
        if not sides:
            return Edge.NOTHING
        if (here and direction in here.cell.walls) or (there and OPPOSITE[direction] in there.cell.walls):
            return Edge.WALL
        if self._cursor in (at, beyond) and self._cursor in self.spaces:
            return Edge.CURSOR
        if any(space.lit for space in sides):
            return Edge.LIT
        if self._active in (at, beyond):
            return Edge.HERO
        if here and there and here.cell.tile == there.cell.tile:
            return Edge.NOTHING
        if any(space.cell.terrain not in (UNEXPLORED, HIDDEN) for space in sides):
            return Edge.OUTLINE
        return Edge.GAP if here and there else Edge.NOTHING


def _ruled(mark: Mark, ground: Mark) -> Mark:
    """Writing on a brick with no cap: an underline carries on the line that it covers, and a plate a wall."""
    if ground.character == "▃":
        return Mark(mark.character, mark.look._replace(color=ink_on(ground.look.color), plate=ground.look.color))
    return Mark(mark.character, mark.look._replace(underline=True)) if ground.character in _RULES else mark
