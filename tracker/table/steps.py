"""Whose step each entry is. At a table turns overlap: one player still picks a reward while the next one moves."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, islice, takewhile

from tracker.game import unknown
from tracker.game.events import Cleared, Drew, Entry, Event, Moved, Settled, Task
from tracker.notation.lines import NotationError, parse
from tracker.rules import Position
from tracker.rules.engine import agenda
from tracker.rules.engine.decide import actor
from tracker.rules.rounds.tactics import PICKING
from tracker.rules.state import keys, tasks
from tracker.rules.state.sections import Map, Turn
from tracker.saves.history import History

ANSWERS = {"draw", "drew", "take", "skip", "tactic"}
"""The verbs that only answer a question."""

_JOINT = (*tasks.DUEL, tasks.SHARE_SIZE, tasks.SHARE_RANK)
"""What other players answer as a part of the active hero's turn."""
_FRESH = 3
"""After so many further steps, nobody means by `undo` what was entered out of turn."""


def verbs_of(line: str) -> set[str]:
    """Empty for a line that cannot be read, as one that was edited in the file may be."""
    with suppress(NotationError):
        return {action.verb for action in parse(line)}
    return set()


class Step:
    """An entry, seen as something that a player did."""

    def __init__(self, story: History, number: int) -> None:
        self._story = story
        self.number = number
        self.entry: Entry = story.entries[number]
        self.verbs = verbs_of(self.entry.line)

    @cached_property
    def before(self) -> Position:
        return self._story.position_at(self.number - 1)

    @cached_property
    def owner(self) -> str:
        """An answer belongs to whoever was asked. The set-up, a note and the naming of an offer belong to nobody."""
        if not self.number or self.entry.is_a_note:
            return ""
        if not self._is_an_answer:
            return self.entry.hero
        named = {event.target for event in self.entry.events if isinstance(event, Moved) and event.target}
        if self.verbs == {"draw"} and named and all(map(keys.offer.has, named)):
            return ""
        owed = self.before.game.agenda
        settled = (event.at for event in self.entry.events if isinstance(event, Settled))
        answered = [task for at in islice(settled, 1) for task in owed[at : at + 1]]
        asked = (task.hero for task in (*answered, *(task for task in owed if task.subject in named)))
        return next((hero for hero in asked if hero in self._story.setup.heroes), self.entry.hero)

    @property
    def is_aside(self) -> bool:
        """Whether it was entered during another player's turn, and is no part of that."""
        if not self.owner or self.opens_a_turn or self.among_tactics or self._asked.kind in _JOINT:
            return False
        active = self.before.active
        return active in self._story.setup.heroes and self.owner not in (active, actor(self.before))

    @property
    def among_tactics(self) -> bool:
        return self._asked.kind in PICKING

    @property
    def changes_the_turn(self) -> bool:
        return Cleared(Turn.ALL) in self.entry.events

    @property
    def opens_a_turn(self) -> bool:
        """Whether it is itself the first step of the turn that it brings: it passed over the tactics, or cut in."""
        if not self.changes_the_turn or self._is_an_answer:
            return False
        return self.among_tactics or self.owner != actor(self.before)

    @property
    def is_a_naming(self) -> bool:
        return self.verbs == {"draw"}

    @property
    def reveals(self) -> bool:
        """Whether it brought a tile, token, card or die to light, or said which one had come."""
        return "draw" in self.verbs or any(map(_reveals, self.entry.events))

    @property
    def _is_an_answer(self) -> bool:
        return bool(self.verbs) and self.verbs <= ANSWERS

    @property
    def _asked(self) -> Task:
        return agenda.current(self.before) or Task(tasks.START_TURN)


@dataclass(frozen=True, slots=True)
class TurnEnd:
    """`insert NUMBER LINE` puts a line at the end of this hero's turn."""

    number: int
    hero: str


def _reveals(event: Event) -> bool:
    if isinstance(event, Moved):
        return event.target == Map.tiles or (not event.source and unknown.is_unnamed(event.item))
    return isinstance(event, Drew)


def _latest_first(story: History) -> Iterator[Step]:
    """The steps that are somebody's."""
    steps = (Step(story, number) for number in range(len(story.entries) - 1, 0, -1))
    return (step for step in steps if step.owner)


def _back_to_the_start(steps: Iterator[Step]) -> Iterator[Step]:
    """Of steps that go back in time, those before a change of turn is met."""
    for step in steps:
        if step.opens_a_turn or not step.changes_the_turn:
            yield step
        if step.changes_the_turn:
            return


def owner(story: History, number: int) -> str:
    """The hero whose step an entry is; empty if it is nobody's."""
    return Step(story, number).owner


def last_steps(story: History) -> dict[str, int]:
    """The entry that `undo HERO` takes back, for each hero who has one, the latest first.

    A `skip` or an `end` after which play went on is passed over: the others' later steps rest on it.
    """
    found: dict[str, int] = {}
    for index, step in enumerate(_latest_first(story)):
        if not index or not step.verbs <= {"skip", "end"}:
            found.setdefault(step.owner, step.number)
        if len(found) == len(story.setup.heroes):
            break
    return found


def is_interleaved(story: History) -> bool:
    """Whether several players have just entered steps side by side, so that a bare `undo` may mean either's."""
    steps = list(_back_to_the_start(_latest_first(story)))
    return len({step.owner for step in steps}) > 1 and any(step.is_aside for step in steps[:_FRESH])


def has_begun(story: History) -> bool:
    """Whether the present turn has a step of its own."""
    return any(not step.is_aside for step in _back_to_the_start(_latest_first(story)))


def last_reveal(story: History) -> int:
    """The last entry of the present turn that revealed something; without one, the last before the turn's steps."""
    steps = [step for step in _back_to_the_start(_latest_first(story)) if not step.is_aside]
    start = steps[-1].number - 1 if steps else len(story.entries) - 1
    return next((step.number for step in steps if step.reveals), start)


def turn_steps(story: History) -> list[int]:
    """The entries that `undo turn` takes back, oldest first: the latest turn's own since its last reveal.

    A turn that stands at a reveal loses that too, and one that has no step yet gives way to the turn before.
    """
    steps = _latest_first(story)
    aside: list[Step] = []
    for last in steps:
        if not last.is_aside:
            break
        aside.append(last)
    else:
        return []
    taken = [last]
    if not last.among_tactics and not last.opens_a_turn:
        own = [last, *(step for step in _back_to_the_start(steps) if not step.is_aside)]
        earlier = list(dropwhile(lambda step: step.is_a_naming, own))[1:]
        kept = list(dropwhile(lambda step: not step.reveals, earlier))
        taken = list(takewhile(lambda step: step not in kept[:1], own))
    followed = [step for step in aside if step.owner == last.owner]
    return sorted(step.number for step in (*taken, *followed))


def turn_ends(story: History, count: int) -> list[TurnEnd]:
    """Where the heroes' last so many turns ended, the latest first."""
    ends = (
        TurnEnd(step.number, step.before.active)
        for step in _latest_first(story)
        if step.changes_the_turn and step.before.round and not step.among_tactics
    )
    return list(islice((end for end in ends if end.hero in story.setup.heroes), count))
