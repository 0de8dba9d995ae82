"""What a term does to a hero's hand, deck and discards. Without a tracked hand, only throwing away matters."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from tracker.catalog.options import read_term
from tracker.catalog.vocabulary import Gives, Term
from tracker.game.events import Task
from tracker.game.keys import BOX
from tracker.notation.names import Names
from tracker.rules.engine.agenda import Question, asks, put_off, runs
from tracker.rules.engine.effects import Doing, does
from tracker.rules.engine.play import Play
from tracker.rules.heroes import deck
from tracker.rules.playing.sources import is_action
from tracker.rules.state import tasks, traces
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hand import WOUND, Hand, card_name
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position


def _fits(pos: Position, card: str, gives: str, wanted: str) -> bool:
    """`wanted` is colours or "artifact", "wound", "freely" for any card, or empty for any but a wound."""
    if card == WOUND:
        return wanted in (WOUND, "freely") and gives != Gives.TRASH
    colors = pos.catalog.cards[card].colors
    if gives == Gives.TRASH:
        return is_action(pos, card) and wanted in colors
    return wanted in ("", "freely") or any(kind in wanted.split() for kind in colors or ("artifact",))


def _wanted(doing: Doing, term: Term, *, free: bool) -> str:
    """An artifact has no colour. Only where a discard is just traded for its crystal does it stand for any."""
    if not term.color:
        return WOUND if WOUND in term.words else "freely" if free else ""
    traded = [one.gives for one in doing.trace.terms if one.gives != Gives.ONLY] == [Gives.DISCARD, Gives.CRYSTAL]
    return f"{term.color} or artifact" if traded else term.color


def _candidates(pos: Position, hero: Hero, gives: str, wanted: str) -> Names:
    hand, played = Hand(hero), Counter(traces.cards_played(pos.game, hero.id))
    if gives == Gives.RECYCLE:
        cards = [
            *deck.pile_of_discards(pos, hero),
            *(hand.unseen if pos.game.number(hand.keys.unseen_discards) else ()),
        ]
    else:
        cards = hand.playable if hand.tracked else list(Counter(hand.playable) - played)
    return {card: card_name(hero, card) for card in cards if _fits(pos, card, gives, wanted)}


def _bury(play: Play, hero: Hero, card: str) -> None:
    deck.take_from_hand(play, hero, card)
    play.say(f"A card goes from {hero.name}'s hand into the deck.", "hand")


def _recycle(play: Play, hero: Hero, card: str) -> None:
    hand = Hand(hero)
    if card not in deck.pile_of_discards(play, hero) and play.game.number(hand.keys.unseen_discards):
        play.add(hand.keys.unseen_discards, -1)
    else:
        play.move(card, hand.keys.discards, BOX)
    play.say(f"{card_name(hero, card)} goes back into {hero.name}'s deck.", "hand")


def _trash(play: Play, hero: Hero, card: str) -> None:
    deck.discard(play, hero, card)
    deck.throw_away(play, hero, card)


def _discard(play: Play, hero: Hero, card: str) -> None:
    deck.discard(play, hero, card)
    play.say(f"{hero.name} discards {card_name(hero, card)}.", "hand")


_MOVES: dict[str, tuple[str, Callable[[Play, Hero, str], None]]] = {
    Gives.DISCARD: ("discard", _discard),
    Gives.TRASH: ("throw away", _trash),
    Gives.BURY: ("put into the deck", _bury),
    Gives.RECYCLE: ("take from the discards", _recycle),
}


@does(Gives.DISCARD, Gives.TRASH, Gives.BURY, Gives.RECYCLE)
def _move_cards(doing: Doing, term: Term) -> None:
    """The cards that the line names go at once. The others are asked for, where the app keeps track of them."""
    play, hero, hand = doing.play, doing.hero, Hand(doing.hero)
    free = "freely" in term.words or term.gives in (Gives.BURY, Gives.RECYCLE)
    wanted = _wanted(doing, term, free=free)
    count, move = term.amount or 1, _MOVES[term.gives][1]
    anything = {
        key: card_name(hero, key) for key in (*play.catalog.cards, WOUND) if _fits(play, key, term.gives, wanted)
    }
    own = doing.hero.id == doing.trace.hero
    while count and own:
        likely = _candidates(play, hero, term.gives, wanted)
        card = doing.named(likely, "a card") or (doing.named(anything, "a card") if play.lone else "")
        if not card and not (wanted == WOUND and likely):
            break
        move(play, hero, card or WOUND)
        count -= 1
    if not count or play.lone or not (hand.tracked or term.gives == Gives.TRASH):
        return
    if term.gives == Gives.RECYCLE and doing.trace.kind == "tactic":
        deck.recycle_unseen(play, hero, count)
        return
    likely = _candidates(play, hero, term.gives, wanted)
    short = not likely or (hand.tracked and not wanted and len(hand.held) - hand.held.count(WOUND) < count)
    if short and not free:
        play.protest(f"{hero.name} has no card in hand that {doing.source} can take.", "hand")
    play.next(*[Task(tasks.PART_WITH, hero.id, f"{term.gives} {wanted}".strip())] * count)


@asks(tasks.PART_WITH)
def _ask_card(pos: Position, task: Task) -> Question | None:
    hero, (gives, _, wanted) = pos.hero(task.hero), task.subject.partition(" ")
    words, move = _MOVES[gives]
    choices = _candidates(pos, hero, gives, wanted)
    color = "" if wanted in ("", "freely") else f"{wanted} "
    question = Question(
        "take",
        f"Which {color}card does {hero.name} {words}?",
        choices,
        lambda play, card: move(play, play.hero(hero.id), card),
        "hand",
        skip=put_off,
        soft=True,
    )
    return question if choices else None


@does(Gives.DRAW)
def _draw(doing: Doing, term: Term) -> None:
    """A draw waits for the cards that make room for it to be named."""
    play = doing.play
    if doing.waited and not Hand(doing.hero).tracked:
        play.say(f"{doing.hero.name} draws {term.amount} for {doing.source}.", "hand")
    if in_combat(play, doing.hero) and Combat(play).hand_discarded:
        play.add(Combat.redrawn, term.amount)
    if not _after_questions(doing, replace(term, text=f"draw {term.amount}")):
        deck.draw(play, doing.hero, term.amount)


def _after_questions(doing: Doing, term: Term) -> bool:
    asked = [
        index
        for index, task in enumerate(doing.play.game.agenda)
        if not task.deferred and task.hero == doing.hero.id and task.kind in (tasks.PART_WITH, tasks.DECK_STEP)
    ]
    if asked:
        doing.play.queue(Task(tasks.DECK_STEP, doing.hero.id, term.text), asked[-1] + 1)
    return bool(asked)


@does(Gives.RESHUFFLE)
def _reshuffle(doing: Doing, term: Term) -> None:
    if not _after_questions(doing, term):
        deck.reshuffle(doing.play, doing.hero)


@runs(tasks.DECK_STEP)
def _deck_step(play: Play, task: Task) -> None:
    term = read_term(task.subject)
    if term.gives == Gives.DRAW:
        deck.draw(play, play.hero(task.hero), term.amount)
    else:
        deck.reshuffle(play, play.hero(task.hero))


@does(Gives.BANK, Gives.UNBANK)
def _bank(doing: Doing, term: Term) -> None:
    play, hand = doing.play, Hand(doing.hero)
    banked = play.game.number(hand.keys.banked)
    if hand.tracked and term.gives == Gives.BANK:
        play.set(hand.keys.banked, banked + bool(hand.in_deck))
    elif hand.tracked:
        play.set(hand.keys.banked, 0)
        deck.draw(play, doing.hero, banked)


@asks(tasks.MAY_RETURN)
def _ask_return(pos: Position, task: Task) -> Question | None:
    """A card that returns to the hand does so for another one's discard."""
    hero, (card, where, *freely) = pos.hero(task.hero), task.subject.split()
    hand = Hand(hero)

    def answer(play: Play, choice: str) -> None:
        if choice == "return":
            play.move(card, hand.keys.discards, hand.keys.held if where == "hand" else BOX)
            play.say(f"{card_name(hero, card)} returns to {hero.name}'s {where}.", "hand")
            if where == "hand":
                play.next(Task(tasks.PART_WITH, hero.id, " ".join([Gives.DISCARD, *freely])))

    unpaid = where == "hand" and not _candidates(pos, hero, Gives.DISCARD, "".join(freely))
    if unpaid or card not in hand.discards:
        return None
    choices = {"return": f"Back to the {where}", "leave": "It is discarded"}
    prompt = f"Does {card_name(hero, card)} return to {hero.name}'s {where}?"
    return Question("take", prompt, choices, answer, "hand", skip=lambda play, _: None, soft=True)
