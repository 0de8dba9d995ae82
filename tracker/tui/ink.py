"""Making `Content` from plain text. Nothing here reads markup, so a player's words stay words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from textual.content import Content
from textual.widget import Widget

if TYPE_CHECKING:
    from tracker.guide.acts import Tone

_TONES: dict[Tone, str] = {
    "": "",
    "strong": "bold",
    "dim": "$text-muted",
    "good": "$success",
    "warn": "$warning",
    "bad": "$error",
}


def inked(text: str, tone: Tone = "", color: str = "") -> Content:
    """`color` is one of the theme's, such as "mana-red"."""
    style = " ".join(filter(None, (_TONES[tone], f"${color}" if color and tone != "dim" else "")))
    return Content.styled(text, style) if style else Content(text)


def dim(text: str) -> Content:
    return inked(text, "dim")


def bold(text: str, color: str = "") -> Content:
    return inked(text, "strong", color)


def heading(text: str) -> Content:
    return bold(text, "primary")


def badge(text: str, color: str = "primary") -> Content:
    """Text on a plate of its colour."""
    return Content.styled(f" {text} ", f"bold reverse ${color}")


def key_cap(key: str) -> Content:
    return Content.styled(f" {key} ", "bold $primary on $panel")


def separated(parts: Iterable[Content | str], between: str = " · ") -> Content:
    return dim(between).join(part for part in parts if part)


def lines(rows: Iterable[Content | str]) -> Content:
    return Content("\n").join(rows)


def height(content: Content, width: int) -> int:
    """The rows that it takes once Textual has wrapped it."""
    return content.get_height({}, max(width, 1))


def flowed(parts: Iterable[Content], width: int, between: str, hang: int = 0) -> Content:
    """Parts in rows, none of them broken at a row's end. Rows after the first are indented by `hang`."""
    rows: list[Content] = []
    for part in parts:
        if rows and rows[-1].cell_length + len(between) + part.cell_length <= width:
            rows[-1] += dim(between) + part
        else:
            rows.append(part.pad_left(hang if rows else 0))
    return lines(rows)


def labelled(label: str, parts: Sequence[Content], width: int, hang: int, between: str = " · ") -> Content:
    """A quiet label, with its parts flowing beside it."""
    first, *others = parts or [dim("none")]
    return flowed([cell(dim(label), hang) + first, *others], width, between, hang)


def hanging(label: Content, text: Content, width: int) -> Content:
    """Text that wraps beside its label, and not under it."""
    first, *others = text.wrap(max(width - label.cell_length, 1)) or [Content()]
    return lines([label + first, *(row.pad_left(label.cell_length) for row in others)])


def pips(count: int, most: int, color: str) -> Content:
    return inked("●" * min(count, most), color=color) + dim("○" * (most - count))


def cell(content: Content | str, width: int, *, right: bool = False) -> Content:
    """Exactly so many cells wide, cut with an ellipsis if need be."""
    fitted = (Content(content) if isinstance(content, str) else content).truncate(max(width, 1), ellipsis=True)
    gap = width - fitted.cell_length
    return fitted.pad_left(gap) if right else fitted.pad_right(gap)


def entitle(box: Widget, title: Content, subtitle: Content | None = None) -> None:
    """Textual paints a whole box again whenever it is given a title, so one that it has already is not given."""
    if (box.border_title or "") != title.markup:
        box.border_title = title
    if subtitle is not None and (box.border_subtitle or "") != subtitle.markup:
        box.border_subtitle = subtitle
