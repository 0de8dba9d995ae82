"""Telling people's words from the notation, and the random games in which to look for it."""

import re

from tests.support import new_game, play, random_lines
from tracker.catalog import load

CATALOG = load()
HEROES = ("tovak", "arythea", "goldyx", "norowas")
PLAYERS = ("Ann", "Bob", "Cy", "Dee")

_SECTIONS = ("cards", "units", "skills", "enemies", "ruins", "tactics", "faction_tokens", "leaders", "sites", "tiles")
_IDS = {key for section in _SECTIONS for key in getattr(CATALOG, section) if "-" in key}
_CODE = re.compile(r"`|\w\.(?:c|ne|e|se|sw|w|nw)\b|[a-z]\.\d|\b(?:ne|se|sw|nw|c\d+|[ew](?= of|:))\b")


def notation_in(text):
    """The space codes, short directions, handles, ids and backticks in a text."""
    return _CODE.findall(text) + [word for word in re.findall(r"[a-z0-9]+(?:-[a-z0-9]+)+", text) if word in _IDS]


def named_game(scenario, options="", seed=1):
    """A game of all the sets, at its largest table of up to four, whose players gave their names."""
    count = max(count for count in CATALOG.scenarios[scenario].player_counts if count <= len(HEROES))
    party = f"--heroes {','.join(HEROES[:count])} --players {','.join(PLAYERS[:count])}"
    return new_game(f"--scenario {scenario} {party} --sets all --draws {('table', 'app')[seed % 2]} {options}")


def spoken_positions(scenario, lines, options=""):
    """Each position of a seeded random game, as a screen gets it."""
    seed = list(CATALOG.scenarios).index(scenario)
    table = named_game(scenario, options, seed)
    for _, line in zip(range(lines), random_lines(table, seed), strict=False):
        yield table.pos.spoken
        play(table, line)
