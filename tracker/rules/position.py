"""A game together with the components and scenario that give it meaning. Everything here only reads."""

from dataclasses import dataclass
from functools import lru_cache

from tracker.catalog import Catalog
from tracker.catalog.land import Fight, Site
from tracker.catalog.scenarios import Terms
from tracker.catalog.tokens import Enemy
from tracker.game.setup import LONE_FIGHT, Setup
from tracker.game.state import Game
from tracker.rules.board import Board, Space, lay_out
from tracker.rules.hero import Hero
from tracker.rules.special import Special, special_for

DUMMY = "dummy"
VOLKARE = "volkare"
_SET_UP_OVERRIDES = ("rounds", "map", "countryside", "core_city", "core_other", "city_levels")


@dataclass(frozen=True, slots=True)
class Book:
    """What stays fixed for a whole game."""

    catalog: Catalog
    title: str
    terms: Terms
    sites: dict[str, Site]
    special: Special


@lru_cache(maxsize=8)
def open_book(catalog: Catalog, setup: Setup) -> Book:
    if setup.scenario == LONE_FIGHT:
        return Book(catalog, "Combat", Terms(), catalog.sites, Special())
    scenario = catalog.scenario(setup.scenario)
    changes = {key: getattr(setup, key) for key in _SET_UP_OVERRIDES if getattr(setup, key) is not None}
    if "player-combat" in setup.variants or "no-player-combat" in setup.variants:
        changes["no_player_combat"] = "no-player-combat" in setup.variants
    terms = scenario.terms(len(setup.heroes)).model_copy(update=changes)
    special = special_for(setup, terms)
    terms = special.adjust(setup, terms)
    changed = {key: Site.model_validate(catalog.sites[key].model_dump() | keys) for key, keys in terms.sites.items()}
    return Book(catalog, scenario.name, terms, catalog.sites | changed, special)


class Position:
    def __init__(self, game: Game, book: Book) -> None:
        self.game = game
        self.book = book
        self.catalog = book.catalog
        self.terms = book.terms
        self.special = book.special
        self.setup = game.setup

    @property
    def lone(self) -> bool:
        """Whether this is a single combat with no game around it."""
        return self.setup.scenario == LONE_FIGHT

    @property
    def round(self) -> int:
        return self.game.number("round.number")

    @property
    def time(self) -> str:
        return "night" if self.game.word("round.time") == "night" else "day"

    @property
    def over(self) -> bool:
        return bool(self.game.number("over"))

    @property
    def order(self) -> tuple[str, ...]:
        """The round order: heroes, and the dummy if there is one."""
        return self.game.at("round.order")

    @property
    def active(self) -> str:
        return self.game.word("turn.hero")

    @property
    def action(self) -> str:
        """What the turn's one action was spent on; empty while it is still free."""
        return self.game.word("turn.action")

    @property
    def path(self) -> tuple[str, ...]:
        """The spaces that the active hero has left this turn, oldest first."""
        return self.game.at("turn.path")

    @property
    def turn_begun(self) -> bool:
        return bool(self.action or self.game.number("turn.moved") or self.path or self.game.number("turn.halted"))

    @property
    def ending(self) -> bool:
        """Whether the end of the round or of the game is under way."""
        return bool(self.game.word("round.announcer") or self.game.number("goal.met"))

    @property
    def cooperative(self) -> bool:
        return self.terms.mode in ("solo", "cooperative")

    def hero(self, key: str) -> Hero:
        return Hero(self.game, self.catalog, key)

    @property
    def heroes(self) -> list[Hero]:
        return [self.hero(key) for key in self.setup.heroes]

    def name_of(self, key: str) -> str:
        """The name of anyone in the round order."""
        if key in self.setup.heroes:
            return self.catalog.heroes[key].name
        return "the dummy" if key == DUMMY else key.title()

    @property
    def sides(self) -> list[tuple[str, ...]]:
        """The heroes, grouped as they win or lose together."""
        if self.cooperative:
            return [self.setup.heroes]
        return list(self.setup.teams) or [(key,) for key in self.setup.heroes]

    def allied(self, a: str, b: str) -> bool:
        return a == b or any(a in side and b in side for side in self.sides)

    @property
    def board(self) -> Board:
        at = self.game.at
        return lay_out(at("map.tiles"), at("map.slots"), at("map.markers"))

    def space(self, name: str) -> Space:
        return self.board.spaces[name]

    def site(self, space: Space) -> Site | None:
        return self.book.sites.get(space.site)

    def fight(self, key: str) -> Fight:
        """The terms named `keep`, `keep.rival` or `monastery.burn`; "" is a fight in the open."""
        site, _, variant = key.partition(".")
        fight: Fight | None = self.book.sites.get(site)
        return (getattr(fight, variant, None) if variant else fight) or _in_the_open()

    def enemy(self, token: str, level: int = 0) -> Enemy:
        """The card of any enemy: a token, Volkare with the attack last rolled, or a leader at its level or this one."""
        if token in self.catalog.enemies:
            return self.catalog.enemies[token]
        if token == VOLKARE:
            return self.catalog.volkare.as_enemy(self.game.word("volkare.die"))
        leader = self.catalog.leaders[token]
        levels = (self.game.number(f"space.{seat.name}.level") for seat in self.board.with_site(leader.seat))
        return leader.as_enemy(level or next(levels, 1))

    def enemies(self, space: Space) -> tuple[str, ...]:
        return self.game.places.get("enemies." + space.seat, ())

    def shields(self, space: Space) -> tuple[str, ...]:
        return self.game.places.get("shields." + space.seat, ())

    def heroes_on(self, space: Space) -> list[str]:
        return [key for key in self.setup.heroes if self.game.tracks.get(f"hero.{key}.space") == space.name]


@lru_cache(maxsize=1)
def _in_the_open() -> Fight:
    return Fight(undefeated="discard")
