"""The bare ground of one brick: the faces of spaces, and the lines between them.

A slanted edge is drawn with the eighth blocks `▁▂▃▄▅▆▇`, whose background is the colour above the cut and whose
foreground is the colour below it. Inside a tile the faces meet with no line, so that every line is a tile's outline.
"""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from tracker.tui.map.grid import Pitch
from tracker.tui.map.marks import Look, Mark, Marks
from tracker.tui.map.palette import Palette, ink_on

_LOWER_BLOCKS = " ▁▂▃▄▅▆▇█"
_LINE = 2
"""How far a slanted line reaches to either side of its edge, in eighths of a row."""


class Edge(IntEnum):
    """What lies between two spaces. Where edges meet, the highest is drawn."""

    NOTHING = 0
    GAP = 1
    OUTLINE = 2
    HERO = 3
    LIT = 4
    CURSOR = 5
    WALL = 6


class Ground(NamedTuple):
    """All that shows in one brick: its space's face and edges, and the faces and edges that reach into it."""

    face: str
    beyond_nw: str
    beyond_ne: str
    beyond_e: str
    nw: Edge
    ne: Edge
    e: Edge
    se: Edge
    sw: Edge
    valley: Edge
    """The higher of the two slanted edges that meet above the eastern one."""
    pointer: str
    """The cursor's sign on the eastern edge, if the cursor is on either side of it."""


def _color(edge: Edge, palette: Palette) -> str:
    lines = {
        Edge.OUTLINE: palette.outline,
        Edge.HERO: palette.hero,
        Edge.LIT: palette.lit,
        Edge.CURSOR: palette.cursor,
        Edge.WALL: palette.wall,
    }
    return lines.get(edge, palette.backdrop)


def _solid(color: str) -> Mark:
    return Mark(" ", Look(color, color))


def _cut(above: str, below: str, eighths_below: int) -> Mark:
    if above == below or eighths_below == 8:
        return _solid(below)
    return Mark(_LOWER_BLOCKS[eighths_below], Look(below, above))


def _seam(character: str, face: str, palette: Palette) -> Mark:
    """A hairline, for where two faces would run together."""
    if face == palette.backdrop:
        return _solid(face)
    return Mark(character, Look(palette.mix(face, ink_on(face), 0.3), face))


def _on_line(character: str, edge: Edge, palette: Palette) -> Mark:
    """A terminal cell that is all line. A wall has a pattern, so that it shows without colour."""
    color = _color(edge, palette)
    if edge is Edge.WALL:
        character = "#" if palette.ascii_only else "≡"
    return Mark(character, Look(ink_on(color), color, bold=True))


def _upright(ground: Ground, palette: Palette) -> Mark:
    if ground.e:
        return _on_line(ground.pointer or " ", ground.e, palette)
    if palette.ascii_only or ground.face == ground.beyond_e:
        return _seam("│", ground.face, palette)
    return Mark("▌", Look(ground.face, ground.beyond_e))


def _slanted(above: str, below: str, edge: Edge, rise: int, slash: str, palette: Palette) -> Mark:
    """A cell of the cap, in which the lower face is `rise` eighths high."""
    face, midway = below if rise >= 4 else above, 3 <= rise <= 5
    if not edge:
        if midway and (palette.ascii_only or above == below):
            return _seam(slash, face, palette)
        return _solid(face) if palette.ascii_only else _cut(above, below, rise)
    color = _color(edge, palette)
    if edge is Edge.WALL and 0 < rise < 8:
        return _on_line(" ", edge, palette)
    if palette.ascii_only:
        return _on_line(" ", edge, palette) if rise >= 3 else Mark("_", Look(color, face, bold=True))
    return _cut(color, below, rise - _LINE) if rise >= 4 else _cut(above, color, rise + _LINE)


def _cap(ground: Ground, pitch: Pitch, apex: int, palette: Palette) -> Marks:
    marks = []
    for x in range(pitch.width):
        above, edge, slash = (ground.beyond_nw, ground.nw, "/") if x < apex else (ground.beyond_ne, ground.ne, "\\")
        if x == apex:
            edge = max(ground.nw, ground.ne)
        elif x == pitch.width - 1:
            edge = ground.valley
        marks.append(_slanted(above, ground.face, edge, pitch.rise(x, apex), slash, palette))
    return tuple(marks)


def _flat(ground: Ground, edge: Edge, palette: Palette) -> Mark:
    """A cell of a brick with no cap, which has its southern edges as a rule along the bottom."""
    if not edge:
        return _solid(ground.face)
    return Mark(
        "_" if palette.ascii_only else "▃" if edge is Edge.WALL else "▂", Look(_color(edge, palette), ground.face)
    )


@lru_cache(2048)
def brick(ground: Ground, pitch: Pitch, apex: int, palette: Palette) -> tuple[Marks, ...]:
    """The rows of a brick whose space has its tips in column `apex`."""
    if not pitch.cap:
        face = (_flat(ground, ground.sw if x < apex else ground.se, palette) for x in range(pitch.width - 1))
        return ((*face, _upright(ground, palette)),)
    body = (*(_solid(ground.face) for _ in range(pitch.width - 1)), _upright(ground, palette))
    return _cap(ground, pitch, apex, palette), *(body for _ in range(pitch.height - 1))
