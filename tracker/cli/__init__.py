"""The `mktracker` command."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tracker.cli.arguments import parse
from tracker.storage import StorageError, printable


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status 0 is done, 1 refused input or an unreadable file, and 2 wrong usage."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            redirected = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if redirected else None, errors="replace")
    arguments = parse(sys.argv[1:] if argv is None else argv)
    module, function = arguments.run.split(":")
    try:
        # Each command imports only what it needs, so that none pays for another's start-up.
        status: int = getattr(import_module(f"tracker.cli.{module}"), function)(arguments) or 0
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if not _is_expected(error):
            raise
        print(f"mktracker: {printable(str(error))}", file=sys.stderr)
        return 1
    return status


def _is_expected(error: Exception) -> bool:
    from tracker.catalog import DataError
    from tracker.rules import Refusal

    return isinstance(error, StorageError | DataError | Refusal)
