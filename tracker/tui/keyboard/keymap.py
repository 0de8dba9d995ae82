"""Which keys do what on this keyboard: the bindings, changed by a layout and then by the player's own keys."""

import difflib
from collections.abc import Iterator, Mapping
from itertools import combinations

from textual._context import active_app
from textual.binding import Binding
from textual.keys import KEY_NAME_REPLACEMENTS, Keys, format_key, key_to_character

from tracker.guide.controls import Control
from tracker.storage import printable
from tracker.tui.bindings import ANSWERING, BY_ID, TOGETHER
from tracker.wording import either

LAYOUTS: dict[str, dict[str, str]] = {
    "qwerty": {},
    "qwertz": {Control.SW: "y,1", "redo": "z,ctrl+y", "heal": "ö,[", "wound": "ä,]"},
    "azerty": {Control.NW: "z,7", Control.W: "q,4", Control.SW: "w,1", "leave": "A", "heal": "ù,[", "wound": "),]"},
}
"""The six steps keep their place under the left hand, and no key needs AltGr."""

_MODIFIERS = {"ctrl", "shift", "alt", "meta", "super"}
_KEYPAD = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "decimal": "."}
_CAPS = {"comma": ",", "escape": "esc", "enter": "enter", "backspace": "bksp", **_KEYPAD}
_NAMED = {key.value for key in Keys} | set(_KEYPAD) | set(KEY_NAME_REPLACEMENTS.values())
_SPELLINGS = {"esc": "escape", "return": "enter", "del": "delete", "pgup": "pageup", "pgdn": "pagedown"}


def _key(written: str) -> str | None:
    """Textual's name for a key as a player writes it. None if there is no such key."""
    if len(written) == 1:
        return next(iter(Binding.make_bindings([Binding("comma" if written == "," else written, "")]))).key
    *held, last = (_SPELLINGS.get(part, part) for part in written.lower().replace(" ", "").split("+"))
    sign = key_to_character(last) if last else None
    known = last in _NAMED or len(last) == 1 or (sign is not None and sign.isascii())
    return "+".join([*held, last]) if known and _MODIFIERS.issuperset(held) else None


def _listed(written: object) -> list[str]:
    parts = written if isinstance(written, list) else [written] if written == "," else str(written).split(",")
    return [str(part).strip() for part in parts if str(part).strip()]


def is_letter(key: str) -> bool:
    return len(key) == 1 and key.isalpha()


def shown(key: str) -> str:
    """A key as it is printed."""
    return _CAPS.get(key) or format_key(key)


class KeyMap:
    """Own keys that are at fault are left out, and named in `problems`."""

    def __init__(self, layout: str = "qwerty", own: Mapping[str, object] | None = None) -> None:
        self.problems: list[str] = []
        self.answering = False
        """Whether a question is open, so that letters answer it."""
        if layout.lower() not in LAYOUTS:
            self.problems.append(
                f'The layout "{printable(layout[:40])}" is not known. It can be {either(list(LAYOUTS))}.'
            )
        written = {id: one.key for id, one in BY_ID.items()} | LAYOUTS.get(layout.lower(), {})
        laid_out = {id: tuple(filter(None, map(_key, _listed(keys)))) for id, keys in written.items()}
        chosen = dict(self._read(own or {}))
        while clashes := list(_clashes(laid_out | chosen)):
            for key, first, second in clashes:
                self.problems.append(f"The key {shown(key)} is given to both {first} and {second}.")
            chosen = {id: keys for id, keys in chosen.items() if not any(id in clash[1:] for clash in clashes)}
        self.keys = laid_out | chosen

    def _read(self, own: Mapping[str, object]) -> Iterator[tuple[str, tuple[str, ...]]]:
        for name, written in own.items():
            id, keys = name.lower().replace("-", "_").replace(" ", "_"), {one: _key(one) for one in _listed(written)}
            if id not in BY_ID:
                nearest = difflib.get_close_matches(id[:40], BY_ID, 2)
                hint = f" Did you mean {either(nearest)}?" if nearest else ""
                self.problems.append(f'"{printable(name[:40])}" is not an action.{hint}')
            elif strange := next((one for one, key in keys.items() if key is None), None if keys else ""):
                self.problems.append(f'"{printable(strange[:40])}", given to {id}, is not a key.')
            elif not keys:
                self.problems.append(f"No key is given to {id}.")
            elif id in ANSWERING and all(is_letter(key or "") for key in keys.values()):
                yield (
                    id,
                    (*filter(None, keys.values()), *(key for key in BY_ID[id].key.split(",") if not is_letter(key))),
                )
            else:
                yield id, tuple(filter(None, keys.values()))

    def cap(self, id: str) -> str:
        """The key to press for this binding now."""
        keys = self.keys[id]
        return shown(next((key for key in keys if not (self.answering and is_letter(key))), keys[0]))

    def for_textual(self) -> dict[str, str]:
        """What differs from the bindings. Textual drops all that shares a key with those, unless it is named too."""
        standard = {id: tuple(one.key.split(",")) for id, one in BY_ID.items()}
        ids = {id for id, keys in self.keys.items() if keys != standard[id]}
        while True:
            touched = {key for id in ids for key in (*standard[id], *self.keys[id])}
            if (more := {id for id, keys in standard.items() if touched.intersection(keys)} | ids) == ids:
                return {id: ",".join(self.keys[id]) for id in ids}
            ids = more


def _clashes(keys: Mapping[str, tuple[str, ...]]) -> Iterator[tuple[str, str, str]]:
    """Each key that two bindings share, although they work at the same moment."""
    pairs = dict.fromkeys(pair for ids in TOGETHER for pair in combinations(sorted(ids), 2))
    return ((key, first, second) for first, second in pairs for key in keys[first] if key in keys[second])


def in_use() -> KeyMap:
    """The running app's key map."""
    found = getattr(active_app.get(None), "key_map", None)
    return found if isinstance(found, KeyMap) else KeyMap()


def cap(id: str) -> str:
    return in_use().cap(id)
