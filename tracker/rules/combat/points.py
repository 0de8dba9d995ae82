"""Typed points in a combat, and units that act as points."""

from collections.abc import Callable
from dataclasses import replace

from tracker.catalog.base import Reach
from tracker.catalog.options import Gives, OptionTerm, terms_of
from tracker.notation.points import Points, UnitTerm, read_terms
from tracker.rules.engine.play import Play
from tracker.rules.heroes import tracks, units
from tracker.rules.state.combat import Combat
from tracker.rules.state.hero import Recruit
from tracker.rules.state.refusal import Refusal

Worth = Callable[[Points], float]


def _points(term: OptionTerm) -> Points:
    return Points(term.amount, term.element, Reach.MOVE if term.gives == Gives.MOVE else term.reach)


def abilities(unit: Recruit, kind: Gives) -> list[tuple[Points, list[OptionTerm]]]:
    """A unit's ways to give attack, block or move points, each with the other terms of that option."""
    return [
        (_points(term), [other for other in terms if other != term])
        for terms in map(terms_of, unit.card.options)
        for term in terms
        if term.gives == kind
    ]


def unit_points(unit: Recruit, points: Points, *, swift: bool = False) -> Points:
    """What an ability is worth with the unit's banner, and as a block against a swift attack."""
    bonus = unit.gift.points if unit.gift and points.reach != Reach.MOVE else 0
    doubled = swift and unit.card.block_doubles_vs_swift and points.reach != Reach.MOVE
    return replace(points, value=(points.value + bonus) * (2 if doubled else 1))


def gather(play: Play, text: str, kind: Gives, worth: Worth, *, swift: bool = False) -> list[Points]:
    """The points of a line, spending the units that it names. `worth` is what some points do here; 0 is nothing."""
    used: list[str] = []
    found = []
    for term in read_terms(text):
        if isinstance(term, Points):
            found.append(term)
            continue
        unit = units.find_unit(Combat(play).hero, term.name)
        if unit.handle in used:
            raise Refusal(f"{unit.name} can act only once.", "units")
        used.append(unit.handle)
        found.append(unit_points(unit, _activate(play, unit, term, kind, worth), swift=swift))
    return found


def _activate(play: Play, unit: Recruit, term: UnitTerm, kind: Gives, worth: Worth) -> Points:
    """Without `as`, a unit uses its best ability that costs no mana, or failing that its best one."""
    combat = Combat(play)
    if combat.unit_barred(unit):
        play.protest(f"{unit.name} cannot take part in this combat.", "combat")
    if unit.wounds:
        play.protest(f"{unit.name} is wounded, and a wounded unit cannot act.", "units")
    if unit.spent:
        play.say(f"{unit.name} was already spent on record.", "units")
    ways = [way for way in abilities(unit, kind) if worth(way[0])]
    if term.points:
        ways = [way for way in ways if way[0] == term.points] or [(term.points, [])]
    if not ways:
        raise Refusal(
            f"{unit.name} has no {kind} that counts here.", "units", hint=f"`{unit.handle} as 3` says what it gives."
        )
    points, rest = max(
        ways, key=lambda way: (not any(other.gives == Gives.PAY for other in way[1]), worth(way[0]), -len(way[1]))
    )
    play.set(unit.keys.spent, True)
    costs = [f"{other.color} mana" for other in rest if other.gives == Gives.PAY]
    if unit.card.assault_influence and combat.fight.retreat:
        costs.append(f"{unit.card.assault_influence} influence")
    play.say(f"{unit.name} is spent: {kind} {points}" + (f", for {' and '.join(costs)}." if costs else "."), "units")
    for other in rest:
        if other.gives == Gives.REPUTATION:
            tracks.change_reputation(play, combat.hero, other.amount, unit.name)
    for way in unit.card.conditional:
        if [(one.gives, _points(one)) for one in terms_of(way.option)] == [(kind, points)]:
            play.say(f"That holds only if {way.when}.", "units")
    if unit.gift and unit.gift.fame and points.reach != Reach.MOVE:
        tracks.gain_fame(play, combat.hero, unit.gift.fame, play.catalog.cards[unit.banner].name)
    return points
