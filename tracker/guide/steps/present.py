"""The present step, whatever the game is waiting for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tracker.guide.acts import Action, Run
from tracker.guide.controls import Control, Next
from tracker.guide.menus import owed
from tracker.guide.steps import choice, combat, gains, interaction, new_round, questions, turn
from tracker.guide.steps.base import Step
from tracker.guide.steps.combat import Selection
from tracker.guide.steps.hand_over import Draw
from tracker.rules import Position
from tracker.rules.engine import agenda
from tracker.rules.engine.agenda import Question
from tracker.rules.land.interaction import interacting
from tracker.rules.state.combat import Combat, in_combat


@dataclass(frozen=True, kw_only=True)
class GameOver(Step):
    """The game has ended, and the stage shows its score."""


def is_between_rounds(question: Question | None) -> bool:
    return question is not None and question.task is not None and question.task.kind in new_round.KINDS


def step(
    pos: Position, selection: Selection | None = None, *, turned: bool = False, drawn: Sequence[Draw] = ()
) -> Step:
    """`turned` is for the compass, and `drawn` are a new round's hands."""
    question = agenda.blocking(pos)
    found = _asking(pos, question, drawn) if question else _playing(pos, selection, turned=turned)
    return replace(
        found, bar=(*found.bar, *owed.claiming(pos)), answers=questions.listing(question) if question else None
    )


def _asking(pos: Position, question: Question, drawn: Sequence[Draw]) -> Step:
    if is_between_rounds(question):
        return new_round.step(pos, question, drawn)
    if questions.is_about_the_map(pos, question):
        return questions.beside_the_map(pos, question)
    return choice.step(pos, question)


def _playing(pos: Position, selection: Selection | None, *, turned: bool) -> Step:
    if in_combat(pos):
        return combat.step(Combat(pos), selection or Selection())
    if pos.lone:
        return combat.outcome(Combat(pos), (Next(Control.ONWARD, "Leave", Run(Action.LEAVE), "strong"),))
    if pos.over:
        chronicle = Next(Control.CHRONICLE, "Write the story", Run(Action.EXPORT), "strong")
        sheet = Next(Control.ONWARD, "The score sheet", Run(Action.SCORE))
        return GameOver(title="The game is over", bar=(chronicle,), placed=(sheet,))
    if interacting(pos):
        return interaction.step(pos)
    now = turn.step(pos, turned=turned)
    return combat.outcome(Combat(pos), now.bar) if gains.just_fought(pos, pos.active) else now
