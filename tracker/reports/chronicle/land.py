"""The map as shapes for `templates/map.html`: terrain, sites, walls, tokens, shields, figures and routes."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from tracker.game import hexes, unknown
from tracker.game.hexes import Hex
from tracker.reports import words
from tracker.reports.chronicle import colors
from tracker.reports.chronicle.model import Route
from tracker.reports.narrator import phrases
from tracker.rules import Position
from tracker.rules.state import keys, sites
from tracker.rules.state.board import Space, tile_label
from tracker.wording import capital

Point = tuple[float, float]

_RADIUS = 36.0
CORNERS = [(_RADIUS * math.sin(math.pi * n / 3), -_RADIUS * math.cos(math.pi * n / 3)) for n in range(6)]
"""Clockwise from the top, so that the edge in each of `hexes.DIRECTIONS` begins at the corner of the same index."""
_WAVES = "M-15-3q4-5 8 0t8 0M-2 8q4-5 8 0t8 0"
SKETCHES = {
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
_CLOSE_UP = 330.0
"""The least width and height of a part of the map."""


@dataclass(frozen=True, slots=True)
class Frame:
    """The part of the table that a picture shows."""

    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Ground:
    """A space. `sketch` names the drawing of a terrain on which no site stands."""

    at: Point
    color: str
    hint: str
    sketch: str


@dataclass(frozen=True, slots=True)
class Sign:
    """Something on a space. `style` is the kind of a site."""

    shape: Literal["site", "spent", "piece", "tile", "token", "shield", "gem", "figure"]
    at: Point
    text: str = ""
    color: str = ""
    ink: str = colors.PAPER
    style: str = ""
    hint: str = ""


@dataclass(frozen=True, slots=True)
class Leg:
    """One step of a route, with the place and the angle of its arrow. One that `leaps` passes over spaces."""

    start: Point
    end: Point
    arrow: Point
    angle: float
    leaps: bool


@dataclass(frozen=True, slots=True)
class Trail:
    color: str
    legs: list[Leg]


@dataclass(frozen=True, slots=True)
class Drawing:
    """`outline` and `walls` are edges of spaces."""

    grounds: list[Ground]
    outline: list[tuple[Point, Point]]
    walls: list[tuple[Point, Point]]
    trails: list[Trail]
    fights: list[Point]
    signs: list[Sign]


def _centre(at: Hex, dx: float = 0, dy: float = 0) -> Point:
    return _RADIUS * math.sqrt(3) * (at[0] + at[1] / 2) + dx, _RADIUS * 1.5 * at[1] + dy


def _row(at: Hex, count: int, y: float, gap: float) -> Iterator[Point]:
    """Side by side, closing up so that they stay within the space."""
    gap = min(gap, 44 / max(count - 1, 1))
    return (_centre(at, (index - (count - 1) / 2) * gap, y) for index in range(count))


def _lined_up(at: Hex, signs: Sequence[Sign], y: float, gap: float) -> Iterator[Sign]:
    return (replace(sign, at=point) for sign, point in zip(signs, _row(at, len(signs), y, gap), strict=True))


def _ground(pos: Position, space: Space, *, coded: bool) -> Ground:
    if coded:
        hint = "; ".join([words.place(pos, space), *words.tokens_on(pos, space)])
    else:
        lying = (*pos.ruin(space), *pos.game.at(keys.enemies(space.name)))
        hint = capital(sites.sight(pos, space)) + (f": {phrases.components(pos, lying)}" if lying else "")
    sketch = space.terrain if not space.site and space.terrain in SKETCHES else ""
    return Ground(_centre(space.at), colors.TERRAIN.get(space.terrain, colors.PAPER), hint, sketch)


def _edges(pos: Position, *, walls: bool) -> Iterator[tuple[Point, Point]]:
    """The walls, or the tiles' outlines."""
    for space in pos.board.spaces.values():
        for index, way in enumerate(hexes.DIRECTIONS):
            if way in space.walls if walls else way not in space.around or space.around[way].tile != space.tile:
                yield _centre(space.at, *CORNERS[index]), _centre(space.at, *CORNERS[(index + 1) % 6])


def _site(pos: Position, space: Space) -> Iterator[Sign]:
    if site := pos.site(space):
        name = _SHORT.get(space.site) or site.name.split()[-1]
        if space.site == "city" and space.colors:
            name = f"{space.colors[0].title()} city"
        yield Sign("spent" if sites.is_spent(pos, space) else "site", _centre(space.at), name, style=site.kind)


def _token(pos: Position, token: str, pile: str = "") -> Sign:
    """A disc in the colour of the token's back, with a question mark while nobody has seen its face."""
    pile = pile or (pos.enemy(token).pile if unknown.is_known(token) else unknown.back_of(token))
    ink = colors.INK if pile in ("white", "ruins") else colors.PAPER
    return Sign("token", (0, 0), "?" if unknown.is_face_down(token) else "", colors.TOKENS.get(pile, colors.INK), ink)


