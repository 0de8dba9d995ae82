"""The dummy player, who sets the pace of solo and cooperative games.

Only its cards' colours matter, so its deck and discard pile hold colours: `red`, or `red+green` for a card of two.
"""

from collections.abc import Iterable

from tracker.catalog.base import BASIC_COLORS
from tracker.game import unknown
from tracker.game.events import Task
from tracker.notation.names import counted
from tracker.rules import offers, piles, rewards, turn
from tracker.rules.agenda import Question, app_draws, asks, runs
from tracker.rules.play import Play
from tracker.rules.position import DUMMY, Position

FLIPS = 3
DECK, DISCARD = "dummy.deck", "dummy.discard"
_COLORS = {color: color.title() for color in BASIC_COLORS}


def crystals(pos: Position) -> dict[str, int]:
    return {color: pos.game.number(f"dummy.crystals.{color}") for color in BASIC_COLORS}


def extra_flips(held: dict[str, int], card: str) -> int:
    """A card of two colours counts as the one with more crystals."""
    return max(held[color] for color in card.split("+"))


def turns_left(pos: Position) -> tuple[int, int]:
    """The earliest and the latest of its coming turns on which the dummy can announce; 1 is the next."""
    cards, most = len(pos.game.at(DECK)), FLIPS + max(crystals(pos).values())
    return -(-cards // most) + 1, -(-cards // FLIPS) + 1


def set_up(play: Play, hero: str) -> None:
    play.fill(DECK, sorted(_card(play, key) for key in play.catalog.deck_of(hero, play.setup.sets)))
    for color in play.catalog.heroes[hero].dummy_crystals:
        play.add(f"dummy.crystals.{color}", 1)


def _card(pos: Position, key: str) -> str:
    return "+".join(pos.catalog.cards[key].colors)


def _flip(play: Play, count: int) -> list[str]:
    """Where the table flips the cards the app knows only how many, so it moves any."""
    flipped = []
    for _ in range(min(count, len(play.game.at(DECK)))):
        deck = play.game.at(DECK)
        flipped.append(play.pick("dummy", deck) if app_draws(play, "dummy") else deck[0])
        play.move(flipped[-1], DECK, DISCARD)
    return flipped


def _report(play: Play, flipped: Iterable[str], third: str) -> None:
    more = _flip(play, extra_flips(crystals(play), third)) if third else []
    extras = f", and {len(more)} more for its {third} crystals" if more else ""
    left = counted(len(play.game.at(DECK)), "card")
    play.say(f"The dummy flips {', '.join(flipped)}{extras}: {left} left.", "dummy")


@asks("dummy-turn")
def _ask_third_card(pos: Position, task: Task) -> Question | None:
    if app_draws(pos, "dummy") or len(pos.game.at(DECK)) <= FLIPS:
        return None
    cards = pos.game.at(DECK) + pos.game.at(DISCARD)
    return Question(
        "draw",
        "Flip three of the dummy's cards. What colour is the third?",
        _COLORS | {card: card.replace("+", " and ").capitalize() for card in cards},
        lambda play, color: _report(play, [counted(len(_flip(play, FLIPS)), "card"), f"the third {color}"], color),
        "dummy",
        roll=lambda play: play.pick("dummy", cards),
    )


@runs("dummy-turn")
def _take_turn(play: Play, task: Task) -> None:
    if flipped := _flip(play, FLIPS):
        shown = flipped if app_draws(play, "dummy") else [counted(len(flipped), "card")]
        _report(play, shown, flipped[-1] if len(flipped) == FLIPS else "")
    elif not play.game.word("round.announcer"):
        turn.announce(play, DUMMY)


@asks("dummy-gains")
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


@runs("dummy-gains")
def _take_lowest_card(play: Play, task: Task) -> None:
    cards = offers.cards(play, task.subject)
    _gain(play, task.subject, _card(play, cards[-1]) if cards else "")


def _gain(play: Play, offer: str, color: str) -> None:
    """The advanced action joins the dummy's reshuffled deck; the spell gives it a crystal."""
    if offer == "actions":
        play.fill(DECK, sorted([*play.game.at(DECK), *play.game.at(DISCARD), *filter(None, [color])]))
        play.fill(DISCARD, ())
    if not color:
        return
    card = offers.cards(play, offer)[-1]
    name = piles.describe(play, offer, card).replace("unnamed", f"the {color}")
    if offer == "actions":
        play.move(card, "offer.actions", "dummy.cards" if unknown.is_known(card) else "")
        if not unknown.is_known(card):
            play.put(unknown.face_down("actions"), "dummy.cards")
        play.say(f"{name} joins the dummy's deck, which is shuffled: {len(play.game.at(DECK))} cards.", "dummy")
    else:
        offers.put_under(play, offer, card)
        play.add(f"dummy.crystals.{color.partition('+')[0]}", 1)
        play.say(f"{name} goes under its deck, and the dummy gains a {color} crystal.", "dummy")
    offers.refill(play, offer)
