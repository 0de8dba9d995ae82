"""Pick from a menu: type to narrow it, and read the details of what is highlighted."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Input, OptionList, Static
from textual.widgets.option_list import Option

from tracker.guide import details
from tracker.guide.acts import About, Act, Open
from tracker.guide.controls import PICKS, Control
from tracker.guide.menu import Asking, Item, Menu, narrowed
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.dialogs import answer_rows
from tracker.tui.dialogs.answer_rows import TokenColumns
from tracker.tui.dialogs.dialog import Popup
from tracker.tui.keyboard.keymap import in_use, is_letter
from tracker.tui.widgets.details import details_content
from tracker.tui.widgets.line_input import LineInput

_PAGE = 8
_WAYS = {"drawing": (Control.APP_DRAWS, "App draws"), "skipping": (Control.SKIP, "Skip"), "undoing": ("undo", "Undo")}
"""A question's other ways out, each with the id of the game screen's binding whose keys it shares."""
_PLAIN, _WIDE = 60, 80


class _Field(LineInput):
    """It leaves to the picker the keys that a question has bound."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        picker = self.screen
        reserved = isinstance(picker, Picker) and picker.reserves(key)
        return not reserved and super().check_consume_key(key, character)

    def joint(self, pasted: str) -> str:
        picker = self.screen
        return ", " if isinstance(picker, Picker) and picker.asking.lying else " "


