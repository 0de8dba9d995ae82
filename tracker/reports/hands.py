"""Keeping rivals' hands out of sight: wherever an entry is shown again, it goes through `veiled`."""

from collections.abc import Iterable
from dataclasses import replace

from tracker.game.events import Entry, Event, Said
from tracker.notation.lines import Action, NotationError, parse
from tracker.rules import Position, Refusal
from tracker.rules.cards import packing
from tracker.rules.engine.decide import hero_named
from tracker.saves.history import History

_IN_THEIR_PLACE = Said("A hero's cards are written down, and stay hidden until they are asked for.")
_MAY_NAME_CARDS = ("", "draws")
"""The topics of what `pack` says, and of what a line left undone."""


def are_secret(pos: Position) -> bool:
    """Whether the players compete, and the game still goes on."""
    return not (pos.cooperative or pos.over)


def asked_for(pos: Position, names: Iterable[str]) -> set[str]:
    """The heroes whom these names mean: each a hero's or a player's, or "all". Raises `Refusal` for any other."""
    try:
        return {key for name in names for key in (pos.setup.heroes if name == "all" else [hero_named(pos, name)])}
    except NotationError as error:
        raise Refusal(str(error), "notation") from None


def _actions(line: str) -> list[Action]:
    try:
        return parse(line)
    except NotationError:
        return []


def _opening(pos: Position, action: Action) -> str:
    """The words of a `pack` or a `hold` that come before a hero's cards; empty for any other action."""
    words = action.text.split()
    if action.verb == "hold" and words != ["off"]:
        return "the hand"
    if action.verb != "pack" or not words or packing.is_for_the_table(pos, words[0]):
        return ""
    return " ".join(words[: 1 if words[0] in packing.PARTS else 2])


def _written(actions: Iterable[Action]) -> str:
    return "; ".join(f"{f'{one.hero}: ' if one.hero else ''}{one}{'!' if one.forced else ''}" for one in actions)


def tells_of_a_hand(pos: Position, line: str) -> bool:
    return are_secret(pos) and any(_opening(pos, action) for action in _actions(line))


def veiled_line(pos: Position, line: str) -> str:
    """The line with "..." for the cards that the rivals may not see."""
    if not tells_of_a_hand(pos, line):
        return line
    return _written(
        replace(action, text=f"{opening} ...") if (opening := _opening(pos, action)) else action
        for action in _actions(line)
    )


def without_hands(pos: Position, line: str) -> str:
    """What else the line does, as a line that can be played."""
    return _written(action for action in _actions(line) if not _opening(pos, action))


def _may_name_cards(event: Event) -> bool:
    return isinstance(event, Said) and not event.remark and event.topic in _MAY_NAME_CARDS


def veiled(pos: Position, entry: Entry) -> Entry:
    """The entry as everyone may read it. It changes a game as the real one does, but its line cannot be played."""
    if not tells_of_a_hand(pos, entry.line):
        return entry
    events = (event for event in entry.events if not _may_name_cards(event))
    return replace(entry, line=veiled_line(pos, entry.line), events=(_IN_THEIR_PLACE, *events))


def veiled_story(story: History) -> History:
    return replace(story, entries=[veiled(story.pos, entry) for entry in story.entries])
