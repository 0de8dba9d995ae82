"""Running an app in a terminal that may be closed, or in a process that may be told to end."""

from __future__ import annotations

import asyncio
import gc
import io
import os
import signal
import sys
from typing import TYPE_CHECKING

from tracker.storage import StorageError

if TYPE_CHECKING:
    from tracker.shell import Shell

_ALLOCATIONS_A_COLLECTION = 50_000
"""Python's default of 700 spends a tenth of the start-up in looking for garbage that is not there."""
_GLANCE = 0.25
"""Seconds between looks at whether the terminal is still there."""


class CrashError(Exception):
    """The app met a bug, which is this error's cause."""


def is_interactive() -> bool:
    """Windows calls NUL a terminal, but Python reads only a real console through its console class."""
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    return os.name != "nt" or not isinstance(getattr(sys.stdin.buffer, "raw", None), io.FileIO)


def prepare() -> None:
    """This must come before Textual is imported."""
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    if os.name != "nt":
        # That protocol spells out an input method's text as keys. Windows needs it for Escape.
        os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")


def run(app: Shell[None]) -> None:
    if not (is_interactive() and sys.stdout and sys.stdout.isatty()):
        raise StorageError("The app needs a terminal. `mktracker show` and `mktracker log` work without one.")
    asyncio.run(_watched(app))
    if app.crash:
        raise CrashError from app.crash


async def _watched(app: Shell[None]) -> None:
    def end() -> None:
        if not os.isatty(0):  # what is left to draw must go somewhere, or the app waits for it for ever
            for stream in (0, 1, 2):
                os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        app.exit()

    async def watch() -> None:
        while os.isatty(0):
            await asyncio.sleep(_GLANCE)
        end()

    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, end)
    watching = asyncio.create_task(watch())
    await app.run_async()
    watching.cancel()
