"""The demo: a copy of the example game, wound back to the turn in which its first city is assaulted."""

from dataclasses import replace

from tracker.reports.campaign import example
from tracker.rules.state import traces
from tracker.rules.state.combat import Combat
from tracker.saves import history
from tracker.saves.history import History
from tracker.table import Table


def _opening(story: History) -> int:
    """The last entry before anything is played in that turn, so that its hand is drawn and named."""
    opening = 0
    for number, (_, pos) in enumerate(story.walk()):
        if Combat(pos).cities:
            break
        if not (pos.turn_begun or traces.plays_of(pos.game, pos.active)):
            opening = number
    return opening


def table() -> Table:
    """The copy lives in memory, and `redo` plays the rest of the game."""
    story = history.read(example())
    number = _opening(story)
    wound_back = replace(story, entries=story.entries[: number + 1], pos=story.position_at(number))
    return Table(wound_back, undone=story.entries[:number:-1])
