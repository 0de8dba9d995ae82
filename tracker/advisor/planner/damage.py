"""The ways to take an attack that is not blocked, and what each costs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from tracker.advisor.planner.linear import Sum
from tracker.advisor.planner.plays import Plays
from tracker.catalog.base import RESISTANCES, Ability, Element
from tracker.catalog.vocabulary import Gives, Term
from tracker.rules.state import arithmetic
from tracker.rules.state.arithmetic import Attack, Fate, Hit
from tracker.rules.state.combat import Strike
from tracker.rules.state.facts import Scene
from tracker.rules.state.hero import Recruit


@dataclass(frozen=True, slots=True, eq=False)
class Guard:
    """A protection that is there `count` times. `unit` is the one that it is for, if it is not for all."""

    terms: tuple[Term, ...]
    count: Sum
    unit: str = ""

    @property
    def used_up(self) -> bool:
        return self.terms[0].gives in (Gives.ABSORB, Gives.SPARE)


@dataclass(frozen=True, slots=True)
class Blow:
    """One way to take an attack that has been lowered by so much."""

    lowered: int
    guards: tuple[Guard, ...]
    units: tuple[Recruit, ...]
    hit: Hit

    def is_no_worse_than(self, other: "Blow") -> bool:
        fates, others = (set(zip((u.handle for u in one.units), one.hit.units, strict=True)) for one in (self, other))
        asks_no_more = self.lowered <= other.lowered and set(self.guards) <= set(other.guards)
        return asks_no_more and self.hit.wounds <= other.hit.wounds and fates <= others


def _shield(unit: Recruit, guards: Sequence[Guard]) -> tuple[int, frozenset[Element]]:
    terms = [term for guard in guards if guard.unit in ("", unit.handle) for term in guard.terms]
    kinds = [term.words[0] for term in terms if term.gives == Gives.RESIST]
    resisted = RESISTANCES if "everything" in kinds else map(Element, kinds)
    armor = sum(term.amount for term in terms if term.gives == Gives.UNIT_ARMOR)
    return unit.armor + armor, unit.resistances.union(resisted)


def _hit(plays: Plays, strike: Strike, attack: Attack, units: Sequence[Recruit], guards: Sequence[Guard]) -> Hit:
    hero, terms = plays.kit.hero, [term for guard in guards for term in guard.terms]
    scene = Scene(plays.kit.pos, hero, strike=strike)
    absorbed = sum(term.amount for term in terms if term.gives == Gives.ABSORB and scene.holds(term.test))
    hit = arithmetic.assign(attack, [_shield(unit, guards) for unit in units], hero.armor, absorbed)
    wounds = max(hit.wounds - sum(term.amount for term in terms if term.gives == Gives.SPARE), 0)
    spared = [
        unit for unit in units if unit.gift and unit.gift.spares_a_wound and unit.banner not in hero.flipped_banners
    ]
    fates: list[Fate] = ["unhurt" if unit in spared else fate for unit, fate in zip(units, hit.units, strict=False)]
    drained = (wounds + len(fates) - fates.count("unhurt")) * (Ability.VAMPIRIC in attack.abilities)
    return Hit(tuple(fates), wounds, min(hit.wounds_to_discard, wounds), hit.paralyzed and bool(wounds), drained)


def blows(
    plays: Plays, strike: Strike, lowerings: Sequence[int], guards: Sequence[Guard], drawing: Sequence[Recruit]
) -> list[Blow]:
    """Those that no other betters. `drawing` are the units that may have drawn the attack onto themselves."""
    shields = plays.combat.shields if strike.attack.reaches_units else drawing

    def lines(blow: Blow) -> Iterator[Blow]:
        yield blow
        attack = replace(strike.attack, change=strike.attack.change - blow.lowered)
        for unit in (unit for unit in shields if unit not in blow.units):
            hit = _hit(plays, strike, attack, (*blow.units, unit), blow.guards)
            if len(hit.units) > len(blow.units):
                yield from lines(replace(blow, units=(*blow.units, unit), hit=hit))

    found: list[Blow] = []
    for size in range(len(guards) + 1):
        for chosen in combinations(guards, size):
            for lowered in lowerings:
                attack = replace(strike.attack, change=strike.attack.change - lowered)
                bare = Blow(lowered, chosen, (), _hit(plays, strike, attack, (), chosen))
                for blow in sorted(lines(bare), key=lambda one: (len(one.units), one.hit.wounds)):
                    drawn = bool(blow.units) and blow.units[0] in drawing
                    rivals = (one for one in found if not drawn or one.units[:1] == blow.units[:1])
                    if not any(one.is_no_worse_than(blow) for one in rivals):
                        found.append(blow)
    return found
