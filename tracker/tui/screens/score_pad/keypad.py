"""Digits to click, so that the pad can be filled in with the mouse alone."""

from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Input

_ERASE = "Erase"


class _Key(Button, can_focus=False):
    def __init__(self, key: str) -> None:
        super().__init__(Content(key), name=key, compact=True)
        self.active_effect_duration = 0


class Keypad(HorizontalGroup):
    """It types into the field that has the focus."""

    def compose(self) -> ComposeResult:
        yield from map(_Key, (*"1234567890+-.", _ERASE))

    @on(Button.Pressed)
    def _pressed(self, message: Button.Pressed) -> None:
        entry, key = self.screen.focused, message.button.name or ""
        if not isinstance(entry, Input):
            return
        if key == _ERASE:
            entry.action_delete_left()
        else:
            entry.replace(key, *entry.selection)
