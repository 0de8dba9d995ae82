"""Plain files and folders."""

import subprocess
import sys
from pathlib import Path

import pytest

from tracker import storage
from tracker.storage import SaveError, StorageError, free_path, read_toml, write_atomic


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = " + "[" * 5000 + "]" * 5000, "nested too deeply"),
        ("a = " + "{b=" * 5000 + "1" + "}" * 5000, "nested too deeply"),
        ("a." * 100_000 + "a = 1", "nested too deeply"),
        ("[" + '"a".' * 5000 + "a]", "nested too deeply"),
        ("a = " + "{b=" * 98 + "1" + "}" * 98, "nested too deeply"),
        ('a = """' + "long\n" * 900_000 + '"""', "too large"),
        ("a = " + "9" * 5000, "number that is too long"),
        ("a = 1\nb = ?\n", "line 2"),
        ("a = 1\nb = [\n", "its end, line 2"),
    ],
    ids=range(9),
)
def test_bad_toml_is_refused_by_cause(tmp_path, text, cause):
    (tmp_path / "own.toml").write_text(text)
    with pytest.raises(StorageError, match=f"own.toml.*{cause}"):
        read_toml(tmp_path / "own.toml")


def test_a_long_text_of_dots_is_not_nesting(tmp_path):
    (tmp_path / "own.toml").write_text(f'a = "{"b." * 500}" # {"." * 500}', encoding="utf-16")
    assert read_toml(tmp_path / "own.toml") == {"a": "b." * 500}


def test_what_is_no_readable_file_is_refused_by_cause(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(32 * 1024 * 1024 + 1)
    for name, cause in [("huge", "too large"), (".", "folder"), ("none", "does not exist"), ("a\0", "file name")]:
        with pytest.raises(StorageError, match=cause):
            read_toml(tmp_path / name)


def test_write_atomic_makes_and_replaces_a_file(tmp_path):
    path = tmp_path / "new" / "page.html"
    write_atomic(path, b"one")
    write_atomic(path, b"two")
    assert {each: each.read_bytes() for each in path.parent.iterdir()} == {path: b"two"}
    for impossible in (tmp_path, path / "below", tmp_path / ("n" * 300)):
        with pytest.raises(SaveError, match="Cannot save"):
            write_atomic(impossible, b"")


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("Full Conquest", "full-conquest"),
        ("../../Bob [/] <b>:?*", "bob-b"),
        ("CON", "con-game"),
        ("com¹", "com1-game"),
        (" .\x1b\ud800", "game"),
        ("Zoë.toml", "zoë"),
        ("龍" * 300, "龍" * 33),
    ],
    ids=range(7),
)
def test_any_text_gives_a_safe_unused_name(tmp_path, stem, name):
    assert free_path(tmp_path, stem) == tmp_path / f"{name}.toml"
    free_path(tmp_path, stem).touch()
    assert free_path(tmp_path, stem) == tmp_path / f"{name}-2.toml"


def test_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MKTRACKER_HOME", raising=False)
    assert storage.saves_folder().parts[-2:] == ("mktracker", "saves")
    assert storage.config_folder().name == "mktracker"
    (tmp_path / "saves").mkdir()
    assert storage.saves_folder() == Path("saves")
    monkeypatch.setenv("MKTRACKER_HOME", str(tmp_path / "home"))
    assert (storage.saves_folder(), storage.config_folder()) == (tmp_path / "home" / "saves", tmp_path / "home")
    assert (storage.data_folder() / "heroes.toml").is_file()


def test_importing_storage_loads_nothing_heavy():
    heavy = "{'textual', 'pydantic', 'filelock', 'platformdirs'}"
    code = f"import sys, tracker.storage; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
