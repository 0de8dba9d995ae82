"""The kind of a game: the terms that two games must share for their scores to be compared."""

from dataclasses import dataclass

from tracker.catalog import load
from tracker.catalog.base import SETS
from tracker.game.setup import Setup
from tracker.rules.book import open_book
from tracker.wording import counted, joined, noun_for

_TILES = {"countryside": "countryside tile", "core_other": "core tile", "core_city": "city tile"}


@dataclass(frozen=True, slots=True)
class GameKind:
    """The terms that held, whether the players chose them or the scenario did."""

    scenario: str
    title: str
    cooperative: bool
    players: int
    teams: int
    """How many teams there were; 0 without any."""
    rounds: int
    city_levels: tuple[int, ...]
    sets: tuple[str, ...]
    combat_level: str
    race_level: str
    variants: tuple[str, ...]
    map_changes: tuple[str, ...]
    """In words, where the map was not the scenario's own."""

    @property
    def terms(self) -> list[str]:
        """All but the scenario, in words."""
        party = "solo" if self.players == 1 else counted(self.players, "player")
        cities = f"{noun_for(len(self.city_levels), 'city', 'cities')} {', '.join(map(str, self.city_levels))}"
        expansions = [SETS[key] for key in self.sets if key != "base"]
        if len(self.sets) == len(SETS):
            expansions = ["all expansions"]
        terms = [
            f"{party} in {self.teams} teams" if self.teams else party,
            counted(self.rounds, "round"),
            cities if self.city_levels else "",
            f"{self.combat_level} combat" if self.combat_level else "",
            f"{self.race_level} race" if self.race_level else "",
            f"with {joined(expansions)}" if expansions else "base game",
            *(key.replace("-", " ") for key in self.variants),
            *self.map_changes,
        ]
        return list(filter(None, terms))

    def __str__(self) -> str:
        return f"{self.title}: {' · '.join(self.terms)}"


def kind_of(setup: Setup) -> GameKind:
    catalog = load()  # a player's own cards change no scenario
    book = open_book(catalog, setup)
    terms, printed = book.terms, catalog.scenario(setup.scenario).terms(len(setup.heroes))
    shape = [f"{terms.map} map"] if terms.map != printed.map else []
    tiles = [
        counted(getattr(terms, key), noun)
        for key, noun in _TILES.items()
        if getattr(terms, key) != getattr(printed, key)
    ]
    return GameKind(
        scenario=setup.scenario,
        title=book.title,
        cooperative=terms.mode in ("solo", "cooperative"),
        players=len(setup.heroes),
        teams=len(setup.teams),
        rounds=terms.rounds,
        city_levels=terms.city_levels,
        sets=tuple(key for key in SETS if key in setup.sets),
        combat_level=setup.combat_level or next(iter(terms.combat_levels), ""),
        race_level=setup.race_level or next(iter(terms.race_levels), ""),
        variants=tuple(sorted(set(setup.variants))),
        map_changes=(*shape, *tiles),
    )
