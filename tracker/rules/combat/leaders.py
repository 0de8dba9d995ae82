"""A faction's leader in a combat. Its levels are tracks of the space on which it stands."""

from tracker.rules.engine.play import Play
from tracker.rules.heroes import tracks
from tracker.rules.state import keys
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat
from tracker.rules.state.position import Position
from tracker.wording import counted


def level(pos: Position, seat: Space) -> int:
    """The level that gives its armor and attacks. It changes only once an assault is over."""
    return pos.game.number(keys.of_space(seat.name).level)


def left(pos: Position, seat: Space) -> int:
    """Its levels that bear no shield."""
    return pos.game.number(keys.of_space(seat.name).left)


def take_levels(play: Play, foe: Foe, count: int) -> None:
    """Each level brings fame and a shield. The shields lie in order, the highest level's first."""
    combat = Combat(play)
    hero, remaining = combat.hero, foe.levels - count
    play.set(keys.of_foe(foe.handle).levels, remaining)
    if combat.space:
        play.set(keys.of_space(combat.space.name).left, remaining)
        play.fill(keys.shields(combat.space.name), [*play.shields(combat.space), *[hero.id] * count])
    tracks.gain_fame(play, hero, count * foe.card.fame, f"{counted(count, 'level')} of {foe.name}")
    if remaining:
        play.say(f"{foe.name} has {counted(remaining, 'level')} left.", "leaders")
    else:
        play.set(keys.of_foe(foe.handle).defeated, True)
        play.put(foe.token, Combat.defeated)
        play.say(f"{foe.name} is beaten.", "leaders")
