"""The commands that open the app."""

from __future__ import annotations

from argparse import Namespace
from typing import TYPE_CHECKING

from tracker.cli import terminal

if TYPE_CHECKING:
    from tracker.table import Table


def run(arguments: Namespace, table: Table | None) -> None:
    terminal.prepare()
    from tracker.tui.app import TrackerApp

    try:
        terminal.run(TrackerApp(table, ascii_only=arguments.ascii))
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
    terminal.prepare()
    from tracker.lake.app import LakeApp
    from tracker.tui.settings import Settings

    terminal.run(LakeApp(arguments.file, ascii_only=arguments.ascii or Settings.load()[0].ascii))
