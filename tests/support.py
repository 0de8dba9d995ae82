"""Starting and playing games in tests, in the command line's own words."""

import random
import shlex
from collections import Counter, defaultdict
from pathlib import Path

from tracker.cli import arguments, games
from tracker.game import unknown
from tracker.game.setup import Setup
from tracker.reports import view
from tracker.rules import choices, setup
from tracker.saves import own_cards
from tracker.table import Table

WHOLE_GAME = Path(__file__).parent / "games" / "unnamed.toml"
"""A whole solo game that names no cards. The example that ships is `tracker.reports.campaign.example()`."""
CONQUEST = "--scenario full-conquest --heroes tovak,arythea"
COUNTRYSIDE = (
    "set space 1.e; explore 3 ne",
    "set space 3.nw; explore 4 w; explore 9 ne",
    "set space 3.e; explore 6 ne; explore 10 se",
    "set space 6.e; explore 11 se",
)
"""After `--tiles 1,2`, these lay all eight countryside tiles, so that `explore c7 ne` may follow."""


def new_game(options, *lines, path=None):
    """A game as `mktracker new FILE --seed 1 OPTIONS` sets it up, in memory unless a path is given."""
    parsed = arguments.parse(["new", "unused", "--seed", "1", *shlex.split(options)])
    catalog = own_cards.catalog_with(parsed.data)
    chosen = {key: value for key, value in vars(parsed).items() if key in Setup.model_fields}
    table = Table.create(path, catalog, setup.choose(catalog, **chosen))
    play(table, *lines)
    return table


def fight(options, *lines):
    parsed = arguments.parse(["fight", *shlex.split(options)])
    table = Table.fight(own_cards.catalog_with(parsed.data), games.encounter(parsed))
    play(table, *lines)
    return table


def play(table, *lines):
    """Play lines that must be accepted, and return all that was said."""
    said = []
    for line in lines:
        reply = table.submit(line)
        assert reply.ok, f"{line!r}: {reply.refusal}"
        said += [one.text for one in reply.said]
    return " ".join(said)


def refused(table, line):
    """Play a line that a rule must refuse, changing nothing, and return the message."""
    before = table.pos.game.copy()
    reply = table.submit(line)
    assert not reply.ok, f"{line!r} was accepted"
    assert table.pos.game == before
    return str(reply.refusal)


def seen(table):
    return {"game": view.game_view(table.pos), "combat": view.combat_view(table.pos)}


def hero(table, key="tovak"):
    return view.game_view(table.pos)["heroes"][key]


def space(table, name):
    return view.game_view(table.pos)["spaces"][name]


WEIGHTS = {"announce": 0.5, "rest": 0.1, "skip": 0.1, "done": 0.3, "end": 0.6, "move": 3, "explore": 6, "attack": 4}


def random_lines(table, seed, weights=WEIGHTS):
    """Lines from the game's own options until it is over. The caller plays each before asking for the next."""
    dice = random.Random(seed)
    while not table.pos.over:
        by_verb = defaultdict(list)
        for line in choices.options(table.pos):
            by_verb[line.split(":")[-1].split()[0]].append(line)
        assert by_verb, "nobody can play on"
        [verb] = dice.choices(sorted(by_verb), [weights.get(verb, 1) for verb in sorted(by_verb)])
        yield dice.choice(by_verb[verb])


COMPONENT_PLACES = (
    "pile.",
    "under.",
    "discard.",
    "offer.",
    "enemies.",
    "ruin.",
    "summons.",
    "share.",
    "drawn.",
    "unit.",
    "map.tiles",
    "dummy.cards",
)


def components(game):
    """Every tile, token, card and skill of a game, wherever it lies."""
    return Counter(
        item
        for place, items in game.places.items()
        if place.startswith(COMPONENT_PLACES)
        or (place.startswith("out.") and place != "out.tactics")
        or (place.startswith("hero.") and place.endswith((".cards", ".skills", ".tokens")))
        for item in items
        if unknown.is_known(item)
    )
