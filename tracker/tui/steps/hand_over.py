"""The stage between two turns. It gives itself back after a moment, and the next turn's keys work meanwhile."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Digits

from tracker.guide.acts import Action, Run
from tracker.guide.steps.hand_over import Draw, HandOver
from tracker.tui import ink
from tracker.tui.panels.log import worded
from tracker.tui.panels.turn import TurnPanel
from tracker.tui.steps.stage import Moment, Stage, tab_key
from tracker.tui.widgets.facts import Facts
from tracker.tui.widgets.messages import Chosen


def _reasons(draw: Draw) -> Content:
    return ink.dim(f"= {draw.limit.breakdown}" if draw.limit.bonuses else "")


class HandOverStage(Stage):
    def __init__(self) -> None:
        super().__init__()
        self.drawing, self.digits, self.reasons = Facts(id="drawing"), Digits(), Facts(id="reasons")
        self.first = Horizontal(self.drawing, self.digits, self.reasons, id="draw")
        self.meanwhile, self.banner, self.turn = Facts(id="meanwhile"), Facts(id="banner"), TurnPanel(classes="box")

    def compose(self) -> ComposeResult:
        yield Vertical(self.first, self.meanwhile, self.banner, id="handing")
        yield self.turn

    def hand_over(self, moment: Moment, handing: HandOver) -> None:
        self.first.display = bool(handing.draws)
        for draw in handing.draws[:1]:
            self.drawing.show(ink.bold(draw.name, f"hero-{draw.hero}") + " draws up to")
            self.digits.update(str(draw.limit.total))
            self.reasons.show(_reasons(draw))
        others = [
            ink.bold(draw.name, f"hero-{draw.hero}") + f" draws up to {draw.limit}." for draw in handing.draws[1:]
        ]
        self.meanwhile.show(ink.lines([*others, *map(worded, handing.meanwhile)]))
        plate = ["", "", handing.turn.title, *([f"as {handing.played_hero}"] if handing.played_hero else []), "", ""]
        self.banner.show(
            ink.lines(
                Content.styled(row.center(self.app.size.width // 2), f"bold reverse $hero-{handing.turn.hero}")
                for row in plate
            )
        )
        self.turn.show_step(replace(handing.turn, title="Next"), [tab_key("Table")])

    def on_click(self) -> None:
        self.post_message(Chosen(Run(Action.NOTHING)))
