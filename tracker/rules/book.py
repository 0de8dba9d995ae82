"""Which special rules hold in a game, and the order in which they combine."""

from collections.abc import Callable
from functools import lru_cache

from tracker.catalog import Catalog
from tracker.catalog.land import Site
from tracker.catalog.scenarios import Terms
from tracker.game.setup import LONE_FIGHT, Setup
from tracker.rules.combat import lone
from tracker.rules.scenarios.conquer_and_hold import ConquerAndHold
from tracker.rules.scenarios.druid_nights import DruidNights
from tracker.rules.scenarios.dungeon_lords import DungeonLords
from tracker.rules.scenarios.first_reconnaissance import FirstReconnaissance
from tracker.rules.scenarios.mines_liberation import MinesLiberation
from tracker.rules.scenarios.one_to_return import OneToReturn
from tracker.rules.state.position import Book
from tracker.rules.state.special import Special
from tracker.rules.tezla.hidden_valley import HiddenValley
from tracker.rules.tezla.life_and_death import LifeAndDeath
from tracker.rules.tezla.lost_relic import LostRelic
from tracker.rules.tezla.realm_of_the_dead import RealmOfTheDead
from tracker.rules.tezla.tokens import FactionTokens
from tracker.rules.variants.ambush import Ambush
from tracker.rules.variants.head_start import HeadStart
from tracker.rules.variants.pursuit import Pursuit
from tracker.rules.volkare import camp
from tracker.rules.volkare.quest import VolkaresQuest
from tracker.rules.volkare.the_return import VolkaresReturn


def _in_every_form(scenario: str, rules: type[Special]) -> dict[str, type[Special]]:
    return {f"{scenario}-{form}": rules for form in ("competitive", "cooperative", "solo")}


SCENARIOS: dict[str, type[Special]] = {
    "first-reconnaissance": FirstReconnaissance,
    "mines-liberation": MinesLiberation,
    "druid-nights": DruidNights,
    "dungeon-lords": DungeonLords,
    "conquer-and-hold": ConquerAndHold,
    "one-to-return": OneToReturn,
    "volkares-return": VolkaresReturn,
    "volkares-return-blitz": VolkaresReturn,
    "volkares-quest": VolkaresQuest,
    **_in_every_form("life-and-death", LifeAndDeath),
    **_in_every_form("the-realm-of-the-dead", RealmOfTheDead),
    **_in_every_form("the-hidden-valley", HiddenValley),
    **_in_every_form("the-lost-relic", LostRelic),
}
"""The scenarios that have rules of their own."""

LAYERS: tuple[tuple[type[Special], Callable[[Setup, Terms], bool]], ...] = (
    (Ambush, lambda setup, terms: terms.ambush or "ambush" in setup.variants),
    (FactionTokens, lambda setup, terms: "tezla" in setup.sets),
    (HeadStart, lambda setup, terms: bool(terms.start_level) or "higher-level" in setup.variants),
    (Pursuit, lambda setup, terms: terms.pursuit or "pursuit" in setup.variants),
    (camp.VolkaresCamp, camp.replaces_a_city),
)
"""Rules that can join any scenario, each with when it does.

A hook goes to the first that holds, which passes it on with `super()` to the next, and last to the scenario's own.
"""

_SET_UP_OVERRIDES = ("rounds", "map", "countryside", "core_city", "core_other", "city_levels")


def _special_rules(setup: Setup, terms: Terms) -> Special:
    own = SCENARIOS.get(setup.scenario, Special)
    layers = [layer for layer, holds in LAYERS if holds(setup, terms)]
    combined: type[Special] = type(own.__name__, (*layers, own), {}) if layers else own
    return combined()


@lru_cache(maxsize=8)
def open_book(catalog: Catalog, setup: Setup) -> Book:
    """The scenario's terms and rules, as the players' choices change them."""
    if setup.scenario == LONE_FIGHT:
        return lone.book(catalog)
    scenario = catalog.scenario(setup.scenario)
    changes = {key: getattr(setup, key) for key in _SET_UP_OVERRIDES if getattr(setup, key) is not None}
    if "player-combat" in setup.variants or "no-player-combat" in setup.variants:
        changes["no_player_combat"] = "no-player-combat" in setup.variants
    terms = scenario.terms(len(setup.heroes)).model_copy(update=changes)
    special = _special_rules(setup, terms)
    terms = special.adjust(setup, terms).reworded(level_chosen="higher-level" in setup.variants)
    changed = {key: Site.model_validate(catalog.sites[key].model_dump() | keys) for key, keys in terms.sites.items()}
    return Book(catalog, scenario.name, terms, catalog.sites | changed, special)
