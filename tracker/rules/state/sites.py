"""How a site stands: held or conquered, whose it is, whether it is safe, and what it adds to a hand limit."""

from collections import Counter
from dataclasses import dataclass

from tracker.game.keys import Place
from tracker.rules.state import keys, terrain
from tracker.rules.state.board import Space
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.wording import counted


def title(pos: Position, space: Space) -> str:
    """What the players call this space: "keep", "red city", "plains"."""
    site = pos.site(space)
    if site is None:
        return pos.catalog.terrain[space.terrain].name.lower()
    if space.site == "city":
        return f"{' and '.join(city_colors(pos, space))} city"
    return site.name if "'" in site.name else site.name.lower()


def sight(pos: Position, space: Space) -> str:
    """As `title`, but a beaten rampager or a burned monastery leaves bare terrain."""
    return space.terrain if is_spent(pos, space) else title(pos, space)


def city_colors(pos: Position, space: Space) -> list[str]:
    """One colour for a city, two for a megapolis, none elsewhere."""
    halves = pos.board.halves(pos.space(space.seat)) if space.site == "city" else []
    return [color for half in halves for color in half.colors]


def cities(pos: Position) -> list[Space]:
    """The cities on the map, with any site that stands in for one: its garrison goes by a level."""
    return pos.board.with_site(*(key for key, site in pos.book.sites.items() if site.enemies_from == "level"))


def is_closed(pos: Position, space: Space) -> bool:
    return space.site == "city" and pos.terms.city_state == "closed"


def is_conquered(pos: Position, space: Space) -> bool:
    """A city falls with its last defender; any other site is conquered once it bears a shield."""
    site = pos.site(space)
    if site is None or pos.enemies(space) or is_closed(pos, space) or pos.assault.seat == space.seat:
        return False
    return site.enemies_from == "level" or bool(pos.shields(space))


def is_spent(pos: Position, space: Space) -> bool:
    """Whether the site is an empty space by now: burned, cleared or plundered of its reward."""
    site = pos.site(space)
    if site is None or pos.enemies(space):
        return False
    if site.kind == "rampaging":
        return True
    if site.paths:
        return len(pos.shields(space)) >= len(site.paths)
    return bool(pos.shields(space)) and (site.burn is not None or (site.kind == "adventure" and not site.repeatable))


def owner(pos: Position, space: Space) -> str:
    """Who holds a keep; empty for a site that nobody can own."""
    site, shields = pos.site(space), pos.shields(space)
    return shields[0] if site and site.rival and shields else ""


def leader(pos: Position, space: Space) -> str:
    """Who leads a conquered city: most shields, and of tied heroes the one who placed first."""
    shields = pos.shields(space)
    if not shields or not is_conquered(pos, space) or pos.game.flag(keys.of_space(space.seat).friendly):
        return ""
    return Counter(shields).most_common(1)[0][0]


def is_hostile(pos: Position, hero: Hero, space: Space) -> bool:
    """Whether entering is an assault."""
    if pos.special.host(pos, space):
        return True
    site = pos.site(space)
    if site is None or site.kind != "fortified":
        return False
    holder = owner(pos, space)
    return not is_conquered(pos, space) or bool(holder and not pos.allied(holder, hero.id))


def rampagers_on(pos: Position, space: Space) -> tuple[Place, ...]:
    """The places that hold the rampaging enemies on a space."""
    roaming = pos.special.roaming(pos, space)
    if not pos.enemies(space):
        return roaming
    site = pos.site(space)
    rampaging = site is None or site.kind in ("rampaging", "inhabited", "portal")
    return (keys.enemies(space.name), *roaming) if rampaging else roaming


def has_rampager(pos: Position, space: Space) -> bool:
    return bool(rampagers_on(pos, space))


def is_dark(pos: Position, space: Space | None) -> bool:
    """Whether night rules hold on the space itself, and not just inside its site."""
    site = pos.site(space) if space else None
    return site is not None and site.kind == "resource" and site.night_rules


def is_plundered(pos: Position, space: Space) -> bool:
    """A plundered city neither trades nor adds to a hand limit."""
    return pos.game.flag(keys.of_space(space.seat).plundered)


def gives_benefit(pos: Position, space: Space) -> bool:
    """Whether a mine or glade works. It does not while enemies hold it."""
    return not pos.enemies(space)


def is_shared(pos: Position, space: Space) -> bool:
    site = pos.site(space)
    return site is not None and site.shared and pos.special.holds_many(pos, space)


def others_on(pos: Position, hero: Hero, space: Space) -> list[str]:
    """The heroes whom this one cannot share the space with."""
    others = [key for key in pos.heroes_on(space) if key != hero.id]
    return others if others and not is_shared(pos, space) else []


def is_safe(pos: Position, hero: Hero, space: Space) -> bool:
    barred = not terrain.is_firm(pos, hero, space) or has_rampager(pos, space) or is_hostile(pos, hero, space)
    return not barred and not others_on(pos, hero, space)


def shielded(pos: Position) -> list[tuple[Space, tuple[str, ...]]]:
    """Every space that bears shields, with them."""
    spaces = pos.board.spaces
    return [(spaces[name], shields) for name, shields in pos.game.under(keys.shields)]


def owned(pos: Position, hero: Hero, site: str) -> list[Space]:
    return [space for space, _ in shielded(pos) if space.site == site and owner(pos, space) == hero.id]


def on_or_beside(pos: Position, hero: Hero) -> list[Space]:
    if not hero.space:
        return []
    here = pos.space(hero.space)
    return [here, *here.around.values()]


@dataclass(frozen=True, slots=True)
class HandLimit:
    """The level's limit, and each bonus with its reason."""

    base: int
    bonuses: tuple[tuple[int, str], ...]

    @property
    def total(self) -> int:
        return self.base + sum(amount for amount, _ in self.bonuses)

    @property
    def breakdown(self) -> str:
        """As in "5 + 2 keeps"."""
        return str(self.base) + "".join(f" {'+' if amount > 0 else '-'} {reason}" for amount, reason in self.bonuses)

    def __str__(self) -> str:
        return f"{self.total} = {self.breakdown}" if self.bonuses else str(self.total)


def hand_limit(pos: Position, hero: Hero) -> HandLimit:
    """Keep and city bonuses do not add up: the larger one counts."""
    near = [(0, "")]
    camps = sum(
        leader(pos, space) == hero.id
        for space, _ in shielded(pos)
        if (site := pos.site(space)) and site.counts_as_keep_for_leader
    )
    for space in on_or_beside(pos, hero):
        site = pos.site(space)
        if site is None or not pos.shields(space) or not is_conquered(pos, space) or is_plundered(pos, space):
            continue
        welcome = pos.allied(owner(pos, space), hero.id) if site.rival else hero.id in pos.shields(space)
        if site.hand_limit_per_keep and welcome:
            keeps = len(owned(pos, hero, "keep")) + camps
            near.append((keeps * site.hand_limit_per_keep, counted(keeps, "keep")))
        if site.hand_limit_leader and leader(pos, space) == hero.id:
            near.append((site.hand_limit_leader, f"{site.hand_limit_leader} city leader"))
        elif site.hand_limit_with_shield and hero.id in pos.shields(space):
            near.append((site.hand_limit_with_shield, f"{site.hand_limit_with_shield} city"))
    cards = hero.next_draw
    bonuses = (max(near), (cards, f"{abs(cards)} next draw"))
    return HandLimit(hero.level_token.hand_limit, tuple(bonus for bonus in bonuses if bonus[0]))
