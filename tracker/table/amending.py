"""What comes of a change to the past: the amended entries, or a conflict on the way to them."""

from dataclasses import dataclass
from typing import Literal

from tracker.game.events import Entry
from tracker.reports import hands
from tracker.rules import Position, Refusal, decide
from tracker.table.requests import Request, quoted


@dataclass(frozen=True, slots=True)
class Adjustment:
    """Something that a replay did to a later entry. `number` is the entry's as the game stands now.

    put-off  a `skip` goes before it, for a question that is new
    stale    a `skip` or a naming has no question any more, and is left out
    split    the rest of its line must wait for a new question, and becomes an entry of its own
    edited   its line does not give what is on record, and it is the line that is played
    shifted  it is now another hero's step, as are those after it that were the same hero's
    dropped  it would be refused, and is left out
    fixed    the player gave it this line
    added    the player put this line before it
    """

    kind: Literal["put-off", "stale", "split", "edited", "shifted", "dropped", "fixed", "added"]
    number: int
    line: str
    why: str = ""

    def __str__(self) -> str:
        entry, line = f"Entry {self.number}", quoted(self.line)
        said = {
            "put-off": f"A new question is put off before entry {self.number}:",
            "stale": f"{entry}: {line} answers no question any more, and is dropped.",
            "split": f"{entry}: {line} now waits for an answer, and becomes an entry of its own.",
            "edited": f"{entry}, {line}, does not give what is on record: it was edited by hand, or a rule has "
            "been mended since. It is played as it reads.",
            "shifted": f"{entry}, {line}, passes to another hero:",
            "dropped": f"{entry}, {line}, is dropped:",
            "fixed": f"{entry} becomes {line}.",
            "added": f"{line} is added before entry {self.number}.",
        }
        return f"{said[self.kind]} {self.why}".strip()


@dataclass(frozen=True, slots=True)
class Amendment:
    """The entries from `number` on as they would become, and what would then be different."""

    request: Request
    entries: list[Entry]
    after: Position
    changes: list[str]
    renamed: list[str]
    """The later lines that now name another component."""
    adjustments: list[Adjustment]
    made: tuple[Position, Entry] | None = None
    """The entry that the request's own line gives, after the position in which it is played."""

    @property
    def number(self) -> int:
        return self.request.number


class Conflict(Refusal):
    """A line of a replay is refused at `pos`. It stands for entry `number` of the game as it is now, or goes before it.

    `entry` is that entry, unless the line is a new one. Only the request's own line has no `way` round it.
    """

    def __init__(self, number: int, line: str, refusal: Refusal, pos: Position, entry: Entry | None, way: str) -> None:
        why, shown = refusal.reason if way else str(refusal), quoted(hands.veiled_line(pos, line))
        super().__init__(
            f"Nothing was changed. Entry {number}, {shown}, would be refused: {why}", refusal.topic, hint=way
        )
        self.number = number
        self.line = line
        self.refusal = refusal
        self.pos = pos
        self.entry = entry
        self.may_be_dropped = bool(way)

    @property
    def spoken(self) -> str:
        """Why the line is refused, in people's words."""
        try:
            decide(self.pos.spoken, self.line, self.entry.draws if self.entry else ())
        except Refusal as refusal:
            return refusal.reason
        return self.refusal.reason
