"""A game's chronicle: a web page, Markdown for a forum, or lines that `log` replays."""

import re
from pathlib import Path

from tracker.reports import hands
from tracker.reports.chronicle import lines, markdown, page
from tracker.saves.history import History
from tracker.storage import SaveError, write_export

SUFFIXES = (".html", ".md", ".txt")
_MARK = re.compile(r"\A# mktracker new |>A Mage Knight chronicle</p>|\n## Fame at the end of each round\n")
"""What the exports of every release hold."""


def export(story: History, out: Path, *, with_hands: bool = False) -> list[str]:
    """Write the form that the suffix asks for, and return any warnings. Only an earlier export is replaced.

    Rivals' hands are left out, unless asked for.
    """
    suffix = {".htm": ".html", ".markdown": ".md"}.get(out.suffix.lower(), out.suffix.lower())
    if suffix not in SUFFIXES:
        raise SaveError(f"Cannot export to {out}: end the name with .html (a page), .md (for a forum) or .txt (lines).")
    warnings: list[str] = []
    if suffix == ".txt":
        text, warnings = lines.render(story, out.name, with_hands=with_hands)
    else:
        told = story if with_hands else hands.veiled_story(story)
        text = page.render(told) if suffix == ".html" else markdown.render(told)
    write_export(out, text, _MARK)
    return warnings
