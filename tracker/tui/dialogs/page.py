"""A page over the game: a title, a body that scrolls, and its own keys in a footer."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Footer

from tracker.guide.acts import Act
from tracker.tui.dialogs.dialog import Popup
from tracker.tui.widgets.messages import Chosen


class Page(Popup[Act | None]):
    """Dismissed with what the game screen should do next, if anything. A subclass gives `body` and any further keys."""

    AUTO_FOCUS = ".body"
    DEFAULT_CLASSES = "page"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q,enter", "dismiss", "Close"),
        Binding("space", "page_down", show=False),
    ]

    def __init__(self, title: str) -> None:
        super().__init__()
        self.heading = title

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet") as sheet:
            sheet.border_title = Content(self.heading)
            yield from self.inside()
            yield Footer(show_command_palette=False)

    def inside(self) -> ComposeResult:
        """All that stands above the footer. A page overrides it to put something beside the body."""
        with VerticalScroll(classes="body"):
            yield from self.body()

    def body(self) -> ComposeResult:
        yield from ()

    def action_page_down(self) -> None:
        self.query_one(".body").scroll_page_down(animate=False)

    @on(Chosen)
    def _chosen(self, message: Chosen) -> None:
        self.dismiss(message.act)
