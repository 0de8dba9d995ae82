"""Resting, and the discards that it asks of a tracked hand."""

from dataclasses import replace

from tracker.game.events import Task
from tracker.rules.engine.agenda import Question, asks, put_off
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.heroes import deck
from tracker.rules.state import tasks
from tracker.rules.state.hand import UNNAMED, WOUND, Hand, card_name
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Turn
from tracker.wording import counted

_CARD, _WOUNDS = "card", "wounds"
"""The subjects of the task: the one card that must go, and then any wounds that go with it."""


@verb("rest", "rest: no movement and no action this turn")
def _rest(play: Play, text: str) -> None:
    hero, resting = play.actor, play.action == "rest"
    if play.turn_begun:
        play.protest(f"{hero.name} has already moved or acted, and cannot rest.", "resting")
    play.set(Turn.action, "rest")
    play.say(f"{hero.name} rests: discard one card and any wounds, or, with wounds only, one wound.", "resting")
    if Hand(hero).tracked and not resting:
        play.next(Task(tasks.REST, hero.id, _CARD))


def _owed(pos: Position, hero: Hero) -> list[Task]:
    return [task for task in pos.game.agenda if (task.kind, task.hero) == (tasks.REST, hero.id)]


def before_the_draw(play: Play, hero: Hero) -> list[Task]:
    """Take what was put off from the agenda, to be asked a last time."""
    owed = _owed(play, hero)
    for task in owed:
        play.settle(task)
    return [replace(task, deferred=False) for task in owed]


def _skip(play: Play, task: Task) -> None:
    if Task(tasks.DRAW_UP, task.hero) not in play.game.agenda:
        put_off(play, task)
    elif task.subject == _CARD:
        play.say(f"No discard is on record for {play.name_of(task.hero)}'s rest; `hold` corrects the hand.", "resting")


def _holds_more_than_wounds(hand: Hand) -> bool:
    """As far as is known: an unnamed card may be a wound."""
    return any(card not in (WOUND, UNNAMED) for card in hand.held)


def count_discards(play: Play, hero: Hero, cards: list[str]) -> None:
    """Cards that a `discard` line has just taken from a resting hero's hand answer the rest's questions."""
    for task in _owed(play, hero):
        if task.subject == _WOUNDS:
            if WOUND in cards:
                play.settle(task)
        elif set(cards) != {WOUND} or not _holds_more_than_wounds(Hand(hero)):
            play.settle(task)
            if WOUND not in cards:
                play.next(Task(tasks.REST, hero.id, _WOUNDS))


@asks(tasks.REST)
def _ask_discards(pos: Position, task: Task) -> Question | None:
    hero = pos.hero(task.hero)
    if not Hand(hero).tracked:
        return None
    question = _which_card(hero) if task.subject == _CARD else _how_many_wounds(hero)
    return replace(question, skip=_skip, soft=True) if question.choices else None


def _which_card(hero: Hero) -> Question:
    hand = Hand(hero)

    def answer(play: Play, card: str) -> None:
        deck.discard(play, play.hero(hero.id), card)
        play.say(f"{hero.name} discards {card_name(hero, card)}.", "resting")
        if card != WOUND:
            play.next(Task(tasks.REST, hero.id, _WOUNDS))

    cards = (card for card in hand.playable if card != WOUND or not _holds_more_than_wounds(hand))
    choices = {card: card_name(hero, card) for card in cards}
    return Question("take", f"Which card does {hero.name} discard to rest?", choices, answer, "resting")


def _how_many_wounds(hero: Hero) -> Question:
    def answer(play: Play, count: str) -> None:
        for _ in range(int(count)):
            deck.discard(play, play.hero(hero.id), WOUND)
        play.say(f"{hero.name} discards {counted(int(count), 'wound')}.", "resting")

    most = Hand(hero).wounds_at_most
    choices = {str(count): counted(count, "wound") for count in range(1, most + 1)} | ({"0": "None"} if most else {})
    return Question("take", f"How many wounds does {hero.name} discard with it?", choices, answer, "resting")
