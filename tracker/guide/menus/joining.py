"""Joining a game already under way: a form that walks through everything on the table."""

from collections.abc import Callable
from dataclasses import replace

from tracker.guide.acts import Action, Ask, Do, Open, Run
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import expansions, heroes, land, places, table
from tracker.guide.menus.common import submenu
from tracker.rules import Position
from tracker.rules.state import sites
from tracker.rules.state.board import Space
from tracker.wording import counted

Build = Callable[[Position], Menu | None]


def returning(build: Build, to: Build) -> Build:
    """The same menu, but each line played from it, however deep, leads back to `to`."""

    def wrapped(pos: Position) -> Menu | None:
        found = build(pos)
        return replace(found, items=[_returning_item(item, to) for item in found.items]) if found else None

    return wrapped


def _returning_item(item: Item, to: Build) -> Item:
    match item.act:
        case Do(text, None):
            return replace(item, act=Do(text, to))
        case Do(text, then) if then:
            return replace(item, act=Do(text, lambda pos: returning(then, to)(pos) or to(pos)))
        case Open(build):
            return replace(item, act=Open(returning(build, to)))
        case Ask(build_form):
            return replace(item, act=Ask(lambda pos: replace(build_form(pos), then=to)))
    return item


def page(build: Build, done: Item, start: int = 0) -> Build:
    """A menu that stays open, line after line and on the item last picked, until the player picks `done`."""

    def opened(pos: Position) -> Menu | None:
        found = build(pos)
        if found is None:
            return None
        items = [_returning_item(item, page(build, done, index)) for index, item in enumerate(found.items)]
        return replace(found, items=[*items, done], start=min(start, len(items)), back=done.act)

    return opened


def _page(build: Build) -> Build:
    return page(build, Item("Done: back to the form", Open(form), tone="good"))


def _tiles(pos: Position) -> Menu:
    return Menu("Add the tiles, cities in their order of discovery", land.empty_slots(pos))


def _site_item(pos: Position, space: Space) -> Item:
    name = space.name
    site = pos.site(space)

    def menu(pos: Position) -> Menu:
        takers = [
            Item(f"{hero.name} took it", Do(f"set enemy {name} none; set shield {name} {hero.id}"))
            for hero in pos.heroes
            if site and (site.shield or site.burn)
        ]
        cleared = (
            [Item("Its enemies are defeated", Do(f"set enemy {name} none"))]
            if pos.enemies(space) and not takers
            else []
        )
        return Menu(places.title(pos, space), takers + cleared + land.corrections(pos, pos.space(name)))

    return places.item(pos, space, Open(menu))


def _sites(pos: Position) -> Menu:
    spaces = [
        one for one in pos.board.spaces.values() if (site := pos.site(one)) and (site.shield or site.burn or site.drawn)
    ]
    return Menu("Shields and tokens", [_site_item(pos, space) for space in spaces])


def _hero(key: str) -> Build:
    return _page(lambda pos: heroes.corrections(pos, key))


def form(pos: Position) -> Menu:
    pages: list[tuple[str, Build, str]] = [
        ("Tiles", _page(_tiles), counted(len(pos.board.tiles), "tile")),
        ("Shields and tokens", _page(_sites), counted(len(sites.shielded(pos)), "site") + " marked"),
        *(
            (
                f"{hero.name}: figure, tracks, cards",
                _hero(hero.id),
                f"{heroes.whereabouts(pos, hero.id)}, fame {hero.fame}",
            )
            for hero in pos.heroes
        ),
        (
            "Round, order and turn",
            _page(lambda pos: Menu("Round, order and turn", table.round_items(pos))),
            f"round {pos.round}",
        ),
        ("Offers", _page(table.offers_menu), ""),
        *(
            [("Volkare and the leaders", _page(lambda pos: Menu("Correct", expansions.items(pos))), "")]
            if expansions.items(pos)
            else []
        ),
        *([("The dummy", _page(table.dummy_menu), "")] if pos.terms.dummy else []),
    ]
    items = [submenu(f"{number}. {label}", build, hint) for number, (label, build, hint) in enumerate(pages, 1)]
    return Menu(
        "Join a game under way: go through these in order",
        [*items, Item("Done: play on", Run(Action.NOTHING), tone="good")],
    )
