"""How Volkare stands: where he is, his army and his deck."""

from collections import Counter
from collections.abc import Iterable

from tracker.catalog.base import BASIC_COLORS
from tracker.game import hexes, unknown
from tracker.game.hexes import Hex
from tracker.notation.names import counted, joined
from tracker.rules import sites
from tracker.rules.combat import shares
from tracker.rules.position import Position

ARMY, DECK, DISCARD = "enemies.volkare", "volkare.deck", "volkare.discard"
CAMP = "volkare-camp"
FARTHEST = 99
"""No map reaches further than so many spaces from the portal."""
WOUND = "wound"
CARDS = (WOUND, *(f"{color}-{kind}" for kind in ("action", "spell") for color in BASIC_COLORS))
"""All that matters of a card in his deck."""


def at(pos: Position) -> Hex:
    return hexes.read_pair(pos.game.word("volkare.at") or "0,0")


def army(pos: Position) -> tuple[str, ...]:
    """His troops, with those that are dealt out to heroes just now."""
    troops = pos.game.at(ARMY)
    if pos.game.word("assault.place") != ARMY:
        return troops
    return troops + tuple(token for key in pos.game.at(shares.HEROES) for token in pos.game.at(f"share.{key}"))


def is_beaten(pos: Position) -> bool:
    return bool(pos.game.word("volkare.at")) and not army(pos)


def card_name(card: str) -> str:
    return card.replace("-", " ")


def cards_text(cards: Iterable[str]) -> str:
    held = Counter(cards)
    return joined(counted(held[card], card_name(card)) for card in CARDS if held[card])


def army_text(pos: Position, tokens: Iterable[str]) -> str:
    def name(token: str) -> str:
        if unknown.is_known(token):
            return pos.enemy(token).name
        return f"{'face-down' if unknown.is_face_down(token) else 'unnamed'} {unknown.back_of(token)}"

    counts = Counter(map(name, tokens))
    return joined(f"{count} {kind}" if count > 1 or kind.islower() else kind for kind, count in counts.items())


def nearer(start: Hex, goal: Hex) -> list[str]:
    """The one or two directions that bring a figure a space nearer."""
    ways = hexes.DIRECTIONS
    return [way for way in ways if hexes.distance(hexes.step(start, way), goal) < hexes.distance(start, goal)]


def turning_from(direction: str) -> list[str]:
    """All six directions, the nearest to this one first, and clockwise before anticlockwise."""
    ways = list(hexes.DIRECTIONS)
    return [ways[(ways.index(direction) + turn) % len(ways)] for turn in (0, 1, -1, 2, -2, 3)]


def where(pos: Position, spot: Hex) -> str:
    """A space in words. One that is not revealed is given by the steps to it from the nearest that is."""
    spaces = pos.board.by_hex
    if spot in spaces:
        return f"{spaces[spot].name} ({sites.title(pos, spaces[spot])})"
    known = min(spaces.values(), key=lambda space: hexes.distance(space.at, spot))
    steps, here = [], known.at
    while here != spot:
        steps.append(nearer(here, spot)[0])
        here = hexes.step(here, steps[-1])
    return f"unexplored ground ({joined(f'{count} {way}' for way, count in Counter(steps).items())} of {known.name})"
