"""The sheet that the figures come to, as they are typed."""

from rich.padding import Padding
from rich.table import Table
from rich.text import Text
from textual.widgets import Static

from tracker.guide.score_pad.pad import Column, Pad
from tracker.rules.engine.scoring import Sheet
from tracker.tui import ink
from tracker.tui.screens.pages.cells import cell

_LABELS, _NARROWEST = 20, 4


class SheetView(Static):
    _pad: Pad | None = None

    def show(self, pad: Pad) -> None:
        self._pad = pad
        if pad.sheet is None:
            self.update(ink.dim("The sheet waits for the heroes."))
        elif not pad.sheet.rows:
            self.update(ink.dim(f"Nothing is scored in this scenario. {pad.pos.terms.goal_text}"))
        else:
            self.update(self._table(pad.sheet, pad.columns, bare=pad.old))

    def on_resize(self) -> None:
        if self._pad:
            self.show(self._pad)

    def _table(self, sheet: Sheet, columns: list[Column], *, bare: bool) -> Table:
        table = Table(box=None, padding=(0, 0, 0, 1), pad_edge=False, expand=True, header_style="")
        table.add_column(ratio=1)
        room = max((self.size.width - _LABELS) // len(columns) - 1, _NARROWEST)
        for column in columns:
            names = [cell(self, name, column.color, bold=True) for name in column.names]
            for name in names:
                name.truncate(room, overflow="crop" if room == _NARROWEST else "ellipsis")
            table.add_column(Text("\n").join(names), justify="right", no_wrap=True, min_width=_NARROWEST)
        for row in [] if bare else sheet.rows:
            label = Padding(cell(self, row.label, "text-muted" if row.is_title else ""), (0, 0, 0, int(row.is_title)))
            table.add_row(label, *(self._points(points, is_title=row.is_title) for points in row.points))
        totals = zip(columns, sheet.totals, strict=True)
        table.add_row(
            cell(self, "Total", "text-primary", bold=True),
            *(cell(self, str(total), column.color, bold=True, right=True) for column, total in totals),
        )
        return table

    def _points(self, points: int, *, is_title: bool) -> Text:
        if not points:
            return cell(self, "·" if is_title else "0", "text-muted", right=True)
        return cell(self, f"{points:+d}" if is_title else str(points), right=True)
