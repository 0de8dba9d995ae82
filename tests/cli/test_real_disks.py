"""Files as people handle them, and the limits on what is read."""

import errno
import os
import re
import shlex
import shutil
import stat
import subprocess
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests.cli.commands import COMMAND, done, fame, log, run, saved
from tests.support import WHOLE_GAME
from tests.tui.looking import drive, paste, text
from tracker.lake.app import opening_screen
from tracker.lake.saves import SavedGame, new_setup
from tracker.reports import campaign
from tracker.reports.campaign.tallies import tally
from tracker.reports.chronicle.markdown import escaped
from tracker.storage import files, limits, saves_folder, typed_path

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX")


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    return saved(tmp_path / "game.toml", "skip", "fame +1", "fame +1")


@pytest.mark.skipif(not Path("/dev/full").exists() or os.name == "nt", reason="needs /dev/full")
@pytest.mark.parametrize("command", ["pack", "show", "check"])
def test_a_full_disk_under_the_output_is_one_message(game, command):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*COMMAND, command, game], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (1, "mktracker: Cannot use the output: the disk is full.\n")


def test_a_closed_pipe_is_no_traceback(game):
    process = subprocess.Popen([*COMMAND, "pack", game], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 1)


def test_a_fight_with_no_input_prints_its_opening():
    with Path(os.devnull).open() as nothing:
        result = subprocess.run([*COMMAND, "fight", "prowlers"], stdin=nothing, capture_output=True, text=True)
    assert result.returncode == 0 and "Prowlers" in result.stdout


def test_an_unreadable_home_is_one_message(game, monkeypatch):
    def denied(path, *_):
        raise PermissionError(errno.EACCES, "Permission denied", str(path))

    monkeypatch.setattr(Path, "iterdir", denied)
    monkeypatch.setattr(Path, "glob", denied)
    assert "permission denied" in run("campaign").refusal
    assert "permission denied" in run("fight", "prowlers").refusal


def test_save_reads_remarks_and_semicolons_as_any_line_does(game):
    log(game, "save a.toml # a remark", 'save "b; #2.toml"')
    assert "a line of its own" in run("log", game, stdin="save c.toml; fame +1").refusal
    assert "a line of its own" in run("log", game, stdin="fame +1; save c.toml").refusal
    assert sorted(path.name for path in Path().glob("*.toml")) == ["a.toml", "b; #2.toml", "game.toml"]


def test_a_game_saved_elsewhere_is_listed(game):
    assert str(game.with_name("copy")) in log(game, "save copy")
    assert [one.path.name for one in campaign.own_games().games] == ["copy"]


@pytest.mark.parametrize(
    "dragged", [pytest.param("my\\ gäme\\ \\(1\\).toml ", marks=posix), "'my gäme (1).toml'", "~/my gäme (1).toml"]
)
def test_a_dragged_file_opens_and_is_listed_afterwards(game, dragged):
    game.rename("my gäme (1).toml")

    async def script(pilot):
        await pilot.press("o")
        await paste(pilot, dragged)
        await pilot.press("enter", "q")
        await pilot.pause()
        assert "my gäme (1).toml" in text(pilot.app) and "No game is saved yet" not in text(pilot.app)

    drive(None, script)


def test_other_ways_to_write_a_path(game):
    assert typed_path(game.as_uri()) == typed_path(f"& '{game}'") == typed_path(f' "{game}" ') == game
    done("export", game, "~/c.html")
    assert game.with_name("c.html").is_file()


@pytest.mark.parametrize("name", ["notes.txt", "notes.md", "notes.html"])
def test_only_an_earlier_export_is_replaced(game, name):
    Path(name).write_text("milk, eggs")
    assert "no earlier export" in run("export", game, name).refusal
    assert "no earlier export" in run("campaign", ".", "--output", name).refusal
    assert Path(name).read_text() == "milk, eggs"
    for _ in range(2):
        done("export", game, f"new-{name}")


def test_the_csv_file_begins_with_a_byte_order_mark(game):
    for _ in range(2):
        done("campaign", ".", "--output", "all.csv")
    assert Path("all.csv").read_bytes().startswith(b"\xef\xbb\xbfdate,file,")


def test_copies_of_a_game_count_once(tmp_path):
    for name in ("won.toml", "won (Ann's conflicted copy 2025-01-02).toml", "won-LAPTOP.toml"):
        shutil.copy(WHOLE_GAME, tmp_path / name)
    if os.name != "nt":
        (tmp_path / "link.toml").symlink_to("won.toml")
    found = campaign.survey(tmp_path).games
    assert len(found) == 3
    assert [one.record.path.name for one in tally(found).results] == ["won.toml"]


