"""The campaign: scores, games, the record and what is unplayed, a tab for each."""

from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Middle, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static, TabbedContent, TabPane, Tabs

from tracker.guide.acts import Tone
from tracker.reports.campaign import Survey, own_games
from tracker.reports.campaign.comparison import twins
from tracker.reports.campaign.coverage import coverage
from tracker.reports.campaign.games import Played
from tracker.reports.campaign.spreadsheet import write_csv
from tracker.reports.campaign.tallies import campaign_names, tally, with_categories
from tracker.saves import history
from tracker.shell import Steady
from tracker.storage import StorageError, printable, saves_folder
from tracker.tui.ink import dim, heading, inked, lines, separated
from tracker.tui.screens.campaign.again import PlayAgain
from tracker.tui.screens.campaign.comparing import compare
from tracker.tui.screens.campaign.games import GamesPane, key_button
from tracker.tui.screens.campaign.scores import ScoresPane
from tracker.tui.screens.campaign.tables import RecordPane, UnplayedPane
from tracker.wording import counted

_TABS = {"scores": "Scores", "games": "Games", "record": "Record", "unplayed": "Unplayed", "files": "Left out"}


def _invitation(title: str, words: str) -> Widget:
    ways = (
        key_button("s", "Score a game that was played without the app", "screen.score_pad(False)"),
        key_button("o", "Enter an old result: its date, heroes and scores", "screen.score_pad(True)"),
    )
    return Middle(Center(VerticalGroup(Static(lines([heading(title), "", words])), *ways, classes="box invitation")))


def _nothing_yet(title: str) -> Widget:
    words = (
        "Each game that you finish with the app comes here by itself, with your best scores, the record of every "
        "player and hero, and a pace to beat in the next game. The games that you have played so far can join them:"
    )
    return _invitation(title, words)


