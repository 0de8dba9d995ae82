"""What can become of one enemy, or of a group attacked together, and at what costs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, TypeVar

from tracker.advisor.planner.bound import Bound
from tracker.advisor.planner.covers import Covers
from tracker.advisor.planner.ledger import FREE, Options, Sieve
from tracker.advisor.planner.ways import Way
from tracker.catalog.base import Ability
from tracker.rules.state import arithmetic
from tracker.rules.state.arithmetic import Effect, EffectKind, Foe, Hit
from tracker.rules.state.combat import Phase, Strike
from tracker.rules.state.hero import Recruit

Key = TypeVar("Key")


class Standing(NamedTuple):
    """An enemy whose fate is still open, with what earlier attacks have done to it. `shot` is for a leader."""

    place: int
    defended: int
    has_defended: bool
    levels: int
    shot: bool = False


Target = tuple[Standing, int]
"""An enemy in an attack, with how many times its armor is to be reached: once, but for a leader."""


@dataclass(frozen=True, slots=True)
class Cast:
    """An effect played on one enemy."""

    way: Way
    foe: Foe
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Demand:
    """A total that the ways after it in a plan pay for: "shoot", "attack", "block", "slow" or "pay"."""

    verb: str
    total: int
    targets: tuple[tuple[Foe, int], ...] = ()
    strike: Strike | None = None
    units: tuple[Recruit, ...] = ()


@dataclass(frozen=True, slots=True)
class Taken:
    """An attack that is not blocked."""

    strike: Strike
    units: tuple[Recruit, ...]
    hit: Hit


@dataclass(frozen=True, slots=True)
class Summoned:
    """The tokens that a summoner is assumed to draw."""

    summoner: Foe
    tokens: tuple[Foe, ...]


def tagged(tag: object, options: Options) -> Options:
    return {cost: (tag, how) for cost, how in options.items()}


def effect_order(way: Way) -> int:
    """Counting resistances comes before stripping them, and stripping before the effects that it lets through."""
    if way.counts_resistances:
        return 0
    return (
        1
        if any(effect.kind in (EffectKind.STRIP_RESISTANCES, EffectKind.UNFORTIFY) for effect in way.one + way.every)
        else 2
    )


class Fates:
    """For one opening: the plays that were paid for at the outset, at the cost that `bound` has as its base."""

    def __init__(
        self,
        covers: Covers,
        sieve: Sieve,
        foes: Sequence[Foe],
        summons: dict[str, tuple[Foe, ...]],
        opening: Sequence[Way],
        bound: Bound,
    ) -> None:
        self.covers, self.sieve, self.foes, self.summons = covers, sieve, foes, summons
        self.kit, self.bound, self.wanted = covers.kit, bound, bound.wanted
        self.phase = self.kit.combat.phase
        chosen = [(way, way.one, self.kit.cost(way, late=way.late)) for way in self.kit.spells]
        self.spells = [spell for spell in chosen if self.join(FREE, spell[2])]
        self.spells += [(way, way.every, FREE) for way in opening if way.every]
        self.spells.sort(key=lambda spell: effect_order(spell[0]))
        self.destroys_first = any(way.destroys for way in opening)
        """A card that destroys one enemy and weakens the rest does both at once, before the attacks that gain by it."""
        self.early, self.late, self.survives = cache(self._early), cache(self._late), cache(self._survives)
        self.attacked = cache(self._attacked)
        self._defence, self._lined_up = cache(self._find_defence), cache(self._line_up)
        self._met = cache(self._meet)

    def join(self, first: Options, second: Options) -> Options:
        return self.sieve.sift(self.bound.add({}, first, second), self.wanted)

    def _sifted(self, found: dict[Key, Options]) -> dict[Key, Options]:
        return {key: kept for key, options in found.items() if (kept := self.sieve.sift(options, self.wanted))}

    def _add(self, found: dict[Key, Options], key: Key, first: Options, second: Options) -> None:
        self.sieve.check()
        self.bound.add(found.setdefault(key, {}), first, second)

    def _cast(self, variants: dict[Foe, Options], *, late: bool) -> dict[Foe, Options]:
        """The enemy under every mix of effects. One on all enemies was paid for in the opening, and is no choice."""
        for way, effects, cost in self.spells:
            if way.late != late:
                continue
            found: dict[Foe, Options] = {}
            for foe, options in variants.items():
                felt = tuple(effect for effect in effects if not arithmetic.immunity(foe, effect))
                if not (felt and self._exposed(foe, late=late) and way.allows(foe, late=late)):
                    felt = ()
                if cost is not FREE or not felt:
                    found[foe] = options | found.get(foe, {})
                changed = foe
                for effect in felt:
                    changed = arithmetic.affected(changed, effect)
                if felt and (cost is FREE or changed != foe):
                    self._add(found, changed, options, dict.fromkeys(cost, Cast(way, foe, felt)))
            variants = self._sifted(found)
        return variants

    def _exposed(self, foe: Foe, *, late: bool) -> bool:
        """Whether effects can be aimed at it. A summoner cannot while its token stands in, nor can that token."""
        hidden = self.phase != Phase.RANGED and not late and not foe.silenced and any(one.summon for one in foe.attacks)
        return not (hidden or foe.defeated or foe.untargetable or foe.role == "summon")

    def _early(self, place: int) -> dict[Foe, Options]:
        """The enemy after the effects that are played at once."""
        return self._cast({self.foes[place]: FREE}, late=False)

    def _late(self, place: int) -> dict[Foe, Options]:
        """The enemy in the attack phase, its attacks blocked or taken."""
        found: dict[Foe, Options] = {}
        for foe, options in self.early(place).items():
            for (blocked, drained), defence in ({} if foe.defeated else self._defence(place, foe.silenced)).items():
                attacks = tuple(replace(one, state="blocked" if blocked else "dealt") for one in foe.attacks)
                self._add(found, replace(foe, attacks=attacks, vampiric=foe.vampiric + drained), options, defence)
        return self._cast(self._sifted(found), late=True)

    def _survives(self, place: int) -> Options:
        return self._either(self.late(place), defeated=False)

    def destroyed(self, place: int, *, late: bool) -> Options:
        return self._either(self.late(place) if late else self.early(place), defeated=True)

    def _either(self, variants: dict[Foe, Options], *, defeated: bool) -> Options:
        fitting = (options for foe, options in variants.items() if foe.defeated == defeated)
        return self.sieve.sift({cost: how for options in fitting for cost, how in options.items()})

    def _find_defence(self, place: int, silenced: bool) -> dict[tuple[bool, int], Options]:
        """Meeting all of an enemy's attacks, by whether all were blocked and how much armor it drained."""
        foe = self.foes[place]
        if silenced:
            return {(False, 0): FREE}
        tokens = self.summons.get(foe.handle, ())
        guess = self.kit.ledger.cost({"guess": 1})
        start: Options = {guess: Summoned(foe, tokens)} if tokens and guess is not None else FREE
        strikes = [Strike(one, index) for one in (foe, *tokens) for index in range(len(one.attacks))]
        coming = [one for one in strikes if one.attack.value and not one.attack.state and self.phase != Phase.ATTACK]
        settled = all(one.attack.blocked for one in strikes if one not in coming)
        minds = Ability.ELUSIVE in foe.abilities or any("blocked" in way.when for way, _, _ in self.spells)
        outcomes = {(settled and minds, 0): start}
        for strike in coming:
            found: dict[tuple[bool, int], Options] = {}
            for (blocked, drained), options in outcomes.items():
                for (stopped, drain), more in self._met(strike).items():
                    self._add(found, (blocked and stopped, drained + drain * (strike.foe is foe)), options, more)
            outcomes = self._sifted(found)
        return outcomes

    def _meet(self, strike: Strike) -> dict[tuple[bool, int], Options]:
        """Blocking one attack, or taking it, perhaps after move points have slowed it."""
        attack, may_block = strike.attack, self.phase in (Phase.RANGED, Phase.BLOCK)
        found: dict[tuple[bool, int], Options] = {}
        if may_block:
            block = Demand("block", attack.block_needed, strike=strike)
            self._add(found, (True, 0), {0: block}, self.covers.block(attack))
        for moves in range(attack.value if may_block and Ability.CUMBERSOME in attack.abilities else 1):
            slowing = tagged(Demand("slow", moves, strike=strike), self.covers.plain("move", moves)) if moves else FREE
            slowed = replace(
                strike, foe=arithmetic.affected(strike.foe, Effect(EffectKind.ATTACK, -moves), strike.index)
            )
            for drain, hits in (self.covers.hits(slowed) if slowing else {}).items():
                taken: Options = {cost: Taken(strike, units, hit) for cost, (units, hit) in hits.items()}
                self._add(found, (False, drain), taken, slowing)
        return self._sifted(found)

    def _line_up(self, targets: tuple[Target, ...], late: bool) -> dict[tuple[tuple[Foe, ...], int], Options]:
        """A group before it is attacked, by its summed armor and by enemies that stand for its defences."""
        standing, times = targets[-1]
        found: dict[tuple[tuple[Foe, ...], int], Options] = {}
        examples: dict[object, tuple[Foe, ...]] = {}
        before = self._lined_up(targets[:-1], late) if len(targets) > 1 else None
        if before is None:
            for foe, options in (self.late if late else self.early)(standing.place).items():
                if not foe.defeated and (late or arithmetic.reaches([foe])):
                    armor = replace(foe, defended=standing.defended).armor(last_phase=late) * times
                    key = (examples.setdefault(_defences((foe,), late=late), (foe,)), armor)
                    found[key] = options | found.get(key, {})
        for (group, armor), options in (before or {}).items():
            for (last, more), further in self._lined_up(targets[-1:], late).items():
                example = examples.setdefault(_defences(group + last, late=late), group + last)
                self._add(found, (example, armor + more), options, further)
        return self._sifted({key: found[key] for key in found if self.covers.attack(*key, late=late)})

    def _attacked(self, targets: tuple[Target, ...], late: bool) -> Options:
        """Defeating a group with one attack, with all that its members do to the hero before that."""
        found: Options = {}
        named = tuple((self.foes[standing.place], times) for standing, times in targets)
        for (group, armor), options in self._lined_up(targets, late).items():
            demand = Demand("attack" if late else "shoot", armor, named)
            self.sieve.check()
            self.bound.add(found, options, tagged(demand, self.covers.attack(group, armor, late=late)))
        return self.sieve.sift(found, self.wanted)


def _defences(group: Sequence[Foe], *, late: bool) -> object:
    return tuple(arithmetic.efficient_attacks(group)), late or arithmetic.reaches(group)
