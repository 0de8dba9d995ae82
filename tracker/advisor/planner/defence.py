"""What becomes of each enemy attack in a plan: it never comes, it is blocked, or it is taken."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations

from tracker.advisor.planner import damage
from tracker.advisor.planner.damage import Blow, Guard
from tracker.advisor.planner.effects import Effects
from tracker.advisor.planner.kit import GUARDS
from tracker.advisor.planner.linear import ALWAYS, NEVER, Model, Sum, total
from tracker.advisor.planner.plays import Plays, Stage, Use
from tracker.advisor.planner.points import Need
from tracker.catalog.base import Ability
from tracker.catalog.options import read_term
from tracker.catalog.vocabulary import Gives, Term
from tracker.rules.state import arithmetic
from tracker.rules.state.arithmetic import EffectKind, Foe
from tracker.rules.state.combat import Phase, Strike
from tracker.rules.state.hero import Recruit

_ALTERING = (EffectKind.LOSE, EffectKind.DISARM, EffectKind.QUENCH)


@dataclass(slots=True, eq=False)
class Fate:
    """The choices for one attack, of which exactly one is made.

    The attack is reckoned as high as plays can raise it, and `lowered` counts from there. `slowing` takes Move.
    """

    strike: Strike
    gone: Sum
    lowered: Sum
    slowing: Need | None = None
    blocks: list[Need] = field(default_factory=list)
    blows: list[tuple[Blow, Sum]] = field(default_factory=list)

    @property
    def blocked(self) -> Sum:
        return total(need.members[self.strike.foe.handle] for need in self.blocks)


class Defence:
    def __init__(self, model: Model, plays: Plays, played: Mapping[Use, Sum], effects: Effects) -> None:
        self.model, self.plays, self.played, self.effects = model, plays, played, effects
        self.guards = list(self._guards())
        foes = [] if plays.first == Stage.ATTACK else [foe for foe in plays.foes if not foe.silenced]
        strikes = [
            Strike(foe, index)
            for foe in foes
            for index, one in enumerate(foe.attacks)
            if one.block_needed and not one.state
        ]
        self.fates = [self._fate(strike) for strike in strikes]
        self.blows = [pair for fate in self.fates for pair in fate.blows]
        self._limit_the_guards()

    @property
    def needs(self) -> list[Need]:
        return [need for fate in self.fates for need in (*fate.blocks, fate.slowing) if need]

    @property
    def wounds(self) -> Sum:
        return total(count * blow.hit.wounds for blow, count in self.blows)

    @property
    def most_wounds(self) -> int:
        return sum(max(blow.hit.wounds for blow, _ in fate.blows) for fate in self.fates)

    def hits_on(self, unit: Recruit, *, hurting: bool = False) -> Sum:
        return total(
            count
            for blow, count in self.blows
            for one, fate in zip(blow.units, blow.hit.units, strict=True)
            if one.handle == unit.handle and (fate != "unhurt" or not hurting)
        )

    def _guards(self) -> Iterator[Guard]:
        found: dict[tuple[tuple[Term, ...], str], Sum] = defaultdict(Sum)
        for use, count in self.played.items():
            for kind in GUARDS if use.stage <= Stage.BLOCK else ():
                if terms := tuple(use.now(kind)):
                    found[terms, use.unit.handle if use.unit else ""] += count
        yield from (Guard(terms, count, unit) for (terms, unit), count in found.items())
        if absorbing := tuple(one.term for one in self.plays.kit.standing if one.term.gives == Gives.ABSORB):
            yield Guard(absorbing, ALWAYS)
        yield from (Guard((read_term("spare 1"),), ALWAYS) for _ in range(self.plays.combat.cloaked))

    def _fate(self, printed: Strike) -> Fate:
        model, foe = self.model, printed.foe
        marks = [mark for mark in self.effects.until(foe, Stage.BLOCK) if mark.effect.kind == EffectKind.ATTACK]
        changes = [mark.count * mark.effect.amount for mark in marks if mark.index == printed.index]
        raised = model.most(total(changes))
        highest = replace(printed.attack, change=printed.attack.change + raised)
        strike = Strike(
            replace(foe, attacks=(*foe.attacks[: printed.index], highest, *foe.attacks[printed.index + 1 :])),
            printed.index,
        )
        fate = Fate(strike, model.count(), raised - total(changes))
        blocking = self.plays.combat.phase != Phase.DAMAGE
        slow = self.effects.making(
            foe, Stage.BLOCK, lambda one: Ability.CUMBERSOME in one.attacks[strike.index].abilities
        )
        if slow and blocking:
            fate.slowing = Need(Gives.MOVE, Stage.BLOCK, {foe.handle: slow}, strike)
        most = highest.value if fate.slowing else min(model.most(fate.lowered), highest.value)
        drawing = self._drawing(strike)
        for altered, conditions in self._alterations(strike):
            if blocking and (not conditions or _blocks_differently(altered, strike)):
                efficient = arithmetic.efficient_blocks(altered.attack.element)
                members = {foe.handle: model.within(model.count(), *conditions) if conditions else model.count()}
                fate.blocks.append(Need(Gives.BLOCK, Stage.BLOCK, members, altered, efficient))
            found = damage.blows(self.plays, altered, range(most + 1), self.guards, list(drawing))
            fate.blows += [(blow, model.count()) for blow in found]
            for condition in conditions:
                model.at_most(total(count for _, count in fate.blows[-len(found) :]), condition)
        for unit, drawn in drawing.items():
            first = total(count for blow, count in fate.blows if blow.units[:1] == (unit,))
            harmless = total(count for blow, count in fate.blows if blow.lowered == highest.value)
            model.at_most(drawn, first + harmless + fate.blocked + fate.gone)
            if not highest.reaches_units:
                model.at_most(first, drawn)
        model.equal(fate.gone + fate.blocked + total(count for _, count in fate.blows), 1)
        return fate

    def _drawing(self, strike: Strike) -> dict[Recruit, Sum]:
        found: dict[Recruit, Sum] = defaultdict(Sum)
        for use, count in self.played.items():
            unit = use.way.source.unit(self.plays.kit.hero)
            if unit and use.now(Gives.DRAW_FIRE) and use.targets[0].handle == strike.handle:
                found[unit] += count
        return found

    def _alterations(self, strike: Strike) -> Iterator[tuple[Strike, list[Sum]]]:
        """The attack as it is, and without what one or two effects can take from it."""
        counts: dict[arithmetic.Effect, Sum] = defaultdict(Sum)
        for mark in self.effects.until(strike.foe, Stage.BLOCK):
            if mark.effect.kind in _ALTERING and (mark.index == strike.index or mark.effect.kind == EffectKind.LOSE):
                counts[mark.effect] += mark.count
        seen = [_nature(strike)]
        yield strike, []
        for chosen in (*combinations(counts, 1), *combinations(counts, 2)):
            foe = strike.foe
            for effect in chosen:
                foe = arithmetic.affected(foe, effect, strike.index)
            altered = Strike(foe, strike.index)
            if _nature(altered) not in (seen if len(chosen) > 1 else seen[:1]):
                seen.append(_nature(altered))
                yield altered, [counts[effect] for effect in chosen]

    def _limit_the_guards(self) -> None:
        model, kit = self.model, self.plays.kit
        for guard in self.guards:
            taken = [total(count for blow, count in fate.blows if guard in blow.guards) for fate in self.fates]
            for amount in [total(taken)] if guard.used_up else taken:
                model.at_most(amount, guard.count)
        shelter = [count for use, count in self.played.items() if use.now(Gives.SHELTER)]
        shelter += [ALWAYS for one in kit.standing if one.term.gives == Gives.SHELTER]
        for unit in self.plays.combat.shields:
            for sheltered in shelter or [NEVER]:
                model.at_most(self.hits_on(unit), 1 - sheltered)

    def is_blocked(self, foe: Foe, stand_ins: list[Foe]) -> Sum:
        """Whether all the enemy's attacks, or those of the tokens that it summons, are blocked."""
        combat, group = self.plays.combat, [foe, *stand_ins]
        fates = [fate for fate in self.fates if fate.strike.foe.handle in (one.handle for one in group)]
        if not fates:
            return Sum(int(foe.handle in combat.handles and combat.was_blocked(foe)))
        attacks = [attack for one in group for attack in one.attacks]
        if any(attack.state == "dealt" for attack in attacks):
            return NEVER
        each = [
            fate.blocked + self.effects.count(fate.strike.foe, Stage.BLOCK, EffectKind.CANCEL, fate.strike.index)
            for fate in fates
        ]
        some = total(fate.blocked for fate in fates) + any(attack.state == "blocked" for attack in attacks)
        return some if len(attacks) == 1 else self.model.within(some, *each)

    def close(self, fate: Fate, absences: list[Sum], surplus: Mapping[Need, Sum]) -> None:
        """`absences` are what keeps the attack from coming at all. `surplus` is wanted beyond a block's need."""
        model, value = self.model, fate.strike.attack.value
        model.at_most(fate.gone, total(absences))
        lowered = fate.lowered
        if fate.slowing:
            lowered += fate.slowing.value
            for share in fate.slowing.shares:
                model.only_if(share.count, fate.slowing.members[fate.strike.foe.handle])
        used = [count * blow.lowered for blow, count in fate.blows]
        for need in fate.blocks:
            attack, chosen = (need.strike or fate.strike).attack, need.members[fate.strike.foe.handle]
            most = min(value, model.most(lowered))
            relief = model.within(chosen * most, most=most)
            used.append(relief)
            times = 2 if Ability.SWIFT in attack.abilities else 1
            wanted = chosen * attack.block_needed + (surplus.get(need, NEVER) - relief) * times
            model.at_most(wanted * 2, need.halves() if need in surplus else need.halves(attack.block_needed))
        model.at_most(total(used), lowered)


def _nature(strike: Strike) -> tuple[object, ...]:
    return strike.attack.element, strike.attack.abilities & {*arithmetic.OFFENSIVE, Ability.VAMPIRIC}


def _blocks_differently(altered: Strike, strike: Strike) -> bool:
    return (altered.attack.element, altered.attack.block_needed) != (strike.attack.element, strike.attack.block_needed)
