"""Split a line into its actions."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tracker.storage import limits, printable
from tracker.storage.controls import as_pasted

LONGEST_LINE = limits.LINE
TEXT_VERBS = frozenset({"note", "introduction", "conclusion"})
"""The verbs that take the rest of the line as it was typed, and change nothing in the game."""
NO_TEXT = "none"
"""In place of an introduction or a conclusion, this removes it."""
_NEW_PARAGRAPH = "//"
_HERO = re.compile(r"\s*([^\W\d][\w'’ -]*?)\s*:\s*")
_NOTE = re.compile(rf"\s*((?a:{'|'.join(sorted(TEXT_VERBS))}))(\s+|$)", re.IGNORECASE)
_PART = re.compile(r"[^;#]*")
_NUMBER = re.compile(r"[+-]?[0-9]{1,4}")


class NotationError(ValueError):
    """Words that cannot be read. The message says what was expected."""


@dataclass(frozen=True, slots=True)
class Action:
    """One part of a line. `forced` is the `!` that takes the player's word over a rule."""

    verb: str
    text: str = ""
    hero: str = ""
    forced: bool = False

    def __str__(self) -> str:
        return f"{self.verb} {self.text}".strip()


def parse(line: str) -> list[Action]:
    """The actions of a line, none for a blank or a comment. A `hero:` holds for the rest of the line."""
    if len(line) > LONGEST_LINE:
        raise NotationError(f"That line is longer than {LONGEST_LINE} characters.")
    rest = as_pasted(line).replace("\t", " ").strip()
    if printable(rest) != rest or "\n" in rest:
        raise NotationError("That line holds a control character. Type it again without.")
    parts: list[tuple[str, str, str, bool]] = []
    hero = ""
    while rest and not rest.startswith("#"):
        if not _NOTE.match(rest) and (named := _HERO.match(rest)):
            hero, rest = named[1], rest[named.end() :]
        if note := _NOTE.match(rest):
            parts.append((note[1].lower(), rest[note.end() :], hero, False))
            break
        words = _PART.findall(rest)[0]
        rest = rest[len(words) :].removeprefix(";").lstrip()
        verb, _, text = " ".join(words.lower().rstrip().rstrip("!").split()).partition(" ")
        if verb:
            parts.append((verb, text, hero, words.rstrip().endswith("!")))
    if hero and not parts:
        raise NotationError(f"Say what {hero} does, as in `{hero}: fame +1`.")
    whole_line = bool(parts) and parts[-1][3]
    return [Action(verb, text, who, forced or whole_line) for verb, text, who, forced in parts]


def written(actions: Iterable[Action]) -> str:
    """A line that is read as these actions."""
    parts, hero = [], ""
    for action in actions:
        address = f"{action.hero}: " if action.hero != hero else ""
        parts.append(f"{address}{action}{'!' if action.forced and action.verb not in TEXT_VERBS else ''}")
        hero = action.hero
    return "; ".join(parts)


def paragraphs(text: str) -> list[str]:
    """The paragraphs of a note, an introduction or a conclusion. A `//` that stands alone parts them."""
    parts = re.split(rf"(?<!\S){_NEW_PARAGRAPH}(?!\S)", text)
    return [part.strip() for part in parts if part.strip()]


def in_one_line(text: str) -> str:
    """Text of several lines as it follows one of the `TEXT_VERBS`: each line is a paragraph."""
    rows = (printable(row.replace("\t", " ")) for row in as_pasted(text).splitlines())
    return f" {_NEW_PARAGRAPH} ".join(part for row in rows for part in paragraphs(row))


def split_at(text: str, keyword: str) -> tuple[str, str | None]:
    """The words before a keyword, and those after it; None where the keyword is absent."""
    before, found, after = f" {text} ".partition(f" {keyword} ")
    return before.strip(), after.strip() if found else None


def listed(text: str) -> list[str]:
    """The items of a list joined by commas. The word `none` is the empty list."""
    items = [item.strip() for item in text.split(",") if item.strip()]
    if not items:
        raise NotationError("A name is missing.")
    return [] if items == ["none"] else items


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text.replace("−", "-")) is not None


def number(text: str, lowest: int = 0, highest: int = 999) -> int:
    """A whole number within bounds, with or without its sign."""
    text = re.sub(r"^([+-]) ", r"\1", text.replace("−", "-"))
    if not is_number(text) or not lowest <= int(text) <= highest:
        raise NotationError(f"Expected a number from {lowest} to {highest}" + (f", not `{text}`." if text else "."))
    return int(text)


def change(text: str) -> int:
    """A step up or down a track, such as +2 or -1."""
    return number(text, -999, 999)
