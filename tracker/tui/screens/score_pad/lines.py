"""The pad's fields as widgets: a row for each line, with its messages beneath it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Checkbox, Input, Label, Select, Static

from tracker.guide.score_pad.fields import YES, Field, Line, Typed
from tracker.guide.score_pad.setting import LONGEST_TEXT
from tracker.tui import ink

Entry = Input | Select[str] | Checkbox


class Pick(Select[str], inherit_bindings=False):
    """It leaves the arrows to the form until it is opened, which a letter does too."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "show_overlay", "Choose", show=False)]

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character.isalpha() and not self.expanded:
            event.stop()
            self.action_show_overlay()
            self.query_one("SelectOverlay").post_message(events.Key(event.key, event.character))


class Tick(Checkbox):
    """A checkbox that is empty when it is off, so that colour is not its only signal.

    Enter passes it by, as it does a field, so that running through the zeros ticks nothing.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "app.focus_next", show=False),
        Binding("space", "toggle_button", "Tick"),
    ]

    def render(self) -> Content:
        return Content.assemble(
            ("[x]" if self.value else "[ ]", "bold $primary"), " " if self.label else "", self.label
        )


def _entry(field: Field, typed: Typed) -> Entry:
    value = field.value(typed)
    match field.kind:
        case "pick":
            return Pick(
                [(Text(words), key) for key, words in field.choices],  # the list cannot search in `Content`
                prompt=field.blank,
                allow_blank=bool(field.blank),
                value=value or Select.NULL,
                name=field.key,
                compact=True,
            )
        case "tick":
            return Tick(Content(field.label), value == YES, name=field.key, compact=True, disabled=field.locked)
    return Input(value, field.blank, max_length=LONGEST_TEXT, name=field.key, compact=True, classes=field.kind)


def _shape(line: Line) -> list[Field | None]:
    """All that cannot change without new widgets."""
    return [replace(field, hint="", blank="", start="") if field else None for field in line.fields]


class LineView(VerticalGroup):
    def __init__(self, line: Line, typed: Typed) -> None:
        super().__init__(classes="by-hero" if line.by_hero else "")
        self.line = line
        self.entries = {field.key: _entry(field, typed) for field in line.fields if field}
        self._name_label = Label(Content(line.label), classes="name")
        self._message = Static(classes="message")
        self._message.display = False
        self._said = Content()

    def compose(self) -> ComposeResult:
        with HorizontalGroup():
            yield self._name_label
            for field in self.line.fields:
                if field and field.label and field.kind != "tick":
                    yield Label(Content(field.label), classes="beside")
                yield self.entries[field.key] if field else Static(classes="gap")
        yield self._message

    def on_descendant_focus(self) -> None:
        """A style for `:focus-within` would have Textual restyle every field at each step."""
        self._name_label.add_class("current")

    def on_descendant_blur(self, event: events.DescendantBlur) -> None:
        self._name_label.set_class(self.has_focus_within, "current")
        if isinstance(event.widget, Input):
            event.widget.scroll_to(x=0, animate=False, force=True)

    def fits(self, line: Line) -> bool:
        return (self.line.label, _shape(self.line)) == (line.label, _shape(line))

    def follow(self, line: Line, typed: Typed) -> None:
        """What a field holds until it is changed may depend on the others."""
        for was, field in zip(self.line.fields, line.fields, strict=True):
            entry = self.entries[field.key] if field else None
            if field and isinstance(entry, Input):
                entry.placeholder = field.blank
            elif was and field and isinstance(entry, Select) and was.value(typed) != field.value(typed):
                with entry.prevent(Select.Changed):
                    entry.value = field.value(typed) or Select.NULL
        self.line = line

    def object_to(self, messages: Mapping[str, str], owners: Mapping[int, str]) -> None:
        """Mark the fields that have a message. `owners` name the heroes' columns, where it must be said whose it is."""
        whose: dict[str, list[str]] = {}
        for column, field in enumerate(self.line.fields):
            if field:
                self.entries[field.key].set_class(field.key in messages, "faulty")
            if field and field.key in messages:
                name = owners.get(column, "") if self.line.by_hero else "" if field.kind == "tick" else field.label
                whose.setdefault(messages[field.key], []).append(name)
        said = ink.lines(
            ink.inked(f"▲ {', '.join(names)}: {message}" if all(names) else f"▲ {message}", "bad")
            for message, names in whose.items()
        )
        if said != self._said:
            self._said, self._message.display = said, bool(whose)
            self._message.update(said)


class SectionView(VerticalGroup):
    """A line keeps its widgets for as long as it stays the same, so that typing in one is never disturbed."""

    def __init__(self, title: str) -> None:
        super().__init__(classes="box")
        self.border_title = Content(title)
        self.views: list[LineView] = []

    async def show(self, lines: Sequence[Line], typed: Typed) -> None:
        old = {view.line.key: view for view in self.views}
        self.views = [
            old.pop(line.key) if line.key in old and old[line.key].fits(line) else LineView(line, typed)
            for line in lines
        ]
        self.display = bool(lines)
        if old:
            await self.remove_children(list(old.values()))
        mounting = []
        for index, (view, line) in enumerate(zip(self.views, lines, strict=True)):
            view.follow(line, typed)
            if view.parent is None:
                mounting.append(self.mount(view, before=index if index < len(self.children) else None))
            elif self.children[index] is not view:
                self.move_child(view, before=index)
        for mounted in mounting:
            await mounted
