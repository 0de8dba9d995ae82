"""HTML and SVG elements. Whatever is not already markup is escaped, so users' text stays text."""

from collections.abc import Iterable
from html import escape

from tracker.storage import printable


class Markup(str):
    """Text that is already HTML."""


Child = str | Iterable["Child"]


def _joined(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Markup) else escape(printable(child))
    return "".join(map(_joined, child))


def tag(name: str, /, *children: Child, **attributes: str | float) -> Markup:
    """`tag("p.lead", text)` has a class. In an attribute's name, an underscore stands for a hyphen."""
    name, *classes = name.split(".")
    given = ({"class": " ".join(classes)} if any(classes) else {}) | attributes
    values = {key: f"{round(value, 1):g}" if isinstance(value, float) else str(value) for key, value in given.items()}
    written = "".join(f' {key.replace("_", "-")}="{escape(printable(value))}"' for key, value in values.items())
    return Markup(f"<{name}{written}>" if name == "meta" else f"<{name}{written}>{_joined(children)}</{name}>")
