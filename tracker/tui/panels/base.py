"""A panel of facts about a position."""

from textual.content import Content

from tracker.rules import Position
from tracker.tui.widgets.facts import Facts


class Panel(Facts):
    """A subclass gives `draw`. It draws again by itself when its width changes."""

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.pos: Position | None = None
        self._drawn_for = 0

    def show_position(self, pos: Position) -> None:
        self.pos, self._drawn_for = pos.spoken, self.room
        self.show(self.draw(self.pos))

    def draw(self, pos: Position) -> Content:
        raise NotImplementedError

    def on_resize(self) -> None:
        if self.pos and self.room != self._drawn_for:
            self.show_position(self.pos)
