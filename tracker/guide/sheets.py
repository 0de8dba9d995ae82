"""Whole pages of a game: the score sheet, and entries of the log."""

from tracker.game.events import Entry, Said
from tracker.guide.text import Line, Run, Span, dim, line
from tracker.rules import Position
from tracker.rules.engine import scoring

_LABEL, _COLUMN = 26, 10


def score(pos: Position) -> list[Line]:
    sheet = scoring.sheet(pos)
    names = [
        pos.name_of(side[0]) if len(side) == 1 else "+".join(key[:3].title() for key in side) for side in sheet.sides
    ]
    width = max(_COLUMN, *(len(name) + 1 for name in names))
    label = max([_LABEL, *(len(row.label) + 2 for row in sheet.rows)])
    head = [Span(name.rjust(width), f"strong hero-{side[0]}") for name, side in zip(names, sheet.sides, strict=True)]
    players = ["" if len(side) > 1 else pos.hero(side[0]).player[: width - 1] for side in sheet.sides]
    lines = [
        line(" " * label, head),
        *([line(" " * label, dim("".join(one.rjust(width) for one in players)))] if any(players) else []),
    ]
    for row in sheet.rows:
        title = row.is_title
        cells = [
            Span((str(points) if points or not title else "·").rjust(width), "dim" * (not points))
            for points in row.points
        ]
        lines.append(line(Span((("  " if title else "") + row.label).ljust(label), ("dim" if title else "")), cells))
    lines.append(line(dim("─" * (label + width * len(names)))))
    lines.append(
        line(Span("Total".ljust(label) + "".join(str(total).rjust(width) for total in sheet.totals), "strong title"))
    )
    verdict = pos.final.result or "This is the score if the game ended now."
    time = 0 if pos.over else scoring.time_points(pos)
    if not sheet.rows:
        return [line(f"Nothing is scored in this scenario. {pos.final.result or pos.terms.goal_text}")]
    return [
        *lines,
        line(),
        line(Span(verdict, "strong" if pos.over else "dim")),
        *([line(dim(f"{time} of it is for time that is still to spare."))] if time else []),
    ]


def sentence(said: Said, tone: str = "") -> Line:
    """A click on it leads to its rule."""
    if said.remark == "overruled":
        tone = "warn"
    elif said.topic == "hand-limit" and not tone:
        tone = "strong"
    return line(Span(said.text, tone, Run("read", f"topic {said.topic}") if said.topic else None), hang=1)


def entry_head(number: int, entry: Entry, tone: str = "") -> Line:
    act = Run("history", str(number))
    text = "note" if entry.is_a_note else entry.line or "set-up"
    return line(Span(f"{number} ", f"hero-{entry.hero}", act), Span(text, tone or "dim", act), hang=2)


def entry_lines(number: int, entry: Entry, tone: str = "") -> list[Line]:
    return [entry_head(number, entry), *(sentence(event, tone) for event in entry.events if isinstance(event, Said))]
