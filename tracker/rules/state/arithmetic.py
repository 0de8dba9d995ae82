"""The sums of combat, on plain values. The rules, the screen and the fight planner all use these."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tracker.catalog.base import RESISTANCES, Ability, Element, Reach, Vocabulary
from tracker.catalog.tokens import City, Enemy, PrintedAttack
from tracker.notation.points import Points

Role = Literal["garrison", "rampager", "summon"]
"""Why an enemy is in a combat. A garrison is a site's own."""

Fate = Literal["unhurt", "wounded", "poisoned", "destroyed"]
"""What becomes of a unit that is assigned damage."""

AttackState = Literal["", "blocked", "dealt", "cancelled"]
"""Empty while the attack is still to come."""

LOSABLE: dict[str, Ability | Element] = {lost: lost for lost in (*Ability, *RESISTANCES)}
"""What an effect can take from an enemy: an ability, or its resistance to an element."""

_EFFICIENT_BLOCKS = {
    Element.PHYSICAL: tuple(Element),
    Element.FIRE: (Element.ICE, Element.COLD_FIRE),
    Element.ICE: (Element.FIRE, Element.COLD_FIRE),
    Element.COLD_FIRE: (Element.COLD_FIRE,),
}
OFFENSIVE = (Ability.SWIFT, Ability.BRUTAL, Ability.POISON, Ability.PARALYZE, Ability.ASSASSINATION)
_QUENCHED = {
    (Element.FIRE, Element.FIRE): Element.PHYSICAL,
    (Element.ICE, Element.ICE): Element.PHYSICAL,
    (Element.COLD_FIRE, Element.FIRE): Element.ICE,
    (Element.COLD_FIRE, Element.ICE): Element.FIRE,
}
_SHUNNED_COLORS = {Element.FIRE: "red", Element.ICE: "blue"}


@dataclass(frozen=True, slots=True)
class Attack:
    """One attack of an enemy. `bonus` is its city's; `change` comes from effects and from move points."""

    printed: int
    element: Element = Element.PHYSICAL
    abilities: frozenset[Ability] = frozenset()
    bonus: int = 0
    change: int = 0
    summon: str = ""
    state: AttackState = ""
    harder: int = 0
    """What counts towards the block that it needs, and not towards its damage."""

    @property
    def unaltered(self) -> int:
        """Its strength before any effect."""
        return self.printed + self.bonus

    @property
    def value(self) -> int:
        return max(self.unaltered + self.change, 0)

    @property
    def block_needed(self) -> int:
        strength = 0 if self.summon else max(self.unaltered + self.change + self.harder, 0)
        return strength * (2 if Ability.SWIFT in self.abilities else 1)

    @property
    def damage(self) -> int:
        return self.value * (2 if Ability.BRUTAL in self.abilities else 1)

    @property
    def reaches_units(self) -> bool:
        """Whether its damage may be assigned to units. An assassin's may not."""
        return Ability.ASSASSINATION not in self.abilities

    @property
    def blocked(self) -> bool:
        return self.state == "blocked" or (not self.block_needed and not self.summon and not self.state)


