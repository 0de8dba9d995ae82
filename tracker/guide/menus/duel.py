"""The form that works out one attack in a combat between players."""

from tracker.catalog.base import Reach
from tracker.guide.forms import Form, Note, Pick, Values
from tracker.guide.menus.points import amounts, entered
from tracker.notation.points import Points
from tracker.rules import Position
from tracker.rules.combat import duel

_PHASES = {"melee": "Melee", "ranged": "Ranged and siege: blocks count half"}


def _attack(values: Values) -> list[Points]:
    reach = Reach.RANGED if values["phase"] == "ranged" else Reach.PLAIN
    return entered(values, "attack", reach) or [Points(0, reach=reach)]


def _listed(prices: list[duel.Price]) -> str:
    return " · ".join(f"{price.what} ({price.cost})" for price in sorted(prices, key=lambda price: price.cost))


def form(pos: Position, hero_id: str) -> Form:
    """This hero's attack on the other, with the damage and what it can buy."""
    target = duel.target_of(pos, hero_id) if pos.turn.opponent else None

    def line(values: Values) -> str:
        attack, block = (" + ".join(map(str, terms)) for terms in (_attack(values), entered(values, "block")))
        return f"{hero_id}: strike {attack}" + (f" against {block}" if block else "")

    def preview(values: Values) -> list[Note]:
        if target is None:
            return []
        attack = _attack(values)
        blow = duel.blow(pos.spoken, target, attack, entered(values, "block"))
        stopped = sum(term.value for term in attack) - blow.damage
        affordable = [price for price in blow.prices if price.cost <= blow.damage]
        dear = [price for price in blow.prices if price.cost > blow.damage]
        notes = [
            Note("Damage", f"{blow.damage}, after {stopped} blocked" if stopped else str(blow.damage), "strong"),
            Note("It can buy", _listed(affordable) or "nothing", "good" if affordable else ""),
        ]
        return [*notes, Note("Not enough for", _listed(dear), "dim")] if dear else notes

    sides = {"attack": f"{pos.name_of(hero_id)}'s attack", "block": f"{target.name}'s block" if target else "The block"}
    fields = [field for side, heading in sides.items() for field in amounts(side, heading)]
    title = f"{pos.name_of(hero_id)} attacks {target.name if target else 'another hero'}"
    return Form(title, [*fields, Pick("phase", "Phase", _PHASES)], line, preview, "Write it in the log")
