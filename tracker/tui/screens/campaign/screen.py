"""The record across all saved games."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.widgets import Static

from tracker.reports import campaign
from tracker.reports.campaign import Campaign, Survey
from tracker.storage import StorageError, free_path, printable, saves_folder, write_atomic
from tracker.tui.dialogs.page import Page
from tracker.tui.ink import dim, heading, inked
from tracker.tui.screens.campaign.tables import Trend, results_table, tally_table


class CampaignRecord(Page):
    """`names` holds the campaigns, with the one on show first. None stands for all games."""

    CSS_PATH = "campaign.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "next_campaign", "Next campaign"),
        Binding("x", "write_csv", "Write a CSV file"),
    ]

    def __init__(self, survey: Survey) -> None:
        super().__init__("Campaign record")
        self.survey = survey
        self.names = [None, *sorted({game.campaign for game in survey.games if game.campaign})]

    @property
    def record(self) -> Campaign:
        return campaign.record(self.survey.games, self.names[0])

    def body(self) -> ComposeResult:
        yield Static(id="remark")
        yield VerticalGroup(*self._parts(), id="record")
        for path, why in self.survey.unreadable:
            yield Static(inked(printable(why.replace(str(path), path.name)), "warn"), classes="part")

    def _parts(self) -> ComposeResult:
        record = self.record
        yield Static(heading(self.names[0] or "All games") + dim(f" · {len(record.results)} finished"))
        if not record.results:
            yield Static("Results, best and mean scores and their trend appear here once a game is finished.")
            return
        for title, tallies in {"Player": record.players, "Hero": record.heroes, "Scenario": record.scenarios}.items():
            if tallies:
                yield tally_table(title, tallies)
        if len(record.trend) > 1:
            yield Static(heading("Scores over time") + dim(" · the top score of each game"), classes="part")
            yield Trend(record.trend)
        yield Static(heading("Results"), classes="part")
        yield results_table(record.results)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_campaign" or len(self.names) > 1

    async def action_next_campaign(self) -> None:
        self.names.append(self.names.pop(0))
        shown = self.query_one("#record")
        async with shown.batch():
            await shown.remove_children()
            await shown.mount_all(self._parts())

    def action_write_csv(self) -> None:
        remark = self.query_one("#remark", Static)
        try:
            path = free_path(saves_folder(), "campaign").with_suffix(".csv")
            write_atomic(path, campaign.csv(self.record).encode("utf-8-sig"))
            remark.update(inked(printable(f"Written to {path}."), "good"))
        except StorageError as error:
            remark.update(inked(printable(str(error)), "bad"))
        remark.display = True
        self.query_one(".body").scroll_home(animate=False)
