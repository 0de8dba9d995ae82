"""Asking who plays, and against how many Ravenhorst tiles."""

from collections.abc import Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Button, Footer, Input, Label

from tracker.lake.rules import LEVELS, PLAYERS
from tracker.lake.saves import KIND, NAME_LENGTH
from tracker.shell import Steady


class NewGame(Steady, Screen[tuple[list[str], int] | None]):
    """Dismisses with the players' names and the level, or with None."""

    DEFAULT_CSS = """
    NewGame {
        align: center middle; background: #00afff;
        & > Vertical { width: 60; height: auto; padding: 1 3; background: #000087; }
        Label { width: 100%; margin: 1 0; color: #ffffff; text-align: center; }
        #title { margin: 0; color: #ffff00; text-style: bold; }
        Input, Input:focus { margin: 0 10; color: #000000; background: #d7ffff; background-tint: transparent; }
        Input:focus { background: #ffff00; }
        Input > .input--placeholder { color: #6c6c6c; }
        Horizontal { height: 3; align: center middle; }
        Button { min-width: 9; margin: 0 1; }
    }
    """
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)", "Back"),
        Binding("down,right", "app.focus_next", show=False),
        Binding("up,left", "app.focus_previous", show=False),
    ]

    def __init__(self, players: Sequence[str] = (), level: int = 1) -> None:
        super().__init__()
        self._players, self._level = list(players), level

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Label(f"~ {KIND.title} ~", id="title")
            yield Label("Who is playing? Two to five names, each with Enter.")
            for seat in range(max(PLAYERS)):
                name = self._players[seat] if seat < len(self._players) else ""
                yield Input(name, placeholder=f"Player {seat + 1}", max_length=NAME_LENGTH, compact=True)
            yield Label("How many Ravenhorst tiles? Start with one.")
            with Horizontal():
                for level in LEVELS:
                    yield Button(str(level), "success" if level == self._level else "primary", id=f"level-{level}")
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        if self._players:
            self.query_one(f"#level-{self._level}").focus()

    @on(Input.Submitted)
    def _next_field(self, event: Input.Submitted) -> None:
        if event.value.strip():
            self.focus_next()
        else:
            self.query_one(f"#level-{self._level}").focus()

    @on(Button.Pressed)
    def _start(self, event: Button.Pressed) -> None:
        names = [field.value.strip() for field in self.query(Input) if field.value.strip()]
        unnamed = [f"Player {seat + 1}" for seat in range(len(names), min(PLAYERS))]
        self.dismiss((names + unnamed, int(str(event.button.label))))
