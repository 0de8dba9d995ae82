"""Working out an amendment: one entry is replaced or deleted, and the later ones are replayed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tracker.game.events import Drew, Entry, Moved
from tracker.reports import view
from tracker.rules import Position, Refusal, choices, decide
from tracker.rules.state import keys
from tracker.saves.history import History, entry_of
from tracker.storage import printable

_REQUEST = re.compile(r"([0-9]{1,9})\s+(\S.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Amendment:
    """The entries from `number` on as they would become, and what would then be different."""

    number: int
    entries: list[Entry]
    after: Position
    changes: list[str]
    renamed: list[str]
    """The later lines that now name another component."""


def read_request(text: str, amendable: range) -> tuple[int, str]:
    """The entry's number and its new line, from the words after `amend`. To delete it, the line is empty."""
    parts = _REQUEST.fullmatch(text.strip())
    if not parts or int(parts[1]) not in amendable:
        raise Refusal(f"Write `amend N LINE`, where N is an entry up to {amendable.stop - 1}.", "corrections")
    return int(parts[1]), "" if parts[2].partition("#")[0].strip().lower() == "delete" else parts[2]


def replay(story: History, number: int, line: str, *, renaming: bool) -> Amendment:
    """Play `line` in place of an entry, and then the later lines with the draws that they had.

    With `renaming`, where the new line names another token or card, so do later lines that would be refused.
    """
    pos = story.sound_position_before(number)
    entries: list[Entry] = []
    spare: list[Drew] = []
    swap: tuple[str, str] | None = None
    renamed = []
    for index, old in enumerate(story.entries[number:], number):
        replayed = line if index == number else old.line
        if swap and not choices.accepts(pos, replayed):
            replayed = re.sub(rf"(?<![\w-]){re.escape(swap[0])}(?![\w-])", swap[1], replayed)
            if replayed != old.line:
                renamed.append(replayed)
        try:
            decision = decide(pos, replayed, [*old.draws, *spare])
        except Refusal as refusal:
            raise Refusal(
                f"Nothing was changed. Entry {index}, `{printable(replayed[:200])}`, would be refused: {refusal}",
                refusal.topic,
            ) from None
        new = entry_of(replayed, decision, old.time)
        spare, pos = _without([*spare, *old.draws], new.draws), decision.after
        if new.events:
            entries.append(new)
        if renaming and index == number:
            swap = next(zip(_named(old), _named(new), strict=False), None)
    return Amendment(number, entries, pos, view.differences(story.pos, pos), renamed)


def _named(entry: Entry) -> list[str]:
    """The components that an entry took from their piles."""
    moves = (event for event in entry.events if isinstance(event, Moved))
    return [move.item for move in moves if keys.pile.has(move.source) or keys.discard.has(move.source)]


def _without(draws: Iterable[Drew], used: Iterable[Drew]) -> list[Drew]:
    left = list(draws)
    for draw in used:
        if draw in left:
            left.remove(draw)
    return left
