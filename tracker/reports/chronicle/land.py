"""The map as SVG: terrain, sites, walls, tokens, shields and figures."""

import math
from collections import Counter
from collections.abc import Iterator

from tracker.game import hexes, unknown
from tracker.game.hexes import Hex
from tracker.reports import words
from tracker.reports.chronicle import colors
from tracker.reports.chronicle.markup import Markup, tag
from tracker.rules import Position
from tracker.rules.state import keys, sites
from tracker.rules.state.board import Space, tile_label

Point = tuple[float, float]

_RADIUS = 36.0
_CORNERS = [(_RADIUS * math.sin(math.pi * n / 3), -_RADIUS * math.cos(math.pi * n / 3)) for n in range(6)]
"""Clockwise from the top, so that the edge in each of `hexes.DIRECTIONS` begins at the corner of the same index."""
_WAVES = "M-15-3q4-5 8 0t8 0M-2 8q4-5 8 0t8 0"
_SKETCHES = {
    "plains": "M-11 3l-2-5m2 5v-6m0 6l2-5M10 9l-2-5m2 5v-6m0 6l2-5",
    "hills": "M-17 7q8-17 18 0M-2 1q9-14 19 6",
    "forest": "M-15 6l6-15 6 15zM-9 6v4M2 10l6-15 6 15zM8 10v4",
    "wasteland": "M-16 7l5-10 4 5 3-3 3 8M4 5l5-11 7 11",
    "desert": "M-17 3q9-10 17-2M-3 9q10-10 19-2",
    "swamp": "M-15 7h12M-9 7v-9m-3 9l-2-6m8 6l2-6M3 11h12M9 11v-9m-3 9l-2-6m8 6l2-6",
    "lake": _WAVES,
    "ocean": _WAVES,
    "mountain": "M-19 11l12-23 8 15 6-10 11 18zM-11-4l4 3 3-4",
}
_SHORT = {"spawning-grounds": "Spawning", "refugee-camp": "Refugees", "deep-mine": "Deep mine"}
_SHIELD = "M-6.5-7h13v7q0 6-6.5 9q-6.5-3-6.5-9z"


def _centre(at: Hex) -> Point:
    return _RADIUS * math.sqrt(3) * (at[0] + at[1] / 2), _RADIUS * 1.5 * at[1]


def _at(point: Point, *children: Markup | Iterator[Markup] | list[Markup]) -> Markup:
    return tag("g", *children, transform=f"translate({point[0]:.1f} {point[1]:.1f})")


def _row(items: list[Markup], y: float, gap: float) -> list[Markup]:
    """Side by side, closing up so that they stay within the space."""
    gap = min(gap, 44 / max(len(items) - 1, 1))
    return [_at(((index - (len(items) - 1) / 2) * gap, y), item) for index, item in enumerate(items)]


def _ground(pos: Position, space: Space) -> Markup:
    outline = " ".join(f"{x:.1f},{y:.1f}" for x, y in _CORNERS)
    hint = "; ".join([words.place(pos, space), *words.tokens_on(pos, space)])
    shape = tag("polygon.space", tag("title", hint), points=outline, fill=colors.TERRAIN.get(space.terrain, "#ccc"))
    sketch = [tag("path.sketch", d=_SKETCHES[space.terrain])] if not space.site and space.terrain in _SKETCHES else []
    return _at(_centre(space.at), shape, sketch)


def _edges(pos: Position, *, walls: bool) -> str:
    """A path along the walls, or along the tiles' outlines."""
    moves = []
    for space in pos.board.spaces.values():
        x, y = _centre(space.at)
        for index, way in enumerate(hexes.DIRECTIONS):
            if way in space.walls if walls else way not in space.around or space.around[way].tile != space.tile:
                (ax, ay), (bx, by) = _CORNERS[index], _CORNERS[(index + 1) % 6]
                moves.append(f"M{x + ax:.1f} {y + ay:.1f}L{x + bx:.1f} {y + by:.1f}")
    return "".join(moves)


def _site(pos: Position, space: Space) -> Iterator[Markup]:
    site = pos.site(space)
    if site is None:
        return
    name = _SHORT.get(space.site) or site.name.split()[-1]
    if space.site == "city" and space.colors:
        name = f"{space.colors[0].title()} city"
    if sites.is_spent(pos, space):
        yield tag("text.site.spent", name, y=3.5)
        return
    width = 5.4 * len(name) + 10
    yield tag(f"rect.plate.{site.kind}", x=-width / 2, y=-7.5, width=width, height=15, rx=3)
    yield tag(f"text.site.{site.kind}", name, y=3.5)


