"""What a space costs to enter and whether it is safe ground, after the cards that are in force."""

from dataclasses import dataclass

from tracker.catalog.vocabulary import Gives
from tracker.rules.state import traces
from tracker.rules.state.board import Space
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.traces import Trace


@dataclass(frozen=True, slots=True)
class Price:
    """`cost` is None where the hero cannot enter. `through` are the effects that have changed it."""

    cost: int | None
    through: tuple[Trace, ...] = ()


def printed(pos: Position, hero: Hero | None, space: Space) -> int | None:
    """The board's cost, or that of a skill which always opens mountains."""
    terrain = pos.catalog.terrain[space.terrain]
    if not terrain.inaccessible:
        return terrain.night if pos.time == "night" else terrain.day
    if hero and space.terrain == "mountain":
        return next((skill.mountain_cost for skill in hero.skills.values() if skill.mountain_cost), None)
    return None


def _covers(effect: Trace, space: Space, *, passable: bool) -> bool:
    words = effect.term.words
    if "space" in words or "terrain" in words:
        return passable and effect.target in ("", space.name, space.terrain)
    return space.terrain in words or ("all" in words and passable)


def _precedence(effect: Trace) -> tuple[bool, bool, bool, int]:
    """A terrain's own new cost, then that of all, then the discounts that stop highest, and last what rivals add."""
    term = effect.term
    sets = "to" in term.words
    return not sets, sets and "all" in term.words, not sets and term.amount > 0, -term.limit


def price(pos: Position, hero: Hero, space: Space) -> Price:
    cost = printed(pos, hero, space)
    in_force = traces.in_force(pos.game, hero.id, Gives.COST, Gives.CLOSE)
    if closing := [one for one in in_force if one.term.gives == Gives.CLOSE and space.terrain in one.term.words]:
        return Price(None, (closing[0],))
    costs = (one for one in in_force if one.term.gives == Gives.COST)
    through = []
    for effect in sorted(costs, key=_precedence):
        term, before = effect.term, cost
        if not _covers(effect, space, passable=cost is not None):
            continue
        if "to" in term.words:
            cost = term.amount if cost is None else min(cost, term.amount)
        elif cost is not None and term.amount > 0:
            cost = max(min(cost + term.amount, term.limit or cost + term.amount), cost)
        elif cost is not None:
            cost = min(max(cost + term.amount, term.limit), cost)
        through += [effect] if cost != before else []
    return Price(cost, tuple(through))


def stride(pos: Position, hero: Hero) -> int:
    """How many spaces one step may span."""
    return max((one.term.amount for one in traces.in_force(pos.game, hero.id, Gives.STRIDE)), default=1)


def is_firm(pos: Position, hero: Hero, space: Space) -> bool:
    """Whether the terrain lets the hero end a turn there. A card that opens a lake does not make it so."""
    made_safe = (one.term.words for one in traces.in_force(pos.game, hero.id, Gives.SAFE))
    return printed(pos, hero, space) is not None or any(space.terrain in words for words in made_safe)
