"""What the map shows, as plain values. It knows neither the game nor the terminal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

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
    short: str = ""
    """A word for it, where its name does not fit."""


class Figure(NamedTuple):
    """A hero or Volkare, standing on a space or as the owner of a shield."""

    id: str
    name: str
    initials: str
    """The fewest letters that tell this name from the others."""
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
    shields: tuple[Figure, ...] = ()
    """The owner of each shield."""
    figures: tuple[Figure, ...] = ()
    walls: frozenset[str] = frozenset()
    """The directions with a wall. Naming it on one of its two spaces is enough."""
    tile_label: str = ""
    """As in "tile 9" or "core 3", on the middle space of a tile."""
    spent: bool = False
    """Whether the site is burned or cleared."""
    rampaging: bool = False
    """Whether the site is that of rampaging enemies."""
    contested: bool = False
    """Whether the site still holds out, whatever shields it bears."""

    @property
    def title(self) -> str:
        """As in "Red city", "Keep" or "Plains"."""
        if self.site == "city" and self.colors:
            return f"{self.colors[0].title()} city"
        return self.label or self.terrain.title()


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
