"""Picking tactics, and the round order that they give."""

from dataclasses import replace

from tracker.game.events import Task
from tracker.notation.names import find
from tracker.rules.engine import agenda
from tracker.rules.engine.agenda import Blocked, Question, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.state import keys, tasks
from tracker.rules.state.hand import Hand
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.wording import joined

PICKING = (tasks.TACTIC, tasks.ORDER, tasks.RETIRE_TACTIC)
"""The tasks that make up the picking."""
_MOST_TO_RETIRE = 3


def of_the_time(pos: Position) -> dict[str, str]:
    """The six tactics of the day or of the night, each named with its number."""
    return {key: f"{card.number} {card.name}" for key, card in pos.catalog.tactics.items() if card.time == pos.time}


def available(pos: Position) -> dict[str, str]:
    gone = {*pos.game.at(keys.RETIRED_TACTICS), *(card for _, cards in pos.game.under(keys.tactic) for card in cards)}
    return {key: name for key, name in of_the_time(pos).items() if key not in gone}


def lay_out(play: Play) -> None:
    """The least fame picks first; of tied heroes, the later in the round order."""
    heroes = [key for key in reversed(play.order) if key in play.setup.heroes and play.hero(key).space]
    heroes.sort(key=lambda key: play.hero(key).fame)
    others = [key for key in play.order if key not in play.setup.heroes]
    pickers = others + heroes if play.terms.tactics in ("cooperative", "dummy-first") else heroes + others
    due = [
        task
        for task in play.game.agenda
        if task.kind == tasks.RETIRE_TACTIC and task.subject.split()[0] in of_the_time(play)
    ]
    for task in due:
        play.settle(task)
    picks = [Task(tasks.TACTIC, key) for key in pickers]
    play.next(*(replace(task, deferred=False) for task in due), *picks, Task(tasks.ORDER), Task(tasks.FIRST_TURN))


def _give(play: Play, who: str, tactic: str) -> None:
    card = play.catalog.tactics[tactic]
    play.fill(keys.tactic(who), [tactic])
    effect = f" {card.text}" if card.use == "on-pick" and who in play.setup.heroes else ""
    play.say(f"{play.name_of(who)} takes {card.name} ({card.number}).{effect}", "tactics")
    if who in play.setup.heroes and play.hero(who).acts_on_pick and Hand(play.hero(who)).tracked:
        play.next(Task(tasks.ON_PICK, who))
    if card.reserves_die and who in play.setup.heroes and play.source:
        play.later(Task(tasks.RESERVE_DIE, who, deferred=True))


def _keep_the_order(play: Play, task: Task) -> None:
    for other in play.game.agenda:
        if other.kind in PICKING and not other.deferred:
            play.settle(other)
    play.say("No tactics: the round is played in the old order.", "tactics")


@asks(tasks.TACTIC)
def _ask_tactic(pos: Position, task: Task) -> Question | None:
    choices = available(pos)
    if not choices:
        return None
    question = Question(
        "tactic",
        f"Which tactic does {pos.name_of(task.hero)} take?",
        choices,
        lambda play, tactic: _give(play, task.hero, tactic),
        "tactics",
        skip=_keep_the_order,
        soft=True,
    )
    if task.hero in pos.setup.heroes:
        return question
    return replace(question, roll=lambda play: play.pick("tactics", list(choices)), group="dummy")


@verb("tactic NAME | NUMBER", "a tactic for whoever picks next", "answer")
def _tactic(play: Play, text: str) -> None:
    question = agenda.blocking(play)
    while question and question.soft and question.verb != "tactic":
        agenda.skip(play, question)
        agenda.run(play)
        question = agenda.blocking(play)
    if question is None:
        raise Refusal("Tactics are picked at the start of a round.", "tactics", hint="`set tactic NAME` corrects one.")
    if question.verb != "tactic":
        raise Blocked(question)
    if play.addressed and play.actor.id != question.hero:
        play.protest(f"{play.name_of(question.hero)} picks first.", "tactics")
        task = Task(tasks.TACTIC, play.actor.id)
        question = agenda.question_of(play, task) if task in play.game.agenda else None
        if question is None:
            raise Refusal(f"{play.actor.name} already has a tactic.", "tactics")
    tactic = find(text, of_the_time(play), f"a tactic of the {play.time}")
    if tactic not in question.choices:
        play.protest(f"{play.catalog.tactics[tactic].name} is taken, or has left the game.", "tactics")
    if question.hero in play.setup.heroes:
        play.actor = play.hero(question.hero)
    agenda.answer(play, question, tactic)


@runs(tasks.ORDER)
def _order(play: Play, task: Task) -> None:
    def number(who: str) -> int:
        return min((play.catalog.tactics[card].number for card in play.game.at(keys.tactic(who))), default=99)

    play.fill(Position.order, sorted(play.order, key=number))
    play.say(f"The order is {joined(map(play.name_of, play.order), 'then')}.", "tactics")


@runs(tasks.FIRST_TURN)
def _first_turn(play: Play, task: Task) -> None:
    play.next(Task(tasks.START_TURN, play.order[0]))


def collect(play: Play) -> None:
    """Take the tactics back. In solo and cooperative games some leave for good."""
    used = {who: cards[0] for who, cards in play.game.under(keys.tactic)}
    own = [card for who, card in used.items() if who in play.setup.heroes]
    rule, solo = play.terms.tactics, len(play.setup.heroes) == 1
    play.clear(keys.tactic.prefix)
    retired = list(used.values()) if rule == "solo" else own if rule == "lone-hero-retires" and solo else []
    for card in retired:
        _retire(play, card)
    if (
        rule == "cooperative"
        and own
        and len(play.setup.heroes) <= _MOST_TO_RETIRE
        and play.round + 2 <= play.terms.rounds
    ):
        play.later(Task(tasks.RETIRE_TACTIC, subject=" ".join(own), deferred=True))
        play.say("One tactic that a player used leaves the game: `take NAME` says which.", "tactics")


def _retire(play: Play, card: str) -> None:
    play.put(card, keys.RETIRED_TACTICS)
    play.say(f"{play.catalog.tactics[card].name} leaves the game.", "tactics")


@asks(tasks.RETIRE_TACTIC)
def _ask_retired(pos: Position, task: Task) -> Question:
    choices = {key: pos.catalog.tactics[key].name for key in task.subject.split()}
    return Question(
        "take", "Which tactic leaves the game?", choices, _retire, "tactics", skip=lambda play, _: None, soft=True
    )
