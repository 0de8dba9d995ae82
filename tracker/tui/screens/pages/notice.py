"""A few sentences, and the ways on from them."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding, BindingsMap
from textual.containers import ItemGrid
from textual.widgets import Static

from tracker.guide.acts import Act
from tracker.storage import printable
from tracker.tui.dialogs.page import Page
from tracker.tui.keyboard.keymap import shown
from tracker.tui.screens.pages.ways import Way
from tracker.wording import capital


class Notice(Page):
    """Each way is a key, a label and an act. A way's key wins over the keys that close the page."""

    CSS_PATH = "pages.tcss"

    def __init__(self, title: str, paragraphs: Sequence[str], ways: Sequence[tuple[str, str, Act]] = ()) -> None:
        super().__init__(title)
        self.paragraphs = paragraphs
        self.ways = [(Binding(key, f"way({n})", label, show=False), act) for n, (key, label, act) in enumerate(ways)]
        self._bindings = BindingsMap.merge([BindingsMap(binding for binding, _ in self.ways), self._bindings])

    def inside(self) -> ComposeResult:
        yield from super().inside()
        if self.ways:
            buttons = (Way(shown(binding.key), capital(binding.description), act) for binding, act in self.ways)
            yield ItemGrid(*buttons, min_column_width=28, classes="ways")

    def body(self) -> ComposeResult:
        yield Static("\n".join(map(printable, self.paragraphs)), markup=False)

    def action_way(self, index: int) -> None:
        self.dismiss(self.ways[index][1])
