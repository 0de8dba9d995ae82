"""Starting a game: checking what the players chose against every scenario and variant, and its first entry."""

from collections.abc import Container, Iterable
from typing import Any

from pydantic import ValidationError

from tracker.catalog import Catalog
from tracker.catalog.base import SETS
from tracker.catalog.checking import explain
from tracker.catalog.scenarios import Terms
from tracker.game.events import Drew
from tracker.game.setup import Setup
from tracker.game.state import Game
from tracker.notation.lines import NotationError
from tracker.notation.names import find, plain
from tracker.rules.book import open_book
from tracker.rules.engine import agenda
from tracker.rules.engine.decide import Decision
from tracker.rules.engine.play import Play
from tracker.rules.land import exploring
from tracker.rules.rounds import laying_out
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.wording import either

VARIANTS = {
    "player-combat": "Heroes may attack each other, even where the scenario says not",
    "no-player-combat": "Heroes never attack each other",
    "megapolis": "The last city revealed is a megapolis",
    "volkare-camp": "Volkare's camp replaces one of the cities",
    "ambush": "Rampaging enemies beyond the starting tiles ambush",
    "pursuit": "Rampaging enemies pursue whoever reveals them",
    "no-faction-tokens": "A faction's enemy gives 1 more fame in place of a token",
    "higher-level": "The heroes start at a higher level",
}
VARIANT_SETS = {"volkare-camp": "lost-legion"} | dict.fromkeys(
    ("ambush", "pursuit", "no-faction-tokens", "higher-level"), "tezla"
)
"""The variants that come with an expansion."""
TEAM_GAME = 4


def variants_for(sets: Container[str]) -> dict[str, str]:
    """The variants that these sets allow."""
    return {key: text for key, text in VARIANTS.items() if key not in VARIANT_SETS or VARIANT_SETS[key] in sets}


def choose(catalog: Catalog, **choices: Any) -> Setup:
    """A checked set-up from the players' words: the keys of `Setup`, with names as they were typed."""
    try:
        return _choose(catalog, {key: value for key, value in choices.items() if value not in (None, "", [], ())})
    except NotationError as error:
        raise Refusal(str(error), "set-up") from None
    except ValidationError as error:
        raise Refusal(f"That set-up cannot be used: {explain(error)}.", "set-up") from None


def _choose(catalog: Catalog, chosen: dict[str, Any]) -> Setup:
    def hero(text: str) -> str:
        return find(text, {key: card.name for key, card in catalog.heroes.items()}, "a hero")

    key = find(chosen.get("scenario", ""), {key: one.name for key, one in catalog.scenarios.items()}, "a scenario")
    scenario = catalog.scenario(key)
    heroes = [hero(text) for text in chosen.get("heroes", ())]
    words = chosen.get("sets", ())
    sets = {"base", scenario.set, *(SETS if "all" in words else (find(word, SETS, "a set") for word in words))}
    if len(set(heroes)) < len(heroes):
        raise Refusal("Each hero can be played only once.", "set-up")
    if len(heroes) not in scenario.player_counts_with(sets):
        counts = either([str(count) for count in scenario.player_counts_with(sets)])
        raise Refusal(
            f"{scenario.name} is for {counts} {'player' if counts == '1' else 'players'}, not {len(heroes)}.", "set-up"
        )
    terms = scenario.terms(len(heroes))
    chosen |= {
        "scenario": key,
        "heroes": heroes,
        "sets": [name for name in SETS if name in sets],
        "teams": [[hero(text) for text in team] for team in chosen.get("teams", ())],
        "variants": [find(word, plain(VARIANTS), "a variant") for word in chosen.get("variants", ())],
        "tiles": [word.strip().lower() for word in chosen.get("tiles", ())],
    }
    if terms.dummy or terms.volkare:
        unused = [one for one, card in catalog.heroes.items() if one not in heroes and card.set in sets]
        unused = unused or [one for one in catalog.heroes if one not in heroes]
        chosen["dummy"] = hero(chosen["dummy"]) if "dummy" in chosen else unused[chosen.get("seed", 0) % len(unused)]
    elif "dummy" in chosen:
        raise Refusal(f"{scenario.name} has no dummy player.", "set-up")
    for name, levels in (("combat_level", terms.combat_levels), ("race_level", terms.race_levels)):
        if levels or name in chosen:
            chosen[name] = find(
                chosen.get(name) or levels[0], plain(levels), f"a {name.replace('_', ' ')} of this scenario"
            )
    if terms.goal == "concession" and len(heroes) == TEAM_GAME and not chosen["teams"]:
        chosen["teams"] = [heroes[0::2], heroes[1::2]]
    setup = Setup(**chosen)
    _check(catalog, setup, terms)
    return setup


