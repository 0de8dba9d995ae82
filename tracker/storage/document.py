"""A journal's text in memory, changed without parsing it again and without losing the user's comments."""

import re
from collections.abc import Iterable
from typing import Self

from tracker.storage.reading import TALLY, Contents
from tracker.storage.syntax import ENTRY, SUMMARY, comments, parsed, split
from tracker.storage.writing import Table, entry_text, header_text, summary_text

_FORMAT = re.compile(r"""^([ \t]*["']?format["']?[ \t]*=[ \t]*)[^\s#]+""", re.MULTILINE)


class Document:
    """The text in three parts: the front (format, game, header), the summary, and the entries."""

    def __init__(self, game: str, contents: Contents) -> None:
        self.format = contents.format
        self._opening = f'format = {contents.format}\ngame = "{game}"\n'
        self._front = f"{self._opening}# entries: 0\n{header_text(contents.header)}"
        self._summary = summary_text(contents.summary) if contents.summary else ""
        self._summary_comments = ""
        self._entries = [entry_text(entry).encode() for entry in contents.entries]

    @classmethod
    def from_text(cls, game: str, contents: Contents, text: str) -> Self | None:
        """A document with a file's own text, or None if its tables are not in an order that can be added to."""
        head, *entries = split(text, ENTRY)
        front = "\n".join(table for table in split(head) if not SUMMARY.match(table))
        summary = "\n".join(table for table in split(head) if SUMMARY.match(table))
        if (
            len(entries) != len(contents.entries)
            or parsed(front) != {"format": contents.format, "game": game, **contents.header}
            or (parsed(summary) or {}).get("summary", {}) != contents.summary
        ):
            return None
        document = cls(game, Contents(contents.format, {}))
        document._front = _ended(front)
        document._summary = f"\n{_ended(summary)}" if summary else ""
        document._summary_comments = comments(summary)
        document._entries = [f"\n{_ended(entry)}".encode() for entry in entries]
        return document

    def __len__(self) -> int:
        return len(self._entries)

    def __bytes__(self) -> bytes:
        front = TALLY.sub(f"# entries: {len(self)}", self._front, count=1)
        return b"".join([(front + self._summary).encode(), *self._entries])

    def replace_from(self, index: int, entries: Iterable[Table], summary: Table | None = None) -> None:
        """Keep the first `index` entries and follow them with `entries`. A summary of None stays as it is."""
        if not 0 <= index <= len(self):
            raise ValueError(f"cannot keep {index} of {len(self)} entries")
        texts = [entry_text(entry).encode() for entry in entries]
        if summary is not None:
            self._summary = summary_text(summary) + self._summary_comments
        self._entries[index:] = texts

    def insert(self, index: int, entry: Table, summary: Table | None = None) -> None:
        """Put an entry before the one at `index`. The later ones keep their text."""
        later = self._entries[index:]
        self.replace_from(index, [entry], summary)
        self._entries += later

    def raise_format(self, number: int) -> None:
        if number > self.format:
            self.format = number
            self._opening = _FORMAT.sub(rf"\g<1>{number}", self._opening, count=1)
            self._front = _FORMAT.sub(rf"\g<1>{number}", self._front, count=1)

    def set_header(self, header: Table) -> None:
        """Write the header anew. Its comments move to the top."""
        self._front = self._opening + comments(self._front) + header_text(header)


def _ended(text: str) -> str:
    return text.rstrip("\n") + "\n"
