"""A journal's text in memory, changed without parsing it again and without losing the user's comments."""

from collections.abc import Iterable
from contextlib import suppress

from tracker.storage.errors import StorageError
from tracker.storage.reading import SUMMARY, TALLY, Contents
from tracker.storage.syntax import comments, parse, sections
from tracker.storage.writing import Table, entry_text, header_text, summary_text


class Document:
    """The text in three parts: the front (format, game, header), the summary, and the entries."""

    def __init__(self, game: str, contents: Contents) -> None:
        self._opening = f'format = {contents.format}\ngame = "{game}"\n'
        self._front = f"{self._opening}# entries: 0\n{header_text(contents.header)}"
        self._summary = summary_text(contents.summary) if contents.summary else ""
        self._summary_comments = ""
        self._body = bytearray()
        self._starts: list[int] = []
        self.replace_from(0, contents.entries)

    @classmethod
    def from_text(cls, game: str, contents: Contents, text: str, starts: list[int]) -> "Document | None":
        """Take over a file's own text, or return None if its tables are not in an order that can be added to."""
        head = text[: starts[0]] if starts else text
        parts = sections(head)
        front = "".join(part for part in parts if not SUMMARY.match(part))
        summary = "".join(part for part in parts if SUMMARY.match(part))
        with suppress(StorageError):
            if (
                len(starts) == len(contents.entries)
                and parse(front, "") == {"format": contents.format, "game": game, **contents.header}
                and parse(summary, "").get("summary", {}) == contents.summary
            ):
                document = cls(game, Contents(contents.format, {}))
                document._front = _ended(front)
                document._summary = summary and "\n" + _ended(summary)
                document._summary_comments = comments(summary)
                for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
                    document._add("\n" + _ended(text[start:end]))
                return document
        return None

    def __len__(self) -> int:
        return len(self._starts)

    def __bytes__(self) -> bytes:
        front = TALLY.sub(f"# entries: {len(self)}", self._front, count=1)
        return (front + self._summary).encode() + self._body

    def replace_from(self, index: int, entries: Iterable[Table], summary: Table | None = None) -> None:
        """Keep the first `index` entries and follow them with `entries`. A summary of None stays as it is."""
        if not 0 <= index <= len(self):
            raise ValueError(f"cannot keep {index} of {len(self)} entries")
        texts = [entry_text(entry) for entry in entries]
        if summary is not None:
            self._summary = summary_text(summary) + self._summary_comments
        if index < len(self):
            del self._body[self._starts[index] :]
            del self._starts[index:]
        for text in texts:
            self._add(text)

    def set_header(self, header: Table) -> None:
        """Write the header anew. Its comments move to the top."""
        self._front = self._opening + comments(self._front) + header_text(header)

    def _add(self, text: str) -> None:
        self._starts.append(len(self._body))
        self._body += text.encode()


def _ended(text: str) -> str:
    return text.rstrip("\n") + "\n"
