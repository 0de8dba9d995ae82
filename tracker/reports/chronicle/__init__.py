"""A game's chronicle: a web page, Markdown for a forum, or lines that `log` replays."""

from contextlib import suppress
from pathlib import Path

from tracker.reports import hands
from tracker.reports.chronicle import lines, markdown, page
from tracker.saves.history import History
from tracker.storage import SaveError, StorageError, looks_like_a_save, write_atomic

SUFFIXES = (".html", ".md", ".txt")


def export(story: History, out: Path, *, with_hands: bool = False) -> list[str]:
    """Write the form that the suffix asks for, and return any warnings. An earlier export is replaced; no save is.

    Rivals' hands are left out, unless asked for.
    """
    suffix = {".htm": ".html", ".markdown": ".md"}.get(out.suffix.lower(), out.suffix.lower())
    if suffix not in SUFFIXES:
        raise SaveError(f"Cannot export to {out}: end the name with .html (a page), .md (for a forum) or .txt (lines).")
    if _holds_a_save(out):
        raise SaveError(f"{out} is a saved game, so it was not overwritten. Choose another name.")
    warnings: list[str] = []
    if suffix == ".txt":
        text, warnings = lines.render(story, out.name, with_hands=with_hands)
    else:
        told = story if with_hands else hands.veiled_story(story)
        text = page.render(told) if suffix == ".html" else markdown.render(told)
    write_atomic(out, text.encode(errors="replace"))
    return warnings


def _holds_a_save(path: Path) -> bool:
    with suppress(OSError, ValueError, StorageError):
        return path.is_file() and looks_like_a_save(path)
    return False
