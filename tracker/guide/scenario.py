"""How a scenario stands."""

from tracker.reports import words
from tracker.rules import Position
from tracker.rules.state import naming, sites
from tracker.rules.state.board import Space
from tracker.wording import capital, counted


def standing(pos: Position) -> list[str]:
    """The time, the cities and whatever else the scenario counts, a line each."""
    lines = [words.when(pos)]
    if pos.goal.met:
        lines.append("The goal is met")
    if pos.terms.core_city and not pos.terms.city_state:
        cities = pos.board.with_site("city")
        lines += [
            f"{capital(naming.called(pos, city))}, level {pos.level(city)}: {_held(pos, city)}" for city in cities
        ]
    return lines + pos.special.status(pos)


def _held(pos: Position, city: Space) -> str:
    if not sites.is_conquered(pos, city):
        return f"unconquered, {counted(len(pos.enemies(city)), 'defender')}"
    leader = sites.leader(pos, city)
    return f"conquered, led by {pos.name_of(leader)}" if leader else "conquered"
