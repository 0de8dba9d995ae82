"""Choosing a step that was forgotten, from what the game offered at that moment."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from tracker.guide.acts import Do, Open
from tracker.guide.controls import Control, Next
from tracker.guide.menu import Item, Menu, narrowed
from tracker.guide.menus import common, heroes
from tracker.guide.steps import combat, present
from tracker.guide.steps.combat import CombatStep, Selection
from tracker.guide.steps.turn import TurnStep
from tracker.rules import Position, choices
from tracker.rules.state import naming
from tracker.rules.state.combat import Combat, in_combat
from tracker.wording import capital

_ON_ONE_ENEMY = (Control.SHOOT, Control.BLOCK, Control.ATTACK, Control.DAMAGE, Control.EFFECT)


def _item(offered: Next, subject: str = "") -> Item:
    label = f"{subject}: {offered.label}" if subject else offered.label
    return Item(label, offered.act, offered.detail, offered.about, offered.tone, offered.color)


def _against_each_enemy(fight: Combat, step: CombatStep) -> Iterator[Item]:
    rows = combat.rows(fight)
    for card in step.enemies:
        strengths = {card.handle: ""} | {blow.handle: f", attack {blow.strength}" for blow in card.blows}
        for row in filter(rows.__contains__, strengths):
            subject = card.name + (strengths[row] if len(card.blows) > 1 else "")
            bar = combat.step(fight, Selection(row)).bar
            yield from (_item(one, subject) for one in bar if one.control in _ON_ONE_ENEMY)


def _offered(pos: Position) -> Iterator[Item]:
    """A row has no compass or chosen enemy beside it, so it names its direction or its enemy."""
    step = present.step(pos)
    if isinstance(step, TurnStep):
        for way, one in zip(step.ways, step.placed, strict=True):
            yield _item(one, capital(naming.way(pos, way)))
    elif isinstance(step, CombatStep):
        yield from _against_each_enemy(Combat(pos), step) if in_combat(pos) else ()
    else:
        yield from map(_item, step.placed)
    yield from (_item(one) for one in step.bar if one.control not in _ON_ONE_ENEMY)
    for hero in pos.heroes:
        yield common.submenu(hero.name, partial(heroes.menu, key=hero.id), "cards, crystals, wounds, fame, units")


def _playable(items: Iterable[Item]) -> list[Item]:
    """The rows that lead to a line. The others need the game screen, which shows the present."""
    return [
        replace(item, act=Open(partial(_submenu, item.act))) if isinstance(item.act, Open) else item
        for item in items
        if isinstance(item.act, Do | Open)
    ]


def _submenu(opening: Open, pos: Position) -> Menu | None:
    found = opening.build(pos)
    if found is None:
        return None
    search = found.search
    return replace(found, items=_playable(found.items), search=search and (lambda typed: _playable(search(typed))))


def menu(pos: Position, title: str) -> Menu:
    """What is typed narrows the list, and is a line too: the first row, if the rules accept it."""
    items = _playable(_offered(pos))

    def search(typed: str) -> list[Item]:
        line = typed.strip()
        if not line:
            return items
        own, fitting = Item(line, Do(line), "as a typed line"), narrowed(items, typed)
        return [own, *fitting] if choices.accepts(pos, line) else [*fitting, own]

    return Menu(title, items, search)
