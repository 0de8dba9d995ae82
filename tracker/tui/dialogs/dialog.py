"""A screen that asks something over the game."""

from typing import TypeVar

from textual import events
from textual.await_complete import AwaitComplete
from textual.screen import ModalScreen

Result = TypeVar("Result")


class Dialog(ModalScreen[Result]):
    """It closes once. Textual would close the screen beneath too on a second key or click that is already queued."""

    def dismiss(self, result: Result | None = None) -> AwaitComplete:
        return super().dismiss(result) if self.app.screen is self else AwaitComplete()


class Popup(Dialog[Result]):
    """A dialog that a click beside it closes."""

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss(None)
