"""The map as it lies: its spaces, their neighbours and walls. Tokens and figures are in the game's places."""

from collections.abc import Container
from dataclasses import dataclass, field
from functools import lru_cache

from tracker.catalog import load
from tracker.game import hexes
from tracker.game.hexes import Hex, Slot


@dataclass(slots=True, eq=False)
class Space:
    """`seat` names the space that holds this one's tokens and shields: itself, but for half of a megapolis."""

    name: str
    tile: str
    at: Hex
    terrain: str
    site: str
    colors: tuple[str, ...]
    seat: str
    walls: set[str] = field(default_factory=set)
    around: dict[str, "Space"] = field(default_factory=dict, repr=False)

    def touches(self, other: "Space") -> bool:
        return hexes.distance(self.at, other.at) == 1

    def walled_from(self, other: "Space") -> bool:
        return any(self.around[direction] is other for direction in self.walls)


@dataclass(frozen=True, slots=True)
class Marker:
    """Something laid over a printed space, such as a secret dungeon. An empty terrain or seat changes nothing."""

    space: str
    site: str
    color: str = ""
    terrain: str = ""
    seat: str = ""

    def __str__(self) -> str:
        return "|".join((self.space, self.site, self.color, self.terrain, self.seat))


@dataclass(frozen=True, slots=True, eq=False)
class Board:
    tiles: dict[Slot, str]
    spaces: dict[str, Space]
    by_hex: dict[Hex, Space]

    def with_site(self, *sites: str) -> list[Space]:
        return [space for space in self.spaces.values() if space.site in sites and space.seat == space.name]

    def halves(self, space: Space) -> list[Space]:
        """The spaces of one site: two for a megapolis, else one."""
        return [space, *(other for other in space.around.values() if other.seat == space.seat)]

    def distances(self, start: Space, avoiding: Container[str]) -> dict[str, int]:
        """The steps from `start` to each space that can be reached over revealed ones not of these terrains."""
        steps, frontier = {start.name: 0}, [start]
        for space in frontier:
            for other in space.around.values():
                if other.name not in steps and other.terrain not in avoiding:
                    steps[other.name] = steps[space.name] + 1
                    frontier.append(other)
        return steps


def tile_label(tile: str) -> str:
    """The first half of a space's name."""
    return "start" if tile.startswith("start") else tile


@lru_cache(maxsize=16)
def lay_out(tiles: tuple[str, ...], slots: tuple[str, ...], markers: tuple[str, ...]) -> Board:
    board = Board(dict(zip(map(hexes.read_pair, slots), tiles, strict=True)), {}, {})
    for slot, tile in board.tiles.items():
        for part, printed in load().tiles[tile].spaces.items():
            name, at = f"{tile_label(tile)}.{part}", hexes.step(hexes.centre(slot), part)
            colors = (printed.color,) if printed.color else printed.colors
            board.spaces[name] = board.by_hex[at] = Space(
                name, tile, at, printed.terrain, printed.site or "", colors, name
            )
    for space in board.spaces.values():
        steps = ((direction, hexes.step(space.at, direction)) for direction in hexes.DIRECTIONS)
        space.around = {direction: board.by_hex[at] for direction, at in steps if at in board.by_hex}
    for tile in tiles:
        for wall in load().tiles[tile].walls:
            a, b = (board.spaces[f"{tile_label(tile)}.{part}"] for part in wall)
            a.walls.update(direction for direction, other in a.around.items() if other is b)
            b.walls.update(direction for direction, other in b.around.items() if other is a)
    for marker in (Marker(*text.split("|")) for text in markers):
        space = board.spaces[marker.space]
        space.site, space.colors = marker.site, (marker.color,) if marker.color else ()
        space.terrain, space.seat = marker.terrain or space.terrain, marker.seat or space.name
    return board
