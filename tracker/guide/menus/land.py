"""Menus for the map: what can be done with a space, and correcting what lies there."""

import math
from dataclasses import replace
from functools import lru_cache

from tracker.game import hexes, unknown
from tracker.game.hexes import Hex, Slot
from tracker.guide.acts import About, Action, Do, Open, Run
from tracker.guide.forms import Amount, Form
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import common, draws, expansions, places
from tracker.guide.menus.common import submenu
from tracker.rules import Position
from tracker.rules.engine.decide import actor
from tracker.rules.land import adventure, exploring, movement
from tracker.rules.state import keys, naming, sites
from tracker.rules.state.board import Space
from tracker.rules.state.combat import in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.supply import piles

_BEARINGS = ("north", "north-east", "east", "south", "south-west", "west")
_HEADINGS = (
    "North", "North-east", "East-north-east", "East", "East-south-east", "South-east",
    "South", "South-west", "West-south-west", "West", "West-north-west", "North-west",
)  # fmt: skip


@lru_cache(maxsize=1)
def _routes(pos: Position) -> dict[str, movement.Route]:
    """The cursor asks for a route at every key, while the position stays the same."""
    return movement.routes(pos, pos.hero(actor(pos)))


def _exploring(pos: Position, hero: Hero, slot: Slot) -> str:
    """The line that explores a slot; empty if it is out of range."""
    if slot in exploring.slots_further_off(pos, hero):
        return f"explore at {hexes.write_pair(slot)}"
    return next((f"explore {way}" for way, beside in exploring.slots_beside(pos, hero).items() if beside == slot), "")


def further_off(pos: Position, hero: Hero) -> list[Item]:
    """The steps and the tiles that a card has brought within reach, beyond the six directions."""
    here, items = pos.space(hero.space), []
    for slot in exploring.slots_further_off(pos, hero):
        cost = f"Move {exploring.cost(pos, hero)}"
        items.append(Item(f"Explore {_whereabouts(pos, slot)}", Do(_exploring(pos, hero, slot)), cost, tone="good"))
    for space in movement.further_off(pos, hero, here):
        if not movement.obstacle(pos, hero, here, space):
            hostile = sites.is_hostile(pos, hero, space)
            hint = f"Move {movement.step_cost(pos, hero, here, space)}{', assault' if hostile else ''}"
            item = places.item(pos, space, Do(f"move {space.name}"), hint)
            label = f"{_heading(here, space)}: {sites.sight(pos, space)}"
            items.append(replace(item, label=label, tone="warn" if hostile else ""))
    return items


def _heading(here: Space, space: Space) -> str:
    """The nearest of twelve points of the compass, which tells apart all spaces that are two away."""
    dq, dr = space.at[0] - here.at[0], space.at[1] - here.at[1]
    return _HEADINGS[round(math.degrees(math.atan2(2 * dq + dr, -dr * math.sqrt(3))) / 30) % len(_HEADINGS)]


def going(pos: Position, at: Hex) -> Item | None:
    """The obvious thing to do with a space: walk there, challenge it, or explore it."""
    hero = pos.hero(actor(pos))
    if not hero.space or pos.over or in_combat(pos) or not movement.may_move(pos):
        return None
    space, here = pos.board.by_hex.get(at), pos.space(hero.space)
    if space is None:
        line = _exploring(pos, hero, hexes.slot_of(at))
        return Item(f"Explore: Move {exploring.cost(pos, hero)}", Do(line)) if line else None
    if sites.has_rampager(pos, space):
        return Item("Challenge it", Do(f"challenge {space.name}"), tone="warn") if here.touches(space) else None
    route = _routes(pos).get(space.name)
    if route is None or space is here:
        return None
    danger = ", assault" if sites.is_hostile(pos, hero, space) else (", combat" if route.fights else "")
    return Item(f"Go there: Move {route.cost}{danger}", Do(f"move {space.name}"), tone=("warn" if route.fights else ""))


def fight_line(pos: Position, at: Hex) -> str:
    """The line that would start the fight on a space, getting there first if the hero can; empty if there is none."""
    hero, space = pos.hero(actor(pos)), pos.board.by_hex.get(at)
    if space is None or not hero.space or pos.over:
        return ""
    routes, site = _routes(pos), pos.site(space)
    if sites.has_rampager(pos, space):
        ways = [
            (route.cost, one.name)
            for one in space.around.values()
            if (route := routes.get(one.name)) and not route.fights
        ]
        stand, action = min(ways)[1] if ways else "", f"challenge {space.name}"
    elif sites.is_hostile(pos, hero, space) or (space.name in routes and routes[space.name].fights):
        return f"move {space.name}" if space.name in routes else f"fly {space.name}"
    elif site and adventure.can_be_entered(pos, space):
        stand, action = space.name, " ".join(["enter", *map(str, adventure.open_paths(pos, space, site)[:1])])
    elif site and site.burn and not sites.is_spent(pos, space):
        stand, action = space.name, "burn"
    else:
        return ""
    return action if stand in ("", hero.space) else f"{'move' if stand in routes else 'fly'} {stand}; {action}"


def _ruins(pos: Position, name: str) -> Menu:
    tokens = common.components(pos, "Ruins", "ruin", common.in_game(pos, pos.catalog.ruins), f"set ruin {name} {{}}")
    return Menu(tokens.title, [*tokens.items, Item("None", Do(f"set ruin {name} none"))])


