"""The result of a game that was not tracked: a file with a save's set-up and summary, and no entries.

A list of games reads these with `storage.peek(path, KIND)`, so nothing here imports the rules.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from tracker import storage
from tracker.storage import Contents, Kind, SaveError
from tracker.storage.document import Document
from tracker.storage.errors import cause

KIND = Kind("mage-knight-result", 1, "Mage Knight results")


@dataclass(frozen=True, slots=True)
class Result:
    """`scores`, `fame` and each of the `categories` run parallel to the set-up's heroes, or are empty if unknown.

    `setup` is the table that a save has. `typed` is the score pad as it was filled in, field by field.
    """

    setup: Mapping[str, Any]
    title: str
    round: int
    rounds: int
    result: str
    scores: Sequence[int]
    winners: Sequence[str]
    played: datetime
    fame: Sequence[int] = ()
    categories: Mapping[str, Sequence[int]] = field(default_factory=dict)
    typed: Mapping[str, str] = field(default_factory=dict)


def _summary(result: Result) -> dict[str, Any]:
    summary = {
        "title": result.title,
        "round": result.round,
        "rounds": result.rounds,
        "time": "day" if result.round % 2 else "night",
        "active": result.setup["heroes"][0],
        "over": True,
        "result": result.result,
        "scores": list(result.scores),
        "fame": list(result.fame),
        "winners": list(result.winners),
        "entries": 0,
        "played": result.played,
    }
    return summary | ({"categories": dict(result.categories)} if result.categories else {})


def write(result: Result, path: Path | None = None) -> Path:
    """Write a new file among the saves, or replace the result at `path`. Raises StorageError."""
    if path is None:
        name = f"result {result.played.date().isoformat()} {result.setup['scenario']}"
        path = storage.free_path(storage.saves_folder(), name)
    header = {"setup": dict(result.setup), "pad": dict(result.typed)}
    storage.write_atomic(path, bytes(Document(KIND.game, Contents(KIND.format, header, _summary(result)))))
    return path


def delete(path: Path) -> None:
    """Raises StorageError."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"Cannot delete {path}: {cause(error)}.") from None
