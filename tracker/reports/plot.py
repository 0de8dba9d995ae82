"""A series of numbers as a plot in text."""

from collections.abc import Sequence

FULL = "█"
_EIGHTHS = " ▁▂▃▄▅▆▇"


def bar(value: int, most: int, height: int) -> str:
    """The cells of an upright bar that starts at 0, from the foot up. `most` is the value that fills the height."""
    eighths = max(round(8 * height * value / most), 1) if 0 < value <= most else 0
    return FULL * (eighths // 8) + _EIGHTHS[eighths % 8].strip()


def plot(
    values: Sequence[int], width: int, height: int, ends: tuple[str, str] = ("", ""), *, plain: bool = False
) -> str:
    """At most `height` lines of at most `width` cells, with `ends` written under the axis. `plain` keeps to ASCII.

    With more values than columns, neighbours share a column and it shows their mean.
    """
    if not values:
        return ""
    point, link, side, tick, corner, base = "o.|++-" if plain else "●·│┤└─"
    low, high = min(values), max(values)
    margin = max(len(str(low)), len(str(high))) + 2
    columns, rows = max(width - margin, 1), max(height - 2, 1)
    shared: dict[int, list[int]] = {}
    for index, value in enumerate(values):
        shared.setdefault(round(index * (columns - 1) / max(len(values) - 1, 1)), []).append(value)
    means = {column: sum(group) / len(group) for column, group in shared.items()}

    def row_of(value: float) -> int:
        return round((high - value) * (rows - 1) / (high - low)) if high > low else rows // 2

    grid = [[" "] * columns for _ in range(rows)]
    for (left, start), (right, end) in zip(means.items(), list(means.items())[1:], strict=False):
        for column in range(left + 1, right):
            grid[row_of(start + (end - start) * (column - left) / (right - left))][column] = link
    for column, mean in means.items():
        grid[row_of(mean)][column] = point
    labels = {row_of(value): str(value) for value in (round((low + high) / 2), low, high)}
    lines = [
        f"{labels.get(row, ''):>{margin - 2}} {tick if row in labels else side}{''.join(cells)}"
        for row, cells in enumerate(grid)
    ]
    first, last = ends
    caption = first + last.rjust(columns - len(first)) if len(first) + len(last) < columns and last != first else first
    lines += [" " * (margin - 1) + corner + base * columns, " " * margin + caption]
    return "\n".join(line[:width].rstrip() for line in lines[:height])
