"""The counts of the base rules, and how each is read from a game. A scenario names its own in its module."""

from collections import defaultdict
from collections.abc import Container, Mapping

from tracker.catalog.land import Site
from tracker.rules.state import sites
from tracker.rules.state.board import Space
from tracker.rules.state.figures import OfHero, OfTable
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.wording import capital, joined

_IN_THE_DECK = "In the deck, the hand and the discard pile."
_SHIELDS = {
    "conqueror": ("Keeps, towers, monasteries", "The hero's shields on keeps, mage towers and monasteries."),
    "adventurer": ("Adventure sites", "The hero's shields on adventure sites, ruins and mazes among them."),
}


def _cards(hero: Hero, kind: Container[str]) -> int:
    return sum(card in kind for card in hero.cards)


def _conquered(pos: Position) -> list[Space]:
    """The cities that have a leader."""
    cities = (space for space, _ in sites.shielded(pos) if (site := pos.site(space)) and site.enemies_from == "level")
    return [city for city in cities if sites.leader(pos, city)]


FAME = OfHero("fame", "Fame", "Where the hero's shield stands on the fame track.", lambda _, hero: hero.fame, most=999)
SPELLS = OfHero("spells", "Spells", _IN_THE_DECK, lambda pos, hero: _cards(hero, pos.catalog.spells))
ADVANCED_ACTIONS = OfHero(
    "advanced-actions", "Advanced actions", _IN_THE_DECK, lambda pos, hero: _cards(hero, pos.catalog.advanced_actions)
)
ARTIFACTS = OfHero(
    "artifacts",
    "Artifacts",
    "Among the hero's cards, and the banners on units.",
    lambda pos, hero: _cards(hero, pos.catalog.artifacts),
)
CRYSTALS = OfHero("crystals", "Crystals", "Of all colours.", lambda _, hero: sum(hero.crystals.values()), most=12)
UNIT_LEVELS = OfHero(
    "unit-levels",
    "Levels of unhurt units",
    "Their sum, or each one's level: 3+2+1.",
    lambda _, hero: sum(unit.card.level for unit in hero.units if not unit.wounds),
)
WOUNDED_LEVELS = OfHero(
    "wounded-levels",
    "Levels of wounded units",
    "Each one's full level, as in 3+2. The pad halves them.",
    lambda _, hero: [unit.card.level for unit in hero.units if unit.wounds],
    listed=True,
    most=4,
)
WOUNDS = OfHero("wounds", "Wounds", f"{_IN_THE_DECK} Not those on units.", lambda _, hero: hero.wounds)
CITIES_LED = OfHero(
    "cities-led",
    "Cities led",
    "Conquered cities on which the hero has most shields, or of tied heroes the first.",
    lambda pos, hero: sum(sites.leader(pos, city) == hero.id for city in _conquered(pos)),
)
CITIES_JOINED = OfHero(
    "cities-joined",
    "Other cities with a shield",
    "Conquered cities that another hero leads, and on which this one has a shield.",
    lambda pos, hero: sum(
        hero.id in pos.shields(city) and sites.leader(pos, city) != hero.id for city in _conquered(pos)
    ),
)

LAST_ROUND = OfTable(
    "last-round", "Last round played", "A day or a night is one round.", lambda pos: pos.round, least=1
)
DUMMY_CARDS = OfTable(
    "dummy-cards", "Cards in the dummy's deck", "Those that are not yet flipped.", lambda pos: len(pos.dummy.deck)
)
ANNOUNCED = OfTable(
    "announced",
    "Round's end announced",
    "Whether anyone, the dummy included, announced the end of the last round.",
    lambda pos: bool(pos.announcer),
    yes_no=True,
    usual=1,
)
GOAL_MET = OfTable(
    "goal-met", "Goal met", "Whether the scenario was won.", lambda pos: pos.goal.met, yes_no=True, decides=True
)
GIVEN_UP = OfTable(
    "given-up",
    "Given up",
    "The game was broken off. It earns nothing for finishing early.",
    lambda pos: pos.final.conceded,
    yes_no=True,
)


def _shields_on(key: str, label: str, hint: str, kinds: Container[str]) -> OfHero:
    def read(pos: Position, hero: Hero) -> int:
        return sum(shields.count(hero.id) for space, shields in sites.shielded(pos) if space.site in kinds)

    return OfHero(key, label, hint, read)


def shields_for(achievement: str, in_game: Mapping[str, Site]) -> dict[OfHero, int]:
    """The shields that count for an achievement, with the points for each. Sites of another worth are counted apart."""
    by_worth: dict[int, list[str]] = defaultdict(list)
    for key, site in in_game.items():
        if site.achievement == achievement:
            by_worth[site.shield_points].append(key)
    if not by_worth:
        return {}
    *apart, (points, kinds) = sorted(by_worth.items(), key=lambda group: len(group[1]))
    found = {}
    for worth, few in apart:
        names = joined(f"{in_game[key].name.lower()}s" for key in few)
        found[_shields_on(f"{achievement}-{worth}", capital(names), f"The hero's shields on {names}.", few)] = worth
    label, hint = _SHIELDS[achievement]
    return found | {_shields_on(achievement, f"Other {label.lower()}" if apart else label, hint, kinds): points}
