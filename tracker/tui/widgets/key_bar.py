"""A row of the keys that the moment offers, each with what it does."""

from collections.abc import Sequence

from textual.content import Content

from tracker.guide.acts import Act
from tracker.guide.controls import Control, Next
from tracker.tui import ink
from tracker.tui.keyboard.keymap import cap
from tracker.tui.widgets.facts import Facts

_GAP = "  "


def key_of(control: Control) -> str:
    return cap(control)


def keyed(offered: Next) -> Content:
    """The key, what it does, and what that costs or brings."""
    label = ink.inked(f" {offered.label}", offered.tone, offered.color)
    detail = ink.inked(f" {offered.detail}", "warn" if offered.tone == "warn" else "dim") if offered.detail else ""
    return Content.assemble(ink.key_cap(key_of(offered.control)), label, ":" if detail else "", detail)


class KeyBar(Facts):
    """A key is never parted from its words at the end of a row."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._offered: Sequence[Next] = ()
        self._extra: Sequence[tuple[Content, Act]] = ()

    def offer(self, offered: Sequence[Next], extra: Sequence[tuple[Content, Act]] = ()) -> None:
        """`extra` are keys of the screen's own."""
        self._offered, self._extra = offered, extra
        self.on_resize()

    def on_resize(self) -> None:
        parts = [self.link(keyed(one), one.act, one.about) for one in self._offered]
        parts += [self.link(content, act) for content, act in self._extra]
        self.show(ink.flowed(parts, self.room, _GAP))
