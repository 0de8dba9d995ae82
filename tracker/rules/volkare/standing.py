"""How Volkare stands: where he is, his army and his deck."""

from collections import Counter
from collections.abc import Iterable

from tracker.catalog.base import BASIC_COLORS
from tracker.game import hexes, unknown
from tracker.game.hexes import Hex
from tracker.game.keys import Place, Prefix, Word
from tracker.rules.state import keys, naming, sites
from tracker.rules.state.position import Position
from tracker.rules.state.views import View, flag, number, place, word
from tracker.wording import counted, joined

VOLKARE = "volkare"
ARMY, DECK, DISCARD = keys.enemies(VOLKARE), Place("volkare.deck"), Place("volkare.discard")
CAMP = "volkare-camp"
FARTHEST = 99
"""No map reaches further than so many spaces from the portal."""
WOUND = "wound"
CARDS = (WOUND, *(f"{color}-{kind}" for kind in ("action", "spell") for color in BASIC_COLORS))
"""All that matters of a card in his deck."""


class General(View):
    """What is on record about Volkare, besides his army and his cards."""

    SLOTS = Prefix("volkare.slot.")
    DEFENCE = Prefix("turn.defence.")
    """All that concerns his present attack."""

    spot = word("volkare.at")
    """His hex, as a pair of numbers."""
    level = number("volkare.level")
    kills = number("volkare.kills")
    """The troops lost since his turn came."""
    slowed = flag("volkare.slowed")
    portal_closed = flag("volkare.portal-closed")
    die = word("volkare.die")
    """The face that sets his own attack."""
    rolled = flag("volkare.rolled")
    """That die was rolled for the present battle."""
    noted_offer = word("volkare.offer")
    """The unit offer as it lay when its slots were marked."""
    came_from = word("turn.volkare-from")
    targets = place("turn.defence.targets")
    defenders = place("turn.defence.heroes")

    @classmethod
    def slot(cls, color: str) -> Word[str]:
        """The card dealt to a marked slot of the unit offer."""
        return Word(cls.SLOTS + color)

    @classmethod
    def attendance(cls, hero: str) -> Word[str]:
        """Whether a defender attends fully or partly."""
        return Word(cls.DEFENCE + hero)


def at(pos: Position) -> Hex:
    return hexes.read_pair(General(pos.game).spot or "0,0")


def army(pos: Position) -> tuple[str, ...]:
    """His troops, with those that are dealt out to heroes just now."""
    troops = pos.game.at(ARMY)
    if pos.assault.troops != ARMY:
        return troops
    return troops + tuple(token for key in pos.assault.heroes for token in pos.game.at(keys.share(key)))


def is_beaten(pos: Position) -> bool:
    return bool(General(pos.game).spot) and not army(pos)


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

    counts = Counter((name(token), unknown.is_known(token)) for token in tokens)
    return joined(kind if known and count == 1 else f"{count} {kind}" for (kind, known), count in counts.items())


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
        return pos.voiced(f"{spaces[spot].name} ({sites.title(pos, spaces[spot])})", naming.called(pos, spaces[spot]))
    known = min(spaces.values(), key=lambda space: hexes.distance(space.at, spot))
    steps, here = [], known.at
    while here != spot:
        steps.append(nearer(here, spot)[0])
        here = hexes.step(here, steps[-1])
    ways = joined(f"{count} {naming.way(pos, way)}" for way, count in Counter(steps).items())
    return f"unexplored ground ({ways} of {naming.called(pos, known)})"
