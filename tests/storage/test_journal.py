"""Changing a save, and everything that can get in the way."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tracker.storage import Contents, Journal, SaveError, StorageError, limits, read

MORE = {"line": "end", "events": [{"say": "done"}]}
posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and permissions")


def names(folder):
    return sorted(each.name for each in folder.iterdir())


def test_the_layout_of_a_file(tmp_path, kind):
    with Journal.create(tmp_path / "new" / "a.toml", kind, {"setup": {"seed": 7}}) as journal:
        journal.append({"events": [{"fill": "gray", "with": ["a", "b"]}], "line": "go"}, {"round": 1})
    assert journal.path.read_bytes() == (
        b'format = 1\ngame = "chess"\n# entries: 1\n\n[setup]\nseed = 7\n\n[summary]\nround = 1\n\n'
        b'[[entry]]\nline = "go"\nevents = [\n  { fill = "gray", with = ["a", "b"] },\n]\n'
    )
    assert names(tmp_path / "new") == ["a.toml"]


def test_undo_restores_the_very_bytes(save, kind):
    before = save.read_bytes()
    with Journal.open(save, kind) as journal:
        journal.contents.entries.clear()
        journal.append(MORE)
        journal.truncate(3)
    assert save.read_bytes() == before


def test_comments_survive_every_change(save, kind, entries):
    text = "# one\n" + save.read_text(encoding="utf-8")
    for old, comment in [("seed = 7", "two"), ("round = 2", "three"), ('"go e"', "four")]:
        text = text.replace(old, f"{old} # {comment}")
    save.write_text(text, encoding="utf-8")
    for _ in range(2):
        with Journal.open(save, kind) as journal:
            journal.append(MORE, {"round": 3})
            journal.truncate(1, {"round": 1})
            journal.set_header({"name": "x", "setup": {"seed": 8}})
    assert [save.read_text(encoding="utf-8").count(f"# {each}") for each in ("one", "two", "three", "four")] == [1] * 4
    assert read(save, kind) == Contents(1, {"name": "x", "setup": {"seed": 8}}, {"round": 1}, entries[:1])


def test_each_amendment_keeps_the_version_before(save, kind, entries):
    with Journal.open(save, kind) as journal:
        first, second = journal.replace_from(1, [MORE]), journal.replace_from(0, [MORE])
    assert [read(each, kind).entries for each in (first, second, save)] == [entries, [entries[0], MORE], [MORE]]
    assert list(save.parent.glob("*.toml")) == [save]


def test_an_existing_file_is_never_overwritten(save, kind):
    before = save.read_bytes()
    with pytest.raises(SaveError, match="already exists"):
        Journal.create(save, kind, {})
    with Journal.create(save.with_name("b.toml"), kind, {}) as journal:
        with pytest.raises(SaveError, match="already exists"):
            journal.save_as(save)
        journal.append(MORE)
    assert (save.read_bytes(), names(save.parent)) == (before, ["b.toml", "game.toml"])


def test_a_disk_without_hard_links(tmp_path, kind, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    Journal.create(tmp_path / "a.toml", kind, {}, [MORE]).close()
    assert read(tmp_path / "a.toml", kind).entries == [MORE]


def test_a_second_writer_is_refused_and_save_as_moves_the_lock(save, kind):
    with Journal.open(save, kind) as journal:
        with pytest.raises(StorageError, match=r"game\.toml is already open"):
            Journal.open(save, kind)
        journal.save_as(save.with_name("b.toml"))
        journal.append(MORE)
        with Journal.open(save, kind) as old:
            assert len(old.contents.entries) == 3
        with pytest.raises(StorageError, match="already open"):
            Journal.open(journal.path, kind)
    with pytest.raises(SaveError, match="closed"):
        journal.append(MORE)
    assert len(read(journal.path, kind).entries) == 4


WRITER = """
import itertools, pathlib, sys
from tracker.storage import Journal, Kind
journal = Journal.open(pathlib.Path(sys.argv[1]), Kind("chess", 1, "Chess"))
for count in itertools.count(len(journal.contents.entries) + 1):
    journal.append({"line": "x" * 2000, "events": []})
    print(count, flush=True)
