"""The rows of a question's list: the keys that pick each answer, and then what is printed on it."""

from collections.abc import Sequence

from textual.content import Content

from tracker.guide.menu import Item, Lying
from tracker.tui import ink

_KEYS, _MOST_ICONS = 6, 30


def keys_cell(item: Item, *, on_top: bool) -> Content:
    return ink.cell(
        ink.key_cap("⏎" if on_top else item.keys) if on_top or item.keys else "", max(_KEYS, len(item.keys) + 3)
    )


class TokenColumns:
    """Enemy tokens carry no name, so their figures come first."""

    def __init__(self, items: Sequence[Item], room: int) -> None:
        printed = [dict(item.clues.printed) for item in items if item.clues.printed]
        self.widths = {
            head: max(len(head), *(len(one[head]) for one in printed)) + 2 for head in next(iter(printed), ())
        }
        if self.widths:
            *figures, icons = self.widths
            left = room - _KEYS - sum(map(self.widths.__getitem__, figures)) - max(len(item.label) for item in items)
            self.widths[icons] = max(min(self.widths[icons], left, _MOST_ICONS), 14)

    @property
    def heading(self) -> Content:
        return ink.dim("Type".ljust(_KEYS) + "".join(head.ljust(width) for head, width in self.widths.items()))

    def row(self, item: Item, keys: Content) -> Content:
        *figures, (head, icons) = item.clues.printed
        start = keys + Content("").join(ink.cell(ink.bold(text), self.widths[head]) for head, text in figures)
        first, *others = Content(icons).wrap(self.widths[head] - 1) or [Content()]
        name = ink.separated([ink.inked(item.label, item.tone, item.color), ink.dim(item.hint) if item.tone else ""])
        return ink.lines(
            [start + ink.cell(first, self.widths[head]) + name, *(row.pad_left(start.cell_length) for row in others)]
        )


def lying(things: Sequence[Lying], room: int) -> Content:
    """A place as it lies, with the thing that is asked for marked. Where order matters, it runs down the screen."""

    def shown(one: Lying) -> Content:
        label = ink.badge(f"{one.label}?") if one.asked else ink.inked(one.label, "good" if one.named else "dim")
        return ink.cell(ink.dim(one.spot), 8) + label if one.spot else label

    parts = [shown(one) for one in things]
    return ink.lines(parts) if any(one.spot for one in things) else ink.flowed(parts, room, " · ")
