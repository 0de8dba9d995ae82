"""How often simulated teams win: `python -m tests.lake.odds [GAMES] [TRACK...]` prints the table in docs/lake.md."""

import heapq
import itertools
import random
import sys
from dataclasses import replace

from tracker.lake.rules import ANIMALS, LEVELS, STRIPS, Game
from tracker.lake.saves import new_setup

# The chance that a remembered tile or pad is forgotten after each turn.
TEAMS = {"Perfect memory": 0.0, "Good memory": 0.05, "Forgetful": 0.25, "No memory": 1.0}
UNKNOWN_PAD = 0.4


class Team:
    """Players who know only what they have seen and felt."""

    def __init__(self, game, forgetting, chance):
        self.game, self.forgetting, self.chance = game, forgetting, chance
        self.tiles = {}  # place in the row -> what it showed
        self.magnets = {}  # (strip, lane) -> whether it held a figure

    def moves(self):
        """Yield each move, as the name of a Game method and its arguments, for the caller to play."""
        game = self.game
        while True:
            yield "turn_up", self.choose_tile()
            self.tiles[game.face_up] = game.tile
            if movers := game.movers():
                figure = min(movers, key=lambda each: game.places[each] == "shore")
                for place in self.safest_way(figure):
                    yield "step", figure, place
                    if isinstance(place, tuple) and game.animal(place) != game.tile:
                        self.magnets[self.spot(place)] = game.outcome == "held"
                    if game.outcome:
                        break
            if game.result:
                return
            yield ("turn_down",)
            for memory in (self.tiles, self.magnets):
                for fact in [fact for fact in memory if self.chance.random() < self.forgetting]:
                    del memory[fact]

    def choose_tile(self):
        """A known tile that frees a figure; else any known animal while a figure is ashore; else an unknown tile."""
        game = self.game
        pads = [place for place in game.places.values() if isinstance(place, tuple) and game.neighbours(place)]
        wanted = [game.animal(pad) for pad in pads]
        freeing = [index for index, tile in self.tiles.items() if tile in wanted]
        safe = [index for index, tile in self.tiles.items() if tile in ANIMALS and "shore" in game.places.values()]
        unknown = [index for index in range(len(game.tiles)) if index not in self.tiles]
        return self.chance.choice(freeing or safe or unknown or list(self.tiles))

    def spot(self, pad):
        return (pad[0] + self.game.ravenhorst) % STRIPS, pad[1]

    def safest_way(self, figure):
        """The way to the jetty with the fewest magnets to be expected. From a dead end it leads over the shore."""
        game, order, seen = self.game, itertools.count(), set()
        ways = [(0, 0, [game.places[figure]])]
        while ways:
            cost, _, way = heapq.heappop(ways)
            if way[-1] == "jetty":
                return way[1:]
            if way[-1] not in seen:
                seen.add(way[-1])
                for place in game.neighbours(way[-1]):
                    free = place == "jetty" or game.animal(place) == game.tile
                    risk = 0 if free else self.magnets.get(self.spot(place), UNKNOWN_PAD)
                    heapq.heappush(ways, (cost + risk + self.chance.random() / 100, next(order), [*way, place]))
        return self.out_of_dead_end(figure)

    def out_of_dead_end(self, figure):
        while self.game.places[figure] != "shore":
            steps = self.game.steps(figure)
            yield "shore" if "shore" in steps else self.chance.choice(steps)
        yield from self.safest_way(figure)


def event(method, *arguments):
    """A move as a save records it."""
    if method == "step":
        return {"walk": arguments[0], "to": arguments[1]}
    return {"up": arguments[0]} if method == "turn_up" else {"down": True}


def played(setup, forgetting):
    game = Game(setup)
    for method, *arguments in Team(game, forgetting, random.Random(setup.seed)).moves():
        getattr(game, method)(*arguments)
    return game


def odds(level, forgetting, games, **changes):
    """The share of games won, and their mean number of turns, over the seeds from 0."""
    setup = replace(new_setup(["A", "B"], level), **changes)
    ended = [played(replace(setup, seed=seed), forgetting) for seed in range(games)]
    return sum(game.result == "won" for game in ended) / games, sum(game.turns + 1 for game in ended) / games


if __name__ == "__main__":
    games, *tracks = map(int, sys.argv[1:] or ["1000"])
    for track in tracks or [new_setup(["A", "B"], 1).track]:
        print(f"\nTrack {track}\n| Team | 1 Ravenhorst | 2 | 3 | 4 |\n|---|---|---|---|---|")
        for team, forgetting in TEAMS.items():
            cells = [odds(level, forgetting, games, track=track) for level in LEVELS]
            print(f"| {team} |", " | ".join(f"{won:.0%} ({turns:.0f})" for won, turns in cells), "|")
