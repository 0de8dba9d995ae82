"""What an attack on a group of enemies must reach, and what that figure is made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tracker.catalog.base import Element, Reach
from tracker.rules.state import arithmetic
from tracker.rules.state.arithmetic import Foe

Cause = Literal["city", "vampiric", "effects", "defend"]


@dataclass(frozen=True, slots=True)
class AttackNeed:
    """The attack that defeats a group in one phase.

    points    in an element that counts in full
    reaches   the kinds of attack that get there in the ranged and siege phase
    halved    the elements that someone in the group resists
    armors    of each enemy, before `changes`
    eluding   an elusive enemy has its higher armor
    """

    points: int
    last_phase: bool
    reaches: tuple[Reach, ...]
    halved: tuple[Element, ...]
    armors: tuple[int, ...]
    changes: tuple[tuple[int, Cause], ...]
    eluding: bool

    @property
    def out_of_reach(self) -> bool:
        return not self.last_phase and not self.reaches

    @property
    def siege_only(self) -> bool:
        return self.reaches == (Reach.SIEGE,)


def attack_need(targets: Sequence[Foe], foes: Sequence[Foe], *, last_phase: bool) -> AttackNeed:
    """`foes` are all the combat's enemies, of whom any may defend the targets."""
    points = arithmetic.attack_needed(targets, foes, last_phase=last_phase)
    armors = tuple(foe.base_armor(last_phase=last_phase) for foe in targets)
    affected = sum(foe.armor(last_phase=last_phase) - foe.city_armor - foe.vampiric - foe.defended for foe in targets)
    changes: dict[Cause, int] = {
        "city": sum(foe.city_armor for foe in targets),
        "vampiric": sum(foe.vampiric for foe in targets),
        "effects": affected - sum(armors),
    }
    changes["defend"] = points - sum(armors) - sum(changes.values())
    efficient = arithmetic.efficient_attacks(targets)
    return AttackNeed(
        points,
        last_phase,
        reaches=() if last_phase else arithmetic.reaches(targets),
        halved=tuple(element for element in Element if element not in efficient),
        armors=armors,
        changes=tuple((amount, cause) for cause, amount in changes.items() if amount),
        eluding=any(armor != foe.card.armor for armor, foe in zip(armors, targets, strict=True)),
    )