def test_the_exported_commands_need_no_single_quotes_or_redirection(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = saved(tmp_path / "g.toml", "fame +2", options='--scenario solo-conquest --heroes tovak --players "Mary Ann"')
    done("export", path, "my game.txt")
    head = Path("my game.txt").read_text("utf-8").splitlines()[:2]
    assert not set("'<") & set("".join(head))
    for line in head:
        done(*shlex.split(line)[2:])
    assert fame("my game-replayed.toml") == 2


@posix
@pytest.mark.parametrize("code", ["ENOSYS", "ENOTSUP", "ENOLCK"])
def test_a_disk_without_locks_is_played_on(game, monkeypatch, code):
    def unsupported(*_):
        raise OSError(getattr(errno, code), code)

    monkeypatch.setattr("fcntl.flock", unsupported)
    log(game, "fame -1")
    assert fame(game) == 1


def test_saving_recovers_from_a_read_only_scratch_file(game):
    scratch = files.beside(game, "tmp", hidden=True)
    scratch.write_text("left over")
    scratch.chmod(stat.S_IRUSR)
    log(game, "amend 2 fame +0")
    assert fame(game) == 1 and not scratch.exists()


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        (lambda: f'x = "{"a" * limits.FILE_LINE}"', "too long a line"),
        (lambda: f"x = {'9' * limits.FILE_LINE}", "too long a line"),
        (lambda: "".join(f"k{number}{'.a' * 98} = 1\n" for number in range(2500)), "nested too deeply"),
    ],
    ids=["string", "number", "keys"],
)
def test_a_save_past_a_limit_is_refused_and_the_others_are_listed(game, added, cause):
    Path("bad.toml").write_text(game.read_text("utf-8").replace("[setup]", f"{added()}\n[setup]"), "utf-8")
    assert cause in run("show", "bad.toml").refusal
    found = campaign.survey(Path())
    assert (len(found.games), len(found.unreadable)) == (1, 1)


def test_long_and_hostile_words_are_echoed_short_and_printable(game):
    assert len(run("log", game, stdin=f"save {'a' * 1_000_000}").refusal) < 200
    assert len(run("show", "b" * 100_000).refusal) < 500
    assert "\x1b" not in run("show", "a", "\x1b[2J").err


def test_markdown_escaping_makes_no_link_and_no_list():
    assert "<a" not in MarkdownIt("gfm-like").render(escaped("from 11.se to 8.ne, see example.com"))
    assert escaped("1. " * 100_000).startswith("1\\. 1. 1. ")


def test_a_lake_save_is_checked_and_a_damaged_one_is_named():
    lake = SavedGame.start(new_setup(["Ann", "Bob"], 1))
    lake.play(up=0)
    lake.journal.close()
    path = lake.journal.path
    assert "a sound save of The Mysterious Magical Lake, with 1 entry" in done("check", path)
    path.write_text(path.read_text("utf-8").replace("up = 0", "up = 99"), "utf-8")
    assert "damaged at entry 1" in run("check", path).refusal
    assert path.name in opening_screen(None)._warnings[0]
    assert path.parent == saves_folder() / "lake"


def test_an_entry_deleted_by_hand_is_named_as_the_cause(tmp_path):
    parts = WHOLE_GAME.read_text("utf-8").split("[[entry]]")
    (tmp_path / "g.toml").write_text("[[entry]]".join([*parts[:2], *parts[3:]]), "utf-8")
    assert "deleted by hand" in run("check", tmp_path / "g.toml").err


def test_an_entry_deleted_among_those_of_one_second_gets_both_causes(tmp_path):
    text = re.sub(r"(?m)^(time|played) = \d.*$", r"\1 = 2024-05-01 19:02:11+00:00", WHOLE_GAME.read_text("utf-8"))
    parts = text.split("[[entry]]")
    (tmp_path / "g.toml").write_text("[[entry]]".join([*parts[:2], *parts[3:]]), "utf-8")
    result = run("check", tmp_path / "g.toml")
    assert "If it was cut short" in result.err
    assert "If they were deleted by hand, what they did is missing" in result.err
    assert "not whole" in result.out


def test_a_note_may_be_written_from_right_to_left(game):
    assert "שלום\u200f!" in log(game, "note \u2067שלום\u200f!\u2069")
    assert "control character" in run("log", game, stdin="note \u202eevil").refusal


def test_own_cards_in_any_letter_case_and_with_keywords_in_their_names(tmp_path):
    own = tmp_path / "own.toml"
    own.write_text(
        '[Enemies.dog-orcs]\nName = "Orcs with Dogs"\npile = "Green"\narmor = 3\nfame = 2\n'
        'attacks = [{ value = 2, element = "Cold Fire" }]\nabilities = ["Arcane Immunity"]'
    )
    assert "fame +2" in done("fight", "dog-orcs", "--data", own, stdin="attack Orcs with Dogs with 3")


def test_a_changed_fact_of_volkares_is_named(tmp_path):
    options = "--scenario volkares-return --heroes tovak --sets all --draws app"
    path = saved(tmp_path / "g.toml", "set volkare kills 1", options=options)
    said = log(path, "amend? 1 delete")
    assert "Volkare kills: 1 → 0" in said


def test_settings_are_checked(tmp_path):
    (tmp_path / "settings.toml").write_text('[keys]\nrest = "u"')
    assert "given to both rest and undo" in run("check", tmp_path / "settings.toml").refusal
