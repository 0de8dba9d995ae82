"""A whole game's sentences, worked out only where they are asked for."""

from tracker.game.events import Entry
from tracker.game.state import Game, evolve
from tracker.reports.narrator.entries import tell
from tracker.reports.narrator.sentence import Sentence
from tracker.rules import Position
from tracker.saves.history import History

_STRIDE = 32
"""The game is kept as it stood before every so many entries."""


class Log:
    """It follows undo, redo and amending by itself."""

    def __init__(self, history: History) -> None:
        self.history = history
        self._entries: list[Entry] = []
        self._told: dict[int, list[Sentence]] = {}
        self._kept = [Game(history.setup)]
        self._last = 0, self._kept[0]

    def of(self, number: int) -> list[Sentence]:
        self._follow()
        if number not in self._told:
            self._told[number] = tell(self.before(number), self._entries[number])
        return self._told[number]

    def before(self, number: int) -> Position:
        """The game as it stood before that entry. One past the last entry gives the game as it stands."""
        self._follow()
        stride = min(number // _STRIDE, len(self._kept) - 1)
        start, game = stride * _STRIDE, self._kept[stride]
        if start <= self._last[0] <= number:
            start, game = self._last
        while start < number:
            stop = min(number, (start // _STRIDE + 1) * _STRIDE)
            game = evolve(game, (event for entry in self._entries[start:stop] for event in entry.events))
            if stop == len(self._kept) * _STRIDE:
                self._kept.append(game)
            start = stop
        self._last = number, game
        return Position(game, self.history.book).spoken

    def latest(self, count: int) -> list[tuple[int, Sentence]]:
        """The last sentences, oldest first, each with its entry's number."""
        found: list[tuple[int, Sentence]] = []
        for number in reversed(range(len(self.history.entries))):
            if len(found) >= count:
                break
            found += ((number, sentence) for sentence in reversed(self.of(number)))
        return found[:count][::-1]

    def _follow(self) -> None:
        """Forget what rests on entries that are gone. A change to one entry makes every later one anew."""
        entries, known = self.history.entries, self._entries
        same = min(len(entries), len(known))
        while same and entries[same - 1] is not known[same - 1]:
            same -= 1
        if same < len(known):
            for number in range(same, len(known)):
                self._told.pop(number, None)
            del self._kept[same // _STRIDE + 1 :]
            if self._last[0] > same:
                self._last = 0, self._kept[0]
        known[same:] = entries[same:]
