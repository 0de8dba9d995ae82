"""The attacks of a plan: who falls in which group, and the armor that each group has by then."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from tracker.advisor.planner.effects import Effects, Mark
from tracker.advisor.planner.linear import NEVER, Model, Sum, total
from tracker.advisor.planner.plays import Plays, Stage
from tracker.advisor.planner.points import Need
from tracker.catalog.base import Ability, Element, Reach
from tracker.catalog.vocabulary import Gives, Whom
from tracker.rules.state import arithmetic, keys
from tracker.rules.state.arithmetic import EffectKind, Foe
from tracker.rules.state.traces import Cards

_ATTACKING = (Stage.RANGED, Stage.ATTACK)
_MOST_GAINED = 30


def _halved(foe: Foe) -> frozenset[Element]:
    return frozenset(Element) - set(arithmetic.efficient_attacks([foe]))


def _resists_only(halved: frozenset[Element], elements: frozenset[Element], foe: Foe) -> bool:
    return _halved(foe) & elements <= halved


def _is_within(walls: int, foe: Foe) -> bool:
    return foe.fortifications <= walls


class Offence:
    """Enemies that resist the same and are as well fortified may as well be attacked together.

    So a phase has one group for each mix of resistances and reach. Where the order of attacks matters, it has two.
    """

    def __init__(self, model: Model, plays: Plays, effects: Effects) -> None:
        self.model, self.plays, self.effects = model, plays, effects
        self.foes = [foe for foe in plays.foes if foe.role != "summon" and not foe.untargetable]
        self.defenders = [
            foe for foe in plays.foes if foe.card.defend and not foe.has_defended and foe.role != "summon"
        ]
        self.stages = [stage for stage in _ATTACKING if stage >= plays.first]
        self.groups = [need for stage in self.stages for need in self._groups(stage)]
        self.levels = {
            (need, foe.handle): self._levels(foe, need.members[foe.handle])
            for need in self.groups
            for foe in self.foes
            if foe.handle in need.members
        }
        """For each group's member, whether its armor is reached once, twice and so on. Only a leader's can be."""
        self.feints = [need for stage in self.stages for need in self._feints(stage)]
        self.bonuses = {
            (defender.handle, foe.handle, stage): model.count()
            for defender in self.defenders
            for foe in self.foes
            for stage in self.stages
            if not foe.defended
        }
        """Whether a defender gives its bonus to an enemy in a phase."""

    def _groups(self, stage: Stage) -> Iterator[Need]:
        terms, kit = self.plays.kit.terms, self.plays.kit
        attacks = [term for term in terms if term.gives == Gives.ATTACK or Gives.ATTACK in term.words]
        attacks = [term for term in attacks if term.reach or stage == Stage.ATTACK]
        anything = kit.has(Gives.RECAST) or kit.has(Gives.POSSESS) or bool(self.plays.combat.pos.game.at(Cards.waiting))
        elements = frozenset(Element if anything else [*(term.element for term in attacks), Element.PHYSICAL])
        classes: set[frozenset[Element]] = set()
        for foe in self.foes:
            changed = (arithmetic.affected(foe, one.effect, one.index) for one in self.effects.until(foe, stage))
            own = {_halved(one) & elements for one in (foe, *changed)}
            classes |= own | {one | other for one in own for other in classes}
        reaches = {Reach.RANGED, Reach.SIEGE} if anything else {term.reach for term in attacks}
        fortified = any(foe.fortifications for foe in self.foes)
        walls = [
            *[0] * bool(Reach.RANGED in reaches or (reaches and not fortified)),
            *[1] * (Reach.SIEGE in reaches and fortified),
        ]
        ordered = len(self.defenders) > 1 or any(term.whom == Whom.OTHER for term in terms)
        for halved in sorted(classes, key=sorted):
            for most in walls if stage == Stage.RANGED else [2]:
                for opening in (True, False) if ordered else (False,):
                    fits = partial(_resists_only, halved, elements)
                    if members := dict(self._members(stage, fits, most)):
                        efficient = tuple(element for element in Element if element not in halved)
                        yield Need(Gives.ATTACK, stage, members, None, efficient, _reaches(stage, most), opening)

    def _members(self, stage: Stage, fits: Callable[[Foe], bool], walls: int) -> Iterator[tuple[str, Sum]]:
        for foe in self.foes:
            if foe.levels and self.plays.combat.game.flag(keys.of_foe(foe.handle).struck(stage.phase)):
                continue
            conditions = [self.effects.making(foe, stage, fits)]
            conditions += [self.effects.making(foe, stage, partial(_is_within, walls))] * (stage == Stage.RANGED)
            if all(conditions):
                member = self.model.count()
                for condition in conditions:
                    self.model.at_most(member, condition)
                yield foe.handle, member

    def _levels(self, foe: Foe, member: Sum) -> list[Sum]:
        found = [member]
        while len(found) < foe.levels:
            found.append(self.model.within(found[-1]))
        return found

    def _feints(self, stage: Stage) -> Iterator[Need]:
        """An attack too weak to kill uses a Defend bonus up all the same."""
        for foe in self.foes if self.defenders and len(self.foes) > 1 else ():
            if not foe.defended and (stage == Stage.ATTACK or foe.fortifications < 2):
                members = {foe.handle: self.model.count()}
                yield Need(Gives.ATTACK, stage, members, reaches=_reaches(stage, foe.fortifications))

    def attacked(self, foe: Foe, stage: Stage, *, opening: bool | None = None) -> Sum:
        groups = (need for need in self.groups if need.stage == stage and opening in (None, need.opening))
        return total(need.members.get(foe.handle, NEVER) for need in groups)

    def struck(self, foe: Foe, until: Stage) -> Sum:
        """How many times the enemy's armor has been reached."""
        own = (one for (need, handle), one in self.levels.items() if handle == foe.handle and need.stage <= until)
        return total(level for levels in own for level in levels)

    def close(self, drained: Mapping[str, Sum], blocked: Mapping[str, Sum], dead: Callable[[Foe, Stage], Sum]) -> None:
        """`drained` is the armor that vampires gain. `dead` says whether an enemy has fallen by the end of a stage."""
        needed: dict[Need, list[Sum]] = defaultdict(list)
        for foe in self.foes:
            for stage in self.stages:
                self.model.at_most(self.attacked(foe, stage), 1)
                late = stage == Stage.ATTACK
                raised = self._bonus(foe, stage) + (drained[foe.handle] if late else NEVER)
                for need, armor in self._armors(foe, stage, raised, blocked[foe.handle] if late else NEVER):
                    needed[need].append(armor)
        for need, armors in needed.items():
            self.model.at_most(total(armors) * 2, need.halves())
        for need in self.feints:
            self.model.at_most(total(need.members.values()), need.value)
        self._order_the_defenders(dead)

    def _armors(self, foe: Foe, stage: Stage, raised: Sum, blocked: Sum) -> Iterator[tuple[Need, Sum]]:
        """What the enemy adds to the need of each group that it may be in. No armor falls below 1."""
        model, effects = self.model, self.effects
        plain = foe.armor(last_phase=stage == Stage.ATTACK)
        marks = effects.until(foe, stage)
        cuts = total(mark.count * -mark.effect.amount for mark in marks if mark.effect.kind == EffectKind.ARMOR)
        if eluding := foe.base_armor(last_phase=stage == Stage.ATTACK) - foe.card.armor:
            caught = blocked + effects.making(foe, stage, lambda one: Ability.ELUSIVE not in one.abilities)
            cuts += model.within(caught) * eluding
        if foe.armor_limit:
            cuts = raised = NEVER
        gain = min(model.most(raised), _MOST_GAINED)
        cuts += effects.count(foe, stage, EffectKind.ARMOR_TO) * (plain + gain)
        loss = min(model.most(cuts), plain + gain - 1)
        groups = [need for need in self.groups if need.stage == stage and foe.handle in need.members]
        for level in range(max(foe.levels, 1)):
            members = {need: self.levels[need, foe.handle][level] for need in groups}
            less = {need: model.within(member * loss, most=loss) for need, member in members.items()}
            more = {need: model.within(member * gain, most=gain) for need, member in members.items()}
            model.at_most(total(less.values()), cuts)
            model.at_most(raised - (1 - total(members.values())) * model.most(raised), total(more.values()))
            for need, member in members.items():
                armor = member * plain - less[need] + more[need]
                if loss and gain:
                    model.at_most(member, armor)
                yield need, armor

    def _given(self, stage: Stage, defender: Foe | None = None, foe: Foe | None = None) -> Sum:
        return total(
            count
            for (giver, taker, when), count in self.bonuses.items()
            if when <= stage and (not defender or giver == defender.handle) and (not foe or taker == foe.handle)
        )

    def _bonus(self, foe: Foe, stage: Stage) -> Sum:
        return total(self._given(stage, defender, foe) * defender.card.defend for defender in self.defenders)

    def _order_the_defenders(self, dead: Callable[[Foe, Stage], Sum]) -> None:
        """An enemy is attacked without a bonus only once every defender has given its own, or can no longer."""
        model = self.model
        for stage in self.stages if self.defenders else ():
            before = Stage(stage - 1)
            for foe in (foe for foe in self.foes if not foe.defended):
                feint = total(need.members.get(foe.handle, NEVER) for need in self.feints if need.stage == stage)
                now = self._given(stage, foe=foe) - self._given(before, foe=foe)
                model.at_most(self._given(stage, foe=foe), 1)
                model.at_most(now, self.attacked(foe, stage) + feint)
                model.at_most(feint, now)
                model.at_most(feint + dead(foe, before), 1)
                for defender in self.defenders:
                    spent = self._given(stage, defender) + self.effects.count(defender, stage, EffectKind.NO_DEFEND)
                    spent += dead(defender, before) + self.effects.count(defender, stage, EffectKind.DESTROY)
                    bare = self.attacked(foe, stage) - self._given(stage, foe=foe)
                    first = NEVER if defender.levels else self.attacked(defender, stage, opening=True)
                    model.at_most(bare, spent + first)
                    model.at_most(bare - self.attacked(foe, stage, opening=False), spent)
            for defender in self.defenders:
                model.at_most(self._given(stage, defender), 1)
                destroyed = [mark.count for mark in self.effects.until(defender, stage) if _destroys_at(mark, stage)]
                gone = dead(defender, before) + total(destroyed)
                model.at_most(self._given(stage, defender) - self._given(before, defender) + gone, 1)


def _destroys_at(mark: Mark, stage: Stage) -> bool:
    return mark.effect.kind == EffectKind.DESTROY and mark.stage == stage


def _reaches(stage: Stage, walls: int) -> tuple[Reach, ...]:
    return (Reach.RANGED, Reach.SIEGE)[walls:] if stage == Stage.RANGED else (Reach.PLAIN, Reach.RANGED, Reach.SIEGE)
