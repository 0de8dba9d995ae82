"""A game survives a kill, a full disk, a second writer, a sync service and a cut."""

import errno
import json
import os
import subprocess
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tests.cli.commands import COMMAND, done, fame, log, run
from tests.support import play
from tracker.saves import history
from tracker.table import Table


@contextmanager
def failing_in(folder, code):
    """Every file that is flushed to disk in this folder fails."""
    sync = os.fsync

    def refuse(descriptor):
        written = os.fstat(descriptor)
        if any(os.path.samestat(written, path.stat()) for path in folder.iterdir()):
            raise OSError(code, os.strerror(code))
        sync(descriptor)

    with patch("os.fsync", refuse):
        yield


def test_a_killed_writer_keeps_every_acknowledged_line_and_its_lock_blocks_nobody(save):
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, "log", save], stdin=pipe, stdout=pipe) as writer:
        try:
            writer.stdin.write("".join(f"note {number}\n" for number in range(300)).encode())
            writer.stdin.flush()
            acknowledged = [writer.stdout.readline() for _ in range(20)]
            assert "already open" in run("log", save, stdin="fame +1").refusal
            assert fame(save) == 3  # a reader is not kept out
        finally:
            writer.kill()
        acknowledged += writer.stdout.readlines()
    notes = [entry.line for entry in history.read(save).entries[4:]]
    assert len(notes) >= sum(line.startswith(b"Note:") for line in acknowledged) >= 10
    assert notes == [f"note {number}" for number in range(len(notes))]
    log(save, "fame +1")
    assert fame(save) == 4
    assert list(save.parent.iterdir()) == [save]


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EACCES, "read-only")])
def test_a_failed_write_is_said_at_once_and_the_game_can_be_saved_elsewhere(save, tmp_path, code, cause):
    before, rescue = save.read_bytes(), tmp_path / "my rescue.toml"
    with failing_in(save.parent, code):
        result = run("log", save, "--json", stdin=f"fame +4\nfame +5\nsave {rescue}\nfame +6\n")
    replies = [json.loads(line) for line in result.out.splitlines()][1:]
    assert [reply["saved"] for reply in replies] == [False, False, True, True]
    assert cause in replies[0]["error"]
    assert "save FILE" in replies[0]["error"]
    assert (result.status, save.read_bytes(), fame(rescue)) == (0, before, 18)


def test_plain_log_stops_at_the_first_line_that_cannot_be_saved(save):
    with failing_in(save.parent, errno.ENOSPC):
        result = run("log", save, stdin="fame +4\nfame +5\n")
    assert "line 1 was not saved" in result.refusal
    assert (result.out, fame(save)) == ("", 3)


def test_once_there_is_room_again_the_next_line_saves_them_all(save):
    with Table.open(save) as table:
        with failing_in(save.parent, errno.ENOSPC):
            play(table, "fame +4", "amend 1 fame +10")
        assert table.unsaved
        play(table, "fame +5")
        assert not table.unsaved
    assert fame(save) == 10 + 2 + 4 + 5
    assert fame(save.with_name("game.toml.backup-1")) == 1 + 2 + 4


def test_save_never_overwrites(save):
    other = save.with_name("other.toml")
    other.write_text("mine")
    assert "already exists" in run("log", save, stdin=f"save {other}").refusal
    assert other.read_text() == "mine"


def test_a_file_changed_by_something_else_is_not_overwritten(save, tmp_path):
    with Table.open(save) as table:
        theirs = save.read_bytes().replace("Zoë".encode(), b"Robert")
        save.write_bytes(theirs)
        play(table, "fame +4")
        assert "changed on disk" in table.unsaved
        play(table, f"save {tmp_path / 'mine.toml'}")
    assert save.read_bytes() == theirs
    assert fame(tmp_path / "mine.toml") == 7


@pytest.mark.parametrize("past_the_heading", [0, 4, 30, 110])
def test_a_file_cut_short_opens_to_its_last_whole_entry_and_the_original_is_kept(save, past_the_heading):
    data = save.read_bytes()
    cut = data[: data.rindex(b"[[entry]]", 0, data.index(b'"fame +2"')) + past_the_heading]
    save.write_bytes(cut)
    for command in ("show", "check", "pack"):
        result = run(command, save)
        assert result.status == 0
        assert "cut short" in result.err
        assert "up to entry 1 of 3" in result.err
    assert (fame(save), save.read_bytes()) == (1, cut)
    assert run("log", save, stdin="fame +5").status == 0
    assert "with 2 entries" in done("check", save)
    assert (fame(save), save.with_name("game.toml.damaged-1").read_bytes()) == (6, cut)


@pytest.mark.parametrize("before", [b"heroes", b"[summary]", b"round =", b"[[entry]]", b"events", b"pile.gray"])
def test_a_file_cut_before_the_table_was_set_up_is_refused(save, before):
    data = save.read_bytes()
    save.write_bytes(cut := data[: data.index(before)])
    for command in ("show", "check", "log"):
        assert "cut short" in run(command, save, stdin="fame +1").refusal
    assert (list(save.parent.iterdir()), save.read_bytes()) == ([save], cut)
