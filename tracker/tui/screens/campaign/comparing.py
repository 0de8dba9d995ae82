"""Choosing the game with which another is compared: one of the saves, or a friend's file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

from textual import on
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, OptionList, Static

from tracker.reports.campaign.comparison import attempt, differences
from tracker.reports.campaign.games import Played
from tracker.saves import history
from tracker.saves.history import History
from tracker.storage import StorageError, printable, saves_folder
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.dialogs.files import FileChooser
from tracker.tui.ink import bold, dim, inked, lines, separated
from tracker.tui.screens.campaign import drawing
from tracker.tui.screens.campaign.comparison import Comparison
from tracker.wording import joined


def _row(game: Played) -> Content:
    record = game.record
    score = bold("" if game.top.score is None else str(game.top.score))
    facts = [drawing.names_of(game.seats), drawing.outcome_of(game), score, "what if" if record.what_if else ""]
    return lines([separated(facts), dim(f"{record.date} · {printable(record.path.name)}")])


class OtherGame(Dialog[History | None]):
    """Dismissed with a game that has the same set-up and seed."""

    CSS_PATH = "campaign.tcss"
    DEFAULT_CLASSES = "asking"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Cancel")]

    def __init__(self, story: History, twins: Sequence[Played]) -> None:
        super().__init__()
        self.story, self.twins = story, twins

    def compose(self) -> ComposeResult:
        none = "None of your other games has this set-up and seed. Play again makes one, for you or for a friend."
        with VerticalScroll(can_focus=False) as box:
            box.border_title = "Compare with"
            yield Static("These games have the same set-up and seed." if self.twins else none)
            yield OptionList(*map(_row, self.twins), bold("A friend's file…"), compact=True, classes="apart")
            yield Static(id="problem")
            yield HorizontalGroup(Button("Cancel (esc)", compact=True, action="screen.dismiss"), classes="buttons")

    @on(OptionList.OptionSelected)
    def _chosen(self, message: OptionList.OptionSelected) -> None:
        if message.option_index < len(self.twins):
            self._read(self.twins[message.option_index].record.path)
        elif self.is_active:
            self.app.push_screen(FileChooser(saves_folder()), self._read)

    def _read(self, path: Path | str | None) -> None:
        if not path:
            return
        try:
            other = history.read(Path(path))
        except StorageError as error:
            problem = str(error)
        else:
            if not (unlike := differences(self.story.setup, other.setup)):
                self.dismiss(other)
                return
            problem = f"{Path(path).name} was set up otherwise. The games differ in: {joined(unlike)}."
        self.query_one("#problem", Static).update(inked(printable(problem), "bad"))


def compare(app: App[Any], story: History, twins: Sequence[Played]) -> None:
    def chosen(other: History | None) -> None:
        if other:
            app.push_screen(Comparison(attempt(story), attempt(other)))

    app.push_screen(OtherGame(story, twins), chosen)
