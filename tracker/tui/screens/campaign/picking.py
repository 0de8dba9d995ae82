"""A list beside a pane that tells of the chosen row."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

Item = TypeVar("Item")


class Chooser(OptionList, Generic[Item]):
    """`draw` gives an item's row for a width. The page keys are left to the pane beside it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "screen.scroll_pane(-1)", show=False),
        Binding("pagedown,space", "screen.scroll_pane(1)", show=False),
    ]

    def __init__(self, items: Sequence[Item], draw: Callable[[Item, int], Content], title: str, first: int = 0) -> None:
        super().__init__(*[""] * len(items), classes="box", markup=False)
        self.items, self._draw, self._drawn_for, self._first = items, draw, 0, first
        self.border_title = Content(title)

    @property
    def chosen(self) -> Item:
        return self.items[self.highlighted or 0]

    def on_mount(self) -> None:
        self.highlighted = self._first

    def on_resize(self) -> None:
        if self.size.width > 2 and self.size.width != self._drawn_for:
            self._drawn_for, chosen = self.size.width, self.highlighted
            self.set_options(self._draw(item, self.size.width - 2) for item in self.items)
            self.highlighted = chosen
            self.call_after_refresh(self.scroll_to_highlight)
