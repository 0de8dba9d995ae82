"""Joining two copies of one game. Neither is changed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

from tracker.game.events import Entry, Event, Marked, Said
from tracker.game.state import Game, evolve
from tracker.reports import hands
from tracker.rules import Decision, Position, Refusal, decide
from tracker.rules.state.sections import Turn
from tracker.saves.history import History, entry_of
from tracker.saves.lineage import Lineage, mark
from tracker.table import steps
from tracker.wording import joined

_LEFT_OUT = "-"
"""Before the mark of an entry that a merge had no use for."""
_FIRST_TURN = 2
"""A round's start names a hero, and so does its first turn. What lies between counts to that turn."""


@dataclass(frozen=True, slots=True)
class Clash:
    """Entry `number` of the second copy cannot follow the first copy's, for the reason `why`."""

    number: int
    line: str
    why: str


@dataclass(frozen=True, slots=True)
class Doubt:
    """Entry `number` of the second copy is played again, and somebody should look at it.

    twice  the first copy has the same line with the same time, as when one of the two was amended
    drawn  the app now draws something else for it
    idle   it changes nothing any more, and is left out
    """

    kind: Literal["twice", "drawn", "idle"]
    number: int
    line: str


@dataclass(frozen=True, slots=True)
class Merge:
    """The copies agree up to entry `parts_after` of the first. `ours` and `theirs` number what only one of them has.

    `outcome` is the joined game, or the line that stands in its way.
    """

    parts_after: int
    ours: tuple[int, ...]
    theirs: tuple[int, ...]
    outcome: History | Clash
    doubts: tuple[Doubt, ...] = ()


def differences(first: History, second: History) -> list[str]:
    """What shows these to be two games, and not two copies of one."""
    ours, theirs = first.setup.model_dump(), second.setup.model_dump()
    found = [key.replace("_", " ") for key in ours if ours[key] != theirs[key]]
    if first.pos.catalog.own != second.pos.catalog.own:
        found.append("own cards")
    if not found and not _alike(first.entries[0], second.entries[0]):
        found.append("first layout")
    return found


def merge(first: History, second: History) -> Merge:
    """Raises `Refusal` if they are not copies of one game."""
    if found := differences(first, second):
        raise Refusal(f"They are not copies of one game: they differ in their {joined(found)}.")
    if first.lineage.what_if != second.lineage.what_if:
        raise Refusal('They are not copies of one game: one is a "what if", which is a game of its own.')
    common, our_start, their_start = _common(first.entries, second.entries)
    ours, theirs = range(our_start, len(first.entries)), range(their_start, len(second.entries))
    merged = {*first.lineage.merged, *second.lineage.merged}
    only_ours = _lacking(first, ours, (second.entries[number] for number in theirs), merged)
    only_theirs = _lacking(second, theirs, (first.entries[number] for number in ours), merged)
    lineage = replace(first.lineage, merged=tuple(sorted(merged)))
    doubts: list[Doubt] = []
    outcome: History | Clash
    if not only_theirs:
        outcome = _game_of(first, [*common, *first.entries[our_start:]], lineage)
    elif all(_is_only_words(first.entries[number]) for number in only_ours):
        notes = (first.entries[number] for number in only_ours)
        outcome = _game_of(first, [*common, *notes, *second.entries[their_start:]], lineage)
    else:
        replay = _Replay(_game_of(first, [*common, *first.entries[our_start:]], lineage), len(common), second)
        outcome, doubts = replay.run(theirs, only_theirs), replay.doubts
    return Merge(our_start - 1, only_ours, only_theirs, outcome, tuple(doubts))


def _is_only_words(entry: Entry) -> bool:
    """A note changes nothing, so one that was added to an old turn does not part two copies."""
    return all(isinstance(event, Said) for event in entry.events)


def _facts(entry: Entry) -> list[Event]:
    """The app's own sentences are left out, as two releases may word them differently."""
    return [event for event in entry.events if not isinstance(event, Said) or event.is_a_note]


def _alike(one: Entry, other: Entry) -> bool:
    return _facts(one) == _facts(other) and (bool(_facts(one)) or one.line == other.line)


def _common(ours: Sequence[Entry], theirs: Sequence[Entry]) -> tuple[list[Entry], int, int]:
    """The entries up to the last one that both have, with the notes of either; and where each goes on from there."""

    def next_step(entries: Sequence[Entry], start: int) -> int:
        return next((at for at in range(start, len(entries)) if not _is_only_words(entries[at])), len(entries))

    common, our_at, their_at = [ours[0]], 1, 1
    while our_at < len(ours) and their_at < len(theirs):
        ours_to, theirs_to = our_at, their_at
        if not _alike(ours[our_at], theirs[their_at]):
            ours_to, theirs_to = next_step(ours, our_at), next_step(theirs, their_at)
            if ours_to == len(ours) or theirs_to == len(theirs) or not _alike(ours[ours_to], theirs[theirs_to]):
                break
        notes = ours[our_at:ours_to]
        added = [note for note in theirs[their_at:theirs_to] if not any(_alike(note, one) for one in notes)]
        common += [*notes, *added, ours[ours_to]]
        our_at, their_at = ours_to + 1, theirs_to + 1
    return common, our_at, their_at


