"""Cards side by side, each with its text. Where there is no room for that, they become rows."""

from collections.abc import Sequence
from typing import Literal

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tracker.guide.acts import Act
from tracker.guide.faces import Face, Part
from tracker.guide.steps.choice import Card
from tracker.tui import ink
from tracker.tui.widgets.key_bar import key_of
from tracker.tui.widgets.messages import Chosen

Look = Literal["roomy", "tight", "row", "gist"]
"""A card with or without blank lines; its text in a row; or only a few words of it."""
_BETWEEN: dict[Look, str] = {"roomy": "\n\n", "tight": "\n"}
NARROWEST = 24


def _part(part: Part) -> Content:
    mana = Content("").join(ink.inked("●", color=f"mana-{color}") for color in part.mana)
    heading = ink.separated([mana, ink.bold(part.heading)], " ")
    return ink.separated([heading, Content(part.text)], "\n" if part.mana else ": ")


def _figures(face: Face) -> list[Content]:
    return [ink.dim(f"{name} ") + ink.bold(value) for name, value in face.figures]


def _key(card: Card) -> Content:
    return ink.key_cap(key_of(card.control)) if card.control else Content()


def _name(face: Face) -> Content:
    return ink.bold(face.name, face.color or "foreground")


def _text(card: Card, look: Look, width: int, name_width: int) -> Content:
    """What a card shows. Its name is part of that only in a row, for else it stands in the frame."""
    face = card.face
    if look in _BETWEEN:
        body = Content(_BETWEEN[look]).join(map(_part, face.parts))
        return ink.separated([ink.dim(face.kind), ink.flowed(_figures(face), width, "  "), body], _BETWEEN[look])
    if look == "row":
        words = Content(" ").join(_part(Part(part.text.rstrip(".") + ".", part.heading)) for part in face.parts)
    else:
        words = Content(face.gist or ", ".join(part.heading.lower() for part in face.parts if part.heading))
    text = ink.separated([*_figures(face), words, ink.dim(face.kind) if look == "row" or not words else ""], "  ")
    name = ink.cell(_name(face), max(name_width, len(face.name) + 2)) if text else _name(face)
    return ink.hanging(ink.cell(_key(card), 4) + name, text, width)


class CardView(Static):
    """One card. A click anywhere on it does what its key does."""

    ALLOW_SELECT = False

    def __init__(self, card: Card, look: Look, text: Content) -> None:
        super().__init__(text, markup=False, classes=look)
        self.act: Act = card.act
        if look in _BETWEEN:
            self.border_title = ink.separated([_key(card), _name(card.face)], " ")
            self.add_class(*filter(None, [card.face.color]))

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if event.chain == 1:
            self.post_message(Chosen(self.act))


class Cards(VerticalScroll, can_focus=False):
    """It takes the roomiest look in which all its cards fit."""

    def __init__(self, cards: Sequence[Card] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._cards = cards
        self._shown: tuple[object, ...] = ()

    def compose(self) -> ComposeResult:
        columns, look = self._arrangement()
        self.styles.grid_size_columns = columns
        self._shown = self._showing()
        for card in self._cards:
            yield CardView(card, look, self._text(card, columns, look))

    def _showing(self) -> tuple[object, ...]:
        return self.outer_size.width, self._arrangement(), [(card.face, card.control) for card in self._cards]

    def _inner_width(self, columns: int, look: Look) -> int:
        width = self.outer_size.width or self.app.size.width
        return (width - columns + 1) // columns - (4 if look in _BETWEEN else 1)

    def _text(self, card: Card, columns: int, look: Look) -> Content:
        names = min(max(len(one.face.name) for one in self._cards), NARROWEST) + 2
        return _text(card, look, self._inner_width(columns, look), names)

    def _height(self, columns: int, look: Look) -> int:
        inner, frame = self._inner_width(columns, look), 2 if look in _BETWEEN else 0
        heights = [ink.height(self._text(card, columns, look), inner) + frame for card in self._cards]
        return sum(max(heights[first : first + columns]) for first in range(0, len(heights), columns))

    def _arrangement(self) -> tuple[int, Look]:
        width, height = self.outer_size or self.app.size
        count, most = max(len(self._cards), 1), max(width // (NARROWEST + 1), 1)
        rows = -(-count // most)
        columns = max(-(-count // rows), min(most, 3))
        arrangements: list[tuple[int, Look]] = [(columns, "roomy"), (columns, "tight"), (1, "row")]
        return next((one for one in arrangements if self._height(*one) <= height), (1, "gist"))

    def show(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        if self._showing() != self._shown:
            self.refresh(recompose=True)
            return
        for view, card in zip(self.query(CardView), cards, strict=False):
            view.act = card.act

    def on_resize(self) -> None:
        self.show(self._cards)
