"""The sums of combat, on plain values. The rules, the screen and the fight planner all use these."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tracker.catalog.tokens import City, Enemy, PrintedAttack
from tracker.notation.points import Points

_EFFICIENT_BLOCKS = {
    "physical": ("physical", "fire", "ice", "coldfire"),
    "fire": ("ice", "coldfire"),
    "ice": ("fire", "coldfire"),
    "coldfire": ("coldfire",),
}
_SHUNNED_COLORS = {"fire": "red", "ice": "blue"}


@dataclass(frozen=True, slots=True)
class Attack:
    """One attack of an enemy. `bonus` is its city's; `change` comes from effects and from move points."""

    printed: int
    element: str = "physical"
    abilities: frozenset[str] = frozenset()
    bonus: int = 0
    change: int = 0
    summon: str = ""
    state: str = ""
    """Empty while it is still to come, then "blocked" or "dealt"."""

    @property
    def value(self) -> int:
        return max(self.printed + self.bonus + self.change, 0)

    @property
    def block_needed(self) -> int:
        return self.value * (2 if "swift" in self.abilities else 1)

    @property
    def damage(self) -> int:
        return self.value * (2 if "brutal" in self.abilities else 1)

    @property
    def blocked(self) -> bool:
        return self.state == "blocked" or (not self.value and not self.summon)


@dataclass(frozen=True, slots=True)
class Foe:
    """An enemy in a combat. `role` is "garrison" (a site's own), "rampager" or "summon"."""

    handle: str
    token: str
    card: Enemy
    role: str
    attacks: tuple[Attack, ...]
    abilities: frozenset[str]
    resistances: frozenset[str]
    site_fortifications: int = 0
    city_armor: int = 0
    defended: int = 0
    vampiric: int = 0
    armor_change: int = 0
    has_defended: bool = False
    silenced: bool = False
    defeated: bool = False
    untargetable: bool = False
    """Volkare himself: he attacks, cannot be attacked, and falls with his last troop."""
    levels: int = 0
    """The levels that a leader has left. One falls for each multiple of its armor."""

    @property
    def name(self) -> str:
        return f"{self.card.name} {self.handle.partition('.')[2]}".strip()

    @property
    def fortifications(self) -> int:
        return ("fortified" in self.abilities) + self.site_fortifications * ("unfortified" not in self.abilities)

    @property
    def fully_blocked(self) -> bool:
        """An enemy stopped from attacking was not blocked."""
        return not self.silenced and all(attack.blocked for attack in self.attacks)

    def base_armor(self, *, last_phase: bool) -> int:
        """An elusive enemy has its lower armor only in the last phase, and only if all its attacks were blocked."""
        eluding = "elusive" in self.abilities and not (last_phase and self.fully_blocked)
        return self.card.elusive_armor if eluding else self.card.armor

    def armor(self, *, last_phase: bool) -> int:
        raised = self.base_armor(last_phase=last_phase) + self.city_armor + self.defended + self.vampiric
        return max(raised + self.armor_change, 1)


def make_foe(
    handle: str, token: str, card: Enemy, role: str, site_fortifications: int = 0, cities: Sequence[City] = ()
) -> Foe:
    """An enemy as it enters a combat, with the bonuses of the cities that it defends."""
    abilities = frozenset((*card.abilities, *["elusive"] * bool(card.elusive_armor)))
    attacks = tuple(_make_attack(printed, abilities, cities) for printed in card.attacks)
    armor = sum(city.armor_bonus for city in cities)
    return Foe(handle, token, card, role, attacks, abilities, frozenset(card.resistances), site_fortifications, armor)


def _make_attack(printed: PrintedAttack, abilities: frozenset[str], cities: Sequence[City]) -> Attack:
    if printed.summon:
        return Attack(0, summon=printed.summon)
    gained = {city.physical_attacks_gain for city in cities if city.physical_attacks_gain}
    abilities = abilities.union(printed.abilities, gained if printed.element == "physical" else ())
    bonus = sum(city.attack_bonus.get(printed.element, 0) for city in cities)
    return Attack(printed.value, printed.element, abilities, bonus)


def _halving(points: Iterable[Points], efficient: Sequence[str]) -> int:
    """Inefficient points of every element are added up and halved once."""
    full = halved = 0
    for term in points:
        if term.element in efficient:
            full += term.value
        else:
            halved += term.value
    return full + halved // 2


def resists(resistances: frozenset[str], element: str) -> bool:
    """Cold fire is resisted only by fire and ice resistance together."""
    return {"fire", "ice"} <= resistances if element == "coldfire" else element in resistances


def efficient_attacks(targets: Iterable[Foe]) -> list[str]:
    """The elements that count in full against this group: those that none of it resists."""
    resistances = [foe.resistances for foe in targets]
    return [element for element in _EFFICIENT_BLOCKS if not any(resists(one, element) for one in resistances)]


def attack_total(points: Iterable[Points], targets: Iterable[Foe]) -> int:
    return _halving(points, efficient_attacks(targets))


