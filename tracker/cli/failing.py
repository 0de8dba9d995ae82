"""What the user reads when a command fails: one message, and for a bug the file that holds its traceback."""

import os
import platform
import sys
import tempfile
import traceback
from contextlib import suppress

from tracker import __version__
from tracker.storage import StorageError, brief, config_folder
from tracker.storage.errors import cause


def message(error: Exception) -> str:
    from tracker.catalog import DataError
    from tracker.cli.terminal import CrashError
    from tracker.rules import Refusal

    if isinstance(error, StorageError | DataError | Refusal):
        return brief(str(error))
    if isinstance(error, CrashError):
        return crash(error.__cause__ or error)
    if isinstance(error, OSError):
        return brief(f"Cannot use {error.filename or 'the output'}: {cause(error)}.")
    return crash(error)


def crash(error: BaseException) -> str:
    report = f"mktracker {__version__}, Python {platform.python_version()}, {sys.platform}\n"
    report += "".join(traceback.format_exception(error))
    said = f"A bug has stopped the program ({type(error).__name__}). Every step that was shown as saved is in its file."
    with suppress(OSError):
        config_folder().mkdir(parents=True, exist_ok=True)
    for folder in (config_folder(), None):
        with suppress(OSError):
            handle, name = tempfile.mkstemp(".txt", "mktracker-crash-", folder)
            with os.fdopen(handle, "w", encoding="utf-8", errors="replace") as file:
                file.write(report)
            return brief(f"{said} The traceback is in {name}")
    return f"{said}\n{report}"
