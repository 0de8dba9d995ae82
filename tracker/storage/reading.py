"""Reading a journal, and recovering one that was cut short."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tracker.storage import limits
from tracker.storage.controls import printable
from tracker.storage.errors import OtherGameError, StorageError
from tracker.storage.files import opened, read_bytes
from tracker.storage.syntax import ENTRY, SUMMARY, ParseError, parse, parsed, split
from tracker.storage.text import UNDECODABLE, checked, marked_text, reader
from tracker.storage.writing import Table

# A file cut between two entries is valid TOML. This comment, near the top, is what gives it away.
TALLY = re.compile(r"^# entries: ([0-9]{1,9})\b", re.MULTILINE)
_FORMAT = re.compile(r"^[ \t]*format[ \t]*=", re.MULTILINE)
_MARKS = re.compile(r"^[ \t]*+(?:format[ \t]*=[ \t]*[0-9]|\[\[entry\]\]|\[setup\])", re.MULTILINE)
_SNIFFED_BYTES = 200_000
_LONG_QUOTES = ('"""', "'''")
# What can be open at the end of a line: nothing, a list, or a list in a list or in an event.
_BRACKETS = ("", "]", "]]", "]}]")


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
    begun: object = field(default=None, compare=False)
    """The `time` of the first entry, where only the head was read."""


def read(path: Path, kind: Kind) -> Contents:
    """Read a journal without locking or changing it."""
    return load(read_bytes(path)[0], str(path), kind)[0]


def peek(path: Path, kind: Kind) -> Contents:
    """Read only as far as the first entry's time, so damage further down goes unnoticed."""
    head: list[str] = []
    table, first = None, None
    with opened(path) as file, reader(file) as text:
        for line in text:
            if ENTRY.match(line):
                table, first = parsed(checked("".join(head), str(path))), parsed(text.readline(limits.LINE))
                break
            head.append(line)
    if table and (contents := _contents(table, str(path), kind)).header:
        contents.begun = (first or {}).get("time")
        return contents
    # There are no entries, or a formatter moved the header below them, or the full reader can say what is wrong.
    contents = read(path, kind)
    contents.begun, contents.entries = next((entry.get("time") for entry in contents.entries), None), []
    return contents


def looks_like_a_save(path: Path) -> bool:
    """Whether a file has the marks of a journal, of any game and however damaged."""
    with opened(path) as file:
        return _MARKS.search(marked_text(file.read(_SNIFFED_BYTES))) is not None


def load(data: bytes, name: str, kind: Kind) -> tuple[Contents, str]:
    """A journal's contents, and the text that they came from: the file's, less what a cut left unfinished."""
    marked = marked_text(data).rstrip("\0")  # a power cut can leave zeros in place of the end
    found = checked(marked.removesuffix(UNDECODABLE).rstrip("\0"), name)  # and any cut can leave half a character
    if not found.strip():
        raise StorageError(f"{name} is empty.")
    head, *entries = split(found, ENTRY)
    tally = TALLY.search(head)
    written = int(tally[1]) if tally else 0
    try:
        table = parse(found, name)
    except ParseError:
        table = None
    text = _whole_entries(found, entries[-1], table) if entries else _whole_head(found, written, table, name)
    if table is None or text != found:
        try:
            table = parse(text, name)
        except ParseError as error:
            raise _explained(error, found, name, kind) from None
    contents = _contents(table, name, kind)
    for index, entry in enumerate(contents.entries):
        if not _is_whole(entry):
            line = f" at line {_line_count([head, *entries[:index]]) + 1}" if index < len(entries) else ""
            raise StorageError(f"{name} is damaged{line}: entry {index + kind.first_entry} has no list of events.")
    count = len(contents.entries)
    # In UTF-16 even a line's end can be halved, which loses nothing.
    cut = text != found or (marked != found and not data.rstrip(b"\0")[-1:].isascii())
    if cut or count < written:
        loss = _loss(contents, kind, written, cut=cut)
        contents.warnings.append(printable(f"{name} {loss} The damaged original is kept."))
    return contents, text


