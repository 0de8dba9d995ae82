"""Running the real command in this process, and a saved game to run it on."""

import io
import json
import shlex
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from tracker.cli import main

NEW = "--scenario full-conquest --heroes tovak,arythea --tiles 1,2 --seed 1"
COMMAND = [sys.executable, "-m", "tracker"]


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The one message of a command that was refused."""
        assert self.status == 1, self
        [message] = [line for line in self.err.splitlines() if not line.startswith("mktracker: warning:")]
        assert message.startswith("mktracker: ")
        return message


def run(*words, stdin=b""):
    out, err = io.StringIO(), io.StringIO()
    piped = io.TextIOWrapper(io.BytesIO(stdin.encode() if isinstance(stdin, str) else stdin))
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", piped):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
    return Result(status, out.getvalue(), err.getvalue())


def done(*words, stdin=b""):
    """What a command printed that must succeed without a warning."""
    result = run(*words, stdin=stdin)
    assert (result.status, result.err) == (0, "")
    return result.out


def log(path, *lines):
    return done("log", path, stdin="".join(f"{line}\n" for line in lines))


def saved(path, *lines, options=NEW):
    done("new", path, *shlex.split(options))
    log(path, *lines)
    return path


def shown(path):
    result = run("show", path, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)["game"]


def fame(path, hero="tovak"):
    return shown(path)["heroes"][hero]["fame"]
