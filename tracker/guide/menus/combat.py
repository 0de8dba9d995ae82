"""Menus in a combat: assigning damage, cards' effects, and a leader's levels."""

from tracker.catalog.base import BASIC_COLORS, Ability, Element
from tracker.guide.acts import About, Act, Do, Open
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import common
from tracker.rules import Position
from tracker.rules.choices import rampager_name
from tracker.rules.combat import explain, phases
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import Combat, Strike
from tracker.rules.state.hero import Recruit
from tracker.wording import capital, counted


def striking(verb: str, targets: list[Foe]) -> Act:
    """Defeat these by the player's word. Of a leader, it asks how many levels fall."""
    leader = next((foe for foe in targets if foe.levels > 1), None)
    names = ", ".join(foe.handle + ("*{}" if foe is leader else "") for foe in targets)
    if leader is None:
        return Do(f"{verb} {names}")
    return common.opening(
        common.numbers("How many levels does the attack take?", range(1, leader.levels + 1), f"{verb} {names}")
    )


def damage(combat: Combat, strike: Strike, chosen: list[Recruit]) -> Menu:
    """Each way on, with what it would do. While damage is left over, a further unit may take it."""

    def assigning(units: list[Recruit]) -> Do:
        return Do(f"damage {strike.handle}" + (f" to {', '.join(unit.handle for unit in units)}" if units else ""))

    def further(units: list[Recruit]) -> Act:
        more = phases.foresee(combat, strike, units).wounds and len(combat.shields) > len(units)
        return Open(lambda pos: damage(Combat(pos), strike, units)) if more else assigning(units)

    def result(units: list[Recruit]) -> str:
        return explain.hit_text(phases.foresee(combat, strike, units), units)

    items = [
        Item(result([*chosen, unit]), further([*chosen, unit]), about=About("unit", unit.id))
        for unit in combat.shields
        if unit not in chosen
    ]
    hero = Item(f"{'The rest' if chosen else 'All'} to {combat.hero.name}: {result(chosen)}", assigning(chosen))
    return Menu(f"{strike.attack.damage} damage from {strike.name}", [hero, *items] if chosen else [*items, hero])


def effects(combat: Combat, row: Foe | Strike) -> Menu:
    foe = row.foe if isinstance(row, Strike) else row
    kinds = {f"armor -{amount}": f"Armor -{amount}" for amount in range(1, 7)}
    kinds |= {f"attack -{amount}": f"Attack -{amount}" for amount in range(1, 5)}
    kinds |= {
        "no-attack": "Does not attack",
        "destroy": "Destroyed",
        "unfortify": "Loses its fortifications",
        "ignore-site": "The site and walls do not fortify",
        "strip-resistances": "Loses its resistances",
    }
    kinds |= {
        f"lose {name}": f"Loses {name.replace('-', ' ')}"
        for name in sorted(foe.abilities - {Ability.FORTIFIED, Ability.UNFORTIFIED})
    }
    kinds |= {f"lose {name}": f"Loses {name} resistance" for name in sorted(foe.resistances)}
    items = [Item(label, _colored(combat, effect, row.handle)) for effect, label in kinds.items()]
    if isinstance(row, Strike) and Ability.CUMBERSOME in row.attack.abilities:
        moves = common.numbers(
            "How many move points?", range(1, row.attack.value + 1), f"block {row.handle} with move {{}}"
        )
        items.insert(0, Item("Move points lower its attack…", common.opening(moves)))
    if len(combat.living) > 1:
        everyone = [
            Item(label, _colored(combat, effect, "all"))
            for effect, label in kinds.items()
            if not effect.startswith("lose")
        ]
        items.append(
            Item(f"On all {counted(len(combat.living), 'enemy', 'enemies')}…", common.opening(Menu("On all", everyone)))
        )
    return Menu(f"A card's effect on {foe.name}", items)


def _colored(combat: Combat, effect: str, target: str) -> Act:
    """The card's colour is asked only where an enemy's resistance makes it matter."""
    touched = [foe for foe in combat.foes if not foe.defeated and target.partition("/")[0] in ("all", foe.handle)]
    if not any(foe.resistances & {Element.FIRE, Element.ICE} for foe in touched):
        return Do(f"effect {effect} on {target}")
    colors = {f"{color} ": color.title() for color in BASIC_COLORS} | {"": "No colour: an artifact or a skill"}
    return common.opening(common.words("The card's colour?", colors, f"effect {{}}{effect} on {target}"))


def challenges(pos: Position, spaces: list[str]) -> Menu:
    """The rampaging enemies on these spaces."""
    items = [
        Item(
            capital(rampager_name(pos, pos.space(name))), Do(f"challenge {name}"), about=About("space", name), code=name
        )
        for name in spaces
    ]
    return Menu("Challenge", items)
