"""One combat with no game around it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tracker.catalog import Catalog
from tracker.catalog.base import PILE_COLORS
from tracker.catalog.scenarios import Terms
from tracker.game.keys import BOX
from tracker.game.setup import LONE_FIGHT, Setup
from tracker.game.state import Game
from tracker.notation.lines import NotationError
from tracker.notation.names import find
from tracker.rules.combat import start
from tracker.rules.engine import agenda
from tracker.rules.engine.decide import Decision
from tracker.rules.engine.play import Play
from tracker.rules.heroes import units
from tracker.rules.state import keys
from tracker.rules.state.combat import Combat
from tracker.rules.state.position import Book, Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn
from tracker.rules.state.special import Special
from tracker.rules.supply import piles

MOST_ENEMIES = 60


@dataclass(frozen=True, slots=True)
class Encounter:
    """The arguments of `mktracker fight`, as they were typed."""

    enemies: Sequence[str]
    at: str = ""
    rampaging: Sequence[str] = ()
    level: int = 1
    units: Sequence[str] = ()
    night: bool = False


def _sites(catalog: Catalog) -> dict[str, str]:
    """What `--at` takes, with the fight that each stands for."""
    fights = {key: key for key, site in catalog.sites.items() if site.enemies or site.enemies_from}
    burnings = {key: f"{key}.burn" for key, site in catalog.sites.items() if site.burn}
    return fights | burnings | {"rival-keep": "keep.rival"} | dict.fromkeys(catalog.cities, "city")


def book(catalog: Catalog) -> Book:
    return Book(catalog, "Combat", Terms(), catalog.sites, Special())


def begin(catalog: Catalog, encounter: Encounter) -> Decision:
    setup = Setup(scenario=LONE_FIGHT, heroes=(next(iter(catalog.heroes)),))
    play = Play(Position(Game(setup), book(catalog)))
    try:
        _set_up(play, encounter)
    except NotationError as error:
        raise Refusal(str(error), "notation") from None
    agenda.run(play)
    return Decision(play.actor.id, tuple(play.events), Position(play.game, play.book))


def _set_up(play: Play, encounter: Encounter) -> None:
    catalog, hero = play.catalog, play.actor
    if not 1 <= encounter.level <= len(catalog.tracks.levels):
        raise Refusal(f"A hero's level is from 1 to {len(catalog.tracks.levels)}.", "levels")
    if not 0 < len(encounter.enemies) + len(encounter.rampaging) <= MOST_ENEMIES:
        raise Refusal(f"A combat has from 1 to {MOST_ENEMIES} enemies.", "combat")
    for pile in PILE_COLORS:
        tokens = [key for key, enemy in catalog.enemies.items() if enemy.pile == pile for _ in range(enemy.copies)]
        play.fill(keys.pile(pile), tokens)
    play.set(Position.recorded_time, "night" if encounter.night else "day")
    play.set(Turn.hero, hero.id)
    play.set(hero.keys.level, encounter.level)
    play.set(hero.keys.fame, hero.level_token.fame)
    for text in encounter.units:
        unit = find(text, piles.names_of(play, "regular", catalog.units), "a unit")
        play.put(unit, units.make_room(play, hero, checked=False))
    sites = _sites(catalog)
    at = find(encounter.at, {key: key for key in sites}, "a site with enemies") if encounter.at else ""
    rampaging = at in catalog.sites and catalog.sites[at].kind == "rampaging"
    start.begin(play, hero, "" if rampaging else sites.get(at, ""), None)
    play.fill(Combat.city_colors, [catalog.cities[at].color] if at in catalog.cities else [])
    play.fill(Combat.companions, [unit.place for unit in hero.units[:1]])
    for place, texts in ((keys.enemies("site"), encounter.enemies), (keys.enemies("rampaging"), encounter.rampaging)):
        for text in texts:
            token = find(text, piles.names_of(play, "green", catalog.enemies), "an enemy")
            pile = keys.pile(catalog.enemies[token].pile)
            play.move(token, pile if token in play.game.at(pile) else BOX, place)
        if texts:
            (start.add_garrison if place == keys.enemies("site") and not rampaging else start.add_source)(play, place)
