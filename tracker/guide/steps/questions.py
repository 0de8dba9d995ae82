"""A question, as the controls that answer it. Those about the map are asked beside it, and others take the stage."""

from dataclasses import dataclass

from tracker.guide.acts import Ask, Do, Open
from tracker.guide.controls import PICKS, Control, Next
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import answers, heroes, joining
from tracker.guide.steps.base import Step
from tracker.rules import Position
from tracker.rules.combat import duel
from tracker.rules.engine.agenda import Question
from tracker.rules.state import keys, tasks
from tracker.rules.state.combat import in_combat
from tracker.rules.supply import piles

_OFFERS = ("units", "monastery", "spells", "actions")
_TITLES = {"exploring": "A new tile", "dummy": "The dummy's turn", "volkare": "Volkare", "mana": "A die roll"}


@dataclass(frozen=True, kw_only=True)
class MapQuestion(Step):
    """A question that is asked beside the map. `placed` are its answers."""

    prompt: str


def is_about_the_map(pos: Position, question: Question) -> bool:
    """Whether answering needs the map in view, or is too small a thing to take the stage."""
    if in_combat(pos):
        return False
    on_map = question.topic in ("exploring", "megapolis") or any(key in pos.board.spaces for key in question.choices)
    for_nobody = question.verb == "draw" and question.hero not in pos.setup.heroes
    return on_map or for_nobody or keys.ruin.has(question.place)


def _own_digit(pos: Position, item: Item) -> str:
    """The number printed on a tile or a tactic."""
    if item.about and item.about.kind == "tactic":
        return str(pos.catalog.tactics[item.about.id].number)
    return item.about.id.lstrip("c") if item.about and item.about.kind == "tile" else ""


def _digits(pos: Position, items: list[Item]) -> list[str]:
    """A digit for each answer. A tile or a tactic gets the last of its own number where that is free."""
    wanted = [_own_digit(pos, item) for item in items]
    taken: dict[int, str] = {}
    for index in sorted(range(len(items)), key=lambda index: len(wanted[index])):
        if wanted[index].isdecimal() and wanted[index][-1] not in taken.values():
            taken[index] = wanted[index][-1]
    free = (digit for digit in PICKS if digit not in taken.values())
    return [taken.get(index) or next(free) for index in range(len(items))]


def picks(pos: Position, question: Question) -> tuple[Next, ...]:
    """The answers, if there are few enough for a digit each."""
    names = dict(question.choices)
    if question.verb == "take" and len(question.choices) + len(question.unseen) <= len(PICKS):
        names |= question.unseen
    if question.group == "tiles":
        names = dict(list(names.items())[: len(PICKS)])
    items = answers.items(pos, question, names) if len(names) <= len(PICKS) else []
    return tuple(
        Next(PICKS[digit], _name(pos, item), item.act, item.tone, item.hint, item.about, item.color)
        for digit, item in zip(_digits(pos, items), items, strict=True)
        if item.act
    )


def _name(pos: Position, item: Item) -> str:
    """A tactic goes without its number, which is its key."""
    return pos.catalog.tactics[item.about.id].name if item.about and item.about.kind == "tactic" else item.label


def other_ways(pos: Position, question: Question, shown: int) -> tuple[Next, ...]:
    """What can be done besides picking one of the `shown` answers."""
    hidden = len({**question.choices, **question.unseen}) > shown
    listing = Open(lambda pos: answers.menu(pos, question))
    if hidden:
        found = [Next(Control.ONWARD, "Another, by name" if shown else "Choose by name", listing, "strong")]
    else:
        found = [Next(Control.ONWARD, "As a list", listing)]
    unnamed = len(piles.unnamed_in(pos, question.place))
    if unnamed and question.verb == "take":
        found.append(Next(Control.NAME_OFFERS, "Name them, to read them", answers.opener(question.place)))
    if question.roll or unnamed:
        found.append(Next(Control.APP_DRAWS, "Let the app draw", Do(f"draw {', '.join('?' * max(unnamed, 1))}")))
    if question.skip:
        tactics = question.task is not None and question.task.kind == tasks.TACTIC
        skipping = "No tactics: keep the order" if tactics else "Skip" if question.soft else "Choose later"
        found.append(Next(Control.SKIP, skipping, Do("skip")))
    if duel.under_way(pos):
        found.append(Next(Control.POINTS, "Work out an attack", Ask(lambda pos: heroes.strike(pos, pos.active))))
    return tuple(found)


def _next_unnamed_offer(pos: Position) -> Menu | None:
    place = next((place for offer in _OFFERS if piles.naming(pos, place := keys.offer(offer))), None)
    return joining.returning(answers.opener(place).build, _next_unnamed_offer)(pos) if place else None


NAMING_OFFERS = Open(_next_unnamed_offer)
"""Asks for every unnamed card of the offers, one after another."""


def beside_the_map(pos: Position, question: Question) -> MapQuestion:
    placed = picks(pos, question)
    return MapQuestion(
        title=_TITLES.get(question.topic, "At the table"),
        hero=question.hero,
        prompt=question.prompt,
        placed=placed,
        bar=other_ways(pos, question, len(placed)),
    )
