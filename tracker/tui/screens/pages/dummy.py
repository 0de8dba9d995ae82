"""When the dummy will announce the end of the round."""

from fractions import Fraction
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from tracker.advisor import odds
from tracker.guide.acts import Open
from tracker.guide.menus import table
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.dialogs.page import Page
from tracker.wording import counted

_BAR = 32


def _bar(turns: int, chance: Fraction) -> Content:
    filled = round(chance * _BAR)
    return Content.assemble(
        ink.cell(f"within {counted(turns, 'turn')}", 16),
        ink.inked("█" * filled, color="primary"),
        ink.inked("░" * (_BAR - filled), color="border-blurred"),
        ink.bold(f" {float(chance):6.1%}"),
    )


class DummyPage(Page):
    """The dummy's deck and crystals, and a bar for each coming turn."""

    CSS_PATH = "pages.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "correct", "Correct the dummy")]

    def __init__(self, pos: Position) -> None:
        super().__init__("The dummy")
        self.pos = pos

    def body(self) -> ComposeResult:
        dummy = self.pos.dummy
        held = [
            ink.inked(f"{count} {color}", color=f"mana-{color}") for color, count in dummy.crystals.items() if count
        ]
        deck = Content.assemble(ink.bold(counted(len(dummy.deck), "card")), " in its deck")
        yield Static(ink.lines([deck, Content.assemble("Crystals: ", ink.separated(held) or "none")]))
        if chances := odds.dummy_chances(self.pos):
            yield Static(ink.heading("The chance that it announces the end of the round"), classes="apart")
            yield Static(ink.lines(_bar(turns, chance) for turns, chance in enumerate(chances, 1)))
        elif self.pos.announcer:
            yield Static("The end of the round has been announced.", classes="apart")

    def action_correct(self) -> None:
        self.dismiss(Open(table.dummy_menu))
