"""A list whose rows can be clicked and pointed at, but which leaves the keys to its screen."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tracker.guide.acts import About, Act
from tracker.tui.widgets.messages import Chosen, Pointed


class Row(NamedTuple):
    content: Content
    act: Act | None = None
    about: About | None = None


class Rows(OptionList, can_focus=False):
    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes, markup=False)
        self.rows: Sequence[Row] = ()
        self._pointed: About | None = None

    @property
    def room(self) -> int:
        """The width of a row, with a column kept for the scroll bar."""
        return (self.content_size.width or self.app.size.width) - 1

    def show(self, rows: Sequence[Row]) -> None:
        before, self.rows = self.rows, rows
        if len(rows) != len(before) or not all(
            new.content.is_same(old.content) for new, old in zip(rows, before, strict=True)
        ):
            self.set_options(Option(row.content) for row in rows)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        message.stop()
        self.highlighted = None
        if message.option_index < len(self.rows) and (act := self.rows[message.option_index].act):
            self.post_message(Chosen(act))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        index = event.style.meta.get("option", len(self.rows))
        self._point_at(self.rows[index].about if index < len(self.rows) else None)

    def on_leave(self) -> None:
        self._point_at(None)

    def _point_at(self, about: About | None) -> None:
        if about != self._pointed:
            self._pointed = about
            self.post_message(Pointed(self, about))
