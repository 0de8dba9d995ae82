"""The widget behind nearly all text on screen: wrapped lines whose spans can be pointed at and clicked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rich.cells import cell_len, chop_cells
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tracker.guide.text import About, Act, Line, Run, Span

Row = tuple[Span, ...]
_VARIABLES = {"dim": "text-muted", "title": "primary", "good": "success", "warn": "warning", "bad": "error"}
_WHOLE = 34
"""A clickable span up to this long is never broken across rows."""


def _units(spans: Sequence[Span], room: int) -> Iterator[list[Span]]:
    """What wraps as one: a word, a short clickable span, or a key with its label."""
    held: list[Span] = []
    for span in spans:
        whole = (span.act or span.tone in ("key", "chosen")) and cell_len(span.text) <= min(
            room - 3, _WHOLE + 12 * bool(held)
        )
        for text in [span.text] if whole else re.findall(r"\s+|\S+", span.text):
            for piece in [text] if cell_len(text) <= room else chop_cells(text, room):
                held.append(span if piece == span.text else replace(span, text=piece))
                if span.tone != "key":
                    yield held
                    held = []
    if held:
        yield held


def wrap(line: Line, width: int) -> list[Row]:
    if cell_len(str(line).rstrip()) <= width:
        return [line.spans]
    hang = min(line.hang, width // 2)
    rows: list[list[Span]] = [[]]
    used = 0
    for unit in _units(line.spans, max(width - hang, 4)):
        text = "".join(span.text for span in unit)
        if used + cell_len(text.rstrip()) > width and text.strip():
            rows.append([Span(" " * hang)])
            used = hang
        if len(rows) == 1 or used > hang or text.strip(" ·"):
            rows[-1] += unit
            used += cell_len(text)
    return [tuple(row) for row in rows]


def rows_of(lines: Sequence[Line], width: int) -> list[Row]:
    return [row for line in lines for row in wrap(line, width)]


@lru_cache(maxsize=256)
def _tone_style(tone: str, color: str, ink: str, plate: str) -> Style:
    if "key" in tone or "chosen" in tone:
        chosen = "chosen" in tone
        return Style(color=ink, bgcolor=None if chosen else plate, bold=True, reverse=chosen)
    return Style(color=color or None, bold="strong" in tone or "title" in tone or None)


class Panel(Widget, can_focus=False):
    """`footing` stays at the bottom. What does not fit above it scrolls, and the title says so."""

    DEFAULT_CSS = """
    Panel { height: 1fr; border-title-color: $primary; border-title-style: bold; }
    Panel.ruled { border-top: solid $border-blurred; padding: 0 1; }
    Panel.framed { border: round $border-blurred; padding: 0 1; }
    """
    ALLOW_SELECT = False

    @dataclass
    class Clicked(Message):
        act: Act

    @dataclass
    class Pointed(Message):
        """The mouse came to something with details, or left it."""

        about: About | None

    def __init__(self, title: str = "", *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.lines: Sequence[Line] = ()
        self.footing: Sequence[Line] = ()
        self.heading = ""
        self._wrapped: tuple[int, list[Row], list[Row]] | None = None
        self._shown: list[Row] | None = None
        self._top = 0
        self._keep: int | None = None
        self._pointed: About | None = None
        self._more = ""
        self.entitle(title)

    def entitle(self, title: str, more: str | None = None) -> None:
        more = self._more if more is None else more
        if (title, more) != (self.heading, self._more):
            self.heading, self._more = title, more
            gap = " " * self.has_class("ruled")
            self.border_title = Content.assemble(gap, title, (f"  {more}" * bool(more), "not bold $text-muted"), gap)

    def show(self, lines: Sequence[Line], footing: Sequence[Line] = (), *, keep: int | None = 0) -> None:
        """Show these lines, scrolled so that line `keep` is in view: -1 is the last, and None stays put."""
        before = self._shown
        self.lines, self.footing, self._wrapped, self._shown = lines, footing, None, None
        self._keep = keep
        if _looks(self.shown_rows) != _looks(before or []) or before is None:
            self.refresh()

    def _rows(self, width: int) -> tuple[list[Row], list[Row]]:
        if self._wrapped is None or self._wrapped[0] != width:
            self._wrapped = width, rows_of(self.lines, width), rows_of(self.footing, width)
        return self._wrapped[1:]

    def needed(self, width: int) -> int:
        """The rows that everything would take at this inner width."""
        return sum(map(len, self._rows(width)))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.needed(width)

    @property
    def shown_rows(self) -> list[Row]:
        if self._shown is None:
            width, height = self.size
            if not width:
                return []
            body, footing = self._rows(width)
            room = max(height - len(footing), 0)
            if self._keep is not None:
                end = len(rows_of(self.lines[: self._keep + 1], width)) if self._keep >= 0 else len(body)
                self._top = end - room if self._keep else 0
            self._top = max(min(self._top, len(body) - room), 0)
            rows = body[self._top : self._top + room]
            self._shown = [*rows, *[()] * (room - len(rows)), *footing]
            self._tell_of_more(self._top if self._keep != -1 else 0, len(body) - self._top - room)
        return self._shown

    def _tell_of_more(self, above: int, below: int) -> None:
        more = " ".join([f"▲ {above}"] * (above > 0) + [f"▼ {below} more"] * (below > 0))
        self.entitle(self.heading, more)

    def scroll_rows(self, rows: int) -> None:
        _ = self.shown_rows
        self._top, self._keep, self._shown = self._top + rows, None, None
        _ = self.shown_rows
        self.refresh()

    def on_resize(self) -> None:
        self._shown = None
        _ = self.shown_rows

    def _style(self, tone: str) -> Style:
        variables = self.app.theme_variables
        name = next((word for word in reversed(tone.split()) if word != "strong"), "")
        color = variables.get(_VARIABLES.get(name, name), "")
        return _tone_style(tone, color and Color.parse(color).hex6, variables["primary"], variables["panel"])

    def render_line(self, y: int) -> Strip:
        base, rows = self.rich_style, self.shown_rows
        spans = rows[y] if y < len(rows) else ()
        segments = [Segment(span.text, base + self._style(span.tone) if span.tone else base) for span in spans]
        return Strip(segments).adjust_cell_length(self.size.width, base)

    def _span_under(self, event: events.MouseEvent) -> Span | None:
        offset = event.get_content_offset(self)
        if offset is None or offset.y >= len(self.shown_rows):
            return None
        x = offset.x
        for span in self.shown_rows[offset.y]:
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


def _looks(rows: list[Row]) -> list[list[tuple[str, str]]]:
    return [[(span.text, span.tone) for span in row] for row in rows]
