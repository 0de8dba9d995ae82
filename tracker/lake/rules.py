"""The rules: turn a tile up, walk a figure, turn the tile down."""

import hashlib
from dataclasses import dataclass
from typing import Literal

FIGURES = ("Conrad", "Mila", "Vicky", "Casimir")
ANIMALS = (
    *("butterfly", "tortoise", "caterpillar", "crab", "clam"),  # named by the rulebook
    *("frog", "fish", "snail", "duck", "bee", "swan", "ladybird"),
)
RAVENHORST = "Ravenhorst"
LANES = 4
STRIPS = 8
PLAYERS = range(2, 6)
LEVELS = range(1, 5)

Pad = tuple[int, int]
"""A lily pad: its row, counted from the castle, and its lane."""
Place = Pad | Literal["shore", "jetty"]
Outcome = Literal["held", "home", "ravenhorst", "spell", "boxed-in"]


class RuleError(Exception):
    """The rules do not allow this."""


@dataclass(frozen=True)
class Setup:
    """All that fixes a game before its first turn. `level` is the number of Ravenhorst tiles."""

    players: list[str]
    level: int
    seed: int
    track: int
    pads: list[list[str]]
    strips: list[str]


class Game:
    """One game. Between turns every figure on a pad is held, since a walk ends only on a magnet or at the jetty."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.tiles = _shuffled([*ANIMALS, *[RAVENHORST] * setup.level], f"{setup.seed} tiles")
        self.strips = [
            strip[::-1] if _chance(f"{setup.seed} turned {row}") % 2 else strip
            for row, strip in enumerate(_shuffled(setup.strips, f"{setup.seed} strips"))
        ]
        self.places: dict[str, Place] = dict.fromkeys(FIGURES, "shore")
        self.ravenhorst = 0
        self.turns = 0
        self.face_up: int | None = None
        self.walker: str | None = None
        self.outcome: Outcome | None = None  # how this turn ended, while its tile is still face up

    @property
    def player(self) -> str:
        return self.setup.players[self.turns % len(self.setup.players)]

    @property
    def tile(self) -> str | None:
        """What the face-up tile shows."""
        return None if self.face_up is None else self.tiles[self.face_up]

    @property
    def result(self) -> Literal["won", "lost"] | None:
        if all(place == "jetty" for place in self.places.values()):
            return "won"
        return "lost" if self.ravenhorst >= self.setup.track else None

    def animal(self, pad: Pad) -> str:
        return self.setup.pads[pad[0]][pad[1]]

    def is_held(self, figure: str) -> bool:
        """Whether a figure is stuck on its pad, and the face-up tile is not letting it walk."""
        return isinstance(self.places[figure], tuple) and figure not in self.movers()

    def movers(self) -> list[str]:
        """The figures that may step now."""
        if self.tile is None or self.outcome:
            return []
        return [self.walker] if self.walker else [figure for figure in self._freed() if self.steps(figure)]

    def steps(self, figure: str) -> list[Place]:
        """Where a figure's next step could go. One that walks into a dead end may step back ashore."""
        place = self.places[figure]
        steps = self.neighbours(place)
        if figure == self.walker and isinstance(place, tuple) and place[0] == 0 and not self._reaches_jetty(place):
            steps.append("shore")
        return steps

    def neighbours(self, place: Place) -> list[Place]:
        """The empty pads, and the jetty, that are one step from `place`."""
        if isinstance(place, tuple):
            row, lane = place
            near = [(row + 1, lane), (row, lane - 1), (row, lane + 1), (row - 1, lane)]
        else:
            near = [(0, lane) for lane in range(LANES)] if place == "shore" else []
        return [
            "jetty" if row == len(self.setup.pads) else (row, lane)
            for row, lane in near
            if row >= 0 and 0 <= lane < LANES and (row, lane) not in self.places.values()
        ]

    def turn_up(self, index: int) -> None:
        """Begin a turn with the tile at `index`."""
        if self.face_up is not None or index not in range(len(self.tiles)):
            raise RuleError("that tile cannot be turned up")
        self.face_up = index
        if self.tile == RAVENHORST or not self._freed():
            self.outcome = "ravenhorst" if self.tile == RAVENHORST else "spell"
            self._cast_spell()
        elif not self.movers():
            self.outcome = "boxed-in"

    def step(self, figure: str, place: Place) -> None:
        """Take one step. The first step of a turn settles which figure walks."""
        if figure not in self.movers() or place not in self.steps(figure):
            raise RuleError("that step is not allowed")
        self.walker, self.places[figure] = figure, place
        if place == "jetty":
            self.outcome = "home"
        elif isinstance(place, tuple) and self.strips[place[0]][place[1]] == "x" and self.animal(place) != self.tile:
            self.outcome = "held"

    def turn_down(self) -> None:
        """End a turn that has run its course."""
        if not self.outcome or self.result:
            raise RuleError("the tile cannot be turned down")
        self.face_up = self.walker = self.outcome = None
        self.turns += 1

    def _freed(self) -> list[str]:
        return [
            figure
            for figure, place in self.places.items()
            if place == "shore" or (isinstance(place, tuple) and self.animal(place) == self.tile)
        ]

    def _cast_spell(self) -> None:
        self.strips.append(self.strips.pop(0))
        for figure, place in self.places.items():
            if isinstance(place, tuple):
                self.places[figure] = (place[0] - 1, place[1]) if place[0] else "shore"
        self.ravenhorst += 1

    def _reaches_jetty(self, start: Pad) -> bool:
        reached: list[Place] = [start]
        for place in reached:
            reached += [each for each in self.neighbours(place) if each not in reached]
        return "jetty" in reached


def _chance(key: str) -> int:
    """A random number that is the same on every Python, so that a save need hold only the seed."""
    return int.from_bytes(hashlib.sha256(key.encode()).digest()[:8])


def _shuffled(items: list[str], key: str) -> list[str]:
    return [items[index] for index in sorted(range(len(items)), key=lambda index: _chance(f"{key} {index}"))]
