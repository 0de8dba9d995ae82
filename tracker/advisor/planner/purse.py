"""Where the mana for a set of plays can come from: tokens, one die, crystals, and cards that make more."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tracker.advisor.planner.kit import TOLLS, Kit
from tracker.advisor.planner.ledger import Options, Sieve
from tracker.advisor.planner.ways import Way

_UNLIMITED = 10**9


@dataclass(frozen=True, slots=True)
class Held:
    """Mana that the hero has without playing anything. Each is (the colour it is spent as, its kind, its face)."""

    mana: tuple[tuple[str, str, str], ...]


class Purse:
    def __init__(self, kit: Kit, check: Callable[[], None]) -> None:
        self.kit, self.ledger = kit, kit.ledger
        self.sieve = Sieve(kit.ledger, _UNLIMITED, check)
        self.names = [f"mana:{color}" for color in kit.colors]
        self.mask = kit.ledger.mask(*self.names)
        self.makers = [
            (way, {cost & ~self.mask: way for cost in kit.cost(way)}, self._change(way))
            for way in dict.fromkeys(way for ways in kit.makers for way in ways)
        ]
        self._found: dict[tuple[tuple[int, ...], int], Options] = {}
        self._by_cost: dict[int, Options] = {}
        self._affordable: dict[int, bool] = {}

    def _change(self, way: Way) -> list[tuple[int, int]]:
        gained = [color for _, color in way.gains]
        return [(gained.count(color), way.pay.count(color)) for color in self.kit.colors]

    def funding(self, cost: int) -> Options:
        """The further costs at which the mana in a cost can be raised."""
        mana = cost & self.mask
        if mana not in self._by_cost:
            need = tuple(self.ledger.read(mana, name) for name in self.names)
            self._by_cost[mana] = self._raise(need, len(self.kit.makers))
        return self._by_cost[mana]

    def _raise(self, need: tuple[int, ...], makers: int) -> Options:
        """Work backwards: before the last card that makes mana, its own price was needed in place of what it made."""
        if (need, makers) not in self._found:
            found = dict(self._held(need))
            for way, cost, change in self.makers if makers else ():
                before = tuple(max(n - gain, 0) + pay for n, (gain, pay) in zip(need, change, strict=True))
                if way.fame or any(earlier < n for earlier, n in zip(before, need, strict=True)):
                    self.ledger.add(found, self._raise(before, makers - 1), cost)
            self._found[need, makers] = self.sieve.sift(found)
        return self._found[need, makers]

    def _held(self, need: tuple[int, ...]) -> Iterator[tuple[int, Held]]:
        """Tokens go first, then the die if it is used, and crystals last."""
        kit = self.kit
        for face in ("", *kit.dice):
            short = Counter(dict(zip(kit.colors, need, strict=True)))
            exact = [(color, "token") for color in kit.tokens.elements()] + [(face, "die")] * bool(face)
            mana = []
            for shown, kind in sorted(exact, key=lambda one: one[0] == "gold"):
                fitting = [color for color in +short if color == shown or (shown == "gold" and color != "black")]
                if fitting:
                    color = max(fitting, key=lambda color: short[color] - kit.crystals[color])
                    short[color] -= 1
                    mana.append((color, kind, shown))
            if short <= kit.crystals:
                mana += [(color, "crystal", color) for color in short.elements()]
                toll = TOLLS["die"] * bool(face) + TOLLS["crystal"] * short.total()
                if (cost := self.ledger.cost({"die": int(bool(face)), "toll": toll})) is not None:
                    yield cost, Held(tuple(mana))

    def playable(self, cost: int) -> bool:
        """Whether the hand lasts: no card follows a knock-out or paralysis, though the last may itself bring one."""
        read, room = self.ledger.read, self.kit.room
        if read(cost, "early wounds") >= max(room, 1):
            return False
        if not cost & self.ledger.masks["late"]:
            return True
        return not read(cost, "paralyzed") and read(cost, "wounds") + max(read(cost, "late wounds") - 1, 0) < room

    def affordable(self, cost: int) -> bool:
        known = self._affordable.get(cost)
        if known is None:
            probe, guards = cost + self.ledger.bias, self.ledger.guards
            known = any(not probe + more & guards and self.playable(cost + more) for more in self.funding(cost))
            self._affordable[cost] = known
        return known
