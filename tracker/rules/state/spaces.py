"""Reading the names of spaces and directions."""

import re

from tracker.game.hexes import DIRECTIONS
from tracker.notation.lines import NotationError
from tracker.rules.state.board import Space, tile_label
from tracker.rules.state.position import Position

_LONG = {"northeast": "ne", "east": "e", "southeast": "se", "southwest": "sw", "west": "w", "northwest": "nw"}


def find_space(pos: Position, text: str) -> Space:
    name = re.sub(r"\s", "", text)
    if name in pos.board.spaces:
        return pos.space(name)
    tile, dot, _ = name.partition(".")
    labels = [tile_label(tile) for tile in pos.board.tiles.values()]
    if dot and tile not in labels:
        raise NotationError(f"Tile {tile[:20]} is not on the map, which has {', '.join(labels)}.")
    raise NotationError(f"`{text}` is not a space. Write TILE.PART, such as {labels[-1]}.ne or {labels[-1]}.c.")


def as_direction(word: str) -> str | None:
    word = _LONG.get(word.replace("-", ""), word)
    return word if word in DIRECTIONS else None


def find_direction(word: str) -> str:
    if direction := as_direction(word):
        return direction
    raise NotationError(f"`{word}` is not a direction ({' '.join(DIRECTIONS)}) or a space, such as 3.ne.")
