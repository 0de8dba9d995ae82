"""The record across all saved games."""

from collections.abc import Sequence

from tracker.guide.text import Act, Key, Line, Run, Span, dim, line
from tracker.reports import campaign
from tracker.reports.campaign import Survey
from tracker.storage import StorageError, free_path, printable, saves_folder, write_atomic
from tracker.tui.sheet import Sheet

_PLOT_HEIGHT = 9


class CampaignSheet(Sheet):
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.names = [None, *sorted({game.campaign for game in survey.games if game.campaign})]
        self.remark = ""
        keys = [Key(("f",), "next campaign", Run("filter"))] if len(self.names) > 1 else []
        super().__init__("Campaign record", (), [*keys, Key(("x",), "write a CSV file", Run("csv"))])

    def content(self, width: int) -> Sequence[Line]:
        record = campaign.record(self.survey.games, self.names[0])
        lines = [line(Span(self.remark, "good"))] if self.remark else []
        lines.append(line(Span(self.names[0] or "All games", "title"), dim(f" · {len(record.results)} finished")))
        if not record.results:
            lines.append(line("Results, best and mean scores and their trend appear here once a game is finished."))
        for head, *rows in campaign.tally_tables(record):
            lines += [line(), line(Span(head, "title")), *map(line, rows)]
        if len(record.trend) > 1:
            plot = campaign.trend_plot(record.trend, min(width, 76), _PLOT_HEIGHT)
            lines += [line(), line(Span("Scores over time", "title")), *map(line, plot.splitlines())]
        lines += [line(), line(Span("Results", "title"))] if record.results else []
        lines += [
            line(dim(f"{game.date}  "), f"{game.scenario} · {game.party} · {game.state}", hang=12)
            for game in record.results
        ]
        return lines + [line(Span(printable(why), "warn"), hang=2) for _, why in self.survey.unreadable]

    def carry_out(self, act: Act) -> None:
        if act == Run("filter"):
            self.names.append(self.names.pop(0))
        elif act == Run("csv"):
            self._write_csv()
        else:
            super().carry_out(act)
            return
        self.draw()

    def _write_csv(self) -> None:
        try:
            path = free_path(saves_folder(), "campaign").with_suffix(".csv")
            write_atomic(path, campaign.csv(campaign.record(self.survey.games, self.names[0])).encode("utf-8-sig"))
            self.remark = printable(f"Written to {path}.")
        except StorageError as error:
            self.remark = str(error)
