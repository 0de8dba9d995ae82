"""What the pad is made of, and the reading of a field's text."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tracker.notation.lines import NotationError, number
from tracker.storage import printable

Typed = Mapping[str, str]
"""What was entered, by the field's key. It keeps what is in fields that are out of sight just now."""
YES, NO = "yes", "no"


@dataclass(frozen=True, slots=True)
class Field:
    """A `pick` has `choices`, each an id with its words. A `tick` holds YES or NO.

    label   stands beside it, where its line has several
    blank   what shows while it is empty
    start   what a pick or a tick holds until it is changed
    locked  it holds `start` whatever was entered
    """

    key: str
    kind: Literal["text", "figure", "pick", "tick"]
    hint: str = ""
    label: str = ""
    blank: str = ""
    start: str = ""
    choices: tuple[tuple[str, str], ...] = ()
    locked: bool = False

    def value(self, typed: Typed) -> str:
        text = typed.get(self.key, self.start)
        if self.kind in ("text", "figure"):
            return text
        allowed = (YES, NO) if self.kind == "tick" else [*dict(self.choices), *([""] if self.blank else [])]
        return text if text in allowed and not self.locked else self.start


@dataclass(frozen=True, slots=True)
class Line:
    """In a line that is `by_hero`, the fields stand in the heroes' columns, with None where a column has none."""

    label: str
    fields: tuple[Field | None, ...]
    by_hero: bool = False

    @property
    def key(self) -> str:
        return next(field.key for field in self.fields if field)


class Reading:
    """The fields' values, with what is wrong with them. What is only `missing` is no fault until the pad is saved."""

    def __init__(self, typed: Typed) -> None:
        self.typed = typed
        self.faults: dict[str, str] = {}
        self.missing: dict[str, str] = {}

    def text(self, field: Field, needed: str = "") -> str:
        """`needed` is the message for a field that must not be left empty."""
        text = " ".join(printable(field.value(self.typed)).split())
        if needed and not text:
            self.missing[field.key] = needed
        return text

    def is_ticked(self, field: Field) -> bool:
        return field.value(self.typed) == YES

    def figure(self, field: Field, least: int, most: int, needed: str = "") -> int | None:
        """A number or a sum such as 3+2; None if the field is empty or at fault."""
        text = unicodedata.normalize("NFKC", self.text(field, needed))
        if not text:
            return None
        parts = _numbers(re.split(r"\s*\+\s*", text.removeprefix("+").removesuffix("+").strip()), min(least, 0), most)
        if parts is not None and least <= sum(parts) <= most:
            return sum(parts)
        self.faults[field.key] = f"Enter a whole number from {least} to {most}."
        return None

    def listed(self, field: Field, least: int, most: int, example: str) -> Sequence[int]:
        """Several numbers, with anything usual between them; none if the field is at fault."""
        text = unicodedata.normalize("NFKC", self.text(field))
        parts = _numbers(re.findall(r"[^\s+,;/]+", text), least, most)
        if parts is None:
            self.faults[field.key] = f"Enter each one by itself, from {least} to {most}, as in {example}."
        return parts or ()


def _numbers(words: Sequence[str], least: int, most: int) -> list[int] | None:
    try:
        return [number(word, least, most) for word in words]
    except NotationError:
        return None
