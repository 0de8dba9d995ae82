"""What tells the copies of one game from other games, and one entry from another in whichever copy it stands."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

from tracker.game.events import Entry


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


def mark(entry: Entry) -> str:
    """It outlasts a replay, which keeps an entry's time and line."""
    return digest(f"{entry.time.isoformat()} {entry.line}")


@dataclass(frozen=True, slots=True)
class WhatIf:
    """The game was copied from another, as that stood after `entry`. It is a game of its own from `begun`."""

    entry: int
    begun: datetime


@dataclass(frozen=True, slots=True)
class Lineage:
    """`merged` are the marks of the entries that a merge took from another copy, so that no later one repeats them."""

    what_if: WhatIf | None = None
    merged: tuple[str, ...] = ()

    @classmethod
    def of(cls, header: Mapping[str, Any]) -> Self:
        """The game does not rest on these tables, so one that an editor has spoilt counts as absent."""
        what_if, merged = None, list[object]()
        match header.get("what_if"):
            case {"entry": int(entry), "begun": datetime() as begun}:
                what_if = WhatIf(entry, begun)
        match header.get("merged"):
            case {"marks": list(marks)}:
                merged = marks
        return cls(what_if, tuple(one for one in merged if isinstance(one, str)))

    @property
    def tables(self) -> dict[str, Any]:
        found: dict[str, Any] = {"merged": {"marks": list(self.merged)}} if self.merged else {}
        if self.what_if:
            found["what_if"] = {"entry": self.what_if.entry, "begun": self.what_if.begun}
        return found
