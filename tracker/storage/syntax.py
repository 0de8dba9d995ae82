"""Parsing TOML with clear refusals, and splitting its text at headings."""

import re
import tomllib
from typing import Any

from tracker.storage import limits
from tracker.storage.errors import StorageError

ENTRY = re.compile(r"""[ \t]*+\[\[[ \t]*+(?:entry|"entry"|'entry')[ \t]*+\]\]""")
SUMMARY = re.compile(r"""[ \t]*\[\[?[ \t]*["']?summary["']?[ \t]*[\].]""")
_HEADING = re.compile(r"[ \t]*+\[")
_STRING = r'''"""(?:[^\\"]++|\\[\s\S]|"(?!""))*+"{3,5}|\'\'\'[\s\S]*?'{3,5}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?'''
_STRING_OR_COMMENT = re.compile(rf"{_STRING}|#.*")
_DEEP = re.compile(rf"(?:\.[\w \t-]*+){{{limits.KEY_PARTS}}}|(?:\{{[^{{}}\n]*+){{{limits.KEY_PARTS}}}")
_PASTED = {
    "\xa0\u202f": "a no-break space: type a plain one",
    "“”„‘": 'a curly quotation mark: type a straight one (")',
    "`": "backticks: if they came from a forum post, delete them",
}


class ParseError(StorageError):
    """Text is not TOML."""


def parse(text: str, name: str) -> dict[str, Any]:
    """Parse a TOML document. `name` is for the message."""
    too_deep = StorageError(f"{name} is nested too deeply to be read.")
    deep = False
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > limits.FILE_LINE:
            raise StorageError(f"{name} has too long a line: line {number} is over {limits.FILE_LINE:,} characters.")
        if not deep and max(line.count("."), line.count("{")) >= limits.KEY_PARTS:
            deep = _DEEP.search(_STRING_OR_COMMENT.sub("", line)) is not None
    if deep and _DEEP.search(_STRING_OR_COMMENT.sub("", text)):  # that line may be in a string of many lines
        raise too_deep
    if len(text) > limits.PART and max(map(len, split(text, ENTRY))) > limits.PART:
        raise StorageError(f"{name} is too large: its set-up, or one entry, is over {limits.PART // limits.MB} MB.")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError as error:
        raise ParseError(f"{name} is not valid TOML at {_reworded(error, text)}") from None
    except ValueError:
        raise StorageError(f"{name} holds a number that is too long to be read.") from None


def parsed(text: str) -> dict[str, Any] | None:
    """The text's table, or None if `parse` refuses it."""
    try:
        return parse(text, "")
    except StorageError:
        return None


def _reworded(error: tomllib.TOMLDecodeError, text: str) -> str:
    """The parser's message with the place first, and with any pasted character in that line named."""
    reason, _, place = str(error).rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    if not found:
        last_line = text.rstrip().count("\n") + 1
        return f"its end, line {last_line}: {reason[:200]}."
    written = set(text.split("\n")[int(found[1]) - 1])
    hint = next((f" That line holds {what}." for marks, what in _PASTED.items() if written & set(marks)), "")
    return f"{found[0]}: {reason[:200]}.{hint}"


def split(text: str, heading: re.Pattern[str] = _HEADING) -> list[str]:
    """What precedes the first heading, and then each heading with its lines. Joined by newlines, they are the text.

    A line inside a string or an array can look like a heading. The part before it then does not parse.
    """
    return re.split(rf"\n(?={heading.pattern})", text)


def comments(text: str) -> str:
    """Every comment in the text, each on a line of its own."""
    return "".join(f"{token}\n" for token in _STRING_OR_COMMENT.findall(text) if token.startswith("#"))
