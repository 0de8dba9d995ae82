"""The `mktracker` command."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from tracker.cli.arguments import parse


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status 0 is done, 1 refused input, an unusable file or a bug, and 2 wrong usage."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            redirected = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if redirected else None, errors="replace")
    try:
        try:
            arguments = parse(sys.argv[1:] if argv is None else argv)
            module, function = arguments.run.split(":")
            # Each command imports only what it needs, so that none pays for another's start-up.
            status: int = getattr(import_module(f"tracker.cli.{module}"), function)(arguments) or 0
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        _report(error)
        return 1
    return status


def _report(error: Exception) -> None:
    """A reader that has closed its pipe needs no message. Windows reports that as an invalid argument."""
    from tracker.cli import failing

    if isinstance(error, OSError) and not error.filename:
        with suppress(OSError, AttributeError):  # or Python fails again as it flushes on leaving
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):
            return
    with suppress(OSError):
        print(f"mktracker: {failing.message(error)}", file=sys.stderr, flush=True)
