"""Which of a half's options is meant: by the words after `as`, and by what fits the moment."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from tracker.catalog import phrasing
from tracker.catalog.base import Ability, Element, Reach
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import COSTS, ENEMY_FACTS, POINTS, Fact, Gives, Term, Trigger, Whom
from tracker.notation.plays import Wish
from tracker.notation.points import Points
from tracker.rules.engine import agenda
from tracker.rules.engine.effects import Unclear
from tracker.rules.playing import picking, points, sources
from tracker.rules.playing.sources import Way
from tracker.rules.state import tasks, traces
from tracker.rules.state.combat import PHASES, Combat, Phase, Strike, in_combat
from tracker.rules.state.facts import Scene
from tracker.rules.state.hand import Hand
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.wording import either

_OF_A_COMBAT = (Gives.SPARE, Gives.ABSORB, Gives.SHELTER)
_ON_ATTACKS = (Gives.WEAKEN, Gives.STRENGTHEN, Gives.CANCEL, Gives.NO_ATTACK, Gives.DRAW_FIRE, Gives.QUENCH)
_PURPOSES = (*POINTS, Gives.HEAL, Gives.UNWOUND, Gives.FLY, Gives.BONUS, Gives.BORROW)
_BEFORE_A_TURN = (Gives.BURY, Gives.BANK, Gives.UNBANK)
_PHASE_FACTS = {Fact.RANGED_PHASE: Phase.RANGED, Fact.BLOCK_PHASE: Phase.BLOCK, Fact.ATTACK_PHASE: Phase.ATTACK}


class Fit(IntEnum):
    """How well an option suits the moment, from the best."""

    NOW = 0
    LATER = 1
    IDLE = 2
    """It is allowed, though its points or its healing would be lost."""
    AGAINST_A_RULE = 3
    NEVER = 4


@dataclass(frozen=True, slots=True)
class Aim:
    """The `shoot`, `block` or `attack` among whose points something is played. `worth` is what points do there."""

    kind: Gives
    strikes: Sequence[Strike]
    worth: Callable[[Points], float]


def is_duelling(pos: Position) -> bool:
    task = agenda.current(pos)
    return task is not None and task.kind in tasks.DUEL


def phase_for(pos: Position, hero: Hero, way: Way) -> Phase:
    """The first phase from now on in which the option can be played. Without a combat it is NONE."""
    if not in_combat(pos, hero):
        return Phase.NONE
    now = wanted = Combat(pos).phase
    for term in terms_of(way.option):
        if term.gives == Gives.ONLY and term.test and not term.test.negated:
            wanted = _PHASE_FACTS.get(term.test.fact, wanted)
        elif term.gives == Gives.BLOCK and not term.when:
            wanted = Phase.BLOCK
        elif term.gives == Gives.ATTACK and not term.when and not _reaches(pos, hero, way, term, now):
            wanted = Phase.ATTACK
    return wanted


def _reaches(pos: Position, hero: Hero, way: Way, term: Term, now: Phase) -> bool:
    """Whether these attack points can be played in the ranged phase, if that is on."""
    given = Points(term.amount, term.element, term.reach)
    shapes = points.shapes(Scene(pos, hero, way.trace(hero)), Gives.ATTACK, given)
    return now == Phase.RANGED and way.half != "sideways" and any(one.reach for one, _ in shapes)


def _is_under_way(pos: Position, hero: Hero) -> bool:
    return hero.id == pos.active and (pos.turn_begun or bool(traces.cards_played(pos.game, hero.id)))


def _against(pos: Position, hero: Hero, way: Way, phase: Phase) -> str:
    """The rule that the option would break, if any. What depends on its target is judged later."""
    terms, name = terms_of(way.option), way.trace(hero).name(pos.catalog)
    scene = Scene(pos, hero, way.trace(hero), phase=phase or None)
    if pos.game.flag(traces.Cards.set_aside(hero.id, way.source.id)):
        return f"{name} is set aside until the round ends."
    if way.source.kind == "tactic" and _is_under_way(pos, hero):
        if hero.acts_on_pick:
            return f"{name} works only when it is picked."
        if any(term.gives in _BEFORE_A_TURN for term in terms):
            return f"{name} is used before a turn, not during it."
    demands = Counter(term.test for term in terms if term.gives == Gives.ONLY and term.test)
    for test, times in demands.items():
        lenient = test.fact in ENEMY_FACTS or (pos.lone and test.fact == Fact.CRYSTAL)
        lenient = lenient or (is_duelling(pos) and test.fact in (Fact.COMBAT, Fact.COMBAT_START, *_PHASE_FACTS))
        if not lenient and not (scene.holds(test) and (test.negated or scene.count(test) >= times)):
            words = phrasing.condition(replace(test, negated=False))
            return f"{name} cannot be played so {words}." if test.negated else f"{name} can be played so only {words}."
    if (phase or is_duelling(pos)) and any(
        t.gives in picking.RESTFUL and not t.when and scene.holds(t.test) for t in terms
    ):
        return "Nothing is healed or readied during a combat."
    if phase and PHASES.index(phase) < PHASES.index(Combat(pos).phase):
        return f"The {phase} phase is over."
    if _gives(way, Gives.BOOST, Gives.REPEAT) and not _has_another_action(pos, hero, way):
        return f"{name} needs another action card in hand."
    return _against_a_later_use(pos, hero, way, way.grant, name) if way.grant else ""


def _has_another_action(pos: Position, hero: Hero, way: Way) -> bool:
    hand = Hand(hero)
    others = Counter(hand.playable) - Counter([] if way.source.lent else [way.source.id])
    return not hand.tracked or any(sources.is_action(pos, card) for card in others)


def _against_a_later_use(pos: Position, hero: Hero, way: Way, grant: traces.Trace, name: str) -> str:
    """A use that goes with a step may be entered just before that step."""
    plays = traces.plays_of(pos.game, hero.id)
    mine = [one for one in plays if (one.kind, one.id) == (way.source.kind, way.source.id)]
    if _gives(way, Gives.ONCE) and any(_gist(one.terms) == _gist(terms_of(way.option)) for one in mine):
        return f"{name} does that only once."
    if "at-once" in grant.term.words and plays[-1:] != mine[-1:]:
        return f"{name} does that only as it is played, before anything else is."
    if "each-step" in grant.term.words and grant.used >= len(pos.path) + (not (pos.action or pos.turn.halted)):
        return f"{name} does that only once for each space entered."
    return ""


def _gist(terms: Sequence[Term]) -> set[Gives]:
    return {term.gives for term in terms} - {Gives.AGAIN}


def _finds_nothing(combat: Combat, term: Term) -> bool:
    """Whether the term would take away what no enemy has."""
    if term.gives == Gives.QUENCH:
        return not any(one.attack.element in (term.element, Element.COLD_FIRE) for one in combat.strikes)
    return term.gives == Gives.LOSE and not any(foe.has(term.words[0]) for foe in combat.foes)


def _term_fit(pos: Position, hero: Hero, term: Term, phase: Phase) -> Fit | None:
    """None for a term that says nothing about when to play its option."""
    combat, own_turn = Combat(pos), hero.id == pos.active
    aimed = term.whom not in (Whom.NOBODY, Whom.IT) or term.gives in (*_OF_A_COMBAT, Gives.ATTACK, Gives.BLOCK)
    if term.when or term.party:
        return None
    if not phase and is_duelling(pos):
        return Fit.NOW if aimed else Fit.IDLE if term.gives in POINTS else None
    if aimed:
        if not phase:
            return Fit.NEVER
        lacking = _finds_nothing(combat, term)
        spent = (term.gives in _ON_ATTACKS or term.gives == Gives.BLOCK) and not (combat.strikes or combat.summoners)
        return Fit.IDLE if lacking or spent else Fit.NOW if phase == combat.phase else Fit.LATER
    converts = [one.term.words[0] for one in traces.in_force(pos.game, hero.id, Gives.CONVERT)]
    match term.gives:
        case Gives.MOVE if phase:
            slow = phase == Phase.BLOCK and any(Ability.CUMBERSOME in one.attack.abilities for one in combat.strikes)
            return Fit.LATER if slow or "move" in converts else Fit.IDLE
        case Gives.MOVE:
            return Fit.NOW if own_turn and not pos.action and not pos.turn.halted else Fit.IDLE
        case Gives.CONVERT if term.reach and phase == Phase.RANGED:
            return Fit.NOW
        case Gives.DISGUISE:
            return Fit.LATER if hero.influence is None or hero.influence < 0 else Fit.IDLE
        case Gives.FLY | Gives.PEEK:
            return Fit.NEVER if phase else Fit.IDLE if pos.action and term.gives == Gives.FLY else None
        case Gives.INFLUENCE if phase:
            return Fit.LATER if "influence" in converts else Fit.IDLE
        case Gives.INFLUENCE:
            return Fit.NOW if pos.action == "interact" else Fit.IDLE if pos.action == "combat" else Fit.LATER
        case Gives.HEAL | Gives.UNWOUND:
            return Fit.NOW if hero.wounds or any(unit.wounds for unit in hero.units) else Fit.IDLE
        case Gives.READY:
            tired = (unit for unit in hero.units if unit.spent and (term.words or unit.card.level <= term.amount))
            return Fit.NOW if any(tired) else Fit.IDLE
        case Gives.MEND:
            return Fit.NOW if any(unit.wounds for unit in hero.units) else Fit.IDLE
    return None


def fit(pos: Position, hero: Hero, way: Way) -> tuple[Fit, str]:
    """With the reason, where a rule is against it."""
    phase = phase_for(pos, hero, way)
    scene = Scene(pos, hero, way.trace(hero), phase=phase or None)
    live = (
        term
        for term in terms_of(way.option)
        if term.test is None or term.test.fact in ENEMY_FACTS or scene.holds(term.test)
    )
    fits = [found for term in live if (found := _term_fit(pos, hero, term, phase)) is not None]
    if Fit.NEVER in fits:
        when = "outside a combat" if phase else "in a combat"
        return Fit.NEVER, f"{way.trace(hero).name(pos.catalog)} does that only {when}."
    if why := _against(pos, hero, way, phase):
        return Fit.AGAINST_A_RULE, why
    later = phase and phase != Combat(pos).phase
    return max(min(fits, default=Fit.NOW), Fit.LATER if later else Fit.NOW), ""


def is_free(way: Way) -> bool:
    return not any(term.gives in (*COSTS, Gives.RISK) and term.color != "any" for term in terms_of(way.option))


def _purpose(way: Way) -> frozenset[Gives]:
    return frozenset(term.gives for term in terms_of(way.option) if term.gives in _PURPOSES)


def _wounds_thrown(way: Way) -> int:
    return sum(term.amount for term in terms_of(way.option) if term.gives == Gives.UNWOUND)


def _plainest(ways: list[Way]) -> Way | None:
    """Of options that differ only in what more they offer for a price, the one without.

    Where they all throw wounds away, as many go as can.
    """
    if all(_gives(way, Gives.UNWOUND) for way in ways):
        ways = [way for way in ways if _wounds_thrown(way) == max(map(_wounds_thrown, ways))]
    for way in ways:
        if all(set(terms_of(way.option)) <= set(terms_of(other.option)) for other in ways):
            return way
    free, purposes = [way for way in ways if is_free(way)], set(map(_purpose, ways))
    return free[0] if len(free) == 1 and len(purposes) == 1 and all(purposes) else None


def _gives(way: Way, *kinds: Gives) -> bool:
    """Whether the option gives one of these at once."""
    return any(term.gives in kinds and not term.when for term in terms_of(way.option))


def _only_helps(way: Way) -> bool:
    """Whether the option does something for a sum without adding attack or block points to it."""
    others = (term for term in terms_of(way.option) if term.gives not in (*POINTS, *COSTS))
    return any(term.when != Trigger.IT_KILLS for term in others) and not _gives(way, Gives.ATTACK, Gives.BLOCK)


def _worth(pos: Position, hero: Hero, way: Way, aim: Aim) -> float:
    trace = way.trace(hero)
    pieces = [trace.leaving(text) for text in points.frozen(Scene(pos, hero, trace), trace.terms)]
    return sum(
        aim.worth(part.points) for part in points.add_up(pos, hero, pieces, aim.kind, aim.strikes, aim.worth).parts
    )


def _for_the_sum(pos: Position, hero: Hero, ways: list[Way], aim: Aim) -> Way | None:
    """The best that costs nothing more, or failing that the best. Move lowers an attack only where nothing blocks."""
    worths = {way: _worth(pos, hero, way, aim) for way in ways}
    useful = [way for way in ways if worths[way] and _gives(way, aim.kind)] or [way for way in ways if worths[way]]
    far = [way for way in ways if any(term.reach in (Reach.RANGED, Reach.SIEGE) for term in terms_of(way.option))]
    strips = [way for way in far if aim.kind == Gives.ATTACK and _gives(way, Gives.UNFORTIFY)]
    chosen = useful or strips
    return max(chosen, key=lambda way: (is_free(way), worths[way], -len(terms_of(way.option))), default=None)


def label(way: Way) -> str:
    return phrasing.sentence(terms_of(way.option)) or "Play it"


def picking_for(pos: Position, hero: Hero, way: Way, among: list[Way]) -> str:
    """The fewest of an option's terms that pick it from these, as words for `as`."""
    terms = [term.text.replace("+", "") for term in terms_of(way.option)]
    telling = sorted(terms, key=lambda text: text.startswith(("only", "pay")))
    for words in (*telling, " ".join(terms)):
        if not {"as", "on", "with"} & set(words.split()) and picking.picked(among, words) == [way]:
            return words
    return "-".join(picking.words_of(way.option).elements())


