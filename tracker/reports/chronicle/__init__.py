"""A game's chronicle: its story or its record entry by entry, for the web or a forum; or lines that `log` replays.

`reading` turns events into `deeds`, `prose` words them, and `story` makes of that the `model` that each format shows.
"""

import re
from pathlib import Path

from tracker.reports import hands
from tracker.reports.chronicle import bbcode, lines, markdown, page, record, story
from tracker.reports.chronicle.model import KICKER
from tracker.saves.history import History
from tracker.storage import SaveError, write_export

SUFFIXES = (".html", ".md", ".bbcode", ".txt")
_STORIES = {".html": page.story, ".md": markdown.story, ".bbcode": bbcode.story}
_RECORDS = {".html": page.record, ".md": markdown.record, ".bbcode": bbcode.record}
_MARK = re.compile(
    rf"\A# mktracker new |>{KICKER}</p>|\n## Fame at the end of each round\n"
    rf"|\A# .*\s+\*{KICKER}\* · |\A\[size=.*\s+\[i\]{KICKER}\[/i\] · "
)
"""What the exports of every release hold."""


def suffix_of(out: Path) -> str:
    """The one of `SUFFIXES` that a name asks for; empty if none."""
    suffix = {".htm": ".html", ".markdown": ".md"}.get(out.suffix.lower(), out.suffix.lower())
    return suffix if suffix in SUFFIXES else ""


def export(history: History, out: Path, *, entries: bool = False, with_hands: bool = False) -> list[str]:
    """Write the form that the suffix asks for, and return any warnings. Only an earlier export is replaced.

    The story names no hand. The record of the `entries` and the lines leave rivals' hands out, unless asked for them.
    """
    suffix = suffix_of(out)
    if not suffix:
        raise SaveError(
            f"Cannot export to {out}: end the name with .html (a page), .md (Markdown), .bbcode (BoardGameGeek) "
            "or .txt (lines)."
        )
    warnings: list[str] = []
    if suffix == ".txt":
        text, warnings = lines.render(history, out.name, with_hands=with_hands)
    elif entries:
        text = _RECORDS[suffix](record.of(history if with_hands else hands.veiled_story(history)))
    else:
        text = _STORIES[suffix](story.of(history))
    write_export(out, text, _MARK)
    return warnings
