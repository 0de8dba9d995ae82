"""Ask how to export the game, and for the story's introduction and conclusion."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Input, Label, RadioButton, RadioSet, Static, TextArea

from tracker.reports.chronicle.model import Part
from tracker.storage import printable
from tracker.storage.controls import as_pasted, brief
from tracker.tui import ink
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.widgets.line_input import LineInput

_FORMATS = {".html": "Web page", ".md": "Markdown", ".bbcode": "BoardGameGeek", ".txt": "Lines"}
_LINES = ".txt"


@dataclass(frozen=True, slots=True)
class Order:
    """What is to be written: the story, or the record of the `entries`. `texts` are the player's, as typed."""

    name: str
    entries: bool
    texts: dict[Part, str]


@dataclass(frozen=True, slots=True)
class Fault:
    """Why an order was not carried out. `part` is the text at fault; without one it is the file."""

    message: str
    part: Part | None = None


class _Choice(RadioSet):
    """The arrows choose at once, and Enter is left to the dialog."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "choose(1)", show=False),
        Binding("left", "choose(-1)", show=False),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
        Binding("enter", "screen.write", show=False),
        Binding("space", "choose(1)", show=False),
    ]

    def __init__(self, *labels: str, chosen: int, id: str) -> None:
        buttons = (RadioButton(label, index == chosen, compact=True) for index, label in enumerate(labels))
        super().__init__(*buttons, id=id, compact=True)

    def choose(self, index: int) -> None:
        buttons = self.query(RadioButton)
        buttons[index % len(buttons)].value = True

    def action_choose(self, step: int) -> None:
        self.choose(self.pressed_index + step)


class _Text(TextArea):
    """What is pasted into it loses its control characters."""

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        rows = (printable(row.replace("\t", " ")) for row in as_pasted(event.text).splitlines())
        self.move_cursor(self.replace("\n".join(rows), *self.selection, maintain_selection_offset=False).end_location)


class ExportDialog(Dialog[None]):
    """It stays open until `write` reports no fault, or the player cancels."""

    CSS_PATH = "export.tcss"
    AUTO_FOCUS = "#format"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel", "Cancel"),
        Binding("ctrl+s", "write", "Write", priority=True),
    ]

    def __init__(self, start: Order, suffix_of: Callable[[str], str], write: Callable[[Order], Fault | None]) -> None:
        super().__init__()
        self._kept, self._suffix_of, self._write = start.texts, suffix_of, write
        self._file = LineInput(start.name)
        self._file.select_on_focus = True
        self._format = _Choice(*_FORMATS.values(), chosen=list(_FORMATS).index(suffix_of(start.name)), id="format")
        self._kind = _Choice("The story", "Entry by entry", chosen=int(start.entries), id="kind")
        self._texts = {part: _Text(text, compact=True, id=part) for part, text in start.texts.items()}
        self._warned_of: dict[Part, str] | None = None

    def compose(self) -> ComposeResult:
        with Vertical() as box:
            box.border_title = "Write the story"
            yield Horizontal(Label("Format"), self._format)
            yield Horizontal(Label("Tell"), self._kind)
            yield Horizontal(Label("File"), self._file)
            for part, area in self._texts.items():
                area.placeholder = "Your own words, if you like. They are kept in the save."
                area.highlight_cursor_line = False
                yield Horizontal(Label(part.title()), area, classes="text")
            yield Static(id="problem")
            with Horizontal(id="buttons"):
                yield Static(ink.dim("Tab goes to the next field."))
                yield Button("Cancel (esc)", compact=True, id="cancel")
                yield Button("Write (ctrl+s)", "primary", compact=True, id="write")

    @on(RadioSet.Changed, "#format")
    def _format_chosen(self) -> None:
        """The file's name has the last word on the format, so each follows the other."""
        suffix, name = list(_FORMATS)[self._format.pressed_index], self._file.value.strip()
        self._kind.disabled = suffix == _LINES
        if self._suffix_of(name) != suffix:
            self._file.value = (name.rpartition(".")[0] if self._suffix_of(name) else name) + suffix
            self._file.cursor_position = len(self._file.value)

    @on(Input.Changed)
    def _name_changed(self) -> None:
        if suffix := self._suffix_of(self._file.value.strip()):
            self._format.choose(list(_FORMATS).index(suffix))

    @property
    def _order(self) -> Order:
        texts = {part: area.text for part, area in self._texts.items()}
        name = self._file.value.strip()
        if name and not PurePath(name).suffix:
            name += list(_FORMATS)[self._format.pressed_index]
        return Order(name, self._kind.pressed_index == 1, texts)

    def _complain(self, message: str) -> None:
        problem = self.query_one("#problem", Static)
        problem.update(ink.badge("!", "error") + Content(f" {brief(message)}"))
        problem.display = True

    @on(Input.Submitted)
    @on(Button.Pressed, "#write")
    def action_write(self) -> None:
        order = self._order
        if fault := self._write(order):
            self._kept = self._kept if fault.part else order.texts
            self._complain(fault.message)
            (self._texts[fault.part] if fault.part else self._file).focus()
        else:
            self.dismiss(None)

    @on(Button.Pressed, "#cancel")
    def action_cancel(self) -> None:
        """Words that would be lost take a second press."""
        texts = self._order.texts
        if texts in (self._kept, self._warned_of):
            self.dismiss(None)
        else:
            self._warned_of = texts
            self._complain("Your new words are not saved. Cancel again to drop them.")
