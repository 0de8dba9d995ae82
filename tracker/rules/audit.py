"""Check that a game read from a file speaks only of things that exist, before anything relies on it."""

from collections.abc import Callable, Container, Iterator

from tracker.catalog.base import BASIC_COLORS, PILE_COLORS
from tracker.game import unknown
from tracker.game.keys import Family, Place
from tracker.rules.combat.outcome import REWARD_NAMES
from tracker.rules.engine import agenda, scoring
from tracker.rules.heroes import tracks
from tracker.rules.land import exploring
from tracker.rules.state import keys, sites, terrain, traces
from tracker.rules.state.combat import Combat, Phase
from tracker.rules.state.hand import UNNAMED, WOUND, HandKeys
from tracker.rules.state.position import DUMMY, Position
from tracker.rules.state.sections import Assault, Turn
from tracker.rules.state.traces import Cards
from tracker.rules.supply import offers, piles

_CONTRADICTIONS = (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, StopIteration)
"""What reading a position may raise when its file was edited so that its facts contradict each other."""


def _expected(pos: Position) -> Callable[[Place], Container[str] | None]:
    """Gives what a place may hold; None where the reading of it is checked some other way."""
    catalog = pos.catalog
    faces = catalog.tracks.die_faces
    single: dict[Place, Container[str]] = {
        Position.source: faces,
        Turn.dice: faces,
        Cards.set_dice: faces,
        Turn.path: pos.board.spaces,
        Assault.heroes: pos.setup.heroes,
    }
    for hero, own in ((hero.id, hero.keys) for hero in pos.heroes):
        single |= {own.cards: catalog.cards, own.trashed: catalog.cards, own.flipped_banners: catalog.artifacts}
        hand, held = HandKeys(hero), {WOUND, UNNAMED, *catalog.cards}
        single |= {hand.held: held, hand.discards: held, hand.aside: held}
        single |= {own.skills: catalog.skills, own.flipped: catalog.skills, own.die: faces}
        if pos.game.at(own.tokens):
            single[own.tokens] = catalog.faction_tokens
    families: dict[Family, Container[str]] = {
        **dict.fromkeys((keys.enemies, keys.summons, keys.share), catalog.enemies),
        keys.pack: {"wound", *catalog.cards, *catalog.units, *faces},
        keys.ruin: catalog.ruins,
        keys.shields: pos.setup.heroes,
        keys.tactic: catalog.tactics,
        keys.unit: catalog.units,
    }

    def expected(place: Place) -> Container[str] | None:
        for family in (keys.pile, keys.under, keys.discard, keys.out):
            if family.has(place):
                pile = family.member(place)
                return catalog.tiles if pile in exploring.KINDS else piles.components(pos, pile)
        if keys.offer.has(place):
            offer = keys.offer.member(place)
            return piles.components(pos, offers.PILES.get(offer, offer))
        return next((allowed for family, allowed in families.items() if family.has(place)), single.get(place))

    return expected


def _faults(pos: Position) -> Iterator[str]:
    game, spaces, combat, expected_in = pos.game, pos.board.spaces, Combat(pos), _expected(pos)
    for place, items in game.places.items():
        expected = expected_in(place)
        for item in items:
            if not unknown.is_known(item) and not keys.pile.has(place):
                piles.components(pos, unknown.pile_of(item))
                if keys.enemies.has(place) and unknown.back_of(item) not in PILE_COLORS:
                    yield f"{item} is no enemy token"
            elif not item or (expected is not None and item not in expected):
                yield f"{place} holds {item or 'a blank'}, which is not known"
    for commander in filter(None, (combat.commander, pos.assault.commander)):
        pos.enemy(commander)
    yield from pos.special.faults(pos)
    for family in (keys.shields, keys.ruin):
        yield from (f"{name} is not a space" for name, _ in game.under(family) if name not in spaces)
    for hero in pos.heroes:
        if hero.space and hero.space not in spaces:
            yield f"{hero.name} stands on {hero.space}, which is not a space"
        if not 1 <= hero.level <= len(pos.catalog.tracks.levels) or hero.reputation != pos.catalog.tracks.clamp(
            hero.reputation
        ):
            yield f"{hero.name}'s level or reputation is off its track"
        if not 0 <= hero.wounds <= tracks.MOST_WOUNDS or hero.command < 0:
            yield f"{hero.name} has an impossible number of wounds or command tokens"
        if any(reward.partition(":")[0] not in REWARD_NAMES for reward in hero.rewards):
            yield f"{hero.name} is owed an unknown reward"
    if any(color not in BASIC_COLORS for card in pos.dummy.deck + pos.dummy.discard for color in card.split("+")):
        yield "the dummy holds a card of no colour"
    if (
        not set(pos.setup.heroes) <= set(pos.order)
        or pos.active not in pos.order
        or not all(who in (*pos.setup.heroes, DUMMY) or pos.special.turn_of(who) for who in pos.order)
        or combat.recorded_phase not in tuple(Phase)
    ):
        yield "the order of play is incomplete"

    yield from (f"the task {task.kind} is not known" for task in game.agenda if not agenda.is_declared(task.kind))


def fault(pos: Position) -> str:
    """What is wrong with this game; empty if nothing is."""
    try:
        if found := next(_faults(pos), ""):
            return found
        for hero in pos.heroes:
            sites.hand_limit(pos, hero)
        for space in pos.board.spaces.values():
            sites.title(pos, space)
            terrain.printed(pos, None, space)
        if (combat := Combat(pos)).exists:
            _ = combat.foes, combat.hero.name
        _ = scoring.sheet(pos).totals, pos.special.status(pos), pos.special.pieces(pos)
        for place in (Cards.plays, Cards.effects, Cards.lasting, Cards.waiting):
            for trace in traces.read_all(pos.game, place):
                _ = (
                    trace.name(pos.catalog),
                    trace.terms if place == Cards.plays else trace.term,
                    pos.hero(trace.hero).name,
                )
        _ = agenda.deferred(pos), agenda.blocking(pos)
    except _CONTRADICTIONS:
        return "its facts contradict each other"
    return ""
