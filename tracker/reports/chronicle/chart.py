"""Fame over time as SVG: a line for each hero, over a band for each round."""

from collections.abc import Iterator
from dataclasses import dataclass

from tracker.reports.chronicle import colors
from tracker.reports.chronicle.markup import Markup, tag
from tracker.reports.chronicle.turns import Round
from tracker.rules import Position

_WIDTH, _HEIGHT = 900, 320
_LEFT, _RIGHT, _TOP, _BOTTOM = 40.0, 780.0, 30.0, 296.0
_LABEL_GAP = 16
_DASHES = ("none", "9 4", "2 4", "12 4 2 4", "5 5")
"""So that the lines can be told apart without their colours."""


@dataclass(frozen=True, slots=True)
class _Scale:
    """`step` is the fame between two grid lines, and `lines` how many lie above the axis."""

    turns: int
    step: int
    lines: int

    def x(self, turn: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * turn / self.turns

    def y(self, fame: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * max(fame, 0) / (self.step * self.lines)


def _scale(series: list[tuple[int, ...]]) -> _Scale:
    highest = max(10, *(fame for point in series for fame in point))
    step = next(step for power in range(12) for base in (1, 2, 5) if (step := base * 10**power) * 6 >= highest)
    return _Scale(max(len(series) - 1, 1), step, -(-highest // step))


def _played(one: Round) -> list[tuple[int, ...]]:
    """The fame after each turn. What happens before the first counts only if no turn follows."""
    return [turn.fame for turn in one.turns if turn.hero] or [one.turns[-1].fame]


def _bands(rounds: list[Round], scale: _Scale) -> Iterator[Markup]:
    done = 0
    for one in rounds:
        left, done = scale.x(done), done + len(_played(one))
        width = scale.x(done) - left
        yield tag(f"rect.{one.time}", x=left, y=_TOP, width=width, height=_BOTTOM - _TOP)
        if width > 10:
            yield tag("text.band", one.title if width > 50 else str(one.number), x=left + width / 2, y=_TOP - 9)
    for fame in range(0, scale.step * scale.lines + 1, scale.step):
        yield tag("path.grid", d=f"M{_LEFT} {scale.y(fame):.1f}H{_RIGHT}")
        yield tag("text.axis", str(fame), x=_LEFT - 8, y=scale.y(fame) + 4)


def _lines(pos: Position, series: list[tuple[int, ...]], scale: _Scale) -> Iterator[Markup]:
    """Each ends in its hero's name. The names are placed from the lowest up, so that none covers another."""
    floor = _BOTTOM + _LABEL_GAP
    for index, hero in sorted(enumerate(pos.heroes), key=lambda seat: seat[1].fame):
        color, end = colors.of_hero(hero.id), scale.y(hero.fame)
        points = " ".join(f"{scale.x(turn):.1f},{scale.y(fame[index]):.1f}" for turn, fame in enumerate(series))
        floor = min(end, floor - _LABEL_GAP)
        yield tag("polyline", points=points, stroke=color, stroke_dasharray=_DASHES[index % len(_DASHES)])
        yield tag("circle", cx=_RIGHT, cy=end, r=4, fill=color)
        yield tag("text.name", f"{hero.name} {hero.fame}", x=_RIGHT + 10, y=floor + 4, fill=color)


def svg(pos: Position, rounds: list[Round]) -> Markup:
    series = [rounds[0].turns[0].fame, *(fame for one in rounds for fame in _played(one))]
    scale = _scale(series)
    caption = tag("text.band", "turns", x=(_LEFT + _RIGHT) / 2, y=_BOTTOM + 18)
    return tag(
        "svg.chart",
        _bands(rounds, scale),
        _lines(pos, series, scale),
        caption,
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label="Each hero's fame after each turn",
    )
