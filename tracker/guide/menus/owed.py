"""What players have put off while the game goes on: claiming it, and guarding it against an offer that changes."""

from dataclasses import replace

from tracker.game import unknown
from tracker.game.events import Moved, Task
from tracker.guide.acts import Action, Do, Open, Run
from tracker.guide.controls import Control, Next
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import answers
from tracker.rules import Decision, Position, Refusal, decide
from tracker.rules.engine import agenda
from tracker.rules.engine.agenda import Question
from tracker.rules.heroes import rewards
from tracker.rules.state import keys, tasks
from tracker.wording import joined


def _claim(pos: Position, question: Question) -> Item:
    prefix = f"{question.hero}: " if question.hero else ""
    only = list(question.choices.items()) if len(question.choices) == 1 and not question.unseen else []
    if only:
        return Item(f"{pos.name_of(question.hero)}: {only[0][1].lower()}", Do(f"{prefix}take {only[0][0]}"))
    return Item(question.prompt, Open(lambda pos: answers.menu(pos, question)), color=f"hero-{question.hero}")


def claims(pos: Position) -> list[Item]:
    """Rewards that were put off, level-ups that a correction has passed, and offers that lapse."""
    waiting = {question.prompt: question for question in agenda.deferred(pos)}.values()
    asked = agenda.blocking(pos)
    on_stage = asked.prompt if asked and asked.task and asked.task.kind == tasks.RELIEF else ""
    return [_claim(pos, one) for one in waiting if one.prompt != on_stage]


def menu(pos: Position) -> Menu:
    return Menu("Put off", claims(pos))


def claiming(pos: Position) -> list[Next]:
    found = claims(pos)
    only = found[0].act if len(found) == 1 else None
    names = list(dict.fromkeys(pos.name_of(one.hero) for one in agenda.deferred(pos) if one.hero))
    owed = f"Owed to {joined(names)}" if names else "Take what is owed"
    label = found[0].label if isinstance(only, Do) else owed
    return [Next(Control.CLAIM, label, only or Open(menu), "good")] if found else []


def _loses_a_card(pos: Position, decision: Decision, offer: str) -> bool:
    """Naming a card moves its placeholder to the box, and is no loss."""
    moves = (event for event in decision.events if isinstance(event, Moved) and event.source == keys.offer(offer))
    return decision.after.round != pos.round or any(move.target or unknown.is_known(move.item) for move in moves)


def _put_off(pos: Position, hero: str) -> list[Task]:
    return [task for task in pos.game.agenda if task.deferred and task.hero == hero]


def before_the_offers_change(pos: Position, line: str) -> Menu | None:
    """What to ask first, if this line would take a choice from a player who has put a pick off."""
    asked = (*agenda.deferred(pos), *filter(None, [agenda.blocking(pos)]))
    waiting = [one for one in asked if one.task and rewards.offers_for(one.task)]
    try:
        decision = decide(pos, line) if waiting else None
    except Refusal:
        return None
    at_stake = [
        question
        for question in waiting
        if decision
        and question.task
        and {replace(question.task, deferred=True), *_put_off(pos, question.hero)}
        <= set(_put_off(decision.after, question.hero))
        and any(_loses_a_card(pos, decision, offer) for offer in rewards.offers_for(question.task))
    ]
    if not at_stake:
        return None
    names = list(dict.fromkeys(pos.name_of(question.hero) for question in at_stake))
    what = "The round ends, and" if decision and decision.after.round != pos.round else "That"
    title = f"{what} changes an offer from which {joined(names)} {'have' if names[1:] else 'has'} still to pick."
    going_on = Item("Go on without waiting", Run(Action.GO_ON, line), tone="warn")
    return Menu(title, [*(_claim(pos, one) for one in {one.prompt: one for one in at_stake}.values()), going_on])
