"""Little pictures, and a canvas that shows two pixels in each terminal cell."""

import random
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from tracker.lake.rules import ANIMALS, FIGURES, RAVENHORST

# All are exact xterm-256 colours.
INKS = {
    "k": "#000000", "w": "#ffffff", "r": "#ff5f5f", "o": "#ff8700", "y": "#ffff00", "l": "#afff00", "c": "#5fffff",
    "b": "#005fff", "p": "#ff87d7", "v": "#5f00af", "n": "#af5f00", "t": "#ffd7af", "g": "#8a8a8a",
}  # fmt: skip

_ANIMALS = """
pp...pp ..nnn.. ....y.y r.w.w.r .wtwtw. .l...l. c..ccc. .ooo.w. .yy.... ..ww... ww..... ..rkr..
pypwpyp .nonon. .....ll rr...rr twtwtwt lkl.lkl ccccckc oonoo.t oyk...y ..ww... ow..ww. .rrkrr.
.ppwpp. nnnnnll .yl..lk .rrrrr. twtwtwt lllllll .cccccc onnno.t .yyyyyy ykykyy. .w.wwww rkrkrkr
.cpwpc. lllll.. lyly.yl .rrrrr. ..twt.. lrrrrrl cccccc. .ooo.tt .yyoyy. ykykyky .wwwww. rrrkrrr
.cc.cc. l...l.. y..lyl. r.r.r.r .ggggg. .lllll. c..cc.. tttttt. ..yyy.. ykykyy. ..www.. .rkkkr.
"""
_PEOPLE = """
.nnn. .yyy. .kkk. o...o ..v..y
.ttt. yttty .tttk ooooo vvvvvn
bbbbb .rrr. ppppp okoko .ktk.n
.bbb. rrrrr .ppp. .owo. vvwvvn
.k.k. .k.k. .k.k. oo.oo vvvvvn
"""
_CASTLE = """
.r...rr...r.
rrr.rrrr.rrr
ggg.gyyg.ggg
gyggggggggyg
gggggnnggggg
gggggnnggggg
"""


def _cut(names: tuple[str, ...], sheet: str) -> dict[str, tuple[str, ...]]:
    return dict(zip(names, zip(*map(str.split, sheet.strip().splitlines()), strict=True), strict=True))


PICTURES = _cut(ANIMALS, _ANIMALS) | _cut((*FIGURES, RAVENHORST), _PEOPLE) | _cut(("castle",), _CASTLE)


class Canvas:
    """Columns are `x`. A cell's `row` holds the pixels `y` = 2 × row and the one below, unless text covers it."""

    def __init__(self, width: int, rows: int, color: str, *, plain: bool) -> None:
        self.width = width
        self.plain = plain  # ASCII only: whole cells and no pictures
        self._pixels = [[color] * width for _ in range(2 * rows)]
        self._text: dict[tuple[int, int], tuple[str, str, str | None]] = {}

    def dot(self, x: int, y: int, color: str) -> None:
        if 0 <= x < self.width and 0 <= y < len(self._pixels):
            self._pixels[y][x] = color
            self._text.pop((x, y // 2), None)

    def fill(self, area: Region, color: str, corner: int = 0) -> None:
        """Paint an area of pixels, leaving out `corner` of them along each edge at each corner."""
        for y in area.line_range:
            inset = max(0, corner - min(y - area.y, area.bottom - 1 - y))
            for x in range(area.x + inset, area.right - inset):
                self.dot(x, y, color)

    def sprinkle(self, area: Region, colors: list[str], count: int, width: int = 1) -> None:
        """Scatter specks, in the same places each time."""
        scatter = random.Random(0)
        for _ in range(0 if self.plain else count):
            x, y = scatter.choice(area.column_range), scatter.choice(area.line_range)
            self.fill(Region(x, y, width, 1), scatter.choice(colors))

    def picture(self, name: str, middle: int, top: int) -> None:
        for y, line in enumerate(() if self.plain else PICTURES[name], top):
            for x, ink in enumerate(line, middle - len(line) // 2):
                if ink != ".":
                    self.dot(x, y, INKS[ink])

    def write(self, text: str, middle: int, row: int, color: str, plate: str | None = None) -> None:
        for x, char in enumerate(text, middle - len(text) // 2):
            self._text[x, row] = char, color, plate

    def strips(self) -> list[Strip]:
        return [
            Strip(
                Segment("".join(char for char, _, _ in run), Style(color=color, bgcolor=plate))
                for (color, plate), run in groupby((self._cell(x, row) for x in range(self.width)), lambda c: c[1:])
            )
            for row in range(len(self._pixels) // 2)
        ]

    def _cell(self, x: int, row: int) -> tuple[str, str, str]:
        top, bottom = self._pixels[2 * row][x], self._pixels[2 * row + 1][x]
        if (x, row) in self._text:
            char, color, plate = self._text[x, row]
            return char, color, plate or top
        return " " if self.plain or top == bottom else "▄", bottom, top
