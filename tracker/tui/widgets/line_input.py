"""A field for one line of text."""

from textual import events
from textual.widgets import Input

from tracker.storage import printable
from tracker.storage.controls import as_pasted


class LineInput(Input):
    """It takes a paste whole, where Textual's keeps the first line."""

    def __init__(self, value: str = "", *, placeholder: str = "") -> None:
        super().__init__(value, placeholder, compact=True, select_on_focus=False)

    def joint(self, pasted: str) -> str:
        """What stands between the pasted lines."""
        return " "

    def paste(self, text: str) -> None:
        rows = (printable(row.replace("\t", " ").strip()) for row in as_pasted(text).splitlines())
        self.replace(self.joint(text).join(filter(None, rows)), *self.selection)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        self.paste(event.text)
