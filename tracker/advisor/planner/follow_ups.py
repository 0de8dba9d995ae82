"""The terms that wait for a moment in the combat: a block, a kill, or the attack phase."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from tracker.advisor.planner.defence import Fate
from tracker.advisor.planner.linear import ALWAYS, NEVER, Sum, total
from tracker.advisor.planner.plays import Stage, Use
from tracker.advisor.planner.points import Need, Piece
from tracker.catalog.base import Ability
from tracker.catalog.vocabulary import Fact, Gives, Term, Trigger, Whom
from tracker.notation.points import Points
from tracker.rules.combat.by_cards import ON_ENEMIES
from tracker.rules.playing import points
from tracker.rules.playing.sources import Source, Way
from tracker.rules.state.arithmetic import EffectKind, Foe
from tracker.rules.state.combat import Strike

if TYPE_CHECKING:
    from tracker.advisor.planner.fight import Fight

_MOST_SURPLUS = 12


class FollowUps:
    def __init__(self, fight: "Fight") -> None:
        self.fight, self.model = fight, fight.model
        self.surplus: dict[Need, Sum] = {}
        self.splashes: dict[Need, dict[str, Sum]] = defaultdict(dict)
        """How often the kills of an attack also strike each other enemy."""
        self.waiting = [
            (use, term, n) for use, n in (*fight.played.items(), *self._standing()) for term in use.terms if term.when
        ]
        self._earned: list[Sum] = []
        self._short: dict[str, Sum] = defaultdict(Sum)

    def _standing(self) -> Iterator[tuple[Use, Sum]]:
        """What was played before the plan, as plays that are certain."""
        plays = self.fight.plays
        for trace in (one for one in self.fight.kit.standing if one.term.when):
            way = Way(Source(trace.kind, trace.id), trace.half, trace.text)
            targets = tuple(Strike(foe, 0) for foe in plays.foes if foe.handle == trace.target)
            yield Use(way, plays.first, trace.terms, targets=targets, counts={Fact.USE: trace.serial}), ALWAYS

    def _for(self, *moments: Trigger) -> list[tuple[Use, Term, Sum]]:
        return [one for one in self.waiting if one[1].when in moments]

    def _give(self, use: Use, term: Term, count: Sum, bound: str = "") -> None:
        text = points.written(term.gives, Points(term.amount, term.element, term.reach))
        trace = use.way.trace(self.fight.kit.hero, -1).leaving(text, bound)
        self.fight.ledger.pieces.append(Piece(trace, Stage.ATTACK, count))

    def before(self, stage: Stage) -> None:
        """All that the attack phase begins with."""
        fight, model = self.fight, self.model
        if stage != Stage.ATTACK:
            return
        for use, term, count in self._for(Trigger.BLOCKED):
            for foe in [one.foe for one in use.targets] or fight.offence.foes:
                if not foe.has("summon") and foe.handle in fight.blocked and term.gives in ON_ENEMIES:
                    due = model.within(count, fight.blocked[foe.handle])
                    fight.effects.add(use, term, Strike(foe, 0), max(use.stage, Stage.BLOCK), due)
        for use, term, count in self._for(Trigger.ATTACK_PHASE):
            if term.gives == Gives.ATTACK:
                marked = use.targets[0].foe.handle if use.targets and not use.now(Gives.WEAKEN) else ""
                self._give(use, term, self._unwounded(count) if term.test else count, marked)
            for strike in use.targets[:1] if term.gives in ON_ENEMIES else ():
                due = model.within(count)
                model.exclude(fight.effects.count(strike.foe, Stage.BLOCK, EffectKind.NO_ATTACK), due)
                fight.effects.add(use, term, strike, Stage.ATTACK, due)
        for use, count in fight.where(Gives.POSSESS):
            foe = use.targets[0].foe
            for attack in () if Ability.ARCANE_IMMUNITY in foe.abilities else foe.attacks:
                term = Term("", Gives.ATTACK, attack.unaltered, attack.element)
                self._give(use, term, count, f"not {foe.handle}")

    def _unwounded(self, count: Sum) -> Sum:
        fight, due = self.fight, self.model.within(count)
        if fight.combat.wounds:
            return NEVER
        for fate in fight.defence.fates:
            self.model.at_most(due + total(n for blow, n in fate.blows if blow.hit.wounds), 1)
        for use, wounding in fight.where(Gives.WOUND):
            self.model.exclude(wounding if use.stage < Stage.ATTACK else NEVER, due)
        return due

    def after(self, stage: Stage, needs: list[Need]) -> None:
        """What follows from the sums into which plays have gone."""
        for use, term, _ in self._for(Trigger.IT_BLOCKS if stage == Stage.BLOCK else Trigger.IT_KILLS):
            for need in needs:
                earlier = use.counts.get(Fact.USE)
                own = (one for one in need.shares if one.piece.use is use or one.piece.trace.serial == earlier)
                if (there := total(one.count for one in own)) and need.kind == Gives.BLOCK:
                    self._after_a_block(use, term, need, there)
                elif there and need in self.fight.offence.groups:
                    self._after_a_kill(use, term, need, there)

    def _after_a_block(self, use: Use, term: Term, need: Need, there: Sum) -> None:
        """A fixed cut in armor needs only that the block is played; all else needs it to succeed."""
        model, [chosen] = self.model, need.members.values()
        strike = need.strike
        if strike is None:
            return
        if term.gives == Gives.ARMOR and not term.per:
            due = model.within(there)
            self._short[strike.handle] += due
        else:
            due = model.within(there, chosen)
        if term.per:
            self.surplus[need] = self.surplus.get(need, NEVER) + (
                due := model.within(due * _MOST_SURPLUS, most=_MOST_SURPLUS)
            )
        if term.gives == Gives.ATTACK:
            self._give(use, term, due)
        elif term.gives in ON_ENEMIES:
            self.fight.effects.add(use, term, strike, Stage.BLOCK, due)

    def short_blocks(self, fate: Fate) -> Sum:
        """Whether a block is played on this attack for its effect alone."""
        return self._short[fate.strike.handle]

    def _after_a_kill(self, use: Use, term: Term, need: Need, there: Sum) -> None:
        fight, model = self.fight, self.model
        foes = [foe for foe in fight.offence.foes if not foe.levels]
        kills = total(model.within(there, need.members.get(foe.handle, NEVER)) for foe in foes)
        if term.gives == Gives.FAME:
            self._earned.append(kills * term.amount)
        elif term.whom == Whom.OTHER and need.opening:
            most, splashes = len(foes), self.splashes[need]
            others = {
                foe: model.within((1 - need.members.get(foe.handle, NEVER)) * most, most=most)
                for foe in fight.offence.foes
            }
            model.at_most(total(others.values()), kills)
            for foe, count in others.items():
                splashes[foe.handle] = splashes.get(foe.handle, NEVER) + count
                fight.effects.add(use, replace(term, whom=Whom.IT), Strike(foe, 0), need.stage, count)

    def fame(self) -> Sum:
        """What cards give on top of the enemies' own."""
        fight, model, earned = self.fight, self.model, list(self._earned)
        for use, count in fight.played.items():
            unit = use.way.source.unit(fight.kit.hero) if _fights(use) else None
            earned.append(count * (use.amount(Gives.FAME) + (unit.gift.fame if unit and unit.gift else 0)))
        alike: dict[object, list[tuple[Use, Term, Sum]]] = defaultdict(list)
        for use, term, count in self.waiting:
            if term.gives == Gives.FAME:
                alike[use.way.source.id, term, use.stage, use.targets, count is ALWAYS].append((use, term, count))
        for group in alike.values():
            (use, term, _), count = group[0], total(one[2] for one in group)
            times = [model.within(count, moment) for moment in self._moments(use, term)]
            earned.append(model.within(total(times), most=term.times or len(times)) * term.amount)
        return total(earned)

    def _moments(self, use: Use, term: Term) -> Iterator[Sum]:
        fight = self.fight
        foes = [one.foe for one in use.targets if one.foe.role != "summon"] if use.targets else fight.offence.foes
        foes = [foe for foe in foes if not foe.levels]
        match term.when:
            case Trigger.KILL:
                yield from (self._alone(foe) if term.test else fight.dead(foe, Stage.ATTACK) for foe in foes)
                fallen = [foe for foe in fight.combat.foes if foe.defeated and foe.role != "summon"]
                yield from [ALWAYS] * (0 if use.targets or Fact.USE in use.counts else len(fallen))
            case Trigger.PHASE_KILL:
                yield from (fight.offence.attacked(foe, use.stage) for foe in foes)
            case Trigger.UNIT_FIGHTS:
                yield from (count for one, count in fight.played.items() if _fights(one))
            case Trigger.SPELL:
                spells = fight.kit.pos.catalog.spells
                for one, count in fight.played.items():
                    spell = spells.get(one.way.source.id) if one.way.half != "sideways" and not one.way.grant else None
                    if spell and term.when_color in spell.colors:
                        yield count

    def _alone(self, foe: Foe) -> Sum:
        """Whether the enemy falls with no unit having had to do with it."""
        fight, model = self.fight, self.model
        due = model.within(fight.dead(foe, Stage.ATTACK))
        for need in (*fight.defence.needs, *fight.offence.groups):
            member = need.members.get(foe.handle, NEVER)
            for share in (one for one in need.shares if member and one.piece.trace.kind == "unit"):
                model.at_most(due + member + share.count, 2)
        for fate in (one for one in fight.defence.fates if one.strike.foe.handle == foe.handle):
            model.exclude(total(count for blow, count in fate.blows if blow.units), due)
        for use, count in fight.played.items():
            if use.way.source.kind == "unit" and any(one.foe.handle == foe.handle for one in use.targets):
                model.exclude(count, due)
        return due


def _fights(use: Use) -> bool:
    return use.way.source.kind == "unit" and bool(use.now(Gives.ATTACK, Gives.BLOCK))
