"""The preview of an amendment that was typed in the command bar."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tracker.guide.acts import Do
from tracker.rules import Refusal
from tracker.table import Table
from tracker.table.amending import Amendment
from tracker.tui import ink
from tracker.tui.dialogs.page import Page
from tracker.tui.screens.history import prose
from tracker.tui.screens.history.preview import Preview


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
            self.why_not = refusal.message
        super().__init__("Change the past?" if self.amendment else "That cannot be changed")

    def body(self) -> ComposeResult:
        if self.amendment:
            yield from Preview(self.table, self.amendment).body()
        else:
            yield Static(ink.inked(prose.plain(self.why_not), "bad"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "confirm" or self.amendment is not None

    def action_confirm(self) -> None:
        self.dismiss(Do(f"amend {self.text}"))
