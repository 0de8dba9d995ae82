"""A rule, a card or a space in full, with what to read next."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import ItemGrid
from textual.content import Content
from textual.widgets import Static

from tracker.guide.acts import About, Action, Read, Run
from tracker.guide.details import details
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.dialogs.page import Page
from tracker.tui.screens.pages.ways import Way
from tracker.tui.widgets.details import details_blocks

_DIGITS = "1234567890"


class ArticlePage(Page):
    """A digit or a click leads on to a related article."""

    CSS_PATH = "pages.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash", "search", "Search the rules"),
        *(Binding(digit, f"follow({index})", show=False) for index, digit in enumerate(_DIGITS)),
    ]

    def __init__(self, pos: Position, about: About) -> None:
        self.details = details(pos, about)
        super().__init__(self.details.title)

    def body(self) -> ComposeResult:
        code = [ink.dim(f"In a typed line: {self.details.code}")] if self.details.code else []
        yield Static(Content("\n\n").join([*details_blocks(self.details), *code]))
        if self.details.related:
            yield Static(ink.dim("See also"), classes="apart")
            with ItemGrid(min_column_width=30, classes="ways"):
                for index, related in enumerate(self.details.related):
                    yield Way(_DIGITS[index : index + 1], related.title, Read(related.about))

    def action_search(self) -> None:
        self.dismiss(Run(Action.SEARCH))

    def action_follow(self, index: int) -> None:
        if index < len(self.details.related):
            self.dismiss(Read(self.details.related[index].about))
