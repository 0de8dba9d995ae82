"""Score a game that was not tracked, or enter an old result, from one form."""

from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Button, Checkbox, Footer, Input, Select, Static

from tracker.catalog import load
from tracker.guide.acts import Act, Action, Run
from tracker.guide.score_pad import dates
from tracker.guide.score_pad.fields import NO, YES
from tracker.guide.score_pad.pad import Pad
from tracker.guide.score_pad.setting import OLD
from tracker.saves import results
from tracker.shell import Steady
from tracker.storage import StorageError, printable
from tracker.tui import ink
from tracker.tui.screens.pages.notice import Notice
from tracker.tui.screens.score_pad.keypad import Keypad
from tracker.tui.screens.score_pad.lines import Entry, LineView, SectionView
from tracker.tui.screens.score_pad.sheet import SheetView

_SAVE, _GO_AHEAD, _STAY = Run(Action.SAVE_AS), Run(Action.LEAVE), Run(Action.NOTHING)
_CROWD = 4
"""So many heroes' columns only just fit beside the labels."""


class ScorePad(Steady, Screen[Path | None]):
    """Dismissed with the file that was written, or with None: nothing was saved, or the result at `path` was deleted.

    With a path it reopens that result as it was typed. `old` begins with only the scores asked for.
    """

    CSS_PATH = "score_pad.tcss"
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (116, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", "Save"),
        Binding("down", "move(1)", "Move", key_display="up/down", priority=True),
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("tab", "app.focus_next", "Next"),
        Binding("ctrl+t", "turn_over", "Sheet or form"),
        Binding("escape", "leave", "Back"),
    ]

    def __init__(self, path: Path | None = None, *, old: bool = False) -> None:
        super().__init__()
        self.path, self.catalog = path, load()
        self.typed = {OLD.key: YES} if old else {}
        self._first_played: datetime | None = None
        self._unreadable = ""
        if path:
            self._reopen(path)
        self.pad = Pad(self.catalog, self.typed, date.today())
        self._opened_with = self._entered()
        self._sections = [SectionView(section.title) for section in self.pad.sections]
        self._shown: set[str] = set()
        """The fields whose messages are up."""
        self._demanded: set[str] = set()
        """Those that were found empty at an attempt to save."""
        self._at, self._column, self._failure = "scenario", 0, ""
        self._may_lose = self._asking = False

    def _reopen(self, path: Path) -> None:
        try:
            result = results.read(path)
        except StorageError as error:
            self._unreadable = str(error)
        else:
            self.typed, self._first_played = dict(result.typed), result.played

    def _entered(self) -> dict[str, str]:
        return {key: text for key, text in self.typed.items() if text}

    def compose(self) -> ComposeResult:
        yield Static(id="top")
        with Horizontal(id="body"):
            yield VerticalScroll(*self._sections, id="form", can_focus=False)
            with VerticalScroll(id="sheet", classes="box") as box:
                box.border_title = "The sheet"
                yield SheetView()
        yield Static(id="hint")
        yield Keypad()
        with Horizontal(id="foot"):
            yield Static(id="verdict")
            if self.path:
                yield Button("Delete", compact=True, action="screen.delete")
            yield Button("Save", "primary", compact=True, action="screen.save")
        yield Footer(show_command_palette=False)

    async def on_mount(self) -> None:
        self.query_one(Keypad).display = False
        await self._follow()
        if self._unreadable:
            self.app.push_screen(Notice("This result cannot be opened", [self._unreadable]), self._close)

    def _close(self, _: object) -> None:
        self.dismiss(None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """An open list and the sheet keep the arrows for themselves."""
        if action == "move":
            return self.focused in self._entries.values() or isinstance(self.focused, Button | None)
        return action != "turn_over" or self.has_class("-narrow")

    # From the fields to the sheet

    @property
    def _lines(self) -> list[LineView]:
        return [view for section in self._sections for view in section.views]

    @property
    def _entries(self) -> dict[str, Entry]:
        return {key: entry for view in self._lines for key, entry in view.entries.items()}

    @on(Input.Changed)
    @on(Select.Changed)
    @on(Checkbox.Changed)
    async def _changed(self, message: Input.Changed | Select.Changed | Checkbox.Changed) -> None:
        key, value = message.control.name or "", message.value
        text = value if isinstance(value, str) else {True: YES, False: NO}[value] if isinstance(value, bool) else ""
        if self._entries.get(key) is message.control and text != self.pad.fields[key].value(self.typed):
            self.typed[key], self._failure = text, ""
            self.pad = Pad(self.catalog, self.typed, date.today())
            await self._follow()

    async def _follow(self) -> None:
        before, at = self._entries.get(self._at), self._at
        async with self.batch():
            for view, section in zip(self._sections, self.pad.sections, strict=True):
                await view.show(section.lines, self.typed)
        self.set_class(len(self.pad.setting.seats) > _CROWD, "crowded")
        self.set_class(len(self.pad.setting.seats) >= _CROWD, "tight")
        if (entry := self._entries.get(at)) and entry is not before:
            self.set_focus(entry)
        self.query_one(SheetView).show(self.pad)
        self._tell()

    def _tell(self) -> None:
        """A field that is being typed in gets no new message, since half a date is no date."""
        pad = self.pad
        typing = self.focused.name if isinstance(self.focused, Input) else None
        messages = {key: text for key, text in pad.missing.items() if key in self._demanded}
        messages |= {key: text for key, text in pad.faults.items() if key != typing or key in self._shown}
        self._shown = set(messages)
        owners = {seat.number - 1: seat.name for seat in pad.setting.seats} if len(pad.setting.playing) > 1 else {}
        for view in self._lines:
            view.object_to(messages, owners)
        title = "Correct a result" if self.path else "An old result" if pad.old else "Score pad"
        day = dates.in_words(pad.setting.date) if pad.setting.date else ""
        self._say("#top", ink.separated([ink.heading(title), pad.pos.book.title, day]))
        self._say("#hint", ink.inked(self._failure, "bad") if self._failure else self._hint(owners))
        waiting = "Mend what is marked ▲." if messages else "The result shows here once the figures are in."
        self._say("#verdict", ink.bold(pad.verdict) if pad.verdict else ink.dim(waiting))

    def _hint(self, owners: dict[int, str]) -> Content:
        """It says whose column this is, since the heroes' names may have scrolled away."""
        for view in self._lines:
            if self._at in view.entries and (field := self.pad.fields.get(self._at)):
                owner = owners.get(self._column, "") if view.line.by_hero else ""
                return ink.separated([ink.bold(owner), ink.dim(field.hint)])
        return Content()

    def _say(self, where: str, words: Content) -> None:
        """Textual lays the whole screen out again for an update, unless it is told that the height stays."""
        label = self.query_one(where, Static)
        if label.content != words:
            label.update(words, layout=ink.height(words, label.size.width) != label.size.height)

    # Moving about

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        for view in self._lines:
            keys = [field.key if field else "" for field in view.line.fields]
            if view.entries.get(key := event.widget.name or "") is event.widget:
                self._at, self._column = key, keys.index(key)
                self._tell()
                self.call_after_refresh(view.scroll_visible, animate=False)
                return
        self._tell()

    def action_move(self, step: int) -> None:
        """To the line above or below, staying in a hero's column."""
        lines = self._lines
        at = next((index for index, view in enumerate(lines) if self._at in view.entries), 0)
        if self.focused not in self._entries.values():
            at = len(lines)
        if at + step >= len(lines):
            self.query(Button).last().focus()
            return
        target = lines[max(at + step, 0)]
        in_column = target.line.by_hero and at < len(lines) and lines[at].line.by_hero
        usable = {n: field for n, field in enumerate(target.line.fields) if field and not field.locked}
        nearest = min(usable, key=lambda n: abs(n - (self._column if in_column else 0)))
        self.set_focus(target.entries[usable[nearest].key], scroll_visible=False)

    def on_click(self, event: events.Click) -> None:
        """The keypad takes a row, so it is there only for someone who uses the mouse."""
        if isinstance(event.widget, Input):
            self.query_one(Keypad).display = True

    @on(Input.Submitted)
    def _next_field(self) -> None:
        self.focus_next()

    def action_turn_over(self) -> None:
        self.toggle_class("sheet-up")
        self.set_focus(self.query_one("#sheet") if self.has_class("sheet-up") else self._entries.get(self._at))

    # Saving and leaving

    def _save(self) -> Path | None:
        now = datetime.now().astimezone().replace(microsecond=0)
        same_day = (
            self._first_played if self._first_played and self._first_played.date() == self.pad.setting.date else None
        )
        if result := self.pad.result(same_day or now):
            try:
                return results.write(result, self.path)
            except StorageError as error:
                self._failure = printable(f"NOT SAVED: {error} All that you typed is still here.")
        else:
            self._demanded |= self.pad.missing.keys()
            self._shown |= self.pad.faults.keys()
            self.remove_class("sheet-up")
            self.set_focus(next(one for key, one in self._entries.items() if key in self.pad.faults | self.pad.missing))
        self._tell()
        return None

    def action_save(self) -> None:
        if path := self._save():
            self.dismiss(path)

    def _ask(self, notice: Notice, then: Callable[[Act | None], object]) -> None:
        def answered(act: Act | None) -> None:
            self._asking = False
            self.call_later(then, act)

        if not self._asking:
            self._asking = True
            self.app.push_screen(notice, answered)

    def _warn(self, leave: Callable[[Path | None], object]) -> bool:
        """Ask before what was typed is lost. True if it has asked."""
        if self._may_lose or self._entered() == self._opened_with:
            return False

        def answered(act: Act | None) -> None:
            path = self._save() if act == _SAVE else None
            if path or act == _GO_AHEAD:
                self._may_lose = True
                leave(path)

        ways = [("enter", "Go on typing", _STAY), ("ctrl+s", "Save it", _SAVE), ("x", "Leave and lose it", _GO_AHEAD)]
        self._ask(
            Notice("This result is not saved", ["What you typed on the score pad would be lost."], ways), answered
        )
        return True

    def warn_of_unsaved(self) -> bool:
        return self._warn(lambda _: self.app.call_later(self.app.action_quit))

    def action_leave(self) -> None:
        if self.has_class("sheet-up", "-narrow"):
            self.action_turn_over()
        elif not self._warn(self.dismiss):
            self.dismiss(None)

    def action_delete(self) -> None:
        def answered(act: Act | None) -> None:
            if act != _GO_AHEAD or not self.path:
                return
            try:
                results.delete(self.path)
            except StorageError as error:
                self._failure = str(error)
                self._tell()
            else:
                self.dismiss(None)

        ways = [("enter", "Keep it", _STAY), ("x", "Delete it", _GO_AHEAD)]
        self._ask(Notice("Delete this result?", [f"{self.path} would be gone for good."], ways), answered)
