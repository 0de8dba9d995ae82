"""The points of a plan: what each play gives, what other plays make of it, and the sums that it can go into."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from tracker.advisor.planner.kit import CHANGING_POINTS
from tracker.advisor.planner.linear import ALWAYS, NEVER, Model, Sum, total
from tracker.advisor.planner.plays import Plays, Stage, Use
from tracker.catalog.base import Ability, Element, Reach
from tracker.catalog.vocabulary import POINTS, Gives, Term
from tracker.notation.points import Points
from tracker.rules.playing import points as rules
from tracker.rules.state.combat import Strike
from tracker.rules.state.facts import Scene
from tracker.rules.state.traces import Trace

_MOST_BOUGHT = 20


@dataclass(frozen=True, slots=True, eq=False)
class Boon:
    """A play that improves others' points. It has no `uses` if it is in force already."""

    effects: tuple[Trace, ...]
    uses: Mapping[Use, Sum]

    @property
    def single(self) -> bool:
        return any(map(rules.is_single, self.effects))

    @property
    def sideways(self) -> bool:
        return any(one.term.words[1] in ("sideways", "wound") for one in self.effects)

    def by(self, stage: Stage) -> Sum:
        return total(count for use, count in self.uses.items() if use.stage <= stage) if self.uses else ALWAYS


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """Points that are there `count` times. `use` is the play that must be made for them, if one still must.

    `trace` has their terms, and the enemy to which they are bound. Those that were bought have their `rate`.
    """

    trace: Trace
    stage: Stage
    count: Sum
    use: Use | None = None
    rate: Term | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Share:
    piece: Piece
    points: Points
    boons: tuple[Boon, ...]
    count: Sum


@dataclass(slots=True, eq=False)
class Need:
    """A sum that a plan may have to reach: an attack on a group, a block, or Move or Influence to pay with.

    `members` say which enemies are in it. An `opening` attack comes before the others of its phase.
    """

    kind: Gives
    stage: Stage
    members: dict[str, Sum] = field(default_factory=dict)
    strike: Strike | None = None
    efficient: tuple[Element, ...] = tuple(Element)
    reaches: tuple[Reach, ...] = tuple(Reach)
    opening: bool = False
    shares: list[Share] = field(default_factory=list)

    def worth(self, points: Points) -> int:
        """In half points."""
        return points.value * (2 if points.element in self.efficient else 1) * (points.reach in self.reaches)

    def halves(self, most: int = 999) -> Sum:
        """No share counts for more than `most`, which is all that can be needed."""
        return total(share.count * min(self.worth(share.points), 2 * most) for share in self.shares)

    @property
    def value(self) -> Sum:
        return total(share.count * share.points.value for share in self.shares)


