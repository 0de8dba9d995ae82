"""Reading the lines that change the past: `amend`, `insert`, and `undo` of a turn or of one hero's step."""

import re
from dataclasses import dataclass
from typing import Literal

from tracker.notation.lines import TEXT_VERBS, NotationError, parse
from tracker.rules import Refusal
from tracker.rules.engine.decide import hero_named
from tracker.saves.history import History
from tracker.storage import printable
from tracker.table import steps

Kind = Literal["amend", "insert", "undo"]

_MARKS = re.compile(r"([!?]{0,2})\s*(.*)", re.DOTALL)
_NUMBERED = re.compile(r"([0-9]{1,9})\s+(\S.*)", re.DOTALL)
_QUOTED = 200


def quoted(line: str) -> str:
    return f"`{printable(line[:_QUOTED])}`"


@dataclass(frozen=True, slots=True)
class Request:
    """A change to the past: `line`, if there is one, becomes entry `number`, and the entries `removed` go.

    words       what follows the first word, as it was typed
    dropping    the `!`: later entries that fail are dropped
    previewing  the `?`: nothing is to be changed yet
    renaming    where the line names another token or card, so do later lines that would be refused
    """

    kind: Kind
    number: int
    line: str = ""
    removed: tuple[int, ...] = ()
    words: str = ""
    dropping: bool = False
    previewing: bool = False
    renaming: bool = False

    @property
    def is_a_note(self) -> bool:
        """An inserted note changes nothing that a later entry rests on."""
        return self.kind == "insert" and set() < steps.verbs_of(self.line) <= TEXT_VERBS

    @property
    def way_through(self) -> str:
        return f"{quoted(f'{self.kind}! {self.words}')} drops what fails, and `{self.kind}!?` lists that first."


def read(story: History, kind: Kind, text: str, floor: int) -> Request:
    """`text` is what follows the line's first word. The entries before `floor` cannot be changed."""
    [(marks, words)] = _MARKS.findall(text)[:1]
    if kind == "undo":
        removed = _undone(story, words.partition("#")[0].strip(" !;"), floor)
        number, line = removed[0], ""
    else:
        number, line = _numbered(kind, words, range(floor, len(story.entries) + (kind == "insert")))
        removed = (number,) if kind == "amend" else ()
    return Request(kind, number, line, removed, words, dropping="!" in marks, previewing="?" in marks)


def _numbered(kind: Kind, words: str, numbers: range) -> tuple[int, str]:
    parts = _NUMBERED.fullmatch(words.strip())
    if not parts or int(parts[1]) not in numbers:
        raise Refusal(f"Write `{kind} N LINE`, where N is an entry up to {numbers.stop - 1}.", "corrections")
    number, line = int(parts[1]), parts[2]
    if kind == "amend" and line.partition("#")[0].strip().lower() == "delete":
        return number, ""
    try:
        actions = parse(line)
    except NotationError as error:
        raise Refusal(str(error), "notation") from None
    if not actions:
        hint = f"`amend {number} delete` removes the entry." if kind == "amend" else ""
        raise Refusal(f"A line to play must follow `{kind} {number}`.", "corrections", hint=hint)
    if (verb := actions[-1].verb) in TEXT_VERBS and not actions[-1].text:
        raise Refusal(f"Write the {verb} after the word `{verb}`.", "notation")
    return number, line


def _undone(story: History, whose: str, floor: int) -> tuple[int, ...]:
    if ";" in whose or not whose:
        raise Refusal("`undo` needs a line of its own.", "notation")
    if whose.lower() == "turn":
        numbers, nothing = steps.turn_steps(story), "There is nothing to undo."
    else:
        try:
            hero = hero_named(story.pos, whose.lower())
        except NotationError as error:
            raise Refusal(str(error), "notation", hint="Write `undo`, `undo turn` or `undo HERO`.") from None
        numbers = [steps.last_steps(story).get(hero, 0)]
        nothing = f"{story.pos.name_of(hero)} has no step to undo."
    if not (allowed := tuple(number for number in numbers if number >= floor)):
        raise Refusal(nothing, "corrections")
    return allowed
