"""What a plan gains and costs, and the aims by which one plan is better than another."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tracker.advisor.planner.fight import Fight, cards_of, own_wounds, spare_of
from tracker.advisor.planner.linear import ALWAYS, Solution, Sum, total
from tracker.advisor.planner.plays import Stage, Use
from tracker.catalog.vocabulary import Gives
from tracker.rules import Position
from tracker.rules.state.arithmetic import EffectKind

_HURTS = {"unhurt": 0, "wounded": 2, "poisoned": 3, "destroyed": 6}
_MOST_FAME = 99
_THROWN = 6
"""What a unit's fate and a card thrown away weigh, where a unit that is spent weighs 1."""
_RISKS_A_WOUND = 3
"""Two faces of the six wound."""


def thrown_away(pos: Position, use: Use) -> list[str]:
    leader = use.way.source.leader
    gone = (use.card in pos.catalog.artifacts and use.way.half == "strong") or (
        leader and leader.term.gives == Gives.REPEAT
    )
    own = [use.card] if gone else []
    return own + list(use.given if use.now(Gives.TRASH) else ()) + (thrown_away(pos, use.leader) if use.leader else [])


class Figure(Sum):
    """An amount of which less is better. No two plans differ in it by more than `span`."""

    __slots__ = ("span",)

    def __init__(self, amount: Sum, span: int) -> None:
        super().__init__(amount.constant, amount.factors)
        self.span = span if amount.factors else 0


