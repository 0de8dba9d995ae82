"""A form over the game: its fields, what they come to, and why they cannot be played."""

from itertools import groupby
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Footer, Input, Label, Select, Static

from tracker.guide import forms
from tracker.guide.acts import Do
from tracker.guide.forms import Amount, Form, Pick, Verdict
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.dialogs.dialog import Dialog


class FormDialog(Dialog[Do | None]):
    """Dismissed with the line to play, once the rules accept it, or with None."""

    CSS_PATH = "form.tcss"
    AUTO_FOCUS = "Input, Select"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "next_field", "Next field", key_display="↓"),
        Binding("up", "previous_field", "Previous", key_display="↑"),
        Binding("pagedown", "page(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("escape", "dismiss", "Cancel"),
    ]

    def __init__(self, form: Form, pos: Position) -> None:
        super().__init__()
        self.form = form
        self.pos = pos
        self.values = forms.opening_values(form)

    def compose(self) -> ComposeResult:
        with Vertical(id="form") as box:
            box.border_title = Content(self.form.title)
            with Vertical(id="body"):
                for grouped, fields in groupby(self.form.fields, lambda field: bool(field.group)):
                    if grouped:
                        yield Horizontal(*self._groups(list(fields)), classes="groups")
                    else:
                        yield from map(self._row, fields)
                yield Static(id="notes")
            with Vertical(id="foot"):
                yield Static(id="problem")
                with Horizontal(id="buttons"):
                    yield Button(Content(self.form.submit), "primary", compact=True, id="submit")
                    yield Button("Do it anyway", "warning", compact=True, id="overrule")
                    yield Button("Cancel", compact=True, id="cancel")
                yield Footer(show_command_palette=False)

    def _groups(self, fields: list[Pick | Amount]) -> list[Vertical]:
        return [
            Vertical(Label(ink.heading(name)), *map(self._row, members), classes="group")
            for name, members in groupby(fields, lambda field: field.group)
        ]

    def _row(self, field: Pick | Amount) -> Horizontal:
        value = self.values[field.key]
        label = Label(Content(field.label), classes="name")
        if isinstance(field, Amount):
            entry = Input(value, compact=True, max_length=6, name=field.key)
            return Horizontal(label, _Step(entry, field, -1), entry, _Step(entry, field, 1), classes="field amount")
        options = [(Content(words), key) for key, words in field.choices.items()]
        return Horizontal(
            label, _Choice(options, value=value, allow_blank=False, compact=True, name=field.key), classes="field"
        )

    def on_mount(self) -> None:
        self._judge()

    def action_next_field(self) -> None:
        self.focus_next()

    def action_previous_field(self) -> None:
        self.focus_previous()

    def action_page(self, pages: int) -> None:
        body = self.query_one("#body")
        body.scroll_relative(y=pages * body.size.height, animate=False)

    @on(Input.Changed)
    @on(Select.Changed)
    def _changed(self, message: Input.Changed | Select.Changed) -> None:
        self.values[message.control.name or ""] = str(message.value)
        self._judge()

    def _judge(self) -> Verdict:
        verdict = forms.judge(self.pos, self.form, self.values)
        notes = (ink.bold(f"{note.label}: ") + ink.inked(note.text, note.tone) for note in verdict.notes)
        self.query_one("#notes", Static).update(ink.lines(notes))
        self.query_one("#notes").display = bool(verdict.notes)
        self.query_one("#problem", Static).update(ink.badge("!", "error") + Content(f" {verdict.problem}"))
        self.query_one("#problem").display = bool(verdict.problem)
        self.query_one("#overrule").display = verdict.overrule is not None
        for entry in self.query(Input):
            entry.set_class(entry.name == verdict.field, "faulty")
        return verdict

    @on(Input.Submitted)
    @on(Button.Pressed, "#submit")
    def _submitted(self) -> None:
        if act := self._judge().act:
            self.dismiss(act)
        for entry in self.query(".faulty"):
            entry.focus()

    @on(Button.Pressed, "#overrule")
    def _overruled(self) -> None:
        if act := self._judge().overrule:
            self.dismiss(act)

    @on(Button.Pressed, "#cancel")
    def _cancelled(self) -> None:
        self.dismiss(None)


class _Step(Button, can_focus=False):
    """Takes an amount one up or down, for the mouse."""

    def __init__(self, entry: Input, field: Amount, by: int) -> None:
        super().__init__("+" if by > 0 else "-", compact=True, classes="step")
        self.active_effect_duration = 0
        self.entry = entry
        self.field = field
        self.by = by

    @on(Button.Pressed)
    def _pressed(self) -> None:
        self.entry.value = self.field.stepped(self.entry.value, self.by)


class _Choice(Select[str], inherit_bindings=False):
    """A Select that leaves the arrows to the form until it is opened."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "show_overlay", "Choose")]
