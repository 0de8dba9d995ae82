"""Between two turns: who draws how many cards, and whose turn it is now."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tracker.game.events import Entry, Settled, Task, TaskKind
from tracker.guide.steps.turn import TurnStep
from tracker.reports.narrator import Sentence
from tracker.rules import Position
from tracker.rules.rounds import turn
from tracker.rules.state import sites, tasks
from tracker.rules.state.sites import HandLimit


@dataclass(frozen=True, slots=True)
class Draw:
    hero: str
    name: str
    limit: HandLimit


@dataclass(frozen=True, slots=True)
class HandOver:
    """`meanwhile` is all else that the ending brought. `turn` is the new turn, whose keys already work."""

    draws: tuple[Draw, ...]
    meanwhile: tuple[Sentence, ...]
    played_hero: str
    """The hero's own name, where the turn goes by the player's."""
    turn: TurnStep


def _settled(before: Position, entry: Entry) -> Iterator[tuple[Task, Position]]:
    """Each task that an entry took off the agenda, with the position at that moment."""
    pos = Position(before.game.copy(), before.book)
    for event in entry.events:
        if isinstance(event, Settled) and event.at < len(pos.game.agenda):
            yield pos.game.agenda[event.at], pos
        pos.game.apply(event)


def draws(before: Position, entry: Entry, kind: TaskKind) -> tuple[Draw, ...]:
    """The hands drawn in an entry, for a new round or at a turn's end, each with its limit at that moment."""
    found: list[Draw] = []
    for task, pos in _settled(before.spoken, entry):
        if task.kind != kind:
            continue
        if kind == tasks.NEW_HANDS:
            drawing = [hero for hero in pos.heroes if hero.space]
        else:
            drawing = [] if turn.is_last(pos, pos.hero(task.hero)) else [pos.hero(task.hero)]
        found += [Draw(hero.id, hero.name, sites.hand_limit(pos, hero)) for hero in drawing]
    return tuple(found)


def hand_over(
    before: Position, entry: Entry, told: Sequence[Sentence], pos: Position, now: TurnStep
) -> HandOver | None:
    """None unless this entry started the present turn, and did nothing in it."""
    if pos.turn_begun or not any(task.kind == tasks.START_TURN for task, _ in _settled(before, entry)):
        return None
    meanwhile = tuple(sentence for sentence in told if sentence.kind not in ("turn", "draw-up"))
    hero = pos.hero(now.hero)
    played_hero = "" if hero.name == hero.printed_name else hero.printed_name
    return HandOver(draws(before, entry, tasks.DRAW_UP), meanwhile, played_hero, now)
