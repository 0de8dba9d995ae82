"""The unit that the map is drawn in: one character with its colours."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from tracker.theme import to_ascii


class Look(NamedTuple):
    color: str
    plate: str
    bold: bool = False
    strike: bool = False
    underline: bool = False


class Mark(NamedTuple):
    character: str
    look: Look


Marks = tuple[Mark, ...]


def write(text: str, color: str, plate: str, *, bold: bool = False, strike: bool = False) -> Marks:
    """Text as marks. A character that is not one cell wide would break the grid, and becomes a question mark."""
    look = Look(color, plate, bold, strike)
    return tuple(Mark(c if is_narrow(c) else "?", look) for c in unicodedata.normalize("NFC", text))


def is_narrow(text: str) -> bool:
    """Whether each character takes exactly one cell."""
    return all(c.isprintable() and cell_len(c) == 1 for c in unicodedata.normalize("NFC", text))


def joined(parts: Iterable[Marks]) -> Marks:
    return tuple(mark for part in parts for mark in part)


@lru_cache(4096)
def _style(look: Look) -> Style:
    return Style(color=look.color, bgcolor=look.plate, bold=look.bold, strike=look.strike, underline=look.underline)


def segments(marks: Iterable[Mark], ascii_only: bool) -> list[Segment]:
    """Marks as runs of one style."""
    runs = (("".join([mark.character for mark in run]), look) for look, run in groupby(marks, lambda mark: mark.look))
    return [Segment(to_ascii(text) if ascii_only else text, _style(look)) for text, look in runs]
