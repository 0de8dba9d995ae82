"""Arrows at the edge of the view, pointing to the figures, cities and lit spaces beyond it."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.geometry import Region, clamp

from tracker.tui.map import badges
from tracker.tui.map.grid import Pitch
from tracker.tui.map.layout import Written
from tracker.tui.map.palette import WHITE, ink
from tracker.tui.map.scene import Hex, Scene


class Pointer(NamedTuple):
    to: Hex
    y: int
    written: Written


def _targets(scene: Scene) -> Iterator[tuple[Hex, str, str]]:
    """Each place worth an arrow, with its name and colour. While spaces are lit, only those are."""
    if scene.lit:
        yield from ((cell.at, cell.title, WHITE) for cell in scene.cells if cell.at in scene.lit)
        return
    standing = sorted(
        ((cell.at, who) for cell in scene.cells for who in cell.figures), key=lambda one: not one[1].active
    )
    yield from ((at, who.name, ink("hero", who.id)) for at, who in standing)
    yield from ((cell.at, cell.title, WHITE) for cell in scene.cells if cell.site == "city")


def _worded(name: str, face: Region, view: Region) -> tuple[str, bool]:
    """A name with its arrow, and whether that points up or down rather than to a side."""
    across = max(view.x - face.x, face.right - view.right)
    # A terminal cell is about twice as high as it is wide.
    if 2 * max(view.y - face.y, face.bottom - view.bottom) > across:
        return f"{'↑' if face.y < view.y else '↓'} {name}", True
    return f"← {name}" if face.x < view.x else f"{name} →", False


def pointers(scene: Scene, pitch: Pitch, view: Region, spared: Region) -> list[Pointer]:
    """Each arrow lies as near to its target as the others allow, and leaves the region `spared` alone."""
    found: list[Pointer] = []
    taken = [spared]
    for at, name, color in _targets(scene):
        face = pitch.face(at)
        if view.contains_region(face):
            continue
        text, upright = _worded(name, face, view)
        marks = badges.pointer(text, color)
        if len(marks) > view.width:
            continue
        x = clamp(face.x + (face.width - len(marks)) // 2, view.x, view.right - len(marks))
        y = clamp(face.y, view.y, view.bottom - 1)
        if upright:
            y, inward = (view.y, 1) if face.y < view.y else (view.bottom - 1, -1)
            columns = sorted(range(view.x, view.right - len(marks) + 1), key=lambda other: abs(other - x))
            spots = (Region(column, row, len(marks), 1) for row in (y, y + inward) for column in columns)
        else:
            x = view.x if face.x < view.x else view.right - len(marks)
            spots = (Region(x, row, len(marks), 1) for row in sorted(view.line_range, key=lambda other: abs(other - y)))
        if spot := next((one for one in spots if not any(one.overlaps(other) for other in taken)), None):
            taken.append(spot)
            found.append(Pointer(at, spot.y, Written(spot.x, marks)))
    return found
