"""Tables to TOML text, in the journal's layout."""

import re
from collections.abc import Mapping
from typing import Any

import tomli_w

from tracker.storage.controls import BEYOND_C0, REPLACEMENT, SURROGATES

Table = Mapping[str, Any]

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_PLAIN = re.compile(r"[ !#-\[\]-~]*")
_LEFT_RAW = re.compile(f"[{BEYOND_C0}]")
_SURROGATE = re.compile(f"[{SURROGATES}]")
_RESERVED = frozenset({"format", "game", "summary", "entry"})


def header_text(header: Table) -> str:
    """The header's keys and tables, to follow `format` and `game`."""
    if clash := _RESERVED & header.keys():
        raise ValueError(f"a header cannot hold {sorted(clash)}")
    text = _dumps(header)
    return "\n" + text if text.startswith("[") else text


def summary_text(summary: Table) -> str:
    """The `[summary]` table, one key to a line."""
    return "\n[summary]\n" + "".join(f"{_pair(key, value)}\n" for key, value in summary.items())


def entry_text(entry: Table) -> str:
    """One `[[entry]]`. Its events come last, so that their closing bracket marks the entry as whole."""
    fields = "".join(f"{_pair(key, value)}\n" for key, value in entry.items() if key != "events")
    events = "".join(f"  {_value(event)},\n" for event in entry["events"])
    return f"\n[[entry]]\n{fields}events = [\n{events}]\n" if events else f"\n[[entry]]\n{fields}events = []\n"


def _pair(key: str, value: object) -> str:
    return f"{key if _BARE_KEY.fullmatch(key) else _value(key)} = {_value(value)}"


def _value(value: object) -> str:
    """A value on one line. tomli-w would spread arrays over many, so it is given only the scalars."""
    if type(value) is str and _PLAIN.fullmatch(value):
        return f'"{value}"'
    if type(value) is int:
        return str(value)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pair(key, item) for key, item in value.items())} }}" if value else "{}"
    return _dumps({"v": value}).removeprefix("v = ").removesuffix("\n")


def _dumps(table: Table) -> str:
    text = _SURROGATE.sub(REPLACEMENT, tomli_w.dumps(table))
    return _LEFT_RAW.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
