"""One combat as a problem in whole numbers: every play is a choice, and the rules are limits on the choices."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from tracker.advisor.planner.defence import Defence
from tracker.advisor.planner.effects import Effects
from tracker.advisor.planner.follow_ups import FollowUps
from tracker.advisor.planner.kit import Kit
from tracker.advisor.planner.linear import ALWAYS, NEVER, Model, Sum, total
from tracker.advisor.planner.model import WOUND
from tracker.advisor.planner.offence import Offence
from tracker.advisor.planner.plays import Plays, Stage, Use
from tracker.advisor.planner.points import Ledger, Need, Piece
from tracker.advisor.planner.purse import Purse
from tracker.advisor.planner.summons import Summons
from tracker.catalog.vocabulary import Fact, Gives, Test
from tracker.rules.state import traces
from tracker.rules.state.arithmetic import EffectKind, Foe
from tracker.rules.state.combat import Combat
from tracker.rules.state.hero import Recruit
from tracker.rules.state.traces import Cards

_PAID = (Gives.MOVE, Gives.INFLUENCE)
_MOST_LATER = 8


def cards_of(use: Use) -> Counter[str]:
    """The named cards that a play takes from the hand."""
    return Counter(card for part in use.parts for card in (part.card, *part.given) if card)


def spare_of(use: Use) -> int:
    return sum(part.spare for part in use.parts)


def hand_cards(use: Use) -> int:
    """How many cards it takes, not counting wounds."""
    return spare_of(use) + cards_of(use).total() - cards_of(use)[WOUND]


def own_wounds(use: Use) -> int:
    return sum(term.amount for part in use.parts for term in part.now(Gives.WOUND) if not term.words)


class Fight:
    """`assumed` are the tokens that summoners are taken to draw, and `walk` the Move that it costs to get there."""

    def __init__(self, kit: Kit, combat: Combat, assumed: Summons, walk: int = 0) -> None:
        self.kit, self.combat, self.assumed, self.walk = kit, combat, assumed, walk
        self.model = model = Model()
        present = [foe for foe in combat.foes if not foe.defeated]
        self.plays = plays = Plays(kit, combat, [*present, *(one for own in assumed.values() for one in own)], walk)
        self.played = {use: count for use in plays.all() if (count := model.count(self._most(use)))}
        self.purse = Purse(model, kit, self.played)
        self.effects = Effects(model, plays, self.played)
        self.ledger = Ledger(model, plays, self.played)
        self.defence = Defence(model, plays, self.played, self.effects)
        self.offence = Offence(model, plays, self.effects)
        self.blocked = {foe.handle: self.defence.is_blocked(foe, self._stand_ins(foe)) for foe in present}
        self.pools = {
            (kind, stage): Need(kind, stage) for kind in _PAID for stage in Stage if stage in plays.wanted[kind]
        }
        self.follow_ups = FollowUps(self)
        self._dead: dict[tuple[str, Stage], Sum] = {}
        self._deal_the_points()
        self._settle_the_enemies()
        self._limit_the_plays()
        self._mind_the_knock_out()

    def _stand_ins(self, foe: Foe) -> list[Foe]:
        return [*self.assumed.get(foe.handle, ()), *self.combat.stand_ins(foe)]

    def _most(self, use: Use) -> int:
        """How often the play can be made at the very most."""
        kit = self.kit
        limits = [kit.hand[card] // count for card, count in cards_of(use).items()]
        limits += [kit.cards // hand_cards(use)] if hand_cards(use) else []
        if use.way.grant:
            once = use.now(Gives.ONCE) or Fact.USE in use.counts
            return min([1 if once else use.way.grant.term.amount + 2, *limits])
        return min(limits if use.card or use.any_card else [1, *limits])

    def where(self, *kinds: Gives) -> Iterator[tuple[Use, Sum]]:
        return ((use, count) for use, count in self.played.items() if use.now(*kinds))

    def _deal_the_points(self) -> None:
        model, ledger, first = self.model, self.ledger, self.plays.first
        waiting = traces.read_all(self.combat.game, Cards.waiting)
        for trace in waiting:
            late = trace.term.gives == Gives.ATTACK and not (first == Stage.RANGED and trace.term.reach)
            ledger.pieces.append(Piece(trace, Stage.ATTACK if late else first, ALWAYS))
        self.paid: dict[Gives, Sum] = {Gives.MOVE: Sum(self.walk), Gives.INFLUENCE: NEVER}
        for stage in (Stage.OPENING, *self.plays.stages):
            costs = ledger.buy(stage) if stage != Stage.OPENING else {}
            needs = [*self.pools.values(), *self.defence.needs, *self.offence.groups, *self.offence.feints]
            needs = [need for need in needs if need.stage == stage]
            self.follow_ups.before(stage)
            ledger.deal(stage, needs)
            for need in needs:
                ledger.spread(need)
                self._keep_waiting_points_together(need, needs)
            self.follow_ups.after(stage, needs)
            for kind in _PAID:
                self.paid[kind] += costs.get(kind, NEVER) + self._dues(kind, stage)
                pools = (need for (its, when), need in self.pools.items() if its == kind and when <= stage)
                model.at_most(self.paid[kind], total(need.value for need in pools))
        ledger.close()

    def _keep_waiting_points_together(self, need: Need, needs: list[Need]) -> None:
        """The rules put all that has been played into the next sum."""

        def played_before(one: Need) -> list[Sum]:
            return [share.count for share in one.shares if share.piece.trace.serial > 0]

        for other in (one for one in needs if one is not need and one.kind == need.kind):
            for count in played_before(other):
                self.model.only_if(total(played_before(need)), 1 - count)

    def _dues(self, kind: Gives, stage: Stage) -> Sum:
        """What plays cost in Move or Influence, and what some units must be paid."""
        own = [
            (term, count)
            for use, count in self.where(Gives.SPEND)
            if use.stage == stage
            for term in use.now(Gives.SPEND)
        ]
        dues = [count * term.amount for term, count in own if kind in term.words]
        for unit in self.kit.hero.units if (kind, stage) == (Gives.INFLUENCE, self.plays.first) else ():
            dues.append(total(self.acts_of(unit).values()) * (unit.card.assault_influence * self.combat.fight.retreat))
            dues.append(self.defence.hits_on(unit) * unit.card.damage_influence)
        return total(dues)

    def acts_of(self, unit: Recruit, *, later_ones: bool = False) -> dict[Use, Sum]:
        """The plays that spend the unit."""
        return {
            use: count
            for use, count in self.played.items()
            if use.way.source.id == (unit.banner if use.way.half == "attached" else unit.handle)
            and not use.way.source.lent
            and (later_ones or not use.way.grant)
        }

    def dead(self, foe: Foe, until: Stage) -> Sum:
        """Whether the enemy has fallen by the end of a stage. A commander falls with the last of his troops."""
        if (foe.handle, until) not in self._dead:
            model, struck = self.model, self.offence.struck(foe, until)
            destroyed = self.effects.count(foe, until, EffectKind.DESTROY)
            if foe.untargetable:
                found = model.within(
                    ALWAYS, *(self.dead(one, until) for one in self.offence.foes if one.role == "garrison")
                )
            elif foe.levels:
                found = model.count()
                model.at_most(found * foe.levels, struck + destroyed * foe.levels)
            else:
                found = struck + destroyed
            self._dead[foe.handle, until] = found
        return self._dead[foe.handle, until]

    def _absences(self, foe: Foe, index: int) -> list[Sum]:
        """What keeps an attack from coming. A summoned one stays away only if its token is never drawn."""
        count = self.effects.count
        summoner = next((one for one in self.plays.foes if foe in self.assumed.get(one.handle, ())), None)
        if summoner:
            stopping = (EffectKind.NO_ATTACK, EffectKind.NO_SUMMON, EffectKind.CANCEL)
            return [self.dead(summoner, Stage.RANGED), *(count(summoner, Stage.RANGED, kind) for kind in stopping)]
        stopped = [count(foe, Stage.BLOCK, EffectKind.NO_ATTACK), count(foe, Stage.BLOCK, EffectKind.CANCEL, index)]
        return [self.dead(foe, Stage.RANGED), *stopped]

    def _settle_the_enemies(self) -> None:
        model = self.model
        drained: dict[str, Sum] = defaultdict(Sum)
        self.guesses: list[Sum] = []
        """Above 0 where the plan waits for a summoned token."""
        for fate in self.defence.fates:
            foe = fate.strike.foe
            absences = self._absences(foe, fate.strike.index)
            for absent in absences:
                model.exclude(absent, fate.blocked)
                model.exclude(absent, self.follow_ups.short_blocks(fate))
            destroyed = self.effects.count(foe, Stage.BLOCK, EffectKind.DESTROY) if len(foe.attacks) > 1 else NEVER
            self.defence.close(fate, [*absences, destroyed], self.follow_ups.surplus)
            drained[foe.handle] += total(count * blow.hit.vampiric for blow, count in fate.blows)
            self.guesses += [1 - fate.gone] if foe.handle not in self.combat.handles else []
        for foe in self.offence.foes:
            destroyed = self.effects.count(foe, Stage.ATTACK, EffectKind.DESTROY)
            model.at_most(self.offence.struck(foe, Stage.ATTACK) + destroyed * max(foe.levels, 1), max(foe.levels, 1))
        caught = {foe.handle: NEVER if foe.has("summon") else self.blocked[foe.handle] for foe in self.offence.foes}
        self.offence.close(drained, caught, self.dead)

    def _limit_the_plays(self) -> None:
        model, kit = self.model, self.kit
        takes: dict[tuple[object, ...], list[Sum]] = defaultdict(list)
        for use, count in self.played.items():
            for card, copies in cards_of(use).items():
                takes["card", card].append(count * copies)
            for source in (part.way.source for part in use.parts if not part.way.grant):
                if source.kind in ("skill", "token") and not source.lent:
                    takes[source.kind, source.id].append(count)
            if not use.leader and (leading := use.way.source.leader or use.way.source.lent):
                takes["led", leading.serial].append(count)
            self._mind_the_moment(use, count)
        for (kind, key), counts in takes.items():
            model.at_most(total(counts), kit.hand[str(key)] if kind == "card" else 1)
        model.at_most(total(count * hand_cards(use) for use, count in self.played.items()), kit.cards)
        self._limit_later_uses()
        for unit in kit.units:
            acts = self.acts_of(unit)
            model.at_most(total(acts.values()), 1)
            late = [count for use, count in self.acts_of(unit, later_ones=True).items() if use.stage == Stage.ATTACK]
            for amount in late if len(acts) < len(self.acts_of(unit, later_ones=True)) else [total(late)]:
                model.at_most(amount + self.defence.hits_on(unit, hurting=True), 1)
            hurt = total(count for use, count in acts.items() if use.now(Gives.HURT) and use.stage < Stage.ATTACK)
            model.at_most(hurt + self.defence.hits_on(unit), 1)

    def _mind_the_moment(self, use: Use, count: Sum) -> None:
        """Its targets must still be there, and what it counts must be so."""
        model, before, foes = self.model, Stage(max(use.stage - 1, 0)), self.offence.foes
        for strike in use.targets:
            drawn_later = strike.foe.handle not in self.combat.handles
            if use.stage == Stage.ATTACK and not use.now(Gives.DESTROY):
                model.exclude(count, self.effects.count(strike.foe, use.stage, EffectKind.DESTROY))
            for absent in self._absences(strike.foe, 0) if drawn_later else [self.dead(strike.foe, before)]:
                model.exclude(count, absent)
            if any(term.test == Test(Fact.STOPPED, negated=True) for term in use.now(Gives.ONLY)):
                model.exclude(count, self.effects.count(strike.foe, use.stage, EffectKind.NO_ATTACK))
        living = total(1 - self.dead(foe, before) for foe in foes)
        if use.stage > Stage.RANGED and any(term.gives == Gives.FAME for term in use.terms):
            model.only_if(count, living)
        fallen = sum(self.combat.was_blocked(foe) for foe in self.combat.foes if foe.defeated and foe.role != "summon")
        blocked = total(self.blocked[foe.handle] for foe in self.plays.foes if foe.role != "summon" and foe.attacks)
        for fact, there in ((Fact.ENEMY, living), (Fact.BLOCKED, blocked + fallen)):
            if wanted := use.counts.get(fact):
                some = model.count()
                model.only_if(count, some)
                model.at_most(some * wanted, there)

    def _limit_later_uses(self) -> None:
        """A later use needs the first, and comes no earlier. One that costs more each time needs the one before.

        Points that are spread all come in one phase.
        """
        model = self.model
        later: dict[tuple[str, str], dict[Use, Sum]] = defaultdict(dict)
        for use, count in self.played.items():
            if use.way.grant:
                later[use.way.source.id, use.way.half][use] = count
        for (key, half), uses in later.items():
            firsts = {
                use: count for use, count in self.where(Gives.AGAIN) if (use.way.source.id, use.way.half) == (key, half)
            }
            standing = [one for one in self.kit.standing if one.term.gives == Gives.AGAIN and one.id == key]
            left = sum(one.term.amount - one.used for one in standing if not one.term.when)
            for stage in dict.fromkeys(use.stage for use in uses):
                most = min(sum(map(model.most, uses.values())), _MOST_LATER)
                allowed = total(
                    n * min(use.amount(Gives.AGAIN), most) for use, n in firsts.items() if use.stage <= stage
                )
                model.at_most(total(count for use, count in uses.items() if use.stage <= stage), allowed + left)
                if spread := [count for use, count in uses.items() if use.stage == stage and use.now(Gives.SPREAD)]:
                    begun = total(count for use, count in firsts.items() if use.stage == stage)
                    model.at_most(total(spread), begun * most + (left if stage == self.plays.first else 0))
            alike: dict[object, list[Sum]] = defaultdict(list)
            for use, count in (*firsts.items(), *uses.items()):
                if use.now(Gives.ONCE):
                    alike[use.pay].append(count)
                elif nth := use.counts.get(Fact.USE):
                    alike[nth].append(count)
            for what, counts in alike.items():
                earlier = total(alike.get(what - 1, ())) if isinstance(what, int) and what > 1 else ALWAYS
                model.at_most(total(counts), earlier)

    def _mind_the_knock_out(self) -> None:
        """A hero who is knocked out or paralyzed plays no more cards. Only the last card may bring the knock-out."""
        model, room, wounds = self.model, self.combat.wounds_to_knock_out, NEVER
        for stage in Stage:
            now = {use: count for use, count in self.played.items() if use.stage == stage}
            own = total(count * (own_wounds(use) + use.amount(Gives.RISK)) for use, count in now.items())
            limits = [wounds + 1, wounds + own + (stage == Stage.OPENING)] if own else [wounds + 1]
            paralyzed = [total(n for blow, n in fate.blows if blow.hit.paralyzed) for fate in self.defence.fates]
            paralyzed = list(filter(None, paralyzed)) if stage == Stage.ATTACK else []
            most = self._most_wounds(stage) + model.most(own) + 1
            if most > room or paralyzed:
                playing = model.count()
                for use, count in now.items():
                    if hand_cards(use):
                        model.only_if(count, playing)
                for limit in () if self.combat.knocked_out else limits:  # it happens only once
                    model.at_most(limit, (1 - playing) * (most - room) + room)
                for stricken in paralyzed:
                    model.at_most(stricken + playing, 1)
            wounds += own + (self.defence.wounds if stage == Stage.BLOCK else NEVER)

    def _most_wounds(self, before: Stage) -> int:
        own = total(
            n * (own_wounds(use) + use.amount(Gives.RISK)) for use, n in self.played.items() if use.stage < before
        )
        return self.model.most(own) + self.defence.most_wounds * (before == Stage.ATTACK)
