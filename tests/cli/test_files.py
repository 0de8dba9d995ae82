"""Files as editors, mail and other systems leave them, and files that are no save at all."""

import os

import pytest

from tests.cli.commands import NEW, done, fame, log, run, saved, shown

EDITS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be without a bom": lambda text: text.encode("utf-16-be"),
    "no last newline": lambda text: text.rstrip().encode(),
    "comments": lambda text: ("# mine\n" + text.replace("\n\n", "\n# [[entry]] and more\n\n") + "# end").encode(),
}
LONG = "x" * (120 if os.name == "nt" else 200)  # a whole path on Windows has at most 260 characters
NAMES = ["two words.toml", "Zoë's 龍.toml", "[a] {b} #1 100%.toml", "no suffix", "GAME.TOML", "a.b.txt", LONG]
TROLL = '[enemies.troll]\nname = "Tröll"\npile = "green"\narmor = 5\nfame = 4\n\nattacks = [{ value = 4 }]\n'


@pytest.fixture(params=EDITS.values(), ids=EDITS)
def edit(request):
    return request.param


def test_an_edited_save_is_the_same_game_and_plays_on(save, edit):
    before = done("show", save)
    save.write_bytes(edit(save.read_text(encoding="utf-8")))
    assert done("show", save) == before
    assert "sound save" in done("check", save)
    assert "1 in progress" in done("campaign", save.parent)
    log(save, "fame +4", "undo", "undo", "fame +5")
    assert fame(save) == 8
    assert list(save.parent.iterdir()) == [save]


def test_comments_survive_playing_on(save):
    save.write_bytes(EDITS["comments"](save.read_text(encoding="utf-8")))
    comments = save.read_bytes().count(b"# ")
    log(save, "fame +4")
    assert save.read_bytes().count(b"# ") == comments


def test_an_edited_data_file_gives_the_same_cards(tmp_path, edit):
    (data := tmp_path / "my cards.toml").write_bytes(edit(TROLL))
    assert "sound data file" in done("check", data)
    assert "Tröll (armor 5 · attack 4 · fame 4)" in done("fight", "troll", "--data", data)


def test_piped_lines_may_be_edited_in_the_same_ways(save, edit):
    assert "Note: Zoë 龍" in done("log", save, stdin=edit("fame +4\n\nnote Zoë 龍\nfame +5\n"))
    assert fame(save) == 12


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_any_ordinary_name_will_do(tmp_path, name):
    path = saved(tmp_path / name, "fame +1", "amend 1 fame +2")
    assert fame(path) == 2
    assert "0 finished, 1 in progress" in done("campaign", tmp_path)


REFUSED = {
    "empty": (b"", "is empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "is empty"),
    "a picture": (b"\x89PNG\r\n\x1a\n\x00\x00", "not UTF-8"),
    "prose": (b"Dear Bob,\nhere is our game.\n", "not a saved game"),
    "other TOML": (b'[project]\nname = "x"\n', "not a saved game"),
    "the lake": (b'format = 1\ngame = "lake"\n', "mktracker lake FILE"),
    "newer": (b'format = 99\ngame = "mage-knight"\n', "newer format"),
    "nested": (b'format = 1\ngame = "mage-knight"\nx = ' + b"[" * 5000 + b"]" * 5000, "nested too deeply"),
    "pasted": (b'format = 1\ngame\xc2\xa0= "mage-knight"\n', "no-break space"),
}


@pytest.mark.parametrize(("data", "cause"), REFUSED.values(), ids=REFUSED)
def test_what_is_no_save_is_refused_by_cause_and_left_untouched(tmp_path, data, cause):
    (path := tmp_path / "odd.toml").write_bytes(data)
    for command in (["show", path], ["log", path], ["pack", path], ["export", path, tmp_path / "out.md"]):
        message = run(*command, stdin="fame +1").refusal
        assert cause in message
        assert "odd.toml" in message
    assert "odd.toml" in run("check", path).refusal
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], data)


def test_a_file_over_32_mb_is_refused_unread(save, monkeypatch):
    with save.open("ab") as file:
        file.truncate(32 * 1024 * 1024 + 1)
    monkeypatch.setattr("tomllib.loads", None)
    for command in ("show", "log", "pack", "check"):
        assert "32 MB" in run(command, save).refusal
    assert "32 MB" in run("campaign", save.parent).err


def test_exit_statuses(save, tmp_path):
    before = shown(save)
    assert "does not exist" in run("show", tmp_path / "missing.toml").refusal
    assert "is a folder" in run("check", tmp_path).refusal
    assert "already exists" in run("new", save, *NEW.split()).refusal
    assert "does not exist" in run("campaign", tmp_path / "missing").refusal
    assert "not a folder" in run("campaign", save).refusal
    for usage in (["show"], ["export", save], ["new", save], ["pack", save, "--json"]):
        assert run(*usage).status == 2
    assert shown(save) == before


def test_plain_log_names_the_refused_line_and_keeps_those_before_it(save):
    assert "line 3: " in run("log", save, stdin="fame +1\n\nfrobnicate\nfame +1\n").refusal
    assert fame(save) == 4
