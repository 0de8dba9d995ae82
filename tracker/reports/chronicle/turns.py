"""A game's entries gathered into rounds and turns, with each hero's fame along the way."""

from dataclasses import dataclass, field

from tracker.game.events import Cleared, Entry, Said
from tracker.notation.lines import NotationError, parse
from tracker.rules import Position
from tracker.rules.state import sections, tasks
from tracker.saves.history import History
from tracker.wording import capital

_BEFORE_THE_TURNS = (tasks.START_ROUND, tasks.FIRST_TURN)
_NEW_TURN = Cleared(sections.Turn.ALL)


@dataclass(frozen=True, slots=True)
class Step:
    """One entry. `forced` marks a line that ends in `!`; `note` is what a `note` in it says."""

    number: int
    line: str
    said: list[str]
    note: str = ""
    forced: bool = False
    only_a_note: bool = False


@dataclass(slots=True)
class Turn:
    """`hero` is empty for what comes before a round's first turn. `fame` is everyone's when the turn is over."""

    hero: str
    title: str
    steps: list[Step] = field(default_factory=list)
    fame: tuple[int, ...] = ()


@dataclass(slots=True)
class Round:
    number: int
    time: str
    turns: list[Turn] = field(default_factory=list)

    @property
    def title(self) -> str:
        return f"{self.time.title()} {(self.number + 1) // 2}"


def _step(number: int, entry: Entry) -> Step:
    try:
        actions = parse(entry.line)
    except NotationError:
        actions = []
    note = next((action.text for action in actions if action.verb == "note"), "")
    said = [event.text for event in entry.events if isinstance(event, Said) and event.remark != "note"]
    forced = any(action.forced for action in actions)
    return Step(number, entry.line, said, note, forced, bool(note) and len(actions) == 1)


def _preparing(pos: Position) -> bool:
    return any(task.kind in _BEFORE_THE_TURNS for task in pos.game.agenda)


def rounds(story: History) -> list[Round]:
    """An entry belongs to the turn in which it was typed. One that passes over the tactics opens the first turn."""
    found: list[Round] = []
    before: Position | None = None
    ended = False
    for number, (entry, after) in enumerate(story.walk()):
        before = before or after
        starts = entry.events.count(_NEW_TURN)
        in_a_turn = not _preparing(before) or (not _preparing(after) and (after.turn_begun or starts > 1))
        hero = (before.active if not _preparing(before) else entry.hero) if in_a_turn and number else ""
        if not found or (found[-1].number, found[-1].time) != (before.round, before.time):
            found.append(Round(before.round, before.time))
        turns = found[-1].turns
        if not turns or turns[-1].hero != hero or (hero and ended):
            opening = "Setting up" if len(found) == 1 else "The round begins"
            name = before.name_of(hero)
            turns.append(Turn(hero, capital(name) if hero else opening))
        turns[-1].steps.append(_step(number, entry))
        turns[-1].fame = tuple(one.fame for one in after.heroes)
        ended, before = starts > _preparing(before), after
    return found
