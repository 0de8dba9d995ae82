"""How the narrator's sentences look in the history."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from tracker.game.events import Entry
from tracker.reports.narrator import Sentence, tell
from tracker.rules import Position
from tracker.saves.history import History
from tracker.storage import printable
from tracker.tui import ink
from tracker.wording import counted


def is_heading(sentence: Sentence) -> bool:
    return sentence.kind in ("turn", "round")


def styled(sentence: Sentence, *, spaced: bool = True) -> Content:
    """A heading stands on a plate after a blank row. What is not the plain course of the game has a sign before it."""
    text, gap = printable(sentence.text), "\n" if spaced else ""
    match sentence.kind:
        case "round":
            return Content.assemble(gap, ink.heading(f"■ {text.upper()}"))
        case "turn":
            return Content.assemble(gap, ink.badge(text, f"hero-{sentence.turn}"))
        case "chore":
            return ink.dim(f"□ {text}")
        case "overruled":
            return ink.inked(f"! {text}", "warn")
        case "correction":
            return ink.inked(text, "warn")
        case "note":
            return Content.styled(text, "italic")
    return Content(text)


def account(told: Sequence[Sentence], left_out: int) -> Content:
    """Some steps' sentences, after a word on how many earlier steps are `left_out`."""
    more = [ink.dim(f"The log has the {counted(left_out, 'step')} before these.")] if left_out else []
    return ink.lines([*more, *(styled(one, spaced=bool(index)) for index, one in enumerate(told))])


def notation(number: int, line: str) -> Content:
    return Content.assemble(ink.dim(f"{number} "), ink.bold(printable(line) or "set-up", "primary"))


def plain(message: str) -> str:
    return printable(message).replace("`", '"')


def sentences(before: Position, entry: Entry) -> list[Content]:
    return [styled(sentence) for sentence in tell(before, entry) if not is_heading(sentence)]


def told(story: History, number: int) -> list[Content]:
    return sentences(story.position_at(number - 1), story.entries[number])


def part(title: str, rows: list[Content]) -> Static:
    return Static(ink.lines([ink.heading(title), *rows]), classes="part")
