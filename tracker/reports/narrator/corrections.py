"""What `set` changed. Each fact is told as it stands once the correction is made."""

from itertools import takewhile

from tracker.game.events import Cleared, Event, Filled, Marked, Moved, Queued, Said, Task
from tracker.game.state import evolve
from tracker.reports.narrator import facts, phrases, scenarios
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules import Position
from tracker.rules.state import naming, tasks
from tracker.rules.state.sections import Goal, Map


def hear(t: Telling, beat: Beat) -> bool:
    """True where the event is part of a correction, and needs no other topic."""
    if "set" not in t.verbs:
        return False
    match beat:
        case Cleared(Goal.ALL):
            queued = (event.task for event in t.step if isinstance(event, Queued))
            _tell(t, f"it is {t.name(next(task.hero for task in queued))}'s turn")
        case Queued(Task(tasks.PASSED_LEVEL, who)):
            t.once(f"{t.name(who)}'s skills of the levels passed can be entered at any time", "levels")
        case Moved(tile, _, Map.tiles) if t.verbs == {"set"} and not t.during(tasks.TILE, tasks.START_TILE):
            t.claim(lambda event: isinstance(event, Marked))
            _tell(t, f"{naming.tile_name(t.pos, tile)} is laid")
        case Moved(tile, Map.tiles):
            t.gather(
                lambda event: isinstance(event, Marked) or (isinstance(event, Moved) and event.source == Map.slots)
            )
            _tell(t, f"{naming.tile_name(t.pos, tile)} goes back")
        case Moved() | Filled() | Marked() if _is_correcting(t):
            return _fact(t, beat)
        case _:
            return False
    return True


def _is_correction(event: Event) -> bool:
    return isinstance(event, Said) and event.topic == "corrections"


def _is_correcting(t: Telling) -> bool:
    """In a line that does other things too, the topic of the next stored sentence shows whose event this is."""
    if t.during(tasks.END_ROUND, tasks.END_GAME):
        return False
    reason = next((event for event in t.step if isinstance(event, Said) and not event.remark), None)
    idle = t.task is None or t.task.kind == tasks.PASSED_LEVEL
    return (t.verbs == {"set"} and idle) or (reason is not None and _is_correction(reason))


def _fact(t: Telling, event: Moved | Filled | Marked) -> bool:
    rest = list(takewhile(lambda event: not _is_correction(event), t.step))
    if any(isinstance(one, Moved) and one.source == Map.tiles for one in rest):
        return True  # what lay on a tile goes with it
    pos = t.after if t.verbs == {"set"} else Position(evolve(t.pos.game, rest), t.pos.book)
    match event:
        case Moved(_, source, target):
            found = [facts.stated(pos, source), facts.stated(pos, target)]
        case Marked(key, int(order)) if (space := scenarios.space_of(pos, key)) and space.site == "graveyard":
            found = [f"{phrases.called(pos, space)} is number {order}"]
        case Filled(key) | Marked(key):
            found = [facts.stated(pos, key)]
    for fact in filter(None, found):
        _tell(t, fact)
    return any(found)


def _tell(t: Telling, fact: str) -> None:
    t.once(f"Corrected: {fact}", "corrections", "correction")
