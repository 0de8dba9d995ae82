"""Playing the later entries again after a change to the past, each with the draws that it had."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from tracker.game.events import Drew, Entry, Moved, Said, Task
from tracker.notation.lines import TEXT_VERBS, Action, NotationError, listed, parse, split_at, written
from tracker.reports import view
from tracker.rules import Decision, Position, Refusal, decide
from tracker.rules.engine import agenda
from tracker.rules.engine.decide import actor
from tracker.rules.engine.verbs import VERBS
from tracker.rules.state import keys
from tracker.rules.state.combat import in_combat
from tracker.saves.history import History, entry_of
from tracker.table import steps
from tracker.table.amending import Adjustment, Amendment, Conflict
from tracker.table.requests import Request

_LAPSING = ("skip", "draw")
"""The verbs that mean nothing once their question is gone."""


@dataclass(frozen=True, slots=True)
class _Line:
    """A line that waits to be played, for entry `number` of the game as it is now, or before that entry.

    requested  the request's own       kept  an entry's, as it stands
    typed      given at a conflict     rest  what a new question held back of the line before
    """

    text: str
    number: int
    origin: Literal["requested", "kept", "typed", "rest"]
    old: Entry | None = None
    cut: bool = False
    """Whether the end that its first playing left undone has been cut off."""


class Replay:
    """`run` stops at a conflict. After `fix`, `force`, `add`, `drop` or `drop_all`, it goes on from there.

    The game itself is never changed: `Table.amend` carries out the result.
    """

    def __init__(self, story: History, request: Request) -> None:
        self._story, self._request = story, request
        self._pos = story.sound_position_before(request.number)
        self._entries: list[Entry] = []
        self._made: tuple[Position, Entry] | None = None
        self._adjustments: list[Adjustment] = []
        self._dropping = request.dropping
        self._pinned = request.kind == "undo"
        """Whether each entry must stay its hero's. Otherwise deleting a stray `end` may hand steps to another."""
        self._shifts: set[tuple[str, str]] = set()
        self._swap: tuple[str, str] | None = None
        self._renamed: list[str] = []
        self._spare = [draw for number in request.removed for draw in story.entries[number].draws]
        self._waiting = deque(
            _Line(entry.line, number, "kept", entry)
            for number, entry in enumerate(story.entries[request.number :], request.number)
            if number not in request.removed
        )
        if request.line:
            old = story.entries[request.number] if request.removed else None
            self._spare.clear()
            self._waiting.appendleft(_Line(request.line, request.number, "requested", old))

    def run(self) -> Amendment | Conflict:
        if self._request.is_a_note:
            return self._with_a_note()
        while self._waiting:
            try:
                self._play_next()
            except Refusal as refusal:
                if self._waiting[0].origin == "requested" or not self._dropping:
                    return self._conflict(refusal)
                self.drop(refusal.reason)
        changes = view.differences(self._story.pos, self._pos)
        return Amendment(self._request, self._entries, self._pos, changes, self._renamed, self._adjustments, self._made)

    def fix(self, text: str) -> None:
        """Play another line in place of the one that fails."""
        line = self._waiting[0]
        self._waiting[0] = replace(line, text=text, origin="requested" if line.origin == "requested" else "typed")

    def force(self) -> None:
        """Take the players' word for the line that fails."""
        self.fix(written(replace(action, forced=True) for action in parse(self._waiting[0].text)))

    def add(self, text: str) -> None:
        """Play a line before the one that fails."""
        self._waiting.appendleft(_Line(text, self._waiting[0].number, "typed"))

    def drop(self, why: str = "") -> None:
        """Leave out the line that fails."""
        line = self._waiting.popleft()
        if line.old or line.origin == "rest":
            self._spare += line.old.draws if line.old else ()
            self._pinned = True
            self._adjustments.append(Adjustment("dropped", line.number, line.text, why))

    def drop_all(self) -> None:
        """Leave out the line that fails, and each later one that does."""
        self._dropping = True

    def _conflict(self, refusal: Refusal) -> Conflict:
        line = self._waiting[0]
        way = "" if line.origin == "requested" else self._request.way_through
        return Conflict(line.number, line.text, refusal, self._pos, line.old, way)

    def _with_a_note(self) -> Amendment:
        """The later entries stay exactly as they are."""
        self._record(self._waiting[0], self._decide(self._waiting[0]))
        later = self._story.entries[self._request.number :]
        return Amendment(self._request, [*self._entries, *later], self._story.pos, [], [], [], self._made)

    def _play_next(self) -> None:
        """Play the first waiting line, or turn it into what should be tried in its place. A refusal leaves it there."""
        line = self._waiting[0]
        if line.origin in ("kept", "rest") and self._put_off_before(line):
            return
        if line.origin == "kept" and self._adapt(line):
            return
        decision = self._decide(line)
        if line.origin == "kept" and line.old and decision.hero != line.old.hero and self._keep_with_its_hero(line):
            return
        first = self._as_first_played(line, decision)
        never_done = len(first.undone) if first and not line.cut else 0
        if never_done and never_done != len(decision.undone):  # the players entered that part again, in a later line
            self._waiting[0] = replace(line, text=written(parse(line.text)[:-never_done]), cut=True)
            return
        rest = () if never_done else decision.undone
        if rest:
            line = replace(line, text=written(parse(line.text)[: -len(rest)]))
            decision = self._decide(line)
        self._waiting.popleft()
        self._remark_on(line, decision, first)
        self._record(line, decision)
        if rest:
            self._adjustments.append(Adjustment("split", line.number, written(rest)))
            self._waiting.appendleft(_Line(written(rest), line.number, "rest"))

    def _decide(self, line: _Line) -> Decision:
        return decide(self._pos, line.text, [*(line.old.draws if line.old else ()), *self._spare])

    def _accepts(self, line: _Line) -> bool:
        try:
            self._decide(line)
        except Refusal:
            return False
        return True

    def _record(self, line: _Line, decision: Decision) -> None:
        """A new line gets the time of the entry before it, so that the game has taken no longer."""
        before = self._entries[-1] if self._entries else self._story.entries[self._request.number - 1]
        new = entry_of(line.text, decision, (line.old or before).time)
        self._spare = _without([*self._spare, *(line.old.draws if line.old else ())], new.draws)
        pos, self._pos = self._pos, decision.after
        if new.events:
            self._entries.append(new)
        if line.origin == "requested":
            self._made = (pos, new) if new.events else None
            if self._request.renaming and line.old:
                self._swap = next(zip(_named(line.old), _named(new), strict=False), None)

    def _put_off_before(self, line: _Line) -> bool:
        """Skip a question that was not open when this line was first played, unless the line answers it."""
        question = agenda.blocking(self._pos)
        if question is None or question.skip is None or question.soft:
            return False
        verbs = steps.verbs_of(line.text)
        if line.old and self._is_asked_as_it_was(line):
            return False
        if verbs and verbs <= {"draw", "take"} and self._accepts(line):
            return False
        spoken = agenda.blocking(self._pos.spoken) or question
        self._record(_Line("skip", line.number, "rest"), decide(self._pos, "skip", self._spare))
        self._adjustments.append(Adjustment("put-off", line.number, "skip", spoken.prompt))
        return True

    def _is_asked_as_it_was(self, line: _Line) -> bool:
        return _asked(self._pos) == _asked(self._story.position_at(line.number - 1))

    def _adapt(self, line: _Line) -> bool:
        """Rename in an old line, or take out of it what has gone stale. False if it stays as it is."""
        kept: list[Action] = []
        if steps.verbs_of(line.text) == {"skip"} and not self._is_asked_as_it_was(line):
            stale = parse(line.text)
        elif not (self._swap or steps.verbs_of(line.text) & set(_LAPSING)) or self._accepts(line):
            return False
        elif self._swap and (text := _renamed(line.text, *self._swap)) != line.text:
            self._waiting[0] = replace(line, text=text)
            self._renamed.append(text)
            return True
        else:
            kept, stale = self._sift(line)
        if not stale:
            return False
        self._adjustments.append(Adjustment("stale", line.number, written(stale)))
        self._waiting.popleft()
        if kept:
            self._waiting.appendleft(replace(line, text=written(kept)))
        return True

    def _sift(self, line: _Line) -> tuple[list[Action], list[Action]]:
        """The parts of a refused line that stay, and the skips and namings that are refused."""
        kept: list[Action] = []
        stale: list[Action] = []
        try:
            parts = deque(_name_by_name(parse(line.text)))
        except NotationError:
            return [], []
        while parts:
            if self._accepts(replace(line, text=written([*kept, parts[0]]))):
                kept.append(parts.popleft())
            elif parts[0].verb in _LAPSING:
                stale.append(parts.popleft())
            else:
                break
        return [*kept, *parts], stale

    def _keep_with_its_hero(self, line: _Line) -> bool:
        """Where an old line would pass to another hero and must not, it names its own, and the rules judge that."""
        verbs = steps.verbs_of(line.text)
        if not self._pinned or not line.old or verbs <= {*_LAPSING, *TEXT_VERBS}:
            return False
        hero, actions = line.old.hero, parse(line.text)
        fighting = in_combat(self._pos) and any(verb not in VERBS or VERBS[verb].when != "any" for verb in verbs)
        if fighting or actions[0].hero:
            other = self._pos.spoken.name_of(actor(self._pos))
            raise Refusal(f"That was {self._pos.spoken.name_of(hero)}'s step, and would be {other}'s.", "turn")
        self._waiting[0] = replace(line, text=written(replace(one, hero=one.hero or hero) for one in actions))
        return True

    def _as_first_played(self, line: _Line, decision: Decision) -> Decision | None:
        """What an old line gives where it first stood. None for a new line, and for one that is refused there."""
        if line.origin != "kept" or not line.old:
            return None
        if decision.events == line.old.events:
            return decision
        try:
            return decide(self._story.position_at(line.number - 1), line.old.line, line.old.draws)
        except Refusal:
            return None

    def _remark_on(self, line: _Line, decision: Decision, first: Decision | None) -> None:
        if line.origin == "typed":
            self._adjustments.append(Adjustment("fixed" if line.old else "added", line.number, line.text))
        if line.origin != "kept" or not line.old:
            return
        if first is not decision and not (first and self._is_on_record(first, line.number)):
            self._adjustments.append(Adjustment("edited", line.number, line.old.line))
        shift = line.old.hero, decision.hero
        nobodys = steps.verbs_of(line.text) <= {*_LAPSING, *TEXT_VERBS}
        if shift[0] != shift[1] and shift not in self._shifts and not nobodys:
            self._shifts.add(shift)
            was, now = map(self._pos.spoken.name_of, shift)
            self._adjustments.append(Adjustment("shifted", line.number, line.text, f"from {was} to {now}."))

    def _is_on_record(self, first: Decision, number: int) -> bool:
        same_notes = _notes(first.events) == _notes(self._story.entries[number].events)
        return same_notes and first.after.game == self._story.position_at(number).game


