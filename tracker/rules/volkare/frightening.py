"""The marked slots of the unit offer, from which Volkare's wounds frighten units away.

The offer closes up when a unit leaves it, so each slot notes its card in the track `volkare.slot.<colour>`.
"""

from collections import Counter

from tracker.game import unknown
from tracker.game.events import Task
from tracker.rules.engine.agenda import Question, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.state import keys
from tracker.rules.state.position import Position
from tracker.rules.supply import offers, piles
from tracker.rules.volkare import his_tasks, standing
from tracker.rules.volkare.standing import General
from tracker.wording import joined

EMPTY = "empty"


def colors(pos: Position) -> tuple[str, ...]:
    terms = pos.terms
    level = terms.race_levels.index(pos.setup.race_level or terms.race_levels[0])
    return pos.catalog.tracks.die_faces[: terms.marked_units_by_race[level]]


def card_in(pos: Position, color: str) -> str:
    """The card that was dealt to a slot, unless it is known to have left."""
    card = pos.game.word(General.slot(color))
    return "" if card and unknown.is_known(card) and card not in offers.cards(pos, "units") else card


def _label(pos: Position, card: str) -> str:
    return pos.catalog.units[card].name if unknown.is_known(card) else "a unit"


def marks_text(pos: Position) -> str:
    cards = {color: card_in(pos, color) for color in colors(pos)}
    return ", ".join(f"{_label(pos, card) if card else EMPTY} on {color}" for color, card in cards.items())


def mark(play: Play) -> None:
    """Each round's deal fills the marked slots first."""
    cards = offers.cards(play, "units")
    play.clear(General.SLOTS)
    for color, card in zip(colors(play), cards, strict=False):
        play.set(General.slot(color), card)
    note_offer(play)
    if all(map(unknown.is_known, cards)):
        play.say(f"The marked units are {marks_text(play)}.", "volkare")
    else:
        play.say(f"The unit offer's first slots are marked {joined(colors(play))}.", "volkare")


def note_offer(play: Play) -> None:
    play.set(General.noted_offer, " ".join(offers.cards(play, "units")))


def _is_certain(pos: Position, card: str) -> bool:
    """Whether the card still lies in its slot. Once a twin or any unnamed unit has left, only the table knows."""
    gone = Counter(General(pos.game).noted_offer.split()) - Counter(offers.cards(pos, "units"))
    return card not in gone if unknown.is_known(card) else all(map(unknown.is_known, gone))


@asks(his_tasks.WOUND)
def _ask_die(pos: Position, task: Task) -> Question:
    def answer(play: Play, face: str) -> None:
        play.say(f"His die shows {face}.", "volkare")
        play.next(Task(his_tasks.FRIGHTEN, subject=face))

    return piles.die(pos, "Roll a spare die for the unit that Volkare frightens. What does it show?", answer)


@asks(his_tasks.FRIGHTEN)
def _ask_slot(pos: Position, task: Task) -> Question | None:
    color, card = task.subject, card_in(pos, task.subject)
    if not card or not offers.cards(pos, "units") or _is_certain(pos, card):
        return None
    unnamed = piles.unnamed_in(pos, keys.offer("units"))
    if unknown.is_known(card):
        choices = {card: _label(pos, card)}
    else:
        choices = {"unit": "A unit that is not yet named"} if unnamed else {}
        named, noted = offers.known(pos, "units"), General(pos.game).noted_offer.split()
        in_its_place = [now for then, now in zip(noted, offers.cards(pos, "units"), strict=False) if then == card]
        choices = {key: named[key] for key in in_its_place if key in named} | choices | named

    def answer(play: Play, choice: str) -> None:
        alike = [one for one in unnamed if unknown.pile_of(one) == unknown.pile_of(card)] or unnamed
        _frighten(play, color, alike[0] if choice == "unit" else "" if choice == EMPTY else choice)

    prompt = f"What lies in the unit offer's {color} slot?"
    return Question("take", prompt, choices | {EMPTY: "Nothing"}, answer, "volkare")


@runs(his_tasks.FRIGHTEN)
def _frighten_known(play: Play, task: Task) -> None:
    card = card_in(play, task.subject)
    _frighten(play, task.subject, card if card in offers.cards(play, "units") else "")


def _frighten(play: Play, color: str, card: str) -> None:
    play.set(General.slot(color), "")
    if not card:
        play.say(f"No unit lies in a {color} slot, so none is frightened.", "volkare")
        return
    tier = offers.pile_of(play, "units", card)
    piles.give_back(play, card, keys.offer("units"), keys.out(tier))
    if not unknown.is_known(card):
        play.put(unknown.face_down(tier), keys.out(tier))
    noted = General(play.game).noted_offer.split()
    if card in noted:
        noted.remove(card)
    play.set(General.noted_offer, " ".join(noted))
    play.say(f"Volkare frightens {_label(play, card)} away from the {color} slot: out of the game.", "volkare")
    if play.terms.deserters_enlist and piles.deal(play, "gray", standing.ARMY, face_down=True):
        play.say("A face-down gray token joins his army.", "volkare")