def _token(pos: Position, token: str, pile: str = "") -> Markup:
    """A disc in the colour of the token's back, with a question mark while nobody has seen its face."""
    pile = pile or (pos.enemy(token).pile if unknown.is_known(token) else unknown.back_of(token))
    ink = colors.INK if pile in ("white", "ruins") else colors.PAPER
    mark = [tag("text.mark", "?", y=3, fill=ink)] if unknown.is_face_down(token) else []
    return tag("g", tag("circle.token", r=6.5, fill=colors.TOKENS.get(pile, colors.INK)), mark)


def _lying(pos: Position, space: Space) -> Iterator[Markup]:
    """Tokens and shields lie below the site's name, and a mine's crystals above it."""
    at = pos.game.at
    items = [_token(pos, token, "ruins") for token in at(keys.ruin(space.name))]
    items += [_token(pos, token) for token in at(keys.enemies(space.name))]
    for owner, count in Counter(at(keys.shields(space.name))).items():
        label = tag("text.mark", str(count) if count > 1 else pos.name_of(owner)[:1], y=3.5, fill=colors.PAPER)
        items.append(tag("g", tag("path.shield", d=_SHIELD, fill=colors.of_hero(owner)), label))
    yield from _row(items, 17, 15)
    gems = [tag("path.token", d="M0-5l4 5-4 5-4-5z", fill=colors.MANA.get(one, colors.INK)) for one in space.colors]
    yield from _row(gems, -15, 10)


def _figures(pos: Position) -> Iterator[Markup]:
    standing: dict[Hex, list[Markup]] = {}
    pieces = pos.special.pieces(pos)
    heroes = [(hero.id, hero.name, pos.space(hero.space).at) for hero in pos.heroes if hero.space]
    for key, name, at in [*heroes, *((piece.id, piece.name, piece.at) for piece in pieces if piece.figure)]:
        disc = tag("circle.figure", r=12.5, fill=colors.of_hero(key))
        standing.setdefault(at, []).append(tag("g", tag("title", name), disc, tag("text.initials", name[:2], y=4)))
    for piece in pieces:
        label = [] if piece.figure else [tag("text.site.piece", piece.name, y=-12)]
        yield _at(
            _centre(piece.at), label, _row([_token(pos, token) for token in piece.tokens if token != piece.id], 24, 15)
        )
    yield from (_at(_centre(at), _row(figures, -20, 22)) for at, figures in standing.items())


def svg(pos: Position) -> Markup:
    spaces = list(pos.board.spaces.values())
    points = [_centre(at) for at in (*pos.board.by_hex, *(piece.at for piece in pos.special.pieces(pos)))] or [(0, 0)]
    left, top = (min(point[axis] for point in points) - _RADIUS - 4 for axis in (0, 1))
    right, bottom = (max(point[axis] for point in points) + _RADIUS + 4 for axis in (0, 1))
    numbers = (
        _at(_centre(hexes.step(hexes.centre(slot), "se")), tag("text.tile", tile_label(tile).split("-")[-1], y=-22))
        for slot, tile in pos.board.tiles.items()
    )
    return tag(
        "svg.map",
        (_ground(pos, space) for space in spaces),
        tag("path.outline", d=_edges(pos, walls=False)),
        [tag(f"path.{name}", d=walls) for name in ("wall", "battlement") if (walls := _edges(pos, walls=True))],
        numbers,
        (_at(_centre(space.at), marks) for space in spaces if (marks := [*_site(pos, space), *_lying(pos, space)])),
        _figures(pos),
        viewBox=f"{left:.0f} {top:.0f} {right - left:.0f} {bottom - top:.0f}",
        style=f"max-width:{(right - left) * 1.5:.0f}px",
        role="img",
        aria_label="The map",
    )


def key(pos: Position) -> Markup:
    """The terrain that the map shows, and what its signs mean."""
    terrains = dict.fromkeys(space.terrain for space in pos.board.spaces.values())
    swatches = (
        tag("span", tag("i", style=f"background:{color}"), terrain)
        for terrain, color in colors.TERRAIN.items()
        if terrain in terrains
    )
    signs = (
        "Small discs are tokens, in the colour of their backs; ? lies face down. A shield shows its owner or a count."
    )
    signs += " Sites in italics are cleared."
    walls = " Dashed bars are walls." if any(space.walls for space in pos.board.spaces.values()) else ""
    return tag("figcaption", tag("p.key", swatches), tag("p", signs + walls))
