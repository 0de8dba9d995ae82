"""Giving up early on costs that can no longer lead to a better plan."""

from tracker.advisor.planner.goals import Archive, Score
from tracker.advisor.planner.ledger import Ledger, Options
from tracker.advisor.planner.model import WOUND
from tracker.advisor.planner.purse import Purse
from tracker.advisor.planner.ways import CARDS

_FEW_PAIRS = 400


def score(ledger: Ledger, fame: int, conquers: bool, cost: int) -> Score:
    read = ledger.read
    wounds, cards = read(cost, "wounds") + read(cost, "late wounds"), read(cost, CARDS) + read(cost, WOUND)
    return Score(fame, wounds, cards, read(cost, "toll"), conquers, bool(read(cost, "hurt")), bool(read(cost, "guess")))


class Bound:
    """For plans that can reach `fame` at most, and have already paid `base`."""

    def __init__(self, purse: Purse, archive: Archive, base: int, fame: int, conquers: bool) -> None:
        self.purse, self.ledger, self.archive = purse, purse.ledger, archive
        self.base, self.fame, self.conquers = base, fame, conquers
        self._flags = base & self.ledger.flags
        self._rest = base - self._flags
        self._coarse = self.ledger.mask("wounds", "late wounds", CARDS, WOUND, "hurt", "guess", "late", "paralyzed")
        self._fine = self._coarse | self.ledger.mask("toll")
        self._known: dict[int, bool] = {}
        self._version = archive.version

    def promising(self, cost: int) -> bool:
        if self._version != self.archive.version:
            self._known, self._version = {}, self.archive.version
        key = (cost + self._rest | self._flags) & self._fine
        known = self._known.get(key)
        if known is None:
            hoped = score(self.ledger, self.fame, self.conquers, key)
            known = self._known[key] = self.purse.playable(key) and self.archive.wants(hoped)
        return known

    def wanted(self, cost: int) -> bool:
        """Whether the cost is promising, and its mana can be raised."""
        return self.promising(cost) and self.purse.affordable(cost + self._rest | self._flags)

    def add(self, into: Options, first: Options, second: Options) -> Options:
        """As `Ledger.add`, passing over whole classes of pairs whose wounds and cards are too many."""
        if len(first) * len(second) < _FEW_PAIRS:
            return self.ledger.add(into, first, second, self.base)
        seconds, overdrawn = self._classes(second), self.ledger.guards
        for a, firsts in self._classes(first).items():
            self.purse.sieve.check()
            fitting: Options = {}
            for b, options in seconds.items():
                both = self.ledger.plus(a, b)
                if not both + self._rest + self.ledger.bias & overdrawn and self.promising(both):
                    fitting |= options
            self.ledger.add(into, firsts, fitting, self.base)
        return into

    def _classes(self, options: Options) -> dict[int, Options]:
        found: dict[int, Options] = {}
        for cost, how in options.items():
            found.setdefault(cost & self._coarse, {})[cost] = how
        return found
