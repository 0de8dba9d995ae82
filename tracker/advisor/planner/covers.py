"""The cheapest sets of plays that reach a total. Only totals are searched, never the order of the plays."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tracker.advisor.planner.kit import Kit
from tracker.advisor.planner.ledger import FREE, Options, Sieve
from tracker.advisor.planner.purse import Purse
from tracker.advisor.planner.ways import KINDS, Way, sideways
from tracker.catalog.base import Ability
from tracker.notation.points import Points
from tracker.rules.combat import phases
from tracker.rules.state import arithmetic
from tracker.rules.state.arithmetic import Attack, Foe, Hit
from tracker.rules.state.combat import Strike
from tracker.rules.state.hero import Recruit

_SIDEWAYS = {kind: sideways(kind) for kind in KINDS}
Hits = dict[int, dict[int, tuple[tuple[Recruit, ...], Hit]]]


def points_of(way: Way, *, swift: bool = False) -> Points:
    """What a way gives, with a unit's banner and its knack against a swift attack."""
    bonus = way.unit.gift.points if way.unit and way.unit.gift and way.kind in ("attack", "block") else 0
    return Points(
        (way.points.value + bonus) * (2 if swift and way.doubled else 1), way.points.element, way.points.reach
    )


class _Table:
    """The covers of every total, for one idea of what each way is worth. Worth is counted in half points."""

    def __init__(self, covers: "Covers", worths: Sequence[int], *, late: bool) -> None:
        self.covers = covers
        worth = dict(zip(covers.ways, worths, strict=True))
        kit = covers.kit
        actors = [
            [(worth[way], cost) for way in ways if worth[way] and (cost := kit.cost(way, late=late))]
            for ways in covers.actors
        ]
        self.actors = [ways for ways in actors if ways]
        self.famous = sum(any(kit.ledger.fame(min(cost)) for _, cost in ways) for ways in self.actors)
        self.actors.sort(
            key=lambda ways: (not any(kit.ledger.fame(min(cost)) for _, cost in ways), -max(one for one, _ in ways))
        )
        filler = max(_SIDEWAYS.values(), key=worth.__getitem__)
        self.filler, self.fillers = worth[filler], [FREE]
        while self.filler and (more := kit.ledger.add({}, self.fillers[-1], kit.cost(filler, late=late))):
            self.fillers.append(more)
        self.most = [self.filler * (len(self.fillers) - 1)]
        for ways in reversed(self.actors):
            self.most.insert(0, self.most[0] + max(one for one, _ in ways))
        self.known: dict[tuple[int, int], Options] = {}

    def cover(self, need: int, first: int = 0) -> Options:
        """With the actors from `first` on. One that earns fame by acting may join in even when it is not needed."""
        if need <= 0 and first >= self.famous:
            return FREE
        if need > self.most[first]:
            return {}
        if first == len(self.actors):
            return self.fillers[-(-need // self.filler)]
        if (need, first) not in self.known:
            covers, found = self.covers, Options()
            for worth, cost in self.actors[first]:
                covers.kit.ledger.add(found, cost, self.cover(max(need - worth, 0), first + 1))
            without = self.cover(need, first + 1)
            self.known[need, first] = covers.sieve.sift(found | without, covers.purse.affordable) if found else without
        return self.known[need, first]


class Covers:
    """Remembers what it has worked out, since many enemies and groups ask for the same total."""

    def __init__(self, kit: Kit, purse: Purse, sieve: Sieve) -> None:
        self.kit, self.purse, self.sieve = kit, purse, sieve
        self.actors = kit.givers
        self.ways = list(dict.fromkeys([*(way for ways in kit.givers for way in ways), *_SIDEWAYS.values()]))
        self._by_worth: dict[tuple[tuple[int, ...], bool], _Table] = {}
        self._by_purpose: dict[object, _Table] = {}
        self._hits: dict[Attack, Hits] = {}

    def _table(self, purpose: object, worth: Callable[[Way], int], *, late: bool = False) -> _Table:
        if purpose not in self._by_purpose:
            timely = (way.late == late or not (way.late or way.part_of) for way in self.ways)
            worths = tuple(worth(way) * fits for way, fits in zip(self.ways, timely, strict=True))
            if (worths, late) not in self._by_worth:
                self._by_worth[worths, late] = _Table(self, worths, late=late)
            self._by_purpose[purpose] = self._by_worth[worths, late]
        return self._by_purpose[purpose]

    def attack(self, targets: Sequence[Foe], armor: int, *, late: bool) -> Options:
        """`targets` settle what counts in full and what reaches; `armor` is the total needed."""
        reaches = () if late else arithmetic.reaches(targets)

        def worth(way: Way) -> int:
            usable = way.kind == "attack" and (late or way.points.reach in reaches)
            return arithmetic.attack_total([points_of(way)] * 2, targets) if usable else 0

        purpose = ("attack", late, reaches, *arithmetic.efficient_attacks(targets))
        return self._table(purpose, worth, late=late).cover(2 * armor)

    def block(self, attack: Attack) -> Options:
        """Against a cumbersome attack, move points count for the block that they save."""
        swift, cumbersome = Ability.SWIFT in attack.abilities, Ability.CUMBERSOME in attack.abilities

        def worth(way: Way) -> int:
            if way.kind == "move" and cumbersome:
                saved = attack.block_needed - replace(attack, change=attack.change - 1).block_needed
                return 2 * saved * way.points.value
            return arithmetic.block_total([points_of(way, swift=swift)] * 2, attack.element) * (way.kind == "block")

        return self._table(("block", attack.element, swift, cumbersome), worth).cover(2 * attack.block_needed)

    def plain(self, kind: str, total: int) -> Options:
        """Move or influence."""
        return self._table(kind, lambda way: way.points.value * (way.kind == kind)).cover(total)

    def hits(self, strike: Strike) -> Hits:
        """The ways to take an attack, by the armor that it drains and by cost: units in any order, then the hero."""
        attack, kit = strike.attack, self.kit
        if attack not in self._hits:
            found: Hits = {}
            orders: list[tuple[Recruit, ...]] = [()]
            for units in orders:
                self.sieve.check()
                hit = phases.foresee(kit.combat, strike, list(units))
                if (cost := kit.hit_cost(units, hit)) is not None:
                    found.setdefault(hit.vampiric, {}).setdefault(cost, (units, hit))
                if hit.wounds and attack.reaches_units:
                    orders += [(*units, unit) for unit in kit.shields if unit not in units]
            self._hits[attack] = found
        return self._hits[attack]
