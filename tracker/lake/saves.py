"""A lake game and its file."""

import random
from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from tracker import storage
from tracker.lake.rules import ANIMALS, LANES, LEVELS, PLAYERS, STRIPS, Game, RuleError, Setup
from tracker.storage import Journal, OtherGameError, SaveError, StorageError

KIND = storage.Kind("lake", 1, "The Mysterious Magical Lake")
NAME_LENGTH = 16


def _number(allowed: range) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and value in allowed


def _list(sizes: range | list[int], fits: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, list) and len(value) in sizes and all(map(fits, value))


_SETUP = {
    "players": ("2 to 5 names", _list(PLAYERS, lambda name: isinstance(name, str))),
    "level": ("a number from 1 to 4", _number(LEVELS)),
    "seed": ("a whole number", _number(range(2**63))),
    "track": ("a number from 1 to 24", _number(range(1, 25))),
    "pads": (
        f"2 to 8 rows of four of these: {', '.join(ANIMALS)}",
        _list(range(2, STRIPS + 1), _list([LANES], lambda animal: animal in ANIMALS)),
    ),
    "strips": (
        'eight strips such as ".x.x"',
        _list([STRIPS], lambda strip: isinstance(strip, str) and len(strip) == LANES and not strip.strip(".x")),
    ),
}


def _checked(table: object, source: Path) -> Setup:
    values: dict[str, Any] = {key: table.get(key) if isinstance(table, dict) else None for key in _SETUP}
    for key, (wanted, fits) in _SETUP.items():
        if not fits(values[key]):
            raise StorageError(f"{source}: {key} must be {wanted}.")
    values["players"] = [storage.printable(name)[:NAME_LENGTH] for name in values["players"]]
    return Setup(**values)


def new_setup(players: list[str], level: int, source: Path | None = None) -> Setup:
    """A freshly shuffled game on the lake that `source` describes, by default `data/lake.toml`."""
    source = source or storage.data_folder() / "lake.toml"
    choices = {"players": players, "level": level, "seed": random.randrange(10**9)}
    return _checked(storage.read_toml(source) | choices, source)


def replayed(contents: storage.Contents, path: Path) -> Game:
    game = Game(_checked(contents.header.get("setup"), path))
    for number, entry in enumerate(contents.entries, 1):
        try:
            for event in entry["events"]:
                _apply(game, event)
        except RuleError as error:
            raise StorageError(f"{path} is damaged at entry {number}: {error}.") from None
    return game


def folder() -> Path:
    """Lake games have a folder of their own, apart from the campaign."""
    return storage.saves_folder() / "lake"


class SavedGame:
    """An open game, written to its file after every step."""

    def __init__(self, game: Game, journal: Journal) -> None:
        self.game = game
        self.journal = journal
        self.trouble: SaveError | None = None  # why the file is behind the game, if it is

    @classmethod
    def start(cls, setup: Setup, path: Path | None = None) -> Self:
        path = path or storage.free_path(folder(), f"lake {' '.join(setup.players)}")
        return cls(Game(setup), Journal.create(path, KIND, {"setup": asdict(setup)}, summary={"state": "playing"}))

    @classmethod
    def open(cls, path: Path) -> Self:
        try:
            journal = Journal.open(path, KIND)
        except OtherGameError as error:
            if error.game != "mage-knight":
                raise
            message = f"{path} is a Mage Knight game, not a lake game. Open it with: mktracker {path}"
            raise OtherGameError(message, error.game) from None
        try:
            game = replayed(journal.contents, path)
        except StorageError:
            journal.close()
            raise
        return cls(game, journal)

    @classmethod
    def latest(cls) -> tuple[Self | None, list[str]]:
        """The unfinished game that was played last, and why each file that was passed over cannot be opened."""
        dated, passed = [], []
        for path in folder().glob("[!.]*.toml"):
            try:
                if storage.peek(path, KIND).summary.get("state") == "playing":
                    dated.append((path.stat().st_mtime_ns, path))
            except (StorageError, OSError) as error:
                passed.append(str(error))
        for _, path in sorted(dated, reverse=True):
            try:
                return cls.open(path), passed
            except StorageError as error:
                passed.append(str(error))
        return None, passed

    def play(self, **event: object) -> None:
        """Play `up=TILE`, `walk=FIGURE, to=PLACE` or `down=True`. If it cannot be saved, `trouble` says why."""
        _apply(self.game, event)
        entry = {"time": datetime.now().replace(microsecond=0), "events": [event]}
        try:
            self.journal.append(entry, {"state": self.game.result or "playing"})
            self.trouble = None
        except SaveError as error:
            self.trouble = error

    def save_elsewhere(self) -> None:
        """Go on in a new file: among the lake games or, failing that, in the home folder."""
        for place in (folder(), Path.home()):
            try:
                self.journal.save_as(storage.free_path(place, self.journal.path.stem))
                self.trouble = None
                return
            except SaveError as error:
                self.trouble = error


def _apply(game: Game, event: dict[str, Any]) -> None:
    match event:
        case {"up": int(index)}:
            game.turn_up(index)
        case {"walk": str(figure), "to": [int(row), int(lane)]}:
            game.step(figure, (row, lane))
        case {"walk": str(figure), "to": "shore" | "jetty" as place}:
            game.step(figure, place)
        case {"down": True}:
            game.turn_down()
        case _:
            raise RuleError("it is no move of this game")
