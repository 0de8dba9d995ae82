"""What might be on a space: every token that can still come, with its chance and what it would take."""

from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import DataTable, Static

from tracker.guide.acts import Action, Run
from tracker.guide.prospects import Points, Prospect, draws
from tracker.rules import Position
from tracker.rules.state import naming
from tracker.rules.state.board import Space
from tracker.rules.state.hero import Hero
from tracker.tui import ink
from tracker.tui.dialogs.page import Page
from tracker.tui.screens.pages.cells import cell

_FIGURES = ("Ranged", "Block", "Wounds", "Attack", "Fame")


def _points(points: Points | None) -> str:
    if points is None:
        return "no"
    return str(points.ordinary) if points.ordinary == points.efficient else f"{points.ordinary} ({points.efficient})"


def _figures(one: Prospect) -> list[str]:
    ranged = _points(one.ranged)
    blocks = [*map(_points, one.blocks), *(["summons"] if one.summons else [])]
    return [
        f"siege {ranged}" if one.siege_only else ranged,
        ", ".join(blocks) or "none",
        f"up to {one.wounds}" if one.summons else str(one.wounds),
        _points(one.attack),
        str(one.fame),
    ]


class OddsPage(Page):
    """A row for each token. The one under the cursor is explained below the table."""

    CSS_PATH = "pages.tcss"
    AUTO_FOCUS = "DataTable"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "plan", "Plan the fight"),
        Binding("enter", "dismiss", show=False, priority=True),
    ]

    def __init__(self, pos: Position, hero: Hero, space: Space) -> None:
        self.place = naming.called(pos, space)
        super().__init__(f"What might be at {self.place}")
        self.hero = hero
        self.draws = draws(pos, hero, space)
        self.rows: list[Prospect | None] = []

    def inside(self) -> ComposeResult:
        if not self.draws:
            yield from super().inside()
            return
        key = (
            f"Wounds are {self.hero.name}'s, if nothing is blocked. Points are ordinary ones; "
            "in brackets, those of an element that counts in full."
        )
        yield Static(ink.dim(key), id="key")
        yield DataTable[Text](cursor_type="row", classes="body")
        yield Static(id="reasons")

    def body(self) -> ComposeResult:
        yield Static(Content(f"Nothing unknown waits at {self.place}."))

    def on_mount(self) -> None:
        for table in self.query(DataTable):
            table.add_columns("Chance", "Enemy", *(cell(table, title, right=True) for title in _FIGURES))
            for draw in self.draws:
                table.add_row("", cell(table, draw.title, "text-primary", bold=True))
                for one in draw.prospects:
                    table.add_row(
                        cell(table, f"{float(one.chance):.0%}", bold=True, right=True),
                        cell(table, one.name, one.color),
                        *(cell(table, figure, right=True) for figure in _figures(one)),
                    )
                self.rows += [None, *draw.prospects]
            table.move_cursor(row=1)

    @on(DataTable.RowHighlighted)
    def _explain(self, message: DataTable.RowHighlighted) -> None:
        one = self.rows[message.cursor_row]
        reasons = Content.assemble(ink.bold(one.name, one.color), ": ", ink.lines(one.reasons)) if one else ""
        self.query_one("#reasons", Static).update(reasons)

    def action_plan(self) -> None:
        self.dismiss(Run(Action.PLAN))
