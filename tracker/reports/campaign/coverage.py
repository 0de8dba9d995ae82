"""Which heroes have finished which scenarios, and so what is still unplayed."""

from collections import Counter
from dataclasses import dataclass

from tracker.catalog import load
from tracker.catalog.scenarios import Scenario
from tracker.reports.campaign.tallies import Campaign


@dataclass(frozen=True, slots=True)
class Coverage:
    """`heroes` has every hero's name by id, and `games` counts the finished ones by scenario's id and hero's id."""

    heroes: dict[str, str]
    scenarios: dict[str, Scenario]
    games: Counter[tuple[str, str]]

    @property
    def unplayed_heroes(self) -> list[str]:
        played = {hero for _, hero in self.games}
        return [key for key in self.heroes if key not in played]

    @property
    def unplayed_scenarios(self) -> list[str]:
        played = {scenario for scenario, _ in self.games}
        return [key for key in self.scenarios if key not in played]


def coverage(campaign: Campaign) -> Coverage:
    catalog = load()
    return Coverage(
        {key: hero.name for key, hero in catalog.heroes.items()},
        {key: catalog.scenario(key) for key in catalog.scenarios},
        Counter((game.kind.scenario, hero) for game in campaign.results for hero in game.setup.heroes),
    )
