"""Fame over time as shapes for `templates/chart.html`: a line for each hero, over a band for each round."""

from collections.abc import Iterator
from dataclasses import dataclass

from tracker.reports.chronicle import colors
from tracker.reports.chronicle.record import Round
from tracker.rules import Position

_LEFT, _RIGHT, _TOP, _BOTTOM = 40.0, 780.0, 30.0, 296.0
_LABEL_GAP = 16
_DASHES = ("none", "9 4", "2 4", "12 4 2 4", "5 5")
"""So that the lines can be told apart without their colours."""


@dataclass(frozen=True, slots=True)
class Band:
    time: str
    left: float
    width: float
    label: str


@dataclass(frozen=True, slots=True)
class Line:
    """It ends in its `label`, which stands at the height `label_at`."""

    color: str
    dashes: str
    points: list[tuple[float, float]]
    label: str
    label_at: float


@dataclass(frozen=True, slots=True)
class Chart:
    """`grid` gives the height of each round figure of fame."""

    bands: list[Band]
    grid: dict[int, float]
    lines: list[Line]
    left: float = _LEFT
    right: float = _RIGHT
    top: float = _TOP
    bottom: float = _BOTTOM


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


def _bands(rounds: list[Round], scale: _Scale) -> Iterator[Band]:
    done = 0
    for one in rounds:
        left, done = scale.x(done), done + len(_played(one))
        width = scale.x(done) - left
        yield Band(one.time, left, width, one.title if width > 50 else str(one.number) if width > 10 else "")


def _lines(pos: Position, series: list[tuple[int, ...]], scale: _Scale) -> Iterator[Line]:
    """The names are placed from the lowest up, so that none covers another."""
    floor = _BOTTOM + _LABEL_GAP
    for index, hero in sorted(enumerate(pos.heroes), key=lambda seat: seat[1].fame):
        points = [(scale.x(turn), scale.y(fame[index])) for turn, fame in enumerate(series)]
        floor = min(scale.y(hero.fame), floor - _LABEL_GAP)
        yield Line(colors.of_hero(hero.id), _DASHES[index % len(_DASHES)], points, f"{hero.name} {hero.fame}", floor)


def of(pos: Position, rounds: list[Round]) -> Chart:
    series = [rounds[0].turns[0].fame, *(fame for one in rounds for fame in _played(one))]
    scale = _scale(series)
    grid = {fame: scale.y(fame) for fame in range(0, scale.step * scale.lines + 1, scale.step)}
    return Chart(list(_bands(rounds, scale)), grid, list(_lines(pos, series, scale)))