def reaches(targets: Iterable[Foe]) -> tuple[str, ...]:
    """The kinds of attack that can hit this group in the first phase. Its most fortified member decides."""
    return ("ranged", "siege")[max(foe.fortifications for foe in targets) :]


def defended(targets: Sequence[Foe], foes: Iterable[Foe]) -> list[tuple[Foe, Foe]]:
    """Who gives a Defend bonus to whom when this group is attacked. The player pairs them, so small ones go first."""
    defenders = [
        foe for foe in foes if foe.card.defend and not (foe.has_defended or foe.defeated or foe.role == "summon")
    ]
    open_targets = [foe for foe in targets if not foe.defended]
    return list(zip(sorted(defenders, key=lambda foe: foe.card.defend), open_targets, strict=False))


def attack_needed(targets: Sequence[Foe], foes: Iterable[Foe], *, last_phase: bool) -> int:
    """The summed armor of a group, with the Defend bonuses that attacking it would draw from any of `foes`."""
    bonuses = {target.handle: defender.card.defend for defender, target in defended(targets, foes)}
    raised = (replace(foe, defended=bonuses[foe.handle]) if foe.handle in bonuses else foe for foe in targets)
    return sum(foe.armor(last_phase=last_phase) for foe in raised)


def efficient_blocks(element: str) -> tuple[str, ...]:
    return _EFFICIENT_BLOCKS[element]


def block_total(points: Iterable[Points], *elements: str) -> int:
    """A block is efficient if it is so against any element of the attack; only a player's attack has several."""
    return _halving(points, [block for element in elements for block in _EFFICIENT_BLOCKS[element]])


@dataclass(frozen=True, slots=True)
class Hit:
    """What one unblocked attack does. `units` has the fate of each unit that the damage reached, in order."""

    units: tuple[str, ...]
    wounds: int
    wounds_to_discard: int
    paralyzed: bool
    vampiric: int


def assign(attack: Attack, units: Iterable[tuple[int, frozenset[str]]], hero_armor: int) -> Hit:
    """Deal the damage to units, each given as its armor and resistances, and the rest to the hero."""
    damage, abilities = attack.damage, attack.abilities
    hurt = "destroyed" if "paralyze" in abilities else "poisoned" if "poison" in abilities else "wounded"
    fates = []
    for armor, resistances in units:
        if damage <= 0:
            break
        if resists(resistances, attack.element):
            damage -= armor
        fates.append(hurt if damage > 0 else "unhurt")
        damage -= armor
    wounds = -(-max(damage, 0) // hero_armor)
    drained = (wounds + fates.count(hurt)) * ("vampiric" in abilities)
    return Hit(
        tuple(fates), wounds, wounds * ("poison" in abilities), bool(wounds) and "paralyze" in abilities, drained
    )


@dataclass(frozen=True, slots=True)
class Effect:
    """What a card does to an enemy, other than attack and block points.

    kind     armor, attack, no-attack, destroy, unfortify, strip-resistances, ignore-site or lose
    colors   of the card, or of the mana paid to a unit
    """

    kind: str
    amount: int = 0
    colors: frozenset[str] = frozenset()
    ability: str = ""


def immunity(foe: Foe, effect: Effect) -> str:
    """What makes the enemy ignore this effect: "arcane immunity", "fire resistance", "ice resistance" or nothing."""
    if effect.kind == "ignore-site":
        return ""
    on_attack = effect.kind == "attack" or effect.ability in ("swift", "brutal", "poison", "paralyze", "assassination")
    if "arcane-immunity" in foe.abilities and not on_attack:
        return "arcane immunity"
    shunned = (element for element, color in _SHUNNED_COLORS.items() if color in effect.colors)
    return next((f"{element} resistance" for element in shunned if element in foe.resistances), "")


def affected(foe: Foe, effect: Effect, attack: int = 0) -> Foe:
    """The enemy after an effect to which it is not immune. `attack` picks the attack that an effect on one touches."""
    match effect.kind:
        case "armor":
            return replace(foe, armor_change=foe.armor_change + effect.amount)
        case "attack":
            changed = replace(foe.attacks[attack], change=foe.attacks[attack].change + effect.amount)
            return replace(foe, attacks=(*foe.attacks[:attack], changed, *foe.attacks[attack + 1 :]))
        case "no-attack":
            return replace(foe, silenced=True)
        case "destroy":
            return replace(foe, defeated=True)
        case "unfortify":
            return replace(foe, abilities=foe.abilities - {"fortified"}, site_fortifications=0)
        case "ignore-site":
            return replace(foe, site_fortifications=0)
        case "strip-resistances":
            return replace(foe, resistances=frozenset())
    lost = {effect.ability}
    attacks = tuple(replace(one, abilities=one.abilities - lost) for one in foe.attacks)
    return replace(foe, abilities=foe.abilities - lost, resistances=foe.resistances - lost, attacks=attacks)


def fame_for(earlier: int, printed: int, factor: str | None) -> int:
    """The fame of one more of a site's defenders. Half fame rounds up the sum, so it needs the `earlier` ones'."""
    if factor == "half":
        return (earlier + printed + 1) // 2 - (earlier + 1) // 2
    return printed * (2 if factor == "double" else 1)
