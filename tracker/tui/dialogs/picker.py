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
from tracker.guide.menu import Item, Menu, narrowed
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.dialogs.dialog import Popup
from tracker.tui.widgets.details import details_content

_PAGE = 8


class Picker(Popup[Act | None]):
    """Submenus open in place, and Escape goes back through them. Any other act dismisses the picker with it.

    `pointing` is told what is highlighted, so that a space can be lit on the map behind.
    """

    CSS_PATH = "picker.tcss"
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Choose", priority=True, key_display="enter"),
        Binding("escape", "back", "Back"),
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
        self.heading, self.about = Static(id="title", markup=False), Static(markup=False)
        self.input = Input(placeholder="Type to narrow the list", compact=True, max_length=60, select_on_focus=False)
        self.listing = OptionList(compact=True, markup=False)
        self.listing.can_focus = False
        self.about_box = VerticalScroll(self.about, id="about", classes="box", can_focus=False)

    def compose(self) -> ComposeResult:
        with Vertical(id="picker"):
            yield Vertical(self.heading, self.input, self.listing, Footer(show_command_palette=False), id="menu")
            yield self.about_box

    def on_mount(self) -> None:
        self._open()

    def _open(self) -> None:
        menu = self.menus[-1]
        self.heading.update(Content(menu.title))
        self.input.value, self._listed_for = menu.typed, None
        self.input.cursor_position = len(menu.typed)
        self._narrow()

    def _row(self, item: Item) -> Content:
        label, hint = ink.inked(item.label, item.tone, item.color), ink.dim(item.hint)
        gap = (self.listing.content_size.width or 55) - 1 - label.cell_length - hint.cell_length
        return label + hint.pad_left(max(gap, 2) if item.hint else 0)

    @on(Input.Changed)
    def _narrow(self) -> None:
        menu, typed = self.menus[-1], self.input.value
        if typed == self._listed_for:
            return
        self._listed_for = typed
        self.items = menu.search(typed) if menu.search else narrowed(menu.items, typed)
        self.listing.set_options(
            [self._row(item) for item in self.items] or [Option(ink.dim("Nothing fits."), disabled=True)]
        )
        if self.items:
            self.listing.highlighted = min(menu.start if typed == menu.typed else 0, len(self.items) - 1)
        self._describe()

    @on(OptionList.OptionHighlighted)
    def _describe(self) -> None:
        index = self.listing.highlighted
        about = self.items[index].about if index is not None and index < len(self.items) else None
        self.about_box.display = about is not None
        self.pointing(about)
        if about:
            found = details.details(self.pos, about)
            self.about_box.border_title = Content(found.title)
            self.about.update(details_content(found))

    def action_move(self, steps: int) -> None:
        self._narrow()
        if self.items:
            self.listing.highlighted = max(min((self.listing.highlighted or 0) + steps, len(self.items) - 1), 0)

    def action_choose(self) -> None:
        self._narrow()
        if self.items:
            self._carry_out(self.items[self.listing.highlighted or 0])

    @on(OptionList.OptionSelected)
    def _clicked(self, message: OptionList.OptionSelected) -> None:
        """The second click of a double one may name a row of the menu that the first has left."""
        if message.option in self.listing.options:
            self._carry_out(self.items[message.option_index])

    def _carry_out(self, item: Item) -> None:
        if isinstance(item.act, Open) and (menu := item.act.build(self.pos)):
            self.menus.append(menu)
            self._open()
        elif item.act:
            self.dismiss(item.act)

    def action_back(self) -> None:
        if len(self.menus) > 1:
            self.menus.pop()
            self._open()
        else:
            self.dismiss(self.menus[0].back)