class Tally:
    """The figures of whichever plan is chosen."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        model, played, kit, blows = fight.model, fight.played, fight.kit, fight.defence.blows
        held, units = kit.hand.total(), len(kit.hero.units)

        def summed(amount: Callable[[Use], int]) -> Figure:
            most: dict[str, int] = {}
            for use, count in played.items():
                most[use.way.source.id] = max(most.get(use.way.source.id, 0), amount(use) * model.most(count))
            return Figure(total(count * amount(use) for use, count in played.items()), sum(most.values()))

        self.fame = self._fame_of_enemies() + fight.follow_ups.fame()
        self.fame_missed = Figure(self.fame * -1, _MOST_FAME)
        own, self.risks = summed(own_wounds), summed(lambda use: use.amount(Gives.RISK))
        self.wounds = Figure(fight.defence.wounds + own, fight.defence.most_wounds + own.span)
        self.danger = Figure(
            self.wounds * _RISKS_A_WOUND + self.risks, self.wounds.span * _RISKS_A_WOUND + self.risks.span
        )
        self.cards = Figure(summed(lambda use: cards_of(use).total() + spare_of(use)), held)
        foes = [foe for foe in fight.offence.foes if foe.role == "garrison"] or fight.offence.foes
        self.conquers = (
            ALWAYS if fight.combat.won else model.within(ALWAYS, *(fight.dead(one, Stage.ATTACK) for one in foes))
        )
        self.guesses = total(fight.guesses)
        self.hurt = total(count * sum(_HURTS[fate] for fate in blow.hit.units) for blow, count in blows)
        self.hurt += summed(lambda use: _HURTS["wounded"] * bool(use.now(Gives.HURT)))
        self.thrown = summed(lambda use: len(thrown_away(kit.pos, use)))
        self.crystals = Figure(fight.purse.spent("crystal"), 2 * (held + units))
        spent = total(count for unit in kit.units for count in fight.acts_of(unit).values())
        worst = max((_HURTS[fate] for blow, _ in blows for fate in blow.hit.units), default=0)
        most_lost = units * (1 + max(worst, _HURTS["wounded"])) + self.thrown.span * _THROWN
        self.losses = Figure(spent + self.hurt + self.thrown * _THROWN, most_lost)
        """What lasts beyond the turn: units spent or hurt, and cards thrown away."""
        poison, sundry = total(count * blow.hit.wounds_to_discard for blow, count in blows), summed(self._sundry)
        toll = self.losses * 4 + sundry + fight.purse.spent("die") + (self.crystals + poison) * 3
        most = 4 * most_lost + sundry.span + 3 * (self.crystals.span + fight.defence.most_wounds * bool(poison))
        self.toll = Figure(toll + (1 - self.conquers) * 12 + self.guesses * 6, most + 12 + 6 * len(fight.guesses))
        """What tells plans apart that are equal in fame, wounds and cards."""

    def _fame_of_enemies(self) -> Sum:
        """Half fame rounds up the sum."""
        fight, factor = self.fight, self.fight.combat.fight.fame_factor
        plain, factored = list[Sum](), list[Sum]()
        for foe in fight.offence.foes:
            destroyed = fight.effects.count(foe, Stage.ATTACK, EffectKind.DESTROY) * max(foe.levels, 1)
            fame = (fight.offence.struck(foe, Stage.ATTACK) + destroyed) * foe.card.fame
            (factored if factor and foe.role == "garrison" and not foe.levels else plain).append(fame)
        if factor != "half":
            return total(plain) + total(factored) * 2
        earlier = fight.combat.printed_fame
        half = fight.model.count((fight.model.most(total(factored)) + 1) // 2)
        fight.model.at_most(half * 2, total(factored) + (earlier + 1) % 2)
        return total(plain) + half

    def _sundry(self, use: Use) -> int:
        """Reputation, and skills and tokens that are gone for longer than the turn."""
        toll = 4 * max(-use.amount(Gives.REPUTATION), 0) + 2 * len(use.now(Gives.FLIP))
        for source in (part.way.source for part in use.parts):
            skill = self.fight.kit.pos.catalog.skills.get(source.id) if source.kind == "skill" else None
            toll += 3 if source.kind == "token" or (skill and skill.use == "round") else bool(skill or use.way.grant)
        return toll


@dataclass(frozen=True, slots=True)
class Goal:
    """Each of `aims` is as low as those before it allow, while none of `limits` is above 0."""

    label: str
    aims: Sequence[Figure]
    limits: Sequence[Sum] = ()


def best(tally: Tally, *, spare: bool) -> Goal:
    rest = [tally.wounds, tally.losses, tally.risks] if spare else [tally.danger]
    return Goal("best", [tally.fame_missed, *rest, tally.cards, tally.toll])


def win(tally: Tally) -> Goal:
    return Goal("win", [tally.wounds], [1 - tally.conquers])


def alternatives(tally: Tally, found: Sequence[Solution], *, spare: bool) -> Iterator[Goal]:
    """The aims that the plans so far leave unmet. `found` begins with the best, and grows as they are met."""
    first, usual = found[0], best(tally, spare=spare).aims
    loss, *costs = usual
    as_famous = loss - first[loss]
    as_safe = tally.wounds - first[tally.wounds]

    def each_has(cost: Sum) -> bool:
        return all(one[cost] for one in found if one[loss] == first[loss])

    if first[tally.guesses]:
        yield Goal("nothing summoned", usual, [tally.guesses])
    if first[tally.danger]:
        yield Goal("fewer wounds", [tally.danger, loss, *costs[1:]], [tally.danger + 1 - first[tally.danger]])
        if first[tally.wounds] - min(one[tally.wounds] for one in found) > 1:
            yield Goal("fewer wounds", usual, [as_safe + 1])
    if not first[tally.conquers] or first[tally.fame] > _fame_of_the_site(tally):
        yield Goal("conquer only", costs, [1 - tally.conquers])
    if first[tally.losses] and not spare:
        aims = [tally.losses, tally.risks, tally.cards, tally.toll]
        yield Goal("keeps more", aims, [as_famous, as_safe, tally.losses + 1 - first[tally.losses]])
    if all(one[tally.hurt] for one in found if one[loss] == first[loss] or one[tally.conquers]):
        yield Goal("units unhurt", usual, [tally.hurt])
    if each_has(tally.thrown):
        yield Goal("trashes nothing", usual, [tally.thrown])
    if each_has(tally.crystals):
        fewer = tally.crystals + 1 - first[tally.crystals]
        yield Goal("fewer crystals", [tally.crystals, *costs], [as_famous, as_safe, fewer])
    if first[tally.cards]:
        yield Goal("fewest cards", [tally.cards, *costs], [as_famous, tally.cards + 1 - first[tally.cards]])


def _fame_of_the_site(tally: Tally) -> int:
    """The printed fame of those who must fall for a win."""
    foes = tally.fight.offence.foes
    return sum(foe.card.fame * max(foe.levels, 1) for foe in [one for one in foes if one.role == "garrison"] or foes)
