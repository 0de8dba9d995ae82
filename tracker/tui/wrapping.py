"""Wrap a line of spans into rows."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rich.cells import cell_len, chop_cells

from tracker.guide.text import Line, Span

Row = tuple[Span, ...]
_Shape = tuple[tuple[str, str, bool], ...]
"""Each span's text, its tone, and whether it can be clicked: all that wrapping depends on."""
_Piece = tuple[int, str]
"""Part of a span, with the span's index; -1 is an indent."""
_WHOLE = 34
"""A clickable span up to this long is never broken across rows; nor is a key's label, if a row can hold it."""


def _units(shape: _Shape, room: int) -> Iterator[list[_Piece]]:
    """What wraps as one: a word, a short clickable span, or a key with its label."""
    held: list[_Piece] = []
    for index, (text, tone, clickable) in enumerate(shape):
        whole = (clickable or tone in ("key", "chosen")) and cell_len(text) <= (
            room - cell_len(held[0][1]) if held else min(room, _WHOLE)
        )
        for word in [text] if whole else re.findall(r"\s+|\S+", text):
            for piece in [word] if cell_len(word) <= room else chop_cells(word, room):
                held.append((index, piece))
                if tone != "key":
                    yield held
                    held = []
    if held:
        yield held


@lru_cache(maxsize=512)
def _broken(shape: _Shape, hang: int, width: int) -> list[list[_Piece]]:
    rows: list[list[_Piece]] = [[]]
    used = 0
    for unit in _units(shape, max(width - hang, 4)):
        text = "".join(piece for _, piece in unit)
        if used + cell_len(text.rstrip()) > width and text.strip():
            rows.append([(-1, " " * hang)])
            used = hang
        if len(rows) > 1 and used == hang and not text.strip(" ·"):
            continue
        used += cell_len(text)
        for index, piece in unit:
            row = rows[-1]
            row[-1:] = [(index, row[-1][1] + piece)] if row and row[-1][0] == index else [*row[-1:], (index, piece)]
    return rows


def wrap(line: Line, width: int) -> list[Row]:
    if cell_len(str(line).rstrip()) <= width:
        return [line.spans]
    spans = (*line.spans, Span(""))
    shape = tuple((span.text, span.tone, span.act is not None) for span in line.spans)
    return [
        tuple(Span(text, spans[index].tone, spans[index].act, spans[index].about) for index, text in row)
        for row in _broken(shape, min(line.hang, width // 2), width)
    ]


def rows_of(lines: Sequence[Line], width: int) -> list[Row]:
    return [row for line in lines for row in wrap(line, width)]
