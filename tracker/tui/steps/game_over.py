"""The stage of a finished game: the ranking and the score sheet."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from tracker.tui.screens.pages.score import ScoreView
from tracker.tui.steps.stage import Moment, WalkThrough


class GameOverStage(WalkThrough):
    def __init__(self) -> None:
        super().__init__()
        self.score = ScoreView()

    def body(self) -> ComposeResult:
        yield VerticalScroll(self.score, id="final", can_focus=False)

    def show(self, moment: Moment) -> None:
        super().show(moment)
        self.score.show(moment.pos)
