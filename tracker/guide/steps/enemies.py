"""Each enemy of a combat as a card: its figures, its icons in words, and what each phase needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from tracker.catalog.base import Element
from tracker.guide import things, traits
from tracker.guide.acts import About
from tracker.guide.traits import Trait
from tracker.rules.combat import explain, needs, outcome, phases
from tracker.rules.state import arithmetic, sites
from tracker.rules.state.arithmetic import Attack, Foe
from tracker.rules.state.combat import Combat, Strike
from tracker.wording import counted, joined


@dataclass(frozen=True, slots=True)
class Need:
    """The points that a phase needs.

    kind     of points: "Ranged", "Siege", "Block" or "Attack"
    points   in ordinary, physical ones; None where nothing reaches the enemy
    instead  the figure in some other elements, where that differs
    why      the sum behind it, where that is more than the printed figure
    """

    kind: str
    points: int | None
    instead: tuple[int, tuple[Element, ...]] | None = None
    why: str = ""

    @property
    def alternative(self) -> str:
        """As in "or 5 of fire"."""
        if self.instead is None:
            return ""
        return f"or {self.instead[0]} of {joined(map(explain.element, self.instead[1]), 'or')}"

    def __str__(self) -> str:
        return "out of reach" if self.points is None else ", ".join(filter(None, (str(self.points), self.alternative)))


@dataclass(frozen=True, slots=True)
class Toll:
    """What attacks do to the hero if nothing stops them."""

    wounds: int
    poison: int
    knocks_out: bool
    paralyzes: bool

    def __str__(self) -> str:
        parts = [counted(self.wounds, "wound")]
        if self.poison:
            parts.append(f"{self.poison} more by poison")
        if self.knocks_out or self.paralyzes:
            parts.append("knocked out" if self.knocks_out else "hand discarded")
        return ", ".join(parts)


@dataclass(frozen=True, slots=True)
class Blow:
    """One attack. While it is still to come it has a need and a toll, and afterwards a `fate`."""

    handle: str
    strength: str
    need: Need | None = None
    toll: Toll | None = None
    fate: str = ""


@dataclass(frozen=True, slots=True)
class EnemyCard:
    """`ranged` and `attack` are None for one that cannot be attacked. `fate` is set once it is out of the fight."""

    handle: str
    digit: str
    name: str
    about: About
    color: str
    origin: str
    armor: int | None
    fame: int | None
    traits: tuple[Trait, ...]
    ranged: Need | None
    blows: tuple[Blow, ...]
    attack: Need | None
    fate: str

    @property
    def strength(self) -> str:
        return " + ".join(blow.strength for blow in self.blows) or "none"


def _simplest(elements: Sequence[Element]) -> tuple[Element, ...]:
    """Cold fire is rare, so it is named only where nothing else serves."""
    return tuple(element for element in elements if element != Element.COLD_FIRE) or tuple(elements)


def attack_need(targets: Sequence[Foe], foes: Sequence[Foe], *, last_phase: bool) -> Need:
    need = needs.attack_need(targets, foes, last_phase=last_phase)
    kind = "Attack" if last_phase else "Siege" if need.siege_only or need.out_of_reach else "Ranged"
    if need.out_of_reach:
        return Need(kind, None)
    sums = [f"{amount:+d} {cause}" for amount, cause in need.changes]
    why = " ".join([f"armor {' + '.join(map(str, need.armors))}", *sums]) if sums or len(targets) > 1 else ""
    if Element.PHYSICAL not in need.halved:
        return Need(kind, need.points, (2 * need.points, _simplest(need.halved)) if need.halved else None, why)
    efficient = _simplest([element for element in Element if element not in need.halved])
    why = f"{why or f'armor {need.points}'}, doubled as it resists"
    return Need(kind, 2 * need.points, (need.points, efficient) if efficient else None, why)


def block_need(attack: Attack) -> Need:
    sums = [f"{amount:+d} {why}" for amount, why in ((attack.bonus, "city"), (attack.change, "effects")) if amount]
    why = " ".join([f"attack {attack.printed}", *sums]) if sums else ""
    if attack.block_needed != attack.value:
        why = f"{why or f'attack {attack.value}'}, doubled as swift"
    if attack.element == Element.PHYSICAL:
        return Need("Block", attack.block_needed, why=why)
    efficient = _simplest(arithmetic.efficient_blocks(attack.element))
    return Need("Block", 2 * attack.block_needed, (attack.block_needed, efficient), why)


def toll(combat: Combat, strikes: Sequence[Strike]) -> Toll:
    hits = [phases.foresee(combat, strike, []) for strike in strikes]
    wounds = sum(hit.wounds for hit in hits)
    poison, paralyzes = sum(hit.wounds_to_discard for hit in hits), any(hit.paralyzed for hit in hits)
    return Toll(wounds, poison, combat.knocks_out(wounds), paralyzes)


def _blow(combat: Combat, strike: Strike, coming: set[str]) -> Blow:
    attack, strength = strike.attack, explain.strength(strike.attack)
    if strike.handle in coming:
        return Blow(strike.handle, strength, block_need(attack), toll(combat, [strike]))
    if strike.foe.silenced:
        return Blow(strike.handle, strength, fate="does not attack")
    if attack.summon:
        return Blow(strike.handle, strength, fate="the token that it summons")
    return Blow(strike.handle, strength, fate="blocked" if attack.blocked else "taken" if attack.state else "")


def _origin(combat: Combat, foe: Foe) -> str:
    if summoner := combat.summoner_of(foe):
        return f"summoned by {summoner.name}"
    if foe.role == "rampager":
        return f"rampaging · reputation {outcome.rampager_reputation(combat.pos, foe):+d}"
    if combat.space and combat.fight.retreat and not combat.commander:
        return f"garrison of the {sites.title(combat.pos, combat.space)}"
    return ""


def cards(combat: Combat) -> tuple[EnemyCard, ...]:
    """An enemy keeps its digit for the whole combat. A summoned token that has gone is left out."""
    foes, coming = combat.foes, {strike.handle for strike in combat.strikes}
    found = []
    for number, foe in enumerate(foes, 1):
        if foe.role == "summon" and foe.defeated:
            continue
        target, about = foe.role != "summon" and not foe.untargetable, About("enemy", foe.token)
        open_to_attack = target and not foe.defeated
        found.append(
            EnemyCard(
                foe.handle,
                str(number % 10) if number <= 10 else "",
                foe.name,
                about,
                things.color(combat.pos, about),
                _origin(combat, foe),
                armor=foe.armor(last_phase=False) if target else None,
                fame=foe.card.fame if target else None,
                traits=traits.of(foe),
                ranged=attack_need([foe], foes, last_phase=False) if open_to_attack else None,
                blows=tuple(_blow(combat, Strike(foe, index), coming) for index in range(len(foe.attacks))),
                attack=attack_need([foe], foes, last_phase=True) if open_to_attack else None,
                fate="defeated" if foe.defeated else "",
            )
        )
    return tuple(found)
