"""The widget behind nearly all text on screen: wrapped lines whose spans can be pointed at and clicked.

It draws its own frame and keeps its finished rows, since Textual's borders cost more than the rules of a whole turn.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tracker.guide.text import About, Act, Line, Run, Span, dim
from tracker.theme import finished
from tracker.tui.wrapping import Row, rows_of

Frame = Literal["", "rule", "box", "bright-box"]
_Look = tuple[tuple[str, str], ...]
_VARIABLES = {"dim": "text-muted", "title": "primary", "good": "success", "warn": "warning", "bad": "error"}
_INSETS = {"": (0, 0, 0), "rule": (1, 1, 0), "box": (2, 1, 1), "bright-box": (2, 1, 1)}
"""The cells that a frame takes at each side, at the top and at the bottom."""


@lru_cache(maxsize=512)
def _style(base: Style, tone: str, color: str, ink: str, plate: str) -> Style:
    if tone in ("key", "chosen"):
        return base + Style(color=ink, bgcolor=plate if tone == "key" else None, bold=True, reverse=tone == "chosen")
    return base + Style(
        color=Color.parse(color).hex6 if color else None, bold="strong" in tone or "title" in tone or None
    )


class Panel(Widget, can_focus=False):
    """`footing` stays at the bottom. What does not fit above it scrolls, and the title says so."""

    DEFAULT_CSS = "Panel { height: 1fr; }"
    ALLOW_SELECT = False

    @dataclass
    class Clicked(Message):
        act: Act

    @dataclass
    class Pointed(Message):
        """The mouse came to something with details, or left it."""

        about: About | None

    def __init__(self, title: str = "", frame: Frame = "", *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.heading = title
        self.caption = ""
        """A few words in a box's bottom edge."""
        self.frame = frame
        self.lines: Sequence[Line] = ()
        self.footing: Sequence[Line] = ()
        self.shown_rows: list[Row] = []
        self._area = Size()
        self._wrapped: tuple[int, list[Row], list[Row]] | None = None
        self._looks: list[_Look] = []
        self._strips: dict[_Look, Strip] = {}
        self._base: Style | None = None
        self._top = 0
        self._keep: int | None = None
        self._pointed: About | None = None

    @property
    def inset(self) -> Offset:
        """Where the text begins, inside the frame."""
        return Offset(*_INSETS[self.frame][:2])

    @property
    def room(self) -> Size:
        side, top, bottom = _INSETS[self.frame]
        return Size(max(self._area.width - 2 * side, 0), max(self._area.height - top - bottom, 0))

    def show(
        self, lines: Sequence[Line], footing: Sequence[Line] = (), *, keep: int | None = 0, title: str | None = None
    ) -> None:
        """Show these lines, scrolled so that line `keep` is in view: -1 is the last, and None stays put."""
        self.lines, self.footing, self._wrapped, self._keep = lines, footing, None, keep
        self.heading = self.heading if title is None else title
        self._paint()

    def _rows(self, width: int) -> tuple[list[Row], list[Row]]:
        if self._wrapped is None or self._wrapped[0] != width:
            self._wrapped = width, rows_of(self.lines, width), rows_of(self.footing, width)
        return self._wrapped[1:]

    def needed(self, width: int) -> int:
        """The height at which everything would show, for a panel of this width."""
        side, top, bottom = _INSETS[self.frame]
        return sum(map(len, self._rows(max(width - 2 * side, 1)))) + top + bottom

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.needed(width)

    def scroll_rows(self, rows: int) -> None:
        self._top, self._keep = self._top + rows, None
        self._paint()

    def _paint(self) -> None:
        """Lay the rows out, and redraw those that have changed."""
        width, height = self.room
        if not width:
            return
        body, footing = self._rows(width)
        room = max(height - len(footing), 0)
        if self._keep is not None:
            end = len(rows_of(self.lines[: self._keep + 1], width)) if self._keep > 0 else len(body)
            self._top = end - room if self._keep else 0
        self._top = max(min(self._top, len(body) - room), 0)
        rows = body[self._top : self._top + room]
        self.shown_rows = [*rows, *[()] * (room - len(rows)), *footing][-height:] if height else []
        above, below = self._top * (self._keep != -1), len(body) - self._top - room
        looks = self._framed(" ".join([f"▲ {above}"] * (above > 0) + [f"▼ {below} more"] * (below > 0)))
        changed = [y for y, look in enumerate(looks) if y >= len(self._looks) or look != self._looks[y]]
        self._looks = looks
        if changed:
            self.refresh(*(Region(0, y, self._area.width, 1) for y in changed))

    def _framed(self, more: str) -> list[_Look]:
        looks = [tuple((span.text, span.tone) for span in row) for row in self.shown_rows]
        if not self.frame:
            return looks
        title = [Span((f" {self.heading} " if self.heading else ""), "title"), dim(f" {more} " if more else "")]
        if self.frame == "rule":
            return [self._edge("──", title), *(((" ", ""), *look) for look in looks)]
        return [
            self._edge("╭╮", title),
            *((("│ ", self._edge_tone), *look) for look in looks),
            self._edge("╰╯", [dim(self.caption)]),
        ]

    @property
    def _edge_tone(self) -> str:
        return "primary" if self.frame == "bright-box" else "border-blurred"

    def _edge(self, corners: str, words: list[Span]) -> _Look:
        rest = "─" * (self._area.width - 3 - sum(cell_len(span.text) for span in words)) + corners[1]
        return (
            (corners[0] + "─", self._edge_tone),
            *((span.text, span.tone) for span in words),
            (rest, self._edge_tone),
        )

    def _strip(self, look: _Look) -> Strip:
        base = self._base = self._base or self.rich_style
        variables, width = self.app.theme_variables, self._area.width

        def segment(text: str, tone: str) -> Segment:
            name = next((word for word in reversed(tone.split()) if word != "strong"), "")
            color = variables.get(_VARIABLES.get(name, name), "")
            if self.app.no_color and name not in ("dim", "border-blurred"):  # red would turn a dim gray
                color, tone = "", "strong" if name in ("bad", "warn") else tone
            return Segment(text, _style(base, tone, color, variables["primary"], variables["panel"]))

        strip = Strip([segment(text, tone) for text, tone in look if text])
        if look and look[0][0] == "│ ":
            return Strip.join([strip.adjust_cell_length(width - 2, base), Strip([segment(" │", self._edge_tone)])])
        return strip.adjust_cell_length(width, base)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._fit()
        if len(self._strips) > 400:
            self._strips.clear()
        looks = (self._looks[y] if y < len(self._looks) else () for y in crop.line_range)
        strips = [self._strips.get(look) or self._strips.setdefault(look, self._strip(look)) for look in looks]
        return finished(self, strips, crop)

    def _fit(self) -> None:
        if self.outer_size != self._area:
            self._area, self._looks = self.outer_size, []
            self._strips.clear()
            self._paint()

    def on_resize(self) -> None:
        self._fit()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._base = None
        self._strips.clear()

    def _span_under(self, event: events.MouseEvent) -> Span | None:
        x, y = event.offset - self.inset
        for span in self.shown_rows[y] if x >= 0 and 0 <= y < len(self.shown_rows) else ():
            x -= cell_len(span.text)
            if x < 0:
                return span
        return None

    def on_click(self, event: events.Click) -> None:
        span = self._span_under(event)
        if span and (act := span.act or (span.about and Run("read", " ".join(span.about)))):
            event.stop()
            self.post_message(self.Clicked(act))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        span = self._span_under(event)
        self._point_at(span.about if span else None)

    def on_leave(self) -> None:
        self._point_at(None)

    def _point_at(self, about: About | None) -> None:
        if about != self._pointed:
            self._pointed = about
            self.post_message(self.Pointed(about))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop()
        self.scroll_rows(2)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        self.scroll_rows(-2)
