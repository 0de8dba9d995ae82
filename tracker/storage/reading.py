"""Reading a journal, and recovering one that was cut short."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tracker.storage.controls import printable
from tracker.storage.errors import OtherGameError, StorageError
from tracker.storage.files import opened, read_bytes
from tracker.storage.syntax import ParseError, entry_starts, line_at, parse, sections
from tracker.storage.text import BOM, decode_start, encoding_of

# A file cut between two entries is valid TOML. This comment, near the top, is what gives it away.
TALLY = re.compile(r"^# entries: ([0-9]{1,9})\b", re.MULTILINE)
SUMMARY = re.compile(r"""[ \t]*\[\[?[ \t]*["']?summary["']?[ \t]*[\].]""")
_FORMAT = re.compile(r"^[ \t]*format[ \t]*=", re.MULTILINE)
_MARKS = re.compile(r"^[ \t]*+(?:format[ \t]*=[ \t]*[0-9]|\[\[entry\]\]|\[setup\])", re.MULTILINE)
_HEAD_BYTES = 4096
_SNIFFED_BYTES = 200_000


@dataclass(frozen=True)
class Kind:
    """Whose journal a file must be: the game's id, the newest format it knows, and its name for messages.

    `first_entry` is the number by which the game's own log calls its first entry.
    """

    game: str
    format: int
    title: str
    first_entry: int = 1


@dataclass
class Contents:
    """What a journal holds. `warnings` are messages for the user about what had to be left out."""

    format: int
    header: dict[str, Any]
    summary: dict[str, Any] = field(default_factory=dict)
    entries: list[dict[str, Any]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read(path: Path, kind: Kind) -> Contents:
    """Read a journal without locking or changing it."""
    return load(read_bytes(path)[0], str(path), kind)[0]


def peek(path: Path, kind: Kind) -> Contents:
    """Read only what comes before the entries, so damage further down goes unnoticed."""
    name, data = str(path), b""
    with opened(path) as file, suppress(StorageError):
        while more := file.read(len(data) or _HEAD_BYTES):
            data += more
            text = decode_start(data, name)
            if starts := entry_starts(text):
                contents = _contents(parse(text[: starts[0]], name), name, kind)
                if contents.header:
                    return contents
                break
    # There are no entries, or a formatter moved the header below them, or the full reader can say what is wrong.
    contents = read(path, kind)
    contents.entries = []
    return contents


def looks_like_a_save(path: Path) -> bool:
    """Whether a file has the marks of a journal, of any game and however damaged."""
    with opened(path) as file:
        data = file.read(_SNIFFED_BYTES)
    return _MARKS.search(data.decode(encoding_of(data), "replace").lstrip(BOM).replace("\r", "\n")) is not None


def load(data: bytes, name: str, kind: Kind) -> tuple[Contents, str, list[int]]:
    """A journal's contents, the text that they came from, and where each `[[entry]]` starts in it."""
    found = decode_start(data, name).rstrip("\0")  # a power cut can leave zeros in place of the end
    if not found.strip():
        raise StorageError(f"{name} is empty.")
    starts = entry_starts(found)
    tally = TALLY.search(found, 0, starts[0] if starts else len(found))
    written = int(tally[1]) if tally else 0
    try:
        end = _end_of_entries(found, starts[-1], name) if starts else _end_of_head(found, written, name)
        text, starts = found[:end], [start for start in starts if start < end]
        contents = _contents(parse(text, name), name, kind)
    except ParseError as error:
        raise _explained(error, found, starts, name, kind) from None
    for index, entry in enumerate(contents.entries):
        if not _is_whole(entry):
            line = f" at line {line_at(text, starts[index])}" if index < len(starts) else ""
            raise StorageError(f"{name} is damaged{line}: entry {index + kind.first_entry} has no list of events.")
    count = len(contents.entries)
    if end < len(found) or count < written:
        extent = f"up to entry {count - 1 + kind.first_entry}" if count else "with no entries"
        of = f" of {written - 1 + kind.first_entry}" if 0 < count < written else ""
        what = "was cut short" if end < len(found) else "was cut short or lost entries"
        contents.warnings.append(printable(f"{name} {what}. It opens {extent}{of}; the damaged original is kept."))
    return contents, text, starts


def _is_whole(entry: object) -> bool:
    events = entry.get("events") if isinstance(entry, dict) else None
    return isinstance(events, list) and all(type(event) is dict for event in events)


def _end_of_entries(text: str, last_start: int, name: str) -> int:
    """Where the last whole entry ends. Damage that no cut explains is left in, for the parser to report."""
    tail = text[last_start:]
    try:
        table = parse(tail, name)
    except ParseError as error:
        last_line = tail.rstrip().rfind("\n") + 1
        if error.line is not None and error.line < line_at(tail, last_line):
            return len(text)
        with suppress(ParseError):
            if last_line and _is_whole(parse(tail[:last_line], name)["entry"][-1]):
                return last_start + last_line
        return last_start
    return last_start if len(table) == 1 and "events" not in table["entry"][-1] else len(text)


def _end_of_head(text: str, written: int, name: str) -> int:
    """How much to keep of a file with no `[[entry]]`. The header is whole if something after it has begun."""
    last = sections(text)[-1]
    start = len(text) - len(last)
    heading = last.strip()
    if start and len(heading) > 2 and ("[[entry]]".startswith(heading) or "[summary".startswith(heading)):
        return start
    try:
        lost_entries = "entry" not in parse(text, name) and written > 0
    except ParseError as error:
        if not TALLY.search(text) or (error.line or len(text)) < line_at(text, len(text.rstrip())):
            raise
    else:
        if not lost_entries:
            return len(text)
    if SUMMARY.match(last):
        return start
    if any(SUMMARY.match(section) for section in sections(text)):
        return start if heading in ("[", "[[") else len(text)
    raise StorageError(f"{name} was cut short in its set-up, so there is no game to recover.")


def _explained(error: ParseError, text: str, starts: list[int], name: str, kind: Kind) -> StorageError:
    """The most useful thing to say about a file that does not parse."""
    if not _FORMAT.search(text):
        return StorageError(f"{name} is not a saved game of {kind.title}.")
    with suppress(ParseError):
        top = parse(sections(text[: starts[0]] if starts else text)[0], name)
        _contents(top, name, kind)  # another game or a newer format matters more than its syntax
    if error.line is None:  # a quote that is never closed: find the entry that opened it
        for start, end in zip([0, *starts], starts, strict=False):
            try:
                parse(text[start:end], name)
            except ParseError:
                lines = f"lines {line_at(text, start)} to {line_at(text, end - 1)}"
                return StorageError(f"{name} is damaged in {lines}: a quote or a bracket is never closed.")
    return error


def _contents(table: dict[str, Any], name: str, kind: Kind) -> Contents:
    number, game = table.pop("format", None), table.pop("game", None)
    if type(number) is not int or not 0 < number < 10**9:
        raise StorageError(f"{name} is not a saved game of {kind.title}: it has no format number.")
    if not isinstance(game, str):
        raise StorageError(f"{name} is not a saved game of {kind.title}: it does not name its game.")
    if game != kind.game:
        raise OtherGameError(f'{name} is a save of another game ("{game[:40]}"), not of {kind.title}.', game)
    if number > kind.format:
        raise StorageError(
            f"{name} has a newer format ({number}) than this version reads ({kind.format}). Upgrade to open it."
        )
    summary, entries = table.pop("summary", {}), table.pop("entry", [])
    if not isinstance(summary, dict):
        raise StorageError(f"{name} is damaged: its summary is not a table.")
    if not isinstance(entries, list):
        raise StorageError(f"{name} is damaged: each entry must begin with [[entry]].")
    return Contents(number, table, summary, entries)
