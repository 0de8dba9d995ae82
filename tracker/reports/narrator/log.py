"""A whole game's sentences, worked out only where they are asked for."""

from tracker.game.events import Entry
from tracker.reports.narrator.entries import tell
from tracker.reports.narrator.sentence import Sentence
from tracker.rules import Position
from tracker.saves.history import History


class Log:
    """It follows undo, redo and amending by itself."""

    def __init__(self, history: History) -> None:
        self.history = history
        self._entries: list[Entry] = []
        self._told: dict[int, list[Sentence]] = {}

    def of(self, number: int) -> list[Sentence]:
        self._follow()
        if number not in self._told:
            self._told[number] = tell(self.before(number), self._entries[number])
        return self._told[number]

    def before(self, number: int) -> Position:
        """The game as it stood before that entry. One past the last entry gives the game as it stands."""
        return self.history.position_at(number - 1).spoken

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
        for number in range(same, len(known)):
            self._told.pop(number, None)
        known[same:] = entries[same:]
