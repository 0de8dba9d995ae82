"""The command bar: a line of notation, with completion."""

from dataclasses import dataclass
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Button, Input, Label

from tracker.guide import completion
from tracker.guide.acts import Type
from tracker.notation.lines import TEXT_VERBS
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.widgets.facts import Facts
from tracker.tui.widgets.line_input import LineInput
from tracker.tui.widgets.messages import Chosen

_SHOWN = 14
BREAK = " ↵ "
"""What stands between pasted lines, which are played one after another."""


class _Lines(LineInput):
    def joint(self, pasted: str) -> str:
        """A note that is begun runs on through whatever is pasted into it."""
        return " " if self.value.lstrip().lower().startswith(tuple(f"{verb} " for verb in TEXT_VERBS)) else BREAK


class CommandBar(Vertical):
    """Tab completes and then cycles, up and down recall earlier lines, and Escape leaves."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "complete", show=False),
        Binding("up", "recall(-1)", show=False),
        Binding("down", "recall(1)", show=False),
        Binding("escape", "close", show=False),
    ]

    @dataclass
    class Entered(Message):
        lines: list[str]

    def __init__(self) -> None:
        super().__init__()
        self.input = _Lines()
        self.hints = Facts()
        self.pos: Position | None = None
        self.earlier: list[str] = []
        self._cycle: list[str] = []

    def compose(self) -> ComposeResult:
        yield self.hints
        with Horizontal():
            yield Label(":")
            yield self.input
            yield Button("Play (enter)", compact=True, id="play")
            yield Button("Cancel (esc)", compact=True, id="cancel")

    def open(self, pos: Position, start: str = "") -> None:
        self.pos, self.display = pos, True
        self._write(start)
        self._hint()
        self.screen.set_focus(self.input)

    @on(Button.Pressed, "#cancel")
    def action_close(self) -> None:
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
            self.hints.link(ink.inked(word, "" if index else "strong"), Type(completion.completed(text, word)))
            for index, word in enumerate(self._words()[:_SHOWN])
        ]
        usage = completion.usage(self.pos, text) if self.pos and (not words or text.endswith(" ")) else ""
        self.hints.show(ink.separated([ink.key_cap("tab") if words else "", ink.dim(usage), *words], "  "))

    @on(Chosen)
    def _word_clicked(self, message: Chosen) -> None:
        message.stop()
        if isinstance(message.act, Type):
            self._write(message.act.start)
            self.input.focus()

    @on(Input.Submitted)
    @on(Button.Pressed, "#play")
    def _entered(self) -> None:
        self.action_close()
        if (line := self.input.value).strip():
            self.earlier.append(line)
            self.post_message(self.Entered(line.split(BREAK)))

    def action_complete(self) -> None:
        if self.input.value in self._cycle and len(self._cycle) > 1:
            self._cycle.append(self._cycle.pop(0))
        else:
            self._cycle = [completion.completed(self.input.value, word) for word in self._words()]
        self._write(self._cycle[0] if self._cycle else self.input.value)

    def action_recall(self, step: int) -> None:
        if self.earlier:
            typed = self.input.value
            index = max((index for index, line in enumerate(self.earlier) if line == typed), default=0)
            self._write(self.earlier[(index + step) % len(self.earlier)])
