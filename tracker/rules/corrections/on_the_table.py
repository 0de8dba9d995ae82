"""Corrections to the round, the turn, the offers, the dummy and who draws."""

from tracker.catalog.base import BASIC_COLORS
from tracker.game.events import Task
from tracker.notation.lines import NotationError, is_number, listed, number
from tracker.notation.names import find, plain
from tracker.rules.cards import adjustments
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import correction
from tracker.rules.heroes import levels
from tracker.rules.rounds import tactics
from tracker.rules.state import keys, tasks
from tracker.rules.state.combat import in_combat
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Dummy, Final, Goal, Turn
from tracker.rules.supply import offers, piles, source
from tracker.wording import counted, joined

_GROUPS = {"all": piles.GROUPS, "offers": ("units", "actions", "spells"), "monastery": ("actions",)}
_LONGEST_LIST = 20


def _tell(play: Play, text: str) -> None:
    play.say(f"Corrected: {text}.", "corrections")


def _player(pos: Position, text: str) -> str:
    names = {key: pos.name_of(key) for key in pos.order}
    if pos.terms.dummy and pos.setup.dummy:
        names["dummy"] = f"dummy {pos.setup.dummy}"
    return find(text, names, "in the round order")


@correction("time day | night", "the time of day")
def _time(play: Play, text: str) -> None:
    play.set(Position.recorded_time, "day" if find(text, plain(("day", "night")), "day or night") == "day" else "night")
    _tell(play, f"it is {play.time}")


@correction("round N", "the round, with its time of day")
def _round(play: Play, text: str) -> None:
    play.set(Position.round, number(text, 1, play.terms.rounds))
    play.set(Position.recorded_time, "day" if play.round % 2 else "night")
    if not offers.known(play, "units") and not play.special.marks_units:  # a later round may hold elite units
        play.fill(keys.offer("units"), ())
        offers.deal_units(play)
    _tell(play, f"it is round {play.round}, a {play.time}")


@correction("turn HERO", "whose turn it is; the turn starts afresh")
def _turn(play: Play, text: str) -> None:
    who = _player(play, text)
    if play.final.interrupted:
        raise Refusal("The game was given up in the midst of play.", "corrections", hint="`undo` takes that back.")
    owed = {task.kind for task in play.game.agenda if not task.deferred} - {*tactics.PICKING, tasks.FIRST_TURN}
    if in_combat(play) or owed:
        raise Refusal("Finish the combat or answer the open question first.", "corrections")
    for task in play.game.agenda:
        if not task.deferred:
            play.settle(task)
    play.set(Position.over, False)
    play.set(Goal.conceded, "")
    play.clear(Final.ALL)
    play.clear(Goal.ALL)
    source.return_dice(play)
    play.next(Task(tasks.START_TURN, who))


@correction("order HERO, ...", "the round order")
def _order(play: Play, text: str) -> None:
    named = dict.fromkeys(_player(play, name) for name in listed(text))
    play.fill(Position.order, [*named, *(key for key in play.order if key not in named)])
    if any(task.kind == tasks.FIRST_TURN for task in play.game.agenda):
        play.set(Turn.hero, next(key for key in play.order if key in play.setup.heroes))
    _tell(play, f"the order is {joined(map(play.name_of, play.order), 'then')}")


@correction("announcer HERO | none", "who has announced the end of the round")
def _announcer(play: Play, text: str) -> None:
    who = "" if text == "none" else _player(play, text)
    play.set(Position.announcer, who)
    _tell(play, f"{play.name_of(who) if who else 'nobody'} has announced the end of the round")


@correction(
    "offer spells | actions | units | monastery | skills CARD, ...", "an offer, top first; `?` is an unnamed card"
)
def _offer(play: Play, text: str) -> None:
    name, _, words = text.partition(" ")
    offer = find(name, plain((*offers.PILES, "skills")), "an offer")
    place, pile = keys.offer(offer), offers.PILES.get(offer, f"skills-{play.actor.id}")
    names = piles.names_of(play, pile, piles.components(play, pile))
    cards = ["?" if word == "?" else find(word, names, f"a card for the {offer} offer") for word in listed(words)]

    def pile_of(card: str) -> str:
        return levels.skill_pile(play, card) if card in play.catalog.skills else offers.pile_of(play, offer, card)

    for card in play.game.at(place):
        piles.give_back(play, card, place, keys.pile(pile_of(card)))
    play.set(keys.withheld(offer), False)
    for card in cards[:_LONGEST_LIST]:
        if card == "?":
            piles.deal(play, pile, place)
            continue
        for other in ("actions", "monastery") if pile == "actions" else ():
            if other != offer and card in (held := offers.cards(play, other)):
                play.move(card, keys.offer(other), place)
                piles.deal(play, pile, keys.offer(other), at=held.index(card))
                break
        else:
            piles.fetch(play, card, pile_of(card), place)
    _tell(play, f"the {offer} offer is {joined(piles.describe(play, pile, card) for card in play.game.at(place))}")


@correction("draws PILE table | app", "who draws: tiles, tokens, offers, artifacts, skills, dice, dummy or all")
def _draws(play: Play, text: str) -> None:
    name, _, who = text.rpartition(" ")
    group = find(name or "all", plain((*piles.GROUPS, *_GROUPS)), "a pile")
    who = find(who, plain(("table", "app")), "table or app")
    for one in _GROUPS.get(group, (group,)):
        play.set(keys.who_draws(one), "app" if who == "app" else "table")
        if one == "dice" and who == "app" and not play.source:
            source.roll_all(play)
    play.say(f"From now on the {who} draws: {group}.", "draws")


@correction("source COLOUR, ...", "the dice in the Source")
def _source(play: Play, text: str) -> None:
    faces = plain(play.catalog.tracks.die_faces)
    play.fill(Position.source, [find(word, faces, "a face of the die") for word in listed(text)[:_LONGEST_LIST]])
    _tell(play, f"the Source shows {joined(play.source)}")


@correction("dummy N | cards N | COLOUR N", "the cards left in the dummy's deck, or its crystals of a colour")
def _dummy(play: Play, text: str) -> None:
    if not play.terms.dummy:
        raise Refusal("This game has no dummy.", "dummy")
    words = [word for word in text.split() if word not in ("cards", "deck", "crystal", "crystals")]
    if len(words) == 1 and is_number(words[0]):
        count = number(words[0], 0, 40)
        cards = [*play.dummy.deck, *play.dummy.discard]
        cards += [BASIC_COLORS[index % len(BASIC_COLORS)] for index in range(count - len(cards))]
        kept = [cards.pop(index * len(cards) // count % len(cards)) for index in range(count)]
        play.fill(Dummy.deck, sorted(kept))
        play.fill(Dummy.discard, cards)
        _tell(play, f"the dummy has {counted(count, 'card')} left")
    elif words:
        color, amount = adjustments.read_crystals(" ".join(words))
        play.set(Dummy.crystals_of(color), number(amount, 0, 20))
        _tell(play, f"the dummy has {counted(play.dummy.crystals[color], f'{color} crystal')}")
    else:
        raise NotationError("Write `set dummy 9` for its cards, or `set dummy red 2` for its crystals.")
