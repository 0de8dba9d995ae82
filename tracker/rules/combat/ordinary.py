"""What a phase needs as a player counts it: in ordinary points first, and in another element second."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

from tracker.catalog.base import Ability, Element
from tracker.notation.points import Points
from tracker.rules.combat import explain, needs
from tracker.rules.state import arithmetic
from tracker.rules.state.arithmetic import Attack, Foe
from tracker.wording import joined


@dataclass(frozen=True, slots=True)
class Need:
    """The points that a phase needs.

    kind     of points; where "Ranged" will do, so will siege
    points   in ordinary, physical ones; None where nothing reaches the enemy
    instead  the figure in some other elements, where that differs
    why      the sum behind it, where that is more than the printed figure
    """

    kind: Literal["Ranged", "Siege", "Block", "Attack"]
    points: int | None
    instead: tuple[int, tuple[Element, ...]] | None = None
    why: str = ""

    @property
    def alternative(self) -> str:
        """As in "or 5 of fire"."""
        if self.instead is None:
            return ""
        return f"or {self.instead[0]} of {_either(self.instead[1])}"

    @property
    def brief_alternative(self) -> str:
        """As in "or 5 fire/ice"."""
        return f"or {self.instead[0]} {'/'.join(map(explain.element, self.instead[1]))}" if self.instead else ""

    def __str__(self) -> str:
        return "out of reach" if self.points is None else ", ".join(filter(None, (str(self.points), self.alternative)))


def _simplest(elements: Sequence[Element]) -> tuple[Element, ...]:
    """Cold fire is rare, so it is named only where nothing else serves."""
    return tuple(element for element in elements if element != Element.COLD_FIRE) or tuple(elements)


def attack_need(targets: Sequence[Foe], foes: Sequence[Foe], *, last_phase: bool) -> Need:
    need = needs.attack_need(targets, foes, last_phase=last_phase)
    at_range: Literal["Siege", "Ranged"] = "Siege" if need.siege_only or need.out_of_reach else "Ranged"
    kind: Literal["Siege", "Ranged", "Attack"] = "Attack" if last_phase else at_range
    if need.out_of_reach:
        return Need(kind, None)
    sums = [f"{amount:+d} {cause}" for amount, cause in need.changes]
    why = " ".join([f"armor {' + '.join(map(str, need.armors))}", *sums]) if sums or len(targets) > 1 else ""
    if Element.PHYSICAL not in need.halved:
        return Need(kind, need.points, (2 * need.points, _simplest(need.halved)) if need.halved else None, why)
    efficient = _simplest([element for element in Element if element not in need.halved])
    why = f"{why or f'armor {need.points}'}, doubled (resists)"
    return Need(kind, 2 * need.points, (need.points, efficient) if efficient else None, why)


def block_need(attack: Attack) -> Need:
    changes = ((attack.bonus, "city"), (attack.change + attack.harder, "effects"))
    sums = [f"{amount:+d} {why}" for amount, why in changes if amount]
    why = " ".join([f"attack {attack.printed}", *sums]) if sums else ""
    if attack.block_needed and Ability.SWIFT in attack.abilities:
        why = f"{why or f'attack {attack.value}'}, doubled (swift)"
    if attack.element == Element.PHYSICAL:
        return Need("Block", attack.block_needed, why=why)
    efficient = _simplest(arithmetic.efficient_blocks(attack.element))
    return Need("Block", 2 * attack.block_needed, (attack.block_needed, efficient), why)


def shortfall(enough: Callable[[Points], bool]) -> str:
    """What is missing, given whether some further points would be `enough`."""
    more = {element: next(n for n in count(1) if enough(Points(n, element))) for element in Element}
    ordinary, least = more[Element.PHYSICAL], min(more.values())
    cheaper = _simplest([element for element in Element if more[element] == least < ordinary])
    return f"That is {ordinary} short" + (f", or {least} of {_either(cheaper)}." if cheaper else ".")


def _either(elements: Sequence[Element]) -> str:
    return joined(map(explain.element, elements), "or")
