"""Components as spans: each in its colour, with its details behind it."""

from tracker.game import unknown
from tracker.guide.text import About, Act, Span
from tracker.rules import Position
from tracker.rules.supply import piles

_KINDS = {
    "regular": "unit",
    "elite": "unit",
    "spells": "card",
    "actions": "card",
    "artifacts": "card",
    "skills": "skill",
    "ruins": "ruin",
    "faction": "faction-token",
}


def about(pile: str, item: str) -> About:
    return _KINDS.get(pile.partition("-")[0], "enemy"), item


def tone(pos: Position, subject: About | None) -> str:
    kind, key = subject or ("", "")
    if kind == "card" and key in pos.catalog.cards:
        return f"mana-{(*pos.catalog.cards[key].colors, 'gold')[0]}"
    if kind == "enemy" and key in pos.catalog.enemies:
        return f"pile-{pos.catalog.enemies[key].pile}"
    if kind == "unit" and pos.catalog.units[key].tier == "elite":
        return "mana-gold"
    return "pile-ruin" if kind == "ruin" else ""


def thing(pos: Position, pile: str, item: str, act: Act | None = None) -> Span:
    """A component, or what is known of its placeholder."""
    if not unknown.is_known(item):
        return Span(piles.describe(pos, pile, item), "dim", act)
    subject = about(pile, item)
    return Span(piles.describe(pos, pile, item), tone(pos, subject), act, subject)


def card(pos: Position, key: str, act: Act | None = None) -> Span:
    if not unknown.is_known(key):
        return Span("an unnamed card", "dim", act)
    return Span(pos.catalog.cards[key].name, tone(pos, ("card", key)), act, ("card", key))


def who(pos: Position, key: str, act: Act | None = None) -> Span:
    return Span(pos.name_of(key).removeprefix("the ").title(), f"strong hero-{key}", act)


def guess(pos: Position, key: str, *, units: bool = False) -> About | None:
    """What an answer to a question is. Some units share their id with an enemy."""
    if key in pos.board.spaces:
        return "space", key
    catalog = pos.catalog
    if key in catalog.tactics:
        return "tactic", key
    if key in catalog.tiles:
        return "tile", key
    kinds = (("unit", "units"), ("enemy", "enemies"), ("card", "cards"), ("skill", "skills"), ("ruin", "ruins"))
    kinds_in_order = (*kinds[not units :], kinds[0], ("faction-token", "faction_tokens"))
    return next(((kind, key) for kind, section in kinds_in_order if key in getattr(catalog, section)), None)
