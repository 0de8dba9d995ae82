"""What this user has had of each game, so that a friend's entries can be told from one's own.

It is kept beside the settings, never in the save, and is a convenience: a failure to read or write it stops nothing.
"""

from collections import Counter
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tracker.saves.history import History
from tracker.saves.lineage import digest, mark
from tracker.storage import StorageError, config_folder, read_toml, write_atomic
from tracker.storage.files import real
from tracker.storage.writing import header_text


@dataclass(frozen=True, slots=True)
class News:
    """`numbers` are the entries that are new here. The file has `lost` the last one that it had when it was left."""

    numbers: tuple[int, ...] = ()
    lost: bool = False

    def __bool__(self) -> bool:
        return bool(self.numbers) or self.lost


def _version(story: History) -> str:
    return digest(" ".join(map(mark, story.entries)))


def _name(path: Path) -> str:
    return digest(str(real(path)))


class Seen:
    """One game's record, over all its copies."""

    def __init__(self, story: History) -> None:
        game = f"{story.entries[0].time} {story.setup.model_dump_json(exclude_defaults=True)} {story.lineage.what_if}"
        self._file = config_folder() / "seen" / f"{digest(game)}.toml"
        self._marks, self._passed_over, self._ends = Counter[str](), set[str](), dict[str, str]()
        with suppress(StorageError):
            match read_toml(self._file):
                case {"marks": list(marks), "passed_over": list(passed_over), "ends": dict(ends)}:
                    self._marks.update(map(str, marks))
                    self._passed_over, self._ends = set(map(str, passed_over)), ends

    @property
    def is_known(self) -> bool:
        return bool(self._marks)

    def news(self, story: History, path: Path) -> News:
        """Nothing is news in a game that has never been here."""
        marks, left, numbers = list(map(mark, story.entries)), self._marks.copy(), []
        for number, one in enumerate(marks):
            left[one] -= 1
            if self._marks and left[one] < 0:
                numbers.append(number)
        return News(tuple(numbers), self._ends.get(_name(path), marks[0]) not in marks)

    def have(self, story: History, path: Path, unread: Container[str] = ()) -> None:
        """The user now knows the game in that file, but for the entries with the marks `unread`."""
        self._marks |= Counter(one for one in map(mark, story.entries) if one not in unread)
        self._ends[_name(path)] = mark(story.entries[-1])
        self._write()

    def is_passed_over(self, copy: History) -> bool:
        return _version(copy) in self._passed_over

    def pass_over(self, copy: History) -> None:
        """The user has chosen another copy, and is not asked again unless somebody plays on in this one."""
        self._passed_over.add(_version(copy))
        self._write()

    def _write(self) -> None:
        tables = {"marks": list(self._marks.elements()), "passed_over": sorted(self._passed_over), "ends": self._ends}
        with suppress(StorageError):
            write_atomic(self._file, header_text(tables).encode())
