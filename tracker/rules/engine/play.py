"""A line being carried out: a private copy of the game, and the events that have changed it so far."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import overload

from tracker.game.events import (
    REMARK_OPENINGS,
    Cleared,
    Drew,
    Event,
    Filled,
    Marked,
    Moved,
    Queued,
    Remark,
    Said,
    Settled,
    Task,
    TaskKind,
    Value,
)
from tracker.game.keys import BOX, Flag, Number, Place, Prefix, T, Word, drawn_so_far
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal, Topic
from tracker.wording import capital


class Play(Position):
    """Every change goes through an event, and is applied at once, so later rules see it."""

    def __init__(self, pos: Position, recorded: Iterable[Drew] = ()) -> None:
        super().__init__(pos.game.copy(), pos.book)
        self.events: list[Event] = []
        self.recorded = list(recorded)
        self.forced = False
        self.actor: Hero = self.hero(self.setup.heroes[0])
        self.addressed = False
        """Whether the line named its hero, as in `arythea: fame +1`."""

    def emit(self, event: Event) -> None:
        self.game.apply(event)
        self.events.append(event)

    def say(self, text: str, topic: Topic = "") -> None:
        self.emit(Said(capital(text), topic))

    def remark(self, remark: Remark, text: str, topic: Topic = "") -> None:
        self.emit(Said(REMARK_OPENINGS[remark] + text, topic, remark))

    @overload
    def set(self, track: Number, value: int) -> None: ...

    @overload
    def set(self, track: Flag, value: bool) -> None: ...

    @overload
    def set(self, track: Word[T], value: T) -> None: ...

    def set(self, track: str, value: Value) -> None:
        value = str(value) if isinstance(value, str) else int(value)
        if self.game.tracks.get(track) != (value or None):
            self.emit(Marked(str(track), value))

    def add(self, track: Number, amount: int) -> None:
        self.set(track, self.game.number(track) + amount)

    def move(self, item: str, source: Place, target: Place, at: int | None = None) -> None:
        self.emit(Moved(item, source, target, at))

    def put(self, item: str, place: Place, at: int | None = None) -> None:
        """Something from the box, of which the game keeps no count: a shield, a placeholder, a note of a name."""
        self.emit(Moved(item, BOX, place, at))

    def fill(self, place: Place, items: Iterable[str]) -> None:
        if self.game.at(place) != (items := tuple(items)):
            self.emit(Filled(place, items))

    def clear(self, prefix: Prefix) -> None:
        self.emit(Cleared(prefix))

    def queue(self, task: Task, at: int) -> None:
        self.emit(Queued(task, at))

    def next(self, *tasks: Task) -> None:
        """Put tasks at the head of the agenda, in this order."""
        for at, task in enumerate(tasks):
            self.queue(task, at)

    def later(self, task: Task) -> None:
        self.queue(task, len(self.game.agenda))

    def settle(self, task: Task) -> None:
        self.emit(Settled(self.game.agenda.index(task)))

    def drop(self, *kinds: TaskKind) -> None:
        """Take every task of these kinds off the agenda."""
        for task in self.game.agenda:
            if task.kind in kinds:
                self.settle(task)

    def serial(self) -> int:
        """A number that no earlier call in this game gave."""
        self.add(Position.last_serial, 1)
        return self.last_serial

    def protest(self, reason: str, topic: Topic, hint: str = "") -> None:
        """Refuse, unless the line ends with `!`: then the log marks that the table overruled this."""
        refusal = Refusal(reason, topic, hint=hint, overrulable=True)
        if not self.forced:
            raise refusal
        self.remark("overruled", refusal.message, topic)

    def pick(self, pile: str, candidates: Sequence[str]) -> str:
        """The app's draw: a stable hash of the seed, the pile and its draw count, unless a replay recorded another."""
        recorded = next((draw for draw in self.recorded if draw.pile == pile), None)
        if recorded:
            self.recorded.remove(recorded)
        if recorded and recorded.item in candidates:
            item = recorded.item
        else:
            key = f"{self.setup.seed}:{pile}:{self.game.number(drawn_so_far(pile))}".encode()
            item = sorted(candidates)[int.from_bytes(hashlib.sha256(key).digest()[:8], "big") % len(candidates)]
        self.emit(Drew(pile, item))
        return item
