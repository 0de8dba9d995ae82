"""One hero in full: the tracks, the crystals, the units and what else lies before the player."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.content import Content

from tracker.guide import things
from tracker.guide.acts import About, Act, Action, Open, Run
from tracker.guide.menus import heroes as menus
from tracker.guide.panels import heroes
from tracker.guide.panels.heroes import HeroSheet, Holding, UnitLine
from tracker.rules import Position
from tracker.rules.heroes.tracks import MOST_CRYSTALS
from tracker.tui import ink
from tracker.tui.panels.base import Panel
from tracker.tui.panels.cards import rows as cards_rows
from tracker.tui.widgets import tracks
from tracker.wording import counted

_LABEL = 11


def unit_name(unit: UnitLine) -> Content:
    return ink.inked(unit.name, "bad" if unit.wounds else "dim" if unit.spent else "")


def unit_state(unit: UnitLine) -> Content:
    """What it can do while it is ready, and else why it cannot."""
    if unit.wounds or unit.spent:
        return ink.inked(unit.condition, "bad" if unit.wounds else "dim")
    return ink.dim(unit.gist)


class HeroPanel(Panel):
    """With `in_full` each unit has a row, and skills and cards are named, not counted."""

    hero = ""
    in_full = False

    def _units(self, sheet: HeroSheet) -> Iterator[Content]:
        label = f"Units {len(sheet.units)}/{sheet.command}"

        def linked(unit: UnitLine, content: Content) -> Content:
            return self.link(content, menus.unit_opener(sheet.id, unit.handle), About("unit", unit.id))

        if not self.in_full or not sheet.units:
            brief = ((unit, unit_state(unit) if unit.wounds or unit.spent else "") for unit in sheet.units)
            names = [linked(unit, ink.separated([unit_name(unit), state], " ")) for unit, state in brief]
            yield ink.labelled(label, names, self.room, _LABEL)
            return
        width = max(len(unit.name) for unit in sheet.units) + 2
        for index, unit in enumerate(sheet.units):
            row = ink.cell(unit_name(unit), width) + ink.cell(unit_state(unit), self.room - _LABEL - width)
            yield ink.cell(ink.dim("" if index else label), _LABEL) + linked(unit, row)

    def _names(self, pos: Position, held: Sequence[Holding], act: Act) -> list[Content]:
        return [
            self.link(
                ink.inked(
                    f"{one.name} (used)" if one.used else one.name,
                    "dim" if one.used else "",
                    things.color(pos, one.about),
                ),
                act,
                one.about,
            )
            for one in held
        ]

    def _holdings(self, pos: Position, sheet: HeroSheet) -> Iterator[Content]:
        skills, cards = Open(lambda pos: menus.skills(pos, sheet.id)), Open(lambda pos: menus.cards(pos, sheet.id))
        tactic = self._names(pos, [sheet.tactic] if sheet.tactic else [], Run(Action.HERO_MENU, sheet.id))
        kinds = (
            ("Skills", "skill", sheet.skills, skills),
            ("Tokens", "token", sheet.tokens, skills),
            ("Gained", "new card", sheet.cards, cards),
        )
        if self.in_full:
            rows = [("Tactic", tactic), *((label, self._names(pos, held, act)) for label, _, held, act in kinds)]
        else:
            counts = [self.link(Content(counted(len(held), noun)), act) for _, noun, held, act in kinds if held]
            rows = [("Has", [*tactic, *counts])]
        yield from (ink.labelled(label, parts, self.room, _LABEL) for label, parts in rows if parts)

    def draw(self, pos: Position) -> Content:
        sheet = heroes.sheet(pos, self.hero)
        color = f"hero-{sheet.id}"
        ink.entitle(self, ink.bold(sheet.title, color).pad(1, 1))
        crystals = (
            ink.inked(f"{name} ", "" if count else "dim") + ink.pips(count, MOST_CRYSTALS, f"mana-{name}")
            for name, count in sheet.crystals.items()
        )
        rows = (
            ("Fame", tracks.fame(sheet.fame, color, min(self.room - _LABEL - 16, 40)), menus.fame, "fame"),
            (
                "Reputation",
                tracks.reputation(sheet.reputations, sheet.reputation, color),
                menus.reputation,
                "reputation",
            ),
            ("Crystals", ink.separated(crystals, "  "), menus.crystals, "mana"),
        )
        lines = [
            self.link(
                ink.cell(ink.dim(label), _LABEL) + content, Open(partial(menu, key=sheet.id)), About("topic", topic)
            )
            for label, content, menu, topic in rows
        ]
        lines += cards_rows(self, pos, pos.hero(sheet.id), self.room, _LABEL)
        return ink.lines([*lines, *self._units(sheet), *self._holdings(pos, sheet)])
