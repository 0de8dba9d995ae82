"""Positions from which the rule tests start.

Tiles 1 and 2 lie as in the Walkthrough. A third tile lies between and beyond them: its sw space is ne of 1.e and nw of
2.nw, and its se space is nw of 2.ne.
"""

from tests.support import CONQUEST, new_game, play
from tracker.rules.engine import agenda, scoring

SOLO = "--scenario solo-conquest --heroes tovak --dummy arythea"
COOPERATION = "--scenario full-cooperation --heroes tovak,arythea --dummy goldyx"
TEAMS = "--scenario full-conquest --heroes tovak,arythea,goldyx,norowas --team tovak,goldyx --team arythea,norowas"
WITH_NOROWAS = "--scenario full-conquest --heroes tovak,norowas"
CITY_TILES = {"green": "c5", "blue": "c6", "white": "c7", "red": "c8"}


def game(*lines, options=CONQUEST, tile=""):
    """A game on Tovak's turn, with no tactics."""
    table = new_game(f"{options} --tiles 1,2")
    if (question := agenda.blocking(table.pos)) and question.topic == "exploring":
        play(table, "draw 10")  # an open map starts with three tiles
    play(table, *[f"set tile {tile} at 1,1"] * bool(tile), "set turn tovak", *lines)
    return table


def scenario(name, *lines, options="", tile=""):
    return game(*lines, options=f"--scenario {name} --heroes tovak,arythea {options}", tile=tile)


def in_city(color, *lines):
    """Tovak stands in a conquered city with one shield."""
    city = f"{CITY_TILES[color]}.c"
    return game(f"set enemy {city} none; set shield {city} tovak; set space {city}", *lines, tile=CITY_TILES[color])


def at_keep(*lines, garrison="golems", options=CONQUEST):
    """Tovak stands on 3.c, and `move ne` assaults the keep."""
    return game(f"set enemy 3.ne {garrison}; set space 3.c", *lines, options=options, tile="3")


def next_round(table):
    """The hero on turn announces, and everyone else passes."""
    number, said = table.pos.round, play(table, "announce")
    while table.pos.round == number and not table.pos.over:
        said += " " + play(table, "end")
    return said


def asked(table):
    """The question that holds up the game."""
    return agenda.blocking(table.pos)


def rows(table):
    """The score sheet by its rows' labels."""
    return {row.label: row.points for row in scoring.sheet(table.pos).rows}


def unit(table, index=0, hero="tovak"):
    return table.pos.hero(hero).units[index]


def offer(table, name):
    return list(table.pos.game.at(f"offer.{name}"))
