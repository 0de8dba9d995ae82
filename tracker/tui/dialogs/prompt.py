"""Ask for one line of text: a file's name, or an amended line."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Input

from tracker.tui.dialogs.dialog import Dialog


class Prompt(Dialog[str | None]):
    DEFAULT_CSS = """
    Prompt {
        align: center middle;
        Vertical { width: 76; height: auto; border: round $primary; background: $surface; padding: 1 1 0 1; }
        Horizontal { height: 2; padding-top: 1; align-horizontal: right; }
        Button { margin-left: 2; }
    }
    """
    BINDINGS = [("escape", "dismiss", "Cancel")]  # noqa: RUF012

    def __init__(self, title: str, value: str = "") -> None:
        super().__init__()
        self.heading = title
        self.input = Input(value, compact=True, select_on_focus=False)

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
