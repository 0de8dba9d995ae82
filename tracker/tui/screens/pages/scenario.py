"""The scenario's goal, and how it stands."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tracker.guide.acts import Open
from tracker.guide.menus import table
from tracker.guide.scenario import standing
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.dialogs.page import Page


class ScenarioPage(Page):
    """The goal, the special rules and the progress."""

    CSS_PATH = "pages.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "correct", "Correct something")]

    def __init__(self, pos: Position) -> None:
        super().__init__(pos.book.title)
        self.pos = pos

    def body(self) -> ComposeResult:
        terms = self.pos.terms
        yield Static(ink.lines([ink.heading("The goal"), ink.bold(terms.goal_text)]))
        if terms.special_text:
            yield Static(ink.lines([ink.heading("Special rules"), terms.special_text]), classes="apart")
        yield Static(ink.lines([ink.heading("How it stands"), *standing(self.pos)]), classes="apart")

    def action_correct(self) -> None:
        self.dismiss(Open(table.menu))
