"""Giving up: the game ends at once, whatever is under way, and is scored as it stands."""

from tracker.game.events import Task
from tracker.rules.engine import agenda
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.rounds import turn
from tracker.rules.state import keys, tasks
from tracker.rules.state.combat import Combat, Phase, in_combat
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Final, Goal


def is_personal(pos: Position) -> bool:
    """Whether it is one side that concedes, and loses by it. Elsewhere the whole table gives up."""
    return pos.terms.goal == "concession"


def _interrupts(play: Play) -> bool:
    question = agenda.blocking(play)
    return in_combat(play) or bool(question and not (question.soft or (play.forced and question.skip)))


@verb("concede", "give up the game, and score it as it stands", "answer")
def _concede(play: Play, text: str) -> None:
    """A combat is broken off with no outcome: what has fallen has fallen, and nothing is won by it."""
    play.set(Final.conceded, True)
    play.set(Final.interrupted, _interrupts(play))
    if is_personal(play):
        play.set(Goal.conceded, play.actor.id)
        play.say(f"{play.actor.name} concedes.", "scenario")
    if play.cooperative and turn.goal_met(play):
        play.set(Goal.met, True)
    if in_combat(play):
        play.set(Combat.recorded_phase, Phase.OVER)
    if play.packed:
        play.clear(keys.pack.prefix)
    play.next(Task(tasks.END_GAME))
