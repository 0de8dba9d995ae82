"""What the head of a save, or a result from the score pad, says of its game. The rules are imported only if need be."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from tracker import storage
from tracker.game.records import KIND
from tracker.saves import results
from tracker.storage import Contents, OtherGameError, StorageError, printable

_LARGEST = 10**12

Categories = tuple[tuple[str, tuple[int, ...]], ...]
"""Each row of a score sheet: its label, and a number for each hero."""


@dataclass(frozen=True, slots=True)
class Record:
    """One game. `heroes` are names; `players`, and `fame` and `scores` where they are known, run parallel to them.

    A player without a name is "". `state` is the result, or the round and whose turn it is.
    """

    path: Path
    scenario: str
    heroes: tuple[str, ...]
    players: tuple[str, ...]
    campaign: str
    round: int
    rounds: int
    time: str
    over: bool
    fame: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[str, ...]
    state: str
    played: datetime
    origin: str = ""
    """What all copies of one game share: its set-up, the moment at which it began, and where a "what if" left it."""
    entries: int = 0
    tracked: bool = True
    """False for a result from the score pad, which is no save and cannot be opened."""
    what_if: bool = False
    conceded: bool = False
    categories: Categories = ()
    setup: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The file's table, unchecked."""

    @property
    def date(self) -> str:
        return self.played.date().isoformat()

    @property
    def party(self) -> str:
        """As in "Tovak (Ann), Arythea"."""
        seats = zip(self.heroes, self.players, strict=True)
        return ", ".join(f"{hero} ({player})" if player else hero for hero, player in seats)


def read(path: Path) -> Record:
    """Raises StorageError."""
    try:
        head = storage.peek(path, KIND)
    except OtherGameError as error:
        if error.game != results.KIND.game:
            raise
        return _read_result(path)
    if _ends_whole(path):
        with suppress(LookupError, TypeError, ValueError):
            return _record(path, head)
    return _read_whole(path, head)


def completed(record: Record) -> Record:
    """The record with its categories, for which a save from release 1 is read whole. Raises StorageError."""
    if record.tracked and record.scores and not record.categories:
        return _read_whole(record.path, storage.peek(record.path, KIND))
    return record


def _read_result(path: Path) -> Record:
    head = storage.peek(path, results.KIND)
    try:
        return _record(path, head, tracked=False)
    except (LookupError, TypeError, ValueError):
        raise StorageError(printable(f"{path} is damaged: it lacks a part of its result.")) from None


def _read_whole(path: Path, head: Contents) -> Record:
    from tracker.reports import view
    from tracker.saves import history

    story = history.read(path)
    summary = view.summary(story.pos) | {"played": story.entries[-1].time, "entries": len(story.entries) - 1}
    header = head.header | {"setup": story.setup.model_dump(mode="json", exclude_defaults=True)}
    return _record(path, Contents(head.format, header, summary, begun=story.entries[0].time))


def _ends_whole(path: Path) -> bool:
    """Whether the file ends as an entry does. If not, its summary may speak of entries that are lost."""
    with suppress(OSError), path.open("rb") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - 16, 0))
        return file.read().replace(b"\0", b"").rstrip().endswith(b"\n]")
    return False


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return printable(value[:200])


def _number(value: object) -> int:
    if type(value) is not int or abs(value) > _LARGEST:
        raise TypeError
    return value


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise TypeError
    return value


def _table(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise TypeError
    return value


def local(moment: object) -> datetime:
    if not isinstance(moment, datetime):
        raise TypeError
    with suppress(OverflowError, OSError, ValueError):
        return moment.astimezone()
    return moment.replace(tzinfo=UTC)


def _figures(value: object, *lengths: int) -> tuple[int, ...]:
    figures = tuple(map(_number, _list(value)))
    if len(figures) not in lengths:
        raise ValueError
    return figures


def _origin(head: Contents) -> str:
    branch = head.header.get("what_if", "")
    parted = sorted(branch.items()) if isinstance(branch, dict) else branch
    return f"{local(head.begun)} {sorted(head.header['setup'].items())} {parted}".rstrip()


def _record(path: Path, head: Contents, *, tracked: bool = True) -> Record:
    """Raises LookupError, TypeError or ValueError if the tables are not what this program writes."""
    setup, summary = _table(head.header["setup"]), head.summary
    heroes = tuple(_text(hero).title() for hero in _list(setup["heroes"]))
    if not heroes:
        raise ValueError
    seats = len(heroes)
    players = [*map(_text, _list(setup.get("players", []))), *[""] * seats]
    number, rounds, time = _number(summary["round"]), _number(summary["rounds"]), _text(summary["time"])
    over, categories = summary["over"] is True, _table(summary.get("categories", {}))
    turn = f"{time.title()} {(number + 1) // 2}, round {number} of {rounds}: {_text(summary['active']).title()}'s turn."
    return Record(
        path=path,
        scenario=_text(summary["title"]),
        heroes=heroes,
        players=tuple(players[:seats]),
        campaign=_text(setup.get("campaign", "")),
        round=number,
        rounds=rounds,
        time=time,
        over=over,
        fame=_figures(summary["fame"], seats, seats if tracked else 0),
        scores=_figures(summary["scores"], seats, 0),
        winners=tuple(_text(hero).title() for hero in _list(summary["winners"])),
        state=_text(summary["result"]) if over else turn,
        played=local(summary["played"]),
        origin=_origin(head) if tracked else "",
        entries=_number(summary["entries"]),
        tracked=tracked,
        what_if="what_if" in head.header,
        conceded=summary.get("conceded") is True,
        categories=tuple((_text(label), _figures(points, seats)) for label, points in categories.items()),
        setup=setup,
    )