"""


def test_a_killed_writer_loses_nothing_and_blocks_nobody(save, kind):
    for wait_for in (1, 7, 20):
        with subprocess.Popen([sys.executable, "-c", WRITER, save], stdout=subprocess.PIPE) as writer:
            try:
                acknowledged = [writer.stdout.readline() for _ in range(wait_for)]
                with pytest.raises(StorageError, match="already open"):
                    Journal.open(save, kind)
            finally:
                writer.kill()
            last = int([*acknowledged, *writer.stdout][-1])
        with Journal.open(save, kind) as journal:
            assert len(journal.contents.entries) in (last, last + 1)
            assert not journal.contents.warnings
            journal.append(MORE)
        assert names(save.parent) == ["game.toml"]


def test_after_a_full_disk_the_next_write_has_everything(save, kind, entries, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "")

    before = save.read_bytes()
    with Journal.open(save, kind) as journal:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            with pytest.raises(SaveError, match="disk is full"):
                journal.append(MORE)
            with pytest.raises(SaveError, match="disk is full"):
                journal.replace_from(1, [MORE])
        assert save.read_bytes() == before
        journal.append(MORE)
    assert names(save.parent) == ["game.toml", "game.toml.backup-1"]
    assert read(save, kind).entries == [entries[0], MORE, MORE]
    assert read(save.with_name("game.toml.backup-1"), kind).entries == [*entries, MORE]


def test_a_game_in_a_read_only_folder_opens_and_can_be_saved_elsewhere(save, kind, entries, monkeypatch):
    really_open = Path.open

    def guarded(path, mode="r", *args, **kwargs):  # permissions alone would not stop an administrator
        if path.parent == save.parent and "r" not in mode:
            raise PermissionError(errno.EACCES, "")
        return really_open(path, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", guarded)
    with Journal.open(save, kind) as journal:
        with pytest.raises(SaveError, match="read-only"):
            journal.append(MORE)
        journal.save_as(save.parent / "elsewhere" / "b.toml")
    assert read(journal.path, kind).entries == [*entries, MORE]


def test_an_outside_change_is_never_overwritten(save, kind, entries):
    with Journal.open(save, kind) as journal:
        journal.append(MORE)
        theirs = save.read_bytes().replace(b"go e", b"go w")
        save.write_bytes(theirs)
        for _ in range(2):
            with pytest.raises(SaveError, match="changed on disk"):
                journal.append(MORE)
        journal.save_as(save.with_name("b.toml"))
    assert save.read_bytes() == theirs
    assert read(journal.path, kind).entries == [*entries, MORE, MORE, MORE]


def test_a_file_that_was_only_touched_or_removed_is_written(save, kind):
    with Journal.open(save, kind) as journal:
        os.utime(save, (10**9, 10**9))
        journal.append(MORE)
        save.unlink()
        journal.append(MORE)
    assert len(read(save, kind).entries) == 5


def test_appending_neither_reads_nor_parses(save, kind, monkeypatch):
    with Journal.open(save, kind) as journal, monkeypatch.context() as patch:
        patch.delattr("tomllib.loads")
        patch.delattr(Path, "read_bytes")
        journal.append(MORE, {"round": 3})
        journal.append(MORE)
    assert len(read(save, kind).entries) == 5


def test_a_file_too_large_to_open_again_is_not_written(save, kind, monkeypatch):
    monkeypatch.setattr(limits, "SAVE", save.stat().st_size)
    with Journal.open(save, kind) as journal, pytest.raises(SaveError, match="over the limit"):
        journal.append(MORE)
    assert len(read(save, kind).entries) == 3


@posix
def test_links_and_permissions_survive(save, kind):
    save.chmod(0o600)
    link = save.with_name("link.toml")
    link.symlink_to(save)
    with Journal.open(link, kind) as journal:
        backup = journal.replace_from(0, [MORE])
        with pytest.raises(StorageError, match="already open"):
            Journal.open(save, kind)
    assert link.is_symlink()
    assert read(save, kind).entries == [MORE]
    assert save.stat().st_mode & 0o777 == backup.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "name", ["Zoë's game [2] 🐉.toml", "-x", "a.b.TOML", pytest.param("n" * 255, marks=posix, id="n")]
)
def test_any_ordinary_name(tmp_path, kind, name):
    with Journal.create(tmp_path / name, kind, {}) as journal:
        journal.replace_from(0, [MORE])
    assert read(tmp_path / name, kind).entries == [MORE]
