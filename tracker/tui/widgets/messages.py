"""What widgets tell the screen."""

from dataclasses import dataclass

from textual.message import Message
from textual.widget import Widget

from tracker.guide.acts import About, Act


@dataclass
class Chosen(Message):
    """Something was clicked that does this."""

    act: Act


@dataclass
class Pointed(Message):
    """The mouse came to something with details, or left it."""

    widget: Widget
    about: About | None
    spaces: tuple[str, ...] = ()
    """The spaces to light on the map."""
