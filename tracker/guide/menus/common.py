"""The shapes that menus share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from tracker.catalog.base import PILE_COLORS, Component
from tracker.guide import things
from tracker.guide.acts import About, Act, Do, Kind, Open
from tracker.guide.menu import Item, Menu
from tracker.rules import Position

Choices = Callable[[Sequence[str]], Mapping[str, str]]


def opening(menu: Menu) -> Open:
    return Open(lambda _: menu)


def submenu(label: str, build: Callable[[Position], Menu | None], hint: str = "") -> Item:
    return Item(f"{label}…", Open(build), hint)


def numbers(title: str, values: Iterable[int], pattern: str, now: int | None = None) -> Menu:
    """`pattern` is a line with {} for the number."""
    listed = list(values)
    items = [Item(str(value), Do(pattern.format(value)), ("now" if value == now else "")) for value in listed]
    return Menu(title, items, start=listed.index(now) if now in listed else 0)


def words(title: str, names: Mapping[str, str], pattern: str) -> Menu:
    return Menu(title, [Item(name, Do(pattern.format(key))) for key, name in names.items()])


def in_game(pos: Position, components: Mapping[str, Component]) -> dict[str, str]:
    """The names of those components that this game's sets hold."""
    return {key: one.name for key, one in sorted(components.items()) if one.set in pos.setup.sets}


def component(pos: Position, name: str, act: Act, about: About | None) -> Item:
    """An item in its component's colour, with its figures."""
    return Item(name, act, things.figures(pos, about), about, color=things.color(pos, about))


def enemy_tokens(pos: Position) -> dict[str, str]:
    """Every enemy of this game's sets, and a face-down token of each pile."""
    return in_game(pos, pos.catalog.enemies) | {color: f"A face-down {color} token" for color in PILE_COLORS}


def components(pos: Position, title: str, kind: Kind, names: Mapping[str, str], pattern: str) -> Menu:
    items = [component(pos, name, Do(pattern.format(key)), About(kind, key)) for key, name in names.items()]
    return Menu(title, items)


def collecting(
    pos: Position,
    title: str,
    pattern: str,
    choices: Choices,
    kind: Kind | None = None,
    chosen: Sequence[tuple[str, str]] = (),
    most: int = 0,
) -> Menu:
    """Build a list one pick at a time, up to any `most`. `choices` gives what may follow the ids picked so far."""
    ids = [key for key, _ in chosen]
    so_far = ", ".join(name for _, name in chosen)
    items = [Item(f"Done: {so_far or 'none'}", Do(pattern.format(", ".join(ids) or "none")), tone="good")]
    for key, name in choices(ids).items():
        about = About(kind, key) if kind and things.guess(pos, key) else None
        more = partial(collecting, title=title, pattern=pattern, choices=choices, kind=kind, most=most)
        whole = Do(pattern.format(", ".join([*ids, key])))
        act = whole if len(ids) + 1 == most else Open(partial(more, chosen=[*chosen, (key, name)]))
        items.append(component(pos, name, act, about))
    return Menu(title, items)


def once(names: Mapping[str, str]) -> Choices:
    """Each of these may be picked one time."""
    return lambda picked: {key: name for key, name in names.items() if key not in picked}
