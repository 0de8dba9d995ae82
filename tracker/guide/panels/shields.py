"""Who holds what: keeps, towers and other sites by owner, and how each city stands."""

from collections import Counter
from dataclasses import dataclass

from tracker.rules import Position
from tracker.rules.state import sites
from tracker.rules.state.board import Space
from tracker.wording import capital, joined


@dataclass(frozen=True, slots=True)
class Holding:
    """One hero's shields on sites of a kind, each as the space that it lies on."""

    hero: str
    name: str
    spaces: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SiteKind:
    """`free` are the spaces of this kind that nobody has conquered."""

    title: str
    holdings: tuple[Holding, ...]
    free: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CityStanding:
    """A city, or a site that is fought like one. Its leader's holding comes first; unconquered, it has no leader."""

    space: str
    name: str
    """Its colour, where it has one."""
    title: str
    level: int
    conquered: bool
    leader: str
    holdings: tuple[Holding, ...]


@dataclass(frozen=True, slots=True)
class Shields:
    kinds: tuple[SiteKind, ...]
    cities: tuple[CityStanding, ...]


def _by_owner(pos: Position, spaces: list[Space]) -> tuple[Holding, ...]:
    held = (
        (hero, tuple(one.name for one in spaces for key in pos.shields(one) if key == hero.id)) for hero in pos.heroes
    )
    return tuple(Holding(hero.id, hero.name, own) for hero, own in held if own)


def _city(pos: Position, space: Space) -> CityStanding:
    leader, counts = sites.leader(pos, space), Counter(pos.shields(space))
    holdings = sorted(_by_owner(pos, [space]), key=lambda one: (one.hero != leader, -counts[one.hero]))
    title = capital(sites.title(pos, space))
    name = joined(sites.city_colors(pos, space), empty=title)
    return CityStanding(
        space.name, name, title, pos.level(space), sites.is_conquered(pos, space), leader, tuple(holdings)
    )


def shields(pos: Position) -> Shields:
    seats = [leader.seat for leader in pos.catalog.leaders.values()] if pos.terms.factions else []
    cities = [*sites.cities(pos), *pos.board.with_site(*seats)]
    groups = {"Keeps": pos.board.with_site("keep"), "Towers": pos.board.with_site("mage-tower")}
    listed = {*cities, *groups["Keeps"], *groups["Towers"]}
    groups["Adventures"] = [space for space, _ in sites.shielded(pos) if space not in listed]
    kinds = tuple(
        SiteKind(title, _by_owner(pos, spaces), tuple(one.name for one in spaces if not pos.shields(one)))
        for title, spaces in groups.items()
        if spaces
    )
    return Shields(kinds, tuple(_city(pos, space) for space in cities))


def status(pos: Position) -> tuple[str, ...]:
    """How the scenario stands."""
    return tuple(pos.special.status(pos))
