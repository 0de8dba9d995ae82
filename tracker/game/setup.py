"""What the players chose before the game began."""

from typing import Annotated, Literal

from pydantic import Field

from tracker.catalog.base import Count, Id, Model, Name, Positive, SetName
from tracker.catalog.scenarios import MapShape

LONE_FIGHT = "lone-fight"
"""The scenario id of a combat with no game around it."""


class Setup(Model):
    """The keys from `rounds` on change the scenario's own terms; left out, those hold."""

    scenario: Id
    heroes: Annotated[tuple[Id, ...], Field(min_length=1, max_length=5)]
    players: tuple[Name, ...] = ()
    sets: tuple[SetName, ...] = ("base",)
    seed: Annotated[int, Field(strict=True, ge=-(2**63), lt=2**63)] = 0
    draws: Literal["table", "app"] = "table"
    tiles: tuple[Id, ...] = ()
    dummy: Id | None = None
    teams: tuple[tuple[Id, ...], ...] = ()
    campaign: Name | None = None
    variants: tuple[Id, ...] = ()
    combat_level: Id | None = None
    race_level: Id | None = None
    rounds: Positive | None = None
    map: MapShape | None = None
    countryside: Count | None = None
    core_city: Count | None = None
    core_other: Count | None = None
    city_levels: tuple[Positive, ...] | None = None
