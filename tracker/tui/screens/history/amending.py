"""What an amendment would change, shown before it is made."""

from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from tracker.game.events import Entry
from tracker.guide.acts import Do
from tracker.reports.narrator import differences, tell
from tracker.rules import Position, Refusal
from tracker.storage import printable
from tracker.table import Table
from tracker.table.amending import Amendment
from tracker.tui import ink
from tracker.tui.dialogs.page import Page
from tracker.tui.screens.history import prose
from tracker.wording import counted


class AmendPage(Page):
    """`text` is what follows `amend`. It is dismissed with an act only when the player confirms `amendment`."""

    CSS_PATH = "history.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "confirm", "Make this change", key_display="enter"),
        Binding("escape,q,enter", "dismiss", "Leave it"),
    ]

    def __init__(self, table: Table, text: str) -> None:
        self.table = table
        self.text = text
        self.amendment: Amendment | None = None
        self.why_not = ""
        try:
            self.amendment = table.amendment(text, renaming=True)
        except Refusal as refusal:
            self.why_not = _spoken_refusal(table, text) or refusal.message
        super().__init__("Change the past?" if self.amendment else "That cannot be changed")

    def body(self) -> ComposeResult:
        amendment, table = self.amendment, self.table
        if amendment is None:
            yield Static(ink.inked(printable(self.why_not).replace("`", '"'), "bad"), classes="part")
            return
        before = table.history.position_at(amendment.number - 1)
        kept = [amendment.made] if amendment.made else []
        yield _part("It was", _told(before, table.entries[amendment.number]))
        yield _part("It becomes", [row for entry in kept for row in _told(before, entry)] or [Content("Nothing.")])
        changes = [
            ink.lines([ink.bold(now), ink.dim(f"  instead of: {was}")])
            for was, now in differences(table.pos, amendment.after)
        ]
        same = "The game stands as it does." if amendment.after.game == table.pos.game else "Only details differ."
        yield _part("What would be different now", changes or [Content(same)])
        notes = []
        if amendment.renamed:
            notes.append(f"The new name goes into {counted(len(amendment.renamed), 'later line')} too.")
        if table.path:
            notes.append("The present version is kept in a file beside the save.")
        if notes:
            yield Static(ink.dim(" ".join(notes)), classes="part")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "confirm" or self.amendment is not None

    def action_confirm(self) -> None:
        self.dismiss(Do(f"amend {self.text}"))


def _part(title: str, rows: list[Content]) -> Static:
    return Static(ink.lines([ink.heading(title), *rows]), classes="part")


def _told(before: Position, entry: Entry) -> list[Content]:
    return [prose.styled(sentence) for sentence in tell(before, entry) if not prose.is_heading(sentence)]


def _spoken_refusal(table: Table, text: str) -> str:
    """The same refusal, from a trial in which the rules use people's words."""
    spoken = table.pos.spoken
    try:
        Table(replace(table.history, book=spoken.book, pos=spoken)).amendment(text, renaming=True)
    except Refusal as refusal:
        return refusal.message
    return ""
