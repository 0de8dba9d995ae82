"""The file that holds the result of a game that was not tracked."""

import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tests.cli.commands import done, run
from tracker import storage
from tracker.saves import results

PLAYED = datetime(2024, 5, 1, 12, tzinfo=UTC)
RESULT = results.Result(
    setup={"scenario": "full-conquest", "heroes": ["tovak", "arythea"], "players": ["Ann", 'B"ob']},
    title="Full Conquest",
    round=6,
    rounds=6,
    result="Tovak wins: Tovak 103, Arythea 90.",
    scores=[103, 90],
    winners=["tovak"],
    played=PLAYED,
    fame=[100, 90],
    categories={"Fame": [100, 90], "Greatest loot": [3, 0]},
    typed={"date": "1 May 2024", "fame.1": "100"},
)


def test_a_result_has_the_head_of_a_save():
    path = results.write(RESULT)
    head = storage.peek(path, results.KIND)
    assert path == storage.saves_folder() / "result-2024-05-01-full-conquest.toml"
    assert head.header == {"setup": RESULT.setup, "pad": RESULT.typed}
    assert head.summary == {
        "title": "Full Conquest",
        "round": 6,
        "rounds": 6,
        "time": "night",
        "active": "tovak",
        "over": True,
        "result": "Tovak wins: Tovak 103, Arythea 90.",
        "scores": [103, 90],
        "fame": [100, 90],
        "winners": ["tovak"],
        "entries": 0,
        "played": PLAYED,
        "categories": {"Fame": [100, 90], "Greatest loot": [3, 0]},
    }
    assert not head.warnings


def test_two_results_of_one_day_are_two_files_and_a_correction_is_not():
    first, second = results.write(RESULT), results.write(RESULT)
    assert results.write(replace(RESULT, fame=(), categories={}), first) == first
    assert sorted(storage.saves_folder().iterdir()) == sorted([first, second])
    assert "categories" not in storage.peek(first, results.KIND).summary


def test_a_result_is_read_as_it_was_written():
    assert results.read(results.write(RESULT)) == RESULT


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("scores = [103, 90]", "scores = [103]", "scores must be a whole number for each hero"),
        ("scores = [103, 90]", "", "the key scores is missing"),
        ('winners = ["tovak"]', 'winners = ["krang"]', "not among its heroes"),
        ("[pad]", "[other]", "the key pad is missing"),
    ],
)
def test_an_edit_that_damages_a_result_is_named(old, new, cause):
    path = results.write(RESULT)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(storage.StorageError, match=cause):
        results.read(path)


def test_listing_results_does_not_load_the_rules():
    code = "import sys, tracker.saves.results; sys.exit('tracker.rules' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_check_says_what_a_result_is():
    path = results.write(RESULT)
    assert "result of Full Conquest from the score pad, dated 2024-05-01. Tovak wins" in done("check", path)
    path.write_text(path.read_text("utf-8").replace('"full-conquest"', '"no-such"'), "utf-8")
    assert "scenario no-such is not known" in run("check", path).refusal
