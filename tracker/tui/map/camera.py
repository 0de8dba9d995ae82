"""Which part of the map is in view, and at what zoom."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection

from textual.geometry import Offset, Region, Size, clamp

from tracker.tui.map.grid import PITCHES, Pitch
from tracker.tui.map.scene import Hex

_WORDED = tuple(
    Pitch(*size)
    for size in ((14, 5), (12, 4), (10, 4), (12, 3), (10, 3), (9, 3), (8, 3), (10, 2), (9, 2), (8, 2), (7, 3), (7, 2))
)
"""The sizes with room for every site's name, from the best."""
_SMALL = tuple(Pitch(*size) for size in ((6, 2), (8, 1), (7, 1), (6, 1), (5, 1), (4, 1)))


def fitted(view: Size, tiles: Collection[Hex], whole: bool) -> Pitch:
    """The closest zoom that shows all tiles. Names count for more than that, unless the map has to show `whole`."""
    for pitch in (*_WORDED, *_SMALL) if whole else _WORDED:
        size = pitch.bounds(tiles).size
        if size.width <= view.width and size.height <= view.height:
            return pitch
    return _SMALL[-1] if whole else PITCHES[1]


def next_level(pitch: Pitch, step: int) -> int:
    """The zoom level that lies so many steps closer than a pitch, which may itself lie between two levels."""
    area = pitch.width * pitch.height
    areas = [level.width * level.height for level in PITCHES]
    return (bisect_right(areas, area) - 1 if step > 0 else bisect_left(areas, area)) + step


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


def _showing(view: Region, wanted: Region) -> Region:
    """A view moved as little as it can to hold a region."""
    x, y = (
        min(max(view.x, wanted.right - view.width), wanted.x),
        min(max(view.y, wanted.bottom - view.height), wanted.y),
    )
    return Region(x, y, *view.size)


def revealing(view: Region, extent: Region, pitch: Pitch, at: Hex, tiles: Region) -> Offset:
    """Where a view should start to show a space with its neighbours, giving up no tile for a neighbour if all fit."""
    ring = pitch.ring(at)
    across = clamp((view.width - ring.width) // 2, 0, pitch.width)
    down = clamp((view.height - ring.height) // 2, 0, pitch.height)
    view = _showing(view, ring.grow((down, across, down, across)).intersection(extent.union(ring)))
    if tiles.width <= view.width and tiles.height <= view.height:
        view = _showing(_showing(view, tiles), ring)
    return view.offset


def tethered(view: Region, extent: Region) -> Offset:
    """Where a dragged view may start: its middle stays over the map."""
    half = Offset(view.width // 2, view.height // 2)
    return (
        Offset(clamp(view.x + half.x, extent.x, extent.right), clamp(view.y + half.y, extent.y, extent.bottom)) - half
    )
