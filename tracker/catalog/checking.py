"""Validate the tables of a data file, naming the file, entry and key of any error."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tracker.catalog import cards, land, scenarios, tokens
from tracker.catalog.base import Component
from tracker.catalog.tracks import Tracks
from tracker.storage import brief, read_toml

Definitions = dict[str, dict[str, Any]]
"""A user's own components as plain tables: section, then id, then keys."""

SECTIONS: dict[str, type[Component]] = {
    "enemies": tokens.Enemy,
    "units": cards.Unit,
    "advanced_actions": cards.Card,
    "spells": cards.Card,
    "artifacts": cards.Card,
    "basic_actions": cards.Card,
    "skills": cards.Skill,
    "ruins": tokens.Ruin,
    "tactics": cards.Tactic,
    "heroes": cards.HeroCard,
    "cities": tokens.City,
    "volkare": tokens.General,
    "leaders": tokens.Leader,
    "faction_tokens": tokens.FactionToken,
    "terrain": land.Terrain,
    "tiles": land.Tile,
    "sites": land.Site,
    "scenarios": scenarios.Scenario,
    "expansion_scenarios": scenarios.Scenario,
}
OWN_SECTIONS = ("enemies", "units", "advanced_actions", "spells", "artifacts", "basic_actions", "skills", "ruins")
_NEED_A_COLOR = ("advanced_actions", "spells", "basic_actions")
_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")

_WORDS = ("literal_error", "enum", "string_pattern_mismatch")
_SPELLINGS = {"grey": "gray", "purple": "violet", "cold-fire": "coldfire", "paralyse": "paralyze"}

M = TypeVar("M", bound=BaseModel)


class DataError(Exception):
    """A data file that cannot be used. The message says where and why."""

    def __init__(self, message: str) -> None:
        super().__init__(brief(message))


def explain(error: ValidationError) -> str:
    """Pydantic's complaints as one line: each key, and what is wrong with it."""
    wording = {"missing": "is missing", "extra_forbidden": "is not a known key"}
    faults = []
    for fault in error.errors(include_input=False, include_url=False)[:3]:
        key = ".".join(str(part + 1) if isinstance(part, int) else part[:60] for part in fault["loc"])
        what = wording.get(fault["type"]) or fault["msg"].removeprefix("Value error, ").replace("Input s", "s").replace(
            "String s", "s"
        )
        faults.append(f"key {key} {what}" if key else what)
    return "; ".join(faults)


def validate(model: type[M], table: object, where: str) -> M:
    """A word of a closed set may be in any case, with spaces for hyphens. It is then mended in `table`."""
    try:
        return model.model_validate(table)
    except ValidationError as error:
        if not [fault for fault in error.errors() if fault["type"] in _WORDS and _mend(table, fault["loc"])]:
            raise DataError(f"{where}: {explain(error)}.") from None
    return validate(model, table, where)


def _word(text: str) -> str:
    word = "-".join(text.lower().replace("_", " ").split())
    return _SPELLINGS.get(word, word)


def _mend(table: Any, path: Sequence[str | int]) -> bool:
    """Whether the word at this path was written in another way, and is changed."""
    with suppress(LookupError, TypeError, AttributeError):
        holder = reduce(getitem, path[:-1], table)
        written, holder[path[-1]] = holder[path[-1]], _word(holder[path[-1]])
        return bool(written != holder[path[-1]])
    return False


def _in_small_letters(value: Any, source: Path) -> Any:
    """The tables, with their keys so."""
    if isinstance(value, list):
        return [_in_small_letters(one, source) for one in value]
    if not isinstance(value, dict):
        return value
    if twice := [key for key, count in Counter(map(str.lower, value)).items() if count > 1]:
        raise DataError(f"{source}: {twice[0][:60]} is there twice, in capitals and in small letters.")
    return {key.lower(): _in_small_letters(one, source) for key, one in value.items()}


def validate_section(section: str, tables: object, source: str) -> dict[str, Any]:
    if not isinstance(tables, Mapping):
        raise DataError(f"{source}: {section} must hold tables such as [{section}.my-name].")
    found = {}
    for key, table in tables.items():
        where = f"{source}, entry {key[:60]}"
        if not _ID.fullmatch(key) or len(key) > 60:
            raise DataError(f"{where}: an id is made of small letters, digits and hyphens.")
        found[key] = entry = validate(SECTIONS[section], table, where)
        if section in _NEED_A_COLOR and isinstance(entry, cards.Card) and not entry.colors:
            raise DataError(f"{where}: key colors is missing.")
    return found


def read_definitions(path: Path) -> Definitions:
    """The checked tables of a data file, by section.

    A file either names its sections (`[enemies.bog-troll]`) or is laid out like one of the shipped files, whose name
    it then shares or whose keys give it away.
    """
    tables: dict[str, Any] = _in_small_letters(read_toml(path), path)
    if not tables:
        raise DataError(f"{path} is empty.")
    if "die_faces" in tables:
        validate(Tracks, tables, str(path))
        return {"tracks": tables}
    sections = tables if tables.keys() <= SECTIONS.keys() - {"volkare"} else {_section_of(path, tables): tables}
    for section, entries in sections.items():
        validate_section(section, entries, str(path))
    return sections


def _section_of(path: Path, tables: Mapping[str, Any]) -> str:
    if path.stem in SECTIONS:
        return path.stem
    entries = [table for table in tables.values() if isinstance(table, dict)]
    keys = {key for table in entries for key in table}
    if "name" not in keys:
        stray = next(key for key in tables if key not in OWN_SECTIONS)[:60]
        raise DataError(f"{path}: {stray} is not a kind of component. Use one of: {', '.join(OWN_SECTIONS)}.")
    section = max(SECTIONS, key=lambda name: len(keys & SECTIONS[name].model_fields.keys()))
    if SECTIONS[section] is not cards.Card:
        return section
    if "colors" not in keys:
        return "artifacts"
    if keys & {"copies", "hero"}:
        return "basic_actions"
    named_halves = all(isinstance(table.get("strong"), dict) and "name" in table["strong"] for table in entries)
    return "spells" if named_halves else "advanced_actions"
