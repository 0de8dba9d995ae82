"""What every stage has: it is shown a moment, and it can be scrolled by keys."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget

from tracker.guide.acts import Action, Run
from tracker.guide.steps.base import Step, Trail
from tracker.reports.narrator import Sentence
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.keyboard.keymap import cap
from tracker.tui.widgets.facts import Facts
from tracker.tui.widgets.key_bar import KeyBar


@dataclass(frozen=True, slots=True)
class Moment:
    """All that a stage may show. `told` are the log's latest sentences, each with its entry's number."""

    pos: Position
    step: Step
    told: Sequence[tuple[int, Sentence]]
    guided: bool

    @property
    def news(self) -> list[tuple[int, Sentence]]:
        """What the last entry brought."""
        return [one for one in self.told if one[0] == self.told[-1][0]]


def tab_key(words: str) -> tuple[Content, Run]:
    return ink.key_cap(cap("tab")) + ink.dim(f" {words}"), Run(Action.TAB)


class Stage(Vertical):
    def show(self, moment: Moment) -> None:
        raise NotImplementedError

    def turn_page(self, direction: int) -> None:
        """Scroll whatever has more than it shows."""
        for widget in self.query(Widget):
            if widget.show_vertical_scrollbar and widget.is_on_screen:
                widget.scroll_relative(y=direction * max(widget.size.height - 2, 1), animate=False)


def _trail(trail: Trail) -> Content:
    stations = (
        ink.badge(name)
        if index == trail.now
        else ink.inked(f"√ {name}", "good")
        if index < trail.now
        else ink.dim(name)
        for index, name in enumerate(trail.stations)
    )
    return ink.separated(stations, " ─ ")


class WalkThrough(Stage):
    """A stage with a title and a trail above its `body`, and a line of guidance and the keys below."""

    OF_A_HERO = True

    def __init__(self) -> None:
        super().__init__()
        self.head, self.guidance, self.keys = Facts(classes="head"), Facts(classes="guidance"), KeyBar()

    def compose(self) -> ComposeResult:
        yield self.head
        yield self.guidance
        yield from self.body()
        yield self.keys

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def show(self, moment: Moment) -> None:
        step = moment.step
        own = self.OF_A_HERO and step.hero in moment.pos.setup.heroes
        title = ink.bold(step.title, f"hero-{step.hero}" if own else "primary")
        trail = _trail(step.trail)
        one_line = title.cell_length + trail.cell_length + 4 <= self.app.size.width - 2
        self.head.show(ink.separated([title, trail], "    " if one_line else "\n"))
        self.guidance.display = moment.guided and bool(step.guidance)
        self.guidance.show(ink.dim(step.guidance))
        self.keys.offer(step.bar, [] if moment.pos.lone else [tab_key("See the table")])
