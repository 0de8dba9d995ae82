"""The stage between rounds: what to do at the table, a row for each player, and the tactics."""

from collections.abc import Iterator

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from tracker.guide.steps.new_round import NewRound, PlayerRow
from tracker.tui import ink
from tracker.tui.steps.stage import Moment, WalkThrough
from tracker.tui.widgets.cards import Cards
from tracker.tui.widgets.facts import Facts


def _cells(row: PlayerRow) -> dict[str, Content]:
    crystals = (ink.inked(f"{count} {color}", color=f"mana-{color}") for color, count in row.crystals)
    return {
        "": ink.bold(f"{'►' if row.is_on else ' '} {row.name}", f"hero-{row.id}").truncate(14, ellipsis=True),
        "Fame": Content("" if row.fame is None else f"{row.fame:3}"),
        "Draws": ink.heading("" if row.draws is None else f"{row.draws:3}"),
        "Wounds": ink.inked("" if row.wounds is None else f"{row.wounds:4}", "bad" if row.wounds else "dim"),
        "Crystals": ink.separated(crystals, " "),
        "Tactic": Content(row.tactic) if row.tactic or not row.is_on else ink.inked("picks now", "warn"),
    }


def _players(step: NewRound) -> Iterator[Content]:
    table = [_cells(row) for row in step.players]
    widths = {title: max(len(title), *(cells[title].cell_length for cells in table)) for title in table[0]}
    yield ink.dim("  ".join(title.ljust(width) for title, width in widths.items()).rstrip())
    for cells in table:
        yield Content("  ").join(ink.cell(cells[title], width) for title, width in widths.items()).rstrip()


class Chores(Facts):
    """A checklist. A click ticks a line off."""

    _chores: tuple[str, ...] = ()
    _done: frozenset[str] = frozenset()

    def show_chores(self, chores: tuple[str, ...]) -> None:
        self._chores, self._done = chores, self._done.intersection(chores)
        rows = (
            ink.hanging(ink.heading("√ " if done else "□ "), ink.inked(chore, "dim" if done else ""), self.room)
            for chore in chores
            for done in [chore in self._done]
        )
        self.show(ink.lines(map(self.link, rows)))

    def on_resize(self) -> None:
        self.show_chores(self._chores)

    def on_click(self, event: events.Click) -> None:
        if (index := event.style.meta.get("link", len(self._chores))) < len(self._chores):
            self._done ^= {self._chores[index]}
            self.show_chores(self._chores)


class NewRoundStage(WalkThrough):
    OF_A_HERO = False

    def __init__(self) -> None:
        super().__init__()
        self.chores, self.players = Chores(id="chores", classes="box"), Facts(id="players", classes="box")
        self.prompt, self.cards = Facts(classes="prompt"), Cards()

    def compose(self) -> ComposeResult:
        self.chores.border_title, self.players.border_title = ink.heading("At the table"), ink.heading("Players")
        yield self.head
        yield Container(self.chores, self.players, id="preparing")
        yield from (self.prompt, self.guidance, self.cards, self.keys)

    def show(self, moment: Moment) -> None:
        super().show(moment)
        step = moment.step
        assert isinstance(step, NewRound)
        # A small terminal has room for the checklist or the players; the first tactic ends the preparing.
        self.set_class(any(row.tactic and row.draws is not None for row in step.players), "picking")
        self.chores.show_chores(step.chores)
        self.players.show(ink.lines(_players(step)))
        self.prompt.show(ink.bold(step.prompt, f"hero-{step.hero}" if step.hero else ""))
        self.cards.show(step.cards)
