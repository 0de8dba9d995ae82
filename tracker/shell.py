"""What keeps both apps standing: a cover for a small terminal, screens that close once, and a quiet crash."""

import asyncio
from typing import Any, ClassVar, TypeVar

from textual import events, on
from textual.app import ComposeResult, ScreenStackError
from textual.await_complete import AwaitComplete
from textual.binding import BindingType
from textual.css.query import NoMatches
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widget import MountError
from textual.widgets import Static

from tracker.theme import ThemedApp

SMALLEST = Size(80, 24)
_Result = TypeVar("_Result")


def _is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class Steady:
    """The first base of every screen. It is no widget itself, since Textual inherits styles along one line only."""

    def dismiss(self: Any, result: Any = None) -> AwaitComplete:
        """Textual would close the screen beneath too on a second key or click that is already queued."""
        closing: Any = super()
        return closing.dismiss(result) if self.app.screen_stack[-1:] == [self] else AwaitComplete()

    def _refresh_layout(self: Any, size: Size | None = None, scroll: bool = False) -> None:
        """Text cannot be wrapped to no columns, so under the cover a screen keeps the smallest size."""
        size = self.outer_size if size is None else size
        if size and _is_too_small(size):
            size = Size(max(size.width, SMALLEST.width), max(size.height, SMALLEST.height))
        laying_out: Any = super()
        laying_out._refresh_layout(size, scroll)


class TooSmall(ModalScreen[None]):
    """Covers everything, and takes no key but the one to quit, until the terminal is large enough."""

    DEFAULT_CSS = (
        "TooSmall { background: $background; overflow: hidden; align: center middle; Static { min-width: 2; } }"
    )
    BINDINGS: ClassVar[list[BindingType]] = [("q", "app.quit", "Quit")]

    def compose(self) -> ComposeResult:
        yield Static("mktracker needs a terminal of at least {}×{}. Enlarge it, or press q to quit.".format(*SMALLEST))

    @on(events.Resize)
    @on(events.ScreenResume)
    def _give_way(self) -> None:
        if self.app.screen_stack[-1:] == [self] and not _is_too_small(self.app.size):
            self.app.pop_screen()


class Shell(ThemedApp[_Result]):
    ALLOW_SELECT = False  # Textual's selection of text crashes on a widget that a click has just removed

    @property
    def crash(self) -> Exception | None:
        """The bug that ended the app, if one did."""
        return self._exception

    def _handle_exception(self, error: Exception) -> None:
        """A screen that is still being put up when the app is left finds its widgets gone."""
        if not (self._exit and isinstance(error, MountError | NoMatches | ScreenStackError)):
            super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Whoever runs the app reports a crash, in place of Textual's page of traceback."""
        if not self.crash:
            super()._print_error_renderables()

    def on_load(self) -> None:
        """From Python 3.12 on, Textual starts tasks eagerly, though not in tests. That loses keys and the footer."""
        asyncio.get_running_loop().set_task_factory(None)

    def on_resize(self, event: events.Resize) -> None:
        if _is_too_small(event.size) and not isinstance(self.screen, TooSmall):
            self.push_screen(TooSmall())
