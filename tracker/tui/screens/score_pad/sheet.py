"""The sheet that the figures come to, as they are typed."""

from rich.table import Table
from rich.text import Text
from textual.widgets import Static

from tracker.guide.score_pad.pad import Column, Pad
from tracker.rules.engine.scoring import Sheet
from tracker.tui import ink
from tracker.tui.screens.pages.cells import cell

_NAMES = 20
"""The columns that the sides' names share."""


class SheetView(Static):
    def show(self, pad: Pad) -> None:
        if pad.sheet is None:
            self.update(ink.dim("The sheet waits for the heroes."))
        elif not pad.sheet.rows:
            self.update(ink.dim(f"Nothing is scored in this scenario. {pad.pos.terms.goal_text}"))
        else:
            self.update(self._table(pad.sheet, pad.columns, bare=pad.old))

    def _table(self, sheet: Sheet, columns: list[Column], *, bare: bool) -> Table:
        table = Table(box=None, padding=(0, 0, 0, 1), pad_edge=False, expand=True, header_style="")
        table.add_column(ratio=1)
        for column in columns:
            name = cell(self, column.name, column.color, bold=True, right=True)
            name.truncate(max(_NAMES // len(columns), 4), overflow="ellipsis")
            table.add_column(name, justify="right", no_wrap=True, min_width=4)
        for row in [] if bare else sheet.rows:
            label = cell(self, f" {row.label}", "text-muted") if row.is_title else cell(self, row.label)
            table.add_row(label, *(self._points(points, is_title=row.is_title) for points in row.points))
        totals = zip(columns, sheet.totals, strict=True)
        table.add_row(
            cell(self, "Total", "text-primary", bold=True),
            *(cell(self, str(total), column.color, bold=True, right=True) for column, total in totals),
        )
        if any(column.has_won for column in columns):
            won = (cell(self, "won" if column.has_won else "", column.color, right=True) for column in columns)
            table.add_row("", *won)
        return table

    def _points(self, points: int, *, is_title: bool) -> Text:
        if not points:
            return cell(self, "·" if is_title else "0", "text-muted", right=True)
        return cell(self, f"{points:+d}" if is_title else str(points), right=True)
