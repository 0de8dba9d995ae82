"""Ask for one line of text: a file's name, or an amended line."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Input

from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.widgets.line_input import LineInput


class Prompt(Dialog[str | None]):
    CSS_PATH = "prompt.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Cancel")]

    def __init__(self, title: str, value: str = "") -> None:
        """Typing replaces `value`, and an arrow key keeps it."""
        super().__init__()
        self.heading = title
        self.input = LineInput(value)
        self.input.select_on_focus = True

    def compose(self) -> ComposeResult:
        with Vertical() as box:
            box.border_title = Content(self.heading)
            yield self.input
            with Horizontal():
                yield Button("Cancel (esc)", compact=True, id="cancel")
                yield Button("OK (enter)", "primary", compact=True, id="ok")

    @on(Input.Submitted)
    @on(Button.Pressed, "#ok")
    def _accepted(self) -> None:
        self.dismiss(self.input.value.strip() or None)

    @on(Button.Pressed, "#cancel")
    def _cancelled(self) -> None:
        self.dismiss(None)
