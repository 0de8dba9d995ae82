"""Which stage is up. The stage follows the game; the player can look at the table meanwhile."""

from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import Container

from tracker.guide.steps.base import Step
from tracker.guide.steps.choice import ChoiceStep
from tracker.guide.steps.combat import CombatStep
from tracker.guide.steps.hand_over import HandOver
from tracker.guide.steps.interaction import InteractionStep
from tracker.guide.steps.new_round import NewRound
from tracker.guide.steps.present import GameOver
from tracker.tui.steps.choice import ChoiceStage
from tracker.tui.steps.combat import CombatStage
from tracker.tui.steps.game_over import GameOverStage
from tracker.tui.steps.hand_over import HandOverStage
from tracker.tui.steps.interaction import InteractionStage
from tracker.tui.steps.new_round import NewRoundStage
from tracker.tui.steps.stage import Moment, Stage
from tracker.tui.steps.table import TableStage

S = TypeVar("S", bound=Stage)

OWN_STAGES: dict[type[Step], type[Stage]] = {
    CombatStep: CombatStage,
    ChoiceStep: ChoiceStage,
    InteractionStep: InteractionStage,
    NewRound: NewRoundStage,
    GameOver: GameOverStage,
}
"""The steps that take the whole stage. Any other is played on the table."""


class Stages(Container):
    """Each stage but the table is built when it is first needed."""

    def __init__(self) -> None:
        super().__init__()
        self.table = TableStage()
        self.current: Stage = self.table

    def compose(self) -> ComposeResult:
        yield self.table

    async def _raise(self, kind: type[S]) -> S:
        stage = next((child for child in self.children if isinstance(child, kind)), None)
        if stage is None:
            stage = kind()
            stage.display = False
            await self.mount(stage)
        if stage is not self.current:
            self.current.display, stage.display = False, True
            self.current = stage
        return stage

    async def show(self, moment: Moment, *, at_table: bool, handing: HandOver | None) -> None:
        if handing:
            (await self._raise(HandOverStage)).hand_over(moment, handing)
        else:
            (await self._raise(TableStage if at_table else OWN_STAGES.get(type(moment.step), TableStage))).show(moment)
