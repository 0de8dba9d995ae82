"""Narrowing a half's options down by a line's words: those after `as`, its targets, and the mana that it pays."""

import re
from collections import Counter
from collections.abc import Callable

from tracker.catalog import phrasing
from tracker.catalog.base import BASIC_COLORS
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import POINTS, Gives, Term, Whom
from tracker.game import hexes
from tracker.notation import names
from tracker.notation.plays import Wish
from tracker.notation.points import read_points
from tracker.rules.playing import points
from tracker.rules.playing.sources import Way
from tracker.rules.state import terrain
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hand import WOUND, Hand
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position

RESTFUL = (Gives.HEAL, Gives.READY, Gives.MEND)
_FACES = (*BASIC_COLORS, "gold", "black")
_TAKING_A_CARD = (Gives.DISCARD, Gives.TRASH, Gives.GAIN, Gives.BORROW)
_NUMBERED = (*POINTS, Gives.UNWOUND)
_SYNONYMS = {"token": "mana", "tokens": "mana", "crystals": "crystal"}


def words_of(text: str) -> Counter[str]:
    return Counter(_SYNONYMS.get(word, word) for word in names.normal(text).split("-") if word)


def _has(way: Way, picking: str) -> bool:
    """Whether the option has these words, as data or as English. A colour may stand for `any`."""
    terms = terms_of(way.option)
    missing = words_of(picking) - (words_of(way.option) | words_of(phrasing.sentence(terms)))
    open_terms = [term for term in terms if term.color == "any"]
    rare = sum(count for word, count in missing.items() if word not in BASIC_COLORS)
    fitting = missing.total() <= len(open_terms) and rare <= sum(term.gives != Gives.CRYSTAL for term in open_terms)
    return fitting and set(missing) <= set(_FACES)


def colors_for_any(way: Way, picking: str) -> list[str]:
    extra = words_of(picking) - words_of(way.option)
    return [word for word in extra.elements() if word in _FACES]


def _with(ways: list[Way], wanted: Callable[[Term], bool]) -> list[Way]:
    return [way for way in ways if any(map(wanted, terms_of(way.option)))]


def _colors_gained(way: Way) -> Counter[str]:
    gains = (term for term in terms_of(way.option) if term.gives in (Gives.MANA, Gives.CRYSTAL) and not term.when)
    return Counter(term.color for term in gains)


def picked(ways: list[Way], picking: str) -> list[Way]:
    """An option that is just these words, or has a term that is, comes before one that merely holds them."""
    wanted, having = words_of(picking), [way for way in ways if _has(way, picking)]
    is_points = any(map(str.isdecimal, picking.split())) and "-" not in picking
    given = read_points(picking) if is_points else None
    return (
        [way for way in having if words_of(way.option) == wanted]
        or _with(having, lambda term: words_of(term.text) == wanted)
        or _with(having, lambda term: given is not None and points.of(term) == given)
        or _with(having, lambda term: term.gives in _NUMBERED and picking in (term.gives, str(term.amount)))
        or [way for way in having if _colors_gained(way) == wanted]
        or having
    )


def names_an_enemy(pos: Position, text: str) -> bool:
    foes = {foe.token: foe.card.name for foe in Combat(pos).foes} if in_combat(pos) else {}
    return bool(names.fits(re.split("[./]", text)[0], foes))


def _card_named(pos: Position, hero: Hero, text: str) -> str:
    cards = {key: card.name for key, card in pos.catalog.cards.items()} | {WOUND: "Wound"}
    owned = {key: cards[key] for key in Hand(hero).playable}
    return next(iter(names.exact(text, cards) or names.partial(text, owned)), "")


def cards_given_up(way: Way) -> int:
    """How many cards the option takes from the hand."""
    return sum(term.amount or 1 for term in terms_of(way.option) if term.gives in (Gives.DISCARD, Gives.BURY))


def _for_a_target(pos: Position, hero: Hero, ways: list[Way], text: str) -> list[Way]:
    if text == "all":
        return _with(ways, lambda term: term.whom == Whom.ALL)
    if hero.space and text in pos.board.spaces:
        away = hexes.distance(pos.space(hero.space).at, pos.space(text).at)
        spans = {Gives.FLY: terrain.stride(pos, hero), Gives.PEEK: 1}
        return _with(ways, lambda term: term.gives in spans and term.amount * spans[term.gives] >= away)
    if names_an_enemy(pos, text):
        return _with(ways, lambda term: term.whom in (Whom.ONE, Whom.TWO, Whom.THREE))
    if unit := next((one for one in hero.units if names.fits(text, {one.id: one.card.name})), None):
        priced = _with(ways, lambda term: term.gives == Gives.SPEND)
        exact = _with(priced, lambda term: term.gives == Gives.READY and term.amount == unit.card.level)
        return (exact if unit.spent and not unit.wounds else []) or _with(ways, lambda term: term.gives in RESTFUL)
    card = _card_named(pos, hero, text)
    if card == WOUND:
        return _with(ways, lambda term: term.gives == Gives.DISCARD and WOUND in term.words)
    colors = pos.catalog.cards[card].colors if card else ()
    return _with(ways, lambda term: term.gives in _TAKING_A_CARD and term.color in colors)


def _for_the_mana(pos: Position, ways: list[Way], wish: Wish) -> list[Way]:
    """Those that cost just what is paid beyond the powering of the card."""
    paid, source, half = Counter(mana.color for mana in wish.paid), ways[0].source, ways[0].half
    spell = source.id in pos.catalog.spells
    if source.kind == "card" and (half == "strong" or (spell and half == "basic")):
        paid -= Counter([color for color in pos.catalog.cards[source.id].colors if color in paid][:1])
        paid -= Counter(black=spell)

    def price(way: Way) -> Counter[str]:
        return Counter(term.color for term in terms_of(way.option) if term.gives == Gives.PAY)

    return [way for way in ways if paid and paid == price(way)]


def hinted(pos: Position, hero: Hero, ways: list[Way], wish: Wish) -> list[Way]:
    """Those that agree with the enemies, the units, the cards and the mana that the line names, if any do."""
    targets = [text.strip() for text in wish.targets.split(",") if text.strip()]
    for text in targets:
        ways = _for_a_target(pos, hero, ways, text) or ways
    if cards := [card for text in targets if (card := _card_named(pos, hero, text))]:
        ways = [way for way in ways if cards_given_up(way) == len(cards)] or ways
        if WOUND not in cards:
            ways = [way for way in ways if WOUND not in words_of(way.option)] or ways
    return _for_the_mana(pos, ways, wish) or ways
