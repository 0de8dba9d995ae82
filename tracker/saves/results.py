"""The result of a game that was not tracked: a file with a save's set-up and summary, and no entries.

A list of games reads these with `storage.peek(path, KIND)`, so nothing here imports the rules.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from tracker import storage
from tracker.storage import Contents, Kind, SaveError, StorageError, printable
from tracker.storage.document import Document
from tracker.storage.errors import cause

KIND = Kind("mage-knight-result", 1, "Mage Knight results")
NOT_A_GAME = "That file is a result from the score pad, with no game to play on. The campaign opens it to correct it."
"""For someone who opens a result as a game."""
T = TypeVar("T")


class _DamageError(ValueError):
    """A table is not what this program writes."""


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
    conceded: bool = False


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
    summary |= {"conceded": True} if result.conceded else {}
    return summary | ({"categories": dict(result.categories)} if result.categories else {})


def write(result: Result, path: Path | None = None) -> Path:
    """Write a new file among the saves, or replace the result at `path`. Raises StorageError."""
    if path is None:
        name = f"result {result.played.date().isoformat()} {result.setup['scenario']}"
        path = storage.free_path(storage.saves_folder(), name)
    header = {"setup": dict(result.setup), "pad": dict(result.typed)}
    storage.write_atomic(path, bytes(Document(KIND.game, Contents(KIND.format, header, _summary(result)))))
    return path


def _checked(table: Mapping[str, Any], key: str, kind: type[T]) -> T:
    value = table.get(key)
    if type(value) is not kind or value == "":
        raise _DamageError(f"the key {key} is {'missing' if value in (None, '') else 'not what a result holds'}")
    return value


def _numbers(table: Mapping[str, Any], key: str, heroes: int) -> list[int]:
    numbers = _checked(table, key, list)
    if len(numbers) not in (0, heroes) or any(type(number) is not int for number in numbers):
        raise _DamageError(f"{key} must be a whole number for each hero")
    return numbers


def _result(contents: Contents) -> Result:
    setup, summary = _checked(contents.header, "setup", dict), contents.summary
    heroes, winners = _checked(setup, "heroes", list), _checked(summary, "winners", list)
    typed = _checked(contents.header, "pad", dict)
    categories = _checked(summary, "categories", dict) if "categories" in summary else {}
    if any(winner not in heroes for winner in winners):
        raise _DamageError("one of its winners is not among its heroes")
    return Result(
        setup=setup,
        title=_checked(summary, "title", str),
        round=_checked(summary, "round", int),
        rounds=_checked(summary, "rounds", int),
        result=_checked(summary, "result", str),
        scores=_numbers(summary, "scores", len(heroes)),
        winners=winners,
        played=_checked(summary, "played", datetime),
        fame=_numbers(summary, "fame", len(heroes)),
        categories={label: _numbers(categories, label, len(heroes)) for label in categories},
        typed={key: " ".join(printable(str(text)).splitlines()) for key, text in typed.items()},
        conceded=summary.get("conceded") is True,
    )


def read(path: Path) -> Result:
    """Raises StorageError."""
    try:
        return _result(storage.read(path, KIND))
    except _DamageError as error:
        raise StorageError(printable(f"{path} is damaged: {error}.")) from None


def delete(path: Path) -> None:
    """Raises StorageError."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"Cannot delete {path}: {cause(error)}.") from None
