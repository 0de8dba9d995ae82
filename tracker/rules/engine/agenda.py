"""What the game still owes. Tasks run in order until one needs an answer or a combat is being fought."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from tracker.game.events import Task, TaskKind
from tracker.game.keys import BOX, Place
from tracker.notation.names import Names
from tracker.rules.engine.play import Play
from tracker.rules.state import keys, tasks
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal, Topic
from tracker.wording import joined


@dataclass(frozen=True, slots=True)
class Question:
    """Something that only the table can say.

    choices    what may be answered, likeliest first
    unseen     also accepted, but not offered: cards that may lie unnamed in an offer
    overruled  accepted with `!`
    roll       how the app would draw it; `group` says whether it does so unasked
    place      where unnamed components lie that bear on the answer, for `draw ?`
    again      the task asks again after an answer, until it has nothing left to ask
    skip       what `skip` does; `soft` skips it as soon as play goes on
    attacked   the hero who is attacked out of turn, and may meanwhile do what is done between turns
    """

    verb: Literal["draw", "take", "tactic"]
    prompt: str
    choices: Names
    answer: Callable[[Play, str], None]
    topic: Topic = "draws"
    hero: str = ""
    unseen: Names = field(default_factory=dict)
    overruled: Names = field(default_factory=dict)
    roll: Callable[[Play], str] | None = None
    group: str = ""
    place: Place = BOX
    again: bool = False
    skip: Callable[[Play, Task], None] | None = None
    soft: bool = False
    attacked: str = ""
    task: Task | None = None


class Blocked(Refusal):
    """A question must be answered first."""

    def __init__(self, question: Question) -> None:
        ways = [f"`{question.verb} NAME`"]
        if question.roll:
            ways.append("`draw ?` for the app to draw")
        if question.skip:
            ways.append("`skip`")
        super().__init__(question.prompt, question.topic, hint=f"Answer first with {joined(ways, 'or')}.")
        self.reason = f"An answer is needed first. {question.prompt}"
        self.question = question


ONLY_ANSWER = "only-answer"
"""The `group` of a question that the app answers itself, since there is nothing to choose."""

Runner = Callable[[Play, Task], None]
Asker = Callable[[Position, Task], Question | None]
RUNNERS: dict[TaskKind, Runner] = {}
ASKERS: dict[TaskKind, Asker] = {}


def runs(kind: TaskKind) -> Callable[[Runner], Runner]:
    """Declare a task that needs no answer. It is off the agenda by the time it runs."""
    return lambda runner: RUNNERS.setdefault(kind, runner)


def asks(kind: TaskKind) -> Callable[[Asker], Asker]:
    """Declare a task that may need an answer. With nothing to ask it is settled, or run if `runs` declares it too."""
    return lambda asker: ASKERS.setdefault(kind, asker)


def is_declared(kind: TaskKind) -> bool:
    return kind == tasks.COMBAT or kind in RUNNERS or kind in ASKERS


def put_off(play: Play, task: Task) -> None:
    """The usual `skip`: the task waits, holding nothing up, until `take` claims it."""
    play.later(replace(task, deferred=True))
    play.say("That is put off, and can be taken at any time.", "rewards")


def app_draws(pos: Position, group: str) -> bool:
    return group == ONLY_ANSWER or pos.game.word(keys.who_draws(group)) == "app"


def current(pos: Position) -> Task | None:
    return next((task for task in pos.game.agenda if not task.deferred), None)


def question_of(pos: Position, task: Task) -> Question | None:
    question = ASKERS[task.kind](pos, task) if task.kind in ASKERS else None
    return replace(question, task=task, hero=question.hero or task.hero) if question else None


def blocking(pos: Position) -> Question | None:
    """The question that holds up the game, if any."""
    task = current(pos)
    return question_of(pos, task) if task else None


def deferred(pos: Position) -> list[Question]:
    """Rewards that were put off, and offers that lapse unless taken up."""
    return [question for task in pos.game.agenda if task.deferred and (question := question_of(pos, task))]


def answer(play: Play, question: Question, choice: str) -> None:
    if question.task and not question.again:
        play.settle(question.task)
    question.answer(play, choice)


def skip(play: Play, question: Question) -> None:
    if question.task and question.skip:
        play.settle(question.task)
        question.skip(play, question.task)


def pass_over_hand_question(play: Play) -> bool:
    """Skip the open question if it only holds up a tracked hand's draw. Returns whether there was one."""
    question = blocking(play)
    if not (question and question.task and question.task.kind in tasks.BEFORE_A_DRAW):
        return False
    skip(play, question)
    run(play)
    return True


def run(play: Play) -> None:
    while (task := current(play)) and task.kind != tasks.COMBAT:
        if not is_declared(task.kind):
            raise LookupError(f"No rule runs or asks the task {task.kind}.")
        question = question_of(play, task)
        if question is None:
            play.settle(task)
            if task.kind in RUNNERS:
                RUNNERS[task.kind](play, task)
        elif question.roll and app_draws(play, question.group):
            answer(play, question, question.roll(play))
        else:
            return
