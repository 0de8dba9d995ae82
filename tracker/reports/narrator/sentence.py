"""What the narrator hands over."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["", "turn", "round", "draw-up", "combat", "chore", "note", "overruled", "correction"]
"""A "turn" or a "round" marks the start of one. A "chore" is something that the players must do at the table."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """`turn` is in whose turn it happened, and empty between rounds. `topic` is that of the rule behind it."""

    text: str
    turn: str
    topic: str = ""
    kind: Kind = ""
