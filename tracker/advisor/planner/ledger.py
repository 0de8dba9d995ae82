"""Costs as single integers, and sets of them in which none is plainly worse than another.

A cost counts every resource in a field of its own bits: each card, each unit, each colour of mana, wounds. So costs
are added with `+`, and one `&` tells whether any resource is overdrawn, through a guard bit above each field.
Two more fields lie on top and make the cheapest cost sort first: a rough price, and over it bonus fame, negated.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

Options: TypeAlias = dict[int, object]
"""The costs at which something can be had, each with how: nested tuples of the plays and steps that add up to it."""

FREE: Options = {0: ()}
_PRICE_BITS = 24


class Ledger:
    """The layout of a cost. `limits` says how much there is of each resource; `flags` are only ever 0 or 1."""

    def __init__(self, limits: Mapping[str, int], prices: Mapping[str, int], flags: Iterable[str]) -> None:
        self.limits, self.prices = dict(limits), prices
        self.shifts: dict[str, int] = {}
        self.masks: dict[str, int] = {}
        self.guards = self.bias = self.bits = 0
        for name, limit in limits.items():
            width = max(limit.bit_length(), 1)
            self.shifts[name], self.masks[name] = self.bits, (1 << width) - 1 << self.bits
            self.bias |= (1 << width) - 1 - limit << self.bits
            self.guards |= 1 << self.bits + width
            self.bits += width + 1
        self.flags = self.mask(*flags)
        self.fame_shift = self.bits + _PRICE_BITS

    def mask(self, *names: str) -> int:
        return sum(self.masks[name] for name in names)

    def cost(self, amounts: Mapping[str, int], fame: int = 0) -> int | None:
        """None if there is not so much."""
        if any(amount > self.limits.get(name, 0) for name, amount in amounts.items()):
            return None
        fields = sum(amount << self.shifts[name] for name, amount in amounts.items() if amount)
        price = sum(amount * self.prices.get(name, 0) for name, amount in amounts.items())
        return fields + (price << self.bits) - (fame << self.fame_shift)

    def read(self, cost: int, name: str) -> int:
        return (cost & self.masks[name]) >> self.shifts[name]

    def fame(self, cost: int) -> int:
        return -(cost >> self.fame_shift)

    def add(self, into: Options, first: Options, second: Options, base: int = 0) -> Options:
        """Put into a set every sum of one cost from each of two others that can be afforded on top of `base`."""
        guards, flag_bits, bias = self.guards, self.flags, self.bias + (base & ~self.flags)
        for a, how in first.items():
            flags = a & flag_bits
            rest = a - flags
            probe = rest + bias
            for b in second:
                if not probe + b & guards:
                    into[rest + b | flags] = how, second[b]
        return into

    def plus(self, a: int, b: int) -> int:
        return a + (b & ~self.flags) | b & self.flags


class Sieve:
    """Drops the costs that another beats or equals in every resource.

    It keeps at most `width` for each number of wounds, the cheapest, and records in `cut` that it had to drop others.
    """

    def __init__(self, ledger: Ledger, width: int, check: Callable[[], None]) -> None:
        self.ledger, self.width, self.check = ledger, width, check
        self.cut = False

    def sift(self, options: Options, wanted: Callable[[int], bool] | None = None) -> Options:
        """`wanted` must turn down whatever costs more than something that it turns down."""
        self.check()
        if len(options) < 2:
            return options if wanted is None or all(map(wanted, options)) else {}
        ledger = self.ledger
        guards, wounds, top = ledger.guards, ledger.masks["wounds"], 1 << ledger.bits
        kept: Options = {}
        counts: dict[int, int] = {}
        # The kept costs lie side by side in one long integer, each subtracted from the guards. Adding a new cost to
        # every lane leaves all of a lane's guards set only if that lane's cost is nowhere greater; 1 more then
        # carries out of it.
        lanes = ones = fill = tops = shift = 0
        for cost in sorted(options):
            count = counts.get(cost & wounds, 0)
            if count >= self.width and self.cut:
                continue
            fields = cost & top - 1
            if (lanes + fields * ones | fill) + ones & tops or (wanted and not wanted(cost)):
                continue
            if count >= self.width:
                self.cut = True
                continue
            kept[cost], counts[cost & wounds] = options[cost], count + 1
            lanes |= guards - fields << shift
            ones |= 1 << shift
            fill |= top - 1 - guards << shift
            tops |= top << shift
            shift += ledger.bits + 1
            if not len(kept) % 128:
                self.check()
        return kept
