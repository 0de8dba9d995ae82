"""The command bar: a line of notation, with completion."""

from dataclasses import dataclass

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Input, Label

from tracker.guide import completion
from tracker.guide.text import Run, Span, dim, line, separated
from tracker.rules import Position
from tracker.tui.panel import Panel

_SHOWN = 14


class CommandBar(Vertical):
    """Tab completes and then cycles, up and down recall earlier lines, and Escape leaves."""

    DEFAULT_CSS = """
    CommandBar {
        display: none; dock: bottom; layer: above; height: 2; background: $panel;
        Panel, Horizontal { height: 1; }
        Label { width: 3; color: $primary; text-style: bold; padding-left: 1; }
        Input, Input:focus { width: 1fr; background: $panel; }
    }
    """

    @dataclass
    class Entered(Message):
        line: str

    def __init__(self) -> None:
        super().__init__()
        self.input = Input(compact=True, select_on_focus=False)
        self.hints = Panel()
        self.pos: Position | None = None
        self.earlier: list[str] = []
        self._cycle: list[str] = []

    def compose(self) -> ComposeResult:
        yield self.hints
        yield Horizontal(Label(":"), self.input)

    def open(self, pos: Position, start: str = "") -> None:
        self.pos, self.display = pos, True
        self._write(start)
        self._hint()
        self.screen.set_focus(self.input)

    def close(self) -> None:
        self.display = False
        self.screen.set_focus(None)

    def _write(self, text: str) -> None:
        self.input.value = text
        self.input.cursor_position = len(text)

    def _words(self) -> list[str]:
        return completion.complete(self.pos, self.input.value) if self.pos else []

    @on(Input.Changed)
    def _hint(self) -> None:
        text = self.input.value
        words = [
            Span(word, ("strong" if not index else ""), Run("word", word))
            for index, word in enumerate(self._words()[:_SHOWN])
        ]
        usage = completion.usage(self.pos, text) if self.pos else ""
        shown = (
            separated(words, "  ")
            if words and not text.endswith(" ")
            else [dim(f"{usage}  " if usage else ""), *separated(words, "  ")]
        )
        self.hints.show([line(" ", ([Span(" tab ", "key"), Span(" ")] if words else []), shown)])

    @on(Panel.Clicked)
    def _word_clicked(self, message: Panel.Clicked) -> None:
        message.stop()
        if isinstance(message.act, Run):
            self._write(completion.completed(self.input.value, message.act.argument))
            self.input.focus()

    @on(Input.Submitted)
    def _entered(self, message: Input.Submitted) -> None:
        if message.value.strip():
            self.earlier.append(message.value)
            self.post_message(self.Entered(message.value))
        else:
            self.close()

    def on_key(self, event: events.Key) -> None:
        if event.key == "tab":
            if self.input.value not in self._cycle:
                self._cycle = [completion.completed(self.input.value, word) for word in self._words()]
            else:
                self._cycle.append(self._cycle.pop(0))
            self._write(self._cycle[0] if self._cycle else self.input.value)
            self._cycle *= len(self._cycle) > 1
        elif event.key in ("up", "down") and self.earlier:
            index = (
                len(self.earlier) - self.earlier[::-1].index(self.input.value) - 1
                if self.input.value in self.earlier
                else 0
            )
            self._write(self.earlier[(index + (1 if event.key == "down" else -1)) % len(self.earlier)])
        elif event.key == "escape":
            self.close()
        else:
            return
        event.stop()
        event.prevent_default()
