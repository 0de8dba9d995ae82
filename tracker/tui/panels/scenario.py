"""How the scenario stands, where it has something of its own to say."""

from textual.content import Content

from tracker.guide import volkare_outlook
from tracker.guide.acts import Action, Run
from tracker.guide.panels import shields
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.panels.base import Panel


class ScenarioPanel(Panel):
    def draw(self, pos: Position) -> Content:
        lines = shields.status(pos)
        self.display = bool(lines)
        ink.entitle(self, ink.heading(f" {pos.book.title} "))
        status = self.link(
            ink.lines(ink.hanging(ink.dim("• "), Content(line), self.room) for line in lines), Run(Action.SCENARIO)
        )
        if not (gist := volkare_outlook.gist(pos)):
            return status
        return ink.lines([status, self.link(ink.hanging(ink.dim("• "), Content(gist), self.room), Run(Action.DUMMY))])
