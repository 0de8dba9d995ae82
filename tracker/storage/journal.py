"""An open save: one writer, every change on disk at once, and nothing lost when a write fails."""

import itertools
import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self

from tracker.storage import files, limits
from tracker.storage.document import Document
from tracker.storage.errors import SaveError, StorageError, save_error
from tracker.storage.lock import InUseError, Lock
from tracker.storage.reading import Contents, Kind, load
from tracker.storage.writing import Table

_IN_USE = "{} is already open in another window or program. Close it there first."
_EXISTS = "{} already exists. Choose another name."


class Journal:
    """A save that is locked until `close`. Get one from `create` or `open`.

    Each change is made in memory first. If writing it then raises SaveError the change stands, and the next write that
    succeeds, here or by `save_as`, holds everything. `contents` is the file as it was opened and is not kept current.
    """

    def __init__(self, path: Path, contents: Contents, document: Document) -> None:
        self.path = path
        self.contents = contents
        self._document = document
        self._target = path
        self._lock: Lock | None = None
        self._closed = False
        self._on_disk = b""
        self._status: os.stat_result | None = None
        self._backups_owed: list[tuple[str, bytes]] = []

    @classmethod
    def create(
        cls, path: Path, kind: Kind, header: Table, entries: Iterable[Table] = (), summary: Table | None = None
    ) -> Self:
        """Start a save at a path that is not taken, making its folder if need be."""
        contents = Contents(kind.format, dict(header), dict(summary or {}), [dict(entry) for entry in entries])
        journal = cls(path, contents, Document(kind.game, contents))
        journal.save_as(path)
        return journal

    @classmethod
    def open(cls, path: Path, kind: Kind) -> Self:
        """Open a save to play on. The file is not touched until the first change."""
        lock = None
        try:
            with suppress(OSError, ValueError):  # a read-only folder: the first write will say so
                lock = Lock(files.real(path)) if path.is_file() else None
            data, status = files.read_bytes(path)
            contents, text = load(data, str(path), kind)
            as_written = Document.from_text(kind.game, contents, text)
            journal = cls(path, contents, Document(kind.game, contents) if as_written is None else as_written)
        except InUseError:
            raise StorageError(_IN_USE.format(path)) from None
        except BaseException as error:
            if lock:
                lock.release()
            if isinstance(error, RecursionError):
                raise StorageError(f"{path} is nested too deeply to be read.") from None
            raise
        journal._target, journal._lock, journal._on_disk, journal._status = files.real(path), lock, data, status
        if contents.warnings or as_written is None:
            journal._backups_owed.append(("damaged" if contents.warnings else "backup", data))
        return journal

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def append(self, entry: Table, summary: Table | None = None) -> None:
        """Add an entry."""
        self._document.replace_from(len(self._document), [entry], summary)
        self._write()

    def insert(self, index: int, entry: Table, summary: Table | None = None) -> None:
        """Put an entry before the one at `index` (counting from 0)."""
        self._document.insert(index, entry, summary)
        self._write()

    def truncate(self, count: int, summary: Table | None = None, then: Iterable[Table] = ()) -> None:
        """Keep only the first `count` entries, and follow them with `then`. No backup is made."""
        self._document.replace_from(count, then, summary)
        self._write()

    def replace_from(self, index: int, entries: Iterable[Table], summary: Table | None = None) -> Path:
        """Replace the entries from `index` (counting from 0) on. Returns the backup of the version before."""
        before = bytes(self._document)
        self._document.replace_from(index, entries, summary)
        self._backups_owed.append(("backup", before))
        return self._write()[-1]

    def raise_format(self, number: int) -> None:
        """From the next write on, the file says that it has at least this format."""
        self._document.raise_format(number)

    def set_header(self, header: Table) -> None:
        """Replace the whole header."""
        self._document.set_header(header)
        self._write()

    def save_as(self, path: Path) -> None:
        """Write everything to a path that is not taken, and go on there. The old file stays as it is."""
        data = self._data(path)
        lock = None
        try:
            if os.path.lexists(path):
                raise FileExistsError
            target = files.real(path)
            files.make_folder(target)
            lock = self._lock if self._lock and target == self._target else Lock(target)
            self._keep_backups(target, damaged=False)
            status = files.create(target, data, _scratch(target))
        except (InUseError, OSError, ValueError) as error:
            if lock and lock is not self._lock:
                lock.release()
            raise _refusal(path, error) from None
        if self._lock and self._lock is not lock:
            self._lock.release()
        self.path, self._target, self._lock, self._on_disk, self._status = path, target, lock, data, status
        self._backups_owed.clear()

    def close(self) -> None:
        """Let go of the lock. Every change was written, or reported, when it was made."""
        self._closed = True
        if self._lock:
            self._lock.release()
            self._lock = None

    def _data(self, path: Path) -> bytes:
        if self._closed:
            raise SaveError(f"Cannot save {path}: the game has been closed.")
        data = bytes(self._document)
        if len(data) > limits.SAVE:
            raise SaveError(f"Cannot save {path}: it would be over the limit of {limits.SAVE // limits.MB} MB.")
        return data

    def _write(self) -> list[Path]:
        """Bring the file up to date, after the backups that are owed. Returns those."""
        data = self._data(self.path)
        try:
            self._lock = self._lock or Lock(self._target)
            if self._target.exists() and not os.access(self._target, os.W_OK):
                raise PermissionError  # before any backup is made
            backups = self._keep_backups(self._target)
            self._status = files.replace(self._target, data, _scratch(self._target), self._check_unchanged)
        except (InUseError, OSError) as error:
            raise _refusal(self.path, error) from None
        self._on_disk = data
        return backups

    def _check_unchanged(self) -> None:
        with suppress(FileNotFoundError):  # writing a deleted file again overwrites nothing
            status = self._target.stat()
            if self._status and _identity(status) == _identity(self._status):
                return
            if status.st_size != len(self._on_disk) or self._target.read_bytes() != self._on_disk:
                raise SaveError(
                    f"{self.path} was changed on disk by something else, so it was not overwritten. "
                    "Save this game under another name."
                )

    def _keep_backups(self, target: Path, *, damaged: bool = True) -> list[Path]:
        """Write the backups that are owed. A damaged original needs none when it is not about to be replaced."""
        kept = []
        mode = stat.S_IMODE(self._status.st_mode) | stat.S_IWUSR if self._status else None
        for label, data in self._backups_owed[:]:
            if damaged or label != "damaged":
                names = (files.beside(target, f"{label}-{number}") for number in itertools.count(1))
                kept.append(next(name for name in names if not os.path.lexists(name)))
                files.create(kept[-1], data, _scratch(target), mode)
                self._backups_owed.remove((label, data))
        return kept


def _scratch(target: Path) -> Path:
    # The lock makes one fixed name safe, and the next write then clears what a killed process left.
    return files.beside(target, "tmp", hidden=True)


def _identity(status: os.stat_result) -> tuple[int, int, int]:
    return status.st_ino, status.st_size, status.st_mtime_ns


def _refusal(path: Path, error: InUseError | OSError | ValueError) -> SaveError:
    if isinstance(error, InUseError):
        return SaveError(_IN_USE.format(path))
    if isinstance(error, FileExistsError):
        return SaveError(_EXISTS.format(path))
    return save_error(path, error)
