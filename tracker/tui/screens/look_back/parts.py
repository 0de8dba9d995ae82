"""The table as it stood, with what came next below its map; and the line of rounds and turns above it."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tracker.guide.acts import Action, Run
from tracker.guide.looking_back import Stop
from tracker.tui import ink
from tracker.tui.steps.table import TableStage
from tracker.tui.widgets.facts import Facts


class PastTable(TableStage):
    def __init__(self) -> None:
        super().__init__()
        self.next, self.words = VerticalScroll(id="next", classes="box", can_focus=False), Static(markup=False)

    def below_the_map(self) -> ComposeResult:
        with self.next:
            yield self.words


class Timeline(Facts):
    """Each round by name, and a pip for each turn of the present one. A click goes there."""

    _stops: Sequence[Stop] = ()
    _at = 0

    def show_stops(self, stops: Sequence[Stop], at: int) -> None:
        self._stops, self._at = stops, at
        self.on_resize()

    def _to(self, index: int, content: Content) -> Content:
        return self.link(content, Run(Action.LOOK_BACK, str(self._stops[index].start)))

    def _parts(self, *, short: bool) -> list[Content]:
        parts, now, last = [], self._stops[self._at], len(self._stops) - 1
        for index, stop in enumerate(self._stops[:-1]):
            if not index or stop.round != self._stops[index - 1].round:
                name = stop.day if not short or stop.round == now.round else stop.day[0] + stop.day.split()[-1]
                inked = ink.heading(name) if stop.round == now.round else ink.dim(name)
                parts.append(
                    self._to(index, ink.badge(name) if index == self._at and not stop.hero else inked.pad(1, 1))
                )
            if stop.round == now.round and stop.hero:
                color = f"hero-{stop.hero}"
                pip = ink.badge("►", color) if index == self._at else ink.inked("●" if short else "● ", color=color)
                parts.append(self._to(index, pip if short or index != self._at else pip + " "))
        return [*parts, self._to(last, ink.badge("Now") if self._at == last else ink.dim(" Now "))]

    def on_resize(self) -> None:
        if self._stops:
            whole = Content("").join(self._parts(short=False))
            self.show(whole if whole.cell_length <= self.room else Content("").join(self._parts(short=True)))
