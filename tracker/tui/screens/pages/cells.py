"""Cells for a `DataTable`, which takes Rich's text and so knows no theme variable."""

from rich.text import Text
from textual.widget import Widget


def cell(table: Widget, text: str, color: str = "", *, bold: bool = False, right: bool = False) -> Text:
    """`color` is one of the theme's, such as "hero-tovak" or "text-muted"."""
    style = [table.app.theme_variables[color]] if color else []
    if bold:
        style.append("bold")
    return Text(text, " ".join(style), justify="right" if right else "left", end="")
