"""The list of games, and beside it the chosen one's score by category, or its pace."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Button, OptionList

from tracker.guide.pace import paces_among
from tracker.reports.campaign import Record, heads
from tracker.reports.campaign.games import Played, played
from tracker.reports.campaign.pace import Pace
from tracker.saves import history
from tracker.storage import StorageError, printable
from tracker.tui.ink import bold, cell, dim, flowed, heading, inked, lines, separated
from tracker.tui.screens.campaign import drawing
from tracker.tui.screens.campaign.drawing import Cell, Fitted
from tracker.tui.screens.campaign.pace import pace_content
from tracker.tui.screens.campaign.picking import Chooser

_DATE = len("2024-05-01  ")
_ROOM_FOR_ALL = 44


def key_button(key: str, label: str, action: str) -> Button:
    button = Button(Content.assemble(bold(key, "primary"), " ", label), compact=True, action=action, classes="key")
    button.can_focus = False
    return button


def _ends(left: Content, right: Content, width: int) -> Content:
    right = right.truncate(width // 2, ellipsis=True)
    return cell(left, width - right.cell_length - 1) + " " + right


def _row(game: Played, width: int) -> Content:
    date, score = dim(game.record.date), bold("" if game.top.score is None else str(game.top.score))
    title, names, outcome = bold(game.kind.title), drawing.names_of(game.seats), drawing.outcome_of(game)
    if width < _ROOM_FOR_ALL:
        return lines([_ends(title, score, width), _ends(date, outcome, width), cell(names, width), ""])
    return lines([_ends(cell(date, _DATE) + title, score, width), _ends(names.pad_left(_DATE), outcome, width)])


def category(label: str) -> Content:
    """A title stands in from the achievement that it is for."""
    return dim(f" {label}") if label.startswith("Greatest") else Content(label)


def _sheet(game: Played, width: int) -> Content:
    sides = game.sides
    rows: list[list[Cell]] = []
    if len(sides) > 1:
        room = max((width - len(" Greatest adventurer")) // len(sides) - 1, 3)
        rows.append(["", *(bold(side.name, drawing.side_color(side)).truncate(room, ellipsis=True) for side in sides)])
    for label, points in game.record.categories:
        figures = (points[side.seats[0].index] for side in sides)
        rows.append([category(label), *(str(figure) if figure else dim("·") for figure in figures)])
    rows.append([heading("Total"), *(bold(str(side.score), drawing.side_color(side)) for side in sides)])
    table = drawing.columns(rows, width)
    if len(sides) > 1 or not game.record.categories:
        return table
    *figures_rows, total = table.split("\n")
    values = [points[0] for _, points in game.record.categories]
    scale = (width - total.cell_length - 2) / max(1, *map(abs, values))
    bars = (
        inked(
            "■" * max(int(abs(value) * scale), 1) if value and scale > 0 else "",
            color="primary" if value > 0 else "error",
        )
        for value in values
    )
    return lines([*(row + "  " + bar for row, bar in zip(figures_rows, bars, strict=True)), total])


def _about(game: Played, width: int) -> Content:
    record = game.record
    names = flowed((drawing.name_of(seat, with_hero=True) for seat in game.seats), width, ", ")
    state = [drawing.outcome_of(game), *map(dim, filter(None, (record.date, record.campaign)))]
    return lines([drawing.terms_of(game.kind, width), names, flowed(state, width, " · ")])


def _rank(game: Played, games: Sequence[Played]) -> str:
    scores = [
        side.score for other in games if other.kind == game.kind for side in other.sides if side.score is not None
    ]
    if game.top.score is None or len(scores) <= len(game.sides):
        return ""
    better = sum(score > game.top.score for score in scores)
    place = f"number {better + 1}" if better else "the best"
    return f"{game.top.score} is {place} of {len(scores)} scores on these terms."


def _source(record: Record) -> Content:
    return dim(("" if record.tracked else "From the score pad: ") + printable(record.path.name))


def _finished(game: Played, rank: str, width: int) -> Content:
    score = _sheet(game, width) if game.record.scores else dim("Nothing is scored in this scenario.")
    return drawing.paragraphs([_about(game, width), score, rank, _source(game.record)])


def _unfinished(game: Played, paces: Sequence[Pace], height: int, width: int) -> Content:
    fame = separated(drawing.name_of(seat) + f" {game.record.fame[seat.index]}" for seat in game.seats)
    none = dim("Once a player has tracked a game on these terms to its end, the pace against it shows here.")
    pace = pace_content(paces, width, height) if paces else lines([Content("Fame: ") + fame, "", none])
    return drawing.paragraphs([_about(game, width), lines([heading("Pace"), pace]), _source(game.record)])


class GameList(Chooser[Played]):
    """One click chooses a game, and it takes a second to open it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "screen.open", show=False)]

    async def on_click(self, event: events.Click) -> None:
        if event.chain == 2 and "option" in event.style.meta:
            await self.run_action("screen.open")


class GamesPane(Horizontal):
    def __init__(self, games: Sequence[Played], records: Sequence[Record], first: Path | None) -> None:
        super().__init__()
        index = next((index for index, game in enumerate(games) if game.record.path == first), 0)
        self.games, self.records = GameList(games, _row, "Newest first", index), records
        self.details = Fitted()
        self.frame = Vertical(classes="box")
        self.frame.border_subtitle = "PgUp PgDn"
        self._drawings: dict[Path, Callable[[int], Content]] = {}

    def compose(self) -> ComposeResult:
        yield self.games
        with self.frame:
            yield VerticalScroll(self.details, classes="pane", can_focus=False)
            with HorizontalGroup(id="of-a-save"):
                yield key_button("enter", "Open", "screen.open")
                yield key_button("a", "Play again", "screen.again")
                yield key_button("c", "Compare", "screen.compare")
            with HorizontalGroup(id="of-a-result"):
                yield key_button("enter", "Correct this result", "screen.open")

    @on(OptionList.OptionHighlighted)
    def _show(self) -> None:
        game = self.games.chosen
        record = game.record
        if record.path not in self._drawings:
            self._drawings[record.path] = self._drawing(game)
        self.frame.border_title = Content(game.kind.title)
        self.details.show(self._drawings[record.path])
        self.query_one(".pane").scroll_home(animate=False)
        self.query_one("#of-a-save").display = record.tracked
        self.query_one("#of-a-result").display = not record.tracked

    def _drawing(self, game: Played) -> Callable[[int], Content]:
        """Only now is a save read whole, if that is needed."""
        try:
            if game.record.over:
                return partial(_finished, played(heads.completed(game.record)), _rank(game, self.games.items))
            paces = paces_among(history.read(game.record.path), game.record.path, self.records)
        except StorageError as error:
            fault = inked(printable(str(error)), "warn")
            return lambda width: drawing.paragraphs([_about(game, width), fault])
        return lambda width: _unfinished(game, paces, min(max(self.app.size.height - 22, 4), 16), width)
