"""A list to pick from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tracker.guide.acts import About, Act, Tone
from tracker.notation import names


@dataclass(frozen=True, slots=True)
class Clues:
    """What finds a thing besides its name. `printed` are the columns in which a token that carries no name is shown."""

    words: tuple[str, ...] = ()
    figures: tuple[tuple[str, str], ...] = ()
    printed: tuple[tuple[str, str], ...] = ()
    number: str = ""


@dataclass(frozen=True, slots=True)
class Item:
    """`color` is one of the theme's, such as "mana-red" or "hero-tovak". `code` is not shown, but typing finds it.

    `keys` are the fewest that bring it to the top of a question's list.
    """

    label: str
    act: Act | None
    hint: str = ""
    about: About | None = None
    tone: Tone = ""
    color: str = ""
    code: str = ""
    clues: Clues = Clues()
    keys: str = ""


@dataclass(frozen=True, slots=True)
class Lying:
    """One of the things in a place that is being named. `spot` is where it lies, if that matters."""

    spot: str
    label: str
    named: bool = True
    asked: bool = False


@dataclass(frozen=True, slots=True)
class Asking:
    """What a question's menu has besides its answers. No answer is highlighted at first, so a stray Enter gives none.

    lying    the place being named, for what is typed so far
    about    what to light on the map meanwhile
    """

    drawing: Act | None = None
    skipping: Act | None = None
    undoing: Act | None = None
    lying: Callable[[str], Sequence[Lying]] | None = None
    about: About | None = None
    several: bool = True
    """Whether commas name several at a time."""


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
    asking: Asking | None = None
    numbered: bool = False
    """Whether a digit picks one of the first ten rows at once."""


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