class Ledger:
    """Deals each piece out among the needs of its stage."""

    def __init__(self, model: Model, plays: Plays, played: Mapping[Use, Sum]) -> None:
        self.model, self.plays, self.kit, self.played = model, plays, plays.kit, played
        self.boons = list(self._boons())
        self.pieces = [piece for use, count in played.items() for piece in self._pieces(use, count)]
        self._improved: dict[Boon, list[Share]] = defaultdict(list)
        self._open_to: dict[Boon, list[Piece]] = defaultdict(list)

    def _boons(self) -> Iterator[Boon]:
        plays: dict[tuple[Trace, ...], dict[Use, Sum]] = defaultdict(dict)
        for use, count in self.played.items():
            if terms := use.now(*CHANGING_POINTS):
                plays[tuple(use.way.trace(self.kit.hero, -2).leaving(term.text) for term in terms)][use] = count
        yield from (Boon(effects, uses) for effects, uses in plays.items())
        standing = [one for one in self.kit.standing if one.term.gives in CHANGING_POINTS and not one.term.when]
        for serial in dict.fromkeys(one.serial for one in standing):
            yield Boon(tuple(replace(one, serial=-2) for one in standing if one.serial == serial), {})

    def _pieces(self, use: Use, count: Sum) -> Iterator[Piece]:
        scene, leader = self.plays.scene(use), use.way.source.leader
        plus = leader.term.amount if leader and leader.term.gives == Gives.BOOST else 0
        trace, own = use.way.trace(self.kit.hero, -1), use.terms[: len(use.terms) // use.way.times]
        marked = use.targets[0].foe.handle if use.now(Gives.MARK) else ""
        for text in rules.frozen(scene, own, times=use.way.times, plus=plus):
            yield Piece(trace.leaving(text, marked), use.stage, count, use)

    def buy(self, stage: Stage) -> dict[Gives, Sum]:
        """Adds the points that Move and Influence can buy, and says what they cost."""
        rates: dict[Term, Sum] = defaultdict(Sum)
        for use, count in self.played.items():
            for term in use.now(Gives.CONVERT) if use.stage <= stage else ():
                rates[term] += count
        rates |= {one.term: ALWAYS for one in self.kit.standing if one.term.gives == Gives.CONVERT}
        costs: dict[Gives, Sum] = defaultdict(Sum)
        for rate, allowed in rates.items():
            paid, kind = map(Gives, rate.words)
            if (kind == Gives.BLOCK) == (stage == Stage.BLOCK) and bool(rate.reach) == (stage == Stage.RANGED):
                self.model.only_if(count := self.model.count(_MOST_BOUGHT), allowed)
                text = rules.written(kind, Points(rate.amount, rate.element, rate.reach))
                self.pieces.append(Piece(rules.TYPED.leaving(text), stage, count, rate=rate))
                costs[paid] += count * rate.limit
        return costs

    def deal(self, stage: Stage, needs: list[Need]) -> None:
        for piece in (one for one in self.pieces if one.stage == stage):
            shares = [
                share for need in needs if need.kind == piece.trace.term.gives for share in self._shares(piece, need)
            ]
            dealt = total(share.count for share in shares)
            if piece.use and _is_only_points(piece.use, stage):
                self.model.equal(dealt, piece.count)
            else:
                self.model.at_most(dealt, piece.count)

    def _shares(self, piece: Piece, need: Need) -> Iterator[Share]:
        model, target = self.model, piece.trace.target
        barred = target.removeprefix("not ")
        allowed = ALWAYS if not target else need.members.get(target, NEVER)
        allowed = 1 - need.members.get(barred, NEVER) if barred != target else allowed
        swift = need.strike is not None and Ability.SWIFT in need.strike.attack.abilities
        twice = swift and need.kind == Gives.BLOCK and Gives.DOUBLE_VS_SWIFT in (t.gives for t in piece.trace.terms)
        worths: dict[frozenset[Boon], int] = {}
        for points, boons in sorted(self._shapes(piece, need), key=lambda one: (len(one[1]), -need.worth(one[0]))):
            worth, used = need.worth(points), frozenset(boons)
            beaten = any(fewer <= used and other >= worth for fewer, other in worths.items())
            if not (allowed and worth) or beaten or (piece.trace.kind == "wound" and piece.use and not _paining(boons)):
                continue
            worths[used] = worth
            count = model.count(model.most(piece.count))
            share = Share(piece, replace(points, value=points.value * (1 + twice)), boons, count)
            model.only_if(count, allowed)
            need.shares.append(share)
            for boon in boons:
                self._improved[boon].append(share)
            yield share

    def _shapes(self, piece: Piece, need: Need) -> list[tuple[Points, tuple[Boon, ...]]]:
        kit, trace, kind = self.kit, piece.trace, need.kind
        scene = Scene(kit.pos, kit.hero, trace, need.strike, phase=piece.stage.phase)
        value = sum(scene.amount(term) for term in trace.terms if term.gives == kind and scene.holds(term.test))
        value += rules.banner(kit.hero, trace)[0] if kind in (Gives.ATTACK, Gives.BLOCK) else 0
        shapes: list[tuple[Points, tuple[Boon, ...]]] = [(replace(rules.of(trace.term) or Points(0), value=value), ())]
        boons = [] if piece.rate else [boon for boon in self.boons if _may_improve(boon, piece)]
        for boon in boons:
            bonuses = [one for one in boon.effects if one.term.gives == Gives.BONUS]
            amount = sum(scene.amount(one.term) for one in bonuses if rules.bears_on(scene, one, kind, shapes[0][0]))
            if amount:
                self._open_to[boon].append(piece)
                certain = not (boon.uses or boon.single)
                shapes = ([] if certain else shapes) + [
                    (replace(points, value=max(points.value + amount, 0)), through if certain else (*through, boon))
                    for points, through in shapes
                    if not (boon.sideways and any(one.sideways for one in through))
                ]
        for boon in boons if kind in (Gives.ATTACK, Gives.BLOCK) else ():
            shapes += [
                (rules.recast(points, effect.term.words[2]), (*through, boon))
                for points, through in shapes
                for effect in boon.effects
                if effect.term.gives == Gives.RECAST and rules.bears_on(scene, effect, kind, points)
            ]
        return shapes

    def spread(self, need: Need) -> None:
        """Some plays put no more than so much on each enemy."""
        limited: dict[tuple[str, int], list[Share]] = defaultdict(list)
        for share in need.shares:
            for term in (term for term in share.piece.trace.terms if term.gives == Gives.SPREAD):
                limited[share.piece.trace.id, term.amount].append(share)
        for (_, most), shares in limited.items():
            given = total(share.count * share.piece.trace.term.amount for share in shares)
            self.model.at_most(given, total(need.members.values()) * most)

    def close(self) -> None:
        """A boon must have been played, and some work only once."""
        model = self.model
        for boon, shares in self._improved.items():
            for stage in dict.fromkeys(share.piece.stage for share in shares):
                so_far = [share.count for share in shares if share.piece.stage <= stage]
                if boon.single:
                    model.at_most(total(so_far), boon.by(stage))
                for share in () if boon.single else (one for one in shares if one.piece.stage == stage):
                    model.only_if(share.count, boon.by(stage))
                if any("next" in one.term.words for one in boon.effects):
                    self._be_the_next(boon, stage, total(one.count for one in shares if one.piece.stage == stage))

    def _be_the_next(self, boon: Boon, stage: Stage, taken: Sum) -> None:
        """What goes to the next play lasts into a later stage only if nothing before could take it."""
        quiet = self.model.count()
        for piece in dict.fromkeys(one for one in self._open_to[boon] if one.stage < stage):
            self.model.only_if(piece.count, 1 - quiet)
        self.model.at_most(taken, quiet + total(count for use, count in boon.uses.items() if use.stage == stage))


def _is_only_points(use: Use, stage: Stage) -> bool:
    """Whether the play would be pointless, or out of its phase, unless its points are used."""
    too_early = stage == Stage.RANGED and any(not term.reach for term in use.now(Gives.ATTACK))
    return too_early or all(term.gives in (*POINTS, Gives.PAY, Gives.DISCARD) and not term.when for term in use.terms)


def _paining(boons: tuple[Boon, ...]) -> bool:
    """A wound is played only by leave of a bonus for it."""
    return any(one.term.words[1] == "wound" for boon in boons for one in boon.effects)


def _may_improve(boon: Boon, piece: Piece) -> bool:
    """Nothing improves its own points, and of two like units only the first improves the second."""
    own, other = boon.effects[0].id, piece.trace.id
    converted = piece.use and any(term.words[1] == piece.trace.term.gives for term in piece.use.now(Gives.CONVERT))
    if converted and boon.effects[0].term.words[1] != "any":
        return False
    if piece.trace.half == "sideways" or own.partition(".")[0] != other.partition(".")[0]:
        return bool(boon.by(piece.stage))
    return own < other and bool(boon.by(piece.stage))