def _loss(contents: Contents, kind: Kind, written: int, *, cut: bool) -> str:
    """What the file lacks, and why. Entries of one second share a time, so there a cut looks like a deletion."""
    count = len(contents.entries)
    of = f" of {written - 1 + kind.first_entry}" if count < written else ""
    extent = f"up to entry {count - 1 + kind.first_entry}{of}" if count else "with no entries"
    if cut:
        return f"was cut short. It opens {extent}."
    lacks = f"lacks {written - count} of its {written} entries"
    stands = "what they did is missing, and what the others did stands"
    at_the_end = [entry.get("time", "") == contents.summary.get("played") for entry in contents.entries[-2:]]
    if at_the_end in ([False, True], [True]):
        return f"{lacks}. They seem to have been deleted by hand: {stands}."
    return f"{lacks}. If it was cut short, it opens {extent}. If they were deleted by hand, {stands}."


def _is_whole(entry: object) -> bool:
    events = entry.get("events") if isinstance(entry, dict) else None
    return isinstance(events, list) and all(type(event) is dict for event in events)


def _line_count(parts: list[str]) -> int:
    return sum(part.count("\n") + 1 for part in parts)


def _without_last_line(text: str) -> str:
    return text[: text.rstrip().rfind("\n") + 1]


def _is_cut(text: str) -> bool:
    """Whether a cut explains why the text does not parse: all but its last line is the beginning of sound TOML."""
    lines = _without_last_line(text)
    return any(parsed(lines + brackets) is not None for brackets in _BRACKETS) or _ends_in_a_string(lines)


def _ends_in_a_string(text: str) -> bool:
    """Whether the text is sound TOML up to a multi-line string that is never closed."""
    return any(parsed(f"{text}\n{quote}{brackets}") for quote in _LONG_QUOTES for brackets in (*_BRACKETS, "}]"))


def _whole_entries(text: str, last: str, table: Table | None) -> str:
    """The text up to the end of its last whole entry. Damage that no cut explains is left in, to be reported.

    `last` is the text from the last `[[entry]]` on, and `table` is the whole text's, if it parses.
    """
    if alone := parsed(last):
        torn = len(alone) == 1 and "events" not in alone["entry"][-1]
        return text.removesuffix(last) if torn else text
    if table is not None or not _is_cut(last):
        return text
    if (alone := parsed(_without_last_line(last))) and _is_whole(alone["entry"][-1]):
        return _without_last_line(text)
    return text.removesuffix(last)


def _whole_head(text: str, written: int, table: Table | None, name: str) -> str:
    """What to keep of a text with no `[[entry]]`. The header is whole if something after it has begun."""
    *earlier, last = split(text)
    heading = last.strip()
    if earlier and len(heading) > 2 and ("[[entry]]".startswith(heading) or "[summary".startswith(heading)):
        return text.removesuffix(last)
    if table is None and not (TALLY.search(text) and _is_cut(text)):
        return text
    if table is not None and ("entry" in table or not written):
        return text
    if SUMMARY.match(last):
        return text.removesuffix(last)
    if any(map(SUMMARY.match, earlier)):
        return text.removesuffix(last) if heading in ("[", "[[") else text
    raise StorageError(f"{name} was cut short in its set-up, so there is no game to recover.")


def _explained(error: ParseError, text: str, name: str, kind: Kind) -> StorageError:
    """The most useful thing to say about a file that does not parse."""
    if not _FORMAT.search(text):
        return StorageError(f"{name} is not a saved game of {kind.title}.")
    parts = split(text, ENTRY)
    if (top := parsed(split(parts[0])[0])) is not None:
        _contents(top, name, kind)  # another game or a newer format matters more than its syntax
    at = next((index for index, part in enumerate(parts[:-1]) if parsed(part) is None), None)
    if at is not None and _ends_in_a_string(parts[at]):
        lines = f"lines {_line_count(parts[:at]) + 1} to {_line_count(parts[: at + 1])}"
        return StorageError(f"{name} is damaged in {lines}: a quote or a bracket is never closed.")
    try:
        parse(f"{text.rstrip()} # '", name)  # tomllib names the line of an unclosed apostrophe only if another follows
    except ParseError as placed:
        return placed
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
