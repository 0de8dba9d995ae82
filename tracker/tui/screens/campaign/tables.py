"""The record by player, hero and scenario, and what is still unplayed."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import DataTable, Static

from tracker.catalog.base import SETS
from tracker.reports.campaign.coverage import Coverage
from tracker.reports.campaign.tallies import Campaign, Tally
from tracker.tui.ink import bold, dim, heading, inked, lines, separated
from tracker.tui.screens.campaign.drawing import Cell, Fitted, Group, chart, columns, titled
from tracker.tui.screens.pages.cells import cell

_LATEST = 10
_ROOM_FOR_NAMES = 112


def _tallies(title: str, tallies: Sequence[Tally], *, colored: bool = False) -> Fitted:
    def draw(width: int) -> Content:
        if not tallies:
            return dim("Give the players' names when you set up a game, and each gets a row here.")
        rows: list[list[Cell]] = [[*map(dim, ("", "Games", "Wins", "Latest", "Last played"))]]
        for one in tallies:
            marks = (inked("✓", "good") if won else inked("✗", "bad") for won in one.results[-_LATEST:])
            name = bold(one.name, f"hero-{one.name.lower()}" if colored else "")
            wins = str(one.wins) if one.results else dim("–")
            rows.append([name, str(one.games), wins, Content().join(marks), dim(one.last)])
        return columns(rows, width, left=(0, 3, 4))

    return titled(title, draw)


class RecordPane(VerticalScroll):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(classes="pane")
        self.campaign = campaign

    def compose(self) -> ComposeResult:
        with Container(id="people"):
            yield _tallies("By player", self.campaign.players)
            yield _tallies("By hero", self.campaign.heroes, colored=True)
        yield _tallies("By scenario", self.campaign.scenarios)
        yield Static(dim("✓ won, ✗ not won, the latest last. – marks a competitive scenario."), classes="legend")
        if len(self.campaign.months) > 1:
            yield titled("Games finished each month", self._months)

    def _months(self, width: int) -> Content:
        months = self.campaign.months[-max(width // len("2024 "), 1) :]
        groups = [
            Group(
                [(count or None, "primary")],
                [dim(f"{month:%b}"), dim(str(month.year) if month.month == 1 or not index else "")],
            )
            for index, (month, count) in enumerate(months)
        ]
        return chart(groups, width, min(max(self.app.size.height - 30, 4), 12))


class _Matrix(DataTable[Text]):
    """A row for each scenario, and a column for each hero."""

    def __init__(self, found: Coverage) -> None:
        super().__init__(cursor_type="none", classes="pane")
        self.found, self._drawn_for = found, 0

    def on_resize(self) -> None:
        if self.size.width in (0, self._drawn_for):
            return
        self._drawn_for, found = self.size.width, self.found
        roomy, unplayed = self.size.width >= _ROOM_FOR_NAMES, found.unplayed_scenarios
        self.clear(columns=True)
        self.add_column("")
        for key, name in found.heroes.items():
            self.add_column(cell(self, name if roomy else name[:3], f"hero-{key}", bold=True))
        for box, title in SETS.items():
            if keys := [key for key, scenario in found.scenarios.items() if scenario.set == box]:
                self.add_row(cell(self, title, "text-primary", bold=True), *[Text()] * len(found.heroes))
            for key in keys:
                name = found.scenarios[key].name
                label = cell(self, f"○ {name}") if key in unplayed else cell(self, f"● {name}", "text-muted")
                self.add_row(label, *(self._count(key, hero) for hero in found.heroes))

    def _count(self, scenario: str, hero: str) -> Text:
        count = self.found.games[scenario, hero]
        text = cell(self, str(count), f"hero-{hero}", bold=True) if count else cell(self, "·", "text-muted")
        text.justify = "center"
        return text


class UnplayedPane(Vertical):
    def __init__(self, found: Coverage) -> None:
        super().__init__(classes="box")
        self.found = found
        self.border_title = "Finished games, by scenario and hero"

    def compose(self) -> ComposeResult:
        found = self.found
        heroes = separated((bold(found.heroes[key], f"hero-{key}") for key in found.unplayed_heroes), ", ")
        left = len(found.unplayed_scenarios)
        scenarios = Content(f"{left} of {len(found.scenarios)}, marked ○") if left else dim("none")
        yield Static(
            lines([heading("Unplayed heroes: ") + (heroes or dim("none")), heading("Unplayed scenarios: ") + scenarios])
        )
        yield _Matrix(found)
