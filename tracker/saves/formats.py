"""The lowest format in which a game can be written, so that an older release opens whatever it can read rightly.

Format 2 adds places, tracks and kinds of task for cards played by name, words for own cards, and games given
up. It changes nothing that format 1 has, so the migration is the number itself.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from tracker.game.events import Entry, Event, Filled, Marked, Moved, Queued
from tracker.rules.state.arithmetic import FIRST_EFFECTS
from tracker.rules.state.combat import Combat
from tracker.rules.state.sections import Final, Goal
from tracker.rules.state.traces import Cards

_FIRST_TERM = re.compile(
    r"((ranged|siege) )?((fire|ice|coldfire) )?attack \d\d?|((fire|ice|coldfire) )?block \d\d?"
    r"|(move|influence|heal|draw|discard|wound|boost|fame) \d\d?|reputation [+-]\d"
    r"|(mana|pay) (red|blue|green|white|gold|black|any)|crystal (red|blue|green|white|any)"
    r"|(armor -\d\d?|no-attack|destroy|unfortify|strip-resistances) (one|all)"
)
_OPTION_KEYS = ("options", "day_options", "night_options", "option")


def _is_new(event: Event) -> bool:
    match event:
        case Moved(item, _, place) if place.startswith(Combat.ENROLLED) and "|" in item:
            return item.partition("|")[0] not in FIRST_EFFECTS
        case Moved(_, _, place) if place.startswith(Cards.MANA):
            return False  # a site's token: format 1 never reads the place, and clears it with the turn
        case Moved(_, _, key) | Filled(key) | Marked(key):
            return key.startswith(Cards.PREFIXES)
        case Queued(task):
            return task.kind.startswith("card-")
    return False


def _gives_up(entry: Entry) -> bool:
    """Format 1 knows only the concession that loses the game, and would score any other as finished early."""
    marked = {event.track for event in entry.events if isinstance(event, Marked)}
    return Final.conceded in marked and Goal.conceded not in marked


def _new_words(value: Any, path: tuple[str, ...] = ()) -> Iterator[bool]:
    if isinstance(value, Mapping):
        for key, inner in value.items():
            is_a_key = len(path) > 1
            yield is_a_key and (key in ("again", "any_turn") or (key == "timing" and len(path) == 2))
            yield path[-1:] == ("attached",) and key in ("options", "partial", "timing")
            yield from _new_words(inner, (*path, key))
    elif isinstance(value, list):
        for inner in value:
            yield from _new_words(inner, path)
    elif path[-1] in _OPTION_KEYS:
        yield not all(map(_FIRST_TERM.fullmatch, str(value).split(" + ")))


def needed(entries: Iterable[Entry], own: Mapping[str, Any] | None = None) -> int:
    new = any(_gives_up(entry) or any(map(_is_new, entry.events)) for entry in entries)
    return 2 if new or any(_new_words(own or {})) else 1
