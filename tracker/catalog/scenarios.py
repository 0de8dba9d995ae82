"""Scenarios: their set-ups, special terms and scoring. data/scenarios.toml explains each key."""

from collections.abc import Container
from string import Template
from typing import Any, Literal, Self

from tracker.catalog.base import BasicColor, Change, Component, Count, Faction, Flag, Id, Model, SetName, Text

MapShape = Literal["wedge", "open-3", "open-4", "open-5", "fixed"]
Slots = tuple[tuple[Change, Change], ...]
Title = tuple[Count, Count]

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class Scoring(Model):
    base: Literal["own-fame", "lowest-fame", "none"] = "none"
    achievements: Flag = False
    titles: Flag = False
    winner: Literal["on-portal"] | None = None
    city_leader: Count = 0
    city_with_shield: Count = 0
    city_title: Title = (0, 0)
    adventurer_title: Title = (3, 1)
    per_city: Count = 0
    all_cities: Count = 0
    everyone_leads: Count = 0
    per_unplayed_round: Count = 0
    per_dummy_card: Count = 0
    round_not_announced: Count = 0
    countryside_mine: Count = 0
    core_mine: Count = 0
    mine_title: Title = (0, 0)
    keep: Count = 0
    mage_tower: Count = 0
    volkare_bonus_by_combat: tuple[Count, ...] = ()
    volkare_per_card: Count = 0
    volkare_multiplier_by_race: tuple[float, ...] = ()
    faction_title: Count = 0
    per_faction_token: Count = 0
    per_leader: Count = 0
    per_graveyard: Count = 0
    per_piece: Count = 0
    relic_title: Title = (0, 0)
    all_goals: Count = 0
    everyone_on_leader: Count = 0
    everyone_on_both_leaders: Count = 0
    everyone_found_piece: Count = 0


class Terms(Model):
    """Everything that a scenario fixes. A set-up row overrides the keys that it names."""

    mode: Literal["competitive", "very-competitive", "cooperative", "solo"] = "competitive"
    goal: Id | None = None
    goal_text: Text = ""
    special_text: Text = ""
    goal_pattern: Text = ""
    special_pattern: Text = ""
    rounds: Count = 0
    map: MapShape = "wedge"
    countryside: Count = 0
    core_city: Count = 0
    core_other: Count = 0
    countryside_slots: Slots = ()
    core_slots: Slots = ()
    city_levels: tuple[Count, ...] = ()
    city: BasicColor | None = None
    city_state: Literal["closed", "friendly", "ruined"] | None = None
    city_last: Flag = False
    tiles: tuple[Id, ...] = ()
    keep_tiles_with: tuple[Id, ...] = ()
    core_tiles_with: tuple[Id, ...] = ()
    tiles_note: Text = ""
    countryside_in_order: Flag = False
    core_tiles_on_coast: Flag = False
    teams: Flag = False
    dummy: Flag = False
    tactics: Literal["solo", "cooperative", "dummy-first", "lone-hero-retires"] | None = None
    no_player_combat: Flag = False
    no_elite_units: Flag = False
    no_titles: Flag = False
    elite_from_round: Count = 0
    highest_unit_level: Count = 0
    advanced_actions: Count = 0
    start_fame: Count = 0
    start_level: Count = 0
    start_reputation: Change = 0
    extra_dice: Count = 0
    extra_units: Count = 0
    fame_per_level: Count = 0
    fame_per_tile: Count = 0
    extra_fame_per_city_tile: Count = 0
    explore_multiplier: Count = 1
    sites: dict[Id, dict[str, Any]] = {}
    scoring: Scoring | None = None
    volkare: Flag = False
    camp_slot: tuple[Change, Change] | None = None
    camp_text: Text = ""
    deserters_enlist: Flag = False
    directions: dict[Id, Id] = {}
    combat_levels: tuple[Id, ...] = ()
    race_levels: tuple[Id, ...] = ()
    wounds_by_race: tuple[Count, ...] = ()
    city_level_by_combat: tuple[Count, ...] = ()
    volkare_level_by_combat: tuple[Count, ...] = ()
    marked_units_by_race: tuple[Count, ...] = ()
    factions: tuple[Faction, ...] = ()
    cities: dict[Id, Id] = {}
    glade_tiles: Count = 0
    leader_level: Count = 0
    ambush: Flag = False
    pursuit: Flag = False

    def reworded(self, *, level_chosen: bool = False) -> Self:
        """These terms, with their own figures in the goal and the special rules."""
        cities, nights = self.core_city, dict(zip(range(2, 14, 2), _ORDINALS, strict=True))
        figures = {
            "all_cities": {1: "the city", 2: "both cities"}.get(cities, f"all {cities} cities"),
            "a_city": "the city" if cities == 1 else "a city",
            "The_cities": "The city" if cities == 1 else "The cities",
            "last_night": f"the {nights[self.rounds]} night" if self.rounds in nights else "the last round",
            "start_level": "a level of your choice" if level_chosen else f"level {self.start_level}",
            "and_no_player_combat": " and no player combat" if self.no_player_combat else "",
        }
        patterns = {"goal_text": self.goal_pattern, "special_text": self.special_pattern}
        texts = {key: Template(pattern).safe_substitute(figures) for key, pattern in patterns.items() if pattern}
        return self.model_copy(update=texts)


class SetupRow(Terms):
    players: Count
    variant: Flag = False
    needs: SetName = "base"


class Scenario(Component, Terms):
    setups: tuple[SetupRow, ...]

    @property
    def player_counts(self) -> list[int]:
        return self.player_counts_with(())

    def player_counts_with(self, sets: Container[str]) -> list[int]:
        """An expansion may make room for one more player."""
        return [row.players for row in self.setups if row.needs in ("base", self.set) or row.needs in sets]

    def terms(self, players: int) -> Terms:
        """The terms for that many players, or for the largest set-up if none is printed for so many."""
        row = next((row for row in self.setups if row.players == players), self.setups[-1])
        values = {
            key: getattr(source, key)
            for source in (self, row)
            for key in source.model_fields_set & Terms.model_fields.keys()
        }
        return Terms(**values)
