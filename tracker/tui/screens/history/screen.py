"""Step through the game, see the table as it stood, and amend an old entry or insert one."""

from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Footer, Static

from tracker.guide.acts import Act, Action, Do, Run
from tracker.guide.menus import forgotten
from tracker.reports import hands, words
from tracker.reports.narrator import Log
from tracker.rules import Position, audit
from tracker.storage import printable
from tracker.table import Amendment, Table
from tracker.table.steps import Step
from tracker.tui import ink
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.dialogs.picker import Picker
from tracker.tui.dialogs.prompt import Prompt
from tracker.tui.map.survey import scene
from tracker.tui.map.widget import MapView
from tracker.tui.panels.heroes import HeroesPanel
from tracker.tui.screens.history import prose
from tracker.tui.screens.history.entries import EntryList
from tracker.tui.screens.history.revising import revise
from tracker.tui.screens.pages.notice import Notice
from tracker.wording import capital

_ROOMY = 100
_DAMAGED = "The table cannot be shown here: this part of the file is damaged."


class HistoryScreen(Dialog[Amendment | Run | None]):
    """Dismissed with an amendment that the player has confirmed or that only adds a note, or with where to go next."""

    CSS_PATH = "history.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,left", "step(-1)", "Earlier"),
        Binding("down,right", "step(1)", "Later"),
        Binding("pageup", "step(-15)", show=False),
        Binding("pagedown", "step(15)", show=False),
        Binding("home", "first", "Start", show=False),
        Binding("end", "last", "Now", show=False),
        Binding("n", "notation", "Notation"),
        Binding("a", "amend", "Amend"),
        Binding("d", "delete", "Delete"),
        Binding("i", "insert", "Insert"),
        Binding("N", "note", "Note"),
        Binding("t,L", "turns", "Turns"),
        Binding("escape,q,l", "dismiss", "Back"),
    ]

    def __init__(self, table: Table, log: Log, number: int) -> None:
        super().__init__()
        self.table = table
        self.number = number
        self.with_notation = False
        self.story = log
        self.entries = EntryList(log)
        self.heroes = HeroesPanel(classes="box")
        self.map = MapView()
        self.board = Vertical(self.map, Static(_DAMAGED, id="damage"), id="board", classes="box")

    def compose(self) -> ComposeResult:
        yield Horizontal(self.entries, Vertical(self.board, self.heroes, id="table"))
        yield Footer(show_command_palette=False)

    def on_resize(self, event: events.Resize) -> None:
        self.query_one(Footer).compact = event.size.width < _ROOMY

    def on_mount(self) -> None:
        self.set_class(self.table.pos.lone, "lone")
        self._go(self.number)

    def _go(self, number: int) -> None:
        entries = self.table.entries
        was_first, self.number = self.number == 0, max(min(number, len(entries) - 1), 0)
        self.entries.show(self.number, with_notation=self.with_notation)
        self._name_the_turn()
        played = f"{entries[self.number].time.astimezone():%d %b, %H:%M}"
        counter = f"entry {self.number} of {len(entries) - 1} · " if self.with_notation else ""
        self.entries.border_subtitle = counter + played
        if was_first != (self.number == 0):
            self.refresh_bindings()
        if not self.table.pos.lone:
            self._show_table(self.story.before(self.number + 1), entries[self.number].hero)

    def _name_the_turn(self) -> None:
        """A long turn's heading may have scrolled away."""
        who = next((sentence.turn for sentence in self.story.of(self.number)), "")
        whose = (
            ink.bold(printable(capital(f"{self.table.pos.spoken.name_of(who)}'s turn")), f"hero-{who}") if who else ""
        )
        self.entries.border_title = ink.separated(["History", whose])

    def _show_table(self, pos: Position, actor: str) -> None:
        damaged = bool(audit.fault(pos))
        self.set_class(damaged, "damaged")
        self.board.border_title = Content("Damaged" if damaged else words.when(pos))
        if damaged:
            return
        self.heroes.show_position(pos)
        self.map.show(scene(pos))
        if space := pos.board.spaces.get(pos.hero(actor).space):
            self.map.put_cursor(space.at)

    @on(EntryList.Wanted)
    def _wanted(self, message: EntryList.Wanted) -> None:
        self._go(message.number)

    @on(EntryList.Stepped)
    def _stepped(self, message: EntryList.Stepped) -> None:
        self.action_step(message.entries)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """The set-up cannot be amended, and nothing comes before it."""
        if action == "turns":
            return not self.table.pos.lone
        return None if action in ("amend", "delete", "insert") and self.number == 0 else True

    def action_step(self, entries: int) -> None:
        self._go(self.number + entries)

    def action_first(self) -> None:
        self._go(0)

    def action_last(self) -> None:
        self._go(len(self.table.entries))

    def action_turns(self) -> None:
        self.dismiss(Run(Action.LOOK_BACK, str(self.number)))

    def action_notation(self) -> None:
        self.with_notation = not self.with_notation
        self._go(self.number)

    def action_amend(self) -> None:
        line = hands.veiled_line(self.table.pos, self.table.entries[self.number].line)
        self._ask(Prompt("That line should have been", line), f"amend {self.number}")

    def action_delete(self) -> None:
        revise(self.app, self.table, f"amend {self.number} delete", self._confirmed)

    def action_insert(self) -> None:
        def chosen(act: Act | None) -> None:
            if isinstance(act, Do):
                revise(self.app, self.table, f"insert {self.number} {act.line}", self._confirmed)

        pos = self.story.before(self.number).spoken
        if audit.fault(pos):
            self.app.push_screen(Notice("That cannot be changed", [prose.plain(_DAMAGED)]))
        else:
            self.app.push_screen(Picker(forgotten.menu(pos, "What was forgotten before this step?"), pos), chosen)

    def action_note(self) -> None:
        """It follows the chosen entry, unless the turn ends with that one."""
        step = Step(self.table.history, self.number)
        ends = self.number > 0 and step.changes_the_turn and not step.opens_a_turn
        self._ask(Prompt("A note on this turn"), f"insert {self.number if ends else self.number + 1} note")

    def _ask(self, prompt: Prompt, start: str) -> None:
        def answered(rest: str | None) -> None:
            if rest:
                revise(self.app, self.table, f"{start} {rest}", self._confirmed)

        self.app.push_screen(prompt, answered)

    def _confirmed(self, amendment: Amendment | None) -> None:
        if amendment:
            self.dismiss(amendment)
