"""The commands that report on saved games: pack, export and campaign."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from tracker.storage import StorageError, printable, saves_folder

if TYPE_CHECKING:
    from tracker.saves.history import History


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"mktracker: warning: {printable(warning)}", file=sys.stderr)


def read(path: Path) -> History:
    """A save, with its warnings said."""
    from tracker.saves import history

    story = history.read(path)
    warn(story.warnings)
    return story


def pack(arguments: Namespace) -> None:
    from tracker.reports import hands
    from tracker.reports.pack import text

    story = read(arguments.file)
    print(text(story, hands.asked_for(story.pos, arguments.reveal)))


def export(arguments: Namespace) -> None:
    from tracker.reports import chronicle

    story = read(arguments.file)
    warn(chronicle.export(story, arguments.out, entries=arguments.entries, with_hands=arguments.reveal_hands))
    print(printable(f"Wrote {arguments.out}."))


def campaign(arguments: Namespace) -> None:
    from tracker.reports.campaign import csv, own_games, record, survey, text, write_csv

    folder = arguments.folder or saves_folder()
    found = survey(folder) if arguments.folder else own_games()
    if arguments.folder and not folder.is_dir():
        raise StorageError(f"{folder} is not a folder." if folder.exists() else f"{folder} does not exist.")
    if blocked := next((message for path, message in found.unreadable if path == folder), ""):
        raise StorageError(blocked)
    warn(message for _, message in found.unreadable)
    chosen = record(found.games, arguments.name)
    if arguments.name and not chosen.games:
        names = sorted({game.campaign for game in found.games if game.campaign})
        others = f" The campaigns there: {', '.join(names)}." if names else ""
        raise StorageError(f"No game in {folder} belongs to the campaign {arguments.name}.{others}")
    if arguments.output:
        write_csv(chosen, arguments.output)
        print(printable(f"Wrote {arguments.output}."))
    elif arguments.csv:
        print(csv(chosen), end="")
    else:
        print(text(chosen) if found.games else printable(f"There are no saved games in {folder}."))
