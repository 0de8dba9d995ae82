"""The pieces from which the campaign's panes are drawn: text that follows its width, columns, and bars."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from textual.content import Content
from textual.widgets import Static

from tracker.reports.campaign.games import Played, Seat, Side
from tracker.reports.campaign.kinds import GameKind
from tracker.reports.plot import FULL, bar
from tracker.tui.ink import bold, cell, dim, flowed, inked, lines, separated

Cell = Content | str
_WIDEST_BAR = 6


class Fitted(Static):
    """Text that is drawn anew for each width."""

    def __init__(self, draw: Callable[[int], Content] | None = None, *, classes: str | None = None) -> None:
        super().__init__(markup=False, classes=classes)
        self._draw, self._drawn_for = draw, 0

    def show(self, draw: Callable[[int], Content]) -> None:
        self._draw = draw
        self.redraw()

    def redraw(self) -> None:
        self._drawn_for = 0
        self.on_resize()

    def on_resize(self) -> None:
        if self._draw and self.size.width not in (0, self._drawn_for):
            self._drawn_for = self.size.width
            self.update(self._draw(self.size.width))


def titled(title: str, draw: Callable[[int], Content]) -> Fitted:
    box = Fitted(draw, classes="box")
    box.border_title = title
    return box


def paragraphs(parts: Iterable[Cell]) -> Content:
    return Content("\n\n").join(part for part in parts if part)


def color_of(seat: Seat) -> str:
    return f"hero-{seat.hero}"


def name_of(seat: Seat, *, with_hero: bool = False) -> Content:
    return bold(seat.name, color_of(seat)) + dim(f" ({seat.hero_name})" if with_hero and seat.player else "")


def names_of(seats: Iterable[Seat], *, with_hero: bool = False) -> Content:
    return separated((name_of(seat, with_hero=with_hero) for seat in seats), ", ")


def side_color(side: Side) -> str:
    return color_of(side.seats[0]) if len(side.seats) == 1 else "primary"


def outcome_of(game: Played) -> Content:
    if not game.record.over:
        return inked(game.outcome, color="accent")
    if game.record.conceded:
        return inked(game.outcome, "warn")
    return inked(game.outcome, ("good" if game.record.winners else "bad") if game.kind.cooperative else "")


def terms_of(kind: GameKind, width: int) -> Content:
    return flowed(map(dim, kind.terms), width, " · ")


def signed(gap: int) -> Content:
    return inked(f"{gap:+d}", "good" if gap > 0 else "bad") if gap else dim("0")


def figure(value: int | None) -> Content:
    return dim("–") if value is None else Content(str(value))


def columns(rows: Sequence[Sequence[Cell]], width: int, *, left: Sequence[int] = (0,), gap: int = 2) -> Content:
    """Figures stand to the right, and the columns named in `left` to the left. The widest give way to fit."""
    cells = [[Content(one) if isinstance(one, str) else one for one in row] for row in rows]
    widths = [max(one.cell_length for one in column) for column in zip(*cells, strict=True)]
    if sum(widths) + gap * (len(widths) - 1) > width:
        gap = 1
    while sum(widths) + gap * (len(widths) - 1) > width and max(widths) > 1:
        widths[widths.index(max(widths))] -= 1
    return lines(
        Content(" " * gap).join(cell(one, widths[index], right=index not in left) for index, one in enumerate(row))
        for row in cells
    )


def beside(first: Content, second: Content, width: int, gap: int = 5) -> Content:
    """Two blocks side by side if they fit, else one below the other."""
    left, right = first.split("\n"), second.split("\n")
    room = max((row.cell_length for row in left), default=0) + gap
    if not (first and second) or room + max(row.cell_length for row in right) > width:
        return paragraphs([first, second])
    blanks = [Content()] * abs(len(left) - len(right))
    return lines(cell(one, room) + other for one, other in zip([*left, *blanks], [*right, *blanks], strict=False))


class Group(NamedTuple):
    """Bars that stand together, each a value and a colour, with some rows of words below them."""

    bars: Sequence[tuple[int | None, str]]
    captions: Sequence[Content]


def _centred(content: Content, width: int) -> Content:
    return cell(content.pad_left(max(width - content.cell_length, 0) // 2), width)


def _upright(value: int | None, color: str, most: int, width: int, height: int) -> list[Content]:
    """A bar with its figure on top, from the top row down."""
    styles = {FULL: f"${color} on ${color}"}  # some fonts leave a seam between full blocks
    blocks = [
        Content.styled(block * (width - 1), styles.get(block, f"${color}"))
        for block in bar(value or 0, most, height - 1)
    ]
    rows = [*blocks, Content() if value is None else bold(str(value)), *[Content()] * height][:height]
    return [_centred(row, width - 1) + " " for row in reversed(rows)]


def slot_for(values: Iterable[int | None]) -> int:
    """The least width of a bar: that of its figure, and a gap."""
    return max(len(str(value or 0)) for value in values) + 1


def chart(groups: Sequence[Group], width: int, height: int) -> Content:
    """`height` counts the bars and their figures. Groups that do not fit are left out, the first ones first."""
    values = [value for group in groups for value, _ in group.bars]
    each = len(groups[0].bars)
    between = 1 if each > 1 else 0
    groups = groups[-max(width // (slot_for(values) * each + between), 1) :]
    room = min(width // len(groups), (_WIDEST_BAR + 1) * each + 2)
    slot, most = max(min((room - between) // each, _WIDEST_BAR + 1), 2), max(value or 0 for value in values)
    stacks = []
    for group in groups:
        uprights = [_upright(value, color, most, slot, height) for value, color in group.bars]
        rows = [Content().join(row) for row in zip(*uprights, strict=True)]
        captions = [
            _centred(caption, max(slot * each - 1, min(caption.cell_length, room - 1))) + " "
            for caption in group.captions
        ]
        stacks.append([_centred(row, room) for row in (*rows, inked("▔" * room, color="border-blurred"), *captions)])
    return lines(Content().join(row) for row in zip(*stacks, strict=True))