class CampaignRecord(Steady, Screen[Path | None]):
    """Dismissed with the save to open, if any."""

    CSS_PATH = "campaign.tcss"
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "score_pad(False)", "Score a game"),
        Binding("o", "score_pad(True)", "Old result"),
        Binding("f", "next_campaign", "Next campaign"),
        Binding("x", "write_csv", "Write a CSV"),
        Binding("escape,q", "dismiss", "Close"),
        Binding("a", "again", show=False),
        Binding("c", "compare", show=False),
        Binding("right,tab", "turn(1)", show=False, priority=True),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        *(Binding(str(number), f"tab('{tab}')", show=False) for number, tab in enumerate(_TABS, 1)),
    ]

    def __init__(self, survey: Survey) -> None:
        super().__init__()
        self.survey, self.campaign = survey, tally(survey.games)
        self._tab = "scores" if self.campaign.kinds else "games"
        self._first: Path | None = None

    def compose(self) -> ComposeResult:
        campaign, panes = self.campaign, self._panes()
        counts = (f"{len(campaign.results)} finished", f"{len(campaign.unfinished)} in progress")
        yield Static(separated([heading(campaign.name or "All games"), *map(dim, counts)]), id="heading")
        with TabbedContent(initial=self._tab if self._tab in panes else "scores"):
            for number, (tab, title) in enumerate(_TABS.items(), 1):
                if tab in panes:
                    yield TabPane(Content(f"{number} {title}"), panes[tab], id=tab)
        yield Static(id="remark")
        yield Footer(show_command_palette=False)

    def _panes(self) -> dict[str, Widget]:
        campaign, faults = self.campaign, [*self.survey.unreadable, *self.campaign.faults]
        kinds = campaign.kinds
        panes = {
            "scores": ScoresPane(kinds) if kinds else _nothing_yet("No scores yet"),
            "games": (
                GamesPane(campaign.games, self.survey.games, self._first)
                if campaign.games
                else _nothing_yet("No games yet")
            ),
            "record": RecordPane(campaign) if campaign.results else _nothing_yet("No finished games yet"),
            "unplayed": UnplayedPane(coverage(campaign)),
        }
        if faults:
            why = (inked(printable(why.replace(str(path), path.name)), "warn") for path, why in faults)
            title = heading(f"{counted(len(faults), 'file')} could not be read")
            panes["files"] = VerticalScroll(Static(lines([title, "", *why])), classes="box pane")
        return panes

    @property
    def _tabs(self) -> TabbedContent:
        return self.query_one(TabbedContent)

    @property
    def _game(self) -> Played | None:
        """The chosen game, while the list of games shows."""
        return next((pane.games.chosen for pane in self.query(GamesPane) if self._tab == "games"), None)

    @on(TabbedContent.TabActivated)
    def _tab_shown(self, message: TabbedContent.TabActivated) -> None:
        self._tab = message.pane.id or ""
        for tabs in self.query(Tabs):
            tabs.can_focus = False
        self.query("#remark").set(display=False)
        self.set_focus(next((widget for widget in message.pane.query("*") if widget.can_focus), None))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_campaign":
            return bool(campaign_names(self.survey.games))
        return action != "write_csv" or bool(self.campaign.games)

    def action_tab(self, tab: str) -> None:
        if self.query(f"TabPane#{tab}"):
            self._tabs.active = tab

    def action_turn(self, step: int) -> None:
        tabs = [pane.id or "" for pane in self.query(TabPane)]
        self.action_tab(tabs[(tabs.index(self._tabs.active) + step) % len(tabs)])

    def action_scroll_pane(self, step: int) -> None:
        for pane in self.query(f"#{self._tab} .pane"):
            pane.scroll_relative(y=step * (pane.size.height - 1), animate=False)

    def _say(self, words: str, tone: Tone) -> None:
        remark = self.query_one("#remark", Static)
        remark.update(inked(printable(words), tone))
        remark.display = True

    def _show(self, name: str) -> None:
        """It does not wait for the new widgets, since the caller may be a button that they replace."""
        self.campaign = tally(self.survey.games, name)
        self.refresh(recompose=True)
        self.refresh_bindings()

    def action_next_campaign(self) -> None:
        names = ["", *campaign_names(self.survey.games), ""]
        self._show(names[names.index(self.campaign.name) + 1])

    def _reload(self, first: Path | None) -> None:
        """Read the folder again, and show the list of games at that one."""
        self.survey, self._first = own_games(), first
        shown = self.campaign.name
        belongs = any(game.path == first and game.campaign == shown for game in self.survey.games)
        self._tab = "games" if first else self._tab
        self._show(shown if (belongs or not first) and shown in campaign_names(self.survey.games) else "")

    def action_write_csv(self) -> None:
        path, campaign = saves_folder() / "campaign.csv", with_categories(self.campaign)
        try:
            write_csv(campaign, path)
        except StorageError as error:
            self._say(str(error), "bad")
        else:
            self._say(f"Written to {path.absolute()}", "good")

    def action_score_pad(self, old: bool, path: Path | None = None) -> None:
        from tracker.tui.screens.score_pad.screen import ScorePad

        def closed(written: Path | None) -> None:
            if written or path:
                self._reload(written or path)

        self.app.push_screen(ScorePad(path, old=old), closed)

    def action_open(self) -> None:
        if game := self._game:
            if game.record.tracked:
                self.dismiss(game.record.path)
            else:
                self.action_score_pad(old=False, path=game.record.path)

    def _story(self) -> history.History | None:
        if not (game := self._game):
            return None
        if not game.record.tracked:
            self._say("This result is from the score pad, so it has neither a seed nor rounds.", "warn")
            return None
        try:
            return history.read(game.record.path)
        except StorageError as error:
            self._say(str(error), "bad")
            return None

    def action_again(self) -> None:
        game = self._game

        def closed(path: Path | None) -> None:
            if path:
                self.dismiss(path)
            else:
                self._reload(game.record.path if game else None)

        if story := self._story():
            self.app.push_screen(PlayAgain(story), closed)

    def action_compare(self) -> None:
        if (story := self._story()) and (game := self._game):
            compare(self.app, story, twins(game, self.survey.games))
