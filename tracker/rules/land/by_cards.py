"""What a term does on the map: costs, jumps and sight; and paying with Move or Influence."""

from tracker.catalog.vocabulary import Gives, Term
from tracker.game import hexes
from tracker.game.keys import BOX
from tracker.notation.names import plain
from tracker.rules.engine import effects
from tracker.rules.engine.effects import Doing, does
from tracker.rules.land import interaction, movement
from tracker.rules.state import keys, traces
from tracker.rules.state.board import Space
from tracker.rules.state.combat import in_combat
from tracker.rules.state.sections import Turn
from tracker.rules.state.spaces import find_space
from tracker.rules.state.traces import Cards
from tracker.rules.supply import revealing


def _space(doing: Doing) -> Space | None:
    text = next((text for text in doing.names if "." in text and doing.hero.space), None)
    if text:
        doing.names.remove(text)
    return find_space(doing.play, text) if text else None


@does(Gives.COST)
def _cost(doing: Doing, term: Term) -> None:
    """A space or a terrain that the line does not name is the first one on which the effect saves something."""
    space = _space(doing) if "space" in term.words else None
    terrain = doing.named(plain(doing.play.catalog.terrain), "a terrain") if "terrain" in term.words else ""
    effects.keep(doing, term, space.name if space else terrain)


@does(Gives.FLY)
def _fly(doing: Doing, term: Term) -> None:
    effects.keep(doing, term)
    if space := _space(doing):
        movement.fly(doing.play, space)


@does(Gives.CONCEAL)
def _conceal(doing: Doing, term: Term) -> None:
    doing.play.set(Turn.concealed, True)


@does(Gives.SIGHT)
def _sight(doing: Doing, term: Term) -> None:
    effects.keep(doing, term)
    revealing.look_around(doing.play, doing.hero)


@does(Gives.PEEK)
def _peek(doing: Doing, term: Term) -> None:
    """Only the player sees the token, so it stays face down on record."""
    play, hero = doing.play, doing.hero
    if space := _space(doing):
        if hexes.distance(play.space(hero.space).at, space.at) > term.amount:
            play.protest(f"{doing.source} sees no further than {term.amount} spaces.", "revealing")
        doing.bound = keys.enemies(space.seat)
        if len(play.heroes) == 1 or play.cooperative:
            revealing.turn_up(play, space, keys.enemies(space.seat))


@does(Gives.SPEND)
def _spend(doing: Doing, term: Term) -> None:
    play, [what] = doing.play, term.words
    if what == "unit" and doing.unit:
        if doing.unit.spent:
            play.protest(f"{doing.unit.name} is spent.", "units")
        play.set(doing.unit.keys.spent, True)
    elif in_combat(play, doing.hero):
        _spend_waiting(doing, Gives(what), term.amount)
    elif what == "influence":
        interaction.pay(play, term.amount, doing.source)
    elif what == "move":
        play.add(Turn.moved, term.amount)


def _spend_waiting(doing: Doing, kind: Gives, amount: int) -> None:
    """For what the points on record do not cover, the player's word is taken."""
    play = doing.play
    for piece in traces.read_all(play.game, Cards.waiting):
        if amount and piece.term.gives == kind:
            paid = min(amount, piece.term.amount)
            amount -= paid
            play.move(str(piece), Cards.waiting, BOX)
            if left := piece.term.amount - paid:
                play.put(str(piece.leaving(f"{kind} {left}")), Cards.waiting)
