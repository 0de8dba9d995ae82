"""What a change to the past would do, shown before it is made."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from tracker.guide.acts import Action, Run
from tracker.reports.narrator import differences
from tracker.table import Table
from tracker.table.amending import Adjustment, Amendment
from tracker.tui import ink
from tracker.tui.dialogs.page import Page
from tracker.tui.screens.history import prose
from tracker.wording import counted


class Preview(Page):
    """It is dismissed with an act only when the player confirms the amendment."""

    CSS_PATH = "history.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "confirm", "Make this change", key_display="enter"),
        Binding("escape,q", "dismiss", "Leave it"),
    ]

    def __init__(self, table: Table, amendment: Amendment) -> None:
        super().__init__("Take that back?" if amendment.request.kind == "undo" else "Change the past?")
        self.table, self.amendment = table, amendment

    def body(self) -> ComposeResult:
        amendment, table = self.amendment, self.table
        request = amendment.request
        if was := [row for number in request.removed for row in prose.told(table.history, number)]:
            yield prose.part("It was" if request.kind == "amend" else "Taken back", was)
        if request.kind != "undo":
            made = prose.sentences(*amendment.made) if amendment.made else [Content("Nothing.")]
            yield prose.part("It becomes" if request.kind == "amend" else "Inserted", made)
        if amendment.adjustments:
            yield prose.part("Later steps", [self._adjusted(one) for one in amendment.adjustments])
        changes = [
            ink.lines([ink.bold(now), ink.dim(f"  instead of: {was}")])
            for was, now in differences(table.pos, amendment.after)
        ]
        same = "The game stands as it does." if amendment.after.game == table.pos.game else "Only details differ."
        yield prose.part("What would be different now", changes or [Content(same)])
        notes = []
        if amendment.renamed:
            notes.append(f"The new name goes into {counted(len(amendment.renamed), 'later line')} too.")
        if request.kind == "undo":
            notes.append("Redo brings it all back.")
        elif table.path:
            notes.append("The present version is kept in a file beside the save.")
        if notes:
            yield Static(ink.dim(" ".join(notes)), classes="part")

    def _adjusted(self, one: Adjustment) -> Content:
        """A whole entry is told as the log tells it; a part of one, and a new line, are quoted."""
        story = self.table.history
        line = Content(prose.plain(f"`{one.line}`"))
        is_whole = one.number < len(story.entries) and story.entries[one.number].line == one.line
        step = next(iter(prose.told(story, one.number)), line) if is_whole else line
        label, what = {
            "put-off": ("Put off", Content(prose.plain(one.why))),
            "stale": ("No longer asked", step),
            "split": ("Waits for a new question", line),
            "edited": (f"Entry {one.number} is played as it reads, which is not what is on record", line),
            "shifted": (f"Passes {prose.plain(one.why).rstrip('.')}", step),
            "dropped": ("Dropped", step),
            "fixed": ("Fixed", line),
            "added": ("Added", line),
        }[one.kind]
        return ink.inked(f"{label}: ", "bad" if one.kind == "dropped" else "warn") + what

    def action_confirm(self) -> None:
        self.dismiss(Run(Action.NOTHING))
