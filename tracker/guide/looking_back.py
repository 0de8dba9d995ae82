"""A game as a row of stops: the start of each round and of each hero's turn, and where it stands now."""

from dataclasses import dataclass
from itertools import pairwise

from tracker.game.events import Cleared, Entry, Marked
from tracker.guide.panels.heading import day_name
from tracker.reports.narrator import Log, Sentence
from tracker.rules import Position
from tracker.rules.state import tasks
from tracker.rules.state.sections import Turn
from tracker.saves.history import History
from tracker.table.steps import Step


@dataclass(frozen=True, slots=True)
class Stop:
    """The table as it stood after entry `start`, and the entries up to `end` that followed.

    `hero` is whose turn that was; it is empty before a round's first turn, and at the game's end.
    """

    start: int
    end: int
    round: int
    day: str
    hero: str


def _begins_something(entry: Entry) -> bool:
    return Cleared(Turn.ALL) in entry.events or any(
        isinstance(event, Marked) and event.track == Position.round for event in entry.events
    )


def _is_before_the_turns(pos: Position) -> bool:
    return any(task.kind in (tasks.START_ROUND, tasks.FIRST_TURN) for task in pos.game.agenda)


def stops(story: History) -> list[Stop]:
    """The last one is the game as it stands, and has no entries."""
    last = len(story.entries) - 1
    starts = {0, last}
    for number, entry in enumerate(story.entries):
        if number and _begins_something(entry):
            starts.add(number - Step(story, number).opens_a_turn)
    found = []
    for start, end in pairwise([*sorted(starts), last]):
        pos = story.position_at(start)
        hero = "" if pos.over or _is_before_the_turns(pos) else pos.active
        if start < end and Step(story, start + 1).opens_a_turn:
            hero = story.entries[start + 1].hero
        found.append(Stop(start, end, pos.round, day_name(pos), hero))
    return found


def title(stop: Stop, pos: Position) -> str:
    if stop.start == stop.end:
        return "The end" if pos.over else "Now"
    return f"{pos.spoken.name_of(stop.hero)}'s turn" if stop.hero else f"{stop.day} begins"


def told(log: Log, stop: Stop) -> list[Sentence]:
    """What happened from there to the next stop. The headings of this one and the next are left out."""
    found = [one for number in range(stop.start + 1, stop.end + 1) for one in log.of(number) if one.kind != "chore"]
    if found and found[0].kind == "turn" and found[0].turn == stop.hero:
        del found[0]
    return found[:-1] if found and found[-1].kind == "turn" else found


def note_line(story: History, stop: Stop, text: str) -> str:
    """The line that puts a note at the end of that turn."""
    ends = stop.start < stop.end and _begins_something(story.entries[stop.end])
    ends = ends and not Step(story, stop.end).opens_a_turn
    return f"insert {stop.end if ends else stop.end + 1} note {text}"
