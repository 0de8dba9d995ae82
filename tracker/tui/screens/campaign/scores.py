"""The scores of each kind of game: over time, the best, and by player and hero."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList

from tracker.reports.campaign.games import Played
from tracker.reports.campaign.tallies import RECENT, KindRecord, Scores
from tracker.tui.ink import bold, cell, dim, flowed, heading, inked, lines
from tracker.tui.screens.campaign import drawing
from tracker.tui.screens.campaign.drawing import Cell, Fitted, Group, columns
from tracker.tui.screens.campaign.picking import Chooser
from tracker.wording import counted

_BESTS = 5
_ROOM_FOR_WORDS = len("30 Sep ")


def _row(record: KindRecord, width: int) -> Content:
    best = dim("best ") + bold(str(max(record.trend)), "primary")
    count = Content(counted(len(record.games), "game"))
    figures = cell(count, width - best.cell_length) + best
    return lines([bold(record.kind.title), drawing.terms_of(record.kind, width), figures, ""])


def _captions(game: Played, *, roomy: bool) -> list[Content]:
    if game.record.conceded and not game.record.winners:
        mark = inked("quit" if roomy else "✗", "warn")
    elif not game.kind.cooperative:
        name = drawing.names_of(game.top.seats)
        mark = name if roomy else name[:3]
    elif game.record.winners:
        mark = inked("won" if roomy else "✓", "good")
    else:
        mark = inked("lost" if roomy else "✗", "bad")
    return [mark, dim(f"{game.record.played.day} {game.record.played:%b}")] if roomy else [mark]


def _over_time(record: KindRecord, width: int, height: int) -> Content:
    games = record.games[-max(width // drawing.slot_for(record.trend), 1) :]
    roomy = width // len(games) >= _ROOM_FOR_WORDS
    groups = [Group([(game.top.score, drawing.side_color(game.top))], _captions(game, roomy=roomy)) for game in games]
    about = [f"{games[0].record.date} to {games[-1].record.date}"]
    if len(games) < len(record.games):
        about.append(f"the last {len(games)} of {len(record.games)}")
    title = heading("Scores over time" if record.kind.cooperative else "Top scores over time")
    rows = [flowed([title, *map(dim, about)], width, " · "), drawing.chart(groups, width, height)]
    if record.lately:
        latest, before = (round(mean) for mean in record.lately)
        trend = Content(f"The last {RECENT} average {latest}, those before {before}: ")
        rows.append(trend + drawing.signed(latest - before))
    return lines(rows)


def _bests(record: KindRecord, width: int) -> Content:
    rows: list[list[Cell]] = [
        [
            dim(f"{place}."),
            bold(str(side.score)),
            drawing.names_of(side.seats, with_hero=len(side.seats) == 1),
            dim(game.record.date),
            drawing.outcome_of(game)
            if game.kind.cooperative or game.record.conceded
            else dim("won" if side.won else ""),
        ]
        for place, (game, side) in enumerate(record.bests[:_BESTS], 1)
    ]
    return lines([heading("Best scores"), columns(rows, width, left=(2, 3, 4))])


def _means(title: str, scores: Sequence[Scores], width: int, *, colored: bool = False) -> Content:
    rows: list[list[Cell]] = [[heading(title), *map(dim, ("Games", "Wins", "Best", "Mean"))]]
    for one in scores:
        name = bold(one.name, f"hero-{one.name.lower()}" if colored else "")
        rows.append([name, str(one.games), str(one.wins), str(one.best), f"{one.mean:.1f}"])
    return columns(rows, width) if scores else Content()


class ScoresPane(Horizontal):
    def __init__(self, kinds: Sequence[KindRecord]) -> None:
        super().__init__()
        self.kinds = Chooser(kinds, _row, "Kinds of game")
        self.details = Fitted()
        self.pane = VerticalScroll(self.details, classes="box pane", can_focus=False)
        self.pane.border_subtitle = "PgUp PgDn"

    def compose(self) -> ComposeResult:
        yield self.kinds
        yield self.pane

    @on(OptionList.OptionHighlighted)
    def _show(self) -> None:
        self.pane.border_title = Content(self.kinds.chosen.kind.title)
        self.pane.scroll_home(animate=False)
        self.details.show(self._draw)

    def _draw(self, width: int) -> Content:
        record, height = self.kinds.chosen, min(max(self.app.size.height - 27, 5), 16)
        if len(record.games) == 1:
            alone = dim("A second game on these terms will bring a trend and means.")
            return drawing.paragraphs([drawing.terms_of(record.kind, width), _bests(record, width), alone])
        means = _means("Player", record.players, width), _means("Hero", record.heroes, width, colored=True)
        top = lines([drawing.terms_of(record.kind, width), "", _over_time(record, width, height)])
        return drawing.paragraphs([top, _bests(record, width), drawing.beside(*means, width)])
