"""The form that checks the points of an attack or a block."""

from collections.abc import Sequence

from tracker.catalog.base import Ability, Element, Reach
from tracker.catalog.vocabulary import Gives
from tracker.guide.forms import Amount, Form, Pick, Values
from tracker.notation.points import Points
from tracker.rules.combat import explain, points
from tracker.rules.state import arithmetic
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import Combat, Strike
from tracker.wording import joined

MOST = 99
_USE = {"no": "Stays out", "yes": "Joins in, and is spent"}


def amounts(key: str, group: str) -> list[Amount]:
    """A field for each element."""
    return [Amount(f"{key}-{one}", explain.element(one).capitalize(), 0, MOST, group=group) for one in Element]


def entered(values: Values, key: str, reach: Reach = Reach.PLAIN) -> list[Points]:
    """What the fields of `amounts` hold."""
    terms = (Points(int(values[f"{key}-{element}"]), element, reach) for element in Element)
    return [term for term in terms if term.value]


def _form(combat: Combat, title: str, start: str, groups: dict[Reach, str], kind: Gives, *, moves: bool) -> Form:
    units = [
        unit
        for unit in combat.hero.units
        if not (unit.spent or unit.wounds or combat.unit_barred(unit)) and points.abilities(unit, kind)
    ]

    def line(values: Values) -> str:
        terms = [str(term) for reach in groups for term in entered(values, reach, reach)]
        if moves and int(values["move"]):
            terms.append(str(Points(int(values["move"]), reach=Reach.MOVE)))
        terms += [unit.handle for unit in units if values[f"unit-{unit.handle}"] == "yes"]
        return f"{start} with {' + '.join(terms) or Points(0, reach=next(iter(groups)))}"

    fields: list[Amount | Pick] = [field for reach, group in groups.items() for field in amounts(reach, group)]
    if moves:
        fields.append(Amount("move", "Move points", 0, MOST))
    fields += [Pick(f"unit-{unit.handle}", unit.name, _USE) for unit in units]
    return Form(title, fields, line, submit="Play these points")


def blocking(combat: Combat, strike: Strike) -> Form:
    moves = Ability.CUMBERSOME in strike.attack.abilities
    groups = {Reach.PLAIN: "Block points"}
    return _form(combat, f"Block {strike.name}", f"block {strike.handle}", groups, Gives.BLOCK, moves=moves)


def attacking(combat: Combat, targets: Sequence[Foe], *, last_phase: bool) -> Form:
    """At range there are fields only for the kinds of attack that reach."""
    reaches = () if last_phase else arithmetic.reaches(targets) or (Reach.SIEGE,)
    groups = {reach: f"{reach.capitalize()} attack" for reach in reaches} or {Reach.PLAIN: "Attack points"}
    start = f"{'attack' if last_phase else 'shoot'} {', '.join(foe.handle for foe in targets)}"
    return _form(combat, f"Attack {joined(foe.name for foe in targets)}", start, groups, Gives.ATTACK, moves=False)
