"""The closed set of facts that change a game. They carry results, never the inputs to a rule."""

from dataclasses import dataclass
from datetime import datetime

Value = int | str


@dataclass(frozen=True, slots=True)
class Task:
    """Something that the game still owes. A deferred task holds nothing up, and waits to be claimed."""

    kind: str
    hero: str = ""
    subject: str = ""
    deferred: bool = False


@dataclass(frozen=True, slots=True)
class Moved:
    """A component went from one place to another. The place "" is the box, and `at` None is a place's end."""

    item: str
    source: str
    target: str
    at: int | None = None


@dataclass(frozen=True, slots=True)
class Filled:
    """A place now holds exactly these items."""

    place: str
    items: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Marked:
    """A track was set to a value."""

    track: str
    value: Value


@dataclass(frozen=True, slots=True)
class Cleared:
    """Every track and place whose name starts with the prefix was emptied."""

    prefix: str


@dataclass(frozen=True, slots=True)
class Queued:
    task: Task
    at: int


@dataclass(frozen=True, slots=True)
class Settled:
    """The task at this position left the agenda."""

    at: int


@dataclass(frozen=True, slots=True)
class Drew:
    """The app drew or rolled this. The count of a pile's draws decides its next one."""

    pile: str
    item: str


@dataclass(frozen=True, slots=True)
class Said:
    """The reason for the events around it, in the players' words, with the topic of the rule behind it."""

    text: str
    topic: str = ""


Event = Moved | Filled | Marked | Cleared | Queued | Settled | Drew | Said


@dataclass(frozen=True, slots=True)
class Entry:
    """One accepted line with all its consequences. The first entry of a game is its set-up."""

    time: datetime
    line: str
    hero: str
    events: tuple[Event, ...]

    @property
    def said(self) -> list[str]:
        return [event.text for event in self.events if isinstance(event, Said)]

    @property
    def draws(self) -> list[Drew]:
        return [event for event in self.events if isinstance(event, Drew)]
