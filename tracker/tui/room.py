"""How the terminal's room is shared."""

from textual.geometry import Size

_FOLD = Size(110, 32)


def is_folded(size: Size) -> bool:
    """Whether the terminal is too small for all panels at once, so that they fold into tabs."""
    return size.width < _FOLD.width or size.height < _FOLD.height


def side_width(size: Size) -> int:
    """The width of the column beside the map, which menus cover too."""
    return size.width if is_folded(size) else min(max(size.width * 9 // 20, 52), 70)
