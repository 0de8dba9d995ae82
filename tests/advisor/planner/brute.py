"""A planner that tries every line that the rules accept. It keeps only the hand's and the mana's account itself."""

from collections import Counter
from itertools import combinations, permutations, product

from tracker.catalog.base import BASIC_COLORS
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import POINTS, Gives, Whom
from tracker.rules import Position, Refusal, decide
from tracker.rules.combat import phases, points
from tracker.rules.engine import agenda
from tracker.rules.engine.play import Play
from tracker.rules.playing import offering, paying
from tracker.rules.playing.choosing import Fit
from tracker.rules.playing.sources import Source
from tracker.rules.state import traces
from tracker.rules.state.combat import Combat, Phase, in_combat
from tracker.rules.state.traces import Cards

LUCK = (Gives.RISK, Gives.LUCKY, Gives.REROLL, Gives.CLAIM_DIE, Gives.BORROW, Gives.GAIN, Gives.PAIRS, Gives.SPEND)
NEXT = {Phase.RANGED: "phase block", Phase.BLOCK: "phase attack", Phase.DAMAGE: "phase attack", Phase.ATTACK: "done"}


def best(pos, hand, tokens, skills):
    """The most fame, then the fewest wounds, then the fewest cards, with lines that reach it."""
    play = Play(pos)
    play.fill(Cards.mana_of(Combat(pos).hero_id), tokens)
    known = {}

    def outcome(pos, hand):
        combat = Combat(pos)
        if not in_combat(pos) and not agenda.blocking(pos):
            return (-combat.fame, combat.wounds, 0), ()
        key = (hand, frozenset(pos.game.tracks.items()), frozenset(pos.game.places.items()))
        if key not in known:
            found = []
            for line, used in lines(pos, hand, skills):
                try:
                    after = decide(pos, line).after
                except Refusal:
                    continue
                if after.game != pos.game:
                    (fame, wounds, cards), rest = outcome(after, tuple((Counter(hand) - Counter(used)).elements()))
                    found.append(((fame, wounds, cards + len(used)), (line, *rest)))
            known[key] = min(found, default=((0, 99, 0), ()))
        return known[key]

    (fame, wounds, cards), found = outcome(Position(play.game, pos.book), tuple(sorted(hand)))
    return (-fame, wounds, cards), found


def lines(pos, hand, skills):
    if question := agenda.blocking(pos):
        yield from ((f"{question.verb} {choice}", ()) for choice in question.choices)
        return
    combat = Combat(pos)
    yield NEXT[combat.phase], ()
    yield from ((line, ()) for line in sums(pos, combat))
    yield from plays(pos, combat, hand, skills)


def sums(pos, combat):
    last, waiting = combat.phase == Phase.ATTACK, pos.game.at(Cards.waiting)
    for size in range(len(combat.living)) if waiting and (last or combat.phase == Phase.RANGED) else ():
        for group in combinations(combat.living, size + 1):
            given = points.so_far(pos, phases.attack_aim(combat, group, last=last)).parts
            if any(part.points.value and part.piece.id for part in given):
                names = ", ".join(foe.handle for foe in group)
                yield from (f"{'attack' if last else 'shoot'} {names}", f"feint {names}")
    for strike in combat.strikes if combat.phase in (Phase.BLOCK, Phase.DAMAGE) else ():
        if combat.phase == Phase.BLOCK and any(
            one.piece.id for one in points.so_far(pos, phases.block_aim(strike)).parts
        ):
            yield f"block {strike.handle}"
        yield from (f"damage {strike.handle} to {unit.handle}" for unit in combat.takers(strike))


def plays(pos, combat, hand, skills):
    hero = combat.hero
    held = [card for card in hand if not combat.hand_discarded]
    among = [Source("card", card) for card in set(held)] + [Source("unit", unit.handle) for unit in hero.units]
    among += [Source(one.kind, one.id) for one in traces.in_force(pos.game, hero.id, Gives.AGAIN)]
    offers = offering.offers(pos, hero, list(dict.fromkeys(among)))
    for skill in (one for one in skills if one not in (*hero.flipped, *pos.turn.skills)):
        play = Play(pos)
        play.put(skill, hero.keys.skills)
        offers += offering.offers(play, play.hero(hero.id), [Source("skill", skill)])
    for offer in offers:
        way, terms = offer.way, terms_of(offer.way.option)
        only_points = all(term.gives in (*POINTS, Gives.PAY, Gives.DISCARD, Gives.FAME) for term in terms)
        if any(term.gives in LUCK for term in terms) or (only_points and offer.fit == Fit.IDLE):
            continue
        if offer.fit == Fit.LATER and any(
            term.gives in (Gives.ATTACK, Gives.BLOCK) and not term.when for term in terms
        ):
            continue
        own = (way.source.id,) if way.source.kind == "card" and not way.grant else ()
        costs = [term for term in terms if term.gives in (Gives.DISCARD, Gives.TRASH)]
        count = sum(term.amount or 1 for term in costs) * way.times
        others = list((Counter(held) - Counter(own)).elements())
        for given, aim, paid in product(set(permutations(others, count)), aims(combat, terms), payments(pos, way)):
            targets = ", ".join((*given, *aim))
            yield offer.line + (f" on {targets}" if targets else "") + (f" with {paid}" if paid else ""), (*own, *given)


def aims(combat, terms):
    most = max({Whom.ONE: 1, Whom.TWO: 2, Whom.THREE: 3, Whom.ANOTHER: 2}.get(term.whom, 0) for term in terms)
    most = max(most, any(term.whom == Whom.IT and term.gives == Gives.ARMOR for term in terms))
    handles = dict.fromkeys((*(foe.handle for foe in combat.living), *(one.handle for one in combat.strikes)))
    return [group for size in range(most) for group in permutations(handles, size + 1)] or [()]


def payments(pos, way):
    hero, needs = Combat(pos).hero, paying.needs(pos, way)
    tokens = pos.game.at(Cards.mana_of(hero.id))
    endless = [one.term.color for one in traces.in_force(pos.game, hero.id, Gives.ENDLESS)] * 2
    held = [(color, "token") for color in (*tokens, *endless)]
    held += [(color, "crystal") for color in BASIC_COLORS for _ in range(hero.crystals[color])]
    found = set()
    for chosen, colors in product(permutations(held, len(needs)), product(*needs)):
        paid = ((color if face == "any" else face, means) for (face, means), color in zip(chosen, colors, strict=True))
        found.add(", ".join(map(" ".join, paid)))
    return found
