"""Putting the table away, and setting it up again."""

from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType

from tracker.guide import packing
from tracker.guide.acts import Action, Open, Run
from tracker.guide.menu import Item
from tracker.guide.menus import heroes, joining
from tracker.saves.history import History
from tracker.tui.map.scene import UNEXPLORED
from tracker.tui.map.survey import scene
from tracker.tui.screens.pages.checklist import ChecklistPage


class PackUpPage(ChecklistPage):
    """The cards are written down in a menu, which leads back here."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "write_down", "Write down"),
        Binding("p", "print", "Print", tooltip="Write the whole sheet to a file, to print"),
    ]

    def __init__(self, history: History) -> None:
        whole = scene(history.pos.spoken)
        drawing = replace(whole, cells=tuple(cell for cell in whole.cells if cell.terrain != UNEXPLORED))
        super().__init__("Pack up, and set up again", packing.parts(history), drawing)

    def action_write_down(self) -> None:
        done = Item("Done: back to the sheet", Run(Action.PACK), tone="good")
        self.dismiss(Open(joining.page(heroes.pack, done)))

    def action_print(self) -> None:
        self.dismiss(Run(Action.PRINT_PACK))
