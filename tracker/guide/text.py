"""Text that can be pointed at and clicked, and what a key or a click does. Nothing here is ever read as markup."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from tracker.rules import Position

    Build = Callable[[Position], "Menu | None"]

Action = Literal[
    "add",
    "amend",
    "back",
    "campaign",
    "choose",
    "clear",
    "close",
    "confirm",
    "csv",
    "delete",
    "demo",
    "die",
    "drop",
    "dummy",
    "enter",
    "erase",
    "export",
    "filter",
    "go",
    "hero",
    "hero-menu",
    "history",
    "join",
    "lake",
    "leave",
    "move",
    "new",
    "nothing",
    "odds",
    "open",
    "overrule",
    "pack",
    "page",
    "pick",
    "plan",
    "point",
    "reach",
    "read",
    "rehearse",
    "rules",
    "scenario",
    "score",
    "scroll",
    "search",
    "select",
    "space",
    "step",
    "stop",
    "tab",
    "tick",
    "word",
    "bound",
    "crystal",
    "token",
    "ask_file",
    "save_as",
    "print_pack",
]
"""What a screen can be asked to do, other than play a line. "bound" does what a key binding names."""

About = tuple[str, str]
"""The kind and id of something with details: ("unit", "peasants"), ("space", "3.ne")."""


@dataclass(frozen=True, slots=True)
class Do:
    """Play a line, and then perhaps open a menu on the game as it has become."""

    line: str
    then: Build | None = None


@dataclass(frozen=True, slots=True)
class Type:
    """Open the command bar with the start of a line in it."""

    start: str


@dataclass(frozen=True, slots=True)
class Open:
    build: Build


@dataclass(frozen=True, slots=True)
class Run:
    """One of the screen's own actions, which change no game: `score`, `select`, `rule`."""

    action: Action
    argument: str = ""


Act = Do | Type | Open | Run


@dataclass(frozen=True, slots=True)
class Span:
    """`tone` is any of: strong, dim, key, title, good, warn, bad, chosen, or a theme colour such as mana-red."""

    text: str
    tone: str = ""
    act: Act | None = None
    about: About | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """A paragraph. Its wrapped rows are indented by `hang`."""

    spans: tuple[Span, ...] = ()
    hang: int = 0

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)


Part = str | Span | Iterable[Span]


def line(*parts: Part, hang: int = 0) -> Line:
    spans: list[Span] = []
    for part in parts:
        spans += [Span(part)] if isinstance(part, str) else [part] if isinstance(part, Span) else part
    return Line(tuple(span for span in spans if span.text), hang)


def dim(text: str) -> Span:
    return Span(text, "dim")


def separated(spans: Iterable[Span], between: str = " · ") -> list[Span]:
    return [part for span in spans for part in (dim(between), span)][1:]


def labelled(label: str, spans: Iterable[Span], act: Act | None = None, width: int = 7) -> Line:
    """A heading with its items flowing after it."""
    return line(Span(label.ljust(width), "dim", act), separated(spans) or [Span("none", "dim", act)], hang=width)


@dataclass(frozen=True, slots=True)
class Key:
    """`keys` are Textual's names for them; the first is the one shown. A key with no label is shown elsewhere."""

    keys: tuple[str, ...]
    label: str
    act: Act
    tone: str = ""
    about: About | None = None

    def spans(self) -> list[Span]:
        cap = {
            "equals_sign": "=",
            "asterisk": "*",
            "exclamation_mark": "!",
            "slash": "/",
            "escape": "esc",
            "full_stop": ".",
        }
        shown = cap.get(self.keys[0], self.keys[0])
        return [
            Span(f" {shown} ", "key", self.act, self.about),
            Span(f" {self.label}", self.tone, self.act, self.about),
        ]


def key_line(keys: Iterable[Key]) -> Line:
    return line(*(part for key in keys if key.label for part in (key.spans(), "  ")))


@dataclass(frozen=True, slots=True)
class Step:
    """What happens next, and which key does it. `focus` is the row to keep in view."""

    title: str
    lines: Sequence[Line]
    keys: Sequence[Key]
    focus: int = 0


@dataclass(frozen=True, slots=True)
class Item:
    label: str
    act: Act | None
    hint: str = ""
    about: About | None = None
    tone: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    """A list to pick from, narrowed by typing. With `search`, what is typed makes the list instead."""

    title: str
    items: Sequence[Item] = ()
    search: Callable[[str], Sequence[Item]] | None = None
    start: int = 0
    typed: str = ""
    back: Act | None = None
    """Where Escape leads, if not out."""
