"""Joining menus up, so that a line played from one leads on to another."""

from collections.abc import Callable
from dataclasses import replace

from tracker.guide.acts import Ask, Do, Open
from tracker.guide.menu import Item, Menu
from tracker.rules import Position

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
