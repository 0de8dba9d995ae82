"""A position as the map's scene."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from tracker.game import hexes, unknown
from tracker.rules import Position
from tracker.rules.engine.decide import actor
from tracker.rules.land import exploring, movement
from tracker.rules.state import naming, sites
from tracker.rules.state.board import Space
from tracker.tui.map.marks import is_narrow
from tracker.tui.map.scene import HIDDEN, UNEXPLORED, Cell, Figure, Hex, Scene, Shade, Token


def _token(pos: Position, item: str, *, ruin: bool = False) -> Token:
    if not unknown.is_known(item):
        return Token("ruin" if ruin else unknown.back_of(item), face_down=unknown.is_face_down(item))
    if ruin:
        card = pos.catalog.ruins[item]
        if card.enemies:
            return Token("ruin", f"{len(card.enemies)} enemies", short=f"{len(card.enemies)} foes")
        return Token("ruin", card.name, short="Altar")
    enemy = pos.enemy(item)
    return Token(enemy.pile, enemy.name, short=[enemy.name, *filter(str.isalpha, enemy.name.split())][-1])


def _initials(name: str, others: Collection[str]) -> str:
    """The first letter, with a second one where another name starts the same."""
    rivals = [other.casefold() for other in others if other[:1].casefold() == name[:1].casefold()]
    if not rivals:
        return name[:1].upper()
    own = (c for i, c in enumerate(name) if c.isalnum() and all(other[i : i + 1] != c.casefold() for other in rivals))
    return name[:1].upper() + next(own, "")


def _players(pos: Position) -> dict[str, Figure]:
    """Each hero under the player's name, or under its own where that name's letters would break the grid."""
    names = {hero.id: hero.name if is_narrow(hero.name) else hero.id.title() for hero in pos.heroes}
    return {
        key: Figure(key, name, _initials(name, [names[other] for other in names if other != key]))
        for key, name in names.items()
    }


def _tile_label(pos: Position, space: Space) -> str:
    """As in "tile 9" or "core 3", for the middle space of a tile that has a number."""
    if hexes.part_of(space.at) != "c" or not space.tile[-1].isdecimal():
        return ""
    return naming.tile_name(pos, space.tile).replace("core tile", "core")


def _cell(
    pos: Position, space: Space, players: Mapping[str, Figure], figures: list[Figure], extra: list[Token]
) -> Cell:
    site, own = pos.site(space), space.seat == space.name
    if site and site.kind == "rampaging" and sites.is_spent(pos, space):
        site = None
    tokens = [_token(pos, item) for item in pos.enemies(space) if own]
    tokens += [_token(pos, item, ruin=True) for item in pos.ruin(space)] if site and not tokens else []
    owners = (players.get(key) or Figure(key, key.title(), key[:1].upper()) for key in pos.shields(space) if own)
    return Cell(
        space.at,
        space.tile,
        space.terrain,
        space.site if site else "",
        site.name if site else "",
        space.colors,
        (*tokens, *extra),
        tuple(owners),
        tuple(figures),
        frozenset(space.walls),
        _tile_label(pos, space),
        spent=site is not None and sites.is_spent(pos, space),
        rampaging=site is not None and site.kind == "rampaging",
        contested=site is not None and site.enemies_from == "level" and not sites.is_conquered(pos, space),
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
    pos = pos.spoken
    players = _players(pos)
    figures: defaultdict[Hex, list[Figure]] = defaultdict(list)
    tokens: defaultdict[Hex, list[Token]] = defaultdict(list)
    for hero in pos.heroes:
        if hero.space:
            figures[pos.space(hero.space).at].append(players[hero.id]._replace(active=hero.id == pos.active))
    for piece in pos.special.pieces(pos):
        figures[piece.at] += [Figure(piece.id, piece.name, piece.name[:3])] if piece.figure else []
        tokens[piece.at] += [_token(pos, item) for item in piece.tokens]
    cells = {cell.at: cell for cell in _ghosts(pos)}
    for at in (figures.keys() | tokens.keys()) - pos.board.by_hex.keys():
        cells[at] = Cell(
            at, cells[at].tile if at in cells else "", HIDDEN, tokens=tuple(tokens[at]), figures=tuple(figures[at])
        )
    for at, space in pos.board.by_hex.items():
        cells[at] = _cell(pos, space, players, figures.get(at, []), tokens.get(at, []))
    return Scene(
        tuple(cells.values()),
        pos.time == "night",
        _reach(pos, reach) if reach else None,
        {} if reach else _hints(pos, hints),
    )
