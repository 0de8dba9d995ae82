"""The list of entries, in sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

from textual import events, on
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tracker.reports import hands
from tracker.reports.narrator import Log
from tracker.tui import ink
from tracker.tui.screens.history import prose

_REACH = 60
"""How many entries are listed on each side of the chosen one. A long game is never told whole."""
_MARGIN = 25
"""The list is drawn afresh when the chosen entry comes this near to an end of it."""


class EntryList(OptionList, can_focus=False):
    """The screen says which entry is chosen. A click or the wheel asks for another."""

    @dataclass
    class Wanted(Message):
        number: int

    @dataclass
    class Stepped(Message):
        entries: int

    def __init__(self, log: Log) -> None:
        super().__init__(classes="box", markup=False)
        self._story = log
        self._listed = range(0)
        self._with_notation = False

    def show(self, number: int, *, with_notation: bool) -> None:
        count = len(self._story.history.entries)
        near = max(number - _MARGIN, 0), min(number + _MARGIN, count - 1)
        if with_notation != self._with_notation or not all(end in self._listed for end in near):
            self._with_notation = with_notation
            self._listed = range(max(number - _REACH, 0), min(number + _REACH + 1, count))
            self.set_options([option for listed in self._listed for option in self._options_of(listed)])
        self.highlighted = self.get_option_index(str(number))
        self.scroll_to_highlight()

    def _options_of(self, number: int) -> Iterator[Option]:
        """The heading of the next turn ends the entry before it, but is not lit with that entry."""
        sentences = list(self._story.of(number))
        heading = sentences.pop() if len(sentences) > 1 and prose.is_heading(sentences[-1]) else None
        rows = [prose.styled(sentence) for sentence in sentences]
        if self._with_notation or not rows:
            history = self._story.history
            rows.insert(0, prose.notation(number, hands.veiled_line(history.pos, history.entries[number].line)))
        yield Option(ink.lines(rows), str(number))
        if heading:
            yield Option(prose.styled(heading), disabled=True)

    def scroll_to_highlight(self, top: bool = False) -> None:
        """Keep the chosen entry well inside, so that what led to it and what came of it both show."""
        super().scroll_to_highlight(top=True)
        if self.scroll_y < self.max_scroll_y:
            self.scroll_to(y=self.scroll_y - self.size.height // 3, animate=False, immediate=True, force=True)
            super().scroll_to_highlight()

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_to_highlight)

    @on(OptionList.OptionSelected)
    def _clicked(self, message: OptionList.OptionSelected) -> None:
        if message.option_id:
            self.post_message(self.Wanted(int(message.option_id)))

    @on(events.MouseScrollUp)
    @on(events.MouseScrollDown)
    def _wheel(self, event: events.MouseEvent) -> None:
        event.stop()
        event.prevent_default()
        self.post_message(self.Stepped(1 if isinstance(event, events.MouseScrollDown) else -1))