def _lying(pos: Position, space: Space) -> Iterator[Sign]:
    """Tokens and shields lie below the site's name, and a mine's crystals above it."""
    at = pos.game.at
    items = [_token(pos, token, "ruins") for token in at(keys.ruin(space.name))]
    items += [_token(pos, token) for token in at(keys.enemies(space.name))]
    for owner, count in Counter(at(keys.shields(space.name))).items():
        items.append(Sign("shield", (0, 0), str(count) if count > 1 else pos.name_of(owner)[:1], colors.of_hero(owner)))
    yield from _lined_up(space.at, items, 17, 15)
    gems = [Sign("gem", (0, 0), color=colors.MANA.get(one, colors.INK)) for one in space.colors]
    yield from _lined_up(space.at, gems, -15, 10)


def _figures(pos: Position) -> Iterator[Sign]:
    standing: dict[Hex, list[Sign]] = {}
    pieces = pos.special.pieces(pos)
    heroes = [(hero.id, hero.name, pos.space(hero.space).at) for hero in pos.heroes if hero.space]
    for key, name, at in [*heroes, *((piece.id, piece.name, piece.at) for piece in pieces if piece.figure)]:
        standing.setdefault(at, []).append(Sign("figure", (0, 0), name[:2], colors.of_hero(key), hint=name))
    for piece in pieces:
        if not piece.figure:
            yield Sign("piece", _centre(piece.at, 0, -15), piece.name)
        yield from _lined_up(piece.at, [_token(pos, token) for token in piece.tokens if token != piece.id], 24, 15)
    for at, figures in standing.items():
        yield from _lined_up(at, figures, -20, 22)


def _trail(route: Route, lane: float) -> Trail:
    """Each step keeps to the right of the spaces' centres, so that a way back does not cover the way out."""
    legs = []
    for here, there in pairwise(route.spaces):
        (ax, ay), (bx, by) = _centre(here), _centre(there)
        angle = math.atan2(by - ay, bx - ax)
        aside = lane + (4.5 if (there, here) in pairwise(route.spaces) else 0)
        dx, dy = -aside * math.sin(angle), aside * math.cos(angle)
        middle = (ax + bx) / 2 + dx, (ay + by) / 2 + dy
        leaps = hexes.distance(here, there) > 1
        legs.append(Leg((ax + dx, ay + dy), (bx + dx, by + dy), middle, math.degrees(angle), leaps))
    return Trail(colors.of_hero(route.who), legs)


def drawing(pos: Position, routes: Sequence[Route] = (), fights: Iterable[Hex] = (), *, coded: bool = False) -> Drawing:
    """A `coded` one has the tiles' numbers and the spaces' names, as the lines do."""
    spaces = list(pos.board.spaces.values())
    numbers = (
        Sign("tile", _centre(hexes.step(hexes.centre(slot), "se"), 0, -25), tile_label(tile).split("-")[-1])
        for slot, tile in pos.board.tiles.items()
    )
    signs = [sign for space in spaces for sign in (*_site(pos, space), *_lying(pos, space))]
    lanes = list(dict.fromkeys(route.who for route in routes))
    return Drawing(
        grounds=[_ground(pos, space, coded=coded) for space in spaces],
        outline=list(_edges(pos, walls=False)),
        walls=list(_edges(pos, walls=True)),
        trails=[_trail(route, 5 * (lanes.index(route.who) - (len(lanes) - 1) / 2)) for route in routes],
        fights=[_centre(at) for at in fights],
        signs=[*(numbers if coded else ()), *signs, *_figures(pos)],
    )


def _around(spaces: Iterable[Hex], margin: float, least: float = 0) -> Frame:
    points = [_centre(at) for at in spaces] or [(0, 0)]
    left, top = (min(point[axis] for point in points) for axis in (0, 1))
    right, bottom = (max(point[axis] for point in points) for axis in (0, 1))
    width, height = (max(size + 2 * margin, least) for size in (right - left, bottom - top))
    return Frame((left + right - width) / 2, (top + bottom - height) / 2, width, height)


def _extent(pos: Position) -> list[Hex]:
    return [*pos.board.by_hex, *(piece.at for piece in pos.special.pieces(pos))]


def whole(positions: Iterable[Position]) -> Frame:
    """A frame that holds the map of each."""
    return _around((at for pos in positions for at in _extent(pos)), _RADIUS + 4)


def close_up(pos: Position, routes: Sequence[Route], fights: Iterable[Hex]) -> Frame:
    """A frame round the routes, the fights and the heroes, which is at least as wide as it is high."""
    heroes = (pos.space(hero.space).at for hero in pos.heroes if hero.space)
    frame = _around([*(at for route in routes for at in route.spaces), *fights, *heroes], 1.6 * _RADIUS, _CLOSE_UP)
    width = max(frame.width, frame.height)
    return Frame(frame.left - (width - frame.width) / 2, frame.top, width, frame.height)


def terrains(pos: Position) -> dict[str, str]:
    """The colour of each terrain on the map."""
    shown = {space.terrain for space in pos.board.spaces.values()}
    return {terrain: color for terrain, color in colors.TERRAIN.items() if terrain in shown}
