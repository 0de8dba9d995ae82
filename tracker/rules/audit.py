"""Check that a game read from a file speaks only of things that exist, before anything relies on it."""

from collections.abc import Container, Iterator

from tracker.catalog.base import BASIC_COLORS, PILE_COLORS
from tracker.game import unknown
from tracker.rules import agenda, exploring, offers, piles, scoring, sites, tracks
from tracker.rules.combat.outcome import REWARD_NAMES
from tracker.rules.combat.state import PHASES, Combat
from tracker.rules.position import Position

BROKEN = (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, StopIteration)
"""What the rules may raise when a game's facts contradict each other."""


def _expected(pos: Position, place: str) -> Container[str] | None:
    """What a place may hold; None where the reading of it is checked some other way."""
    catalog = pos.catalog
    kind, _, rest = place.partition(".")
    if kind in ("pile", "under", "discard", "out"):
        return catalog.tiles if rest in exploring.KINDS else piles.components(pos, rest)
    if kind == "offer":
        return piles.components(pos, offers.PILES.get(rest, rest))
    if kind in ("enemies", "summons", "share"):
        return catalog.enemies
    if kind == "hero":
        part = rest.partition(".")[2]
        if part == "die":
            return catalog.tracks.die_faces
        if part in ("tokens", "flipped-banners"):
            return catalog.faction_tokens if part == "tokens" else catalog.artifacts
        return (
            catalog.cards if part in ("cards", "trashed") else catalog.skills if part in ("skills", "flipped") else None
        )
    if kind == "pack":
        return {"wound", *catalog.cards, *catalog.units, *catalog.tracks.die_faces}
    if place in ("source", "turn.dice"):
        return catalog.tracks.die_faces
    if place in ("assault.heroes", "turn.defence.heroes", "turn.defence.targets"):
        return pos.setup.heroes
    if place == "turn.path":
        return pos.board.spaces
    return {"ruin": catalog.ruins, "shields": pos.setup.heroes, "tactic": catalog.tactics, "unit": catalog.units}.get(
        kind
    )


def _faults(pos: Position) -> Iterator[str]:
    game, spaces = pos.game, pos.board.spaces
    for place, items in game.places.items():
        expected = _expected(pos, place)
        for item in items:
            if not unknown.is_known(item) and not place.startswith("pile."):
                piles.components(pos, unknown.pile_of(item))
                if place.startswith("enemies.") and unknown.back_of(item) not in PILE_COLORS:
                    yield f"{item} is no enemy token"
            elif not item or (expected is not None and item not in expected):
                yield f"{place} holds {item or 'a blank'}, which is not known"
    for commander in filter(None, (game.word("combat.commander"), game.word("assault.commander"))):
        pos.enemy(commander)
    yield from pos.special.faults(pos)
    for prefix in ("shields.", "ruin."):
        yield from (f"{name} is not a space" for name, _ in game.under(prefix) if name not in spaces)
    for hero in pos.heroes:
        if hero.space and hero.space not in spaces:
            yield f"{hero.name} stands on {hero.space}, which is not a space"
        if not 1 <= hero.level <= len(pos.catalog.tracks.levels) or hero.reputation != pos.catalog.tracks.clamp(
            hero.reputation
        ):
            yield f"{hero.name}'s level or reputation is off its track"
        if not 0 <= hero.wounds <= tracks.MOST_WOUNDS or hero.command < 0:
            yield f"{hero.name} has an impossible number of wounds or command tokens"
        if any(reward.partition(":")[0] not in REWARD_NAMES for reward in game.at(hero.key("rewards"))):
            yield f"{hero.name} is owed an unknown reward"
    if any(
        color not in BASIC_COLORS
        for card in game.at("dummy.deck") + game.at("dummy.discard")
        for color in card.split("+")
    ):
        yield "the dummy holds a card of no colour"
    if (
        not set(pos.setup.heroes) <= set(pos.order)
        or pos.active not in pos.order
        or Combat(pos).phase not in ("", "over", *PHASES)
    ):
        yield "the order of play is incomplete"
    known = {agenda.COMBAT, *agenda.RUNNERS, *agenda.ASKERS}
    yield from (f"the task {task.kind} is not known" for task in game.agenda if task.kind not in known)


def fault(pos: Position) -> str:
    """What is wrong with this game; empty if nothing is."""
    try:
        if found := next(_faults(pos), ""):
            return found
        for hero in pos.heroes:
            sites.hand_limit(pos, hero)
        for space in pos.board.spaces.values():
            sites.title(pos, space)
            sites.terrain_cost(pos, None, space)
        if (combat := Combat(pos)).exists:
            _ = combat.foes, combat.hero.name
        _ = scoring.sheet(pos).totals, pos.special.status(pos), pos.special.pieces(pos)
        _ = agenda.deferred(pos), agenda.blocking(pos)
    except BROKEN:
        return "its facts contradict each other"
    return ""
