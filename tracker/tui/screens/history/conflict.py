"""A step that a change to the past makes fail, and the ways through."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList

from tracker.guide import conflicts
from tracker.guide.conflicts import Remedy
from tracker.reports import hands, words
from tracker.saves.history import History
from tracker.storage import printable
from tracker.table import Conflict
from tracker.tui import ink
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.keyboard.keymap import shown
from tracker.tui.screens.history import prose

_KEYS = {
    remedy: Binding(key, f"choose('{remedy.name}')", remedy.value, show=False, id=f"conflict_{remedy.name.lower()}")
    for remedy, key in {
        Remedy.ANSWER: "a",
        Remedy.FIX: "f",
        Remedy.FORCE: "exclamation_mark",
        Remedy.ADD: "i",
        Remedy.DROP: "d",
        Remedy.DROP_ALL: "x",
        Remedy.GIVE_UP: "escape",
    }.items()
}


class ConflictDialog(Dialog[Remedy]):
    CSS_PATH = "history.tcss"
    AUTO_FOCUS = "OptionList"
    DEFAULT_CLASSES = "page"
    BINDINGS: ClassVar[list[BindingType]] = [*_KEYS.values()]

    def __init__(self, story: History, conflict: Conflict) -> None:
        super().__init__()
        self.story, self.conflict = story, conflict
        self.remedies = conflicts.remedies(conflict)

    def compose(self) -> ComposeResult:
        conflict = self.conflict
        with Vertical(classes="sheet") as sheet:
            sheet.border_title = "A later step no longer fits" if conflict.may_be_dropped else "That line does not fit"
            sheet.border_subtitle = Content("" if conflict.pos.lone else words.when(conflict.pos))
            with VerticalScroll(classes="body", can_focus=False):
                was = prose.told(self.story, conflict.number) if conflict.entry and conflict.may_be_dropped else []
                yield prose.part(
                    "The step", [prose.notation(conflict.number, hands.veiled_line(conflict.pos, conflict.line)), *was]
                )
                yield prose.part("Why it fails", [ink.inked(prose.plain(conflict.spoken), "bad")])
                menu = conflicts.question(conflict)
                if menu and menu.title not in conflict.spoken:
                    yield prose.part("Open there", [Content(printable(menu.title))])
            rows = (ink.cell(ink.key_cap(shown(_KEYS[remedy].key)), 6) + remedy.value for remedy in self.remedies)
            yield OptionList(*rows, compact=True, markup=False)

    @on(OptionList.OptionSelected)
    def _selected(self, message: OptionList.OptionSelected) -> None:
        self.dismiss(self.remedies[message.option_index])

    def action_choose(self, name: str) -> None:
        if Remedy[name] in self.remedies:
            self.dismiss(Remedy[name])
