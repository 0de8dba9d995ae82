"""The demo: a copy of the example game, wound back to an interesting moment."""

from dataclasses import replace

from tracker.reports.campaign import example
from tracker.saves import history
from tracker.table import Table

MARK = "note The demo opens here"
"""The start of the example's line at which the demo opens."""


def table() -> Table:
    """The copy lives in memory, and `redo` plays the rest of the game."""
    story = history.read(example())
    number = next(index for index, entry in enumerate(story.entries) if entry.line.startswith(MARK))
    wound_back = replace(story, entries=story.entries[: number + 1], pos=story.position_at(number))
    return Table(wound_back, undone=story.entries[:number:-1])
