"""Forms: several values asked for at once, which together make one line."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tracker.guide.acts import Do, Tone
from tracker.notation.lines import NotationError, number
from tracker.rules import Position, Refusal, decide

if TYPE_CHECKING:
    from tracker.guide.acts import Build

Values = Mapping[str, str]
"""What each field holds, by its key."""


@dataclass(frozen=True, slots=True)
class Pick:
    """One of several choices, each an id with its words. It starts on `start`, or else on the first."""

    key: str
    label: str
    choices: Mapping[str, str]
    start: str = ""
    group: str = ""


@dataclass(frozen=True, slots=True)
class Amount:
    """A whole number within bounds. Left empty it counts as 0."""

    key: str
    label: str
    lowest: int
    highest: int
    start: int = 0
    group: str = ""

    def read(self, typed: str) -> int | None:
        """The number that was typed; None if it is none, or out of bounds."""
        try:
            return number(typed.strip() or "0", self.lowest, self.highest)
        except NotationError:
            return None

    def stepped(self, typed: str, by: int) -> str:
        """What was typed, changed by so much within the bounds. A bad value goes back to the start."""
        now = self.read(typed)
        return str(self.start if now is None else min(max(now + by, self.lowest), self.highest))


@dataclass(frozen=True, slots=True)
class Note:
    """Something that follows from the values as they stand."""

    label: str
    text: str
    tone: Tone = ""


@dataclass(frozen=True, slots=True)
class Form:
    """Fields of one `group` belong together under that heading.

    line     makes the line to play
    preview  says what the values come to
    submit   names what playing the line does
    then     the menu to open afterwards
    """

    title: str
    fields: Sequence[Pick | Amount]
    line: Callable[[Values], str]
    preview: Callable[[Values], Sequence[Note]] | None = None
    submit: str = "Correct it"
    then: Build | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a filled form comes to.

    act       what submitting does; None while there is a `problem`
    field     the key of the field at fault, if one is
    overrule  what the table may do in spite of the problem
    """

    act: Do | None = None
    notes: Sequence[Note] = ()
    problem: str = ""
    field: str = ""
    overrule: Do | None = None


def opening_values(form: Form) -> dict[str, str]:
    return {
        field.key: str(field.start) if isinstance(field, Amount) else field.start or next(iter(field.choices))
        for field in form.fields
    }


def judge(pos: Position, form: Form, typed: Values) -> Verdict:
    """Check the values, and try their line on the position, which stays as it is."""
    values = dict(typed)
    for field in form.fields:
        if isinstance(field, Amount):
            values[field.key] = str(amount := field.read(typed[field.key]))
            if amount is None:
                name = f"{field.group}, {field.label.lower()}" if field.group else field.label
                problem = f"{name}: enter a whole number from {field.lowest} to {field.highest}."
                return Verdict(problem=problem, field=field.key)
    line, notes = form.line(values), form.preview(values) if form.preview else ()
    try:
        decide(pos.spoken, line)
    except Refusal as refusal:
        overrule = Do(f"{line} !", form.then) if refusal.overrulable else None
        return Verdict(notes=notes, problem=refusal.reason, overrule=overrule)
    return Verdict(Do(line, form.then), notes)
