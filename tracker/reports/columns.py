"""Rows of text as aligned columns."""

import unicodedata
from collections.abc import Sequence

from tracker.storage import printable


def width(text: str) -> int:
    """The cells that a terminal gives the text: two for a wide character, none for an accent."""
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def aligned(rows: Sequence[Sequence[str]], left: int = 1) -> list[str]:
    """The first `left` columns are set flush left, and the others, which hold numbers, flush right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]

    def padded(index: int, cell: str) -> str:
        gap = " " * (widths[index] - width(cell))
        return cell + gap if index < left else gap + cell

    return ["  ".join(padded(index, cell) for index, cell in enumerate(row)).rstrip() for row in cells]
