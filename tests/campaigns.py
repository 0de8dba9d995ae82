"""Filling the folder of saves with games for a campaign."""

from datetime import UTC, datetime, timedelta
from unittest.mock import patch

from tests.support import new_game, play
from tracker.rules import choices
from tracker.saves import results
from tracker.storage import saves_folder

SOLO = "--scenario solo-conquest --heroes tovak"


def noon(day):
    """Counted from the first of May 2024, at local noon so that every time zone gives the same date."""
    return (datetime(2024, 5, 1, 12) + timedelta(days=day - 1)).astimezone(UTC)


def saved(name, day, options, *lines):
    path = saves_folder() / f"{name}.toml"
    with patch("tracker.table.table._now", lambda: noon(day)):
        new_game(options, *lines, path=path).close()
    return path


def _go_on(table, until):
    """Play only lines that gain nothing."""
    while not table.pos.over and not until():
        lines = choices.options(table.pos)
        play(table, next((line for line in lines if line.split()[-1] in ("announce", "end")), lines[0]))


def by_rounds(name, day, fames, options=f"{SOLO} --players Ann", *, rounds=3):
    """A game whose first hero ends each round with that fame. With fewer figures than rounds it is in progress."""
    path = saves_folder() / f"{name}.toml"
    with (
        patch("tracker.table.table._now", lambda: noon(day)),
        new_game(f"--rounds {rounds} --draws app {options}", path=path) as table,
    ):
        for number, fame in enumerate(fames, 1):
            _go_on(table, lambda: "announce" in choices.options(table.pos))
            play(table, f"{table.pos.setup.heroes[0]}: set fame {fame}")
            _go_on(table, lambda number=number: table.pos.round > number)
    return path


def old_result(day, score, player="Ann", hero="tovak", **terms):
    setup = {"scenario": "solo-conquest", "heroes": [hero], "players": [player], **terms}
    words = f"Victory, with a score of {score}."
    return results.write(results.Result(setup, "Solo Conquest", 6, 6, words, [score], [hero], noon(day)))


def what_if(path):
    copy = path.with_name("what-if.toml")
    table = "[what_if]\nentry = 1\nbegun = 2024-06-01 12:00:00+00:00\n\n[summary]"
    copy.write_text(path.read_text("utf-8").replace("[summary]", table), "utf-8")
    return copy
