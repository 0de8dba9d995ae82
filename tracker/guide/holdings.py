"""The hand and the mana that a player names for the fight planner."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from tracker.advisor.planner import WOUND, Holdings
from tracker.advisor.planner.model import MANA_COLORS, MOST_NAMED
from tracker.catalog.base import BASIC_COLORS
from tracker.guide.acts import About
from tracker.guide.menu import Item, narrowed
from tracker.rules import Position
from tracker.rules.engine.decide import actor
from tracker.rules.heroes.tracks import MOST_CRYSTALS
from tracker.rules.state.hand import UNNAMED, Hand, owned
from tracker.rules.state.traces import Cards


class Mana(StrEnum):
    DIE = auto()
    CRYSTAL = auto()
    TOKEN = auto()


COLORS: dict[Mana, Sequence[str]] = {Mana.DIE: MANA_COLORS, Mana.CRYSTAL: BASIC_COLORS, Mana.TOKEN: MANA_COLORS}


class Holding(NamedTuple):
    """A card by its id or, with `mana`, a colour of that kind. `color` is one of the theme's."""

    id: str
    name: str
    color: str = ""
    mana: Mana | None = None


def mana_holding(kind: Mana, color: str) -> Holding:
    return Holding(color, f"{color} {kind}", f"mana-{color}", kind)


def _narrowed(holdings: Sequence[Holding], typed: str) -> list[Holding]:
    by_item = {Item(one.name, None, about=About("card", one.id)): one for one in holdings}
    return [by_item[item] for item in narrowed(list(by_item), typed)]


class Draft:
    """What has been named so far. It starts with what is on record, and else with what was named `earlier`."""

    def __init__(self, pos: Position, hand: Sequence[str] = (), earlier: "Draft | None" = None) -> None:
        self.pos, self.hero = pos, pos.hero(actor(pos))
        held = Hand(self.hero)
        named = [card for card in held.held if card != UNNAMED] if held.tracked else earlier.hand if earlier else ()
        self.hand: list[str] = list(hand or named)
        self.said_empty = held.tracked and not held.held
        tokens = Counter(color for color in pos.game.at(Cards.mana_of(self.hero.id)) if color in MANA_COLORS)
        self.mana: dict[Mana, Counter[str]] = {
            Mana.DIE: Counter(pos.source or (earlier.mana[Mana.DIE] if earlier else ())),
            Mana.CRYSTAL: Counter(self.hero.crystals),
            Mana.TOKEN: tokens | (earlier.mana[Mana.TOKEN] if earlier else Counter()),
        }

    @property
    def named(self) -> bool:
        """Whether the player has named a card, or said that there is none."""
        return bool(self.hand) or self.said_empty

    def holdings(self) -> Holdings:
        held = {kind: sorted(colors.elements()) for kind, colors in self.mana.items()}
        return Holdings(list(self.hand), held[Mana.CRYSTAL], held[Mana.DIE], held[Mana.TOKEN])

    def add(self, holding: Holding) -> None:
        """A count of mana goes round, from the most back to none."""
        if holding.mana:
            most = 1 if holding.mana is Mana.DIE else MOST_CRYSTALS
            held = self.mana[holding.mana]
            held[holding.id] = held[holding.id] + 1 if held[holding.id] < most else 0
        elif len(self.hand) < MOST_NAMED:
            self.hand.append(holding.id)
            self.said_empty = False

    def spend(self, cards: Sequence[str]) -> None:
        """A plan was entered. The tokens that it has left are on record."""
        for card in cards:
            self.hand.remove(card)
        self.mana[Mana.TOKEN].clear()

    def card(self, key: str) -> Holding:
        if key == WOUND:
            return Holding(key, "Wound")
        card = self.pos.catalog.cards[key]
        return Holding(key, card.name, f"mana-{card.colors[0]}" if card.colors else "mana-gold")

    def choices(self, typed: str) -> list[Holding]:
        """The cards that are not yet in the hand and, to one who types, the mana."""
        pos, cards = self.pos, self.pos.catalog.cards
        left = cards if pos.lone else Counter(owned(self.hero)) - Counter(self.hand)
        keys = sorted(left, key=lambda key: (pos.lone and key not in pos.catalog.basic_actions, cards[key].name))
        fitting = _narrowed([self.card(key) for key in (*keys, WOUND)], typed)
        if typed.strip():
            fitting += _narrowed([mana_holding(kind, color) for kind in Mana for color in COLORS[kind]], typed)
        return fitting
