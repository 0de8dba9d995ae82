"""Every play that a plan could hold: an option with its moment, its targets and what it is paid with."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import combinations, product

from tracker.advisor.planner.kit import CHANGING_POINTS, MANA, Kit, concerns_the_hero, helps
from tracker.advisor.planner.model import WOUND
from tracker.catalog.base import BASIC_COLORS, Ability
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import ENEMY_FACTS, POINTS, Fact, Gives, Term, Trigger, Whom
from tracker.rules.combat.by_cards import is_on_one_attack
from tracker.rules.engine.effects import depends_on_an_enemy
from tracker.rules.playing import paying, sources
from tracker.rules.playing.sources import Source, Way
from tracker.rules.state.arithmetic import Effect, EffectKind, Foe, affected
from tracker.rules.state.combat import Combat, Phase, Strike
from tracker.rules.state.facts import Scene
from tracker.rules.state.hero import Recruit


class Stage(IntEnum):
    """When a play is made. The opening has the walk to the fight, and all that makes mana."""

    OPENING = 0
    RANGED = 1
    BLOCK = 2
    ATTACK = 3

    @property
    def phase(self) -> Phase:
        return (Phase.RANGED, Phase.RANGED, Phase.BLOCK, Phase.ATTACK)[self]


def stage_of(combat: Combat) -> Stage:
    return {Phase.RANGED: Stage.RANGED, Phase.ATTACK: Stage.ATTACK}.get(combat.phase, Stage.BLOCK)


@dataclass(frozen=True, slots=True, eq=False)
class Use:
    """One play.

    terms     what it does, with the amounts worked out unless they depend on an enemy
    given     the cards that it discards or throws away by name; `spare` counts those that may be any
    any_card  it stands for any card played sideways
    colors    chosen for its `crystal any`
    counts    what it takes for granted of things that the plan decides, such as the enemies blocked
    exposed   the targets that must have lost their fortifications first
    """

    way: Way
    stage: Stage
    terms: tuple[Term, ...] = ()
    pay: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    spare: int = 0
    any_card: bool = False
    colors: tuple[str, ...] = ()
    counts: Mapping[Fact, int] = field(default_factory=dict)
    targets: tuple[Strike, ...] = ()
    exposed: tuple[Strike, ...] = ()
    unit: Recruit | None = None
    leader: "Use | None" = None

    @property
    def parts(self) -> tuple["Use", ...]:
        return (self.leader, self) if self.leader else (self,)

    @property
    def card(self) -> str:
        """The card that leaves the hand to be played, if it is a named one."""
        way = self.way
        own = way.source.kind in ("card", "wound") and not (way.grant or way.source.lent or way.half == "attached")
        return way.source.id if own and not self.any_card else ""

    def now(self, *kinds: Gives) -> list[Term]:
        """Its terms of these kinds that wait for nothing."""
        return [term for term in self.terms if term.gives in kinds and not term.when]

    def amount(self, gives: Gives) -> int:
        return sum(term.amount for term in self.now(gives))


OPENERS = (Gives.UNFORTIFY, Gives.IGNORE_SITE, Gives.STRIP_RESISTANCES, Gives.LOSE)
"""What lets other effects or attacks through."""
_FLUID = (Fact.BLOCKED, Fact.ENEMY, Fact.PAIR, Fact.USE)
_AIMS = {Whom.ONE: 1, Whom.TWO: 2, Whom.THREE: 3}
_OF_THE_CARD = (Fact.RARE, Fact.CARD)


class Plays:
    """`foes` are all who take part, with the tokens that are expected to be summoned."""

    def __init__(self, kit: Kit, combat: Combat, foes: Sequence[Foe], walk: int) -> None:
        self.kit, self.combat, self.foes, self.first = kit, combat, foes, stage_of(combat)
        self.stages = [stage for stage in Stage if stage >= self.first]
        slow = kit.has(Gives.CUMBERSOME) or any(foe.has(Ability.CUMBERSOME) for foe in foes)
        dues = any(unit.card.assault_influence or unit.card.damage_influence for unit in kit.hero.units)
        self.wanted = {
            Gives.ATTACK: {Stage.RANGED, Stage.ATTACK},
            Gives.BLOCK: {Stage.BLOCK} if combat.phase in (Phase.RANGED, Phase.BLOCK) else set(),
            Gives.MOVE: {
                *[Stage.OPENING] * bool(walk),
                *[Stage.BLOCK] * (slow and combat.phase != Phase.DAMAGE),
                *[self.first] * kit.has(Gives.SPEND, "move"),
                *[Stage.RANGED, Stage.ATTACK] * kit.has(Gives.CONVERT, "move"),
            },
            Gives.INFLUENCE: {*[self.first] * dues, *[Stage.BLOCK] * kit.has(Gives.CONVERT, "influence")},
        }
        """The stages in which points of each kind can be of use."""

    def all(self) -> list[Use]:
        found = list(self._sideways())
        for way, leader in self.kit.options:
            for use in self._uses(way):
                leaders = self._filled(Use(leader, use.stage)) if leader else [None]
                found += [replace(use, leader=one) for one in leaders] if leader else [use]
        # Where any of a unit's abilities may be its first, the one that lets the others through is.
        return [use for use in found if not (use.way.grant and use.now(Gives.ONCE) and use.now(*OPENERS))]

    def scene(self, use: Use, strike: Strike | None = None) -> Scene:
        kit = self.kit
        counts = {Fact.CRYSTAL_SET: 0, **use.counts, **({} if kit.pos.source else {Fact.DIE: 0})}
        return Scene(kit.pos, kit.hero, use.way.trace(kit.hero), strike, counts, use.stage.phase)

    def _sideways(self) -> Iterator[Use]:
        kit = self.kit
        named = any(
            term.gives in CHANGING_POINTS and term.test and term.test.fact in _OF_THE_CARD for term in kit.terms
        )
        cards = [Source("card", card) for card in kit.hand if card != WOUND][: None if named else 1]
        wounds = [Source("wound", WOUND)] if kit.hand[WOUND] and kit.has(Gives.BONUS, WOUND) else []
        for source, option in product((*cards, *wounds), sources.SIDEWAYS):
            way, any_card = Way(source, "sideways", option), source.kind == "card" and not named
            for stage in self._stages(way):
                yield Use(way, stage, terms_of(option), spare=int(any_card), any_card=any_card)

    def _stages(self, way: Way) -> list[Stage]:
        terms = [term for term in terms_of(way.option) if helps(term)]
        points = next((term for term in terms if term.gives in POINTS and not term.when), None)
        others = [term for term in terms if term.gives not in (*POINTS, Gives.FAME) or term.when]
        if any(term.gives in MANA and not term.when and not term.test for term in terms) or (
            not points and any(term.gives in MANA for term in terms)
        ):
            return [Stage.OPENING]
        if not points:
            aimed = any(term.whom in _AIMS for term in terms) or any(_is_timed(term) for term in terms_of(way.option))
            for_the_walk = Stage.OPENING in self.wanted[Gives.MOVE] and any(t.gives == Gives.BONUS for t in terms)
            return self.stages if aimed else [*[Stage.OPENING] * for_the_walk, self.first]
        stages = self.wanted[points.gives] & {Stage.OPENING, *self.stages}
        if points.gives == Gives.ATTACK and not points.reach:
            recast = way.half != "sideways" and self.kit.has(Gives.RECAST, "ranged", "siege")
            stages -= set() if recast else {Stage.RANGED}
        elif points.gives in (Gives.MOVE, Gives.INFLUENCE) and others:
            stages |= {*self.stages} if any("next" in term.words for term in others) else {self.first}
        return sorted(stages)

    def _uses(self, way: Way) -> Iterator[Use]:
        """A play that only bears on enemies is made as early as its target allows."""
        settled: set[tuple[str, ...]] = set()
        for stage in self._stages(way):
            reached = set()
            for use in (aimed for one in self._filled(Use(way, stage)) for aimed in self._aimed(one)):
                key = tuple(one.handle for one in use.targets)
                if key not in settled:
                    yield use
                if not (use.exposed or use.now(*POINTS) or stage == Stage.OPENING):
                    reached.add(key)
            settled |= reached

    def _filled(self, use: Use) -> Iterator[Use]:
        """The play with each choice of counts, mana, cards to give up, colours and unit."""
        kit, way = self.kit, use.way
        for counts in self._counts(way):
            use = replace(use, counts=counts)
            if (terms := self._terms(use)) is None:
                continue
            costs = [term for term in terms if term.gives in (Gives.DISCARD, Gives.TRASH)]
            spare = sum(term.amount for term in costs)
            if spare > kit.cards:
                continue
            traded = [term.gives for term in terms_of(way.option)] == [Gives.DISCARD, Gives.CRYSTAL]
            cards = product(*(self._to_give(term, traded=traded) for term in costs if not term.amount))
            crystals = product(*(BASIC_COLORS for one in terms if (one.gives, one.color) == (Gives.CRYSTAL, "any")))
            guarded = any(term.gives == Gives.RESIST and "unit" in term.words for term in terms)
            units: Sequence[Recruit | None] = self.combat.shields if guarded else [None]
            for pay, given, colors, unit in product(product(*paying.needs(kit.pos, way)), cards, crystals, units):
                yield replace(use, terms=terms, pay=pay, given=given, spare=spare, colors=colors, unit=unit)

    def _counts(self, way: Way) -> list[dict[Fact, int]]:
        facts = {term.per.fact for term in terms_of(way.option) if term.per and term.per.fact in _FLUID}
        enemies = sum(foe.role != "summon" for foe in self.combat.foes)
        ranges = {Fact.BLOCKED: range(enemies + 1), Fact.PAIR: range(1, 4)}
        return [
            dict(zip(facts, values, strict=True))
            for values in product(*(ranges.get(fact, range(1, enemies + 1)) for fact in facts))
        ]

    def _terms(self, use: Use) -> tuple[Term, ...] | None:
        """None if the option cannot be played at that moment."""
        scene, found = self.scene(use), []
        terms = [term for term in terms_of(use.way.option) if concerns_the_hero(term)]
        for test, times in Counter(term.test for term in terms if term.gives == Gives.ONLY and term.test).items():
            late = test.fact == Fact.COMBAT_START and use.stage != Stage.RANGED
            holds = scene.holds(test) and (test.negated or scene.count(test) >= times)
            if test.fact not in ENEMY_FACTS and (late or not holds):
                return None
        for term in terms:
            if term.when or term.gives in (*CHANGING_POINTS, Gives.ABSORB) or depends_on_an_enemy(term):
                found.append(term)
            elif scene.holds(term.test) and (not term.per or scene.amount(term)):
                found.append(replace(term, amount=scene.amount(term), per=None, test=None))
        return tuple(found) * use.way.times

    def _to_give(self, term: Term, *, traded: bool) -> list[str]:
        """An artifact has no colour, but may be traded for a crystal of any."""
        pos, hand = self.kit.pos, self.kit.hand
        if WOUND in term.words:
            return [WOUND] if hand[WOUND] else []
        cards = {card: pos.catalog.cards[card].colors for card in hand if card != WOUND}
        fitting = [card for card, colors in cards.items() if term.color in colors or (traded and not colors)]
        return [card for card in fitting if term.gives == Gives.DISCARD or sources.is_action(pos, card)]

    def _aimed(self, use: Use) -> Iterator[Use]:
        most = max((_AIMS.get(term.whom, 0) for term in use.terms if not term.when), default=0)
        if not most:
            yield use
            return
        by_attack = any(map(is_on_one_attack, use.terms))
        strikes = [
            Strike(foe, index)
            for foe in self.targetable(use.stage)
            for index in range(max(len(foe.attacks), 1) if by_attack else 1)
        ]
        fits = {one: how for one in strikes if (how := self._fit(use, one))}
        groups = [group for size in range(1, most + 1) for group in combinations(fits, size)]
        if any(term.whom == Whom.ANOTHER for term in use.terms):
            groups += [(one, other) for one in fits for other in strikes if other != one]
        for group in groups:
            yield replace(use, targets=group, exposed=tuple(one for one in group if fits.get(one) == "exposed"))

    def targetable(self, stage: Stage) -> list[Foe]:
        """A summoned token stands in for its summoner while attacks are blocked."""
        if stage == Stage.BLOCK:
            return [foe for foe in self.foes if foe.silenced or not foe.has("summon")]
        return [foe for foe in self.foes if foe.role != "summon"]

    def _fit(self, use: Use, strike: Strike) -> str:
        """Whether the play may be aimed there: "as it is", once "exposed", or not at all."""
        tests = [term.test for term in use.terms if term.gives == Gives.ONLY]
        if use.stage == Stage.BLOCK and use.now(Gives.BLOCK) and not strike.foe.attacks:
            return ""
        if all(map(self.scene(use, strike).holds, tests)):
            return "as it is"
        bare = Strike(affected(strike.foe, Effect(EffectKind.UNFORTIFY)), strike.index)
        return "exposed" if all(map(self.scene(use, bare).holds, tests)) else ""


def _is_timed(term: Term) -> bool:
    phases = (Fact.RANGED_PHASE, Fact.BLOCK_PHASE, Fact.ATTACK_PHASE)
    return term.gives == Gives.ONLY and term.test is not None and term.test.fact in phases


def follows_its_points(term: Term) -> bool:
    return term.when in (Trigger.IT_BLOCKS, Trigger.IT_KILLS)
