"""The dialog that starts a game again, for oneself or for a friend."""

from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Input, Label, Static

from tracker.guide.again import start_again, what_the_seed_fixes
from tracker.reports.campaign.games import seats_of
from tracker.reports.campaign.kinds import kind_of
from tracker.rules import Refusal
from tracker.saves.history import History
from tracker.storage import StorageError, printable
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.ink import bold, dim, inked, lines
from tracker.tui.screens.campaign.drawing import color_of
from tracker.tui.widgets.line_input import LineInput


class PlayAgain(Dialog[Path | None]):
    """Dismissed with the new save, if that is to be opened now."""

    CSS_PATH = "campaign.tcss"
    DEFAULT_CLASSES = "asking"
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss", "Cancel"),
        Binding("down,right", "app.focus_next", show=False),
        Binding("up,left", "app.focus_previous", show=False),
    ]

    def __init__(self, story: History) -> None:
        super().__init__()
        self.story = story
        self.written: Path | None = None

    def compose(self) -> ComposeResult:
        setup, kind = self.story.setup, kind_of(self.story.setup)
        same = f"The set-up and seed {'and your own cards ' if self.story.book.catalog.own else ''}stay the same. "
        with VerticalScroll(can_focus=False) as box:
            box.border_title = "Play this game again"
            yield Static(lines([bold(kind.title), dim(" · ".join(kind.terms))]))
            with VerticalGroup(id="asked"):
                yield Static(same + what_the_seed_fixes(setup), markup=False, classes="apart")
                for seat in seats_of(setup):
                    name = LineInput(seat.player, placeholder="the player's name")
                    name.select_on_focus, name.max_length = True, 60
                    label = Label(bold(seat.hero_name, color_of(seat)))
                    yield HorizontalGroup(label, name, classes="seat" if seat.index else "seat apart")
                yield Static(id="problem")
                with HorizontalGroup(classes="buttons"):
                    yield Button("Play it now", "primary", compact=True, id="now")
                    yield Button("Save it for a friend", compact=True, id="friend")
                    yield Button("Cancel (esc)", compact=True, action="screen.dismiss")
            with VerticalGroup(id="done"):
                yield Static(id="where", classes="apart")
                with HorizontalGroup(classes="buttons"):
                    yield Button("Done", "primary", compact=True, action="screen.dismiss")
                    yield Button("Open it here", compact=True, id="open")

    @on(Input.Submitted)
    def _next_field(self) -> None:
        self.focus_next()

    def _write(self, *, for_a_friend: bool) -> Path | None:
        """Once only, however many clicks are queued."""
        try:
            names = [field.value for field in self.query(Input)]
            self.written = self.written or start_again(self.story, names, for_a_friend=for_a_friend)
        except (Refusal, StorageError) as error:
            self.query_one("#problem", Static).update(inked(printable(str(error)), "bad"))
            self.query(Input).first().focus()
        return self.written

    @on(Button.Pressed, "#now, #open")
    def _open(self) -> None:
        if path := self._write(for_a_friend=False):
            self.dismiss(path)

    @on(Button.Pressed, "#friend")
    def _for_a_friend(self) -> None:
        if path := self._write(for_a_friend=True):
            how = (
                "Your friend opens it with mktracker FILE. When the file comes back, choose your own game in the "
                "campaign record, and Compare."
            )
            where: list[Content | str] = [
                "Send your friend this file:",
                "",
                bold(printable(str(path.absolute())), "primary"),
                "",
                how,
            ]
            self.query_one("#where", Static).update(lines(where))
            self.add_class("-done")
            self.query("#done Button").first().focus()
