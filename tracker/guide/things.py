"""What a component is, its figures, and the theme colour that it is shown in."""

from collections.abc import Container

from tracker.catalog.base import Element
from tracker.catalog.tokens import PrintedAttack
from tracker.guide.acts import About, Kind
from tracker.rules import Position
from tracker.rules.combat import explain

_KINDS: dict[str, Kind] = {
    "regular": "unit",
    "elite": "unit",
    "spells": "card",
    "actions": "card",
    "artifacts": "card",
    "skills": "skill",
    "ruins": "ruin",
    "faction": "faction-token",
}


def about(pile: str, item: str) -> About:
    return About(_KINDS.get(pile.partition("-")[0], "enemy"), item)


def color(pos: Position, about: About | None) -> str:
    """A theme colour such as "mana-red", or "" for a thing that has none."""
    catalog = pos.catalog
    match about:
        case About("card", key) if key in catalog.cards:
            return f"mana-{(*catalog.cards[key].colors, 'gold')[0]}"
        case About("enemy", key) if key in catalog.enemies:
            return f"pile-{catalog.enemies[key].pile}"
        case About("unit", key) if key in catalog.units and catalog.units[key].tier == "elite":
            return "mana-gold"
        case About("ruin", _):
            return "pile-ruin"
    return ""


def figures(pos: Position, about: About | None) -> str:
    """The numbers on an enemy token or a unit, to tell it at a glance; "" for anything else."""
    match about:
        case About("enemy", key) if key in pos.catalog.enemies:
            enemy = pos.catalog.enemies[key]
            attacks = " + ".join(map(_attack, enemy.attacks)) or "no attack"
            return f"armor {enemy.armor}, {attacks}, fame {enemy.fame}"
        case About("unit", key) if key in pos.catalog.units:
            unit = pos.catalog.units[key]
            return f"level {unit.level}, armor {unit.armor}, cost {unit.cost}"
    return ""


def _attack(attack: PrintedAttack) -> str:
    if attack.summon:
        return f"summons {attack.summon}"
    element = "" if attack.element == Element.PHYSICAL else f"{explain.element(attack.element)} "
    return f"{element}attack {attack.value}"


def guess(pos: Position, key: str, *, units: bool = False) -> About | None:
    """What an answer to a question is. Some units share their id with an enemy: `units` prefers the unit."""
    catalog = pos.catalog
    if units and key in catalog.units:
        return About("unit", key)
    sections: dict[Kind, Container[str]] = {
        "space": pos.board.spaces,
        "tactic": catalog.tactics,
        "tile": catalog.tiles,
        "enemy": catalog.enemies,
        "card": catalog.cards,
        "skill": catalog.skills,
        "ruin": catalog.ruins,
        "unit": catalog.units,
        "faction-token": catalog.faction_tokens,
    }
    return next((About(kind, key) for kind, section in sections.items() if key in section), None)
