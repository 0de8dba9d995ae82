"""The stage of a combat: the enemies above, and below them what has been played and the hero's side."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, VerticalScroll
from textual.content import Content

from tracker.guide.acts import About
from tracker.guide.controls import Control
from tracker.guide.menus import heroes as menus
from tracker.guide.panels.cards import Tally
from tracker.guide.steps.combat import CombatStep, HeroSide
from tracker.rules import Position
from tracker.rules.state.combat import Phase
from tracker.tui import ink
from tracker.tui.panels import cards
from tracker.tui.panels.hero import unit_name, unit_state
from tracker.tui.panels.log import LogPanel
from tracker.tui.steps import gains
from tracker.tui.steps.enemy_cards import EnemyRows, EnemyView, need_name, need_now, selected_card, trait_line
from tracker.tui.steps.stage import Moment, WalkThrough
from tracker.tui.widgets.facts import Facts
from tracker.tui.widgets.key_bar import key_of

MOST_CARDS = 3
_LABEL, _NARROW = 13, 44
_ACHIEVING = {Phase.RANGED: Control.SHOOT, Phase.BLOCK: Control.BLOCK, Phase.ATTACK: Control.ATTACK}


def _how(step: CombatStep) -> list[Content]:
    """Which key to press, for someone in their first combat."""
    card, onward = selected_card(step), ink.key_cap(key_of(Control.ONWARD))
    need = step.together or (card and need_now(step, card))
    if step.phase == Phase.DAMAGE or not need or need.points is None or _ACHIEVING[step.phase] not in step.offered:
        return []
    key = ink.key_cap(key_of(_ACHIEVING[step.phase]))
    rest = (". A digit chooses another enemy; ", onward, " gives up on all that are left.")
    words = Content.assemble(
        *("Play your cards at the table. If they give ", need_name(need), ", press ", key),
        *(rest if len(step.enemies) > 1 else ("; if not, ", onward, ".")),
    )
    return [words.stylize_before("$text-muted")]


def _sum(tally: Tally) -> Iterator[Content]:
    verdict = ink.inked(f"{tally.missing} more needed", "warn") if tally.missing else ink.inked("enough", "good")
    yield ink.separated([ink.heading(f"{tally.kind} {tally.total} of {tally.needed}"), verdict])
    yield ink.dim(" + ".join(tally.parts))


class CombatStage(WalkThrough):
    def __init__(self) -> None:
        super().__init__()
        self.views = [EnemyView() for _ in range(MOST_CARDS)]
        self.cards, self.rows = Horizontal(*self.views, id="enemies"), EnemyRows(id="enemy-rows", classes="box")
        self.focus_box = VerticalScroll(id="played", classes="box", can_focus=False)
        self.side_box = VerticalScroll(id="side-of-hero", classes="box", can_focus=False)
        self.arena = Container(id="arena")
        self.in_focus, self.told, self.side = Facts(), LogPanel(), Facts()

    def body(self) -> ComposeResult:
        with self.arena:
            yield Container(self.cards, self.rows, id="foes")
            with self.focus_box:
                yield self.in_focus
                yield self.told
            with self.side_box:
                yield self.side

    @property
    def _side_width(self) -> int:
        """The hero's side has half the stage, less its frame and a scroll bar."""
        return self.app.size.width // 2 - 6

    def _show_enemies(self, step: CombatStep, *, as_rows: bool) -> None:
        """A single card leaves the other half of the stage to the hero."""
        self.cards.display, self.rows.display = not as_rows, as_rows
        self.arena.set_class(len(step.enemies) == 1 and not as_rows, "single")
        if as_rows:
            self.rows.show_step(step)
            return
        self.cards.styles.grid_size_columns = max(len(step.enemies), 1)
        width = (self.app.size.width - 2) // max(len(step.enemies), 2) - 4
        for index, view in enumerate(self.views):
            view.display = index < len(step.enemies)
            if view.display:
                view.show(step, step.enemies[index], width)

    def _in_focus(self, moment: Moment, step: CombatStep, *, as_rows: bool) -> tuple[Content, list[Content]]:
        """The outcome; else what a group needs, and the icons of an enemy that has only a row."""
        if step.gains:
            lines = gains.parts(step.gains, step.hero, moment.pos.name_of(step.hero))
            if step.gains.rewards:
                lines.append(ink.dim("When the turn ends: ") + ink.inked(step.gains.rewards, "good"))
            return gains.verdict(step.gains), lines
        lines = list(_sum(step.tally)) if step.tally else []
        if need := step.together:
            figure = ink.heading(f"{need.kind} {need.points}") if need.points else ink.heading("out of reach")
            lines.append(ink.separated([ink.dim("Together: ") + figure, need.alternative, ink.dim(need.why)], ", "))
        card = selected_card(step) if as_rows else None
        if card is None:
            return ink.heading("Played"), [*lines, *_how(step)] if moment.guided and not step.tally else lines
        lines += self.rows.left_out(step, card)
        lines += [trait_line(self.in_focus, trait) for trait in card.traits]
        return ink.separated([ink.bold(card.name, card.color or "primary"), ink.dim(card.origin)]), lines

    def _units(self, pos: Position, side: HeroSide) -> Iterator[Content]:
        """A few words would hide the very ability that is needed, so a unit shows all its text or none."""
        width = max((len(unit.name) for unit in side.units), default=0) + 2
        spacious = self.arena.has_class("single") or self.screen.has_class("roomy")
        for unit in side.units:
            ready = not (unit.wounds or unit.spent or unit.handle in side.barred)
            state = (
                ink.dim("ready") if ready else ink.dim("kept out") if unit.handle in side.barred else unit_state(unit)
            )
            row = ink.cell(unit_name(unit), max(width, _LABEL)) + ink.dim("armor ") + f"{unit.armor}  " + state
            yield self.side.link(
                row.truncate(self._side_width, ellipsis=True),
                menus.unit_opener(side.id, unit.handle),
                About("unit", unit.id),
            )
            if ready and spacious:
                yield ink.hanging(Content("  "), ink.dim(pos.catalog.units[unit.id].text), self._side_width)

    def _side(self, pos: Position, step: CombatStep) -> Iterator[Content]:
        """Paragraphs: how the hero stands, what is at stake, and the units."""
        side, width = step.side, self._side_width
        fate = (
            "knocked out"
            if side.wounds >= side.knock_out
            else f"out at {side.knock_out}"
            if width < _NARROW
            else f"knocked out at {side.knock_out}"
        )
        label = "Wounds " if width < _NARROW else "Wounds here "
        wounds = ink.dim(label) + ink.pips(side.wounds, side.knock_out, "error") + ink.dim(f" {fate}")
        state = [
            self.side.link(
                ink.flowed([ink.dim("Armor ") + str(side.armor), wounds], width, "   "),
                about=About("topic", "knock-out"),
            )
        ]
        if side.hand_discarded:
            state.append(ink.inked("The hand is discarded, all but its wounds.", "bad"))
        if side.limits and step.phase != Phase.OVER:
            state.append(ink.inked(side.limits, "warn"))
        yield ink.lines([*state, *cards.rows(self.side, pos, pos.hero(side.id), width, _LABEL)])
        if step.stakes:
            win, fail, hang = ("Win", "Fail", 5) if width < _NARROW else ("If you win", "If you fail", _LABEL)
            winning = ink.labelled(win, [ink.inked(one, "good") for one in step.stakes.winning], width, hang)
            failing = ink.hanging(ink.cell(ink.dim(fail), hang), Content(step.stakes.failing), width)
            yield ink.lines([winning, failing])
        yield ink.lines(self._units(pos, side))

    def show(self, moment: Moment) -> None:
        super().show(moment)
        step = moment.step
        assert isinstance(step, CombatStep)
        as_rows = len(step.enemies) > MOST_CARDS or self.screen.has_class("folded")
        self._show_enemies(step, as_rows=as_rows)
        self.focus_box.border_title, lines = self._in_focus(moment, step, as_rows=as_rows)
        self.in_focus.display = bool(lines)
        self.in_focus.show(ink.lines(lines))

        self.told.display = not step.gains
        self.told.tell(moment.told)
        self.side_box.border_title = ink.bold(step.side.title, f"hero-{step.side.id}")
        self.side.show(ink.separated(self._side(moment.pos, step), "\n\n" if self.arena.has_class("single") else "\n"))