def _require_a_count(pos: Position, hero: Hero, best: Way, picked: list[Way], ways: list[Way]) -> None:
    """How many cards are discarded for more points is never guessed."""
    alike = [way for way in picked if _purpose(way) == _purpose(best)]
    if picking.cards_given_up(best) > min(map(picking.cards_given_up, alike)):
        choices = {picking_for(pos, hero, way, ways): label(way) for way in alike}
        raise Unclear(f"How many cards are discarded for {sources.name_of(pos, best.source)}?", "as", choices)


def _no_points(name: str, way: Way, aim: Aim) -> Refusal:
    text, key = f"{name} has no {aim.kind} that counts here.", way.source.id
    if way.source.kind == "unit":
        return Refusal(text, "units", hint=f"`{key} as 3` says what it gives.")
    turnable = way.source.kind == "card" and way.half != "sideways" and aim.worth(Points(1))
    return Refusal(text, "cards", hint=f"`{key} sideways` gives 1." if turnable else "")


def choose(pos: Position, hero: Hero, ways: list[Way], wish: Wish, aim: Aim | None = None) -> tuple[Way, str]:
    """The option that is meant, and the rule that it breaks, if it does."""
    name = ways[0].trace(hero).name(pos.catalog).removeprefix("a ")
    picked = picking.picked(ways, wish.picking) if wish.picking else ways
    if not picked:
        able = either(list(dict.fromkeys(label(way).lower() for way in ways))[:8])
        raise Refusal(f"{name} cannot be played as `{wish.picking}`. It offers {able}.", "cards")
    picked = picking.hinted(pos, hero, picked, wish)
    fits = {way: fit(pos, hero, way) for way in picked}
    if aim:
        legal = [way for way in picked if fits[way][0] < Fit.AGAINST_A_RULE]
        if best := _for_the_sum(pos, hero, legal, aim) or _for_the_sum(pos, hero, picked, aim):
            _require_a_count(pos, hero, best, picked, ways)
            return best, fits[best][1]
        picked = [way for way in picked if _only_helps(way)]
        if not picked:
            raise _no_points(name, ways[0], aim)
    best_fit, why = min(fits[way] for way in picked)
    if best_fit == Fit.NEVER:
        raise Refusal(why, "cards")
    fitting = [way for way in picked if fits[way][0] == best_fit]
    if plain := _plainest(fitting) or (fitting[0] if best_fit == Fit.AGAINST_A_RULE else None):
        return plain, fits[plain][1]
    choices = {picking_for(pos, hero, way, ways): label(way) for way in fitting}
    raise Unclear(f"{name} can do several things here. Which?", "as", choices)
