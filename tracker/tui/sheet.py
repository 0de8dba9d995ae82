"""A page of text over the screen, with its own few keys: the score, the help, a checklist."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult

from tracker.guide.text import Act, Key, Line, Run, Span, key_line, line
from tracker.tui.dialogs.dialog import Popup
from tracker.tui.panel import Panel

CLOSE = Run("close")
_WIDEST = 100
_SCROLLS = {"down": 1, "up": -1, "pagedown": 12, "space": 12, "pageup": -12, "end": 9999, "home": -9999}


class Sheet(Popup[Act | None]):
    """Dismissed with the act of the key that was pressed. `lines` may depend on the width."""

    DEFAULT_CSS = """
    Sheet {
        align: center middle;
        Panel { max-width: 100%; height: auto; max-height: 100%; background: $surface; }
    }
    """

    def __init__(
        self, title: str, lines: Sequence[Line] | Callable[[int], Sequence[Line]], keys: Sequence[Key] = ()
    ) -> None:
        super().__init__()
        self.lines = lines
        closing = ("escape", "q") if any("enter" in key.keys for key in keys) else ("escape", "q", "enter")
        self.keys = [*keys, Key(closing, "close", CLOSE)]
        self.panel = Panel(title, "bright-box")

    def compose(self) -> ComposeResult:
        yield self.panel

    def on_mount(self) -> None:
        self.draw()

    def on_resize(self) -> None:
        self.draw(keep=None)

    def content(self, width: int) -> Sequence[Line]:
        return self.lines(width) if callable(self.lines) else self.lines

    def draw(self, keep: int | None = 0) -> None:
        widest = min(self.app.size.width, _WIDEST)
        lines, footing = self.content(widest - 4), [line(), key_line(self.keys)]
        texts = (f"{self.panel.heading}  ▼ 99 more", *map(str, (*lines, *footing)))
        self.panel.styles.width = min(max(map(cell_len, texts)) + 4, widest)
        self.panel.show(lines, footing, keep=keep)
        self.panel.refresh(layout=True)

    def carry_out(self, act: Act) -> None:
        self.dismiss(None if act == CLOSE else act)

    def on_key(self, event: events.Key) -> None:
        if key := next((key for key in self.keys if event.key in key.keys), None):
            event.stop()
            self.carry_out(key.act)
        elif event.key in _SCROLLS:
            event.stop()
            self.panel.scroll_rows(_SCROLLS[event.key])

    @on(Panel.Clicked)
    def _clicked(self, message: Panel.Clicked) -> None:
        self.carry_out(message.act)


Section = tuple[str, Sequence[str], str]
"""A title, the items to tick off, and a figure to show as it is."""


class Checklist(Sheet):
    """A sheet whose items are ticked off, by a click or in turn by the space bar."""

    def __init__(self, title: str, sections: Sequence[Section], keys: Sequence[Key] = ()) -> None:
        super().__init__(title, (), [*keys, Key(("space",), "tick the next", Run("tick"))])
        self.sections = sections
        self.ticked: set[int] = set()
        self.item_rows: list[int] = []

    def content(self, width: int) -> Sequence[Line]:
        lines: list[Line] = []
        self.item_rows = []
        for title, items, figure in self.sections:
            lines += ([line()] if lines else []) + ([line(Span(title, "title"))] if title else [])
            for item in items:
                done, act = len(lines) in self.ticked, Run("tick", str(len(lines)))
                self.item_rows.append(len(lines))
                lines.append(
                    line(
                        Span("[x] " if done else "[ ] ", "good" if done else "title", act),
                        Span(item, ("dim" if done else ""), act),
                        hang=4,
                    )
                )
            lines += [line(row) for row in figure.splitlines()]
        return lines

    def carry_out(self, act: Act) -> None:
        if not (isinstance(act, Run) and act.action == "tick"):
            super().carry_out(act)
            return
        waiting = [row for row in self.item_rows if row not in self.ticked]
        self.ticked ^= {int(act.argument)} if act.argument else set(waiting[:1])
        self.draw(keep=None if act.argument or len(waiting) < 2 else waiting[1])
