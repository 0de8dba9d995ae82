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

Look = Literal["roomy", "tight", "row"]
_BETWEEN: dict[Look, str] = {"roomy": "\n\n", "tight": "\n"}
NARROWEST = 24


def _part(part: Part) -> Content:
    mana = Content("").join(ink.inked("●", color=f"mana-{color}") for color in part.mana)
    heading = ink.separated([mana, ink.bold(part.heading)], " ")
    return ink.separated([heading, Content(part.text)], "\n" if part.mana else ": ")


def _figures(face: Face) -> list[Content]:
    return [ink.dim(f"{name} ") + ink.bold(value) for name, value in face.figures]


def printed(face: Face, width: int, between: str) -> Content:
    """All of a card but its name."""
    body = Content(between).join(map(_part, face.parts))
    return ink.separated([ink.dim(face.kind), ink.flowed(_figures(face), width, "  "), body], between)


class CardView(Static):
    """One card. A click anywhere on it does what its key does."""

    ALLOW_SELECT = False

    def __init__(self, card: Card, look: Look, width: int) -> None:
        super().__init__(markup=False, classes=look)
        self.act: Act = card.act
        face = card.face
        key = ink.key_cap(key_of(card.control)) if card.control else Content()
        name = ink.separated([key, ink.bold(face.name, face.color or "foreground")], " ")
        if look == "row":
            parts = (Part(part.text, part.heading) for part in face.parts)
            self.update(
                ink.separated([name, ink.dim(face.kind), *_figures(face), Content(" ").join(map(_part, parts))], "  ")
            )
        else:
            self.border_title = name
            self.update(printed(face, width, _BETWEEN[look]))
            if face.color:
                self.add_class(face.color)

    def on_click(self, event: events.Click) -> None:
        event.stop()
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
            yield CardView(card, look, self._inner_width(columns))

    def _showing(self) -> tuple[object, ...]:
        return self.outer_size.width, self._arrangement(), [(card.face, card.control) for card in self._cards]

    def _inner_width(self, columns: int) -> int:
        return ((self.outer_size.width or self.app.size.width) - columns + 1) // columns - 4

    def _height(self, columns: int, between: str) -> int:
        inner = self._inner_width(columns)
        heights = [ink.height(printed(card.face, inner, between), inner) + 2 for card in self._cards]
        return sum(max(heights[first : first + columns]) for first in range(0, len(heights), columns))

    def _arrangement(self) -> tuple[int, Look]:
        width, height = self.outer_size or self.app.size
        count, most = max(len(self._cards), 1), max(width // (NARROWEST + 1), 1)
        rows = -(-count // most)
        columns = max(-(-count // rows), min(most, 3))
        for look, between in _BETWEEN.items():
            if self._height(columns, between) <= height:
                return columns, look
        return 1, "row"

    def show(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        if self._showing() != self._shown:
            self.refresh(recompose=True)
            return
        for view, card in zip(self.query(CardView), cards, strict=False):
            view.act = card.act

    def on_resize(self) -> None:
        self.show(self._cards)
