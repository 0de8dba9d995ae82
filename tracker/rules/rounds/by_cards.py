"""What the start and the end of a turn do to the effects that are in force."""

from dataclasses import replace

from tracker.catalog.cards import Abilities
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import Gives, Party, Trigger
from tracker.game.events import Task
from tracker.rules.engine import effects
from tracker.rules.engine.play import Play
from tracker.rules.heroes import deck
from tracker.rules.state import tasks, traces
from tracker.rules.state.hand import Hand, owned
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.traces import Cards


def start_turn(play: Play, hero: Hero) -> None:
    effects.fire(play, hero, Trigger.OWN_TURN)
    take_back(play, hero)


def take_back(play: Play, hero: Hero) -> None:
    """What the hero has left in the centre comes back. Alone, the hero gets what it offered the others."""
    for trace in traces.read_all(play.game, Cards.lasting):
        term = trace.term
        if trace.hero == hero.id and term.party and not term.all_round:
            effects.drop(play, trace)
            if len(play.heroes) == 1 and (term.party == Party.EVERYONE or term.gives == Gives.AGAIN):
                play.put(str(replace(trace, text=term.text.removeprefix(f"{term.party} "))), Cards.effects)


def end_turn(play: Play, hero: Hero) -> None:
    """A Motivation bars the next one until the end of the hero's next turn, which is not the one it was used in."""
    effects.fire(play, hero, Trigger.TURN_ENDS)
    if barred := traces.forgone(play.game, hero.id, "motivation"):
        if barred.target:
            effects.change(play, barred, replace(barred, target=""))
        else:
            effects.drop(play, barred)
    for bending in traces.in_force(play.game, hero.id, Gives.RECALL):
        play.set(Cards.set_aside(hero.id, bending.id), bending.id in traces.cards_played(play.game, hero.id))
    if Hand(hero).tracked:
        _recall(play, hero)
        if deck.has_a_refill(play, hero):
            play.set(Cards.cleared_by(hero.id), True)
        if hero.acts_on_pick:
            play.set(Cards.tactic_used_by(hero.id), True)  # its moment is over


def _recall(play: Play, hero: Hero) -> None:
    hand = Hand(hero)
    for bending in traces.in_force(play.game, hero.id, Gives.RECALL):
        for card in traces.cards_played(play.game, hero.id):
            if card in hand.discards:
                play.move(card, hand.keys.discards, hand.keys.aside if card == bending.id else hand.keys.held)


def returning(pos: Position, hero: Hero) -> list[Task]:
    """The questions about cards that may return, for a hand that is tracked."""
    able = traces.in_force(pos.game, hero.id, Gives.MAY_RETURN) if Hand(hero).tracked else []
    return [Task(tasks.MAY_RETURN, hero.id, " ".join((one.id, *one.term.words))) for one in able]


def has_extra_turn(pos: Position, hero: str) -> bool:
    return bool(traces.in_force(pos.game, hero, Gives.EXTRA_TURN))


def skips_the_draw(pos: Position, hero: Hero) -> bool:
    """No draw comes between Time Bending's two turns, so a bonus to the next one waits.

    An extra turn that names no card is Time Bending's, if the hero owns that and has no tactic to grant one.
    """
    if has_extra_turn(pos, hero.id):
        return bool(traces.in_force(pos.game, hero.id, Gives.RECALL))
    if Task(tasks.NEXT_TURN, hero.id, "again") not in pos.game.agenda:
        return False
    tactic, cards = pos.catalog.tactics.get(hero.tactic), pos.catalog.cards
    if tactic and _gives(tactic, Gives.EXTRA_TURN):
        return False
    return any(_gives(cards[card].strong, Gives.RECALL) for card in owned(hero))


def _gives(abilities: Abilities, what: Gives) -> bool:
    return any(term.gives == what for way in abilities.ways for term in terms_of(way))


def end_round(play: Play) -> None:
    play.fill(Cards.lasting, ())
    if any(track.startswith(Cards.ROUND) for track in play.game.tracks):
        play.clear(Cards.ROUND)
