"""A button that shows its key."""

from textual.content import Content
from textual.widgets import Button

from tracker.guide.acts import Act
from tracker.tui import ink
from tracker.tui.widgets.messages import Chosen


class Way(Button):
    """Pressing it chooses its act. The page binds the key."""

    def __init__(self, key: str, label: str, act: Act) -> None:
        super().__init__(Content.assemble(ink.badge(key) if key else "", " ", label), compact=True)
        self.act = act

    def on_button_pressed(self, message: Button.Pressed) -> None:
        message.stop()
        self.post_message(Chosen(self.act))
