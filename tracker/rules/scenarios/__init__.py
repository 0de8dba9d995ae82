"""A module for each scenario that has special rules. The others need only their table in data/."""

from tracker.rules.scenarios import (  # noqa: F401
    conquer_and_hold,
    druid_nights,
    dungeon_lords,
    first_reconnaissance,
    mines_liberation,
    one_to_return,
    tezla,
    volkare,
)
