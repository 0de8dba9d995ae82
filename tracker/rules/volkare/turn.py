"""Volkare's turn: one card, and what it makes him do."""

from collections import Counter

from tracker.game.events import Task
from tracker.rules.engine.agenda import Question, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.state import tasks
from tracker.rules.state.position import Position
from tracker.rules.supply import source
from tracker.rules.volkare import attacks, his_tasks, standing
from tracker.rules.volkare.general import rules_of
from tracker.rules.volkare.standing import General
from tracker.wording import counted


@runs(his_tasks.TURN)
def _take_turn(play: Play, task: Task) -> None:
    """He takes none once the end of the round is announced."""
    if play.announcer or not standing.army(play):
        return
    play.set(General.kills, 0)
    if General(play.game).slowed:
        play.set(General.slowed, False)
        play.say("Volkare spends his turn recovering, and reveals no card.", "volkare")
    else:
        play.next(Task(his_tasks.CARD), Task(his_tasks.HALT))


@asks(his_tasks.CARD)
def _ask_card(pos: Position, task: Task) -> Question | None:
    deck = pos.game.at(standing.DECK)
    if not deck:
        return None
    return Question(
        "draw",
        "Reveal the top card of Volkare's deck. What is it?",
        {card: standing.card_name(card).capitalize() for card, _ in Counter(deck).most_common()},
        _resolve,
        "volkare",
        overruled={card: standing.card_name(card) for card in standing.CARDS},
        roll=lambda play: play.pick("volkare", deck),
        group="dummy",
    )


@runs(his_tasks.CARD)
def _no_card(play: Play, task: Task) -> None:
    rules_of(play).out_of_cards(play)


def _resolve(play: Play, card: str) -> None:
    play.move(card, standing.DECK, standing.DISCARD)
    left = counted(len(play.game.at(standing.DECK)), "card")
    play.say(f"Volkare reveals a {standing.card_name(card)}: {left} left.", "volkare")
    if card == standing.WOUND:
        play.next(Task(his_tasks.WOUND))
        return
    _reroll(play, card.partition("-")[0])
    obey(play, card)


def obey(play: Play, card: str) -> None:
    """Start the march or the hunt that an action or a spell calls for."""
    color, _, kind = card.partition("-")
    steps = 2 if kind == "spell" else 1
    if color == "red" and rules_of(play).hunts(play):
        attacks.hunt(play, steps)
    else:
        rules_of(play).march(play, "blue" if color == "red" else color, steps)


def _reroll(play: Play, color: str) -> None:
    """A die of the card's colour, or by day a gold one."""
    faces, dice = [color, "gold"] if play.time == "day" else [color], play.source
    if not dice:
        play.say(f"Reroll a {color} die in the Source{', or else a gold one' if len(faces) > 1 else ''}.", "mana")
    elif face := next((face for face in faces if face in dice), ""):
        source.reroll(play, face)


@runs(his_tasks.STEP)
def _step(play: Play, task: Task) -> None:
    color, _, second = task.subject.partition(" ")
    if standing.army(play):
        rules_of(play).step(play, color, second=bool(second))


@runs(his_tasks.HALT)
def _halt(play: Play, task: Task) -> None:
    """Heroes give way where his move ends. Those who attended fully then end a turn."""
    source.return_dice(play)
    space = play.board.by_hex.get(standing.at(play))
    crowded = play.heroes_on(space) if space and standing.army(play) and General(play.game).came_from else []
    play.next(
        *(Task(his_tasks.GIVE_WAY, key) for key in crowded),
        *(Task(tasks.COLLECT, key) for key in dict.fromkeys(play.turn.along) if play.hero(key).space),
    )
