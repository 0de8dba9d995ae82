"""What the screen shows of cards played by name: a hand, the mana held, what is in force, and a sum so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tracker.catalog import phrasing
from tracker.catalog.base import Reach
from tracker.catalog.vocabulary import Gives
from tracker.rules import Position
from tracker.rules.combat import phases, points
from tracker.rules.playing.points import explained
from tracker.rules.state import arithmetic, traces
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import Combat, Phase, Strike
from tracker.rules.state.hand import UNNAMED, Hand
from tracker.rules.state.hero import Hero
from tracker.rules.state.traces import Cards
from tracker.wording import counted


@dataclass(frozen=True, slots=True)
class HandLine:
    """`cards` are empty where the hand is a secret, and `rest` then counts it."""

    cards: tuple[str, ...]
    rest: str


def hand_line(pos: Position, hero: Hero) -> HandLine | None:
    hand = Hand(hero)
    if not hand.tracked:
        return None
    shown = tuple(card for card in hand.held if card != UNNAMED) if pos.cooperative or pos.lone else ()
    others = len(hand.held) - len(shown)
    parts = [f"{others} unnamed" if shown else counted(others, "card")] if others or not shown else []
    deck = [] if pos.lone else [f"deck {hand.in_deck}" if hand.in_deck else "deck empty"]
    return HandLine(shown, " · ".join([*parts, *deck]))


def mana(pos: Position, hero: Hero) -> tuple[str, ...]:
    return pos.game.at(Cards.mana_of(hero.id))


def in_force(pos: Position, hero: Hero) -> dict[str, str]:
    """What bears on the hero, by the name of what was played."""
    found: dict[str, list[str]] = {}
    for trace in traces.standing(pos.game, hero.id):
        words = "can be played again" if trace.term.gives == Gives.AGAIN else phrasing.phrase(trace.term)
        if words:
            found.setdefault(trace.name(pos.catalog), []).append(words.removeprefix("the others: "))
    return {name: "; ".join(words) for name, words in found.items()}


@dataclass(frozen=True, slots=True)
class Tally:
    """The points that wait, as they count against what is selected."""

    kind: str
    total: int
    needed: int
    parts: tuple[str, ...]

    @property
    def missing(self) -> int:
        return max(self.needed - self.total, 0)


def tally(combat: Combat, aimed: Strike | Sequence[Foe], phase: Phase) -> Tally | None:
    """None while nothing waits."""
    pos, last = combat.pos, phase == Phase.ATTACK
    if not pos.game.at(Cards.waiting) or phase == Phase.DAMAGE:
        return None
    if isinstance(aimed, Strike):
        found = points.so_far(pos, phases.block_aim(aimed))
        moves = sum(one.value for one in found.points if one.reach == Reach.MOVE)
        lowered = replace(aimed.attack, change=aimed.attack.change - moves)
        total = arithmetic.block_total([one for one in found.points if one.reach != Reach.MOVE], lowered.element)
        kind, needed = "Block", lowered.block_needed
    else:
        aim = phases.attack_aim(combat, aimed, last=last)
        found = points.so_far(pos, aim)
        total = arithmetic.attack_total(filter(aim.worth, found.points), aimed)
        kind, needed = "Attack" if last else "At range", arithmetic.attack_needed(aimed, combat.foes, last_phase=last)
    return Tally(kind, total, needed, tuple(explained(pos, part) for part in found.parts)) if found.parts else None
