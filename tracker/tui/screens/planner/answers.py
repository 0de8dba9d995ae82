"""What the planner faces and has found: the plans with the chosen one's steps, or the chances."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import wrap

from rich.table import Table
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Button, Label, OptionList, ProgressBar, Static

from tracker.advisor.planner import Chances, Result
from tracker.guide import plans
from tracker.guide.plans import Advice, Enemy, Fight, Outlook
from tracker.tui.ink import badge, bold, cell, dim, inked, key_cap, lines
from tracker.tui.screens.planner.holdings import ClickList


@dataclass
class Picked(Message):
    """The plan at this place in the list was clicked."""

    index: int


def _row(name: str, fame: object, wounds: object, cards: object, left: object, verdict: Content | str) -> Content:
    columns = ((fame, 4), (wounds, 7), (cards, 6), (left, 5))
    figures = (cell(str(figure), width, right=True) for figure, width in columns)
    return Content.assemble(cell(name, 18), *figures, "  ", verdict)


def _plan_row(one: Advice, width: int, *, chosen: bool) -> Content:
    name = f"{'►' if chosen else ' '} {one.name}"
    plan = one.plan
    row = _row(name, plan.fame, plan.wounds, len(plan.cards), plan.cards_left, inked(*one.verdict))
    costs = wrap(" · ".join(cost.replace(" ", "\xa0") for cost in plan.costs), max(width - 4, 20))
    return lines([row, *(dim("    " + part.replace("\xa0", " ")) for part in costs)])


def _steps(one: Advice) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", min_width=2)
    table.add_column(overflow="fold")
    for number, deed in enumerate(one.deeds, 1):
        table.add_row(Text(str(number), "dim"), Text(deed.what, "bold"))
        if deed.how:
            table.add_row("", Text(deed.how))
    return table


def _chances(outlook: Outlook) -> Content:
    width = max((len(draw.verdict.words) for draw in outlook.draws), default=0) + 2
    rows = [Content.assemble(badge(f"Win {outlook.win}"), "  ", bold(f"unhurt {outlook.unhurt}")), dim(outlook.basis)]
    for draw in outlook.draws:
        chance = cell(dim(draw.chance), 4, right=True)
        rows.append(Content.assemble(chance, "  ", cell(inked(*draw.verdict), width), draw.enemies))
    if outlook.more:
        rows.append(dim(f"and {outlook.more} more"))
    return lines(rows)


class Enemies(VerticalScroll, can_focus=False):
    def __init__(self, enemies: Sequence[Enemy]) -> None:
        table = Table.grid(padding=(0, 2))
        for enemy in enemies:
            table.add_row(Text(enemy.name, "bold"), Text(enemy.figures))
        super().__init__(Static(table), id="enemies", classes="box")
        self.border_title = "Enemies"


class Answers(Vertical):
    def __init__(self, fight: Fight) -> None:
        super().__init__(classes="box")
        self.fight = fight
        self.hidden = fight.hidden
        self.listing = ClickList("plans")
        self.page = VerticalScroll(can_focus=False)

    def compose(self) -> ComposeResult:
        with Vertical(id="asking"):
            yield Static(bold("Which cards are in your hand?"))
            yield Static("Type the start of each name and press Enter,\nor click the cards in the list.")
            yield Static(dim("Mark the dice in the Source with 1 to 6.\nUnits and skills are already counted."))
            empty = Button(key_cap("0") + " My hand is empty", compact=True, action="screen.empty_hand")
            empty.can_focus = False
            yield empty
        yield Static(_row("  Plan", "Fame", "Wounds", "Cards", "Left", "Result"), id="columns")
        yield self.listing
        with self.page:
            yield Static(id="caveat")
            yield Static(id="steps")
            yield Static(id="notes")
        with HorizontalGroup(id="searching"):
            yield ProgressBar(1, show_percentage=False, show_eta=False)
            yield Label("Searching; there may be better.")
        yield Static("The search is not complete: there may be better.", id="incomplete")

    def _title(self, *, complete: bool) -> None:
        title = "Chances" if self.hidden else "Plans"
        self.border_title = title if self.fight.playable or self.fight.problem else f"{title} for a later turn"
        self.border_subtitle = "from a complete search" if complete else ""

    def _only(self, *parts: str) -> None:
        for part in ("asking", "columns", "plans", "searching", "incomplete"):
            self.query_one(f"#{part}").display = part in parts
        self.page.display = "asking" not in parts

    def _write(self, caveat: Content | None, body: Table | Content | None, notes: Sequence[str] = ()) -> None:
        for part, shown in {"caveat": caveat, "steps": body, "notes": lines(notes) if notes else None}.items():
            static = self.query_one(f"#{part}", Static)
            static.display = shown is not None
            static.update(shown or "")

    def ask(self) -> None:
        self._title(complete=False)
        self._only("asking")

    def refuse(self, problem: str) -> None:
        self._title(complete=False)
        self._only()
        self._write(inked(problem, "bad"), None)

    def show(self, found: Result | Chances | None, chosen: int, fraction: float | None) -> None:
        """`fraction` is how far the search has come, or None once it has ended."""
        advice = plans.advice(found) if isinstance(found, Result) else []
        parts = ["columns", "plans"] if advice else []
        if fraction is not None:
            parts.append("searching")
            self.query_one(ProgressBar).update(progress=fraction)
        elif found and not found.complete:
            parts.append("incomplete")
        self._only(*parts)
        self._title(complete=bool(found and found.complete))
        notes = found.notes if found else []
        if advice:
            self.listing.set_options(
                _plan_row(one, self.size.width - 2, chosen=index == chosen) for index, one in enumerate(advice)
            )
            self.listing.highlighted = chosen
            caveat = advice[chosen].caveat
            self._write(inked(caveat, "warn") if caveat else None, _steps(advice[chosen]), notes)
        elif isinstance(found, Chances):
            self._write(None, _chances(plans.outlook(self.fight.pos, found)), notes)
        else:
            self._write(None, None, notes)

    @on(OptionList.OptionSelected)
    def _clicked(self, message: OptionList.OptionSelected) -> None:
        message.stop()
        self.post_message(Picked(message.option_index))
