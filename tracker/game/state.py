"""A game as it stands: places that hold components, tracks that hold values, and the agenda.

docs/saves.md lists the names of the places and tracks. Once released they are never renamed.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import cast

from tracker.game.events import Cleared, Drew, Event, Filled, Marked, Moved, Queued, Settled, Task, Value
from tracker.game.keys import Family, Flag, Number, Place, T, Word, drawn_so_far
from tracker.game.setup import Setup


@dataclass(slots=True)
class Game:
    """An empty place, and a track at 0 or "", are simply absent, so equal games compare equal."""

    setup: Setup
    places: dict[Place, tuple[str, ...]] = field(default_factory=dict)
    tracks: dict[str, Value] = field(default_factory=dict)
    agenda: tuple[Task, ...] = ()

    def at(self, place: Place) -> tuple[str, ...]:
        return self.places.get(place, ())

    def number(self, track: Number) -> int:
        value = self.tracks.get(track, 0)
        return value if isinstance(value, int) else 0

    def flag(self, track: Flag) -> bool:
        value = self.tracks.get(track, 0)
        return isinstance(value, int) and value != 0

    def word(self, track: Word[T]) -> T:
        value = self.tracks.get(track, "")
        return cast("T", value if isinstance(value, str) else "")

    def under(self, family: Family) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each member of the family whose place holds anything, with what it holds."""
        return ((name[len(family) :], items) for name, items in self.places.items() if name.startswith(family))

    def copy(self) -> "Game":
        return Game(self.setup, self.places.copy(), self.tracks.copy(), self.agenda)

    def apply(self, event: Event) -> None:
        """Change this game in place. It knows no rule and never refuses."""
        match event:
            case Marked(track, value):
                if value:
                    self.tracks[track] = value
                else:
                    self.tracks.pop(track, None)
            case Moved():
                self._move(event)
            case Queued(task, at):
                self.agenda = (*self.agenda[:at], task, *self.agenda[at:])
            case Settled(at):
                self.agenda = self.agenda[:at] + self.agenda[at + 1 :]
            case Filled(place, items):
                self._fill(place, items)
            case Cleared(prefix):
                for place in [place for place in self.places if place.startswith(prefix)]:
                    del self.places[place]
                for track in [track for track in self.tracks if track.startswith(prefix)]:
                    del self.tracks[track]
            case Drew(pile):
                self.tracks[drawn_so_far(pile)] = self.number(drawn_so_far(pile)) + 1

    def _move(self, event: Moved) -> None:
        source = self.at(event.source)
        if event.item in source:
            index = source.index(event.item)
            self._fill(event.source, source[:index] + source[index + 1 :])
        if event.target:
            target = self.at(event.target)
            index = len(target) if event.at is None else event.at
            self.places[event.target] = (*target[:index], event.item, *target[index:])

    def _fill(self, place: Place, items: tuple[str, ...]) -> None:
        if items:
            self.places[place] = items
        else:
            self.places.pop(place, None)


def evolve(game: Game, events: Iterable[Event]) -> Game:
    """The game after these events. The one passed in is left as it was."""
    game = game.copy()
    for event in events:
        game.apply(event)
    return game