@dataclass(frozen=True, slots=True)
class Foe:
    """An enemy in a combat."""

    handle: str
    token: str
    card: Enemy
    role: Role
    attacks: tuple[Attack, ...]
    abilities: frozenset[Ability]
    resistances: frozenset[Element]
    site_fortifications: int = 0
    city_armor: int = 0
    defended: int = 0
    vampiric: int = 0
    armor_change: int = 0
    has_defended: bool = False
    silenced: bool = False
    defeated: bool = False
    untargetable: bool = False
    """A commander who attacks, cannot be attacked, and falls with the last troop."""
    levels: int = 0
    """The levels that a leader has left. One falls for each multiple of its armor."""
    armor_limit: int = 0
    """The most that its armor can be, after an effect that sets it."""
    lent: frozenset[Ability] = frozenset()
    """The abilities that its city gives its attacks."""

    def has(self, word: str) -> bool:
        """Whether it has this ability, this resistance, or anything of what the word stands for."""
        carried = self.abilities.union(*(attack.abilities for attack in self.attacks))
        special = {
            "offensive": not carried.isdisjoint((*OFFENSIVE, Ability.VAMPIRIC)),
            "summon": any(attack.summon for attack in self.attacks),
            "defend": bool(self.card.defend),
        }
        return special.get(word, word in carried or word in self.resistances)

    @property
    def name(self) -> str:
        return f"{self.card.name} {self.handle.partition('.')[2]}".strip()

    @property
    def fortifications(self) -> int:
        return (Ability.FORTIFIED in self.abilities) + self.site_fortifications * (
            Ability.UNFORTIFIED not in self.abilities
        )

    @property
    def fully_blocked(self) -> bool:
        """An enemy stopped from attacking was not blocked, nor one whose only attacks were cancelled."""
        made = [attack for attack in self.attacks if attack.state != "cancelled"]
        return not self.silenced and bool(made or not self.attacks) and all(attack.blocked for attack in made)

    def base_armor(self, *, last_phase: bool) -> int:
        """An elusive enemy has its lower armor only in the last phase, and only if all its attacks were blocked."""
        eluding = Ability.ELUSIVE in self.abilities and not (last_phase and self.fully_blocked)
        return self.card.elusive_armor if eluding else self.card.armor

    def armor(self, *, last_phase: bool) -> int:
        raised = self.base_armor(last_phase=last_phase) + self.city_armor + self.defended + self.vampiric
        return self.armor_limit or max(raised + self.armor_change, 1)


def make_foe(
    handle: str, token: str, card: Enemy, role: Role, site_fortifications: int = 0, cities: Sequence[City] = ()
) -> Foe:
    """An enemy as it enters a combat, with the bonuses of the cities that it defends."""
    abilities = frozenset((*card.abilities, Ability.ELUSIVE) if card.elusive_armor else card.abilities)
    attacks = tuple(_make_attack(printed, abilities, cities) for printed in card.attacks)
    armor = sum(city.armor_bonus for city in cities)
    physical = any(one.element == Element.PHYSICAL and not one.summon for one in attacks)
    lent = frozenset(city.physical_attacks_gain for city in cities if physical and city.physical_attacks_gain)
    resistances = frozenset(card.resistances)
    return Foe(handle, token, card, role, attacks, abilities, resistances, site_fortifications, armor, lent=lent)


def _make_attack(printed: PrintedAttack, abilities: frozenset[Ability], cities: Sequence[City]) -> Attack:
    if printed.summon:
        return Attack(0, summon=printed.summon)
    gained = {city.physical_attacks_gain for city in cities if city.physical_attacks_gain}
    abilities = abilities.union(printed.abilities, gained if printed.element == Element.PHYSICAL else ())
    bonus = sum(city.attack_bonus.get(printed.element, 0) for city in cities)
    return Attack(printed.value, printed.element, abilities, bonus)


def _halving(points: Iterable[Points], efficient: Sequence[Element]) -> int:
    """Inefficient points of every element are added up and halved once."""
    full = halved = 0
    for term in points:
        if term.element in efficient:
            full += term.value
        else:
            halved += term.value
    return full + halved // 2


def resists(resistances: frozenset[Element], element: Element) -> bool:
    """Cold fire is resisted only by fire and ice resistance together."""
    return {Element.FIRE, Element.ICE} <= resistances if element == Element.COLD_FIRE else element in resistances


def efficient_attacks(targets: Iterable[Foe]) -> list[Element]:
    """The elements that count in full against this group: those that none of it resists."""
    resistances = [foe.resistances for foe in targets]
    return [element for element in _EFFICIENT_BLOCKS if not any(resists(one, element) for one in resistances)]


def attack_total(points: Iterable[Points], targets: Iterable[Foe]) -> int:
    return _halving(points, efficient_attacks(targets))


def reaches(targets: Iterable[Foe]) -> tuple[Reach, ...]:
    """The kinds of attack that can hit this group in the first phase. Its most fortified member decides."""
    return (Reach.RANGED, Reach.SIEGE)[max(foe.fortifications for foe in targets) :]


