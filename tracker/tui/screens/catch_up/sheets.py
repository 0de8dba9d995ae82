"""The facts in their tables, with one cursor that runs through them all and a field that opens in its cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.geometry import Region, clamp
from textual.message import Message
from textual.widgets import DataTable, Input

from tracker.guide.catching_up import Fact, Mark, Sheet, marked
from tracker.tui.screens.pages.cells import cell

_LABEL, _COLUMN, _LEAST = 9, 15, 50
_PADDING = 2
_COLORS: dict[Mark, str] = {"same": "", "new": "success", "was": "text-muted", "owed": "warning"}


class Spot(NamedTuple):
    """A cell, by its row's label, since a row may come and go."""

    sheet: int
    label: str
    column: int = 0


def width_for(heroes: int) -> int:
    """The columns that the tables need, with their scroll bar."""
    return max(_LABEL + _PADDING + heroes * (_COLUMN + _PADDING), _LEAST) + 1


class SheetTable(DataTable[Text], can_focus=False):
    """One sheet. It is as high as its rows, and one click chooses a cell."""

    @dataclass
    class Clicked(Message):
        spot: Spot

    def __init__(self, number: int) -> None:
        super().__init__(zebra_stripes=True)
        self.number = number
        self.labels: list[str] = []
        self.heights: list[int] = []
        self.column_width = 0

    def fill(self, sheet: Sheet, was: Sheet, width: int) -> None:
        count = len(sheet.heroes) or 1
        self.column_width = max((width - _LABEL - _PADDING) // count - _PADDING, 2)
        self.labels, self.heights, self.show_header = list(sheet.rows), [], bool(sheet.heroes)
        self.clear(columns=True)
        self.add_column("", width=_LABEL)
        for name in [cell(self, hero.name, f"hero-{hero.id}", bold=True) for hero in sheet.heroes] or [Text()]:
            name.truncate(self.column_width, overflow="ellipsis")
            self.add_column(name, width=self.column_width)
        for label, facts in sheet.rows.items():
            cells = [self._lines(*pair) for pair in zip(facts, was.rows.get(label, facts), strict=True)]
            self.heights.append(max(map(len, cells)))
            texts = (Text("\n").join(lines) for lines in cells)
            self.add_row(cell(self, label, "primary"), *texts, height=self.heights[-1])
        self.styles.height = self.rows_high

    def _lines(self, now: Fact, was: Fact) -> list[Text]:
        """A phrase begins a new line rather than be broken. One that is too long for any goes on indented."""
        lines: list[Text] = []
        for words, mark in marked(now, was) or [("none", "was")]:
            phrase = cell(self, words, _COLORS[mark], bold=mark == "new")
            phrase.justify = None
            if lines and lines[-1].cell_len + len(" · ") + phrase.cell_len <= self.column_width:
                lines[-1] = Text.assemble(lines[-1], cell(self, " · ", "text-muted"), phrase)
            elif phrase.cell_len <= self.column_width:
                lines.append(phrase)
            else:
                first, *others = phrase.wrap(self.app.console, self.column_width - 1, justify="default")
                lines += [first, *(Text.assemble(" ", line) for line in others)]
        return lines

    @property
    def rows_high(self) -> int:
        return self.show_header + sum(self.heights)

    def region_of(self, spot: Spot) -> Region:
        row, wide = self.labels.index(spot.label), self.column_width + _PADDING
        top = self.show_header + sum(self.heights[:row])
        return Region(_LABEL + _PADDING + spot.column * wide, top, wide, self.heights[row])

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        row, column = event.style.meta.get("row", -1), event.style.meta.get("column", 0)
        if 0 <= row < len(self.labels):
            self.post_message(self.Clicked(Spot(self.number, self.labels[row], max(column - 1, 0))))


class Field(Input):
    """As in a spreadsheet, the arrows leave the cell."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "screen.move(-1, 0)", show=False),
        Binding("right", "screen.move(1, 0)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__(compact=True, max_length=15, select_on_focus=False)
        self.display = False


class Sheets(VerticalScroll, can_focus=False):
    """`was` is how things stood before any was stated."""

    def __init__(self, was: Sequence[Sheet]) -> None:
        super().__init__()
        self.was = self.now = was
        self.grids, self.field = [SheetTable(number) for number in range(len(was))], Field()
        self.spot = Spot(0, next(iter(was[0].rows)))

    def compose(self) -> ComposeResult:
        yield from (*self.grids, self.field)

    @property
    def fact(self) -> Fact:
        facts = self.now[self.spot.sheet].rows[self.spot.label]
        return facts[min(self.spot.column, len(facts) - 1)]

    def show(self, now: Sequence[Sheet], width: int) -> None:
        self.now, self.styles.width = now, width
        for grid, sheet, was in zip(self.grids, now, self.was, strict=True):
            grid.fill(sheet, was, width - 1)
        labels = list(now[self.spot.sheet].rows)
        self.go_to(self.spot if self.spot.label in labels else Spot(self.spot.sheet, labels[0]))

    def move(self, dx: int, dy: int) -> None:
        """Below one hero's last row comes the next one's first, and so a walk downwards passes every cell."""
        cells = [
            Spot(number, label, column)
            for number, sheet in enumerate(self.now)
            for column in range(len(sheet.heroes) or 1)
            for label in sheet.rows
        ]
        beside = self.spot._replace(column=self.spot.column + dx)
        self.go_to(cells[clamp(cells.index(beside if beside in cells else self.spot) + dy, 0, len(cells) - 1)])

    def next_block(self, step: int) -> None:
        """To the top of the next hero's column, or of the next sheet."""
        tops = [(number, column) for number, sheet in enumerate(self.now) for column in range(len(sheet.heroes) or 1)]
        number, column = tops[(tops.index((self.spot.sheet, self.spot.column)) + step) % len(tops)]
        self.go_to(Spot(number, next(iter(self.now[number].rows)), column))

    def go_to(self, spot: Spot) -> None:
        self.spot = spot
        for grid in self.grids:
            grid.show_cursor = grid.number == spot.sheet
        grid = self.grids[spot.sheet]
        grid.move_cursor(row=grid.labels.index(spot.label), column=spot.column + 1, scroll=False)
        self.call_after_refresh(self._bring_into_view)

    def _cell(self) -> Region:
        above = sum(grid.rows_high + grid.styles.margin.bottom for grid in self.grids[: self.spot.sheet])
        return self.grids[self.spot.sheet].region_of(self.spot).translate((0, above))

    def _bring_into_view(self) -> None:
        """With the heroes' names above it, where there is room."""
        grid, region = self.grids[self.spot.sheet], self._cell()
        for wanted in (grid.virtual_region, region):
            self.scroll_to_region(wanted, animate=False, immediate=True, x_axis=False)

    def open_field(self, typed: str) -> None:
        field, region = self.field, self._cell()
        field.styles.offset, field.styles.width, field.display = region.offset, region.width, True
        field.value, field.cursor_position = typed, len(typed)
        self.screen.set_focus(field, scroll_visible=False)

    def close_field(self) -> None:
        self.screen.set_focus(None)
        self.field.display = False