def _check(catalog: Catalog, setup: Setup, printed: Terms) -> None:
    book = open_book(catalog, setup)
    terms, tiles = book.terms, {kind: laying_out.tiles_in_box(book, setup, kind) for kind in exploring.KINDS}
    stock = {kind: len(tiles[kind]) for kind in exploring.KINDS}
    members = sorted(hero for team in setup.teams for hero in team)
    first = 2 if terms.map == "wedge" or terms.camp_slot == (0, 1) else 3
    lacking = [key for key in setup.variants if key not in variants_for(setup.sets)]
    changed = (setup.map, setup.countryside, setup.core_city, setup.core_other)
    faults = {
        **{f"The variant {key} needs the set {VARIANT_SETS[key]}.": True for key in lacking},
        "Volkare's camp replaces a hostile city, in a scenario without Volkare.": "volkare-camp" in setup.variants
        and bool(terms.volkare or terms.city_state or not terms.city_levels),
        "Volkare's Return needs the map with four columns.": bool(terms.camp_slot) and terms.map != printed.map,
        "The dummy must be a hero whom nobody plays.": setup.dummy in setup.heroes,
        "There are more players' names than heroes.": len(setup.players) > len(setup.heroes),
        "Teams must hold every hero once, in two or more teams, in a scenario that has teams.": bool(setup.teams)
        and (members != sorted(setup.heroes) or len(setup.teams) < 2 or not terms.teams),
        "A fixed map cannot be changed, nor chosen for another scenario.": "fixed" in (printed.map, terms.map)
        and any(value is not None for value in changed),
        f"The chosen sets hold {stock['countryside']} countryside tiles, and the map needs at least {first}.": (
            setup.countryside is not None and not first <= setup.countryside <= stock["countryside"]
        ),
        f"The chosen sets hold {stock['core']} core tiles without a city.": (setup.core_other or 0) > stock["core"],
        f"The game needs from 1 to {stock['city']} city tiles.": setup.core_city is not None
        and not 1 <= setup.core_city <= stock["city"],
        f"A city's level is at most {2 * exploring.HIGHEST_CITY}, as a megapolis.": any(
            level > 2 * exploring.HIGHEST_CITY for level in terms.city_levels
        ),
        "A megapolis needs a second city that the game does not use.": sum(
            level > exploring.HIGHEST_CITY for level in terms.city_levels
        )
        + terms.core_city
        > max(stock["city"], printed.core_city)
        or ("megapolis" in setup.variants and terms.core_city >= stock["city"]),
        f"This map starts with {first} tiles face up, each a different countryside tile of the chosen sets.": (
            len(setup.tiles) > first
            or len(set(setup.tiles)) < len(setup.tiles)
            or not set(setup.tiles) <= set(tiles["countryside"])
        ),
    }
    for message, fault in faults.items():
        if fault:
            raise Refusal(message, "set-up")


def begin(catalog: Catalog, setup: Setup, recorded: Iterable[Drew] = ()) -> Decision:
    """The game's first entry."""
    play = Play(Position(Game(setup), open_book(catalog, setup)), recorded)
    laying_out.lay_out(play)
    agenda.run(play)
    return Decision(setup.heroes[0], tuple(play.events), Position(play.game, play.book))
