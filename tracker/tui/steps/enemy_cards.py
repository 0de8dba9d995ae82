"""The enemies of a combat: as cards, or as rows with the same columns when they are many or the terminal is small."""

from collections.abc import Iterator

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Digits

from tracker.guide.acts import About, Action, Run
from tracker.guide.controls import PICKS
from tracker.guide.steps.combat import CombatStep
from tracker.guide.steps.enemies import Blow, EnemyCard
from tracker.guide.traits import Trait
from tracker.rules.combat.ordinary import Need
from tracker.rules.state.combat import Phase
from tracker.theme import ThemedApp
from tracker.tui import ink
from tracker.tui.widgets.facts import Facts
from tracker.tui.widgets.key_bar import key_of
from tracker.tui.widgets.messages import Chosen
from tracker.tui.widgets.rows import Row, Rows

_LABEL = 11
_NEEDS = ("At range", "To block", "Unblocked", "To defeat")
_TITLES = ("Enemy", "Attack", "Armor", "Fame", *_NEEDS)
_PAST = {Phase.RANGED: (), Phase.BLOCK: _NEEDS[:1], Phase.DAMAGE: _NEEDS[:2]}
_NOW = {Phase.RANGED: _NEEDS[:1], Phase.BLOCK: _NEEDS[1:3], Phase.DAMAGE: _NEEDS[2:3]}


def trait_line(facts: Facts, trait: Trait) -> Content:
    return facts.link(
        ink.separated([ink.inked(trait.name, color="accent"), trait.words], ": "), about=About("topic", trait.topic)
    )


def _is_selected(step: CombatStep, card: EnemyCard) -> bool:
    return step.selection.row in (card.handle, *(blow.handle for blow in card.blows))


def _open_blow(step: CombatStep, card: EnemyCard) -> Blow | None:
    """The attack that is selected, or else the enemy's first that is still to come."""
    coming = [blow for blow in card.blows if blow.need]
    return next((blow for blow in coming if blow.handle == step.selection.row), coming[0] if coming else None)


def need_name(need: Need) -> str:
    """As in "Block 6"."""
    return f"{'Ranged or siege' if need.kind == 'Ranged' else need.kind} {need.points}"


def need_now(step: CombatStep, card: EnemyCard) -> Need | None:
    if step.phase == Phase.BLOCK:
        blow = _open_blow(step, card)
        return blow.need if blow else None
    return card.ranged if step.phase == Phase.RANGED else card.attack if step.phase == Phase.ATTACK else None


def _row_to_select(step: CombatStep, card: EnemyCard) -> str:
    """An enemy's next open attack while attacks are blocked or taken, and else the enemy itself."""
    if step.phase not in (Phase.BLOCK, Phase.DAMAGE):
        return card.handle if card.attack else ""
    coming = [blow.handle for blow in card.blows if blow.need]
    later = coming[coming.index(step.selection.row) + 1 :] if step.selection.row in coming else []
    return next(iter(later or coming), "")


def _name(step: CombatStep, card: EnemyCard) -> Content:
    several = len(step.enemies) > 1 and card.digit and step.phase != Phase.OVER
    mark = "+" if card.handle in step.selection.marked else "►" if _is_selected(step, card) else ""
    key = ink.key_cap(key_of(PICKS[card.digit])) if several else ""
    name = ink.dim(card.name) if card.defeated else ink.bold(card.name, card.color or "foreground")
    return ink.separated([ink.heading(mark) if several else "", key, name], " ")


def _figures(card: EnemyCard, width: int) -> Content:
    figures = {"Attack": card.strength, "Armor": card.armor, "Fame": card.fame}
    parts = (ink.dim(f"{name} ") + str(value) for name, value in figures.items() if value is not None)
    return ink.flowed(parts, width, "  ")


class EnemyView(Vertical):
    """One enemy's card. Its large figure is the one that the player must reach now."""

    def __init__(self) -> None:
        super().__init__(classes="box")
        self.figures, self.digits = Facts(classes="figures"), Digits()
        self.meaning, self.rest = Facts(classes="meaning"), Facts(classes="rest")
        self.row = ""

    def compose(self) -> ComposeResult:
        yield self.figures
        yield Horizontal(self.digits, self.meaning)
        yield self.rest

    def _headline(self, step: CombatStep, card: EnemyCard) -> tuple[str, list[Content]]:
        """The large figure, and the lines beside it."""
        need, blow = need_now(step, card), _open_blow(step, card)
        if card.defeated or step.phase == Phase.OVER:
            return "", [Content(), ink.inked("√ Defeated", "good") if card.defeated else ink.inked("Survived", "warn")]
        if step.phase == Phase.DAMAGE and blow and blow.toll:
            return str(blow.toll.wounds), [ink.heading("If the hero takes it"), ink.inked(str(blow.toll), "warn")]
        if need is None:
            return "", [Content(), ink.dim("Nothing to do against it now.")]
        if need.points is None:
            return "", [Content(), ink.heading("Out of reach in this phase")]
        lines = [ink.heading(f"Needs {need_name(need)}"), Content(need.alternative), ink.dim(need.why)]
        return str(need.points), [line for line in lines if line]

    def _other_phases(self, step: CombatStep, card: EnemyCard) -> Iterator[tuple[str, Content]]:
        """What the phases to come will need."""
        shown = _open_blow(step, card) if step.phase != Phase.RANGED else None
        for blow in card.blows:
            if blow.need and blow != shown:
                yield "To block", Content(str(blow.need))
            if blow.need and (blow != shown or step.phase == Phase.BLOCK):
                yield "Unblocked", ink.inked(str(blow.toll), "warn")
            elif blow.fate:
                yield (
                    "Its attack",
                    ink.inked(
                        "has hit" if blow.fate == "taken" else blow.fate, "good" if blow.fate == "blocked" else "dim"
                    ),
                )
        if card.attack and step.phase != Phase.ATTACK:
            yield "To defeat", Content(str(card.attack))

    def show(self, step: CombatStep, card: EnemyCard, width: int) -> None:
        self.row = _row_to_select(step, card)
        self.border_title, self.border_subtitle = _name(step, card), Content(card.origin)
        self.set_class(_is_selected(step, card), "selected")
        figure, beside = self._headline(step, card)
        self.figures.show(self.figures.link(_figures(card, width), about=card.about))
        self.digits.update(figure)
        self.digits.display = not (isinstance(self.app, ThemedApp) and self.app.ascii_only)
        self.meaning.show(ink.lines(beside))
        fighting = not card.defeated and step.phase != Phase.OVER
        traits = [trait_line(self.rest, trait) for trait in card.traits if fighting]
        later = [
            ink.hanging(ink.cell(ink.dim(label), _LABEL), words, width)
            for label, words in self._other_phases(step, card)
            if fighting
        ]
        self.rest.show(ink.separated([ink.lines(later), ink.lines(traits)], "\n\n"))

    def on_click(self, event: events.Click) -> None:
        if self.row:
            event.stop()
            self.post_message(Chosen(Run(Action.POINT, self.row)))


