"""The commands that open the app."""

from __future__ import annotations

import gc
import os
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from tracker.storage import StorageError

if TYPE_CHECKING:
    from tracker.table import Table


_ALLOCATIONS_A_COLLECTION = 50_000
"""Python's default of 700 spends a tenth of the start-up in looking for garbage that is not there."""


def _require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()):
        raise StorageError("The app needs a terminal. `mktracker show` and `mktracker log` work without one.")


def _prepare() -> None:
    """This must come before Textual is imported."""
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    if sys.platform != "win32":
        # That protocol spells out an input method's text as keys. Windows needs it for Escape.
        os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")


def run(arguments: Namespace, table: Table | None) -> None:
    _prepare()
    from tracker.tui.app import TrackerApp

    try:
        _require_terminal()
        TrackerApp(table, ascii_only=arguments.ascii).run()
    finally:
        if table:
            table.close()


def play(arguments: Namespace) -> None:
    if arguments.file is None:
        run(arguments, None)
        return
    from tracker.table import Table

    run(arguments, Table.open(arguments.file))


def demo(arguments: Namespace) -> None:
    from tracker.guide import demo

    run(arguments, demo.table())


def lake(arguments: Namespace) -> None:
    _prepare()
    from tracker.lake.app import LakeApp
    from tracker.tui.settings import Settings

    app = LakeApp(arguments.file, ascii_only=arguments.ascii or Settings.load()[0].ascii)
    _require_terminal()
    app.run()
