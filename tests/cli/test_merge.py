import shutil

import pytest

from tests.cli.commands import done, log, run, saved
from tracker.saves import history


@pytest.fixture
def friends(save):
    return shutil.copy(save, save.with_name("friend's.toml"))


def merge(first, second, out):
    before = first.read_bytes(), second.read_bytes()
    result = run("merge", first, second, out)
    assert (first.read_bytes(), second.read_bytes()) == before
    return result


def lines(path):
    return [entry.line for entry in history.read(path).entries[4:]]


def test_a_copy_that_only_continues_is_taken(save, friends, tmp_path):
    log(friends, "move ne", "end")
    assert f"{friends} continues {save} by 2 entries." in merge(save, friends, tmp_path / "out.toml").out
    assert lines(tmp_path / "out.toml") == ["move ne", "end"]


def test_it_says_where_they_part_and_a_later_merge_repeats_nothing(save, friends, tmp_path):
    log(save, "rep +1")
    log(friends, "crystal red +1")
    out = merge(save, friends, tmp_path / "once.toml").out
    assert "The copies part after entry 3 (Day 1, Tovak's turn)" in out and "with 5 entries" in out
    log(friends, "crystal blue +1")
    merge(tmp_path / "once.toml", friends, tmp_path / "twice.toml")
    assert lines(tmp_path / "twice.toml") == ["rep +1", "crystal red +1", "crystal blue +1"]
    assert "a sound save" in done("check", tmp_path / "twice.toml")


def test_a_line_in_another_turn_is_named_and_nothing_is_written(save, friends, tmp_path):
    log(save, "end")
    log(friends, "move ne")
    message = merge(save, friends, tmp_path / "out.toml").refusal
    assert "part after entry 3" in message and f"Entry 4 of {friends}, `move ne`" in message
    assert not list(tmp_path.glob("*out*"))


def test_no_file_is_replaced(save, friends, tmp_path):
    log(friends, "end")
    (tmp_path / "mine.txt").write_text("mine")
    for out in (save, friends, tmp_path / "mine.txt"):
        assert "already exists" in merge(save, friends, out).refusal
    assert (tmp_path / "mine.txt").read_text() == "mine"


def test_another_game_and_a_missing_file_are_refused(save, tmp_path):
    other = tmp_path / "other.toml"
    done("new", other, "--scenario", "solo-conquest", "--heroes", "tovak")
    assert "not copies of one game: they differ in their scenario" in merge(save, other, tmp_path / "out.toml").refusal
    assert "gone.toml" in run("merge", save, tmp_path / "gone.toml", tmp_path / "out.toml").refusal


def test_own_cards_travel_into_the_joined_file_on_a_machine_that_lacks_them(tmp_path, monkeypatch):
    cards = tmp_path / "home" / "cards" / "own.toml"
    cards.parent.mkdir(parents=True)
    cards.write_text(
        '[enemies.imps]\nname = "Imps"\npile = "green"\narmor = 2\nattacks = [{ value = 1 }]\nfame = 1\ncopies = 1\n'
    )
    first = saved(tmp_path / "first.toml", "fame +1")
    second = shutil.copy(first, tmp_path / "second.toml")
    monkeypatch.setenv("MKTRACKER_HOME", str(tmp_path / "friend"))
    log(first, "rep +1")
    log(second, "crystal red +1")
    assert merge(first, second, tmp_path / "out.toml").status == 0
    assert history.read(tmp_path / "out.toml").pos.catalog.enemies["imps"].armor == 2
