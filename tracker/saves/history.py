"""A game's whole story: its set-up and entries. Reading one folds the events and never runs a rule."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tracker import storage
from tracker.catalog import Catalog, DataError, load
from tracker.catalog.checking import explain
from tracker.game.events import Entry
from tracker.game.records import KIND, RecordError, read_entry
from tracker.game.setup import Setup
from tracker.game.state import Game, evolve
from tracker.rules import Position
from tracker.rules.audit import fault
from tracker.rules.book import open_book
from tracker.rules.engine.decide import Decision
from tracker.rules.state.position import Book
from tracker.rules.state.refusal import Refusal
from tracker.saves import results
from tracker.saves.lineage import Lineage
from tracker.storage import Contents, OtherGameError, StorageError, printable
from tracker.storage.controls import as_pasted

_STRIDE = 32
"""The game is kept as it stood after every so many entries."""


@dataclass(frozen=True, slots=True)
class _Checkpoint:
    """The game after entry `number`. It holds while that is the same entry: a change makes every later one anew."""

    number: int
    entry: Entry
    game: Game


@dataclass(slots=True)
class History:
    """`entries[0]` is the set-up, so an entry's index is its number in the log."""

    setup: Setup
    book: Book
    entries: list[Entry]
    pos: Position
    warnings: list[str]
    lineage: Lineage = field(default_factory=Lineage)
    _kept: list[_Checkpoint] = field(default_factory=list, init=False, repr=False, compare=False)
    _latest: _Checkpoint | None = field(default=None, init=False, repr=False, compare=False)

    def position_at(self, number: int) -> Position:
        """The game as it stood after that entry."""
        number = min(number, len(self.entries) - 1)
        while self._kept and not self._holds(self._kept[-1]):
            self._kept.pop()
        reached, game = -1, Game(self.setup)
        for known in (*self._kept[: (number + 1) // _STRIDE][-1:], self._latest):
            if known and reached < known.number <= number and self._holds(known):
                reached, game = known.number, known.game
        while reached < number:
            stop = min(number, reached + _STRIDE - (reached + 1) % _STRIDE)
            game = evolve(game, (event for entry in self.entries[reached + 1 : stop + 1] for event in entry.events))
            reached, self._latest = stop, _Checkpoint(stop, self.entries[stop], game)
            if stop + 1 == (len(self._kept) + 1) * _STRIDE:
                self._kept.append(self._latest)
        return Position(game, self.book)

    def _holds(self, known: _Checkpoint) -> bool:
        return known.number < len(self.entries) and self.entries[known.number] is known.entry

    def sound_position_before(self, number: int) -> Position:
        """The game as it stood before that entry, to be played on.

        Opening a file checks only how its game ends, so an edited one may pass through impossible positions.
        """
        pos = self.position_at(number - 1)
        if not pos.lone and (found := fault(pos)):
            raise Refusal(
                f"The file is damaged there: after entry {number - 1}, {found}. `set` corrects the game instead."
            )
        return pos

    def walk(self) -> Iterator[tuple[Entry, Position]]:
        """Each entry, with the game as it stood afterwards."""
        game = Game(self.setup)
        for entry in self.entries:
            game = evolve(game, entry.events)
            yield entry, Position(game, self.book)


def entry_of(line: str, decision: Decision, time: datetime) -> Entry:
    """The entry that records an accepted line."""
    return Entry(time, as_pasted(line).replace("\t", " ").strip(), decision.hero, decision.events)


def header_of(setup: Setup, catalog: Catalog) -> dict[str, Any]:
    """A save carries the user's own definitions, so that it opens for a friend who lacks them."""
    header = {"setup": setup.model_dump(mode="json", exclude_defaults=True)}
    return header | ({"definitions": catalog.own} if catalog.own else {})


def read_setup(path: Path, contents: Contents) -> Setup:
    try:
        setup = Setup.model_validate(contents.header.get("setup"))
    except ValidationError as error:
        raise _damaged(path, f"in its set-up, {explain(error)}") from None
    shipped = load()
    try:
        shipped.scenario(setup.scenario)
    except KeyError:
        raise _damaged(path, f"the scenario {setup.scenario} is not known") from None
    if strangers := [hero for hero in (*setup.heroes, setup.dummy) if hero and hero not in shipped.heroes]:
        raise _damaged(path, f"the hero {strangers[0]} is not known")
    members = sorted(hero for team in setup.teams for hero in team)
    if len(set(setup.heroes)) < len(setup.heroes) or (setup.teams and members != sorted(setup.heroes)):
        raise _damaged(path, "in its set-up, each hero must appear once among the heroes, and once in the teams")
    return setup


def from_contents(path: Path, contents: Contents) -> History:
    setup, own = read_setup(path, contents), contents.header.get("definitions")
    try:
        if own is not None and not isinstance(own, dict):
            raise DataError("its definitions are not tables")
        book = open_book(Catalog(own, "in its definitions") if own else load(), setup)
    except DataError as error:
        raise _damaged(path, str(error).rstrip(".")) from None
    entries = []
    for number, table in enumerate(contents.entries):
        try:
            entries.append(read_entry(table))
        except RecordError as error:
            raise _damaged(path, f"in entry {number}, {error}") from None
    if not entries:
        raise _damaged(path, "it was cut short before the table was set up")
    pos = Position(evolve(Game(setup), (event for entry in entries for event in entry.events)), book)
    story = History(setup, book, entries, pos, list(contents.warnings), Lineage.of(contents.header))
    if fault(pos):
        number = bisect_left(range(len(entries) - 1), True, key=lambda number: bool(fault(story.position_at(number))))
        raise _damaged(path, f"after entry {number}, {fault(story.position_at(number))}")
    return story


def read(path: Path) -> History:
    """Read a save without locking or changing it."""
    try:
        return from_contents(path, storage.read(path, KIND))
    except OtherGameError as error:
        raise with_command(error) from None


def with_command(error: OtherGameError) -> StorageError:
    if error.game == results.KIND.game:
        return StorageError(results.NOT_A_GAME)
    return StorageError(f"{error} Open it with `mktracker lake FILE`.") if error.game == "lake" else error


def _damaged(path: Path, why: str) -> StorageError:
    return StorageError(printable(f"{path} is damaged: {why[:300]}."))
