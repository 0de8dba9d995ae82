"""Entries and events as the plain tables of a save, and back."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from tracker.game.events import (
    REMARK_OPENINGS,
    Cleared,
    Drew,
    Entry,
    Event,
    Filled,
    Marked,
    Moved,
    Queued,
    Said,
    Settled,
    Task,
    TaskKind,
)
from tracker.game.keys import Place, Prefix
from tracker.storage import Kind, printable

KIND = Kind("mage-knight", 2, "Mage Knight", first_entry=0)
_LARGEST = 10**9


class RecordError(ValueError):
    """A table that is not an entry or an event."""


def write_entry(entry: Entry) -> dict[str, Any]:
    events = [_write_event(event) for event in entry.events]
    return {"time": entry.time, "line": entry.line, "hero": entry.hero, "events": events}


def _write_event(event: Event) -> dict[str, Any]:
    match event:
        case Moved(item, source, target, at):
            return _given({"move": item, "from": source, "to": target, "at": at})
        case Filled(place, items):
            return {"fill": place, "with": list(items)}
        case Marked(track, value):
            return {"set": track, "to": value}
        case Cleared(prefix):
            return {"clear": prefix}
        case Queued(task, at):
            deferred = task.deferred or None
            return _given(
                {"queue": task.kind, "hero": task.hero, "subject": task.subject, "deferred": deferred, "at": at}
            )
        case Settled(at):
            return {"settle": at}
        case Drew(pile, item):
            return {"drew": item, "from": pile}
        case Said(text, topic):
            return {"say": text, "rule": topic} if topic else {"say": text}


def _given(table: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value is not None and value != ""}


def read_entry(table: Mapping[str, Any]) -> Entry:
    try:
        time, events = table["time"], table["events"]
        if not isinstance(time, datetime) or not isinstance(events, list):
            raise RecordError("its time or its events are not what a save holds")
        return Entry(time, _text(table["line"]), _text(table.get("hero", "")), tuple(map(_read_event, events)))
    except KeyError as error:
        raise RecordError(f"the key {error} is missing") from None


def _read_event(table: object) -> Event:
    if not isinstance(table, dict):
        raise RecordError("an event is not a table")
    if "set" in table:
        value = table["to"]
        return Marked(_text(table["set"]), _text(value) if isinstance(value, str) else _number(value))
    if "say" in table:
        return _read_said(_text(table["say"]), _text(table.get("rule", "")))
    if "move" in table:
        at = _number(table["at"]) if "at" in table else None
        return Moved(_text(table["move"]), Place(_text(table.get("from", ""))), Place(_text(table.get("to", ""))), at)
    if "queue" in table:
        hero, subject = _text(table.get("hero", "")), _text(table.get("subject", ""))
        return Queued(
            Task(TaskKind(_text(table["queue"])), hero, subject, table.get("deferred") is True), _number(table["at"])
        )
    if "settle" in table:
        return Settled(_number(table["settle"]))
    if "fill" in table and isinstance(table["with"], list):
        return Filled(Place(_text(table["fill"])), tuple(map(_text, table["with"])))
    if "clear" in table:
        return Cleared(Prefix(_text(table["clear"])))
    if "drew" in table:
        return Drew(_text(table["from"]), _text(table["drew"]))
    raise RecordError("it holds an unknown kind of event")


def _read_said(text: str, topic: str) -> Said:
    for remark, opening in REMARK_OPENINGS.items():
        if text.startswith(opening):
            return Said(text, topic, remark)
    return Said(text, topic)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise RecordError("a name in it is not text")
    return value if value.isprintable() else printable(value.replace("\n", " ").replace("\t", " "))


def _number(value: object) -> int:
    if type(value) is not int or abs(value) > _LARGEST:
        raise RecordError("a number in it is not a whole number of a sensible size")
    return value
