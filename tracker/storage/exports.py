"""Writing a report. It may replace an earlier one, and no other file."""

import re
from pathlib import Path

from tracker.storage.errors import SaveError, StorageError
from tracker.storage.files import opened, write_atomic
from tracker.storage.reading import looks_like_a_save
from tracker.storage.text import marked_text

_SNIFFED_BYTES = 200_000


def write_export(path: Path, text: str, mark: re.Pattern[str], encoding: str = "utf-8") -> None:
    """`mark` is found near the start of every report of this kind. An empty file has nothing to lose."""
    if _is_a_file(path):
        try:
            with opened(path) as file:
                start = marked_text(file.read(_SNIFFED_BYTES))
        except StorageError as error:
            raise SaveError(f"{error} It was not overwritten.") from None
        if looks_like_a_save(path) and not mark.match(start):
            raise SaveError(f"{path} is a saved game, so it was not overwritten. Choose another name.")
        if start and not mark.search(start):
            raise SaveError(f"{path} exists and is no earlier export, so it was not overwritten. Choose another name.")
    write_atomic(path, text.encode(encoding, errors="replace"))


def _is_a_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # the write itself reports this better
        return False
