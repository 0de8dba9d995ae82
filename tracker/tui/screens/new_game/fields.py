"""The fields of the form, each one row high."""

from textual.containers import Horizontal, VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Checkbox, Label, Select


def section(title: str, *rows: Widget) -> VerticalGroup:
    box = VerticalGroup(*rows, classes="box")
    box.border_title = title
    return box


def row(label: str, *fields: Widget, id: str | None = None) -> Horizontal:
    return Horizontal(Label(label), *fields, classes="row", id=id)


def choice(id: str, options: dict[str, str], blank: str = "", value: str = "") -> Select[str]:
    """With `blank`, that is what it shows while nothing is chosen."""
    pairs = [(name, key) for key, name in options.items()]
    return Select(pairs, id=id, compact=True, prompt=blank, allow_blank=bool(blank), value=value or Select.NULL)


class Tick(Checkbox):
    """A checkbox that is empty when it is off, so that colour is not its only signal."""

    def __init__(self, label: str, id: str) -> None:
        super().__init__(Content(label), id=id, compact=True)

    def render(self) -> Content:
        label = self._label.stylize(self.get_visual_style("toggle--label"))
        return Content.assemble(("[x] " if self.value else "[ ] ", "bold $primary"), label)
