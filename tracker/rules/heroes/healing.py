"""Healing, which some cards make more of."""

from dataclasses import replace

from tracker.catalog.vocabulary import Fact, Term, Trigger
from tracker.rules.engine import effects
from tracker.rules.engine.effects import Doing
from tracker.rules.engine.play import Play
from tracker.rules.heroes import tracks
from tracker.rules.state import traces
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.state.traces import Cards
from tracker.wording import counted


def rewards_use(term: Term) -> bool:
    """Whether the term gives something for each of its play's Heal points that is spent."""
    return term.per is not None and term.per.fact == Fact.HEALED and not term.when


def await_use(doing: Doing, term: Term, points: int) -> None:
    """Leave such a term in force for the points that are not spent yet."""
    if points:
        effects.keep(doing, replace(term, text=f"{term.text.partition(' per ')[0]} per {Fact.HEALED} max {points}"))


def reward_use(play: Play, hero: Hero, points: int) -> None:
    """So many Heal points of earlier plays are spent. Those that earn something go first."""
    for trace in traces.standing(play.game, hero.id):
        if points and rewards_use(term := trace.term):
            used = min(points, term.most)
            points -= used
            doing = Doing(play, hero, trace, counts={Fact.HEALED: used}, waited=True)
            effects.drop(play, trace)
            effects.carry_out(doing, term)
            await_use(doing, term, term.most - used)


def lapse(play: Play, hero: Hero) -> None:
    """Heal points that are not spent are lost when a combat starts."""
    play.set(Cards.healing, 0)
    for trace in traces.standing(play.game, hero.id):
        if rewards_use(trace.term):
            effects.drop(play, trace)


def heal_hand(play: Play, hero: Hero, count: int) -> None:
    healed = min(count, hero.wounds)
    tracks.lose_wounds(play, hero, count)
    if play.game.at(Cards.plays):
        play.add(Cards.healed_by(hero.id), healed)
    for _ in range(healed):
        effects.fire(play, hero, Trigger.HAND_HEALED)


def heal_unit(play: Play, hero: Hero, unit: Recruit) -> None:
    play.add(unit.keys.wounds, -1)
    rest = "; one wound is left" if unit.wounds > 1 else ""
    play.say(f"{unit.name} is healed for {counted(unit.card.level, 'point')}{rest}.", "healing")
    effects.fire(play, hero, Trigger.UNIT_HEALED, unit=unit)
