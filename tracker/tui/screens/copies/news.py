"""What has happened in a file since this user last had it."""

from textual.app import ComposeResult
from textual.widgets import Static

from tracker.guide import copies
from tracker.saves.history import History
from tracker.saves.seen import News
from tracker.tui import ink
from tracker.tui.dialogs.page import Page
from tracker.tui.screens.history import prose
from tracker.wording import counted

_LOST = (
    "The last step that you had in this file is no longer in it. Somebody took it back or amended it, "
    "or played on from an older copy."
)


class NewsPage(Page):
    CSS_PATH = "copies.tcss"

    def __init__(self, story: History, news: News) -> None:
        super().__init__("Since you last had this game")
        self.story, self.news = story, news

    def body(self) -> ComposeResult:
        numbers = self.news.numbers
        if self.news.lost:
            yield Static(ink.inked(_LOST, "warn"), classes="part")
        if not numbers:
            return
        then, now = self.story.position_at(numbers[0] - 1), copies.version(self.story, "", numbers)
        span = f"{copies.moment(then)} → {now.standing}"
        fame = [
            ink.bold(name, f"hero-{hero}")
            + (f" {was} → {fame}" if (was := then.hero(hero).fame) != fame else f" {fame}")
            for hero, name, fame in now.fame
        ]
        when = ink.dim(f"{counted(len(numbers), 'step')}, the last on {now.played.astimezone():%d %b at %H:%M}")
        yield Static(ink.lines([ink.bold(span), when, ink.dim("Fame  ") + ink.separated(fame)]), classes="part")
        yield Static(prose.account(now.told, now.left_out), classes="part")
