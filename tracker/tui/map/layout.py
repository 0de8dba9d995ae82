"""Finds room on the sheet for every label. A long word may reach past its space, where it is in nobody's way."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Region

from tracker.tui.map.grid import Pitch, is_tile_centre, neighbour
from tracker.tui.map.labels import Label, Rank, Space, Writer, labels
from tracker.tui.map.marks import Marks, write
from tracker.tui.map.palette import Palette, ink_on
from tracker.tui.map.scene import Hex

_OVERHANG = 2
"""How many cells a name may reach past either side of its face."""


class Written(NamedTuple):
    """A line of a label, with the column where it starts."""

    x: int
    marks: Marks
    face: Region | None = None
    """For a line on a tip, the face without which it would seem to belong to another space."""

    @property
    def right(self) -> int:
        return self.x + len(self.marks)


class _Sheet:
    def __init__(self, spaces: Mapping[Hex, Space], pitch: Pitch) -> None:
        self.spaces, self.pitch = spaces, pitch
        self.rows: defaultdict[int, list[Written]] = defaultdict(list)
        self._names: defaultdict[int, list[tuple[Written, Hex]]] = defaultdict(list)
        self._taken: defaultdict[int, set[int]] = defaultdict(set)

    def place(self, at: Hex, label: Label) -> bool:
        """Write the fullest form that has room, if any has."""
        top = at[1] * self.pitch.height
        for form in label.forms:
            for row in label.rows:
                if len(form) > 1 and not self.pitch.cap <= row <= self.pitch.height - len(form):
                    continue
                starts = [self._start(at, row + down, len(line), label.rank) for down, line in enumerate(form)]
                face = None if self.pitch.cap <= row < self.pitch.height else self.pitch.face(at)
                found = [Written(x, line, face) for x, line in zip(starts, form, strict=True) if x is not None]
                if len(found) == len(form):
                    for y, written in enumerate(found, top + row):
                        self.rows[y].append(written)
                        if label.rank is Rank.SITE and self.pitch.cap and not face:
                            self._names[y].append((written, at))
                        self._taken[y].update(range(written.x - 1, written.right + 1))
                    return True
        return False

    def part_names(self) -> None:
        """Draw a stroke between two names that have only a blank between them, so that they do not read as one."""
        for y, names in self._names.items():
            for (first, at), (second, beyond) in pairwise(sorted(names)):
                cell, other = self.spaces[at].cell, self.spaces[beyond].cell
                lined = cell.tile != other.tile or "e" in cell.walls or "w" in other.walls
                if second.x == first.right + 1 and not lined and not (cell.rampaging or other.rampaging):
                    plate = second.marks[0].look.plate
                    self.rows[y].append(Written(first.right, write("│", ink_on(plate), plate)))

    def _start(self, at: Hex, row: int, length: int, rank: Rank) -> int | None:
        taken = self._taken[at[1] * self.pitch.height + row]
        return next((x for x in self._starts(at, row, length, rank) if taken.isdisjoint(range(x, x + length))), None)

    def _starts(self, at: Hex, row: int, length: int, rank: Rank) -> Iterator[int]:
        """Where a line could start, from the best place to the worst. It always covers the middle of its space."""
        pitch = self.pitch
        left, width = pitch.left(at), pitch.width - 1
        centred = left + (width - length) // 2
        if not pitch.cap <= row < pitch.height:
            if length <= (width if rank <= Rank.SITE else pitch.tip):
                yield centred
            return
        if length <= width - 2 or (length <= width and rank is not Rank.SITE):
            yield centred
        if rank is Rank.TEXTURE:
            return
        west, east = (self._room(at, way, rank) for way in "we")

        def harm(x: int) -> tuple[int, int]:
            over = ((left - x, "w"), (x + length - left - width, "e"))
            crowding = sum(2 for cells, way in over if cells >= 0 and self._has_long_name(neighbour(at, way)))
            return crowding + sum(cells * self._cost(at, way) for cells, way in over if cells > 0), abs(x - centred)

        middle = left + (width - 1) // 2
        first, last = max(left - west, middle - length + 1), min(left + width + east - length, middle)
        yield from sorted(range(first, last + 1), key=harm)

    def _has_long_name(self, at: Hex) -> bool:
        space = self.spaces.get(at)
        return bool(space and space.cell.site and len(space.cell.title) >= self.pitch.width - 1)

    def _room(self, at: Hex, way: str, rank: Rank) -> int:
        """How far a label may reach past a side of its face. It never hides a wall."""
        beyond = self.spaces.get(neighbour(at, way))
        if way in self.spaces[at].cell.walls or (beyond and ("e" if way == "w" else "w") in beyond.cell.walls):
            return 0
        if self.pitch.cap or rank is Rank.FIGURE:
            return _OVERHANG if rank <= Rank.SITE else 1
        # In the overview the upright edges are most of a tile's outline, and stay uncovered.
        return _OVERHANG if rank is Rank.SITE and self._cost(at, way) == 1 else 0

    def _cost(self, at: Hex, way: str) -> int:
        """How bad it is to reach past a side: worst over the tile's outline, and bad towards other writing."""
        beyond = self.spaces.get(neighbour(at, way))
        if beyond is None:
            return 3
        cell = beyond.cell
        return (1 if cell.tile == self.spaces[at].cell.tile else 3) + (1 if cell.site or cell.figures else 0)


def _number_tile(sheet: _Sheet, centre: Hex, palette: Palette, *, on_tip: bool) -> bool:
    """Put a tile's number on one of its spaces that has no site, or on the tip of any, if there is room."""
    title = sheet.spaces[centre].cell.tile_label
    around = (neighbour(centre, way) for way in ("sw", "se", "w", "e", "nw", "ne") if is_tile_centre(centre))
    tries = [
        (at, Writer(space, sheet.pitch, palette).tile_number(title, on_tip=on_tip))
        for at in (centre, *around)
        if (space := sheet.spaces.get(at)) and (on_tip or not (space.cell.site or space.cell.tokens))
    ]
    fullest = [(at, label._replace(forms=label.forms[:1])) for at, label in tries]
    return any(sheet.place(at, label) for at, label in (*fullest, *tries))


def lay_out(spaces: Mapping[Hex, Space], pitch: Pitch, palette: Palette) -> dict[int, list[Written]]:
    """The writing in each row of the sheet. Within a rank the long labels go first, as they have the least choice."""
    sheet = _Sheet(spaces, pitch)
    wanted = [(at, label) for at, space in spaces.items() for label in labels(space, pitch, palette)]
    wanted.sort(key=lambda one: (one[1].rank, -_need(one[1]), one[0]))

    def place(first: Rank, last: Rank) -> None:
        for at, label in wanted:
            if first <= label.rank <= last:
                sheet.place(at, label)

    place(Rank.FIGURE, Rank.SITE)
    sheet.part_names()
    centres = [at for at, space in spaces.items() if space.cell.tile_label]
    crowded = [at for at in centres if not _number_tile(sheet, at, palette, on_tip=False)]
    place(Rank.STEP, Rank.CRYSTAL)
    for at in crowded if pitch.cap else ():
        _number_tile(sheet, at, palette, on_tip=True)
    place(Rank.TEXTURE, Rank.TEXTURE)
    return {y: row for y, row in sheet.rows.items() if row}


def _need(label: Label) -> int:
    """The length of the shortest form that is still a word."""
    return min((len(form[0]) for form in label.forms if len(form) == 1 and len(form[0]) > 3), default=0)
