"""The box under the map: whose turn it is, where each key leads, or the question of the moment."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from tracker.guide.acts import Act
from tracker.guide.controls import Next
from tracker.guide.steps.base import Step
from tracker.guide.steps.questions import MapQuestion
from tracker.guide.steps.turn import TurnStep
from tracker.tui import ink
from tracker.tui.widgets.facts import Facts
from tracker.tui.widgets.key_bar import key_of, keyed

_WIDEST_CELL = 40


class TurnPanel(Facts):
    """For a step that has a stage of its own, it shows the keys that work while the table is looked at."""

    _step = Step(title="")
    _extra: Sequence[tuple[Content, Act]] = ()

    def show_step(self, step: Step, extra: Sequence[tuple[Content, Act]] = (), *, guided: bool = False) -> None:
        self._step, self._extra = step, extra
        title = ink.bold(step.title, f"hero-{step.hero}" if step.hero else "primary")
        if isinstance(step, TurnStep):
            where = ink.separated(
                [step.whereabouts, f"Move {step.moved} so far" if step.moved and not step.account else ""]
            )
            ink.entitle(self, ink.separated([title, ink.dim(step.guidance) if guided else ""]), where)
        else:
            ink.entitle(self, title, Content())
        self.on_resize()

    def _way(self, way: Next, width: int) -> Content:
        key, cost = ink.key_cap(key_of(way.control)), ink.dim("" if way.move is None else f" Move {way.move}")
        room = width - key.cell_length - cost.cell_length - 1
        words = way.label if len(way.label) < room else way.label.replace(" the ", " ")
        label = ink.inked(f" {words}", way.tone).truncate(room, ellipsis=True)
        return self.link(ink.cell(key + label + cost, width), way.act, way.about)

    def _compass(self, step: TurnStep) -> Iterator[Content]:
        """The six directions, laid out as their keys are."""
        west, east = step.placed[::2], step.placed[1::2]
        wishes = [
            max((len(way.label) + (7 if way.move is None else 13) for way in side), default=0) for side in (west, east)
        ]
        left = min(
            max(wishes[0], min(self.room // 2, self.room - wishes[1])),
            max(self.room // 2, self.room - wishes[1]),
            _WIDEST_CELL,
        )
        for western, eastern in zip(west, east, strict=True):
            yield self._way(western, left) + self._way(eastern, self.room - left)

    def _rows(self, step: Step) -> Iterator[Content]:
        if isinstance(step, TurnStep):
            yield from self._compass(step)
            if step.account and step.ways:
                yield ink.bold(step.account)
            if step.warning:
                yield ink.inked(step.warning, "warn")
        elif isinstance(step, MapQuestion):
            yield ink.bold(step.prompt)
            if step.placed:
                yield ink.flowed((self.link(keyed(one), one.act, one.about) for one in step.placed), self.room, "  ")
        keys = [self.link(keyed(one), one.act, one.about) for one in step.bar]
        yield ink.flowed([*keys, *(self.link(*extra) for extra in self._extra)], self.room, "  ")

    def on_resize(self) -> None:
        self.show(ink.lines(self._rows(self._step)))
