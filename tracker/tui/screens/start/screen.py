"""The start screen: the saved games, and the ways to begin. It loads the rules only when one of them is chosen."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, cast

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Grid, Vertical
from textual.screen import Screen
from textual.widgets import Button, Footer, OptionList, Static

from tracker.shell import Steady
from tracker.storage import StorageError, printable, saves_folder
from tracker.tui.ink import bold, dim, lines
from tracker.tui.screens.start.banner import banner
from tracker.tui.screens.start.games import SavedGames

if TYPE_CHECKING:
    from tracker.table import Table
    from tracker.tui.app import TrackerApp

_WAYS = [
    Binding("n", "new", "New game", show=False, tooltip="scenario and heroes"),
    Binding("j", "join", "Join a game midway", show=False, tooltip="begun without the app"),
    Binding("o", "ask_file", "Open a file", show=False, tooltip="saved somewhere else"),
    Binding("d", "demo", "Demo", show=False, tooltip="try the example game"),
    Binding("c", "campaign", "Campaign record", show=False, tooltip="results and scores"),
    Binding("s", "score_pad", "Score pad", show=False, tooltip="for an untracked game"),
]


def _button(way: Binding) -> Button:
    """A low terminal has no room for the second row, which the tooltip repeats."""
    label = lines([bold(way.key, "primary") + "  " + bold(way.description), dim(f"   {way.tooltip}")])
    return Button(label, id=way.action, action=f"screen.{way.action}", tooltip=f"{way.description}: {way.tooltip}")


class StartScreen(Steady, Screen[None]):
    CSS_PATH = "start.tcss"
    AUTO_FOCUS = "#new"
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        *_WAYS,
        Binding("l", "lake", "Magical Lake, for children"),
        Binding("t", "app.toggle_light", "Light or dark"),
        Binding("a", "toggle_ascii", "ASCII"),
        Binding("q", "app.quit", "Quit"),
        Binding("right,down", "app.focus_next", show=False),
        Binding("left,up", "app.focus_previous", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.banner = Static(id="banner", markup=False)
        self.box = Vertical(id="saved", classes="box")
        self.games = SavedGames()
        self.welcome = Static(id="welcome")
        self.problem = Static(id="problem", markup=False)
        self.games.display = self.problem.display = False

    @property
    def tracker(self) -> TrackerApp:
        return cast("TrackerApp", self.app)

    def compose(self) -> ComposeResult:
        self._draw_banner()
        self.box.border_title = "Saved games"
        with Vertical(id="front"):
            yield Center(self.banner)
            with self.box:
                yield self.games
                yield self.welcome
                yield self.problem
            yield Grid(*map(_button, _WAYS), id="ways")
        yield Footer(show_command_palette=False)

    def _draw_banner(self) -> None:
        self.banner.update(banner(ascii_only=self.tracker.ascii_only))

    def on_screen_resume(self) -> None:
        self.tracker.show_time(night=False)
        self._draw_banner()
        self.call_after_refresh(self._list_games)

    def _list_games(self) -> None:
        from tracker.reports import campaign

        survey = campaign.own_games()
        survey.games[:] = [game for game in survey.games if game.tracked]
        self.games.show(survey)
        self.welcome.display = not survey.games
        where = dim(f"Games are kept in {printable(str(saves_folder().absolute()))}")
        self.welcome.update(lines(["No game is saved yet. Start a new one, or look at the demo.", where]))
        self.box.border_subtitle = "↑↓ choose · enter or a click opens it" if survey.games else ""
        self.set_focus(self.games if survey.games else self.query_one("#new"))

    @on(OptionList.OptionSelected)
    def _game_chosen(self, message: OptionList.OptionSelected) -> None:
        self._open(self.games.paths[message.option_index])

    def _attempt(self, opening: Callable[[], object]) -> None:
        self.problem.display = False
        try:
            opening()
        except StorageError as error:
            self.problem.update(printable(str(error)))
            self.problem.display = True

    def _play(self, table: Table | None, first: str = "") -> None:
        if table:
            from tracker.tui.game.screen import GameScreen

            self.app.push_screen(GameScreen(table, first=first))

    def _open(self, path: Path | str | None) -> None:
        if path:
            from tracker.table import Table

            self._attempt(lambda: self._play(Table.open(Path(path))))

    def action_ask_file(self) -> None:
        from tracker.tui.dialogs.files import FileChooser

        self.app.push_screen(FileChooser(saves_folder()), self._open)

    def action_demo(self) -> None:
        from tracker.guide import demo

        self._attempt(lambda: self._play(demo.table()))

    def action_new(self) -> None:
        self._set_up("New game", "checklist")

    def action_join(self) -> None:
        self._set_up("Join a game midway", "catch_up")

    def _set_up(self, title: str, first: str) -> None:
        from tracker.tui.screens.new_game.screen import NewGame

        self.app.push_screen(NewGame(title), lambda table: self._play(table, first))

    def action_campaign(self) -> None:
        from tracker.reports import campaign
        from tracker.tui.screens.campaign.screen import CampaignRecord

        self.app.push_screen(CampaignRecord(campaign.own_games()), self._open)

    def action_score_pad(self) -> None:
        """The result is then shown among the others."""
        from tracker.tui.screens.score_pad.screen import ScorePad

        self.app.push_screen(ScorePad(), lambda path: self.action_campaign() if path else None)

    def action_lake(self) -> None:
        from tracker.lake.app import opening_screen

        self._attempt(lambda: self.app.push_screen(opening_screen(None)))

    def action_toggle_ascii(self) -> None:
        self.tracker.action_toggle_ascii()
        self._draw_banner()
