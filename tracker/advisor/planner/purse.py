"""Where the mana for a set of plays can come from: tokens, one die, crystals, and cards that make more."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import add, le, lt, sub

from tracker.advisor.planner.kit import TOLLS, Kit
from tracker.advisor.planner.ledger import Options, Sieve
from tracker.advisor.planner.ways import Actor, Way

Need = tuple[int, ...]
"""So much mana of each colour."""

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
        self.makers = [self._by_price(ways) for ways in kit.makers]
        self._found: dict[tuple[Need, frozenset[int]], Options] = {}
        self._by_cost: dict[int, Options] = {}
        self._affordable: dict[int, bool] = {}

    def _by_price(self, ways: Actor) -> dict[tuple[int, Need], list[tuple[Need, Way]]]:
        """An actor's ways to make mana, each with what it makes, by what they cost besides mana and in mana."""
        found: dict[tuple[int, Need], list[tuple[Need, Way]]] = {}
        for way in ways:
            gains = tuple(sum(gain == color for _, gain in way.gains) for color in self.kit.colors)
            for cost in self.kit.cost(way):
                found.setdefault((cost & ~self.mask, tuple(map(way.pay.count, self.kit.colors))), []).append(
                    (gains, way)
                )
        return found

    def funding(self, cost: int) -> Options:
        """The further costs at which the mana in a cost can be raised."""
        mana = cost & self.mask
        if mana not in self._by_cost:
            need = tuple(self.ledger.read(mana, name) for name in self.names)
            self._by_cost[mana] = self._raise(need, frozenset(range(len(self.makers))))
        return self._by_cost[mana]

    def _raise(self, need: Need, makers: frozenset[int]) -> Options:
        """Work backwards: before the last card that makes mana, its own price was needed in place of what it made."""
        if (need, makers) not in self._found:
            found: Options = dict(self._held(need))
            for maker in makers:
                for (cost, pay), ways in self.makers[maker].items():
                    rests = {tuple([max(n, 0) for n in map(sub, need, gains)]): way for gains, way in reversed(ways)}
                    for rest in _least(rests):
                        before = tuple(map(add, rest, pay))
                        if rests[rest].fame or any(map(lt, before, need)):
                            self.ledger.add(found, self._raise(before, makers - {maker}), {cost: rests[rest]})
            self._found[need, makers] = self.sieve.sift(found)
        return self._found[need, makers]

    def _held(self, need: Need) -> Iterator[tuple[int, Held]]:
        """Tokens go first, then the die if it is used, and crystals last."""
        kit = self.kit
        for face in ("", *kit.dice):
            short = Counter(dict(zip(kit.colors, need, strict=True)))
            exact = [(color, "token") for color in kit.tokens.elements()] + ([(face, "die")] if face else [])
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


def _least(needs: Iterable[Need]) -> list[Need]:
    """Those that no other lies below in every colour."""
    kept: list[Need] = []
    for need in sorted(needs, key=sum):
        if not any(all(map(le, other, need)) for other in kept):
            kept.append(need)
    return kept
