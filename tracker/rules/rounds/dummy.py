"""The dummy player, who sets the pace of solo and cooperative games.

Only its cards' colours matter, so its deck and discard pile hold colours: `red`, or `red+green` for a card of two.
"""

from collections.abc import Iterable

from tracker.catalog.base import BASIC_COLORS
from tracker.game import unknown
from tracker.game.events import Task
from tracker.game.keys import BOX
from tracker.rules.engine.agenda import Question, app_draws, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.heroes import rewards
from tracker.rules.rounds import turn
from tracker.rules.state import keys, tasks
from tracker.rules.state.position import DUMMY, Position
from tracker.rules.state.sections import Dummy
from tracker.rules.supply import offers, piles
from tracker.wording import counted

FLIPS = 3
_COLORS = {color: color.title() for color in BASIC_COLORS}


def extra_flips(held: dict[str, int], card: str) -> int:
    """A card of two colours counts as the one with more crystals."""
    return max(held[color] for color in card.split("+"))


def turns_left(pos: Position) -> tuple[int, int]:
    """The earliest and the latest of its coming turns on which the dummy can announce; 1 is the next."""
    cards, most = len(pos.dummy.deck), FLIPS + max(pos.dummy.crystals.values())
    return -(-cards // most) + 1, -(-cards // FLIPS) + 1


def set_up(play: Play, hero: str) -> None:
    play.fill(Dummy.deck, sorted(_card(play, key) for key in play.catalog.deck_of(hero, play.setup.sets)))
    for color in play.catalog.heroes[hero].dummy_crystals:
        play.add(Dummy.crystals_of(color), 1)


def _card(pos: Position, key: str) -> str:
    return "+".join(pos.catalog.cards[key].colors)


def _flip(play: Play, count: int) -> list[str]:
    """Where the table flips the cards the app knows only how many, so it moves any."""
    flipped = []
    for _ in range(min(count, len(play.dummy.deck))):
        deck = play.dummy.deck
        flipped.append(play.pick("dummy", deck) if app_draws(play, "dummy") else deck[0])
        play.move(flipped[-1], Dummy.deck, Dummy.discard)
    return flipped


def _report(play: Play, flipped: Iterable[str], third: str) -> None:
    more = _flip(play, extra_flips(play.dummy.crystals, third)) if third else []
    extras = f", and {len(more)} more for its {third} crystals" if more else ""
    left = counted(len(play.dummy.deck), "card")
    play.say(f"The dummy flips {', '.join(flipped)}{extras}: {left} left.", "dummy")


@asks(tasks.DUMMY_TURN)
def _ask_third_card(pos: Position, task: Task) -> Question | None:
    if app_draws(pos, "dummy") or len(pos.dummy.deck) <= FLIPS:
        return None
    cards = pos.dummy.deck + pos.dummy.discard
    return Question(
        "draw",
        "Flip three of the dummy's cards. What colour is the third?",
        _COLORS | {card: card.replace("+", " and ").capitalize() for card in cards},
        lambda play, color: _report(play, [counted(len(_flip(play, FLIPS)), "card"), f"the third {color}"], color),
        "dummy",
        roll=lambda play: play.pick("dummy", cards),
    )


@runs(tasks.DUMMY_TURN)
def _take_turn(play: Play, task: Task) -> None:
    if flipped := _flip(play, FLIPS):
        shown = flipped if app_draws(play, "dummy") else [counted(len(flipped), "card")]
        _report(play, shown, flipped[-1] if len(flipped) == FLIPS else "")
    elif not play.announcer:
        turn.announce(play, DUMMY)


@asks(tasks.DUMMY_GAINS)
def _ask_lowest_card(pos: Position, task: Task) -> Question | None:
    """The colour is all that the dummy needs of a card."""
    offer, cards = task.subject, offers.cards(pos, task.subject)
    if not cards or unknown.is_known(cards[-1]):
        return None

    def answer(play: Play, choice: str) -> None:
        if choice not in _COLORS:
            rewards.name_bottom(play, offer, choice)
        _gain(play, offer, choice if choice in _COLORS else _card(play, choice))

    return Question(
        "draw",
        f"The lowest {piles.noun(offer)} leaves the offer. What colour is it?",
        _COLORS,
        answer,
        "dummy",
        unseen=offers.unseen(pos, offer),
        roll=lambda play: piles.roll(play, offer) if piles.possible(play, offer) else play.pick("die", BASIC_COLORS),
        group=offer,
    )


@runs(tasks.DUMMY_GAINS)
def _take_lowest_card(play: Play, task: Task) -> None:
    cards = offers.cards(play, task.subject)
    _gain(play, task.subject, _card(play, cards[-1]) if cards else "")


def _gain(play: Play, offer: str, color: str) -> None:
    """The advanced action joins the dummy's reshuffled deck; the spell gives it a crystal."""
    if offer == "actions":
        play.fill(Dummy.deck, sorted([*play.dummy.deck, *play.dummy.discard, *filter(None, [color])]))
        play.fill(Dummy.discard, ())
    if not color:
        return
    card = offers.cards(play, offer)[-1]
    name = piles.describe(play, offer, card, unnamed=f"the {color}")
    if offer == "actions":
        play.move(card, keys.offer("actions"), Dummy.cards if unknown.is_known(card) else BOX)
        if not unknown.is_known(card):
            play.put(unknown.face_down("actions"), Dummy.cards)
        play.say(f"{name} joins the dummy's deck, which is shuffled: {len(play.dummy.deck)} cards.", "dummy")
    else:
        offers.put_under(play, offer, card)
        play.add(Dummy.crystals_of(color.partition("+")[0]), 1)
        play.say(f"{name} goes under its deck, and the dummy gains a {color} crystal.", "dummy")
    offers.refill(play, offer)
