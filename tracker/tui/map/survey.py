"""A position as the map's scene."""

from collections import defaultdict
from collections.abc import Mapping

from tracker.game import hexes, unknown
from tracker.rules import Position
from tracker.rules.engine.decide import actor
from tracker.rules.land import exploring, movement
from tracker.rules.state import sites
from tracker.rules.state.board import Space, tile_label
from tracker.rules.supply import piles
from tracker.tui.map.scene import HIDDEN, UNEXPLORED, Cell, Figure, Hex, Scene, Shade, Token


def _token(pos: Position, item: str, *, ruin: bool = False) -> Token:
    if not unknown.is_known(item):
        return Token("ruin" if ruin else unknown.back_of(item), face_down=unknown.is_face_down(item))
    return (
        Token("ruin", piles.describe(pos, "ruins", item)) if ruin else Token(pos.enemy(item).pile, pos.enemy(item).name)
    )


def _cell(pos: Position, space: Space, figures: list[Figure], extra: list[Token]) -> Cell:
    site, own = pos.site(space), space.seat == space.name
    if site and site.kind == "rampaging" and sites.is_spent(pos, space):
        site = None
    tokens = [_token(pos, item) for item in pos.enemies(space) if own]
    tokens += [_token(pos, item, ruin=True) for item in pos.ruin(space)] if site and not tokens else []
    return Cell(
        space.at,
        space.tile,
        space.terrain,
        space.site if site else "",
        site.name if site else "",
        space.colors,
        (*tokens, *extra),
        pos.shields(space) if own else (),
        tuple(figures),
        frozenset(space.walls),
        tile_label(space.tile)
        if space.name.endswith(".sw") and not space.tile.startswith(("start", "volkare"))
        else "",
        bool(site) and sites.is_spent(pos, space),
    )


def _ghosts(pos: Position) -> list[Cell]:
    """Places that can be explored, and on a fixed map those that still lie face down."""
    open_slots = exploring.open_slots(pos) if not pos.over else []
    fixed = [slot for slot in (*pos.terms.countryside_slots, *pos.terms.core_slots) if slot not in pos.board.tiles]
    return [
        Cell(hexes.step(hexes.centre(slot), part), hexes.write_pair(slot), UNEXPLORED if slot in open_slots else HIDDEN)
        for slot in dict.fromkeys((*open_slots, *fixed))
        for part in hexes.PARTS
    ]


def _hints(pos: Position, keys: Mapping[str, str]) -> dict[Hex, str]:
    here = pos.board.spaces.get(pos.hero(pos.active).space) if keys and pos.active in pos.setup.heroes else None
    return {hexes.step(here.at, way): key for way, key in keys.items()} if here else {}


def _reach(pos: Position, points: int) -> dict[Hex, Shade]:
    hero = pos.hero(actor(pos))
    routes = movement.routes(pos, hero) if hero.space else {}
    return {
        pos.space(name).at: Shade(route.cost, route.fights)
        for name, route in routes.items()
        if route.steps and route.cost <= points
    }


def scene(pos: Position, reach: int = 0, hints: Mapping[str, str] = {}) -> Scene:
    """With `reach`, the spaces that so many move points lead to are shaded.

    `hints` has the key to show in each direction from the active hero.
    """
    figures: defaultdict[Hex, list[Figure]] = defaultdict(list)
    tokens: defaultdict[Hex, list[Token]] = defaultdict(list)
    for hero in pos.heroes:
        if hero.space:
            figures[pos.space(hero.space).at].append(Figure(hero.id, hero.name, hero.id == pos.active))
    for piece in pos.special.pieces(pos):
        figures[piece.at] += [Figure(piece.id, piece.name)] if piece.figure else []
        tokens[piece.at] += [_token(pos, item) for item in piece.tokens]
    cells = {cell.at: cell for cell in _ghosts(pos)}
    for at in (figures.keys() | tokens.keys()) - pos.board.by_hex.keys():
        cells[at] = Cell(
            at, cells[at].tile if at in cells else "", HIDDEN, tokens=tuple(tokens[at]), figures=tuple(figures[at])
        )
    for at, space in pos.board.by_hex.items():
        cells[at] = _cell(pos, space, figures.get(at, []), tokens.get(at, []))
    return Scene(
        tuple(cells.values()),
        pos.time == "night",
        _reach(pos, reach) if reach else None,
        {} if reach else _hints(pos, hints),
    )
