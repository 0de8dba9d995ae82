"""Shades of Tezla: its four scenarios, and the rules that it can add to any other."""

from tracker.rules.scenarios.tezla import (  # noqa: F401
    ambush,
    head_start,
    hidden_valley,
    life_and_death,
    lost_relic,
    pursuit,
    realm_of_the_dead,
    tokens,
)
