"""Something that a player can do now, as a value that gives its own line."""

from dataclasses import dataclass
from typing import Literal

ChoiceVerb = Literal[
    "announce", "assault", "attack", "block", "burn", "buy", "challenge", "damage", "done", "draw", "duel", "end",
    "enter", "explore", "heal", "incant", "interact", "mark", "plunder", "pursue", "recruit", "rest", "seal", "shoot",
    "skip", "tactic", "take", "trade", "tunnel", "use",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Choice:
    """A line that can be offered.

    subject  what it acts on: an id, a handle, a space, a direction or a number
    manner   the rest of the line, such as "with banner"
    hero     for whom, if the line must say so
    cost     in Move or influence, where it has one
    sure     spares the trial that every other choice gets before it is offered
    """

    verb: ChoiceVerb
    subject: str = ""
    label: str = ""
    manner: str = ""
    hero: str = ""
    cost: int | None = None
    sure: bool = False

    @property
    def line(self) -> str:
        words = " ".join(filter(None, (self.verb, self.subject, self.manner)))
        return f"{self.hero}: {words}" if self.hero else words
