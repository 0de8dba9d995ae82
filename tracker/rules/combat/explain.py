"""The numbers of a combat in words: what each enemy needs, and why."""

from collections.abc import Sequence

from tracker.notation.names import counted, joined
from tracker.rules.combat import arithmetic
from tracker.rules.combat.arithmetic import Attack, Foe, Hit
from tracker.rules.combat.state import Combat
from tracker.rules.hero import Recruit

_ON_ATTACKS = ("swift", "brutal", "poison", "paralyze", "assassination", "vampiric", "cumbersome")


def element(name: str) -> str:
    return "cold fire" if name == "coldfire" else name


def attack_text(attack: Attack) -> str:
    """As in "ice 3, swift, paralyze"."""
    if attack.summon:
        return f"summons {attack.summon}"
    kind = "" if attack.element == "physical" else f"{element(attack.element)} "
    return ", ".join([f"{kind}{attack.value}", *(name for name in _ON_ATTACKS if name in attack.abilities)])


def attacks_text(foe: Foe) -> str:
    """All of an enemy's attacks, with the abilities that they share said once."""
    if len(foe.attacks) == 1 and foe.attacks[0].summon:
        return attack_text(foe.attacks[0])
    parts = [attack_text(attack).split(", ") for attack in foe.attacks]
    abilities = dict.fromkeys(name for part in parts for name in part[1:])
    return ", ".join(["attack " + (" + ".join(part[0] for part in parts) or "none"), *abilities])


def defences(foe: Foe) -> list[str]:
    """The abilities that protect the enemy, as its token shows them."""
    found = [
        name.replace("-", " ") for name in ("fortified", "unfortified", "arcane-immunity") if name in foe.abilities
    ]
    if foe.resistances:
        found.append(f"resists {joined(name for name in ('physical', 'fire', 'ice') if name in foe.resistances)}")
    return found + [f"defend {foe.card.defend}"] * bool(foe.card.defend)


def armor_text(foe: Foe) -> str:
    high, low = foe.armor(last_phase=False), foe.armor(last_phase=False) - foe.card.elusive_armor + foe.card.armor
    return f"armor {high} ({max(low, 1)} once blocked)" if "elusive" in foe.abilities else f"armor {high}"


def profile(foe: Foe) -> str:
    """The whole token on one line, without its name."""
    if foe.untargetable:
        return f"cannot be attacked · {attacks_text(foe)}"
    fame = f"fame {foe.card.fame}" + f" for each of {counted(foe.levels, 'level')}" * bool(foe.levels)
    return " · ".join([", ".join([armor_text(foe), *defences(foe)]), attacks_text(foe), fame])


def summary(foe: Foe) -> str:
    return f"{foe.name} ({profile(foe)})"


def limits(combat: Combat) -> str:
    """What the site changes for the hero."""
    fight = combat.fight
    found = ["No units."] * fight.no_units + ["Night rules."] * fight.night_rules
    found += [f"These enemies are worth {fight.fame_factor} fame."] * bool(fight.fame_factor)
    return " ".join(found + [city.bonus_text for city in combat.cities])


def block_need(attack: Attack) -> str:
    """As in "Block 10: ice 3, +2 city, swift; only fire and cold fire count in full"."""
    reasons = [f"{element(attack.element)} {attack.printed}"]
    reasons += [f"{amount:+d} {why}" for amount, why in ((attack.bonus, "city"), (attack.change, "effects")) if amount]
    reasons += ["doubled as swift"] * ("swift" in attack.abilities)
    text = f"Block {attack.block_needed}"
    if len(reasons) > 1 or attack.element != "physical":
        text += f": {', '.join(reasons)}"
    if attack.element != "physical":
        text += f"; all but {joined(map(element, arithmetic.efficient_blocks(attack.element)))} count half"
    return text + ("; move points lower it" if "cumbersome" in attack.abilities else "")


def attack_need(targets: Sequence[Foe], foes: Sequence[Foe], *, last_phase: bool) -> str:
    """As in "Siege 7: fortified; physical counts half"."""
    needed = arithmetic.attack_needed(targets, foes, last_phase=last_phase)
    reaches = () if last_phase else arithmetic.reaches(targets)
    if not last_phase and not reaches:
        return "out of reach: fortified twice"
    reasons = _armor_reasons(targets, needed, last_phase=last_phase) + ["fortified"] * (reaches == ("siege",))
    halved = [
        name for name in ("physical", "fire", "ice", "coldfire") if name not in arithmetic.efficient_attacks(targets)
    ]
    text = f"{' or '.join(reaches).capitalize() or 'Attack'} {needed}" + (f": {', '.join(reasons)}" if reasons else "")
    return text + (f"; {joined(map(element, halved))} count{'s' * (len(halved) == 1)} half" if halved else "")


def _armor_reasons(targets: Sequence[Foe], needed: int, *, last_phase: bool) -> list[str]:
    bases = [foe.base_armor(last_phase=last_phase) for foe in targets]
    changes = {
        "city": sum(foe.city_armor for foe in targets),
        "vampiric": sum(foe.vampiric for foe in targets),
        "effects": sum(
            foe.armor(last_phase=last_phase) - foe.city_armor - foe.vampiric - foe.defended for foe in targets
        )
        - sum(bases),
    }
    changes["defend"] = needed - sum(bases) - sum(changes.values())
    reasons = [f"{amount:+d} {why}" for why, amount in changes.items() if amount]
    eluding = any(base != foe.card.armor for base, foe in zip(bases, targets, strict=True))
    if reasons or eluding or len(targets) > 1:
        reasons.insert(0, f"{'elusive ' * eluding}armor {' + '.join(map(str, bases))}")
    return reasons


def hit_text(hit: Hit, units: Sequence[Recruit] = ()) -> str:
    """As in "Peasants wounded, 2 wounds, 2 more to the discard pile"."""
    parts = [f"{unit.name} {fate}" for unit, fate in zip(units, hit.units, strict=False)]
    if hit.wounds or not parts:
        parts.append(counted(hit.wounds, "wound") + " to the hero" * bool(parts))
    if hit.wounds_to_discard:
        parts.append(f"{hit.wounds_to_discard} more to the discard pile")
    return ", ".join(parts + ["paralyzed: the hand is discarded"] * hit.paralyzed)
