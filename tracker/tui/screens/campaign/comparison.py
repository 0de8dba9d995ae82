"""Two games with the same set-up and seed, round by round."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Static

from tracker.guide.again import what_the_seed_fixes
from tracker.reports.campaign.comparison import Attempt
from tracker.reports.campaign.heads import local
from tracker.reports.campaign.kinds import kind_of
from tracker.reports.campaign.rounds import Standing, round_name
from tracker.shell import Steady
from tracker.tui.ink import bold, dim, heading, inked, lines, separated
from tracker.tui.screens.campaign import drawing
from tracker.tui.screens.campaign.drawing import Cell, Fitted, Group, titled
from tracker.tui.screens.campaign.games import category

_MEASURES: dict[str, Callable[[Standing], int]] = {
    "Fame": lambda standing: standing.fame,
    "Level": lambda standing: standing.level,
    "Conquests": lambda standing: standing.conquests,
    "Wounds": lambda standing: standing.wounds,
}
_COLORS = ("primary", "mana-blue")
_LONGEST_NAME = 9


class Comparison(Steady, Screen[None]):
    """It shows one hero at a time."""

    CSS_PATH = "campaign.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "turn(1)", "Next hero", priority=True),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        Binding("escape,q", "dismiss", "Close"),
    ]

    def __init__(self, first: Attempt, second: Attempt) -> None:
        super().__init__()
        self.both, self.seat = (first, second), 0
        self.numbers = sorted({*first.course.rounds, *second.course.rounds})

    def compose(self) -> ComposeResult:
        kind = kind_of(self.both[0].story.setup)
        yield Static(separated([heading(kind.title), *map(dim, kind.terms)]), id="heading")
        with VerticalScroll(classes="pane"):
            yield Fitted(self._who, classes="legend")
            with Container(id="sides"):
                with VerticalGroup():
                    yield titled("At the end of each round", self._rounds)
                    yield titled("Fame", self._fame).add_class("chart")
                yield titled("Final score", self._scores)
            yield Static(dim(self._caveats()), classes="legend")
        yield Footer(show_command_palette=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self.both[0].seats) > 1

    def action_turn(self, step: int) -> None:
        self.seat = (self.seat + step) % len(self.both[0].seats)
        for part in self.query(Fitted):
            part.redraw()

    @property
    def _names(self) -> list[Content]:
        """The players', where those tell the two games apart."""
        names = [Content(one.seats[self.seat].player).truncate(_LONGEST_NAME, ellipsis=True).plain for one in self.both]
        if not all(names) or names[0].casefold() == names[1].casefold():
            names = ["This", "Other"]
        return [bold(name, color) for name, color in zip(names, _COLORS, strict=True)]

    def _who(self, width: int) -> Content:
        rows = []
        for one, name, color in zip(self.both, self._names, _COLORS, strict=True):
            pos, seat = one.story.pos, one.seats[self.seat]
            state = pos.final.result if pos.over else f"In {round_name(pos.round)}, with its figures so far."
            date = local(one.story.entries[-1].time).date().isoformat()
            who = drawing.name_of(seat, with_hero=True) if name.plain != seat.player else inked(seat.hero_name)
            rows.append(inked("■ ", color=color) + separated([name, who, dim(date), state]))
        return lines(rows)

    def _values(self, measure: str, number: int) -> list[int | None]:
        standings = (one.course.at(number, self.seat) for one in self.both)
        return [_MEASURES[measure](standing) if standing else None for standing in standings]

    def _rounds(self, width: int) -> Content:
        rows: list[list[Cell]] = [["", "", *(dim(round_name(number)) for number in self.numbers)]]
        for measure in _MEASURES:
            by_round = [self._values(measure, number) for number in self.numbers]
            for index, name in enumerate(self._names):
                figures = (drawing.figure(values[index]).stylize(f"${_COLORS[index]}") for values in by_round)
                rows.append([bold("" if index else measure), name, *figures])
        return drawing.columns(rows, width, left=(0, 1))

    def _fame(self, width: int) -> Content:
        groups = [
            Group(list(zip(self._values("Fame", number), _COLORS, strict=True)), [dim(round_name(number))])
            for number in self.numbers
        ]
        return drawing.chart(groups, width, min(max(self.app.size.height - 25, 6), 16))

    def _scores(self, width: int) -> Content:
        labels = dict.fromkeys(label for one in self.both for label in one.categories)
        if not labels:
            return dim("It shows here once a game has ended with a score.")
        rows: list[list[Cell]] = [["", *self._names, ""]]
        points = {
            label: [one.categories[label][self.seat] if label in one.categories else None for one in self.both]
            for label in labels
        }
        totals = [one.score(self.seat) for one in self.both]
        for title, (first, second) in (
            *((category(key), pair) for key, pair in points.items()),
            (heading("Total"), totals),
        ):
            gap = "" if first is None or second is None or first == second else drawing.signed(first - second)
            rows.append([title, drawing.figure(first), drawing.figure(second), gap])
        return drawing.columns(rows, width)

    def _caveats(self) -> str:
        first, second = (one.story for one in self.both)
        cards = " The two games have different own cards." if first.book.catalog.own != second.book.catalog.own else ""
        return what_the_seed_fixes(first.setup) + cards
