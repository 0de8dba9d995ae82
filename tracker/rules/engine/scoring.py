"""The score: fame, achievements, titles and each scenario's terms, from the figures that were counted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from tracker.rules.engine.play import Play
from tracker.rules.state import counts
from tracker.rules.state.figures import Count, Figures, Miscount, OfHero, Stated, Tracked, Values
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Final
from tracker.wording import counted, joined

TITLE = (3, 1)
"""For the sole best in an achievement, and for each of those tied."""


@dataclass(frozen=True, slots=True)
class Term:
    """One way to score. A team counts its best member's points, or its `worst` one's, or their sum if `summed`."""

    label: str
    points: Callable[[str], int]
    """For a hero, by id."""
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


def _achievements(figures: Figures) -> Iterator[Term]:
    of = figures.of

    def shields(achievement: str) -> Callable[[str], int]:
        worth = counts.shields_for(achievement, figures.sites)
        return lambda hero: (
            sum(points * of(count, hero) for count, points in worth.items())
            + figures.special.achievement(figures, hero, achievement)
        )

    def leading(hero: str) -> int:
        return of(counts.UNIT_LEVELS, hero) + sum(level // 2 for level in figures.items(counts.WOUNDED_LEVELS, hero))

    yield Term("Knowledge", lambda hero: 2 * of(counts.SPELLS, hero) + of(counts.ADVANCED_ACTIONS, hero), TITLE)
    yield Term("Loot", lambda hero: 2 * of(counts.ARTIFACTS, hero) + of(counts.CRYSTALS, hero) // 2, TITLE)
    yield Term("Leader", leading, TITLE)
    yield Term("Conqueror", shields("conqueror"), TITLE)
    yield Term("Adventurer", shields("adventurer"), figures.scoring.adventurer_title)
    yield Term("Beating", lambda hero: -2 * of(counts.WOUNDS, hero), (-TITLE[0], -TITLE[1]), worst=True)


def _time(figures: Figures) -> list[tuple[str, int, int]]:
    """Each term for finishing early, with its points and how often it counts. A game given up did not finish."""
    scoring, table = figures.scoring, figures.table
    terms = [
        ("Rounds unplayed", scoring.per_unplayed_round, max(figures.terms.rounds - table(counts.LAST_ROUND), 0)),
        ("Cards in the dummy's deck", scoring.per_dummy_card, table(counts.DUMMY_CARDS)),
        ("Round not announced", scoring.round_not_announced, not table(counts.ANNOUNCED)),
    ]
    return [(label, each, 0 if table(counts.GIVEN_UP) else count) for label, each, count in terms]


def time_points(pos: Position) -> int:
    return sum(each * count for _, each, count in _time(Tracked(pos)))


def _has_all_cities(figures: Figures) -> bool:
    return 0 < figures.total(counts.CITIES_LED) >= figures.terms.core_city


def _mission(figures: Figures) -> Iterator[Term]:
    scoring = figures.scoring

    def city_points(hero: str) -> int:
        led, others = figures.of(counts.CITIES_LED, hero), figures.of(counts.CITIES_JOINED, hero)
        return scoring.city_leader * led + scoring.city_with_shield * others

    if scoring.city_leader:
        yield Term("Cities", city_points, scoring.city_title, "Greatest city conqueror")
    terms = (
        ("Cities conquered", scoring.per_city, figures.total(counts.CITIES_LED)),
        ("All cities conquered", scoring.all_cities, _has_all_cities(figures)),
        ("Everyone leads a city", scoring.everyone_leads, figures.everyone_has(counts.CITIES_LED)),
        *_time(figures),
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


def sheet_of(figures: Figures) -> Sheet:
    scoring, sides = figures.scoring, figures.sides
    terms = []
    if scoring.base != "none":
        label = "Fame" if len(sides) == len(figures.heroes) else "Lowest fame"
        terms.append(Term(label, lambda hero: figures.of(counts.FAME, hero), worst=True))
    if scoring.achievements:
        terms += _achievements(figures)
    terms += [*_mission(figures), *figures.special.score_terms(figures)]
    rows = []
    for term in terms:
        combine: Callable[[list[int]], int] = sum if term.summed else min if term.worst else max
        points = tuple(combine([term.points(hero) for hero in side]) for side in sides)
        rows.append(Row(term.label, points, term.is_title))
        if scoring.titles and not figures.terms.no_titles and term.title != (0, 0):
            rows.append(_title(term, points))
    return Sheet(sides, rows)


def _read_row(text: str) -> Row:
    """A row as a save holds it. That has no mark for a title but its first word."""
    label, *points = text.split("|")
    return Row(label, tuple(map(int, points)), is_title=label.startswith("Greatest"))


def sheet(pos: Position) -> Sheet:
    """A finished game keeps the sheet with which it ended, whatever later happens to the rules."""
    if not pos.final.result:
        return sheet_of(Tracked(pos))
    return Sheet(pos.sides, [_read_row(row) for row in pos.final.rows])


def winners(figures: Figures, final: Sheet) -> list[str]:
    decided = figures.special.winners(figures, final)
    if decided is not None:
        return decided
    if figures.cooperative:
        return list(figures.heroes) if figures.table(counts.GOAL_MET) else []
    return [hero for hero, score in final.scores.items() if score == max(final.totals)]


def verdict(figures: Figures, final: Sheet, name_of: Callable[[str], str]) -> str:
    """Who has won and with what, in words."""
    won = winners(figures, final)
    if figures.cooperative:
        return f"{'Victory' if won else 'Defeat'}, with a score of {final.totals[0]}."
    who = f"{joined(map(name_of, won))} {'wins' if len(won) == 1 else 'win'}" if won else "Nobody wins"
    ranked = sorted(zip(final.sides, final.totals, strict=True), key=lambda pair: -pair[1])
    totals = ", ".join(f"{joined(map(name_of, side))} {total}" for side, total in ranked)
    return f"{who}: {totals}." if final.rows else f"{who}."


def result(figures: Figures, final: Sheet, name_of: Callable[[str], str]) -> str:
    """The verdict, after a word that the game was given up if it was."""
    words = verdict(figures, final, name_of)
    return f"Given up. {words}" if figures.table(counts.GIVEN_UP) else words


def record(play: Play) -> str:
    """Write down the final sheet and the winners, and return the result in words."""
    figures = Tracked(play)
    final = sheet_of(figures)
    play.fill(Final.rows, ["|".join((row.label, *map(str, row.points))) for row in final.rows])
    play.fill(Final.winners, winners(figures, final))
    play.set(Final.result, result(figures, final, play.name_of))
    return play.final.result


# For a game that was not tracked


def _goal_follows(figures: Figures) -> bool | None:
    if figures.terms.goal == "all-cities-conquered":
        return _has_all_cities(figures)
    return figures.special.goal_follows(figures)


def to_count(figures: Figures) -> Iterator[Count]:
    """All that the players must count for this set-up's sheet and winners."""
    scoring, terms = figures.scoring, figures.terms
    if scoring.base != "none":
        yield counts.FAME
    if scoring.achievements:
        yield from (counts.SPELLS, counts.ADVANCED_ACTIONS, counts.ARTIFACTS, counts.CRYSTALS)
        yield from (counts.UNIT_LEVELS, counts.WOUNDED_LEVELS)
        yield from counts.shields_for("conqueror", figures.sites)
        yield from counts.shields_for("adventurer", figures.sites)
        yield counts.WOUNDS
    if scoring.city_leader or scoring.per_city or scoring.all_cities or scoring.everyone_leads:
        yield replace(counts.CITIES_LED, most=terms.core_city, together=terms.core_city)
    if scoring.city_with_shield:
        yield replace(counts.CITIES_JOINED, most=terms.core_city)
    yield from figures.special.counts(figures)
    if figures.cooperative and _goal_follows(figures) is None:
        yield counts.GOAL_MET
    if scoring.per_unplayed_round:
        yield replace(counts.LAST_ROUND, most=terms.rounds, usual=terms.rounds)
    if scoring.per_dummy_card:
        yield counts.DUMMY_CARDS
    if scoring.round_not_announced:
        yield counts.ANNOUNCED
    yield counts.GIVEN_UP


def stated(pos: Position, values: Values) -> Figures:
    """The players' figures for the position's set-up. Unless they say whether the goal was met, that follows."""
    met = bool(_goal_follows(Stated(pos, values)))
    return Stated(pos, {(counts.GOAL_MET.key, ""): (met,), **values})


def miscounts(figures: Figures, asked: Sequence[Count]) -> Iterator[Miscount]:
    """The figures that cannot be right beside the others."""
    for count in asked:
        if isinstance(count, OfHero) and count.together is not None and figures.total(count) > count.together:
            last = [hero for hero in figures.heroes if figures.of(count, hero)][-1]
            too_many = f"These come to {figures.total(count)}, and the game has only {count.together}."
            yield Miscount(count, last, "This can hold for only one hero." if count.yes_no else too_many)
    for hero in figures.heroes:
        others = figures.total(counts.CITIES_LED) - figures.of(counts.CITIES_LED, hero)
        if figures.of(counts.CITIES_JOINED, hero) > others:
            yield Miscount(counts.CITIES_JOINED, hero, f"The other heroes lead {counted(others, 'city', 'cities')}.")
    yield from figures.special.miscounts(figures)
