"""The start screen: the saved games, and the ways to begin. It loads the rules only when one of them is chosen."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import Screen

from tracker.guide.text import Act, Key, Line, Run, Span, dim, key_line, line
from tracker.storage import StorageError, printable, saves_folder
from tracker.tui.panel import Panel

if TYPE_CHECKING:
    from tracker.reports.campaign import Survey
    from tracker.table import Table
    from tracker.tui.app import TrackerApp

_BANNER = (
    "█▄ ▄█ ▄▀▀▄ ▄▀▀▀ █▀▀▀   █ ▄▀ █▄  █ ▀█▀ ▄▀▀▀ █  █ ▀▀█▀▀",
    "█ ▀ █ █▀▀█ █ ▀█ █▀▀    █▀▄  █ ▀▄█  █  █ ▀█ █▀▀█   █  ",
    "▀   ▀ ▀  ▀  ▀▀▀ ▀▀▀▀   ▀  ▀ ▀   ▀ ▀▀▀  ▀▀▀ ▀  ▀   ▀  ",
)
_WIDTH = 76
_KEYS = [
    Key(("n",), "new game", Run("new"), "strong"),
    Key(("j",), "join a game under way", Run("join")),
    Key(("o",), "open a file", Run("ask_file")),
    Key(("d",), "demo", Run("demo")),
    Key(("c",), "campaign record", Run("campaign")),
    Key(("t",), "light or dark", Run("bound", "app.toggle_light")),
    Key(("a",), "ASCII", Run("bound", "app.toggle_ascii")),
    Key(("q",), "quit", Run("bound", "app.quit")),
]
_LAKE = Key(("l",), "The Mysterious Magical Lake, a game for children", Run("lake"), "dim")


class StartScreen(Screen[None]):
    DEFAULT_CSS = """
    StartScreen {
        align: center middle;
        Vertical { width: 80; max-height: 34; }
        #banner { height: 5; margin: 1 2 0 2; }
        #menu { height: 4; margin: 0 2; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.survey: Survey | None = None
        self.index = 0
        self.problem = ""
        self.banner = Panel(id="banner")
        self.games = Panel("Saved games", "box")

    def compose(self) -> ComposeResult:
        menu = Panel(id="menu")
        menu.show([key_line(_KEYS[:4]), key_line(_KEYS[4:]), line(), key_line([_LAKE])])
        self._draw_banner()
        with Vertical():
            yield self.banner
            yield self.games
            yield menu

    def _draw_banner(self) -> None:
        art = ("", "M A G E   K N I G H T", "") if cast("TrackerApp", self.app).ascii_only else _BANNER
        motto = line(dim("mktracker · an unofficial companion for the table".center(_WIDTH)))
        self.banner.show([*(line(Span(row.center(_WIDTH), "title")) for row in art), motto])

    def on_screen_resume(self) -> None:
        cast("TrackerApp", self.app).show_time(night=False)
        self.call_after_refresh(self._list_games)

    def _list_games(self) -> None:
        from tracker.reports import campaign

        self.survey = campaign.own_games()
        self.index = 0
        self._draw_games()

    def _draw_games(self) -> None:
        if self.survey is None:
            return
        lines: list[Line] = []
        for index, game in enumerate(self.survey.games):
            act, chosen = Run("open", str(game.path)), index == self.index
            head = f"{'►' if chosen else ' '} {game.scenario} · {game.party}"
            head = (head if len(head) < _WIDTH - 11 else head[: _WIDTH - 13] + "…").ljust(_WIDTH - 10) + game.date
            lines.append(line(Span(head, "chosen" if chosen else "strong", act)))
            lines.append(
                line(Span(f"  {game.state}", "", act), Span(f"  {printable(game.path.name)}", "dim", act), hang=2)
            )
        lines += [
            line(Span("  " + printable(why.replace(str(path), path.name)), "warn"), hang=2)
            for path, why in self.survey.unreadable
        ]
        welcome = [
            line(),
            line("  No game is saved yet. Start a new one, or look at the demo."),
            line(dim(f"  Games are kept in {printable(str(saves_folder().absolute()))}"), hang=2),
        ]
        footing = [line(Span(printable(self.problem), "bad"))] if self.problem else []
        footing += [line(dim("↑↓ choose · enter or a click opens it"))] * bool(self.survey.games)
        self.games.show(lines or welcome, footing, keep=2 * self.index + bool(self.index))

    async def on_key(self, event: events.Key) -> None:
        games = self.survey.games if self.survey else []
        if key := next((key for key in (*_KEYS, _LAKE) if event.key in key.keys), None):
            await self._carry_out(key.act)
        elif event.key == "enter":
            await self._carry_out(Run("open", str(games[self.index].path)) if games else Run("new"))
        elif event.key in ("up", "down") and games:
            self.index = (self.index + (1 if event.key == "down" else -1)) % len(games)
            self._draw_games()

    @on(Panel.Clicked)
    async def _clicked(self, message: Panel.Clicked) -> None:
        await self._carry_out(message.act)

    async def _carry_out(self, act: Act) -> None:
        if isinstance(act, Run) and act.argument:
            self.action_open(act.argument)
        elif isinstance(act, Run):
            await self.run_action(act.argument if act.action == "bound" else act.action)
            self._draw_banner()

    def _attempt(self, opening: Callable[[], object]) -> None:
        self.problem = ""
        try:
            opening()
        except StorageError as error:
            self.problem = str(error)
        self._draw_games()

    def _play(self, table: Table | None, first: str = "") -> None:
        from tracker.tui.game.screen import GameScreen

        if table:
            self.app.push_screen(GameScreen(table, first=first))

    def action_open(self, name: str | None) -> None:
        from tracker.table import Table

        if name:
            self._attempt(lambda: self._play(Table.open(Path(name.strip("\"'")).expanduser())))

    def action_ask_file(self) -> None:
        from tracker.tui.dialogs.files import FileChooser

        self.app.push_screen(FileChooser(saves_folder()), self.action_open)

    def action_demo(self) -> None:
        from tracker.guide import demo

        self._attempt(lambda: self._play(demo.table()))

    def action_new(self, first: str = "checklist") -> None:
        from tracker.tui.new_game import NewGame

        self.app.push_screen(NewGame(), lambda table: self._play(table, first))

    def action_join(self) -> None:
        self.action_new("join")

    def action_campaign(self) -> None:
        from tracker.tui.campaign import CampaignSheet

        if self.survey:
            self.app.push_screen(CampaignSheet(self.survey))

    def action_lake(self) -> None:
        from tracker.lake.app import opening_screen

        self._attempt(lambda: self.app.push_screen(opening_screen(None)))
