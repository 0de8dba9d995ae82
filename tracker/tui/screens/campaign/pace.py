"""A game's pace against its players' best games."""

from collections.abc import Sequence

from textual.content import Content

from tracker.guide.pace import benchmark, standing
from tracker.reports.campaign.pace import Pace
from tracker.reports.campaign.rounds import round_name
from tracker.tui.ink import bold, dim, inked, lines
from tracker.tui.screens.campaign import drawing
from tracker.tui.screens.campaign.drawing import Cell, Group

_ROOM_FOR_A_NAME = len("Night 3") + 2


def _heading(number: int, *, short: bool) -> str:
    """In short, "N2" for "Night 2"."""
    name = round_name(number)
    return name[0] + name.split()[1] if short else name


def _verdict(pace: Pace) -> Content:
    words, lead = standing(pace)
    return drawing.name_of(pace.seat) + ": " + inked(words, "good" if lead > 0 else "bad" if lead else "")


def _rounds(pace: Pace) -> list[int]:
    """Those that either game has, which passes over any that both skipped."""
    return sorted({*pace.now.rounds, *pace.then.rounds})


def _table(pace: Pace, width: int) -> Content:
    numbers = _rounds(pace)
    short = len("This game") + _ROOM_FOR_A_NAME * len(numbers) > width
    rows: list[list[Cell]] = [[dim("Fame")], [bold("This game", drawing.color_of(pace.seat))], ["Best game"], [""]]
    for number in numbers:
        (now, then), lead = pace.fame(number), pace.lead(number)
        under_way = dim("now" if number == pace.now.last else "")
        rows[0].append(dim(_heading(number, short=short).rjust(3)))
        rows[1].append(drawing.figure(now) if number <= pace.now.last else "")
        rows[2].append(drawing.figure(then))
        rows[3].append(under_way if lead is None else drawing.signed(lead))
    return drawing.columns(rows, width)


def _chart(pace: Pace, width: int, height: int) -> Content:
    colors = drawing.color_of(pace.seat), "hero-dummy"
    groups = []
    for number in _rounds(pace):
        lead = pace.lead(number)
        below = dim("now" if number == pace.now.last else "") if lead is None else drawing.signed(lead)
        groups.append(Group(list(zip(pace.fame(number), colors, strict=True)), [dim(round_name(number)), below]))
    key = (
        dim("Fame: ")
        + inked("■ this game", color=colors[0])
        + "  "
        + inked("■ the best, to its right", color=colors[1])
    )
    return lines([key, drawing.chart(groups, width, height)])


def pace_content(paces: Sequence[Pace], width: int, chart_height: int = 0) -> Content:
    """With a height, a single player's pace is drawn as bars where they fit."""
    blocks = []
    for pace in paces:
        fits = len(_rounds(pace)) * _ROOM_FOR_A_NAME <= width
        figures = (
            _chart(pace, width, chart_height) if chart_height and fits and len(paces) == 1 else _table(pace, width)
        )
        blocks.append(lines([_verdict(pace), dim(benchmark(pace)), figures]))
    if any(len(one.rounds) < one.last for pace in paces for one in (pace.now, pace.then)):
        blocks.append(dim("A round that was not tracked to its end has no figure."))
    return drawing.paragraphs(blocks)
