"""The panels of the game screen, and how they share its room. They show a position and change nothing."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.style import Style
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tracker.game.events import Entry, Said
from tracker.guide import panels, sheets
from tracker.guide.text import Key, Line, Run, Span, Step, dim, key_line, line
from tracker.rules import Position
from tracker.theme import finished
from tracker.tui.map.survey import scene
from tracker.tui.map.widget import MapView
from tracker.tui.panel import Panel
from tracker.tui.room import is_folded, side_width
from tracker.tui.wrapping import rows_of

TABS = ("map", "heroes", "shields", "offers")
_LEAST_LOG, _STRIP = 7, 2


def _resize(widget: Widget, height: int) -> None:
    """Setting a height lays the whole screen out again, so only a change does."""
    if widget.styles.height is None or widget.styles.height.cells != height:
        widget.styles.height = height


class Backing(Vertical):
    """A container that is quick to paint. Textual paints every one that lies behind a changed row."""

    def render_lines(self, crop: Region) -> list[Strip]:
        style = Style(bgcolor=self.app.theme_variables["background"])
        return finished(self, [Strip.blank(crop.right, style)], crop) * crop.height


class Board(Backing):
    DEFAULT_CSS = """
    Board {
        layers: base above;
        #top, #keys, #tabs { height: 1; }
        #top, #keys { background: $surface; }
        #tabs, #strip { display: none; }
        #rule { height: 1; }
        #news { display: none; layer: above; dock: top; margin: 1 0 0 0; background: $surface; }
        &.folded {
            #tabs, #strip { display: block; }
            #side { width: 1fr; }
            #log { display: none; }
            #strip { margin: 0 2; }
            #rule { display: none; }
        }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.map = MapView()
        self.rule = Panel("Map", "rule", id="rule")
        self.top, self.tabs, self.keys, self.strip = (Panel(id=id) for id in ("top", "tabs", "keys", "strip"))
        self.heroes, self.shields, self.offers, self.journal = (
            Panel(id.title(), "rule", id=id) for id in ("heroes", "shields", "offers", "log")
        )
        self.step, self.news = (Panel(frame="bright-box", id=id) for id in ("step", "news"))
        self.main, self.side, self.body = Backing(), Backing(id="side"), Backing()
        self.tab = TABS[0]
        self.folded = False
        self._log: list[Line] = []
        self._said: list[Line] = []
        self._step: tuple[Step, Sequence[Line]] = Step("", (), ()), ()
        self._lone = self.news_scrolls = False
        self._step_rows = self._log_rows = 0
        self._heights = [0, 0, 0]
        self.detailed = False
        """Whether details are shown, in place of the log or, when folded, of the step."""

    def compose(self) -> ComposeResult:
        yield self.top
        yield self.tabs
        with self.body:
            with self.main:
                yield self.rule
                yield self.map
                yield self.strip
                yield self.step
            with self.side:
                yield from (self.heroes, self.shields, self.offers, self.journal)
        yield self.keys
        yield self.news

    @property
    def _side_width(self) -> int:
        return side_width(self.app.size)

    @property
    def _main_width(self) -> int:
        return self.app.size.width - (0 if self.folded else self._side_width)

    def show_game(self, pos: Position, hero: str, state: Span, reach: int = 0) -> None:
        """Everything but the step and the log. `state` says whether the game is saved."""
        self._lone = pos.lone
        self._show_top(pos, state)
        self.heroes.heading = "Heroes" if len(pos.heroes) > 1 else "Hero"
        self.heroes.show(panels.heroes(pos, hero))
        if not pos.lone:
            self.map.show(scene(pos, reach))
            self.shields.show(panels.shields(pos))
            self.offers.show(panels.offer_lines(pos))
            # What matters least gives way first: the offers' and shields' long tails, then the hero's.
            if self._crowded():
                self.offers.show(panels.offer_lines(pos, brief=True))
            if self._crowded():
                self.shields.show(panels.shields(pos, brief=True))
            if self._crowded():
                self.heroes.show(panels.heroes(pos, hero, brief=True))

    def _crowded(self) -> bool:
        return not self.folded and sum(self._wishes()) > self.app.size.height - 2 - _LEAST_LOG

    def _show_top(self, pos: Position, state: Span) -> None:
        room, spans = self.app.size.width - cell_len(state.text) - 3, [Span(" ")]
        for part in panels.heading(pos):
            longer = [*spans, *[dim(" · ")] * (len(spans) > 1), *part]
            spans = longer if cell_len(str(line(longer))) <= room else spans
        self.top.show([line(spans, " " * (room + 2 - cell_len(str(line(spans)))), state)])

    def show_step(self, step: Step, notice: Sequence[Line] = ()) -> None:
        """`notice` is a refusal or a warning, which stays in view above the keys."""
        self._step = step, notice
        self.step.show(step.lines, [*notice, key_line(step.keys)], keep=step.focus, title=step.title)

    def show_log(self, entries: Sequence[Entry], said: Sequence[Said]) -> None:
        """The last entries, ending in what was just said."""
        self._said = [sheets.sentence(one) for one in said]
        fresh = bool(entries) and list(said) == [event for event in entries[-1].events if isinstance(event, Said)]
        first = max(len(entries) - self.app.size.height // 4, 0)
        older = enumerate(entries[first : len(entries) - fresh], first)
        self._log = [one for number, entry in older for one in sheets.entry_lines(number, entry, "dim")]
        self._log += ([sheets.entry_head(len(entries) - 1, entries[-1], "title")] if fresh else []) + self._said
        self.strip.show(self._said, keep=-1)
        self.detailed = True
        self.hide_details()

    @property
    def details_panel(self) -> Panel:
        return self.step if self.folded else self.journal

    def scroll(self, rows: int) -> None:
        """Scroll whichever panels have more than they show."""
        for panel in (self.details_panel,) if self.detailed else (self.heroes, self.shields, self.offers, self.step):
            panel.scroll_rows(rows)

    def show_details(self, title: str, lines: Sequence[Line], keys: Sequence[Key] = ()) -> None:
        panel = self.details_panel
        self.detailed = True
        panel.show(lines, ([key_line(keys)] if keys else []), title=title)

    def hide_details(self) -> None:
        if self.detailed:
            self.detailed = False
            self.journal.show(self._log, keep=-1, title="Log")
            if self.folded:
                self.show_step(*self._step)

    def show_tab(self, tab: str) -> None:
        self.tab = tab
        self.share_room()

    def _wishes(self) -> list[int]:
        return [panel.needed(self._side_width) for panel in (self.heroes, self.shields, self.offers)]

    def fold(self) -> None:
        """Choose between all panels at once and tabs, for the terminal's size."""
        self.folded = is_folded(self.app.size)
        self.set_class(self.folded, "folded")
        self.body.styles.layout = "vertical" if self.folded else "horizontal"
        self.side.styles.width = self._side_width
        self.news.styles.width = self._main_width
        # When folded, the side's panels take the map's place, above the step.
        self.body.move_child(self.main if self.folded else self.side, after=self.side if self.folded else self.main)

    def share_room(self) -> None:
        """Give each panel the rows that it needs, and the map and the log the rest."""
        height = self.app.size.height - 2
        least = 7 if self.folded else 10
        step = self._step_rows = min(max(self.step.needed(self._main_width), least), height * 2 // 3)
        if self._lone:
            self._arrange_lone(height)
        elif self.folded:
            self._arrange_tabs(step)
        else:
            self._arrange_side(height, step)

    def _show_only(self, *shown: Widget) -> None:
        for widget in (self.map, self.heroes, self.shields, self.offers, self.side):
            widget.display = widget in shown

    def _arrange_lone(self, height: int) -> None:
        self._show_only(self.heroes, self.side)
        self.tabs.display = self.rule.display = False
        wish = self._wishes()[0]
        _resize(self.heroes, wish)
        _resize(self.side, wish if self.folded else height)
        _resize(self.strip, 5)
        self.step.styles.height = "1fr"

    def _arrange_tabs(self, step: int) -> None:
        panel = {"map": self.map, "heroes": self.heroes, "shields": self.shields, "offers": self.offers}[self.tab]
        self._show_only(panel, *([self.side] if panel is not self.map else []))
        room = self.app.size.height - 3 - step - _STRIP
        for widget, height in ((self.step, step), (self.strip, _STRIP), (self.side, room), (panel, room)):
            _resize(widget, height)
        tabs = [Span(f" {tab.title()} ", "chosen" if tab == self.tab else "", Run("tab", tab)) for tab in TABS]
        self.tabs.show(
            [
                line(
                    " ",
                    tabs,
                    "  ",
                    Key(("tab",), "next panel", Run("tab"), "dim").spans(),
                    "  ",
                    Key(("l",), "log", Run("history"), "dim").spans(),
                    "  ",
                    Key(("space",), "cursor", Run("space"), "dim").spans(),
                )
            ]
        )

    def _arrange_side(self, height: int, step: int) -> None:
        self._show_only(self.map, self.heroes, self.shields, self.offers, self.side)
        # A panel keeps its height while there is room, so that the column stays still from turn to turn.
        heights = [max(pair) for pair in zip(self._wishes(), self._heights, strict=True)]
        heights = self._heights = heights if sum(heights) <= height - _LEAST_LOG - 2 else self._wishes()
        while sum(heights) > height - _LEAST_LOG:
            heights[heights.index(max(heights))] -= 1
        for panel, rows in zip((self.heroes, self.shields, self.offers), heights, strict=True):
            _resize(panel, rows)
        for widget, rows in ((self.side, height), (self.step, step), (self.map, height - step - 1)):
            _resize(widget, rows)
        self._log_rows = height - sum(heights) - 1

    def show_news(self, *, told_by_step: bool = False) -> None:
        """What was just said covers the map until the next key, if the log has no room for it."""
        room = _STRIP if self.folded else self._log_rows
        if self._lone or told_by_step or len(rows_of(self._said, self._side_width - 2)) <= room:
            self.hide_news()
            return
        self.news.show(self._said, title="What happened")
        most = self.app.size.height - 2 - self._step_rows
        wish = self.news.needed(self._main_width)
        self.news.caption = " ↑↓ scroll ·" * (wish > most) + " esc hides this "
        self.news.scroll_rows(0)
        self.news_scrolls = wish > most
        _resize(self.news, min(wish, most))
        # When folded it grows up from the strip, which it stands in for.
        self.news.styles.margin = (1 + (most - min(wish, most)) * self.folded, 0, 0, 0)
        self.news.display = True

    def hide_news(self) -> None:
        self.news.display = False
