"""Telling one entry: each topic hears its events in turn."""

from dataclasses import replace

from tracker.game.events import Drew, Entry, Marked, Queued, Said, Task
from tracker.reports import hands
from tracker.reports.narrator import (
    cards,
    combat,
    corrections,
    heroes,
    land,
    offers,
    outcomes,
    plays,
    rivals,
    rounds,
    scenarios,
    tokens,
    turns,
    typed,
    units,
    volkare,
)
from tracker.reports.narrator.sentence import Kind, Sentence
from tracker.reports.narrator.telling import Telling
from tracker.rules import Position
from tracker.rules.state import tasks
from tracker.rules.state.combat import Combat

_TOPICS = (plays, rounds, turns, land, combat, outcomes, rivals, heroes, units, cards, offers, scenarios, volkare)


def tell(before: Position, entry: Entry) -> list[Sentence]:
    """The entry in people's words. Where its events tell nothing, or were edited into nonsense, as it was stored."""
    try:
        told = from_events(before, entry)
    except (LookupError, ValueError):
        told = []
    return told or [Sentence(one.text, before.active, one.topic, _kind(one)) for one in _stored(before, entry)]


def _kind(said: Said) -> Kind:
    return "note" if said.is_a_note else "overruled" if said.remark else ""


def _stored(before: Position, entry: Entry) -> list[Said]:
    return [event for event in hands.veiled(before, entry).events if isinstance(event, Said)]


def from_events(before: Position, entry: Entry) -> list[Sentence]:
    t = Telling(before, entry)
    typed.before_events(t)
    ended = False
    for beat in t.beats():
        match beat:
            case Drew():
                continue
            case Said():
                typed.remark(t, beat)
                continue
            case Task() if ended:
                continue
            case Task(tasks.END_GAME):
                ended = True  # the tasks that follow are dropped, not carried out
            case Task() if isinstance(t.next, Queued) and t.next.task == replace(beat, deferred=True) != beat:
                t.say(f"{t.name(beat.hero)} puts off that choice, and can make it at any time", "rewards")
                continue
        if not corrections.hear(t, beat) and not tokens.hear(t, beat):
            for room in _TOPICS:
                room.hear(t, beat)
    typed.after_events(t)
    idle = all(isinstance(event, Said) or event == Marked(Combat.begun, 1) for event in entry.events)
    if not t.drafts and (idle or t.verbs == {"set"}):
        t.say("That changes nothing on the table")
    elif not t.drafts and t.task:
        t.say("Nothing comes of that")
    return [draft.finish() for draft in t.drafts]
