"""What a term does to mana, crystals and the Source."""

from tracker.catalog.base import BASIC_COLORS, Element
from tracker.catalog.vocabulary import Fact, Gives, Term
from tracker.game.events import Task
from tracker.game.keys import BOX
from tracker.notation.names import plain
from tracker.rules.engine.effects import Doing, does
from tracker.rules.heroes import tracks
from tracker.rules.state import tasks
from tracker.rules.state.position import Position
from tracker.rules.state.traces import Cards
from tracker.rules.supply import source

_HARVEST = {Element.FIRE: "red", Element.ICE: "blue", Element.PHYSICAL: "green"}


@does(Gives.MANA)
def _token(doing: Doing, term: Term) -> None:
    """One of any colour stays so until it is spent, which spares the question."""
    doing.play.put(doing.color(term), Cards.mana_of(doing.hero.id))
    if doing.waited:
        doing.play.say(f"{doing.source} gives {doing.hero.name} a {term.color} mana token.", "mana")


@does(Gives.CRYSTAL)
def _crystal(doing: Doing, term: Term) -> None:
    """A fourth crystal of a colour comes as a token."""
    play, hero, color = doing.play, doing.hero, doing.color(term)
    if color not in BASIC_COLORS:
        play.next(Task(tasks.CHOSEN_CRYSTAL, hero.id))
        return
    if hero.crystals[color] >= tracks.MOST_CRYSTALS:
        play.put(color, Cards.mana_of(hero.id))
    tracks.change_crystals(play, hero, color, 1, doing.source)


@does(Gives.LUCKY)
def _lucky(doing: Doing, term: Term) -> None:
    doing.play.next(*[Task(tasks.RANDOM_CRYSTAL, doing.hero.id)] * term.amount)


@does(Gives.PAIRS)
def _pairs(doing: Doing, term: Term) -> None:
    """The crystals are turned into tokens and not spent, so nothing refunds them."""
    play, hero = doing.play, doing.hero
    spent = play.game.at(Cards.crystals_spent_by(hero.id))
    doing.counts[Fact.PAIR] = count = min(hero.crystals[color] for color in term.words)
    if not count:
        play.protest(f"{hero.name} has no pair of {' and '.join(term.words)} crystals on record.", "mana")
    for color in term.words if count else ():
        tracks.change_crystals(play, hero, color, -count, doing.source)
        play.fill(Cards.mana_of(hero.id), [*play.game.at(Cards.mana_of(hero.id)), *[color] * count])
    play.fill(Cards.crystals_spent_by(hero.id), spent)


@does(Gives.HARVEST)
def _harvest(doing: Doing, term: Term) -> None:
    for strike in doing.strikes:
        if colors := [color for element, color in _HARVEST.items() if element in strike.foe.resistances]:
            doing.play.next(Task(tasks.CHOSEN_CRYSTAL, doing.hero.id, " ".join([*colors, "white"])))
        else:
            tracks.change_crystals(doing.play, doing.hero, "white", 1, doing.source)


@does(Gives.REFUND)
def _refund(doing: Doing, term: Term) -> None:
    place = Cards.crystals_spent_by(doing.hero.id)
    spent = doing.play.game.at(place)
    doing.play.fill(place, ())
    for color in dict.fromkeys(spent):
        tracks.change_crystals(doing.play, doing.hero, color, spent.count(color), doing.source)


@does(Gives.SET_DIE)
def _set_die(doing: Doing, term: Term) -> None:
    """Unless the line says which, it is a die that is of no use as it lies."""
    play = doing.play
    if play.source:
        idle = sorted(play.source, key=lambda face: (face != source.depleted(play), -play.source.count(face)))
        play.move(doing.named(plain(play.source), "a die") or idle[0], Position.source, BOX)
        play.put(term.color, Cards.set_dice)
    elif len(play.turn.dice) + len(Cards(play.game).set_dice) >= source.size(play) and not play.lone:
        play.protest(f"The Source has no die left for {doing.source} to turn.", "mana")


@does(Gives.CLAIM_DIE, Gives.REROLL)
def _take_or_reroll(doing: Doing, term: Term) -> None:
    play = doing.play
    if not play.source:
        return
    if term.words:
        source.reroll_all(play)
    elif term.color not in play.source:
        play.protest(f"The Source shows no {term.color} die.", "mana")
    elif term.gives == Gives.REROLL:
        source.reroll(play, term.color)
    else:
        play.move(term.color, Position.source, BOX)
