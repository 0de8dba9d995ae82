"""The score: fame, achievements, titles and each scenario's terms, as if the game ended now."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass

from tracker.catalog.scenarios import Scoring
from tracker.rules.engine.play import Play
from tracker.rules.state import sites
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Final
from tracker.wording import joined

TITLE = (3, 1)
"""For the sole best in an achievement, and for each of those tied."""


@dataclass(frozen=True, slots=True)
class Term:
    """One way to score. A team counts its best member's points, or its `worst` one's, or their sum if `summed`."""

    label: str
    points: Callable[[Hero], int]
    title: tuple[int, int] = (0, 0)
    title_name: str = ""
    is_title: bool = False
    """The term is itself a title, which its `points` award."""
    worst: bool = False
    summed: bool = False


def shared(label: str, points: int) -> Term:
    """Points for the whole side."""
    return Term(label, lambda _: points)


@dataclass(frozen=True, slots=True)
class Row:
    """A line of the sheet. `is_title` marks the prize for being best in the line above."""

    label: str
    points: tuple[int, ...]
    is_title: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    """A column for each side: a hero, a team, or all the heroes together."""

    sides: list[tuple[str, ...]]
    rows: list[Row]

    @property
    def totals(self) -> list[int]:
        return [sum(row.points[column] for row in self.rows) for column in range(len(self.sides))]

    @property
    def scores(self) -> dict[str, int]:
        return {hero: total for side, total in zip(self.sides, self.totals, strict=True) for hero in side}


def _achievements(pos: Position, scoring: Scoring) -> Iterator[Term]:
    catalog = pos.catalog
    marked = [(site, shields) for space, shields in sites.shielded(pos) if (site := pos.site(space))]

    def cards(hero: Hero, kind: Container[str]) -> int:
        return sum(card in kind for card in hero.cards)

    def shields(hero: Hero, achievement: str) -> int:
        points = (site.shield_points * own.count(hero.id) for site, own in marked if site.achievement == achievement)
        return sum(points) + pos.special.achievement(pos, hero, achievement)

    def leading(hero: Hero) -> int:
        return sum(unit.card.level // 2 if unit.wounds else unit.card.level for unit in hero.units)

    yield Term("Knowledge", lambda hero: 2 * cards(hero, catalog.spells) + cards(hero, catalog.advanced_actions), TITLE)
    yield Term("Loot", lambda hero: 2 * cards(hero, catalog.artifacts) + sum(hero.crystals.values()) // 2, TITLE)
    yield Term("Leader", leading, TITLE)
    yield Term("Conqueror", lambda hero: shields(hero, "conqueror"), TITLE)
    yield Term("Adventurer", lambda hero: shields(hero, "adventurer"), scoring.adventurer_title)
    yield Term("Beating", lambda hero: -2 * hero.wounds, (-TITLE[0], -TITLE[1]), worst=True)


def _time(pos: Position, scoring: Scoring) -> list[tuple[str, int, int]]:
    """Each term for finishing early, with its points and how often it counts."""
    return [
        ("Rounds unplayed", scoring.per_unplayed_round, max(pos.terms.rounds - pos.round, 0)),
        ("Cards in the dummy's deck", scoring.per_dummy_card, len(pos.dummy.deck)),
        ("Round not announced", scoring.round_not_announced, not pos.announcer),
    ]


def time_points(pos: Position) -> int:
    return sum(each * count for _, each, count in _time(pos, pos.terms.scoring or Scoring()))


def _mission(pos: Position, scoring: Scoring) -> Iterator[Term]:
    cities = [
        space
        for space, _ in sites.shielded(pos)
        if (site := pos.site(space)) and site.enemies_from == "level" and sites.leader(pos, space)
    ]
    leaders = [sites.leader(pos, city) for city in cities]

    def city_points(hero: Hero) -> int:
        mine = [leader == hero.id for city, leader in zip(cities, leaders, strict=True) if hero.id in pos.shields(city)]
        return sum(scoring.city_leader if leads else scoring.city_with_shield for leads in mine)

    if scoring.city_leader:
        yield Term("Cities", city_points, scoring.city_title, "Greatest city conqueror")
    terms = (
        ("Cities conquered", scoring.per_city, len(cities)),
        ("All cities conquered", scoring.all_cities, 0 < len(cities) >= pos.terms.core_city),
        ("Everyone leads a city", scoring.everyone_leads, set(leaders) == set(pos.setup.heroes)),
        *_time(pos, scoring),
    )
    yield from (shared(label, each * count) for label, each, count in terms if each)


def _title(term: Term, points: tuple[int, ...]) -> Row:
    """Nobody gets a title for nothing."""
    best = min(points) if term.worst else max(points)
    prize = term.title[points.count(best) > 1] if best else 0
    return Row(
        term.title_name or f"Greatest {term.label.lower()}",
        tuple(prize if one == best else 0 for one in points),
        is_title=True,
    )


def live_sheet(pos: Position) -> Sheet:
    scoring = pos.terms.scoring or Scoring()
    terms = []
    if scoring.base != "none":
        terms.append(
            Term("Fame" if len(pos.sides) == len(pos.heroes) else "Lowest fame", lambda hero: hero.fame, worst=True)
        )
    if scoring.achievements:
        terms += _achievements(pos, scoring)
    terms += [*_mission(pos, scoring), *pos.special.score_terms(pos)]
    sides = pos.sides
    members = [[pos.hero(key) for key in side] for side in sides]
    rows = []
    for term in terms:
        combine: Callable[[list[int]], int] = sum if term.summed else min if term.worst else max
        points = tuple(combine([term.points(hero) for hero in side]) for side in members)
        rows.append(Row(term.label, points, term.is_title))
        if scoring.titles and not pos.terms.no_titles and term.title != (0, 0):
            rows.append(_title(term, points))
    return Sheet(sides, rows)


def _read_row(text: str) -> Row:
    """A row as a save holds it. That has no mark for a title but its first word."""
    label, *points = text.split("|")
    return Row(label, tuple(map(int, points)), is_title=label.startswith("Greatest"))


def sheet(pos: Position) -> Sheet:
    """A finished game keeps the sheet with which it ended, whatever later happens to the rules."""
    if not pos.final.result:
        return live_sheet(pos)
    return Sheet(pos.sides, [_read_row(row) for row in pos.final.rows])


def winners(pos: Position, scores: dict[str, int]) -> list[str]:
    decided = pos.special.winners(pos)
    if decided is not None:
        return decided
    if pos.cooperative:
        return list(pos.setup.heroes) if pos.goal.met else []
    return [hero for hero, score in scores.items() if score == max(scores.values())]


def record(play: Play) -> str:
    """Write down the final sheet and the winners, and return the result in words."""
    final = live_sheet(play)
    won = winners(play, final.scores)
    if play.cooperative:
        result = f"{'Victory' if won else 'Defeat'}, with a score of {final.totals[0]}."
    else:
        result = f"{joined(map(play.name_of, won))} {'wins' if len(won) == 1 else 'win'}" if won else "Nobody wins"
        ranked = sorted(zip(final.sides, final.totals, strict=True), key=lambda pair: -pair[1])
        totals = ", ".join(f"{joined(map(play.name_of, side))} {total}" for side, total in ranked)
        result += f": {totals}." if final.rows else "."
    play.fill(Final.rows, ["|".join((row.label, *map(str, row.points))) for row in final.rows])
    play.fill(Final.winners, won)
    play.set(Final.result, result)
    return result
