"""Volkare's turn: one card, and what it makes him do."""

from collections import Counter

from tracker.game.events import Task
from tracker.notation.names import counted
from tracker.rules import source
from tracker.rules.agenda import Question, asks, runs
from tracker.rules.play import Play
from tracker.rules.position import Position
from tracker.rules.scenarios.volkare import attacks, state
from tracker.rules.scenarios.volkare.general import rules_of


@runs("volkare-turn")
def _take_turn(play: Play, task: Task) -> None:
    """He takes none once the end of the round is announced."""
    if play.game.word("round.announcer") or not state.army(play):
        return
    play.set("volkare.kills", 0)
    if play.game.number("volkare.slowed"):
        play.set("volkare.slowed", 0)
        play.say("Volkare spends his turn recovering, and reveals no card.", "volkare")
    else:
        play.next(Task("volkare-card"), Task("volkare-halt"))


@asks("volkare-card")
def _ask_card(pos: Position, task: Task) -> Question | None:
    deck = pos.game.at(state.DECK)
    if not deck:
        return None
    return Question(
        "draw",
        "Reveal the top card of Volkare's deck. What is it?",
        {card: state.card_name(card).capitalize() for card, _ in Counter(deck).most_common()},
        _resolve,
        "volkare",
        overruled={card: state.card_name(card) for card in state.CARDS},
        roll=lambda play: play.pick("volkare", deck),
        group="dummy",
    )


@runs("volkare-card")
def _no_card(play: Play, task: Task) -> None:
    rules_of(play).out_of_cards(play)


def _resolve(play: Play, card: str) -> None:
    play.move(card, state.DECK, state.DISCARD)
    left = counted(len(play.game.at(state.DECK)), "card")
    play.say(f"Volkare reveals a {state.card_name(card)}: {left} left.", "volkare")
    if card == state.WOUND:
        play.next(Task("volkare-wound"))
        return
    color, _, kind = card.partition("-")
    steps = 2 if kind == "spell" else 1
    _reroll(play, color)
    if color == "red" and rules_of(play).hunts(play):
        attacks.hunt(play, steps)
    else:
        rules_of(play).march(play, "blue" if color == "red" else color, steps)


def _reroll(play: Play, color: str) -> None:
    """A die of the card's colour, or by day a gold one."""
    faces, dice = [color, *["gold"] * (play.time == "day")], play.game.at(source.SOURCE)
    if not dice:
        play.say(f"Reroll a {color} die in the Source{', or else a gold one' * (len(faces) > 1)}.", "mana")
    elif face := next((face for face in faces if face in dice), ""):
        source.reroll(play, face)


@runs("volkare-step")
def _step(play: Play, task: Task) -> None:
    color, _, second = task.subject.partition(" ")
    if state.army(play):
        rules_of(play).step(play, color, second=bool(second))


@runs("volkare-halt")
def _halt(play: Play, task: Task) -> None:
    """Heroes give way where his move ends. Those who attended fully then end a turn."""
    source.return_dice(play)
    space = play.board.by_hex.get(state.at(play))
    crowded = play.heroes_on(space) if space and state.army(play) and play.game.word("turn.volkare-from") else []
    play.next(
        *(Task("volkare-give-way", key) for key in crowded),
        *(Task("collect", key) for key in dict.fromkeys(play.game.at("turn.along")) if play.hero(key).space),
    )
