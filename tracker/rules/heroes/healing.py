"""Healing, which some cards make more of."""

from tracker.catalog.vocabulary import Trigger
from tracker.rules.engine import effects
from tracker.rules.engine.play import Play
from tracker.rules.heroes import tracks
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.state.traces import Cards
from tracker.wording import counted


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
