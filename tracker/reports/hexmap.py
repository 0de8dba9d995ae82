"""The map in plain ASCII: each tile's outline and number, with its sites, walls and figures."""

from tracker.game import hexes
from tracker.game.hexes import Hex
from tracker.reports import words
from tracker.rules import Position
from tracker.rules.state import sites
from tracker.rules.state.board import tile_label

Spot = tuple[int, int]
"""A character's row and column."""

_EDGES = {
    "ne": (-1, 1, "\\"),
    "e": (0, 2, "|"),
    "se": (1, 1, "/"),
    "sw": (1, -1, "\\"),
    "w": (0, -2, "|"),
    "nw": (-1, -1, "/"),
}
_CODES = {
    "keep": "kep",
    "mage-tower": "twr",
    "monster-den": "den",
    "spawning-grounds": "spw",
    "tomb": "tmb",
    "glade": "gld",
    "maze": "maz",
    "deep-mine": "dpm",
    "volkare-camp": "cmp",
}
_BARRED = {"lake": ("~", "water"), "ocean": ("~", "water"), "mountain": ("^", "mountain")}
_WALL = "#"
_LONGEST_GAP = 12
"""The most empty rows that are kept between tiles that lie apart."""


def _centre(at: Hex) -> Spot:
    q, r = at
    return 2 * r, 2 * (2 * q + r)


def _marks(pos: Position) -> dict[Hex, tuple[str, str]]:
    """What each space shows, and what that means. A figure hides the site under it."""
    marks = {}
    for at, space in pos.board.by_hex.items():
        site = pos.site(space)
        marks[at] = (
            (_CODES.get(space.site, space.site[:3]), site.name.lower())
            if site and not (site.kind == "rampaging" and sites.is_spent(pos, space))
            else _BARRED.get(space.terrain, (".", ""))
        )
    standing: dict[Hex, list[str]] = {}
    heroes = ((hero.name, pos.space(hero.space).at) for hero in pos.heroes if hero.space)
    for name, at in [*heroes, *((piece.name, piece.at) for piece in pos.special.pieces(pos))]:
        standing.setdefault(at, []).append(name)
    for at, names in standing.items():
        code = names[0][:3] if len(names) == 1 else "".join(name[0] for name in names)[:3]
        marks[at] = code.upper(), " and ".join(names)
    return marks


def _write(canvas: dict[Spot, str], at: Spot, text: str) -> None:
    for offset, char in enumerate(text, -(len(text) // 2)):
        canvas[at[0], at[1] + offset] = char


def _canvas(pos: Position) -> dict[Spot, str]:
    canvas: dict[Spot, str] = {}
    for at, (mark, _) in _marks(pos).items():
        _write(canvas, _centre(at), mark)
    for at, space in pos.board.by_hex.items():
        row, column = _centre(at)
        for way, (down, right, line) in _EDGES.items():
            if way in space.walls:
                canvas[row + down, column + right] = _WALL
            elif way not in space.around or space.around[way].tile != space.tile:
                canvas[row + down, column + right] = line
    for slot, tile in pos.board.tiles.items():
        row, column = _centre(hexes.centre(slot))
        label = f"[{tile_label(tile).rpartition('-')[2]}]"
        span = range(column - len(label) // 2, column + (len(label) + 1) // 2)
        free = (near for near in (row - 1, row + 1) if not any((near, one) in canvas for one in span))
        _write(canvas, (next(free, row - 1), column), label)
    return canvas


def figure(pos: Position) -> str:
    """The map with its key. One that is too wide for the page is cut into strips, from west to east."""
    canvas = _canvas(pos)
    rows = sorted({row - above for row, _ in canvas for above in range(_LONGEST_GAP)})
    columns = sorted({column for _, column in canvas})
    strips = []
    for west in sorted({column - (column - columns[0]) % words.WIDTH for column in columns}):
        span = range(west, west + words.WIDTH)
        lines = ("".join(canvas.get((row, column), " ") for column in span).rstrip() for row in rows)
        strips.append("\n".join(lines).strip("\n"))
    key = {"[N]": "tile"} | {mark: meaning for mark, meaning in sorted(_marks(pos).values()) if meaning}
    if any(space.walls for space in pos.board.spaces.values()):
        key[_WALL] = "wall"
    legend = words.wrapped(", ".join(f"{mark} {meaning}".replace(" ", "\xa0") for mark, meaning in key.items()))
    return "\n\nFurther east:\n".join(strips) + "\n\n" + legend.replace("\xa0", " ")
