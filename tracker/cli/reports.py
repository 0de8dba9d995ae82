"""The commands that report on saved games: pack and export."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from tracker.storage import printable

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
