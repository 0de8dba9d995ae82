"""The public JSON view of a game, as docs/notation.md gives it."""

from typing import Any

from tracker.game import unknown
from tracker.rules import Position
from tracker.rules.engine import scoring
from tracker.rules.state import keys, sites, traces
from tracker.rules.state.combat import Combat, Phase
from tracker.rules.state.hand import UNNAMED, Hand
from tracker.rules.state.hero import Hero
from tracker.rules.supply import offers
from tracker.rules.volkare import frightening, standing
from tracker.rules.volkare.general import Volkare
from tracker.rules.volkare.standing import General

Json = dict[str, Any]


def _token(item: str) -> str:
    return item if unknown.is_known(item) else unknown.back_of(item)


def _card(item: str) -> str | None:
    return item if unknown.is_known(item) else None


def combat_view(pos: Position) -> Json | None:
    combat = Combat(pos)
    if not combat.exists:
        return None
    over, fates = combat.phase == Phase.OVER, combat.unit_fates
    return {
        "over": over,
        "phase": combat.phase.value,
        "fame": combat.fame,
        "reputation": combat.reputation,
        "wounds": combat.wounds,
        "wounds_to_discard": combat.wounds_to_discard,
        "knocked_out": combat.knocked_out,
        "hand_discarded": combat.hand_discarded,
        "conquered": combat.conquered,
        "defeated": list(combat.defeated),
        "units": fates if over else {unit.handle: fates.get(unit.handle, "unhurt") for unit in combat.hero.roster},
    }


def _hero_view(pos: Position, hero: Hero, score: int) -> Json:
    hand = Hand(hero)
    return {
        "space": hero.space or None,
        "fame": hero.fame,
        "level": hero.level,
        "reputation": hero.reputation,
        "influence": hero.influence,
        "armor": hero.armor,
        "hand_limit": sites.hand_limit(pos, hero).total,
        "command": hero.command,
        "wounds": hero.wounds,
        "crystals": hero.crystals,
        "units": [unit.id for unit in hero.units],
        "cards": [_card(card) for card in hero.cards],
        "skills": list(hero.skills),
        "score": score,
        "played": traces.cards_played(pos.game, hero.id),
        "hand": [None if card == UNNAMED else card for card in hand.held] if hand.tracked else None,
    }


def game_view(pos: Position) -> Json | None:
    if pos.lone:
        return None
    scores = scoring.sheet(pos).scores
    spaces: Json = {
        name: {"terrain": space.terrain, "site": space.site or None, "shields": [], "enemies": []}
        for name, space in pos.board.spaces.items()
    }
    for name, shields in pos.game.under(keys.shields):
        spaces[name]["shields"] = list(shields)
    for name, tokens in pos.game.under(keys.enemies):
        if name in spaces:
            spaces[name]["enemies"] = [_token(token) for token in tokens]
    return {
        "scenario": pos.setup.scenario,
        "round": pos.round,
        "time": pos.time,
        "active": pos.active,
        "over": pos.over,
        "heroes": {hero.id: _hero_view(pos, hero, scores[hero.id]) for hero in pos.heroes},
        "spaces": spaces,
        "pieces": {
            piece.id: {"space": space.name if space else None, "enemies": [_token(token) for token in piece.tokens]}
            for piece in pos.special.pieces(pos)
            for space in [pos.board.by_hex.get(piece.at)]
        },
        "offers": {offer: [_card(card) for card in offers.cards(pos, offer)] for offer in offers.PILES},
    }


def summary(pos: Position) -> Json:
    """What a save repeats in its head, so that a list of games need not read their entries."""
    sheet = scoring.sheet(pos) if pos.over else None
    facts: Json = {
        "title": pos.book.title,
        "round": pos.round,
        "rounds": pos.terms.rounds,
        "time": pos.time,
        "active": pos.active,
        "over": pos.over,
        "result": pos.final.result,
        "scores": [sheet.scores[hero] for hero in pos.setup.heroes] if sheet and sheet.rows else [],
        "fame": [hero.fame for hero in pos.heroes],
        "winners": list(pos.final.winners),
    }
    if sheet and sheet.rows:
        column = {hero: index for index, side in enumerate(sheet.sides) for hero in side}
        facts["categories"] = {row.label: [row.points[column[hero]] for hero in pos.setup.heroes] for row in sheet.rows}
    if pos.over and pos.final.conceded:
        facts["conceded"] = True
    return facts


def _flatten(value: object, path: str = "") -> dict[str, object]:
    if not isinstance(value, dict):
        return {path: value}
    return {key: leaf for name, part in value.items() for key, leaf in _flatten(part, f"{path} {name}".strip()).items()}


def _facts(pos: Position) -> dict[str, object]:
    """What the players see of a position, each fact under the words by which they would call it."""
    game, at = game_view(pos) or {"combat": combat_view(pos)}, pos.game.at
    for key, hero in game.pop("heroes", {}).items():
        units = [f"{unit.id} ({unit.condition})" for unit in pos.hero(key).units]
        game[pos.name_of(key)] = hero | {"units": units, "tactic": list(at(keys.tactic(key)))}
    for name, space in game.pop("spaces", {}).items():
        ruins = [_token(token) for token in at(keys.ruin(name))]
        game[name] = {"enemies": space["enemies"], "shields": space["shields"], "ruins": ruins}
        if pos.game.flag(keys.of_space(name).plundered):
            game[name]["plundered"] = "yes"
    dummy = {"cards": len(pos.dummy.deck), "crystals": pos.dummy.crystals}
    lists = {"tiles": list(pos.board.tiles.values()), "order": list(pos.order), "source": list(pos.source)}
    return _flatten(game | lists | {"dummy": dummy} | _of_volkare(pos))


def _of_volkare(pos: Position) -> Json:
    if not isinstance(pos.special, Volkare):
        return {}
    general, deck = General(pos.game), pos.game.at(standing.DECK)
    facts = {
        "place": standing.where(pos, standing.at(pos)),
        "level": general.level,
        "kills": general.kills,
        "slowed": general.slowed,
        "portal closed": general.portal_closed,
        "marked units": frightening.marks_text(pos),
        "deck,": {f"{standing.card_name(card)} cards": deck.count(card) for card in standing.CARDS},
    }
    return {"Volkare": facts}


def _scenario_differences(before: Position, after: Position) -> list[str]:
    """Only the lines of the scenario's status that differ. Volkare's are among the facts, one by one."""
    old, new = before.special.status(before), after.special.status(after)
    if old == new or isinstance(before.special, Volkare):
        return []
    was, now = ("; ".join(line for line in one if line not in other) for one, other in ((old, new), (new, old)))
    return [f"scenario: {was or 'none'} → {now or 'none'}"]


def differences(before: Position, after: Position) -> list[str]:
    """What two positions show differently, a line for each fact."""

    catalog = before.catalog
    sections = (catalog.cards, catalog.enemies, catalog.units, catalog.skills, catalog.heroes, catalog.ruins)

    def name(item: str | None) -> str:
        return next((section[item].name for section in sections if item and item in section), item or "?")

    def told(value: object) -> str:
        if isinstance(value, list):
            return ", ".join(map(name, value)) or "none"
        return "none" if value is None else str(value)

    old, new = _facts(before), _facts(after)
    changes = ((key.replace("_", " "), told(old.get(key)), told(new.get(key))) for key in old | new)
    found = [f"{key}: {was} → {now}" for key, was, now in changes if was != now] + _scenario_differences(before, after)
    return found or (["Only details differ, such as what a pile holds."] if before.game != after.game else [])
