"""A faction's leader in a combat. Its levels are tracks of the space on which it stands."""

from tracker.notation.names import counted
from tracker.rules import tracks
from tracker.rules.board import Space
from tracker.rules.combat.arithmetic import Foe
from tracker.rules.combat.state import Combat, foe_key
from tracker.rules.play import Play
from tracker.rules.position import Position


def level(pos: Position, seat: Space) -> int:
    """The level that gives its armor and attacks. It changes only once an assault is over."""
    return pos.game.number(f"space.{seat.name}.level")


def left(pos: Position, seat: Space) -> int:
    """Its levels that bear no shield."""
    return pos.game.number(f"space.{seat.name}.left")


def take_levels(play: Play, foe: Foe, count: int) -> None:
    """Each level brings fame and a shield. The shields lie in order, the highest level's first."""
    combat = Combat(play)
    hero, remaining = combat.hero, foe.levels - count
    play.set(foe_key(foe.handle, "levels"), remaining)
    if combat.space:
        play.set(f"space.{combat.space.name}.left", remaining)
        play.fill(f"shields.{combat.space.name}", [*play.shields(combat.space), *[hero.id] * count])
    tracks.gain_fame(play, hero, count * foe.card.fame, f"{counted(count, 'level')} of {foe.name}")
    if remaining:
        play.say(f"{foe.name} has {counted(remaining, 'level')} left.", "leaders")
    else:
        play.set(foe_key(foe.handle, "defeated"), 1)
        play.put(foe.token, "combat.defeated")
        play.say(f"{foe.name} is beaten.", "leaders")