def _lacking(story: History, numbers: range, others: Iterable[Entry], merged: set[str]) -> tuple[int, ...]:
    """Of these entries, those that no earlier merge has put among the others."""
    there = Counter(one for one in map(mark, others) if one in merged)
    found = []
    for number in numbers:
        one = mark(story.entries[number])
        there[one] -= 1
        if there[one] < 0 and _LEFT_OUT + one not in merged:
            found.append(number)
    return tuple(found)


def _game_of(like: History, entries: list[Entry], lineage: Lineage) -> History:
    game = evolve(Game(like.setup), (event for entry in entries for event in entry.events))
    return History(like.setup, like.book, entries, Position(game, like.book), [], lineage)


@dataclass(frozen=True, slots=True)
class _When:
    """Which turn it is: the round, and how often a hero has been named as the one to play in it."""

    heroes: tuple[str, ...]
    round: object = 0
    starts: int = 0
    over: bool = False

    def after(self, entry: Entry) -> "_When":
        now = self
        for event in entry.events:
            if isinstance(event, Marked) and event.track == Position.round:
                now = _When(self.heroes, event.value)
            elif isinstance(event, Marked) and event.track == Turn.hero and event.value in self.heroes:
                now = replace(now, starts=now.starts + 1)
            elif isinstance(event, Marked) and event.track == Position.over:
                now = replace(now, over=bool(event.value))
        return now

    @property
    def turn(self) -> tuple[object, int, bool]:
        return self.round, max(self.starts, _FIRST_TURN), self.over


def _when(story: History, count: int) -> _When:
    return reduce(_When.after, story.entries[:count], _When(story.setup.heroes))


class _Replay:
    """Plays the second copy's later lines at the end of `game`, whose first `common` entries both copies have."""

    def __init__(self, game: History, common: int, second: History) -> None:
        self._game, self._common, self._second = game, common, second
        self._own = {mark(entry) for entry in game.entries[common:]}
        self.doubts: list[Doubt] = []

    def run(self, later: range, wanted: Sequence[int]) -> History | Clash:
        game, second, taken = self._game, self._second, []
        now, then, stepped = _when(game, len(game.entries)), _when(second, later.start), False
        for number in later:
            old = second.entries[number]
            if number in wanted:
                taken.append(mark(old))
                if _is_only_words(old) and not stepped and now.turn != then.turn:
                    game.entries.insert(self._common, old)  # its turn is over, so it stands where the copies part
                    self._common += 1
                    continue
                try:
                    now, stepped = now.after(self._play(number, same_turn=now.turn == then.turn)), True
                except Refusal as refusal:
                    return Clash(number, hands.veiled_line(second.pos, old.line), refusal.reason)
            then = then.after(old)
        taken += (_LEFT_OUT + mark(second.entries[one.number]) for one in self.doubts if one.kind == "idle")
        return replace(game, lineage=replace(game.lineage, merged=(*game.lineage.merged, *taken)))

    def _play(self, number: int, *, same_turn: bool) -> Entry:
        game, old = self._game, self._second.entries[number]
        if not same_turn:
            raise Refusal(self._elsewhen(self._second.position_at(number - 1).spoken, game.pos.spoken))
        decision = self._decide(old)
        if decision.undone and len(decision.undone) > self._left_undone(number):
            raise Refusal("A question would now come up in the middle of it.")
        new, line = entry_of(old.line, decision, old.time), hands.veiled_line(game.pos, old.line)
        if not new.events:
            self.doubts.append(Doubt("idle", number, line))
            return new
        game.entries.append(new)
        game.pos = decision.after
        was, now = steps.owner(self._second, number), steps.owner(game, len(game.entries) - 1)
        if was != now:
            was, now = (f"{game.pos.spoken.name_of(hero)}'s" if hero else "nobody's" for hero in (was, now))
            raise Refusal(f"It was {was} step, and would now be {now}.")
        if mark(old) in self._own:
            self.doubts.append(Doubt("twice", number, line))
        if new.draws != old.draws:
            self.doubts.append(Doubt("drawn", number, line))
        return new

    def _decide(self, old: Entry) -> Decision:
        try:
            return decide(self._game.pos, old.line, old.draws)
        except Refusal:
            decide(self._game.pos.spoken, old.line, old.draws)  # refuses in people's words
            raise

    def _left_undone(self, number: int) -> int:
        old = self._second.entries[number]
        return len(decide(self._second.position_at(number - 1), old.line, old.draws).undone)

    @staticmethod
    def _elsewhen(then: Position, now: Position) -> str:
        was = f"It was played in {then.name_of(then.active)}'s turn"
        if now.active == then.active or now.over:
            return f"{was}, which is now over."
        return f"{was}, and would now fall in {now.name_of(now.active)}'s."