def defended(targets: Sequence[Foe], foes: Iterable[Foe], *, large_first: bool = False) -> list[tuple[Foe, Foe]]:
    """Who gives a Defend bonus to whom when this group is attacked. The player pairs them, small ones first."""
    defenders = [
        foe for foe in foes if foe.card.defend and not (foe.has_defended or foe.defeated or foe.role == "summon")
    ]
    open_targets = [foe for foe in targets if not foe.defended]
    # Of equal bonuses, that of a defender who is about to fall comes last, as it may never be given.
    attacked = {foe.handle for foe in targets}
    in_order = sorted(defenders, key=lambda foe: (foe.card.defend * (-1 if large_first else 1), foe.handle in attacked))
    return list(zip(in_order, open_targets, strict=False))


def attack_needed(targets: Sequence[Foe], foes: Iterable[Foe], *, last_phase: bool, large_first: bool = False) -> int:
    """The summed armor of a group, with the Defend bonuses that attacking it would draw from any of `foes`."""
    bonuses = {
        target.handle: defender.card.defend for defender, target in defended(targets, foes, large_first=large_first)
    }
    raised = (replace(foe, defended=bonuses[foe.handle]) if foe.handle in bonuses else foe for foe in targets)
    return sum(foe.armor(last_phase=last_phase) for foe in raised)


def efficient_blocks(element: Element) -> tuple[Element, ...]:
    return _EFFICIENT_BLOCKS[element]


def block_total(points: Iterable[Points], *elements: Element) -> int:
    """A block is efficient if it is so against any element of the attack; only a player's attack has several."""
    return _halving(points, [block for element in elements for block in _EFFICIENT_BLOCKS[element]])


@dataclass(frozen=True, slots=True)
class Hit:
    """What one unblocked attack does. `units` has the fate of each unit that the damage reached, in order."""

    units: tuple[Fate, ...]
    wounds: int
    wounds_to_discard: int
    paralyzed: bool
    vampiric: int


