"""A game together with the components and scenario that give it meaning. Everything here only reads."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from tracker.catalog import Catalog
from tracker.catalog.base import Time
from tracker.catalog.land import Fight, Site
from tracker.catalog.scenarios import Terms
from tracker.catalog.tokens import Enemy
from tracker.game.keys import Word
from tracker.game.setup import LONE_FIGHT
from tracker.game.state import Game
from tracker.rules.state import keys
from tracker.rules.state.board import Board, Space, lay_out
from tracker.rules.state.hero import Hero
from tracker.rules.state.sections import Assault, Dummy, Final, Goal, Map, Turn, TurnAction
from tracker.rules.state.special import Special
from tracker.rules.state.views import Field, View, flag, number, one_of, place, word

DUMMY = "dummy"


@dataclass(frozen=True, slots=True)
class Book:
    """What stays fixed for a whole game."""

    catalog: Catalog
    title: str
    terms: Terms
    sites: dict[str, Site]
    special: Special
    table_talk: bool = False
    """Whether the rules word things as people at the table do, and not as the notation does. See `Position.spoken`."""


class Position(View):
    """What the rules read. Its fields are those of the round; the rest of the game is in its sections and heroes."""

    round = number("round.number")

    recorded_time: Field[Word[Time], Time] = one_of("round.time")
    order = place("round.order")
    """The round order: the heroes, and anyone whom the app plays."""
    announcer = word("round.announcer")
    """Who has announced the end of the round."""
    over = flag("over")
    source = place("source")
    """The dice in the Source, where the app knows them."""
    packed = flag("pack.packed")
    """The table was packed up, and nobody has played on since."""
    last_serial = number("serial")

    def __init__(self, game: Game, book: Book) -> None:
        super().__init__(game)
        self.book = book
        self.catalog = book.catalog
        self.terms = book.terms
        self.special = book.special
        self.setup = game.setup
        self.turn = Turn(game)
        self.map = Map(game)
        self.dummy = Dummy(game)
        self.assault = Assault(game)
        self.goal = Goal(game)
        self.final = Final(game)

    @property
    def lone(self) -> bool:
        """Whether this is a single combat with no game around it."""
        return self.setup.scenario == LONE_FIGHT

    @cached_property
    def spoken(self) -> "Position":
        """The same position, whose questions, choices and refusals are worded for a screen.

        There a hero goes by the player's name, and a space by what stands on it. Saves and commands keep the codes.
        """
        return self if self.book.table_talk else Position(self.game, replace(self.book, table_talk=True))

    def voiced(self, written: str, spoken: str) -> str:
        """Whichever of two wordings fits this position: the notation's, or the table's."""
        return spoken if self.book.table_talk else written

    @property
    def time(self) -> Time:
        return "night" if self.recorded_time == "night" else "day"

    @property
    def active(self) -> str:
        return self.turn.hero

    @property
    def action(self) -> TurnAction:
        """What the turn's one action was spent on; empty while it is still free."""
        return self.turn.action

    @property
    def path(self) -> tuple[str, ...]:
        """The spaces that the active hero has left this turn, oldest first."""
        return self.turn.path

    @property
    def turn_begun(self) -> bool:
        return bool(self.action or self.turn.moved or self.path or self.turn.halted)

    @property
    def ending(self) -> bool:
        """Whether the end of the round or of the game is under way."""
        return bool(self.announcer or self.goal.met)

    @property
    def cooperative(self) -> bool:
        return self.terms.mode in ("solo", "cooperative")

    def hero(self, key: str) -> Hero:
        return Hero(self.game, self.catalog, key, self.book.table_talk)

    @property
    def heroes(self) -> list[Hero]:
        return [self.hero(key) for key in self.setup.heroes]

    def name_of(self, key: str) -> str:
        """The name of anyone in the round order."""
        if key in self.setup.heroes:
            return self.hero(key).name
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
        return lay_out(self.map.tiles, self.map.slots, self.map.markers)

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
        """The card of any enemy: a token, the scenario's commander, or a leader at its level or this one."""
        if token in self.catalog.enemies:
            return self.catalog.enemies[token]
        if commander := self.special.commander(self, token):
            return commander
        leader = self.catalog.leaders[token]
        levels = map(self.level, self.board.with_site(leader.seat))
        return leader.as_enemy(level or next(levels, 1))

    def enemies(self, space: Space) -> tuple[str, ...]:
        return self.game.at(keys.enemies(space.seat))

    def shields(self, space: Space) -> tuple[str, ...]:
        return self.game.at(keys.shields(space.seat))

    def ruin(self, space: Space) -> tuple[str, ...]:
        """The ruins token on a space, if there is one."""
        return self.game.at(keys.ruin(space.name))

    def level(self, space: Space) -> int:
        """The level of the city or leader on a space; 0 where there is none."""
        return self.game.number(keys.of_space(space.seat).level)

    def paths_won(self, space: Space) -> tuple[str, ...]:
        """The Move costs of a maze's paths that bear a shield."""
        return self.game.at(keys.of_space(space.name).paths)

    def pile(self, name: str) -> tuple[str, ...]:
        """What may come next from a pile or deck, in no order."""
        return self.game.at(keys.pile(name))

    def tactic_of(self, who: str) -> str:
        """The tactic of anyone in the round order; empty while there is none."""
        return "".join(self.game.at(keys.tactic(who)))

    def heroes_on(self, space: Space) -> list[str]:
        return [key for key in self.setup.heroes if self.game.word(keys.of_hero(key).space) == space.name]


@lru_cache(maxsize=1)
def _in_the_open() -> Fight:
    return Fight(undefeated="discard")
