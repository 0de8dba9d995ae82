"""Moving a hero's cards between the deck, the hand and the discards. Without a tracked hand nothing moves."""

from collections import Counter

from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import Gives
from tracker.game.events import Task
from tracker.game.keys import BOX
from tracker.rules.engine.play import Play
from tracker.rules.heroes import units
from tracker.rules.state import keys, tasks, traces
from tracker.rules.state.hand import UNNAMED, WOUND, Hand, card_name, owned
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.traces import Cards
from tracker.rules.supply import piles
from tracker.wording import counted


def take_from_hand(play: Play, hero: Hero, card: str) -> None:
    """A card that is not known to be there may be one of the unnamed ones."""
    hand = Hand(hero)
    if not hand.tracked:
        return
    if card in hand.held:
        play.move(card, hand.keys.held, BOX)
    elif card in hand.playable:
        play.move(UNNAMED, hand.keys.held, BOX)
    else:
        play.protest(f"{card_name(hero, card)} is not in {hero.name}'s hand.", "hand", "`hold` corrects the hand.")
        if card in hand.discards and card not in hand.unseen:
            play.move(card, hand.keys.discards, BOX)


def discard(play: Play, hero: Hero, card: str) -> None:
    take_from_hand(play, hero, card)
    if Hand(hero).tracked:
        play.put(card, Hand(hero).keys.discards)


def forget(play: Play, hero: Hero, card: str) -> None:
    """One copy is no longer among the hero's cards: the one discarded last, else one in the hand."""
    hand = Hand(hero)
    for place in [place for place in (hand.keys.discards, hand.keys.held) if card in play.game.at(place)][:1]:
        play.move(card, place, BOX)


def throw_away(play: Play, hero: Hero, card: str) -> None:
    if card in hero.cards:
        gone = BOX if card in play.catalog.basic_actions else keys.out(piles.card_pile(play, card))
        play.move(card, hero.keys.cards, gone)
        units.strip(play, hero, card)
    elif card in owned(hero) and not play.lone:
        play.put(card, hero.keys.trashed)
    forget(play, hero, card)
    play.say(f"{hero.name} throws away {card_name(hero, card)}.")


def draw(play: Play, hero: Hero, count: int) -> None:
    hand = Hand(hero)
    if not hand.tracked or count <= 0:
        return
    drawn = min(count, hand.in_deck)
    play.fill(hand.keys.held, [*hand.held, *[UNNAMED] * drawn])
    left = f"{counted(hand.in_deck, 'card')} left in the deck" if hand.in_deck else "the deck is empty"
    play.say(f"{hero.name} draws {drawn or 'nothing'}; {left}.", "hand")
    if drawn < count and can_be_refilled(play, hero):
        _owe(play, hero, count - drawn)


def _owe(play: Play, hero: Hero, count: int) -> None:
    """Draws that one line leaves short are asked about together."""
    for task in play.game.agenda:
        if (task.kind, task.hero) == (tasks.SHORT_DRAW, hero.id):
            play.settle(task)
            count += int(task.subject)
    play.next(Task(tasks.SHORT_DRAW, hero.id, str(count)))


def has_a_refill(pos: Position, hero: Hero) -> bool:
    """Whether the hero has an unused tactic that puts discards back into the deck."""
    options = pos.catalog.tactics[hero.tactic].ways if hero.tactic else ()
    recycles = any(term.gives == Gives.RECYCLE for option in options for term in terms_of(option))
    return recycles and not pos.game.flag(Cards.tactic_used_by(hero.id))


def can_be_refilled(pos: Position, hero: Hero) -> bool:
    """Whether that tactic would give a tracked hand's empty deck a card now."""
    hand = Hand(hero)
    discarded = pile_of_discards(pos, hero).total() + pos.game.number(hand.keys.unseen_discards)
    return has_a_refill(pos, hero) and bool(discarded) and not hand.in_deck


def pile_of_discards(pos: Position, hero: Hero) -> Counter[str]:
    """The named discards, without the cards that lie in play."""
    return Counter(Hand(hero).discards) - Counter(traces.cards_in_play(pos.game, hero.id))


def recycle_unseen(play: Play, hero: Hero, count: int) -> None:
    """Random discards go into the deck. Nobody sees which, so any of the pile may now be in either place."""
    hand, pile = Hand(hero), pile_of_discards(play, hero)
    size = pile.total() + play.game.number(hand.keys.unseen_discards)
    play.fill(hand.keys.discards, (Counter(hand.discards) - pile).elements())
    play.set(hand.keys.unseen_discards, max(size - count, 0))
    play.say(f"{hero.name}'s deck gets {counted(min(count, size), 'random card')} from the discards.", "hand")


def reshuffle(play: Play, hero: Hero) -> None:
    """The discards go into the deck, but for the cards that lie in play."""
    hand = Hand(hero)
    in_play = Counter(hand.discards) & Counter(traces.cards_played(play.game, hero.id))
    play.fill(hand.keys.discards, in_play.elements())
    play.set(hand.keys.unseen_discards, 0)


def shuffle_all(play: Play, hero: Hero) -> None:
    hand = Hand(hero)
    if hand.tracked:
        play.clear(hand.keys.all)
        play.set(hand.keys.tracked, True)


def discard_all_but_wounds(play: Play, hero: Hero) -> None:
    hand = Hand(hero)
    if hand.tracked:
        play.add(hand.keys.unseen_discards, hand.unnamed)
        play.fill(hand.keys.discards, [*hand.discards, *(card for card in hand.held if card not in (WOUND, UNNAMED))])
        play.fill(hand.keys.held, [card for card in hand.held if card == WOUND])


def add_wounds(play: Play, hero: Hero, to_hand: int, to_discard: int) -> None:
    hand = Hand(hero)
    if hand.tracked:
        play.fill(hand.keys.held, [*hand.held, *[WOUND] * to_hand])
        play.fill(hand.keys.discards, [*hand.discards, *[WOUND] * to_discard])


def remove_wounds(play: Play, hero: Hero, count: int) -> None:
    """From the hand if they are there, else from the discards. Call it while they are still on record."""
    hand = Hand(hero)
    for _ in range(min(count, hero.wounds) if hand.tracked else 0):
        if WOUND in hand.held or (WOUND in hand.playable and WOUND not in hand.discards):
            take_from_hand(play, hero, WOUND)
        else:
            forget(play, hero, WOUND)
