"""A question, as the controls that answer it. Those about the map are asked beside it, and others take the stage."""

from dataclasses import dataclass

from tracker.guide.acts import Ask, Do, Open
from tracker.guide.controls import PICKS, Control, Next
from tracker.guide.menu import Item
from tracker.guide.menus import answers, draws, heroes
from tracker.guide.steps.base import Step
from tracker.rules import Position
from tracker.rules.combat import duel
from tracker.rules.engine.agenda import Question
from tracker.rules.state import keys, tasks
from tracker.rules.state.combat import in_combat
from tracker.rules.supply import piles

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


def is_a_reveal(question: Question) -> bool:
    """Whether it asks which card, token or tile came up. Digits then mean figures, and pick nothing."""
    return question.verb == "draw" and (bool(question.place) or question.group in ("tiles", "tokens"))


def listing(question: Question) -> Open:
    if question.verb == "draw" and question.task and question.task.kind == tasks.NAME:
        return draws.opener(question.place)
    return Open(lambda pos: answers.menu(pos, question))


def _own_digit(pos: Position, item: Item) -> str:
    """The number printed on a tactic."""
    return str(pos.catalog.tactics[item.about.id].number) if item.about and item.about.kind == "tactic" else ""


def _digits(pos: Position, items: list[Item]) -> list[str]:
    """A digit for each answer. A tactic gets its own number."""
    wanted = [_own_digit(pos, item) for item in items]
    free = (digit for digit in PICKS if digit not in wanted)
    return [
        digit if digit in PICKS and digit not in wanted[:index] else next(free) for index, digit in enumerate(wanted)
    ]


def _stays_hidden(pos: Position, question: Question) -> bool:
    """Whether the answers are shown only on request. Where players compete, those from a hand would give it away."""
    from_a_hand = question.task is not None and question.task.kind in (tasks.REST, tasks.PART_WITH)
    return is_a_reveal(question) or (from_a_hand and not (pos.cooperative or pos.lone))


def picks(pos: Position, question: Question) -> tuple[Next, ...]:
    """The answers, if there are few enough for a digit each."""
    names = dict(question.choices)
    if question.verb == "take" and len(question.choices) + len(question.unseen) <= len(PICKS):
        names |= question.unseen
    items = answers.items(pos, question, names) if len(names) <= len(PICKS) and not _stays_hidden(pos, question) else []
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
    if hidden:
        found = [Next(Control.ONWARD, "Another, by name" if shown else "Name it", listing(question), "strong")]
    else:
        found = [Next(Control.ONWARD, "As a list", listing(question))]
    unnamed = len(piles.unnamed_in(pos, question.place))
    if unnamed and question.verb == "take":
        found.append(Next(Control.NAME_OFFERS, "Name them, to read them", draws.opener(question.place)))
    if drawing := answers.drawing(pos, question):
        found.append(Next(Control.APP_DRAWS, "Let the app draw", drawing))
    if question.skip:
        tactics = question.task is not None and question.task.kind == tasks.TACTIC
        lapses = question.soft and not (question.task and question.task.kind == tasks.REST)
        skipping = "No tactics: keep the order" if tactics else "Skip" if lapses else "Choose later"
        found.append(Next(Control.SKIP, skipping, Do("skip")))
    if duel.under_way(pos):
        found.append(Next(Control.MORE, "Work out an attack", Ask(lambda pos: heroes.strike(pos, pos.active))))
    return tuple(found)


def beside_the_map(pos: Position, question: Question) -> MapQuestion:
    placed = picks(pos, question)
    return MapQuestion(
        title=_TITLES.get(question.topic, "At the table"),
        hero=question.hero,
        prompt=question.prompt,
        placed=placed,
        bar=other_ways(pos, question, len(placed)),
    )