def assign(attack: Attack, units: Iterable[tuple[int, frozenset[Element]]], hero_armor: int, absorbed: int = 0) -> Hit:
    """Deal the damage to units, each given as its armor and resistances, and the rest, less `absorbed`, to the hero."""
    damage, abilities = attack.damage, attack.abilities
    hurt: Fate = (
        "destroyed" if Ability.PARALYZE in abilities else "poisoned" if Ability.POISON in abilities else "wounded"
    )
    fates: list[Fate] = []
    for armor, resistances in units:
        if damage <= 0:
            break
        if resists(resistances, attack.element):
            damage -= armor
        fates.append(hurt if damage > 0 else "unhurt")
        damage -= armor
    wounds = -(-max(damage - absorbed, 0) // hero_armor)
    drained = wounds + fates.count(hurt) if Ability.VAMPIRIC in abilities else 0
    return Hit(
        tuple(fates),
        wounds,
        wounds if Ability.POISON in abilities else 0,
        bool(wounds) and Ability.PARALYZE in abilities,
        drained,
    )


class EffectKind(Vocabulary):
    ARMOR = "armor"
    ATTACK = "attack"
    NO_ATTACK = "no-attack"
    DESTROY = "destroy"
    UNFORTIFY = "unfortify"
    IGNORE_SITE = "ignore-site"
    STRIP_RESISTANCES = "strip-resistances"
    LOSE = "lose"
    ARMOR_TO = "armor-to"
    CANCEL = "cancel"
    CUMBERSOME = "cumbersome"
    DISARM = "disarm"
    HARDER = "harder"
    NO_DEFEND = "no-defend"
    NO_SUMMON = "no-summon"
    QUENCH = "quench"


FIRST_EFFECTS = tuple(EffectKind)[:8]
"""The kinds that the first release knows."""
ON_AN_ATTACK = (EffectKind.ATTACK, EffectKind.CANCEL, EffectKind.DISARM, EffectKind.HARDER, EffectKind.QUENCH)


@dataclass(frozen=True, slots=True)
class Effect:
    """What a card does to an enemy, other than attack and block points.

    colors   of the card, or of the mana paid to a unit
    ability  the ability or the resistance that is lost
    printed  it takes only what is printed on the token
    """

    kind: EffectKind
    amount: int = 0
    colors: frozenset[str] = frozenset()
    ability: Ability | Element | None = None
    printed: bool = False


def immunity(foe: Foe, effect: Effect) -> Ability | Element | None:
    """What makes the enemy ignore this effect: arcane immunity, a resistance, an ability from its city, or nothing."""
    if effect.printed and effect.ability in foe.lent:
        return effect.ability
    if effect.kind in (EffectKind.IGNORE_SITE, EffectKind.HARDER):
        return None
    on_attack = (effect.kind in ON_AN_ATTACK and effect.kind != EffectKind.CANCEL) or effect.ability in OFFENSIVE
    on_attack = on_attack or effect.kind == EffectKind.CUMBERSOME
    if Ability.ARCANE_IMMUNITY in foe.abilities and not on_attack:
        return Ability.ARCANE_IMMUNITY
    shunned = (element for element, color in _SHUNNED_COLORS.items() if color in effect.colors)
    return next((element for element in shunned if element in foe.resistances), None)


def _changed(attack: Attack, effect: Effect) -> Attack:
    match effect.kind:
        case EffectKind.CANCEL:
            return replace(attack, state="cancelled", summon="")
        case EffectKind.DISARM:
            return replace(attack, abilities=frozenset())
        case EffectKind.HARDER:
            return replace(attack, harder=attack.harder + effect.amount)
        case EffectKind.QUENCH:
            return replace(
                attack, element=_QUENCHED.get((attack.element, Element(effect.ability or "fire")), attack.element)
            )
    return replace(attack, change=attack.change + effect.amount)


def affected(foe: Foe, effect: Effect, attack: int = 0) -> Foe:
    """The enemy after an effect to which it is not immune. `attack` picks the attack that an effect on one touches."""
    match effect.kind:
        case EffectKind.ARMOR:
            return replace(foe, armor_change=foe.armor_change + effect.amount)
        case kind if kind in ON_AN_ATTACK:
            changed = _changed(foe.attacks[attack], effect)
            return replace(foe, attacks=(*foe.attacks[:attack], changed, *foe.attacks[attack + 1 :]))
        case EffectKind.ARMOR_TO:
            return replace(foe, armor_limit=effect.amount)
        case EffectKind.CUMBERSOME:
            slow = {Ability.CUMBERSOME}
            attacks = tuple(replace(one, abilities=one.abilities | slow) for one in foe.attacks)
            return replace(foe, abilities=foe.abilities | slow, attacks=attacks)
        case EffectKind.NO_DEFEND:
            return replace(foe, has_defended=True)
        case EffectKind.NO_SUMMON:
            return replace(
                foe, attacks=tuple(Attack(0, state="cancelled") if one.summon else one for one in foe.attacks)
            )
        case EffectKind.NO_ATTACK:
            return replace(foe, silenced=True)
        case EffectKind.DESTROY:
            return replace(foe, defeated=True)
        case EffectKind.UNFORTIFY:
            return replace(foe, abilities=foe.abilities - {Ability.FORTIFIED}, site_fortifications=0)
        case EffectKind.IGNORE_SITE:
            return replace(foe, site_fortifications=0)
        case EffectKind.STRIP_RESISTANCES:
            return replace(foe, resistances=frozenset())
    lost = {effect.ability}
    attacks = tuple(replace(one, abilities=one.abilities - lost) for one in foe.attacks)
    return replace(foe, abilities=foe.abilities - lost, resistances=foe.resistances - lost, attacks=attacks)


def fame_for(earlier: int, printed: int, factor: str | None) -> int:
    """The fame of one more of a site's defenders. Half fame rounds up the sum, so it needs the `earlier` ones'."""
    if factor == "half":
        return (earlier + printed + 1) // 2 - (earlier + 1) // 2
    return printed * (2 if factor == "double" else 1)
