"""The closed set of facts that change a game. They carry results, never the inputs to a rule."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NewType

from tracker.game.keys import Place, Prefix

Value = int | str

TaskKind = NewType("TaskKind", str)
"""What a task is for. The base game's are named in `rules/state/tasks.py`, and a scenario's in its module."""

Remark = Literal["", "note", "introduction", "conclusion", "overruled"]
"""What sets a sentence apart from the app's own account: a player's words, or a rule that the table set aside."""

REMARK_OPENINGS: dict[Remark, str] = {
    "note": "Note: ",
    "introduction": "Introduction: ",
    "conclusion": "Conclusion: ",
    "overruled": "Overruled (!): ",
}
"""How each kind of remark begins. A save holds only the text, so its reader tells them by these."""


@dataclass(frozen=True, slots=True)
class Task:
    """Something that the game still owes. A deferred task holds nothing up, and waits to be claimed."""

    kind: TaskKind
    hero: str = ""
    subject: str = ""
    deferred: bool = False


@dataclass(frozen=True, slots=True)
class Moved:
    """A component went from one place to another. The place "" is the box, and `at` None is a place's end."""

    item: str
    source: Place
    target: Place
    at: int | None = None


@dataclass(frozen=True, slots=True)
class Filled:
    """A place now holds exactly these items."""

    place: Place
    items: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Marked:
    """A track was set to a value."""

    track: str
    value: Value


@dataclass(frozen=True, slots=True)
class Cleared:
    """Every track and place whose name starts with the prefix was emptied."""

    prefix: Prefix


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
    remark: Remark = ""

    @property
    def is_a_note(self) -> bool:
        """Whether a player wrote this: a note, or the story's introduction or conclusion."""
        return self.remark not in ("", "overruled")

    @property
    def words(self) -> str:
        """The text, without the opening that marks a remark."""
        return self.text.removeprefix(REMARK_OPENINGS.get(self.remark, ""))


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

    @property
    def is_a_note(self) -> bool:
        """Whether the line wrote a note, an introduction or a conclusion, and did nothing else."""
        return bool(self.events) and all(isinstance(event, Said) and event.is_a_note for event in self.events)
