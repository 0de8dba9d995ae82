from datetime import UTC, datetime

import pytest

from tracker.game.events import Cleared, Drew, Entry, Filled, Marked, Moved, Queued, Said, Settled, Task
from tracker.game.records import RecordError, read_entry, write_entry

NOW = datetime(2026, 1, 2, tzinfo=UTC)


def table(*events):
    return {"time": NOW, "line": "end", "events": list(events)}


def test_every_kind_of_event_is_read_as_it_was_written():
    events = (
        *(Moved("a", "", "b", 0), Moved("a", "b", ""), Filled("a", ()), Marked("a", 0), Marked("a", "")),
        *(Cleared("a."), Queued(Task("a", "tovak", "b", deferred=True), 0), Queued(Task("a"), 1), Settled(0)),
        *(Drew("gray", "golems"), Said("Bob [/] <b>"), Said("a", "turn")),
    )
    entry = Entry(NOW, "end", "tovak", events)
    assert read_entry(write_entry(entry)) == entry


@pytest.mark.parametrize(
    "broken",
    [
        {},
        table() | {"time": "noon"},
        table(3),
        table({"explode": "a"}),
        table({"set": "a"}),
        table({"set": "a", "to": True}),
        table({"set": "a", "to": 10**10}),
        table({"move": 3}),
        table({"fill": "a", "with": "b"}),
    ],
)
def test_a_table_that_is_no_entry_is_refused(broken):
    with pytest.raises(RecordError):
        read_entry(broken)


def test_control_characters_in_a_save_never_reach_the_screen():
    assert read_entry(table({"say": "a\x1b[2J\nb"})).said[0].isprintable()
