"""What each icon on an enemy does, in a few plain words."""

from collections.abc import Iterator
from typing import NamedTuple

from tracker.catalog.base import Ability, Element
from tracker.rules.state import arithmetic
from tracker.rules.state.arithmetic import Foe
from tracker.wording import counted, joined


class Trait(NamedTuple):
    """`topic` is its rule."""

    name: str
    words: str
    topic: str


_ON_ATTACKS = {
    Ability.SWIFT: "takes twice the block",
    Ability.BRUTAL: "double damage if unblocked",
    Ability.POISON: "a second wound for each",
    Ability.PARALYZE: "a wound costs your hand, or destroys a unit",
    Ability.ASSASSINATION: "units cannot take its damage",
    Ability.VAMPIRIC: "each wound adds 1 to its armor",
    Ability.CUMBERSOME: "move points lower its attack",
}


def _fortification(foe: Foe) -> Iterator[Trait]:
    if foe.fortifications > 1:
        yield Trait("Fortified twice", "no ranged or siege", "fortification")
    elif foe.fortifications:
        yield Trait("Fortified", "only siege reaches it", "fortification")
    elif Ability.UNFORTIFIED in foe.abilities:
        yield Trait("Unfortified", "no site or wall protects it", "fortification")


def _defences(foe: Foe, *, ranged: bool) -> Iterator[Trait]:
    if foe.untargetable:
        yield Trait("Commander", "cannot be attacked; falls with the last troop", "volkare")
        return
    if foe.levels:
        yield Trait(counted(foe.levels, "level"), "one falls for each multiple of its armor", "leaders")
    if ranged:
        yield from _fortification(foe)
    if resisted := [element for element in Element if element in foe.resistances]:
        which = "they count" if resisted[1:] else "it counts"
        if not arithmetic.efficient_attacks([foe]):
            which = "every attack counts"
        yield Trait(f"Resists {joined(resisted)}", f"{which} half", "resistance")
    if Ability.ELUSIVE in foe.abilities:
        yield Trait("Elusive", f"armor {foe.card.armor} once all its attacks are blocked", Ability.ELUSIVE)
    if foe.card.defend and not foe.has_defended:
        yield Trait(f"Defend {foe.card.defend}", "adds that to the armor of the first one attacked", "defend")
    if Ability.ARCANE_IMMUNITY in foe.abilities:
        yield Trait("Arcane immunity", "only attacks and blocks affect it", Ability.ARCANE_IMMUNITY)


def _offences(foe: Foe) -> Iterator[Trait]:
    for color in dict.fromkeys(attack.summon for attack in foe.attacks if attack.summon):
        yield Trait("Summons", f"a {color} token attacks in its place", "summon")
    for element in dict.fromkeys(attack.element for attack in foe.attacks if attack.element != Element.PHYSICAL):
        name = "Cold fire" if element == Element.COLD_FIRE else f"{element.capitalize()} attack"
        yield Trait(name, "most blocks count half", "blocking")
    for ability, words in _ON_ATTACKS.items():
        if any(ability in attack.abilities for attack in foe.attacks):
            yield Trait(ability.capitalize(), words, ability)


def of(foe: Foe, *, ranged: bool = True, attacking: bool = True) -> tuple[Trait, ...]:
    """As the enemy stands now, with its site, its city and any effects on it. A summoned token only attacks.

    Fortification is left out once the `ranged` phase is over, and an attack's icons once nobody is `attacking`.
    """
    defences = () if foe.role == "summon" else _defences(foe, ranged=ranged)
    return (*defences, *(_offences(foe) if attacking or ranged else ()))
