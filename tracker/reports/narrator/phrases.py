"""Phrases that several topics use."""

from collections import Counter
from collections.abc import Iterable

from tracker.game import hexes, unknown
from tracker.game.hexes import Hex
from tracker.game.keys import Place
from tracker.reports import words
from tracker.rules import Position
from tracker.rules.state import keys, naming
from tracker.rules.state.board import Space
from tracker.rules.supply import piles
from tracker.rules.variants import pursuit
from tracker.rules.volkare import standing
from tracker.wording import counted, joined, plural, with_article


def some(count: int, noun: str) -> str:
    """As in "a spell" or "2 spells"."""
    return with_article(noun) if count == 1 else counted(count, noun)


def called(pos: Position, space: Space) -> str:
    return "Volkare's camp" if space.site == standing.CAMP else naming.called(pos, space)


def component(pos: Position, item: str) -> str:
    """The name of any card or token, or the kind of one that nobody has named."""
    if not unknown.is_known(item):
        pile = unknown.pile_of(item)
        noun = piles.noun(pile)
        if piles.group_of(pile) == "tokens" and not pile.startswith(("ruins", "faction")):
            noun = f"{words.pile_name(pile)} token"
        return f"face-down {noun}" if unknown.is_face_down(item) else noun
    catalog = pos.catalog
    for section in (catalog.enemies, catalog.ruins, catalog.faction_tokens):
        if item in section:
            return section[item].name
    return words.card_name(pos, item)


def components(pos: Position, items: Iterable[str]) -> str:
    """As in "Golems, 2 Prowlers and a face-down gray token"."""
    counts = Counter((component(pos, item), unknown.is_known(item), item in pos.catalog.enemies) for item in items)
    return joined(
        (name if count == 1 else f"{count} {plural(name) if enemy else name}") if known else some(count, name)
        for (name, known, enemy), count in counts.items()
    )


def enemies(pos: Position, tokens: Iterable[str]) -> str:
    """Named enemies as the object of a sentence: "the Golems and 2 Prowlers"."""
    names = Counter((pos.enemy(token).name, token not in pos.catalog.enemies) for token in tokens)
    return joined(
        name if proper else f"the {name}" if count == 1 else f"{count} {plural(name)}"
        for (name, proper), count in names.items()
    )


def rampagers(pos: Position, place: Place) -> str:
    """Those that lie in a place, whether named or not."""
    tokens = pos.game.at(place)
    return enemies(pos, tokens) if tokens and all(map(unknown.is_known, tokens)) else "the rampaging enemy"


def lair(pos: Position, place: Place) -> Space | None:
    """The space on which the tokens of a place lie, even if they have wandered."""
    roaming = (one.space for one in pursuit.pursuers(pos) if one.place == place)
    return pos.board.spaces.get(keys.enemies.member(place)) or next(roaming, None)


def where(pos: Position, place: Place) -> str:
    """A place of tokens or cards, as it stands at the end of a sentence."""
    if space := pos.board.spaces.get(keys.enemies.member(place) or keys.ruin.member(place)):
        return f"at {called(pos, space)}"
    if space := lair(pos, place):
        return f"in pursuit {naming.located(pos, space)}"
    if keys.summons.has(place):
        return "among the summoned"
    if offer := keys.offer.member(place):
        return f"in {offer_name(offer)}"
    if keys.enemies.has(place):
        return "in Volkare's army" if place == standing.ARMY else "among the enemies"
    return "among those drawn"


def offer_name(offer: str) -> str:
    names = {"units": "the unit offer", "monastery": "the monasteries' offer", "skills": "the common offer"}
    return names.get(offer) or f"the {piles.noun(offer)} offer"


def spot(pos: Position, at: Hex) -> str:
    """A space, or unexplored ground by the nearest tile."""
    if space := pos.board.by_hex.get(at):
        return called(pos, space)
    nearest = min(pos.board.spaces.values(), key=lambda space: hexes.distance(space.at, at))
    away = counted(hexes.distance(nearest.at, at), "space")
    way = naming.COMPASS[standing.nearer(nearest.at, at)[0]]
    return f"unexplored ground {away} {way} of {called(pos, nearest)}"
