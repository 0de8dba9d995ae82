"""However the app ends, the terminal is restored and the game is whole and free."""

import os
import re
import signal
import sys

import pytest

from tests.cli.commands import COMMAND, fame, log, run, saved

posix = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
MOUSE_OFF, MAIN_SCREEN = b"\x1b[?1000l", b"\x1b[?1049l"
BUGGY = """
import sys
from tracker.cli import main
from tracker.tui.game.screen import GameScreen
GameScreen.action_score = lambda self: 1 / 0
sys.exit(main())
"""


def opened(command):
    from tests.benchmarks.terminal import Terminal

    terminal = Terminal(command, "Tovak")
    terminal.settle()
    return terminal


@posix
def test_a_crash_names_the_file_with_its_traceback(tmp_path):
    path = saved(tmp_path / "game.toml", "skip", "fame +2")
    with opened([sys.executable, "-c", BUGGY, path]) as terminal:
        os.write(terminal.fd, b"=")
        assert terminal.ended() == 1
    said = terminal.drawn.rpartition(MAIN_SCREEN)[2].decode()
    assert MOUSE_OFF in terminal.drawn and "Traceback" not in said
    [report] = re.findall(r"The traceback is in (\S+)", said)
    assert "ZeroDivisionError" in (tmp_path / report).read_text("utf-8")
    assert fame(path) == 2


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_the_app_cleanly(tmp_path, name):
    path = saved(tmp_path / "game.toml", "skip")
    with opened([*COMMAND, path]) as terminal:
        terminal.process.send_signal(getattr(signal, name))
        assert terminal.ended() == 0
    assert MOUSE_OFF in terminal.drawn and MAIN_SCREEN in terminal.drawn
    assert not list(tmp_path.glob(".*.lock"))


@posix
def test_a_terminal_that_closes_without_a_signal_ends_the_app(tmp_path):
    path = saved(tmp_path / "game.toml", "skip")
    with opened([*COMMAND, path]) as terminal:
        os.dup2(os.open(os.devnull, os.O_RDONLY), terminal.fd)
        assert terminal.process.wait(60) == 0
    log(path, "fame +1")
    assert fame(path) == 1


def test_a_bug_in_a_command_is_one_message(tmp_path, monkeypatch):
    path = saved(tmp_path / "game.toml")
    monkeypatch.setattr("tracker.reports.pack.text", lambda *_: 1 / 0)
    assert "ZeroDivisionError). Every step" in run("pack", path).refusal
    assert len(list((tmp_path / "home").glob("mktracker-crash-*.txt"))) == 1
