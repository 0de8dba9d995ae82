"""Parsing TOML with clear refusals, and finding tables and comments in its text."""

import re
import tomllib
from typing import Any

from tracker.storage.errors import StorageError

_STRING = r'''"""(?:[^\\]|\\[\s\S])*?"{3,5}|\'\'\'[\s\S]*?'{3,5}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?'''
_TOKEN = re.compile(rf"{_STRING}|#.*|[\[\]]")
_ENTRY = re.compile(r"""\n[ \t]*+\[\[[ \t]*+(?:entry|"entry"|'entry')[ \t]*+\]\]""")
_ENTRY_OR_TEXT = re.compile(rf"(?P<entry>{_ENTRY.pattern})|{_STRING}|#.*")
_LONG_LINE = re.compile(r"\n[^\n]{400,}")
_LONG_KEY = re.compile(r"(?:\.[\w \t-]*+){100}")
_PASTED = {
    "\xa0\u202f": "a no-break space: type a plain one",
    "“”„‘": 'a curly quotation mark: type a straight one (")',
    "`": "backticks: if they came from a forum post, delete them",
}


class ParseError(StorageError):
    """Text is not TOML. `line` is where the parser gave up, or None if it ran into the end."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def parse(text: str, name: str) -> dict[str, Any]:
    """Parse a TOML document. `name` is for the message."""
    too_deep = StorageError(f"{name} is nested too deeply to be read.")
    # The parser's time grows with the square of a dotted key's length.
    if any(_LONG_KEY.search(_TOKEN.sub("", line)) for line in _LONG_LINE.findall("\n" + text)):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError as error:
        reason, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", place)
        line = int(found[1]) if found else None
        where = f"line {line}" if line else f"its end, line {line_at(text, len(text.rstrip()))}"
        raise ParseError(f"{name} is not valid TOML at {where}: {reason[:200]}.{_hint(text, line)}", line) from None
    except ValueError:
        raise StorageError(f"{name} holds a number that is too long to be read.") from None


def _hint(text: str, line: int | None) -> str:
    """Name what a word processor or a web page left in the line, since the eye cannot tell it from the right thing."""
    written = text.split("\n")[line - 1] if line else ""
    return next((f" That line holds {what}." for marks, what in _PASTED.items() if set(marks) & set(written)), "")


def line_at(text: str, offset: int) -> int:
    """The number of the line that holds `offset`, counting from 1."""
    return text.count("\n", 0, offset) + 1


def entry_starts(text: str) -> list[int]:
    """The offset of each `[[entry]]` line."""
    if '"""' in text or "'''" in text:
        return [found.start() + 1 for found in _ENTRY_OR_TEXT.finditer(text) if found["entry"]]
    return [found.start() + 1 for found in _ENTRY.finditer(text)]


def sections(text: str) -> list[str]:
    """Split text before each table's heading. The first part holds the top-level keys."""
    starts, depth = [0], 0
    for token in _TOKEN.finditer(text):
        if token[0] == "[":
            if depth == 0:
                line_start = text.rfind("\n", 0, token.start()) + 1
                if not text[line_start : token.start()].strip():
                    starts.append(line_start)
            depth += 1
        elif token[0] == "]":
            depth -= 1
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]


def comments(text: str) -> str:
    """Every comment in the text, each on a line of its own."""
    return "".join(f"{token}\n" for token in _TOKEN.findall(text) if token.startswith("#"))
