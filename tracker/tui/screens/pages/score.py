"""The score: a ranking, then the sheet."""

from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import DataTable, Digits, Static

from tracker.guide.acts import Action, Run
from tracker.guide.score import Score, Side, score
from tracker.rules import Position
from tracker.saves.history import History
from tracker.theme import ThemedApp
from tracker.tui import ink
from tracker.tui.dialogs.page import Page
from tracker.tui.screens.pages.cells import cell

_PLACES = {1: "1st", 2: "2nd", 3: "3rd"}
_LONGEST_HEADING = 9


class _Plinth(VerticalGroup):
    """A side's total, large and in its colour. The side that is ahead has a heavy frame."""

    def __init__(self, side: Side, *, ranked: bool) -> None:
        super().__init__()
        self.side = side
        place = _PLACES.get(side.place, f"{side.place}th")
        self.border_title = Content(f"{place} {side.name}" if ranked else side.name)
        self.border_subtitle = Content("" if side.heroes == side.name else side.heroes)

    def compose(self) -> ComposeResult:
        """Large digits are drawn with lines, which the ASCII mode would garble."""
        plain = isinstance(self.app, ThemedApp) and self.app.ascii_only
        yield Static(ink.bold(str(self.side.total))) if plain else Digits(str(self.side.total))

    def on_mount(self) -> None:
        color = self.app.theme_variables[self.side.color]
        self.styles.color = self.styles.border_title_color = color
        self.styles.border = ("heavy" if self.side.ahead else "round", color)


class _Sheet(DataTable[Text], can_focus=False):
    """A column for each side, in the order of the ranking."""

    def __init__(self, found: Score) -> None:
        super().__init__(show_cursor=False)
        self.score = found

    def on_mount(self) -> None:
        sides = self.score.sides
        self.add_column("")
        for side in sides:
            name = cell(self, side.name.rjust(5), side.color, bold=True, right=True)
            name.truncate(_LONGEST_HEADING * 5 // len(sides), overflow="ellipsis")
            self.add_column(name)
        for index, row in enumerate(self.score.rows):
            label = cell(self, f"  {row.label}", "text-muted") if row.is_title else cell(self, row.label)
            self.add_row(label, *(self._points(side.points[index], is_title=row.is_title) for side in sides))
        totals = (cell(self, str(side.total), side.color, bold=True, right=True) for side in sides)
        self.add_row(cell(self, "Total", "text-primary", bold=True), *totals)

    def _points(self, points: int, *, is_title: bool) -> Text:
        if not points:
            return cell(self, "·" if is_title else "0", "text-muted", right=True)
        return cell(self, f"{points:+d}" if is_title else str(points), right=True)


class ScoreView(VerticalGroup):
    """As tall as its content, so it belongs in something that scrolls."""

    DEFAULT_CSS = """
    ScoreView {
        Static, Digits { text-align: center; }
        .ranking { align-horizontal: center; margin: 1 0; }
        _Plinth {
            width: 1fr;
            max-width: 30;
            border-title-align: center;
            border-title-style: bold;
            border-subtitle-align: center;
            border-subtitle-color: $text-muted;
        }
        _Sheet { width: auto; height: auto; max-height: initial; background: transparent; }
    }
    """

    def __init__(self, pos: Position | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.score = score(pos) if pos else None

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.refresh(recompose=True))

    def show(self, pos: Position) -> None:
        self.score = score(pos)
        self.refresh(recompose=True)

    def compose(self) -> ComposeResult:
        if not (found := self.score):
            return
        ahead = [side.color for side in found.sides if side.ahead]
        yield Static(ink.bold(found.verdict, ahead[0] if len(ahead) == 1 else "primary"))
        if found.remark:
            yield Static(ink.dim(found.remark))
        if found.rows:
            plinths = (_Plinth(side, ranked=len(found.sides) > 1) for side in found.sides)
            yield HorizontalGroup(*plinths, classes="ranking")
            yield Center(_Sheet(found))


class ScorePage(Page):
    """The score as it stands, or as the game ended. Given the game's story and file, it adds the pace."""

    CSS_PATH = "pages.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c", "chronicle", "Write the story"),
        Binding("p", "pace", "Pace"),
    ]

    def __init__(self, pos: Position, story: History | None = None, path: Path | None = None) -> None:
        super().__init__("Final score" if pos.over else "Score")
        self.pos, self.story, self.path = pos, story, path

    def body(self) -> ComposeResult:
        yield ScoreView(self.pos)

    def on_mount(self) -> None:
        self.call_after_refresh(self._add_pace)

    async def _add_pace(self) -> None:
        """It reads other saves, so it waits until the score shows."""
        from tracker.guide.pace import paces_among
        from tracker.reports.campaign import own_games
        from tracker.tui.screens.campaign.drawing import titled
        from tracker.tui.screens.campaign.pace import pace_content

        if self.story and not self.pos.over and (paces := paces_among(self.story, self.path, own_games().games)):
            box = titled("Pace against the best game on these terms", lambda width: pace_content(paces, width))
            await self.query_one(".body").mount(box.add_class("apart", "pace"))
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "pace" or bool(self.query(".pace"))

    def action_pace(self) -> None:
        self.query_one(".pace").scroll_visible(animate=False, top=True)

    def action_chronicle(self) -> None:
        self.dismiss(Run(Action.EXPORT))
