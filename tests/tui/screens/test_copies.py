"""Saves between friends, in the app."""

import shutil

import pytest

from tests.cli.commands import log, saved
from tests.tui.looking import NARROW, WIDE, click_on, drive, pressing, shown, text
from tracker.saves import history
from tracker.storage import saves_folder
from tracker.table import Table


@pytest.fixture
def mine(tmp_path):
    path = saved(tmp_path / "ours.toml", "skip")
    drive(Table.open(path), pressing("e"))
    return path


@pytest.fixture
def friend(tmp_path, monkeypatch):
    """Plays lines in a file on another machine."""

    def play(path, *lines):
        with monkeypatch.context() as there:
            there.setenv("MKTRACKER_HOME", str(tmp_path / "friend"))
            log(path, *lines)
        return path

    return play


def opened(path, *keys, size=WIDE):
    return " ".join(shown(Table.open(path), *keys, size=size).split())


def test_a_friends_steps_show_once(mine, friend):
    assert "Since you last" not in opened(mine)
    friend(mine, "end", "fame +2", "note [b]a fine turn")
    news = opened(mine)
    for words in ("Since you last had this game", "3 steps", "Arythea 0 → 2", "[b]a fine turn", "Tovak's turn → Day 1"):
        assert words in news
    assert "Since you last" not in opened(mine)


def test_own_steps_and_a_game_never_seen_bring_no_news(mine, friend, monkeypatch, tmp_path):
    drive(Table.open(mine), pressing("enter"))
    log(mine, "fame +1")
    assert "Since you last" not in opened(mine)
    monkeypatch.setenv("MKTRACKER_HOME", str(tmp_path / "third"))
    assert "Since you last" not in opened(mine)


def test_news_waits_for_the_app_when_lines_are_logged_on_top(mine, friend):
    log(friend(mine, "fame +2"), "rep +1")
    assert "1 step," in opened(mine)


def test_it_says_when_a_step_of_ones_own_is_gone(mine, friend):
    assert "is no longer in it" in opened(friend(mine, "undo"))


def test_a_spoilt_record_stops_nothing(mine, tmp_path):
    for record in (tmp_path / "home" / "seen").iterdir():
        record.write_text("marks = 3\n[ends")
    assert "Heroes" in opened(mine)


def test_a_copy_that_went_further_is_named_and_can_be_opened(mine, friend):
    theirs = friend(shutil.copy(mine, mine.with_name("theirs.toml")), "end")
    assert "theirs.toml is a copy of this game that holds more. J See both" in opened(mine)
    drive(Table.open(mine), pressing("J", "enter", "R"))
    assert history.read(theirs).entries[-1].line == "crystal red +1"
    assert len(history.read(mine).entries) == 3


@pytest.mark.parametrize("size", [NARROW, WIDE])
def test_copies_that_fit_are_joined_in_a_new_file(mine, friend, size):
    theirs = friend(shutil.copy(mine, mine.with_name("theirs.toml")), "fame +2")
    log(mine, "rep +1")
    before = mine.read_bytes(), theirs.read_bytes()

    async def script(pilot):
        await pilot.pause()
        for words in ("agree up to Day 1, Tovak's turn", "ours.toml", "theirs.toml", "can follow those on the left"):
            assert words in text(pilot.app)
        await click_on(pilot, "Join them")
        await pilot.press("R")

    drive(Table.open(mine), script, size)
    joined = saves_folder() / "ours-joined.toml"
    assert [entry.line for entry in history.read(joined).entries[3:]] == ["rep +1", "fame +2", "crystal red +1"]
    assert (mine.read_bytes(), theirs.read_bytes()) == before
    assert "copy of this game" not in opened(joined) and "Two copies" not in opened(joined)
    assert "ours-joined.toml is a copy of this game that holds more" in opened(mine)


def test_where_they_clash_the_player_picks_one_and_is_asked_again_only_after_further_play(mine, friend):
    theirs = friend(shutil.copy(mine, mine.with_name("theirs.toml")), "fame +2")
    log(mine, "end")
    both = opened(mine, "j")
    assert "They cannot be joined" in both and "would now fall in Arythea's" in both and "Join them" not in both
    assert "Two copies" not in opened(mine, "escape") and "Two copies" in opened(mine)
    assert "theirs.toml stays as it is" in opened(mine, "1")
    assert "Two copies" not in opened(mine)
    friend(theirs, "rep +1")
    assert "Two copies" in opened(mine)


def test_a_named_file_of_another_game_is_refused_in_words(mine, tmp_path):
    (tmp_path / "away").mkdir()
    other = tmp_path / "away" / "other.toml"
    shutil.copy(mine, other)
    other.write_text(other.read_text("utf-8").replace("seed = 1", "seed = 2"), "utf-8")

    async def script(pilot):
        await pilot.press("J")
        pilot.app.screen.query_one("LineInput").value = str(other)
        await pilot.press("enter")
        assert "they differ in their seed" in text(pilot.app)

    drive(Table.open(mine), script)
