"""What the map shows, as plain values. It knows neither the game nor the terminal."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Hex = tuple[int, int]
"""Axial coordinates: `q` grows to the east and `r` to the south-east."""

UNEXPLORED = "unexplored"
"""The terrain of a space in a slot that can be explored."""
HIDDEN = "hidden"
"""The terrain of a face-down tile, or of a space off the map."""


@dataclass(frozen=True, slots=True)
class Token:
    """An enemy or ruins token. Its name is empty while nobody knows it."""

    pile: str
    name: str = ""
    face_down: bool = False


@dataclass(frozen=True, slots=True)
class Figure:
    """A hero, or Volkare."""

    id: str
    name: str
    active: bool = False


@dataclass(frozen=True, slots=True)
class Cell:
    """One space of the map."""

    at: Hex
    tile: str
    terrain: str
    site: str = ""
    label: str = ""
    """The site's full name."""
    colors: tuple[str, ...] = ()
    """The colours of a mine or city."""
    tokens: tuple[Token, ...] = ()
    shields: tuple[str, ...] = ()
    """A hero id for each shield."""
    figures: tuple[Figure, ...] = ()
    walls: frozenset[str] = frozenset()
    """The directions with a wall. Naming it on one of its two spaces is enough."""
    tile_label: str = ""
    """The tile's number, on the one space that shows it."""
    spent: bool = False
    """Whether the site is burned or cleared."""


@dataclass(frozen=True, slots=True)
class Shade:
    """What it costs to reach a space, and whether going there provokes or assaults."""

    cost: int
    danger: bool = False


@dataclass(frozen=True, slots=True)
class Scene:
    """The whole map. With `reach`, the spaces outside it are dimmed; `hints` are keys to show on spaces."""

    cells: tuple[Cell, ...]
    night: bool = False
    reach: Mapping[Hex, Shade] | None = None
    hints: Mapping[Hex, str] = field(default_factory=dict)
    lit: frozenset[Hex] = frozenset()
    """The spaces being pointed out. While there are any, the others are dimmed."""
