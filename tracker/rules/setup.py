"""Setting up a game: checking what the players chose, and the events that lay out the table."""

from collections.abc import Container, Iterable, Mapping
from typing import Any

from pydantic import ValidationError

from tracker.catalog import Catalog
from tracker.catalog.base import PILE_COLORS, SETS, Component
from tracker.catalog.checking import explain
from tracker.catalog.scenarios import Terms
from tracker.game import hexes
from tracker.game.events import Drew, Task
from tracker.game.setup import Setup
from tracker.game.state import Game
from tracker.notation.lines import NotationError
from tracker.notation.names import either, find, plain
from tracker.rules import agenda, dummy, exploring, offers, piles, rounds, source
from tracker.rules.agenda import runs
from tracker.rules.decide import Decision
from tracker.rules.play import Play
from tracker.rules.position import DUMMY, Position, open_book
from tracker.rules.refusal import Refusal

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
        raise Refusal(f"{scenario.name} is for {counts} player{'s' * (counts != '1')}, not {len(heroes)}.", "set-up")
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
    terms = open_book(catalog, setup).terms
    stock = {kind: len(_tiles(catalog, setup, kind)) for kind in exploring.KINDS}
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
            or not set(setup.tiles) <= set(_tiles(catalog, setup, "countryside"))
        ),
    }
    for message, fault in faults.items():
        if fault:
            raise Refusal(message, "set-up")


def _tiles(catalog: Catalog, setup: Setup, kind: str) -> list[str]:
    named = open_book(catalog, setup).terms.tiles
    tiles = ((key, tile) for key, tile in catalog.tiles.items() if tile.kind == kind)
    return [key for key, tile in tiles if key in named or (tile.set in setup.sets and not tile.scenario_only)]


def begin(catalog: Catalog, setup: Setup, recorded: Iterable[Drew] = ()) -> Decision:
    """The game's first entry."""
    play = Play(Position(Game(setup), open_book(catalog, setup)), recorded)
    terms = play.terms
    for group in piles.GROUPS:
        play.set(f"draws.{group}", "app" if group == "dummy" else setup.draws)
    play.say(f"{play.book.title}. {terms.goal_text} {terms.special_text}".strip(), "scenario")
    _fill_piles(play)
    play.set("round.number", 1)
    play.set("round.time", "day")
    play.fill("round.order", [*setup.heroes, *[DUMMY] * terms.dummy])
    exploring.place(play, "start-a" if terms.map == "wedge" else "start-b", (0, 0))
    for hero in play.heroes:
        play.set(hero.key("space"), "start.c")
        play.set(hero.key("level"), 1)
        play.set(hero.key("fame"), terms.start_fame)
        play.set(hero.key("reputation"), terms.start_reputation)
    if terms.dummy and setup.dummy:
        dummy.set_up(play, setup.dummy)
    rounds.await_tactics(play)
    play.next(Task("lay-out"), Task("start-round"))
    play.special.set_up(play)
    agenda.run(play)
    return Decision(setup.heroes[0], tuple(play.events), Position(play.game, play.book))


@runs("lay-out")
def _lay_out(play: Play, task: Task) -> None:
    source.roll_all(play)
    offers.deal_units(play)
    offers.refill(play, "actions")
    offers.refill(play, "spells")
    slots = [slot for slot in exploring.first_slots(play) if slot not in play.board.tiles]
    named = [
        Task("start-tile", subject=f"{tile} {hexes.write_pair(slot)}")
        for tile, slot in zip(play.setup.tiles, slots, strict=False)
    ]
    play.next(*named, *(Task("tile", subject=hexes.write_pair(slot)) for slot in slots[len(named) :]))


@runs("start-tile")
def _lay_named_tile(play: Play, task: Task) -> None:
    tile, slot = task.subject.split()
    exploring.lay(play, tile, hexes.read_pair(slot))


def _stock(pos: Position, components: Mapping[str, Component]) -> list[str]:
    """Every copy of those components that the chosen sets hold."""
    chosen = ((key, one) for key, one in components.items() if one.set in pos.setup.sets)
    return [key for key, one in chosen for _ in range(getattr(one, "copies", 1))]


def _fill_piles(play: Play) -> None:
    catalog, terms = play.catalog, play.terms
    tokens = _stock(play, catalog.enemies)
    for pile in dict.fromkeys((*PILE_COLORS, *(piles.token_pile(play, token) for token in tokens))):
        play.fill(f"pile.{pile}", [token for token in tokens if piles.token_pile(play, token) == pile])
    play.fill("pile.ruins", _stock(play, catalog.ruins))
    play.fill("pile.artifacts", _stock(play, catalog.artifacts))
    actions, spells = _stock(play, catalog.advanced_actions), _stock(play, catalog.spells)
    play.fill("pile.actions", actions[: terms.advanced_actions or None])
    play.fill("pile.spells", [key for key in spells if not (play.cooperative and catalog.spells[key].competitive)])
    units = [key for key in _stock(play, catalog.units) if catalog.units[key].level <= (terms.highest_unit_level or 99)]
    for tier in ("regular", "elite"):
        play.fill(f"pile.{tier}", [key for key in units if catalog.units[key].tier == tier])
    left_out = "competitive" if play.cooperative else "cooperative"
    for hero in (*play.setup.heroes, *filter(None, [play.setup.dummy])):
        boxes = {*play.setup.sets, catalog.heroes[hero].set}
        skills = ((key, skill) for key, skill in catalog.skills.items() if skill.hero == hero and skill.set in boxes)
        play.fill(f"pile.skills-{hero}", [key for key, skill in skills if skill.interactive != left_out])
    for kind, count in zip(exploring.KINDS, (terms.countryside, terms.core_other, terms.core_city), strict=True):
        play.fill(f"pile.{kind}", _tiles(catalog, play.setup, kind))
        play.set(f"tiles.{kind}", min(count, len(play.game.at(f"pile.{kind}"))))
