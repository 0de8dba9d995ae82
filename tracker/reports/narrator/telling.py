"""An entry while it is being told: the game as its events unfold, and the sentences so far."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Literal

from tracker.game.events import Drew, Entry, Event, Filled, Marked, Moved, Said, Settled, Task, TaskKind, Value
from tracker.game.state import evolve
from tracker.notation.lines import Action, NotationError, parse
from tracker.reports.narrator import phrases
from tracker.reports.narrator.sentence import Kind, Sentence
from tracker.rules import Position
from tracker.rules.state import keys, tasks
from tracker.rules.state.hero import Hero
from tracker.rules.state.refusal import Topic
from tracker.wording import capital

Beat = Event | Task
"""What a topic hears: an event that has just been applied, or the task that has just left the agenda."""

Tag = Literal["", "walk", "exploring", "payment", "damage", "ending", "phase"]
"""Marks a sentence that a later event may take up."""


@dataclass(slots=True)
class Draft:
    """A sentence that may still gain details. `figures` are for the event that takes it up."""

    text: str
    turn: str
    topic: str
    kind: Kind
    tag: Tag = ""
    figures: tuple[int, ...] = ()
    details: list[str] = field(default_factory=list)

    def finish(self) -> Sentence:
        text = f"{self.text}: {'; '.join(self.details)}" if self.details else self.text
        bare = self.kind in ("turn", "round", "note") or text.endswith((".", "!", "?"))
        return Sentence(text if bare else f"{text}.", self.turn, self.topic, self.kind)


class Telling:
    """`pos` is live: it stands just after the event that is being heard."""

    def __init__(self, before: Position, entry: Entry) -> None:
        self.before = before.spoken
        self.pos = Position(before.game.copy(), self.before.book)
        self.entry = entry
        self.actions: list[Action] = []
        with suppress(NotationError):
            self.actions = parse(entry.line)
        self.verbs = {action.verb for action in self.actions}
        waiting = any(task.kind in (tasks.START_ROUND, tasks.FIRST_TURN) for task in before.game.agenda)
        self.turn = "" if waiting or before.over else before.active
        self.task: Task | None = None
        """The task that last left the agenda in this entry."""
        self.was: Value = 0
        """What the track that was just marked held before."""
        self.index = -1
        self.drafts: list[Draft] = []
        self._open: tuple[str, Draft] | None = None
        self._claimed: set[int] = set()

    def beats(self) -> Iterator[Beat]:
        """Apply the events one by one, and give those that no earlier sentence has covered."""
        game = self.pos.game
        for index, event in enumerate(self.entry.events):
            self.index = index
            beat: Beat = event
            if isinstance(event, Marked):
                self.was = game.tracks.get(event.track, 0)
            elif isinstance(event, Settled):
                beat = self.task = game.agenda[event.at]
                self.close()
            game.apply(event)
            if self.index not in self._claimed:
                yield beat

    # The events around this one

    @property
    def setting_up(self) -> bool:
        """Whether the pieces are still being taken from the box."""
        return not self.before.game.tracks and not self.task

    def during(self, *kinds: TaskKind) -> Task | None:
        """The task that is being carried out, if it is of one of these kinds."""
        return self.task if self.task and self.task.kind in kinds else None

    @property
    def change(self) -> int:
        """By how much the number that was just marked went up."""
        event = self.entry.events[self.index]
        now = event.value if isinstance(event, Marked) else 0
        return now - self.was if isinstance(now, int) and isinstance(self.was, int) else 0

    def _coming(self) -> Iterator[tuple[int, Event]]:
        events = self.entry.events
        return ((at, events[at]) for at in range(self.index + 1, len(events)) if not _is_bookkeeping(events[at]))

    @property
    def next(self) -> Event | None:
        return next((event for _, event in self._coming()), None)

    @property
    def step(self) -> list[Event]:
        """The events that follow, until the next task leaves the agenda."""
        return list(takewhile(lambda event: not isinstance(event, Settled), self.entry.events[self.index + 1 :]))

    @property
    def ahead(self) -> Position:
        """The game after those events."""
        return Position(evolve(self.pos.game, self.step), self.pos.book)

    @cached_property
    def after(self) -> Position:
        """The game after the whole entry."""
        return Position(evolve(self.before.game, self.entry.events), self.pos.book)

    @property
    def earlier(self) -> Position:
        """The game just before this event."""
        return Position(evolve(self.before.game, self.entry.events[: self.index]), self.pos.book)

    def gather(self, fits: Callable[[Event], bool]) -> list[Event]:
        """The events that follow for as long as they fit. No topic hears them."""
        run = list(takewhile(lambda pair: fits(pair[1]), self._coming()))
        self._claimed.update(at for at, _ in run)
        return [event for _, event in run]

    def gather_moves(self, fits: Callable[[Moved], bool]) -> list[Moved]:
        run = self.gather(lambda event: isinstance(event, Moved) and fits(event))
        return [event for event in run if isinstance(event, Moved)]

    def claim(self, fits: Callable[[Event], bool]) -> Event | None:
        """The first event of the step that fits. No topic hears it."""
        for at, event in enumerate(self.step, self.index + 1):
            if fits(event):
                self._claimed.add(at)
                return event
        return None

    # Names

    def name(self, who: str) -> str:
        return self.pos.name_of(who)

    def owner(self, key: str) -> Hero | None:
        """The hero whose place or track this is."""
        heroes = self.pos.setup.heroes
        return next((self.pos.hero(hero) for hero in heroes if key.startswith(keys.of_hero(hero).prefix)), None)

    def place(self, space: str) -> str:
        return phrases.called(self.pos, self.pos.space(space))

    # Sentences

    def say(self, text: str, topic: Topic = "", kind: Kind = "", *, of: str = "", tag: Tag = "") -> Draft:
        """`of` is the hero whose gains and losses, as they follow, become details of this sentence."""
        draft = self.aside(text, topic, kind)
        draft.tag = tag
        self._open = (of, draft) if of else None
        return draft

    def aside(self, text: str, topic: str = "", kind: Kind = "") -> Draft:
        """A sentence after which the one before still takes details."""
        self.drafts.append(Draft(capital(text), self.turn, topic, kind))
        return self.drafts[-1]

    def chore(self, text: str, topic: Topic = "") -> None:
        self.aside(text, topic, "chore")

    def once(self, text: str, topic: Topic = "", kind: Kind = "") -> None:
        if all(draft.text != capital(text) for draft in self.drafts):
            self.aside(text, topic, kind)

    def open_for(self, hero: str) -> Draft | None:
        return self._open[1] if self._open and self._open[0] == hero else None

    def detail(self, hero: str, text: str) -> bool:
        """Add to the sentence that tells the cause. False if there is none."""
        if draft := self.open_for(hero):
            draft.details.append(text)
        return draft is not None

    def close(self) -> None:
        self._open = None

    def retract(self, tag: Tag) -> Draft | None:
        """Take back the last sentence, if it has this tag, so that a fuller one replaces it."""
        return self.drafts.pop() if self.drafts and self.drafts[-1].tag == tag else None


def _is_bookkeeping(event: Event) -> bool:
    """Whether the event may come between two that belong together."""
    match event:
        case Said() | Drew() | Marked(Position.last_serial):
            return True
        case Filled(place):
            return keys.pile.has(place) or keys.discard.has(place)
    return False
