"""Pick from a menu: type to narrow it, and read the details of what is highlighted."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical

from tracker.guide.text import About, Act, Item, Key, Line, Menu, Open, Run, Span, dim, key_line, line
from tracker.notation import names
from tracker.tui.dialogs.dialog import Popup
from tracker.tui.panel import Panel
from tracker.tui.room import side_width

_MOVES = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1, "pagedown": 8, "pageup": -8}
_BACK = Run("back")


def narrowed(items: Sequence[Item], typed: str) -> list[Item]:
    """The items that the text fits: a whole name first, then the start of a name, then the start of any word."""
    if not typed.strip():
        return list(items)
    wanted = names.normal(typed)
    fitting = [item for item in items if names.partial(typed, {"": item.label})]
    return sorted(
        fitting, key=lambda item: (names.normal(item.label) != wanted, not names.normal(item.label).startswith(wanted))
    )


class Picker(Popup[Act | None]):
    """Submenus open in place, and Escape goes back through them. Any other act dismisses the picker with it."""

    DEFAULT_CSS = """
    Picker {
        align: right top;
        background: transparent;
        Vertical { background: $surface; }
        #items { height: 3fr; }
        #about { height: 2fr; }
    }
    """

    def __init__(
        self,
        menu: Menu,
        build: Callable[[Open], Menu | None] = lambda _: None,
        details: Callable[[About], tuple[str, list[Line]]] | None = None,
    ) -> None:
        super().__init__()
        self.menus = [menu]
        self.build = build
        self.details = details
        self.typed = menu.typed
        self.index = menu.start
        self.items: Sequence[Item] = ()
        self.box = Vertical()
        self.listing = Panel(frame="bright-box", id="items")
        self.about = Panel(frame="bright-box", id="about")

    def compose(self) -> ComposeResult:
        with self.box:
            yield self.listing
            yield self.about

    def on_mount(self) -> None:
        self._filter()

    def on_resize(self) -> None:
        self._draw()

    def _filter(self) -> None:
        menu = self.menus[-1]
        self.items = menu.search(self.typed) if menu.search else narrowed(menu.items, self.typed)
        self._draw()

    def _row(self, index: int, item: Item, width: int) -> Line:
        act, chosen = Run("pick", str(index)), index == self.index
        gap = " " * max(width - 2 - cell_len(item.label) - cell_len(item.hint), 1 if item.hint else 0)
        parts = (("► " if chosen else "  ", ""), (item.label, item.tone), (gap + item.hint, "dim"))
        return line((Span(text, "chosen" if chosen else tone, act, item.about) for text, tone in parts), hang=2)

    def _draw(self) -> None:
        self.box.styles.width = side_width(self.app.size)
        width = side_width(self.app.size) - 4
        title = self.menus[-1].title
        long_title = [line(Span(title, "title"))] if cell_len(title) > width - 2 else []
        self.listing.heading = "" if long_title else title
        rows = [self._row(index, item, width) for index, item in enumerate(self.items)] or [
            line(dim("  Nothing fits."))
        ]
        typing = line(
            Span("> ", "title"),
            Span(self.typed, "strong"),
            Span("█", "title"),
            dim("" if self.typed else " type to narrow"),
        )
        keys = [Key(("enter",), "choose", Run("pick", str(self.index))), Key(("escape",), "back", _BACK)]
        self.listing.show(
            [*long_title, *rows], [typing, key_line(keys)], keep=self.index + len(long_title) + bool(self.index)
        )
        self._describe(self.items[self.index].about if self.items else None)

    def _describe(self, about: About | None) -> None:
        title, lines = self.details(about) if about and self.details else ("", [])
        self.about.display = bool(lines)
        self.about.show(lines, title=title)

    def _carry_out(self, act: Act) -> None:
        if act == _BACK and len(self.menus) > 1:
            self.menus.pop()
            self._enter(self.menus.pop())
        elif act == _BACK:
            self.dismiss(self.menus[0].back)
        elif isinstance(act, Run) and act.action == "pick":
            if self.items and (chosen := self.items[int(act.argument)].act):
                self._carry_out(chosen)
        elif isinstance(act, Open) and (menu := self.build(act)):
            self._enter(menu)
        else:
            self.dismiss(act)

    def _enter(self, menu: Menu) -> None:
        self.menus.append(menu)
        self.typed, self.index = menu.typed, menu.start
        self._filter()

    def on_key(self, event: events.Key) -> None:
        if event.key in ("enter", "escape"):
            self._carry_out(Run("pick", str(self.index)) if event.key == "enter" else _BACK)
        elif event.key in _MOVES:
            self.index = max(min(self.index + _MOVES[event.key], len(self.items) - 1), 0)
            self._draw()
        elif event.key == "ctrl+u":
            self.typed, self.index = "", 0
            self._filter()
        elif event.key == "backspace" or (event.is_printable and event.character):
            self.typed = self.typed[:-1] if event.key == "backspace" else (self.typed + (event.character or ""))[:40]
            self.index = 0
            self._filter()
        else:
            return
        event.stop()

    @on(Panel.Clicked)
    def _clicked(self, message: Panel.Clicked) -> None:
        self._carry_out(message.act)

    @on(Panel.Pointed)
    def _pointed(self, message: Panel.Pointed) -> None:
        if message.about and self.listing.is_mouse_over:
            self._describe(message.about)