class EnemyRows(Rows):
    """Two lines an enemy: its figures with what the phases need, and its icons by name."""

    _step: CombatStep | None = None

    def _columns(self, step: CombatStep, card: EnemyCard) -> dict[str, Content]:
        def need(found: Need | None, phase: Phase) -> Content:
            if found is None or card.defeated:
                return Content()
            siege = "siege " if found.kind == "Siege" and found.points else ""
            if found.points is None:
                return ink.dim(str(found))
            figure = f"{siege}{found.points}"
            if phase != step.phase:
                return ink.separated([figure, ink.dim(found.brief_alternative)], " ")
            return ink.separated([ink.heading(figure), found.brief_alternative], " ")

        blow = _open_blow(step, card)
        settled = ", ".join(dict.fromkeys(one.fate for one in card.blows if one.fate in ("blocked", "taken")))
        return {
            "Enemy": _name(step, card).pad_left(
                0 if _is_selected(step, card) or card.handle in step.selection.marked else 2
            ),
            "Attack": Content(card.strength),
            "Armor": Content("" if card.armor is None else str(card.armor)),
            "Fame": Content("" if card.fame is None else str(card.fame)),
            "At range": need(card.ranged, Phase.RANGED),
            "To block": need(blow.need, Phase.BLOCK) if blow else ink.dim("" if card.defeated else settled),
            "Unblocked": ink.inked(blow.toll.brief, "warn") if blow and blow.toll else Content(),
            "To defeat": ink.inked("√ defeated", "good") if card.defeated else need(card.attack, Phase.ATTACK),
        }

    def _table(self, step: CombatStep) -> tuple[list[dict[str, Content]], dict[str, int], list[str]]:
        """Each enemy's cells; the width of each column that is shown; and the later phases' that found no room."""
        table = [self._columns(step, card) for card in step.enemies]
        titles = [title for title in _TITLES if title not in _PAST.get(step.phase, _NEEDS[:3])]
        widths = {title: max([len(title), *(cells[title].cell_length for cells in table)]) for title in titles}
        spare = [title for title in reversed(titles) if title in _NEEDS and title not in _NOW.get(step.phase, _NEEDS)]
        spare.append("Fame")
        dropped: list[str] = []
        while sum(widths.values()) + 2 * len(widths) > self.app.size.width - 5 and spare:
            dropped.insert(0, spare.pop(0))
            del widths[dropped[0]]
        return table, widths, dropped

    def left_out(self, step: CombatStep, card: EnemyCard) -> list[Content]:
        """What an enemy's row has no room for."""
        cells = self._columns(step, card)
        return [ink.cell(ink.dim(title), _LABEL) + cells[title] for title in self._table(step)[2] if cells[title]]

    def show_step(self, step: CombatStep) -> None:
        self._step = step
        table, kept, _ = self._table(step)
        rows = [Row(ink.dim("  ".join(title.ljust(kept[title]) for title in kept)))]
        for card, columns in zip(step.enemies, table, strict=True):
            lines = [Content("  ").join(ink.cell(columns[title], kept[title]) for title in kept)]
            if card.traits and not card.defeated:
                lines.append(ink.dim(" " * 6 + ", ".join(trait.name.lower() for trait in card.traits)))
            content = ink.lines(ink.cell(line, self.room) for line in lines)
            row = _row_to_select(step, card)
            selected = _is_selected(step, card)
            rows.append(
                Row(
                    content.stylize_before("on $panel") if selected else content,
                    Run(Action.POINT, row) if row else None,
                    card.about,
                )
            )
        self.show(rows)
        chosen = next((index for index, card in enumerate(step.enemies, 1) if _is_selected(step, card)), 0)
        top = sum(row.content.plain.count("\n") + 1 for row in rows[:chosen])
        self.call_after_refresh(self.scroll_to_region, Region(0, top, 1, 2), animate=False)

    def on_resize(self) -> None:
        if self._step:
            self.show_step(self._step)


def selected_card(step: CombatStep) -> EnemyCard | None:
    return next((card for card in step.enemies if _is_selected(step, card)), None)
