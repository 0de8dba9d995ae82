"""Which part of the map is in view, and at what zoom."""

from collections.abc import Collection

from textual.geometry import Offset, Region, Size, clamp

from tracker.tui.map.grid import PITCHES, Pitch
from tracker.tui.map.scene import Hex

_USEFUL = Size(7, 6)
"""How many spaces across and down make a useful view."""
_NAMES_LEVEL = 2
"""The smallest zoom level that shows a site's name together with its token."""


def automatic_level(view: Size, tiles: Collection[Hex]) -> int:
    """The closest zoom that shows a useful amount, or the next one out if that shows all tiles with their names."""

    def fits(level: int) -> bool:
        size = PITCHES[level].bounds(tiles).size
        return size.width <= view.width and size.height <= view.height

    useful = [
        level
        for level, pitch in enumerate(PITCHES)
        if view.width >= _USEFUL.width * pitch.width and view.height >= _USEFUL.height * pitch.height
    ]
    closest = max([1, *useful])  # the overview has no names, so only the player chooses it
    return next((level for level in range(closest, _NAMES_LEVEL - 1, -1) if fits(level)), closest)


def _settle(start: int, length: int, low: int, high: int) -> int:
    """On one axis: centre the map if it fits, or else leave no empty band beside it."""
    return (low + high - length) // 2 if high - low <= length else clamp(start, low, high - length)


def settled(view: Region, extent: Region) -> Offset:
    """Where a view should start so that it wastes no room on emptiness."""
    return Offset(
        _settle(view.x, view.width, extent.x, extent.right), _settle(view.y, view.height, extent.y, extent.bottom)
    )


def centred(size: Size, on: Region) -> Region:
    """A view with a region in its middle."""
    return Region(on.x + (on.width - size.width) // 2, on.y + (on.height - size.height) // 2, *size)


def revealing(view: Region, extent: Region, pitch: Pitch, at: Hex) -> Offset:
    """Where a view should start, moving as little as it can, to show a space and its neighbours."""
    brick = pitch.brick(at).grow((0, 0, 0, 1))
    across = clamp((view.width - brick.width) // 2, 0, pitch.width)
    down = clamp((view.height - brick.height) // 2, 0, pitch.height)
    wanted = brick.grow((down, across, down, across)).intersection(extent.union(brick))
    return Offset(
        min(max(view.x, wanted.right - view.width), wanted.x), min(max(view.y, wanted.bottom - view.height), wanted.y)
    )


def tethered(view: Region, extent: Region) -> Offset:
    """Where a dragged view may start: its middle stays over the map."""
    half = Offset(view.width // 2, view.height // 2)
    return (
        Offset(clamp(view.x + half.x, extent.x, extent.right), clamp(view.y + half.y, extent.y, extent.bottom)) - half
    )
