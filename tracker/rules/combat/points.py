"""Typed points in a combat, and units that act as points."""

from collections.abc import Callable
from dataclasses import replace

from tracker.notation.points import Points, UnitTerm, read_points, read_terms
from tracker.rules import tracks, units
from tracker.rules.combat.state import Combat
from tracker.rules.hero import Recruit
from tracker.rules.play import Play
from tracker.rules.refusal import Refusal

Worth = Callable[[Points], float]


def abilities(unit: Recruit, kind: str) -> list[tuple[Points, list[str]]]:
    """A unit's ways to give "attack", "block" or "move" points, each with the other terms of that option."""
    found = []
    for option in unit.card.options:
        terms = option.split(" + ")
        for term in terms:
            if kind in term.split() and (points := read_points(term)):
                found.append((points, [other for other in terms if other != term]))
    return found


def unit_points(unit: Recruit, points: Points, *, swift: bool = False) -> Points:
    """What an ability is worth with the unit's banner, and as a block against a swift attack."""
    bonus = unit.gift.points if unit.gift and points.reach != "move" else 0
    doubled = swift and unit.card.block_doubles_vs_swift and points.reach != "move"
    return replace(points, value=(points.value + bonus) * (2 if doubled else 1))


def gather(play: Play, text: str, kind: str, worth: Worth, *, swift: bool = False) -> list[Points]:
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


def _activate(play: Play, unit: Recruit, term: UnitTerm, kind: str, worth: Worth) -> Points:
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
        raise Refusal(f"{unit.name} has no {kind} that counts here. `{unit.handle} as 3` says what it gives.", "units")
    points, rest = max(
        ways, key=lambda way: (not any(t.startswith("pay") for t in way[1]), worth(way[0]), -len(way[1]))
    )
    play.set(f"{unit.place}.spent", 1)
    costs = [f"{other.removeprefix('pay ')} mana" for other in rest if other.startswith("pay ")]
    if unit.card.assault_influence and combat.fight.retreat:
        costs.append(f"{unit.card.assault_influence} influence")
    play.say(f"{unit.name} is spent: {kind} {points}" + (f", for {' and '.join(costs)}." if costs else "."), "units")
    for other in rest:
        if other.startswith("reputation"):
            tracks.change_reputation(play, combat.hero, int(other.split()[1]), unit.name)
    for way in unit.card.conditional:
        if kind in way.option.split() and read_points(way.option) == points:
            play.say(f"That holds only if {way.when}.", "units")
    if unit.gift and unit.gift.fame and points.reach != "move":
        tracks.gain_fame(play, combat.hero, unit.gift.fame, play.catalog.cards[unit.banner].name)
    return points
