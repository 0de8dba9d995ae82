"""What a plan's plays do to the enemies, besides attacking and blocking them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from tracker.advisor.planner.linear import ALWAYS, Model, Sum, total
from tracker.advisor.planner.plays import Plays, Stage, Use
from tracker.catalog.vocabulary import Gives, Term, Whom
from tracker.rules.combat.by_cards import ON_ENEMIES, effects_of
from tracker.rules.engine.effects import tint_of
from tracker.rules.state import arithmetic
from tracker.rules.state.arithmetic import ON_AN_ATTACK, Effect, EffectKind, Foe
from tracker.rules.state.combat import Strike

_TAKING = (EffectKind.LOSE, EffectKind.IGNORE_SITE)


def _feels(effect: Effect, foe: Foe) -> bool:
    return not arithmetic.immunity(foe, effect)


@dataclass(frozen=True, slots=True)
class Mark:
    """An effect that an enemy bears from a stage on, `count` times. `index` is that of the attack that it touches."""

    effect: Effect
    index: int
    stage: Stage
    count: Sum


class Effects:
    def __init__(self, model: Model, plays: Plays, played: Mapping[Use, Sum]) -> None:
        self.model, self.plays = model, plays
        self.marks: dict[str, list[Mark]] = defaultdict(list)
        aimed = [(use, term, one, count) for use, count in played.items() for term, one in self._aimed(use)]
        # What lets an effect through must be known before that effect.
        for use, term, strike, count in sorted(aimed, key=lambda one: self._is_shunned(*one[:3])):
            self.add(use, term, strike, use.stage, count)
        for use, count in played.items():
            for strike in use.exposed:
                model.only_if(count, self.making(strike.foe, use.stage, lambda foe: not foe.fortifications))

    def _aimed(self, use: Use) -> Iterator[tuple[Term, Strike]]:
        for term in use.now(*ON_ENEMIES):
            if term.whom == Whom.ALL:
                strikes = [Strike(foe, 0) for foe in self.plays.targetable(use.stage)]
            else:
                strikes = list({Whom.ONE: use.targets[:1], Whom.ANOTHER: use.targets[-1:]}.get(term.whom, use.targets))
            yield from ((term, strike) for strike in strikes)

    def _effects(self, use: Use, term: Term, strike: Strike) -> list[Effect]:
        kit, scene = self.plays.kit, self.plays.scene(use, strike)
        amount = term.amount if term.when else scene.amount(term)
        if not scene.holds(term.test) or (term.per and not amount):
            return []
        return effects_of(term, amount, tint_of(kit.pos, use.way.trace(kit.hero, -1)))

    def _is_shunned(self, use: Use, term: Term, strike: Strike) -> bool:
        return any(arithmetic.immunity(strike.foe, effect) for effect in self._effects(use, term, strike))

    def add(self, use: Use, term: Term, strike: Strike, stage: Stage, count: Sum) -> None:
        """A resistance turns a coloured effect away, unless the plan takes that resistance first."""
        foe = strike.foe
        for effect in self._effects(use, term, strike):
            stops = effect.kind in (EffectKind.NO_ATTACK, EffectKind.CANCEL)
            in_vain = (foe.role == "summon" and stops) or (foe.untargetable and effect.kind == EffectKind.DESTROY)
            if in_vain or (effect.kind in ON_AN_ATTACK and not foe.attacks):
                continue
            felt = count
            if arithmetic.immunity(foe, effect):
                most = self.model.most(count)
                opened = self.making(foe, stage, partial(_feels, effect))
                felt = self.model.within(count, opened * most, most=most)
                if use.targets and not use.now(Gives.ATTACK, Gives.BLOCK) and self._all_shunned(use, strike):
                    self.model.at_most(count, felt)
            if felt:
                self.marks[foe.handle].append(Mark(replace(effect, colors=frozenset()), strike.index, stage, felt))

    def _all_shunned(self, use: Use, strike: Strike) -> bool:
        made = [effect for term in use.now(*ON_ENEMIES) for effect in self._effects(use, term, strike)]
        return bool(made) and all(arithmetic.immunity(strike.foe, effect) for effect in made)

    def until(self, foe: Foe, stage: Stage) -> list[Mark]:
        return [mark for mark in self.marks[foe.handle] if mark.stage <= stage]

    def count(self, foe: Foe, stage: Stage, kind: EffectKind, index: int | None = None) -> Sum:
        marks = self.until(foe, stage)
        return total(mark.count for mark in marks if mark.effect.kind == kind and index in (None, mark.index))

    def making(self, foe: Foe, stage: Stage, wanted: Callable[[Foe], bool]) -> Sum:
        """Above 0 only if the enemy is as wanted by then: as it is, by one effect, or by two together."""
        if wanted(foe):
            return ALWAYS
        after = [(mark, arithmetic.affected(foe, mark.effect, mark.index)) for mark in self.until(foe, stage)]
        single = [mark.count for mark, changed in after if wanted(changed)]
        rest = [(mark, changed) for mark, changed in after if not wanted(changed) and mark.effect.kind in _TAKING]
        pairs = [
            self.model.within(mark.count, other.count)
            for place, (mark, changed) in enumerate(rest)
            for other, _ in rest[:place]
            if wanted(arithmetic.affected(changed, other.effect, other.index))
        ]
        return total((*single, *pairs))
