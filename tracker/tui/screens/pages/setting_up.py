"""Setting up the table for a new game."""

from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType

from tracker.game import hexes
from tracker.guide import checklist
from tracker.rules import Position
from tracker.saves.history import History
from tracker.tui.map.scene import HIDDEN, UNEXPLORED, Cell, Scene
from tracker.tui.map.survey import scene
from tracker.tui.screens.pages.checklist import ChecklistPage

_ORDINALS = ("1st", "2nd", "3rd")


def _drawing(pos: Position) -> Scene:
    """The tiles that start on the table. Those that nobody has named are drawn as their backs."""
    slots = (*checklist.face_up_slots(pos), *pos.terms.countryside_slots, *pos.terms.core_slots)
    cells = {at: Cell(at, hexes.write_pair(slot), HIDDEN) for slot in slots for at in checklist.spaces_of([slot])}
    for number, slot in enumerate(checklist.face_up_slots(pos)):
        middle = hexes.centre(slot)
        cells[middle] = replace(cells[middle], tile_label=_ORDINALS[number])
    cells |= {cell.at: cell for cell in scene(pos).cells if cell.terrain != UNEXPLORED}
    return Scene(tuple(cells.values()))


class SetUpPage(ChecklistPage):
    """Enter goes on to the game, whatever has been ticked."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "play", "Play", key_display="enter", priority=True)]

    def __init__(self, history: History) -> None:
        steps = checklist.steps(history.position_at(0).spoken)
        drawing = _drawing(checklist.first_tiles(history).spoken)
        super().__init__(f"Set up the table: {history.book.title}", [checklist.Part("", steps)], drawing)

    def action_play(self) -> None:
        self.dismiss(None)
