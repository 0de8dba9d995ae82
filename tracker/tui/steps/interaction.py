"""The stage of an interaction: a price table, and beside it the influence and the command tokens."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tracker.guide.acts import About
from tracker.guide.controls import Control
from tracker.guide.faces import Face
from tracker.guide.menus import heroes as menus
from tracker.guide.steps.interaction import InteractionStep, Purse, Ware
from tracker.tui import ink
from tracker.tui.panels.hero import unit_name, unit_state
from tracker.tui.panels.log import LogPanel
from tracker.tui.steps.stage import Moment, WalkThrough
from tracker.tui.widgets.facts import Facts
from tracker.tui.widgets.key_bar import key_of
from tracker.tui.widgets.rows import Row, Rows
from tracker.wording import counted, joined

_LABEL = 14


def _cells(ware: Ware, *, counting: bool, in_full: bool) -> dict[str, Content]:
    """While the influence is counted, what is left says all that "To play" would."""
    pick = ware.pick
    cells = {
        "    On sale": ink.key_cap(key_of(pick.control)) + ink.inked(f" {pick.label}", pick.tone, pick.color),
        "Price": ink.inked("" if ware.price is None else f"{ware.price:4}", "strong" if counting else ""),
    }
    if not counting:
        cells["To play"] = ink.heading("" if ware.to_play is None else f"{ware.to_play:5}")
    effect = _printed(ware.face) if in_full else ink.dim(pick.detail)
    return cells | {"": ink.separated([ink.inked(ware.catch, "warn"), ink.dim(ware.kind), effect])}


def _printed(face: Face) -> Content:
    armor = (ink.dim(f"{name} {value}") for name, value in face.figures if name == "Armor")
    parts = face.parts[:1] if face.figures else face.parts
    return ink.separated([*armor, ink.separated((part.text for part in parts), " / ")])


class PriceTable(Rows):
    _step: InteractionStep | None = None

    def _wares(self, step: InteractionStep, *, in_full: bool) -> Iterator[Row]:
        table = [_cells(ware, counting=step.purse.played is not None, in_full=in_full) for ware in step.wares]
        widths = {title: max(len(title), *(cells[title].cell_length for cells in table)) for title in table[0] if title}
        yield Row(ink.dim("  ".join(title.ljust(width) for title, width in widths.items()).rstrip()))
        for ware, cells in zip(step.wares, table, strict=True):
            start = Content("").join(ink.cell(cells[title], width + 2) for title, width in widths.items())
            line = ink.hanging(start, cells[""], self.room) if in_full else ink.cell(start + cells[""], self.room)
            yield Row(line, ware.pick.act, ware.pick.about)

    def _rows(self, step: InteractionStep) -> Iterator[Row]:
        """Each ware has its whole text if there is room for all of them, and else a few words."""
        if step.wares:
            rows = list(self._wares(step, in_full=True))
            fitting = sum(ink.height(row.content, self.room) for row in rows) + 3 <= self.content_size.height
            yield from rows if fitting else self._wares(step, in_full=False)
        elif not step.unnamed:
            yield Row(Content("Nothing in the offers is sold here."))
        if step.unnamed:
            words = f"{counted(step.unnamed, 'card')} in the offers may be sold here: name them…"
            yield Row(ink.inked(words, color="primary"), step.offered[Control.NAME_OFFERS].act)
        if step.elsewhere:
            yield Row(Content())
            yield Row(ink.dim(f"Not hired here: {joined(f'{name} ({where})' for name, where in step.elsewhere)}."))

    def show_step(self, step: InteractionStep) -> None:
        self._step = step
        self.show(list(self._rows(step)))

    def on_resize(self) -> None:
        if self._step:
            self.show_step(self._step)


def _account(purse: Purse) -> Iterator[Content]:
    def line(label: str, figure: Content | str) -> Content:
        return ink.cell(ink.dim(label), _LABEL) + ink.cell(figure, 3, right=True)

    if purse.played is not None:
        yield line("Played", str(purse.played))
    yield from (line(source.capitalize(), f"{amount:+d}" if amount else "0") for amount, source in purse.bonuses)
    if purse.spent:
        yield line("Bought for", str(purse.spent))
    if purse.left is not None:
        yield line("Left to spend", ink.heading(str(purse.left)))
    elif purse.spent:
        yield line("To play", ink.heading(str(purse.to_play)))


class InteractionStage(WalkThrough):
    def __init__(self) -> None:
        super().__init__()
        self.prices, self.purse = PriceTable(id="prices", classes="box"), Facts(id="purse", classes="box")
        self.command, self.told = Facts(id="command", classes="box"), LogPanel(classes="latest")

    def body(self) -> ComposeResult:
        self.prices.border_title, self.purse.border_title = ink.heading("Prices"), ink.heading("Influence")
        yield self.prices
        yield Horizontal(self.purse, self.command, id="means")
        yield self.told

    def _command(self, step: InteractionStep) -> Iterator[Content]:
        free = step.command - len(step.units)
        words = (
            ink.inked(f"{free} free", "good")
            if free > 0
            else ink.inked("none free: to recruit, disband a unit", "warn")
        )
        yield ink.dim("Command ") + ink.pips(len(step.units), step.command, f"hero-{step.hero}") + " " + words
        width = max((len(unit.name) for unit in step.units), default=0) + 2
        for unit in step.units:
            row = ink.cell(unit_name(unit), width) + unit_state(unit)
            yield self.command.link(row, menus.unit_opener(step.hero, unit.handle), About("unit", unit.id))

    def show(self, moment: Moment) -> None:
        super().show(moment)
        step = moment.step
        assert isinstance(step, InteractionStep)
        self.prices.show_step(step)
        self.purse.show(self.purse.link(ink.lines(_account(step.purse)), about=About("topic", "interaction")))
        self.command.border_title = ink.bold(step.hero_title, f"hero-{step.hero}")
        self.command.show(ink.lines(self._command(step)))
        self.told.tell(moment.news)
