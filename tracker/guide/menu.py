"""A list to pick from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tracker.guide.acts import About, Act, Tone
from tracker.notation import names


@dataclass(frozen=True, slots=True)
class Item:
    """`color` is one of the theme's, such as "mana-red" or "hero-tovak". `code` is not shown, but typing finds it."""

    label: str
    act: Act | None
    hint: str = ""
    about: About | None = None
    tone: Tone = ""
    color: str = ""
    code: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    """Typing narrows the list. With `search`, what is typed makes the list instead."""

    title: str
    items: Sequence[Item] = ()
    search: Callable[[str], Sequence[Item]] | None = None
    start: int = 0
    typed: str = ""
    back: Act | None = None
    """Where Escape leads, if not out."""


def narrowed(items: Sequence[Item], typed: str) -> list[Item]:
    """The items that the text fits: a whole name first, then the start of a name, then the start of any word."""
    if not typed.strip():
        return list(items)
    wanted = names.normal(typed)
    fitting = [item for item in items if names.partial(typed, {item.code: item.label})]
    return sorted(
        fitting,
        key=lambda item: (
            wanted not in (names.normal(item.label), item.code),
            not names.normal(item.label).startswith(wanted),
        ),
    )