def corrections(pos: Position, space: Space) -> list[Item]:
    name, where = space.name, naming.at(pos.spoken, space)
    everyone = {hero.id: hero.name for hero in pos.heroes}
    tokens = common.enemy_tokens(pos)
    items = [
        submenu(
            "Correct the shields",
            lambda pos: common.collecting(pos, f"Shields {where}", f"set shield {name} {{}}", lambda _: everyone),
        ),
        submenu(
            "Correct the enemies",
            lambda pos: common.collecting(pos, f"Enemies {where}", f"set enemy {name} {{}}", lambda _: tokens, "enemy"),
        ),
        *expansions.on_space(pos, space),
    ]
    if space.site == "ruins":
        items.append(submenu("Correct the ruins token", lambda pos: _ruins(pos, name)))
    if space.site == "city":
        levels = range(1, exploring.HIGHEST_CITY * len(sites.city_colors(pos, space)) + 1)
        items.append(
            submenu(
                "Correct the city's level",
                lambda pos: common.numbers("Level", levels, f"set city {name} {{}}", pos.level(space)),
            )
        )
    return items


def tiles(pos: Position, slot: Slot) -> Menu:
    names = {
        tile: pos.catalog.tiles[tile].name
        for kind in exploring.KINDS
        for tile in sorted(pos.pile(kind), key=lambda tile: (len(tile), tile))
    }
    menu = common.components(pos, "Which tile lies there?", "tile", names, f"set tile {{}} at {hexes.write_pair(slot)}")
    none = (
        [Item("None: take the tile away", Do(f"set tile none at {hexes.write_pair(slot)}"))]
        if slot in pos.board.tiles
        else []
    )
    return Menu(menu.title, [*menu.items, *none])


def menu(pos: Position, at: Hex) -> Menu:
    space, slot = pos.board.by_hex.get(at), hexes.slot_of(at)
    items = [*filter(None, [going(pos, at)])]
    if space is None:
        return Menu("Unexplored", [*items, submenu("Correct: a tile lies here", lambda pos: tiles(pos, slot))])
    for place in (keys.enemies(space.seat), keys.ruin(space.name)):
        if piles.unnamed_in(pos, place):
            items.append(Item("Name what lies there…", draws.opener(place)))
        elif any(map(unknown.is_face_down, pos.game.at(place))):
            items.append(Item("A card reveals what lies there", Do(f"reveal {space.name}", draws.opener(place).build)))
    if (
        pos.enemies(space)
        or (space.site and not sites.is_spent(pos, space))
        or any(one.at == at for one in pos.special.pieces(pos))
    ):
        items += [Item("What might be there?", Run(Action.ODDS)), Item("Plan the fight", Run(Action.PLAN))]
    items += [Item("Fly there", Do(f"fly {space.name}")), *corrections(pos, space)]
    items += [
        Item(f"Correct: {hero.name} stands here", Do(f"{hero.id}: set space {space.name}")) for hero in pos.heroes
    ]
    items += [submenu("Correct the tile", lambda pos: tiles(pos, slot))] if slot != (0, 0) else []
    about = About("space", space.name)
    return Menu(places.title(pos, space), [replace(one, about=about) for one in items])


def marked(pos: Position) -> Menu:
    """Every site that bears a shield."""
    return Menu("Shields", [places.item(pos, space, opener(space.name)) for space, _ in sites.shielded(pos)])


def spaces(pos: Position) -> Menu:
    """Every space, the sites first, each leading to its corrections."""

    def correcting(space: Space) -> Open:
        return Open(lambda pos: Menu(places.title(pos, space), corrections(pos, pos.space(space.name))))

    land = sorted((one for one in pos.board.spaces.values() if one.terrain != "ocean"), key=lambda one: not one.site)
    return Menu("Correct which space?", [places.item(pos, one, correcting(one)) for one in land])


def _whereabouts(pos: Position, slot: Slot) -> str:
    """An empty slot, named by the oldest tile beside it."""
    tile, bearing = next(
        (tile, _BEARINGS[hexes.slots_around(home).index(slot)])
        for home, tile in pos.board.tiles.items()
        if slot in hexes.slots_around(home)
    )
    return f"{bearing} of {naming.tile_name(pos, tile)}"


def _slot_item(pos: Position, slot: Slot) -> Item:
    return submenu(f"A tile {_whereabouts(pos, slot)}", lambda pos: tiles(pos, slot))


def empty_slots(pos: Position) -> list[Item]:
    """Each place beside the map where a tile could lie."""
    beside = dict.fromkeys(slot for home in pos.board.tiles for slot in hexes.slots_around(home))
    return [_slot_item(pos, slot) for slot in beside if slot not in pos.board.tiles and exploring.exists(pos, slot)]


def all_tiles(pos: Position) -> Menu:
    """Lay a tile, replace one or take one away."""

    def laid(slot: Slot, tile: str) -> Item:
        return submenu(f"Replace or remove {naming.tile_name(pos, tile)}", lambda pos: tiles(pos, slot))

    movable = [laid(*one) for one in pos.board.tiles.items() if one[0] not in ((0, 0), pos.terms.camp_slot)]
    return Menu("Correct the tiles", [*empty_slots(pos), *movable])


def deck(pos: Position) -> Form:
    """How many tiles of each kind the tile deck still holds."""
    fields = [
        Amount(
            kind,
            f"{kind.title()} tiles",
            0,
            len(pos.pile(kind)),
            min(exploring.in_deck(pos, kind), len(pos.pile(kind))),
        )
        for kind in exploring.KINDS
    ]
    return Form(
        "Tiles left in the tile deck",
        fields,
        lambda values: f"set deck {', '.join(values[kind] for kind in exploring.KINDS)}",
    )


def opener(name: str) -> Open:
    return Open(lambda pos: menu(pos, pos.space(name).at))
