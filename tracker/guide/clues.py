"""What is printed on a token, card or tile besides a name: what a player who holds it can go by."""

from tracker.catalog.base import Element
from tracker.catalog.tokens import Enemy, PrintedAttack
from tracker.guide.acts import About
from tracker.guide.menu import Clues
from tracker.notation import names
from tracker.rules import Position
from tracker.rules.combat import explain
from tracker.wording import joined


def _words(*texts: str) -> tuple[str, ...]:
    return tuple(word for text in texts for word in names.normal(text).replace("-", " ").split())


def _attack(attack: PrintedAttack) -> str:
    if attack.summon:
        return f"summons {attack.summon}"
    element = "" if attack.element == Element.PHYSICAL else explain.element(attack.element)
    return f"{attack.value} {element}".strip()


def _icons(enemy: Enemy) -> list[str]:
    abilities = dict.fromkeys((*enemy.abilities, *(one for attack in enemy.attacks for one in attack.abilities)))
    icons = [ability.replace("-", " ") for ability in abilities]
    if enemy.defend:
        icons.append(f"defend {enemy.defend}")
    if enemy.resistances:
        icons.append(f"resists {joined(enemy.resistances)}")
    return icons


def _of_enemy(enemy: Enemy) -> Clues:
    attacks, icons = [_attack(attack) for attack in enemy.attacks], _icons(enemy)
    figures = (
        ("armor", str(enemy.armor)),
        *(("attack", str(attack.value)) for attack in enemy.attacks if attack.value),
        ("fame", str(enemy.fame)),
    )
    printed = (
        ("Armor", str(enemy.armor)),
        ("Attack", ", ".join(attacks) or "none"),
        ("Fame", str(enemy.fame)),
        ("Icons", ", ".join(icons)),
    )
    return Clues(_words(enemy.pile, *attacks, *icons, "resistance" if enemy.resistances else ""), figures, printed)


def of(pos: Position, about: About | None) -> Clues:
    catalog = pos.catalog
    match about:
        case About("enemy", key) if key in catalog.enemies:
            return _of_enemy(catalog.enemies[key])
        case About("card", key) if key in catalog.cards:
            return Clues(catalog.cards[key].colors)
        case About("unit", key) if key in catalog.units:
            unit = catalog.units[key]
            figures = ("cost", str(unit.cost)), ("level", str(unit.level)), ("armor", str(unit.armor))
            return Clues(("gold" if unit.tier == "elite" else "silver",), figures)
        case About("ruin", key):
            ruin = catalog.ruins[key]
            return Clues(_words(ruin.kind, *ruin.mana, *ruin.enemies, *ruin.reward))
        case About("tile", key):
            sites = (space.site or "" for space in catalog.tiles[key].spaces.values())
            return Clues(_words(*sites), number=key.lstrip("c"))
    return Clues()
