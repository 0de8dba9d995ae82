"""Paints a scene as rows of terminal cells, a brick at a time, and remembers what it has painted.

Slanted edges are drawn with the eighth blocks `▁▂▃▄▅▆▇`, whose background is the colour above the line and whose
foreground is the colour below it. An edge inside a tile is a soft seam; between tiles the backdrop shows through.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from tracker.theme import to_ascii
from tracker.tui.map.grid import OPPOSITE, STEPS, Pitch, neighbour
from tracker.tui.map.labels import Mark, Marks, Writer
from tracker.tui.map.palette import Palette
from tracker.tui.map.scene import Cell, Hex, Scene, Shade

Brick = tuple[tuple[Segment, ...], ...]

_LOWER_BLOCKS = " ▁▂▃▄▅▆▇"
_ASCII_CORNERS = {"ne": "\\", "se": "/", "sw": "\\", "nw": "/"}


class Kind(IntEnum):
    """What an edge is. Where edges meet, the highest is drawn."""

    NOTHING = 0
    SEAM = 1
    BORDER = 2
    WALL = 3
    CURSOR = 4


class Edge(NamedTuple):
    kind: Kind
    color: str


class Space(NamedTuple):
    """Everything in a scene that concerns one space."""

    cell: Cell
    shade: Shade | None
    hint: str
    dimmed: bool


class Ground(NamedTuple):
    """The colours in one brick. Its last column also holds the tips of the spaces to the north-east and south-east."""

    face: str
    nw: Edge
    ne: Edge
    e: Edge
    se: Edge
    sw: Edge
    upper_tip: str
    upper_corner: Edge
    lower_tip: str
    lower_corner: Edge


@lru_cache(4096)
def _style(color: str, plate: str | None, bold: bool, underline: bool) -> Style:
    return Style(color=color, bgcolor=plate, bold=bold, underline=underline)


def _split(above: str, below: str, eighths_below: int) -> Mark:
    return Mark(_LOWER_BLOCKS[eighths_below], below, above) if above != below else _solid(above)


def _solid(color: str) -> Mark:
    return Mark(" ", color, color)


def _upright(edge: Edge, palette: Palette) -> Mark:
    """A terminal cell that is all edge. A wall has a pattern, so that it shows without colour."""
    if edge.kind is Kind.WALL:
        return Mark("#" if palette.ascii_only else "≡", palette.backdrop, edge.color)
    if edge.kind is Kind.CURSOR and palette.ascii_only:
        return Mark("|", palette.backdrop, edge.color)
    return _solid(edge.color)


def _ascii_mark(face: str, edge: Edge, corner: str, lowest: bool, palette: Palette) -> Mark:
    """A cell beside a slanted edge without block characters: a slash in the corner and a rule along the bottom."""
    if edge.kind is Kind.WALL and (corner or lowest):
        return _upright(edge, palette)
    if corner and edge.kind is Kind.CURSOR:
        return Mark(corner, palette.backdrop, edge.color)
    if corner and edge.kind is Kind.BORDER:
        return Mark(corner, face, palette.backdrop)
    if edge.kind is Kind.NOTHING or face == palette.backdrop:
        return _solid(face)
    return Mark(corner or ("_" if lowest else " "), edge.color, face)


def _face_mark(ground: Ground, pitch: Pitch, palette: Palette, x: int, y: int) -> Mark:
    """The bare ground at `x` columns from the centre of a face, in row `y` of its brick."""
    if 0 < y < pitch.height - 1:
        return _solid(ground.face)
    lowest = y == pitch.height - 1
    direction = ("s" if lowest else "n") + ("w" if x < 0 else "e")
    edge: Edge = getattr(ground, direction)
    if not pitch.outline:
        plain = palette.ascii_only or edge.kind <= Kind.SEAM
        return _solid(ground.face) if plain else _split(ground.face, edge.color, 2)
    if palette.ascii_only:
        corner = _ASCII_CORNERS[direction] if abs(x) == len(pitch.outline) - 1 else ""
        return _ascii_mark(ground.face, edge, corner, lowest, palette)
    cut = -pitch.outline[abs(x)]
    if cut <= 0:
        return _solid(ground.face)
    return _split(ground.face, edge.color, cut) if lowest else _split(edge.color, ground.face, 8 - cut)


def _east_mark(ground: Ground, pitch: Pitch, palette: Palette, y: int) -> Mark:
    """The last column of a brick, in row `y`."""
    if palette.ascii_only or not pitch.outline or 0 < y < pitch.height - 1:
        return _upright(ground.e, palette)
    corner = ground.lower_corner if y else ground.upper_corner
    if pitch.height == 2 and ground.e.kind is Kind.WALL:
        return _upright(ground.e, palette)
    if pitch.height == 2 and corner.kind > ground.e.kind and corner.color != ground.e.color:
        # The two corners are the whole edge here, so a line passing one blunts the tip rather than spill down the edge.
        depth = -pitch.outline[-1]
        return _split(ground.e.color, corner.color, depth) if y else _split(corner.color, ground.e.color, 8 - depth)
    if y == 0:
        return _split(ground.upper_tip, corner.color, 8 - pitch.outline[0])
    return _split(corner.color, ground.lower_tip, pitch.outline[0])


@lru_cache(2048)
def _brick(ground: Ground, writing: tuple[Marks, ...], pitch: Pitch, palette: Palette) -> Brick:
    half = pitch.width // 2
    rows = []
    for y in range(pitch.height):
        marks = [_face_mark(ground, pitch, palette, x, y) for x in range(1 - half, half)]
        written = writing[y] if writing else ()
        for x, mark in enumerate(written, (len(marks) - len(written)) // 2):
            if mark.plate or mark.character != " ":
                marks[x] = mark._replace(plate=mark.plate or ground.face)
        marks.append(_east_mark(ground, pitch, palette, y))
        runs = [("".join(mark.character for mark in run), look) for look, run in groupby(marks, lambda m: m[1:])]
        rows.append(
            tuple(Segment(to_ascii(text) if palette.ascii_only else text, _style(*look)) for text, look in runs)
        )
    return tuple(rows)


@lru_cache(1024)
def _writing(space: Space, pitch: Pitch, palette: Palette) -> tuple[Marks, ...]:
    ground = palette.ground(space.cell, space.dimmed)
    return Writer(space.cell, ground, palette, space.shade, space.hint, space.dimmed).rows(pitch)


class Painter:
    """A scene on an endless sheet. Each change returns the spaces that now look different."""

    def __init__(self, pitch: Pitch, palette: Palette) -> None:
        self.pitch = pitch
        self.palette = palette
        self.spaces: dict[Hex, Space] = {}
        self._cursor: Hex | None = None
        self._faces: dict[Hex, str] = {}
        self._bricks: dict[Hex, Brick] = {}

    def show(self, scene: Scene) -> set[Hex]:
        """Replace the scene."""
        old, reach = self.spaces, scene.reach
        self.spaces = {
            cell.at: Space(
                cell,
                reach.get(cell.at) if reach else None,
                scene.hints.get(cell.at, ""),
                cell.at not in scene.lit
                if scene.lit
                else reach is not None and cell.at not in reach and not any(figure.active for figure in cell.figures),
            )
            for cell in scene.cells
        }
        self._faces = {at: self.palette.ground(space.cell, space.dimmed) for at, space in self.spaces.items()}
        return self._forget(at for at in old.keys() | self.spaces.keys() if old.get(at) != self.spaces.get(at))

    def put_cursor(self, at: Hex | None) -> set[Hex]:
        """Move the cursor's ring."""
        old, self._cursor = self._cursor, at
        return self._forget(place for place in (old, at) if place is not None and old != at)

    def line(self, x: int, y: int, width: int) -> Strip:
        """A row of the sheet, starting at column `x`."""
        pitch = self.pitch
        (first, r), (last, _) = pitch.space_at(x, y), pitch.space_at(x + width - 1, y)
        segments: list[Segment] = []
        for q in range(first, last + 1):
            segments += self._brick_at((q, r))[y % pitch.height]
        start = x - pitch.brick((first, r)).x
        return Strip(segments, (last - first + 1) * pitch.width).crop(start, start + width)

    def _forget(self, changed: Iterable[Hex]) -> set[Hex]:
        places = set(changed)
        for q, r in places:
            for dq, dr in ((0, 0), *STEPS.values()):
                self._bricks.pop((q + dq, r + dr), None)
        return places

    def _brick_at(self, at: Hex) -> Brick:
        if at not in self._bricks:
            space = self.spaces.get(at)
            writing = _writing(space, self.pitch, self.palette) if space else ()
            self._bricks[at] = _brick(self._ground(at), writing, self.pitch, self.palette)
        return self._bricks[at]

    def _ground(self, at: Hex) -> Ground:
        nw, ne, e, se, sw = (self._edge(at, direction) for direction in ("nw", "ne", "e", "se", "sw"))
        east, backdrop = neighbour(at, "e"), self.palette.backdrop
        return Ground(
            self._faces.get(at, backdrop),
            nw,
            ne,
            e,
            se,
            sw,
            upper_tip=self._faces.get(neighbour(at, "ne"), backdrop),
            upper_corner=max(e, ne, self._edge(east, "nw")),
            lower_tip=self._faces.get(neighbour(at, "se"), backdrop),
            lower_corner=max(e, se, self._edge(east, "sw")),
        )

    def _is_ringed(self, at: Hex, direction: str) -> bool:
        """Whether the cursor takes an edge. In the overview it is two bars; in ASCII, bars and its own corners."""
        if self._cursor not in self.spaces or (direction != "e" and not self.pitch.outline):
            return False
        if direction != "e" and self.palette.ascii_only:
            return at == self._cursor
        return self._cursor in (at, neighbour(at, direction))

    def _edge(self, at: Hex, direction: str) -> Edge:
        palette, beyond = self.palette, neighbour(at, direction)
        here, there = self.spaces.get(at), self.spaces.get(beyond)
        if (here and direction in here.cell.walls) or (there and OPPOSITE[direction] in there.cell.walls):
            return Edge(Kind.WALL, palette.wall)
        if self._is_ringed(at, direction):
            return Edge(Kind.CURSOR, palette.cursor)
        if not (here or there):
            return Edge(Kind.NOTHING, palette.backdrop)
        if here and there and here.cell.tile == there.cell.tile:
            return Edge(Kind.SEAM, palette.seam(self._faces[at], self._faces[beyond]))
        return Edge(Kind.BORDER, palette.backdrop)
