"""The help: one page of keys with the map's legend, then the keys in full and the lines to type."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, ItemGrid, VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static, Tab, Tabs

from tracker.guide import completion
from tracker.guide.controls import Next
from tracker.rules import Position
from tracker.rules.engine.verbs import CORRECTIONS, in_game
from tracker.theme import ThemedApp
from tracker.tui import ink
from tracker.tui.dialogs.page import Page
from tracker.tui.keyboard.keymap import in_use, shown
from tracker.tui.map.legend import legend
from tracker.tui.screens.pages import keycard

_COLUMNS, _COLUMN_WIDTH, _KEY_WIDTH = 4, 28, 6
_LEGEND_WIDTHS = (_COLUMN_WIDTH, 2 * _COLUMN_WIDTH)
_MOUSE = {
    "click": "Whatever shows a key can be clicked, and so can most facts, to read or correct them.",
    "point": "Resting the mouse on a card, token or space shows its details.",
    "on the map": "A click moves the cursor, and a second click goes there. Drag to pan; the wheel zooms.",
}


class _Tabs(Tabs, can_focus=False):
    """The page's own keys switch them, so that the focus stays on what scrolls."""


def _pair(term: Content, meaning: str, aside: str = "") -> Widget:
    said = Static(Content(meaning) + ink.dim(aside and f"  {aside}"), classes="meaning")
    return HorizontalGroup(Static(term, classes="term"), said, classes="pair")


def _legend(*, ascii_only: bool) -> Widget:
    """A sign whose meaning is long takes two columns."""
    grids: dict[int, list[Widget]] = {width: [] for width in _LEGEND_WIDTHS}
    for sample, meaning in legend(ascii_only):
        needed = sample.cell_length + len(meaning) + 2
        grids[next((width for width in grids if needed <= width), max(grids))].append(_pair(sample, meaning))
    filled = (ItemGrid(*signs, min_column_width=width, stretch_height=False) for width, signs in grids.items() if signs)
    return VerticalGroup(*filled, id="legend")


def _all_keys(binding: Binding) -> str:
    return " ".join(dict.fromkeys(map(shown, in_use().keys[binding.id or ""])))


class HelpPage(Page):
    """The keys of `offered` are marked."""

    CSS_PATH = "pages.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        Binding("right,tab", "turn(1)", "Next page", key_display="←→", priority=True),
        Binding("question_mark,f1", "dismiss", show=False),
    ]

    def __init__(self, pos: Position, offered: Sequence[Next]) -> None:
        super().__init__("Help")
        self.pos = pos
        self.offered = {one.control for one in offered}
        self.pages = {
            "keys": ("Keys" if pos.lone else "Keys and map", self.body),
            "in-full": ("Keys in full", self._in_full),
            "lines": ("Lines to type", self._lines),
        }
        if not pos.lone:
            self.pages["corrections"] = "Corrections", self._corrections
        self.shown = "keys"

    def inside(self) -> ComposeResult:
        yield _Tabs(*(Tab(title, id=id) for id, (title, _) in self.pages.items()))
        yield from super().inside()

    def on_mount(self) -> None:
        self._explain_marks()

    def _explain_marks(self) -> None:
        self.query_one(".sheet").border_subtitle = "► works now" if self.offered and self.shown == "keys" else ""

    def body(self) -> ComposeResult:
        columns = map(self._column, keycard.columns(_COLUMNS, lone=self.pos.lone))
        yield ItemGrid(*map(Static, columns), min_column_width=_COLUMN_WIDTH, regular=True, id="keycard")
        if not self.pos.lone:
            yield _legend(ascii_only=isinstance(self.app, ThemedApp) and self.app.ascii_only)

    def _column(self, groups: Iterable[keycard.Group]) -> Content:
        rows = []
        for title, found in groups:
            rows += [Content.styled(title, "bold underline"), *map(self._row, found)]
        return ink.lines(rows)

    def _row(self, row: keycard.Row) -> Content:
        keys = ink.cell(ink.bold(row.keys, "primary"), _KEY_WIDTH, right=True)
        if self.offered.isdisjoint(row.ids):
            return Content.assemble(keys, "  ", row.text)
        return Content.assemble(keys, " ", ink.bold(f"►{row.text}", "success"))

    def _in_full(self) -> ComposeResult:
        for title, bindings in keycard.usable(lone=self.pos.lone).items():
            yield Static(Content(title), classes="title")
            for one in bindings:
                yield _pair(ink.heading(_all_keys(one)), one.tooltip or one.description, one.id or "").add_class("key")
        yield Static("The mouse", classes="title")
        for term, meaning in _MOUSE.items():
            yield _pair(ink.heading(term), meaning).add_class("key")

    def _lines(self) -> ComposeResult:
        yield Static("After the : key", classes="title")
        for usage, summary in completion.usages(self.pos).values():
            yield _pair(ink.heading(usage), summary).add_class("line")

    def _corrections(self) -> ComposeResult:
        yield Static("After the : key", classes="title")
        for verb in in_game(self.pos, CORRECTIONS).values():
            yield _pair(ink.heading(f"set {verb.usage}"), verb.summary).add_class("line")

    def action_turn(self, by: int) -> None:
        ids, tabs = list(self.pages), self.query_one(Tabs)
        tabs.active = ids[(ids.index(tabs.active) + by) % len(ids)]

    @on(Tabs.TabActivated)
    async def _turned(self, message: Tabs.TabActivated) -> None:
        if message.tab.id and message.tab.id != self.shown:
            self.shown, body = message.tab.id, self.query_one(".body")
            with self.app.batch_update():
                await body.remove_children()
                await body.mount_all(list(self.pages[self.shown][1]()))
                self._explain_marks()
                body.scroll_home(animate=False)
