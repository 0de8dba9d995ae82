"""A screen that asks something over the game."""

from typing import TypeVar

from textual import events
from textual.screen import ModalScreen

from tracker.shell import Steady

Result = TypeVar("Result")


class Dialog(Steady, ModalScreen[Result]):
    pass


class Popup(Dialog[Result]):
    """A dialog that a click beside it closes."""

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss(None)
