"""The present step, whatever the game is waiting for."""

from dataclasses import replace

from tracker.guide import combat_step, questions, turn_step
from tracker.guide.combat_step import Selection
from tracker.guide.text import Key, Run, Span, Step, line
from tracker.rules import Position
from tracker.rules.engine import agenda
from tracker.rules.state.combat import Combat, Phase, in_combat


def step(pos: Position, selection: Selection | None = None) -> Step:
    combat = Combat(pos)
    if question := agenda.blocking(pos):
        if not in_combat(pos):
            return questions.step(pos, question)
        intro = [combat_step.stages(combat, Phase.NONE if combat.phase == Phase.RANGED else combat.phase)]
        asking = questions.step(pos, question, combat_step.title(combat), intro)
        return replace(asking, keys=[*asking.keys, *combat_step.joining(combat)])
    if in_combat(pos):
        return combat_step.step(pos, selection or Selection())
    if pos.lone:
        return Step(combat_step.title(combat), combat_step.outcome(combat), [Key(("enter",), "leave", Run("leave"))])
    if pos.over:
        keys = [Key(("enter",), "the score sheet", Run("score")), Key(("c",), "write the chronicle", Run("export"))]
        return Step("The game is over", [line(Span(pos.final.result, "title"))], keys)
    turn = turn_step.step(pos)
    fought = combat.exists and (combat.hero.id == pos.active or combat.cooperative)
    if pos.action == "combat" and fought and not pos.turn.opponent:
        return replace(turn, lines=[*combat_step.outcome(combat), *turn.lines])
    return turn