class Picker(Popup[Act | None]):
    """Submenus open in place, and Escape goes back through them. Any other act dismisses the picker with it.

    `pointing` is told what is highlighted, so that a space can be lit on the map behind.
    """

    CSS_PATH = "picker.tcss"
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Choose", priority=True, key_display="enter"),
        Binding("escape", "back", "Back"),
        Binding("escape", "later", "Later"),
        Binding("down,tab", "move(1)", show=False),
        Binding("up,shift+tab", "move(-1)", show=False),
        Binding("pagedown", f"move({_PAGE})", show=False),
        Binding("pageup", f"move({-_PAGE})", show=False),
    ]

    def __init__(self, menu: Menu, pos: Position, pointing: Callable[[About | None], None] = lambda _: None) -> None:
        super().__init__()
        self.menus, self.pos, self.pointing = [menu], pos, pointing
        self.items: Sequence[Item] = ()
        self._listed_for: str | None = None
        self._columns = TokenColumns((), 0)
        self.heading, self.about = Static(id="title", markup=False), Static(markup=False)
        self.lying, self.heads = Static(id="lying", markup=False), Static(id="heads", markup=False)
        self.input = _Field()
        self.listing = OptionList(compact=True, markup=False)
        self.listing.can_focus = False
        self.about_box = VerticalScroll(self.about, id="about", classes="box", can_focus=False)
        self._ways = {
            key: way
            for way, (id, _) in _WAYS.items()
            for key in in_use().keys[id]
            if not is_letter(key) and key != "delete"
        }
        for row, digit in enumerate(PICKS):
            self._bindings.bind(digit, f"row({row})", show=False, priority=True)
        for key, way in self._ways.items():
            self._bindings.bind(key, f"way('{way}')", _WAYS[way][1], priority=True)

    @property
    def asking(self) -> Asking:
        return self.menus[-1].asking or Asking()

    @property
    def _room(self) -> int:
        return min(_WIDE if self.has_class("wide") else _PLAIN, self.app.size.width) - 5

    def reserves(self, key: str) -> bool:
        if key in PICKS:
            return self.menus[-1].numbered
        return key in self._ways and getattr(self.asking, self._ways[key]) is not None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "row":
            return self.menus[-1].numbered
        if action in ("back", "later"):
            return (action == "later") == (len(self.menus) == 1 and self.menus[0].asking is not None)
        return action != "way" or getattr(self.asking, str(parameters[0])) is not None

    def compose(self) -> ComposeResult:
        with Vertical(id="picker"):
            with Vertical(id="menu"):
                yield from (self.heading, self.lying, self.input, self.heads, self.listing)
                yield Footer(show_command_palette=False, compact=True)
            yield self.about_box

    def on_mount(self) -> None:
        self._open()

    def _open(self) -> None:
        menu = self.menus[-1]
        tokens = menu.asking is not None and any(item.clues.printed for item in menu.items)
        self.set_class(tokens, "wide")
        self._columns = TokenColumns(menu.items if tokens else (), self._room)
        self.heading.update(Content(menu.title))
        self.heads.display = tokens
        self.heads.update(self._columns.heading)
        self.input.placeholder = self._placeholder(tokens=tokens)
        self.input.value, self._listed_for = menu.typed, None
        self.input.cursor_position = len(menu.typed)
        self._narrow()
        self.refresh_bindings()

    def _placeholder(self, *, tokens: bool) -> str:
        if not self.menus[-1].asking:
            return "A digit picks; letters narrow the list" if self.menus[-1].numbered else "Type to narrow the list"
        several = self.asking.several and self.asking.lying and sum(not one.named for one in self.asking.lying("")) > 1
        what = "its keys, a name, or figures: 4 3, armor 4, swift" if tokens else "its keys, or any word"
        return f"Type {what}{'; commas name several' if several else ''}"

    def _row(self, item: Item, index: int, *, on_top: bool) -> Content:
        keys = answer_rows.keys_cell(item, on_top=on_top) if self.menus[-1].asking and item.act else Content()
        if self.menus[-1].numbered:
            keys = ink.cell(ink.key_cap(list(PICKS)[index]) if index < len(PICKS) else "", 4)
        if item.clues.printed and self._columns.widths:
            return self._columns.row(item, keys)
        label, hint = keys + ink.inked(item.label, item.tone, item.color), ink.dim(item.hint)
        room = (self.listing.content_size.width or self._room) - 1 - label.cell_length
        if self.menus[-1].numbered and item.about:  # the details have all of it
            hint = hint.truncate(max(room - 2, 1), ellipsis=True)
        gap = room - hint.cell_length
        return label + hint.pad_left(max(gap, 2) if item.hint else 0)

    @on(Input.Changed)
    def _narrow(self) -> None:
        menu, typed = self.menus[-1], self.input.value
        if typed == self._listed_for:
            return
        self._listed_for = typed
        self.items = menu.search(typed) if menu.search else narrowed(menu.items, typed)
        waiting = menu.asking is not None and not typed.strip()
        self.listing.set_options(
            [self._row(item, index, on_top=not index and not waiting) for index, item in enumerate(self.items)]
            or [Option(ink.dim("Nothing fits."), disabled=True)]
        )
        if self.items and not waiting:
            self.listing.highlighted = min(menu.start if typed == menu.typed else 0, len(self.items) - 1)
        things = self.asking.lying(typed) if self.asking.lying else ()
        self.lying.display = bool(things)
        self.lying.update(answer_rows.lying(things, self._room))
        self._describe()

    @on(OptionList.OptionHighlighted)
    def _describe(self) -> None:
        index = self.listing.highlighted
        about = self.items[index].about if index is not None and index < len(self.items) else None
        self.about_box.display = about is not None
        self.pointing(self.asking.about or about)
        if about:
            found = details.details(self.pos, about)
            self.about_box.border_title = Content(found.title)
            self.about.update(details_content(found))

    def action_move(self, steps: int) -> None:
        self._narrow()
        now = -1 if self.listing.highlighted is None else self.listing.highlighted
        if self.items:
            self.listing.highlighted = max(min(now + steps, len(self.items) - 1), 0)

    def action_choose(self) -> None:
        self._narrow()
        if self.items and self.listing.highlighted is not None:
            self._carry_out(self.items[self.listing.highlighted].act)

    def action_row(self, index: int) -> None:
        self._narrow()
        if index < len(self.items):
            self._carry_out(self.items[index].act)

    def action_way(self, way: str) -> None:
        self._carry_out(getattr(self.asking, way))

    @on(OptionList.OptionSelected)
    def _clicked(self, message: OptionList.OptionSelected) -> None:
        """The second click of a double one may name a row of the menu that the first has left."""
        if message.option in self.listing.options:
            self._carry_out(self.items[message.option_index].act)

    def _carry_out(self, act: Act | None) -> None:
        if isinstance(act, Open) and (menu := act.build(self.pos)):
            self.menus.append(menu)
            self._open()
        elif act:
            self.dismiss(act)

    def action_back(self) -> None:
        if len(self.menus) > 1:
            self.menus.pop()
            self._open()
        else:
            self.dismiss(self.menus[0].back)

    action_later = action_back
