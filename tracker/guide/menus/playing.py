"""Playing a card, a unit or a skill: a row for each thing that it can do now."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tracker.catalog.base import BASIC_COLORS
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import POINTS, Gives
from tracker.guide import finding, things
from tracker.guide.acts import About, Do, Kind, Tone
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import places
from tracker.rules import Position
from tracker.rules.engine.decide import actor
from tracker.rules.engine.effects import Unclear
from tracker.rules.land import movement
from tracker.rules.playing import choosing, offering, paying, sources
from tracker.rules.playing.choosing import Fit
from tracker.rules.playing.offering import Offer
from tracker.rules.playing.sources import Source
from tracker.rules.state import traces
from tracker.rules.state.hand import Hand
from tracker.rules.state.hero import Hero
from tracker.rules.state.traces import Cards

_ABOUT: dict[str, Kind] = {
    "card": "card",
    "unit": "unit",
    "skill": "skill",
    "tactic": "tactic",
    "token": "faction-token",
}
_HALVES = {"strong": "powered", "sideways": "sideways"}
_STRONG = "powered strong"
_MOST_ROWS = 80


def _about(source: Source) -> About | None:
    return About(_ABOUT[source.kind], source.id.partition(".")[0]) if source.kind in _ABOUT else None


def _follow_up(offer: Offer, hero: str) -> Do:
    """Some plays lead straight on: to the card that they take hold of, or to where they fly."""
    if offering.leads(offer.way):
        return Do(offer.line, lambda pos: menu(pos, hero))
    if any(term.gives == Gives.FLY for term in terms_of(offer.way.option)):
        return Do(offer.line, lambda pos: flights(pos, pos.hero(hero)))
    return Do(offer.line)


def flights(pos: Position, hero: Hero) -> Menu | None:
    for permit in traces.in_force(pos.game, hero.id, Gives.FLY)[-1:]:
        spaces = (pos.space(name) for name in movement.flights(pos, hero, permit))
        able = [space for space in spaces if movement.may_land(pos, hero, permit, space)]
        return Menu("Where to?", [places.item(pos, space, Do(f"fly {space.name}")) for space in able], numbered=True)
    return None


def _variants(pos: Position, hero: Hero, offer: Offer) -> Iterator[tuple[str, str]]:
    """What else the line may say: whom it heals, and which tracked mana pays. Each with its words for the row."""
    if any(term.gives == Gives.HEAL for term in terms_of(offer.way.option)):
        yield from ((f" on {unit.handle}", f"on {unit.name}") for unit in hero.units if unit.wounds)
    for need in paying.needs(pos, offer.way)[:1]:
        faces = (*need, *(["gold"] if set(need) & set(BASIC_COLORS) else []))
        working = [color for color in faces if paying.works(pos, hero, color)]
        tokens = pos.game.at(Cards.mana_of(hero.id))
        yield from ((f" with {color} token", f"{color} token") for color in working if color in tokens)
        yield from ((f" with {color} crystal", f"{color} crystal") for color in need if hero.crystals.get(color))
        if hero.id not in pos.turn.dice_users or traces.in_force(pos.game, hero.id, Gives.DICE):
            yield from ((f" with {color} die", f"{color} die") for color in working if color in pos.source)


def _rows(pos: Position, hero: Hero, offer: Offer, *, in_full: bool) -> Iterator[Item]:
    way, about = offer.way, _about(offer.way.source)
    name = "Wound" if way.source.kind == "wound" else way.trace(hero).name(pos.catalog)
    spell = way.source.id in pos.catalog.spells and way.half == "strong"
    how = (
        "thrown away" if way.half == "strong" and way.source.id in pos.catalog.artifacts else _HALVES.get(way.half, "")
    )
    tone: Tone = "" if offer.fit == Fit.NOW else "dim"
    for line, words in [("", ""), *(_variants(pos, hero, offer) if in_full else ())]:
        label = ", ".join(filter(None, (name, "" if spell else how, words)))
        act = _follow_up(replace(offer, line=offer.line + line), hero.id)
        yield Item(
            label, act, choosing.label(way), about, tone, "" if tone else things.color(pos, about), way.source.id
        )


def _among(pos: Position, hero: Hero, typed: str) -> list[Source] | None:
    """What the letters may mean. A lone fight knows no deck, so there they can mean any card."""
    if not typed.strip():
        return None
    own = sources.at_hand(pos, hero)
    others = [Source("card", key) for key in pos.catalog.cards] if pos.lone and not Hand(hero).tracked else []
    known = {source: _findable(pos, source) for source in dict.fromkeys((*own, *others))}
    fits = {
        source: min((how for item in items if (how := finding.fit(item, typed)) is not None), default=None)
        for source, items in known.items()
    }
    return sorted((source for source in known if fits[source] is not None), key=lambda source: fits[source] or 0)


def _findable(pos: Position, source: Source) -> list[Item]:
    spell = pos.catalog.spells.get(source.id) if source.kind == "card" else None
    return [Item(name, None) for name in (sources.name_of(pos, source), spell and spell.strong.name) if name]


def _listed(pos: Position, hero: Hero, typed: str) -> Sequence[Item]:
    """Until something is typed, points that would be lost are left out, and so are the ways to pay.

    A word after the name narrows that card's rows, as in "rage side".
    """
    among = _among(pos, hero, typed)
    name, _, how = typed.strip().lower().rpartition(" ")
    if name and not among:
        return [row for row in _listed(pos, hero, name) if f" {how}" in row.label.lower().replace("powered", _STRONG)]
    found = offering.offers(pos, hero, among)
    if typed.strip():
        worthwhile = {offer.way.source for offer in found if offer.fit < Fit.IDLE}
        found = [
            one for one in found if one.fit < Fit.IDLE or one.way.half != "sideways" or one.way.source not in worthwhile
        ]
        found.sort(key=lambda offer: offer.fit)
    else:
        soonest = min((offer.fit for offer in found if _gives_points(offer)), default=Fit.NOW)
        found = [offer for offer in found if offer.fit < Fit.IDLE]
        found.sort(key=lambda offer: (offer.fit > soonest, not _gives_points(offer), offer.way.half == "sideways"))
    return [row for offer in found[:_MOST_ROWS] for row in _rows(pos, hero, offer, in_full=bool(typed.strip()))]


def _gives_points(offer: Offer) -> bool:
    return any(term.gives in POINTS for term in terms_of(offer.way.option))


def menu(pos: Position, key: str = "") -> Menu:
    hero = pos.hero(key or actor(pos))
    title = "Play a card" if pos.lone else f"{hero.name} plays"
    return Menu(title, _listed(pos, hero, ""), lambda typed: _listed(pos, hero, typed), numbered=True)


def before_the_turn(pos: Position, hero: Hero) -> Menu | None:
    """A tactic that banks cards is due ahead of each turn, and a tracked hand goes wrong if it is forgotten."""
    if not (hero.tactic and Hand(hero).tracked) or pos.turn_begun or traces.cards_played(pos.game, hero.id):
        return None
    found = offering.offers(pos, hero, [Source("tactic", hero.tactic)])
    if not any(term.gives == Gives.BANK for offer in found for term in terms_of(offer.way.option)):
        return None
    items = [Item(choosing.label(offer.way), Do(offer.line)) for offer in found]
    return Menu(pos.catalog.tactics[hero.tactic].name, items, numbered=True)


def clarifying(line: str, unclear: Unclear) -> Menu:
    """The word that a play lacks."""
    items = [Item(label, Do(offering.completed(line, unclear, key))) for key, label in unclear.choices.items()]
    return Menu(unclear.reason, items, numbered=True)
