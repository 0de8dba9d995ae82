"""The search: settle the enemies a group at a time, carrying every undominated cost of having got so far.

It runs in passes that keep ever more costs. A narrow pass finds good plans at once, and these let the wider ones
drop whatever cannot beat them. The search is complete when a pass has had to cut nothing.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations, permutations, product
from typing import NamedTuple

from tracker.advisor.planner.bound import Bound, score
from tracker.advisor.planner.covers import Covers
from tracker.advisor.planner.fates import Demand, Fates, Standing, Target, tagged
from tracker.advisor.planner.goals import Archive, Found
from tracker.advisor.planner.kit import Commitment, Kit
from tracker.advisor.planner.ledger import FREE, Options, Sieve
from tracker.advisor.planner.purse import Purse
from tracker.rules.state import arithmetic, keys
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import Combat, Phase

_EARLY, _OPENING, _LATE, _NEVER = range(4)
"""When an enemy falls: in the first phase, as the attack phase opens, during it, or not at all."""
_GROWTH = 5


class Resources:
    """What searches share when only the enemies differ. `check` is called often, and raises to stop them."""

    def __init__(self, kit: Kit, check: Callable[[], None]) -> None:
        self.kit, self.check, self.purse = kit, check, Purse(kit, check)
        self._covers: Covers | None = None

    def covers(self, width: int) -> Covers:
        """Those worked out so far serve a wider pass too, unless some were cut."""
        if self._covers is None or (self._covers.sieve.cut and self._covers.sieve.width < width):
            self._covers = Covers(self.kit, self.purse, Sieve(self.kit.ledger, width, self.check))
        self._covers.sieve.width = max(width, self._covers.sieve.width)
        return self._covers


@dataclass(frozen=True, slots=True)
class Opening:
    """The plays that bear on several enemies, and the units that are paid influence. `locked` bars all the others."""

    commitments: tuple[Commitment, ...]
    dues: Demand | None
    locked: int


@dataclass(frozen=True, slots=True)
class Destroyed:
    """The moment in a plan at which an effect destroys this enemy."""

    foe: Foe


class State(NamedTuple):
    """`printed` is the fame of the site's own fallen, which the site may scale, and `fame` that of the others.

    `time` is when the last group fell; it only advances while a defender makes the order matter. `lasts` says that
    one of Volkare's troops has outlived the first phase.
    """

    standing: tuple[Standing, ...]
    time: int = _EARLY
    printed: int = 0
    fame: int = 0
    conquers: bool = True
    lasts: bool = False


class Search:
    """`summons` has the tokens that each summoner is taken to draw."""

    def __init__(
        self, resources: Resources, combat: Combat, summons: dict[str, tuple[Foe, ...]], archive: Archive
    ) -> None:
        self.resources, self.kit, self.ledger = resources, resources.kit, resources.kit.ledger
        self.combat, self.summons, self.archive = combat, summons, archive
        self.foes = sorted(
            (foe for foe in combat.foes if not foe.defeated), key=lambda foe: (_aloof(foe), -foe.card.fame)
        )
        living = combat.living
        garrison = [foe for foe in living if foe.role == "garrison"]
        self.decisive = {foe.handle for foe in [foe for foe in living if foe.levels] or garrison or living}
        """Those whose fall wins the combat: a leader, else the site's own, else all."""
        self.struck = {
            (foe.handle, late)
            for foe in living
            for late, phase in ((False, Phase.RANGED), (True, Phase.ATTACK))
            if combat.game.flag(keys.of_foe(foe.handle).struck(phase))
        }
        """The phases in which a leader has had its one attack."""
        wounding = any(way.wounds for ways in self.kit.givers for way in ways)
        self.fixed_order = wounding and any(foe.card.defend for foe in living)
        self.commanded = any(foe.untargetable for foe in self.foes)
        self.combat_order, self.phase = combat.foes, combat.phase
        self.factor, self.earlier = combat.fight.fame_factor, combat.printed_fame
        self.width = 2 if len(self.foes) < 8 else 1
        self.pending: list[Opening] | None = None
        """The openings that no pass has yet searched in full."""
        self._bounds: dict[tuple[int, int, bool], Bound] = {}

    @property
    def complete(self) -> bool:
        return self.pending == []

    def widen(self) -> Iterator[float]:
        """Run the next pass, yielding the share of it that is done after each opening."""
        openings = list(self._openings()) if self.pending is None else self.pending
        unfinished = []
        for done, opening in enumerate(openings, 1):
            covers, sieve = self.resources.covers(3 * self.width), Sieve(self.ledger, self.width, self.resources.check)
            self._run(opening, covers, sieve)
            if sieve.cut or covers.sieve.cut:
                unfinished.append(opening)
            yield done / len(openings)
        self.pending, self.width = unfinished, self.width * _GROWTH

    def _openings(self) -> Iterator[Opening]:
        kit, dues = self.kit, self.kit.dues()
        lockable = [name for group in kit.commitments for one in group for name in one.unlocks]
        for chosen in self._commitments(0, FREE):
            for paid in chain.from_iterable(combinations(dues, size) for size in range(len(dues) + 1)):
                free = {name for one in chosen for name in one.unlocks}
                locked = [name for name in lockable if name not in free] + [due[1] for due in dues if due not in paid]
                demand = Demand("pay", sum(due[2] for due in paid), units=tuple(due[0] for due in paid))
                yield Opening(chosen, demand if paid else None, self.ledger.cost(dict.fromkeys(locked, 1)) or 0)

    def _commitments(self, first: int, costs: Options) -> Iterator[tuple[Commitment, ...]]:
        self.resources.check()
        yield ()
        for index, group in enumerate(self.kit.commitments[first:], first + 1):
            for one in group:
                more = self.ledger.add({}, costs, self.kit.cost(one.way, late=one.way.late))
                if any(map(self.resources.purse.affordable, more)):
                    yield from ((one, *rest) for rest in self._commitments(index, more))

    def _fame(self, state: State) -> int:
        return arithmetic.fame_for(self.earlier, state.printed, self.factor) + state.fame

    def _hope(self, state: State) -> int:
        """The most fame that a state can still come to."""
        for standing in state.standing if state.time != _NEVER else ():
            state = self._felled(state, standing, standing.levels or 1)
        return self._fame(state) + self.kit.most_fame

    def _felled(self, state: State, standing: Standing, times: int) -> State:
        foe = self.foes[standing.place]
        fame = 0 if _aloof(foe) else foe.card.fame * times
        if foe.role == "garrison":
            return state._replace(printed=state.printed + fame)
        return state._replace(fame=state.fame + fame)

    def _bound(self, state: State, base: int) -> Bound:
        key = base, self._hope(state), state.conquers
        if key not in self._bounds:
            self._bounds[key] = Bound(self.resources.purse, self.archive, *key)
        return self._bounds[key]

    def _run(self, opening: Opening, covers: Covers, sieve: Sieve) -> None:
        paid: Options = {opening.locked: ()}
        for one in opening.commitments:
            paid = self.ledger.add({}, paid, dict.fromkeys(self.kit.cost(one.way, late=one.way.late), one))
        if not paid:
            return
        [(base, how)] = paid.items()
        standing = (Standing(place, foe.defended, foe.has_defended, foe.levels) for place, foe in enumerate(self.foes))
        start = State(tuple(standing))
        committed = [one.way for one in opening.commitments]
        fates = Fates(covers, sieve, self.foes, self.summons, committed, self._bound(start, base))
        dues = tagged(opening.dues, covers.plain("influence", opening.dues.total)) if opening.dues else FREE
        layers: dict[int, dict[State, Options]] = {_work(start): {start: fates.join({0: how}, dues)}}
        while layers:
            for state, reached in self._narrowed(layers.pop(max(layers)), sieve):
                options = sieve.sift(reached, self._bound(state, base).wanted)
                for after, more in self._moves(state, fates) if options else ():
                    self.resources.check()
                    bound = self._bound(after, base)
                    into = layers.setdefault(_work(after), {}).setdefault(after, {}) if after.standing else {}
                    for first, second in self._in_turn(options, more):
                        bound.add(into, first, second)
                    if not after.standing:
                        self._finish(after, into, bound)

    def _in_turn(self, earlier: Options, later: Options) -> list[tuple[Options, Options]]:
        """Where the order of attacks is fixed, a card's own wound counts in full against each card played after it."""
        if not self.fixed_order:
            return [(earlier, later)]
        ledger = self.ledger
        shift = (1 << ledger.shifts["wounds"]) - (1 << ledger.shifts["late wounds"])
        counted = {cost + shift * ledger.read(cost, "late wounds"): how for cost, how in earlier.items()}
        with_cards = {cost: how for cost, how in later.items() if ledger.read(cost, "late")}
        return [(counted, with_cards), (earlier, {cost: later[cost] for cost in later if cost not in with_cards})]

    def _narrowed(self, layer: dict[State, Options], sieve: Sieve) -> list[tuple[State, Options]]:
        """The states with the most fame first. The one with the least is always kept, as it can always go on."""
        states = sorted(
            ((state, found) for state, found in layer.items() if found), key=lambda one: -self._hope(one[0])
        )
        most = 12 * sieve.width
        if len(states) <= most:
            return states
        sieve.cut = True
        return [*states[: most // 2], *states[-1 : most // 2 : -(2 * len(states) // most)]]

    def _finish(self, state: State, options: Options, bound: Bound) -> None:
        """Offer the archive each whole plan, with each way to raise its mana."""
        ledger, purse, fame = self.ledger, self.resources.purse, self._fame(state)
        for count, cost in enumerate(sorted(options)):
            if not count % 256:
                self.resources.check()
            if bound.wanted(cost):
                played = ledger.plus(cost, bound.base)
                for total, how in ledger.add({}, {played: options[cost]}, purse.funding(played)).items():
                    if purse.playable(total):
                        self.archive.offer(Found(score(ledger, fame + ledger.fame(total), state.conquers, total), how))

    def _moves(self, state: State, fates: Fates) -> Iterator[tuple[State, Options]]:
        """Each way to settle one more enemy or group, with its costs."""
        head = state.standing[0]
        foe = self.foes[head.place]
        if _aloof(foe):
            strikes = state.lasts or foe.role == "summon"
            yield state._replace(standing=state.standing[1:]), fates.survives(head.place) if strikes else FREE
            return
        open_ = [one for one in state.standing if not _aloof(self.foes[one.place])]
        ordered = self.fixed_order or any(self.foes[one.place].card.defend and not one.has_defended for one in open_)
        for time in (one for one in (_EARLY, _LATE) if one >= state.time):
            now, late = state._replace(time=time if ordered else state.time), time == _LATE
            moment = _OPENING if late and fates.destroys_first else time
            for one in (open_ if ordered else [head]) if moment >= state.time else ():
                if options := fates.destroyed(one.place, late=late):
                    others = tuple(other for other in state.standing if other != one)
                    gone = state._replace(standing=others, time=moment if ordered else state.time)
                    gone = self._outliving(gone, one) if late else gone
                    yield self._felled(gone, one, 1), tagged(Destroyed(self.foes[one.place]), options)
            if late or self.phase == Phase.RANGED:
                able = [one for one in open_ if (self.foes[one.place].handle, late) not in self.struck]
                able = [one for one in able if late or not one.shot]
                for group in self._groups(able, None if ordered else head, fates.sieve):
                    yield from self._attacks(now, group, fates, late=late, ordered=ordered)
        conquers = state.conquers and foe.handle not in self.decisive
        spared = state._replace(standing=state.standing[1:], time=_NEVER if ordered else state.time, conquers=conquers)
        yield self._outliving(spared, head), fates.survives(head.place)

    def _outliving(self, state: State, standing: Standing) -> State:
        """Volkare attacks unless all his troops have fallen by then."""
        return state._replace(lasts=True) if self.commanded and self.foes[standing.place].role == "garrison" else state

    def _groups(self, able: list[Standing], head: Standing | None, sieve: Sieve) -> Iterator[tuple[Standing, ...]]:
        """Those with `head` in them, or any. The small ones come first, since a narrow pass takes only so many."""
        others = [one for one in able if one != head]
        lead = () if head is None else (head,)
        sizes = range(not lead, len(others) + 1) if head is None or head in able else ()
        for count, rest in enumerate(chain.from_iterable(combinations(others, size) for size in sizes)):
            if count >= 4 * sieve.width:
                sieve.cut = True
                return
            yield lead + rest

    def _attacks(
        self, state: State, group: tuple[Standing, ...], fates: Fates, *, late: bool, ordered: bool
    ) -> Iterator[tuple[State, Options]]:
        for raised, givers in self._defended(state, group) if ordered else [(group, set())]:
            places = {one.place for one in group}
            rest = [one._replace(has_defended=True) if one.place in givers else one for one in state.standing]
            rest = [one for one in rest if one.place not in places]
            for counts in product(*(range(1, (one.levels or 1) + 1) for one in raised)):
                targets: tuple[Target, ...] = tuple(zip(raised, counts, strict=True))
                if not (options := fates.attacked(targets, late)):
                    continue
                after, standing = state, list(rest)
                for one, times in targets:
                    after = self._felled(self._outliving(after, one) if late else after, one, times)
                    if times < one.levels and late:
                        after = after._replace(conquers=False)
                    elif times < one.levels:
                        standing.append(one._replace(levels=one.levels - times, shot=True))
                yield after._replace(standing=tuple(sorted(standing))), options

    def _defended(self, state: State, group: Sequence[Standing]) -> list[tuple[tuple[Standing, ...], set[int]]]:
        """The group with its Defend bonuses, in each order that pairs them differently, and who has given one."""
        now = {
            one.place: replace(self.foes[one.place], defended=one.defended, has_defended=one.has_defended)
            for one in state.standing
        }
        places = {foe.handle: place for place, foe in now.items()}
        present = [now[places[foe.handle]] for foe in self.combat_order if foe.handle in places]
        found = {}
        for first in permutations(group, len(arithmetic.defended([now[one.place] for one in group], present))):
            self.resources.check()
            order = [*first, *(one for one in group if one not in first)]
            pairs = arithmetic.defended([now[one.place] for one in order], present)
            bonus = {places[target.handle]: giver.card.defend for giver, target in pairs}
            raised = tuple(one._replace(defended=bonus.get(one.place, one.defended)) for one in order)
            found[frozenset(raised)] = (raised, {places[giver.handle] for giver, _ in pairs})
        return list(found.values())


def _aloof(foe: Foe) -> bool:
    """Whether it only attacks, and cannot be attacked."""
    return foe.untargetable or foe.role == "summon"


def _work(state: State) -> int:
    """A measure of what is left to settle, which every move lowers."""
    return sum(2 - one.shot for one in state.standing)
