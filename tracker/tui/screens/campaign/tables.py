"""The record's tables, and its trend of scores."""

from collections.abc import Sequence
from datetime import datetime

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Grid
from textual.widgets import DataTable, Label, Sparkline

from tracker.reports.campaign import Record, Tally

_DATE, _FIGURE, _RESULT = 10, 6, 29


class Listing(DataTable[Text]):
    """A table to read. It is as high as its rows, and its cells wrap, so only the page scrolls.

    A column with no width shares what the others leave.
    """

    can_focus = False

    def __init__(self, headings: Sequence[tuple[Text, int | None]], entries: Sequence[Sequence[Text]]) -> None:
        super().__init__(cursor_type="none", zebra_stripes=True)
        self.headings, self.entries = headings, entries
        self._fitted_to = 0

    def on_resize(self) -> None:
        if self.size.width == self._fitted_to:
            return
        self._fitted_to = self.size.width
        widths = [width for _, width in self.headings]
        spare = self.size.width - sum(filter(None, widths)) - 2 * self.cell_padding * len(widths)
        sharing = widths.count(None)
        shares = ((spare + place) // sharing for place in range(sharing))
        self.clear(columns=True)
        for heading, width in self.headings:
            self.add_column(heading, width=width or max(next(shares), 1))
        for entry in self.entries:
            self.add_row(*entry, height=None)


def _figure(value: object) -> Text:
    return Text("-" if value is None else str(value), justify="right")


def tally_table(heading: str, tallies: Sequence[Tally]) -> Listing:
    figures = [(_figure(word), _FIGURE) for word in ("Games", "Wins", "Best", "Mean")]
    entries = []
    for one in tallies:
        mean = None if one.mean is None else f"{one.mean:.1f}"
        entries.append([Text(one.name), *map(_figure, (one.games, one.wins, one.best, mean))])
    return Listing([(Text(heading), None), *figures], entries)


def _party(game: Record) -> str:
    seats = zip(game.heroes, game.players, strict=True)
    return ", ".join(f"{player} ({hero})" if player and player != hero else hero for hero, player in seats)


def results_table(games: Sequence[Record]) -> Listing:
    headings = [(Text("Date"), _DATE), (Text("Scenario"), None), (Text("Players"), None), (Text("Result"), _RESULT)]
    return Listing(headings, [[*map(Text, (game.date, game.scenario, _party(game), game.state))] for game in games])


class Trend(Grid):
    """A bar for each game's top score, with the range of the scores beside it and that of the dates below."""

    def __init__(self, trend: Sequence[tuple[datetime, int]]) -> None:
        super().__init__()
        self.trend = trend

    def compose(self) -> ComposeResult:
        scores = [score for _, score in self.trend]
        yield Label(str(max(scores)), classes="high")
        yield Sparkline(scores)
        yield Label(str(min(scores)), classes="low")
        yield Label()
        yield Label(self.trend[0][0].date().isoformat())
        yield Label(self.trend[-1][0].date().isoformat(), classes="last")
