"""Where Volkare's next card may take him."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from tracker.guide import volkare_outlook
from tracker.guide.volkare_outlook import Row
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.dialogs.page import Page

_ROOM, _INDENT = 72, 8


def _row(row: Row) -> Content:
    lines = [ink.hanging(ink.bold(f"{float(row.chance):6.1%}".ljust(_INDENT)), Content(row.deed), _ROOM)]
    if row.cause:
        lines.append(ink.hanging(Content(" " * _INDENT), ink.dim(row.cause), _ROOM))
    return ink.lines(lines)


class VolkarePage(Page):
    """Each thing that he may do, with its chance and its cards."""

    CSS_PATH = "pages.tcss"

    def __init__(self, pos: Position) -> None:
        super().__init__("Volkare's next move")
        self.outlook = volkare_outlook.outlook(pos)

    def body(self) -> ComposeResult:
        if not self.outlook.courses:
            yield Static("He moves no more.")
            return
        yield Static(ink.lines(map(_row, self.outlook.courses)))
        yield Static(ink.heading("In all"), classes="apart")
        yield Static(ink.lines(map(_row, self.outlook.dangers)) if self.outlook.dangers else "He can attack nobody.")
        yield Static(ink.dim(self.outlook.caveat), classes="apart")
