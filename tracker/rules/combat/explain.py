"""The numbers of a combat in words: what each enemy needs, and why."""

from collections.abc import Sequence

from tracker.catalog.base import Ability, Element
from tracker.rules.combat import needs
from tracker.rules.combat.needs import AttackNeed
from tracker.rules.state import arithmetic
from tracker.rules.state.arithmetic import Attack, Foe, Hit
from tracker.rules.state.combat import Combat
from tracker.rules.state.hero import Recruit
from tracker.wording import counted, joined

ON_ATTACKS = (
    Ability.SWIFT,
    Ability.BRUTAL,
    Ability.POISON,
    Ability.PARALYZE,
    Ability.ASSASSINATION,
    Ability.VAMPIRIC,
    Ability.CUMBERSOME,
)
_DEFENCES = (Ability.FORTIFIED, Ability.UNFORTIFIED, Ability.ARCANE_IMMUNITY)


def element(name: Element) -> str:
    return "cold fire" if name == Element.COLD_FIRE else name


def strength(attack: Attack) -> str:
    """As in "ice 3", "4" or "summons brown"."""
    if attack.summon:
        return f"summons {attack.summon}"
    return str(attack.value) if attack.element == Element.PHYSICAL else f"{element(attack.element)} {attack.value}"


def _abilities(attack: Attack) -> list[Ability]:
    return [ability for ability in ON_ATTACKS if ability in attack.abilities]


def attack_text(attack: Attack) -> str:
    """As in "ice 3, swift, paralyze"."""
    return ", ".join([strength(attack), *_abilities(attack)])


def attacks_text(foe: Foe) -> str:
    """All of an enemy's attacks, with the abilities that they share said once."""
    if len(foe.attacks) == 1 and foe.attacks[0].summon:
        return attack_text(foe.attacks[0])
    abilities = dict.fromkeys(ability for attack in foe.attacks for ability in _abilities(attack))
    return ", ".join(["attack " + (" + ".join(map(strength, foe.attacks)) or "none"), *abilities])


def defences(foe: Foe) -> list[str]:
    """The abilities that protect the enemy, as its token shows them."""
    found = [ability.replace("-", " ") for ability in _DEFENCES if ability in foe.abilities]
    if foe.resistances:
        found.append(f"resists {joined(one for one in Element if one in foe.resistances)}")
    if foe.card.defend:
        found.append(f"defend {foe.card.defend}")
    return found


def armor_text(foe: Foe) -> str:
    high, low = foe.armor(last_phase=False), foe.armor(last_phase=False) - foe.card.elusive_armor + foe.card.armor
    return f"armor {high} ({max(low, 1)} once blocked)" if Ability.ELUSIVE in foe.abilities else f"armor {high}"


def profile(foe: Foe) -> str:
    """The whole token on one line, without its name."""
    if foe.untargetable:
        return f"cannot be attacked · {attacks_text(foe)}"
    fame = f"fame {foe.card.fame}"
    if foe.levels:
        fame += f" for each of {counted(foe.levels, 'level')}"
    return " · ".join([", ".join([armor_text(foe), *defences(foe)]), attacks_text(foe), fame])


def summary(foe: Foe) -> str:
    return f"{foe.name} ({profile(foe)})"


def limits(combat: Combat) -> str:
    """What the site changes for the hero."""
    fight, found = combat.fight, []
    if fight.no_units:
        found.append("No units.")
    if fight.night_rules:
        found.append("Night rules.")
    if fight.fame_factor:
        found.append(f"These enemies are worth {fight.fame_factor} fame.")
    return " ".join(found + [city.bonus_text for city in combat.cities])


def block_need(attack: Attack) -> str:
    """As in "Block 10: ice 3, +2 city, swift; only fire and cold fire count in full"."""
    reasons = [f"{element(attack.element)} {attack.printed}"]
    reasons += [
        f"{amount:+d} {why}"
        for amount, why in ((attack.bonus, "city"), (attack.change + attack.harder, "effects"))
        if amount
    ]
    if Ability.SWIFT in attack.abilities:
        reasons.append("doubled as swift")
    text = f"Block {attack.block_needed}"
    if len(reasons) > 1 or attack.element != Element.PHYSICAL:
        text += f": {', '.join(reasons)}"
    if attack.element != Element.PHYSICAL:
        text += f"; all but {joined(map(element, arithmetic.efficient_blocks(attack.element)))} count half"
    return text + ("; move points lower it" if Ability.CUMBERSOME in attack.abilities else "")


def need_text(need: AttackNeed) -> str:
    """As in "Siege 7: fortified; physical counts half"."""
    if need.out_of_reach:
        return "out of reach: fortified twice"
    reasons = [f"{amount:+d} {cause}" for amount, cause in need.changes]
    if reasons or need.eluding or len(need.armors) > 1:
        reasons.insert(0, f"{'elusive armor' if need.eluding else 'armor'} {' + '.join(map(str, need.armors))}")
    if need.siege_only:
        reasons.append("fortified")
    text = f"{' or '.join(need.reaches).capitalize() or 'Attack'} {need.points}"
    if reasons:
        text += f": {', '.join(reasons)}"
    if need.halved:
        text += f"; {joined(map(element, need.halved))} {'counts' if len(need.halved) == 1 else 'count'} half"
    return text


def attack_need(targets: Sequence[Foe], foes: Sequence[Foe], *, last_phase: bool) -> str:
    """What it takes to defeat these enemies together, in words."""
    return need_text(needs.attack_need(targets, foes, last_phase=last_phase))


def hit_text(hit: Hit, units: Sequence[Recruit] = ()) -> str:
    """As in "Peasants wounded, 2 wounds, 2 more to the discard pile"."""
    parts = [f"{unit.name} {fate}" for unit, fate in zip(units, hit.units, strict=False)]
    if hit.wounds or not parts:
        parts.append(counted(hit.wounds, "wound") + (" to the hero" if parts else ""))
    if hit.wounds_to_discard:
        parts.append(f"{hit.wounds_to_discard} more to the discard pile")
    if hit.paralyzed:
        parts.append("paralyzed: the hand is discarded")
    return ", ".join(parts)
