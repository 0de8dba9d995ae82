"""The glade's relief: one wound from the hand or the discards, before the draw that ends the turn."""

from dataclasses import replace

from tracker.game.events import Task
from tracker.rules.engine.agenda import Question, asks
from tracker.rules.engine.play import Play
from tracker.rules.heroes import deck, tracks
from tracker.rules.state import tasks
from tracker.rules.state.hand import WOUND, Hand
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position

_PILES = ("hand", "discards")


def _offer(hero: Hero) -> Task:
    return Task(tasks.GLADE, hero.id, deferred=True)


def offer(play: Play, hero: Hero) -> None:
    """The offer holds nothing up, and lapses when the next turn ends. A tracked hand is also asked before its draw."""
    play.later(_offer(hero))
    play.say(f"{hero.name} may throw away a wound from hand or discard pile.", "healing")
    if (hand := Hand(hero)).tracked:
        play.set(hand.keys.relief, "due")
        play.queue(Task(tasks.RELIEF, hero.id), play.game.agenda.index(Task(tasks.DRAW_UP, hero.id)))


def note_full_draw(play: Play, hero: Hero) -> None:
    """The hand is drawn up to its limit, so a wound that leaves it late has kept a card out."""
    if _offer(hero) in play.game.agenda:
        play.set(Hand(hero).keys.relief, "drawn")


def _piles(hand: Hand) -> list[str]:
    """Where a wound can be, first where one is known to be."""
    unseen = WOUND in hand.unseen
    known = {"hand": WOUND in hand.held, "discards": WOUND in hand.discards}
    possible = {"hand": hand.unnamed, "discards": hand.game.number(hand.keys.unseen_discards)}
    piles = [pile for pile in _PILES if known[pile] or (unseen and possible[pile])]
    return sorted(piles, key=lambda pile: not known[pile])


def _answers(piles: list[str]) -> dict[str, str]:
    """`relief` means the likeliest pile, and another goes by its name."""
    first, *others = piles or [""]
    return {"relief": first, **{pile: pile for pile in others}}


def _relieve(play: Play, hero: Hero, pile: str) -> None:
    """With no pile, the wound is one in the deck, or the hand is not tracked."""
    hand = Hand(hero)
    if pile == "hand":
        deck.take_from_hand(play, hero, WOUND)
    elif WOUND in hand.discards:
        deck.forget(play, hero, WOUND)
    elif pile:
        play.add(hand.keys.unseen_discards, -1)
    tracks.strike_off_wounds(play, hero, 1)
    if pile == "hand" and play.game.word(hand.keys.relief) != "due":
        deck.draw(play, hero, 1)
    play.set(hand.keys.relief, "")


def _question(pos: Position, hero: Hero) -> Question:
    """Without a tracked hand, only the player knows whether a wound is within reach.

    Once the cards are shuffled for a new round, the wound that should have gone before is one in the deck.
    """
    hand = Hand(hero)
    shuffled_in = not pos.game.word(hand.keys.relief) and WOUND in hand.unseen and hand.in_deck
    piles = _answers(_piles(hand) if hand.tracked and not shuffled_in else [])
    return Question(
        "take",
        f"Does {hero.name} throw away a wound at the glade?",
        {key: "Throw away a wound" + (f" from the {pile}" if pile else "") for key, pile in piles.items()},
        lambda play, key: _relieve(play, play.hero(hero.id), piles[key]),
        "healing",
    )


@asks(tasks.GLADE)
def _ask_offer(pos: Position, task: Task) -> Question:
    return _question(pos, pos.hero(task.hero))


@asks(tasks.RELIEF)
def _ask_before_the_draw(pos: Position, task: Task) -> Question | None:
    """Skipping it leaves the offer open."""
    hero = pos.hero(task.hero)
    if _offer(hero) not in pos.game.agenda or not Hand(hero).tracked or not _piles(Hand(hero)):
        return None
    question = _question(pos, hero)

    def answer(play: Play, key: str) -> None:
        play.settle(_offer(hero))
        question.answer(play, key)

    choices = {key: f"From {pile}" for key, pile in _answers(_piles(Hand(hero))).items()}
    return replace(question, choices=choices, answer=answer, skip=lambda play, _: None, soft=True)