def _asked(pos: Position) -> Task | None:
    """What tells the open question from another. Whose pick of a tactic it is makes no difference."""
    question = agenda.blocking(pos)
    if question is None or question.task is None:
        return None
    return Task(question.task.kind, "" if question.soft else question.hero)


def _name_by_name(actions: Iterable[Action]) -> Iterator[Action]:
    for action in actions:
        if action.verb == "draw":
            what, at = split_at(action.text, "at")
            yield from (replace(action, text=f"{name} at {at}" if at else name) for name in listed(what))
        else:
            yield action


def _renamed(text: str, old: str, new: str) -> str:
    return re.sub(rf"(?<![\w-]){re.escape(old)}(?![\w-])", new, text)


def _notes(events: Iterable[object]) -> list[Said]:
    return [event for event in events if isinstance(event, Said) and event.is_a_note]


def _named(entry: Entry) -> list[str]:
    """The components that an entry took from their piles."""
    moves = (event for event in entry.events if isinstance(event, Moved))
    return [move.item for move in moves if keys.pile.has(move.source) or keys.discard.has(move.source)]


def _without(draws: Iterable[Drew], used: Iterable[Drew]) -> list[Drew]:
    left = list(draws)
    for draw in used:
        if draw in left:
            left.remove(draw)
    return left
