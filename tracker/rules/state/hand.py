"""A hero's deed cards, and where they are for a player who has the app track the hand."""

from collections import Counter
from typing import Literal

from tracker.game.keys import Flag, Number, Place, Prefix, Word
from tracker.rules.state.hero import Hero

WOUND = "wound"
UNNAMED = "unnamed"
"""A card that was drawn, and that the player has not named. It is one of those in the deck."""


class HandKeys:
    def __init__(self, hero: str) -> None:
        self.all = prefix = Prefix(f"cards.hand.{hero}.")
        self.tracked = Flag(prefix + "tracked")
        self.held = Place(prefix + "held")
        self.discards = Place(prefix + "discards")
        """Also the cards that were played in this turn."""
        self.aside = Place(prefix + "aside")
        """Out of play until the round ends."""
        self.banked = Number(prefix + "banked")
        """Cards of the deck that lie unseen under a tactic."""
        self.unseen_discards = Number(prefix + "unseen")
        """Cards of the deck that were discarded without being named."""
        self.relief: Word[Literal["", "due", "drawn"]] = Word(prefix + "relief")
        """Whether the hand was drawn up after a glade last offered its relief. Empty after a shuffle."""


def owned(hero: Hero) -> list[str]:
    """All of a hero's deed cards but the wounds."""
    catalog = hero.catalog
    cards = [*catalog.deck_of(hero.id, hero.game.setup.sets), *hero.cards]
    for card in hero.trashed:
        if card in cards:
            cards.remove(card)
    return [card for card in cards if card in catalog.cards]


def all_cards(hero: Hero) -> list[str]:
    """A hero's cards with the wounds, less the banners on units."""
    carried = {unit.banner for unit in hero.units}
    return [card for card in owned(hero) if card not in carried] + [WOUND] * hero.wounds


def card_name(hero: Hero, card: str) -> str:
    return {WOUND: "Wound", UNNAMED: "an unnamed card"}.get(card) or hero.catalog.cards[card].name


class Hand:
    """A live view. The deck is whatever is nowhere else, so it has no order."""

    def __init__(self, hero: Hero) -> None:
        self.hero, self.game, self.keys = hero, hero.game, HandKeys(hero.id)

    @property
    def tracked(self) -> bool:
        return self.game.flag(self.keys.tracked)

    @property
    def held(self) -> tuple[str, ...]:
        return self.game.at(self.keys.held)

    @property
    def unnamed(self) -> int:
        return self.held.count(UNNAMED)

    @property
    def discards(self) -> tuple[str, ...]:
        return self.game.at(self.keys.discards)

    @property
    def unseen(self) -> list[str]:
        """The cards in the deck, among the unnamed ones in hand, and under a tactic."""
        known = Counter((*self.held, *self.discards, *self.game.at(self.keys.aside)))
        return list((Counter(all_cards(self.hero)) - known).elements())

    @property
    def in_deck(self) -> int:
        elsewhere = self.unnamed + self.game.number(self.keys.banked) + self.game.number(self.keys.unseen_discards)
        uncounted = len(self.hero.cards) - sum(card in self.hero.catalog.cards for card in self.hero.cards)
        return max(len(self.unseen) + uncounted - elsewhere, 0)

    @property
    def wounds_at_most(self) -> int:
        """How many wounds a tracked hand may hold, with its unnamed cards."""
        return min(self.playable.count(WOUND), self.held.count(WOUND) + self.unnamed)

    @property
    def playable(self) -> list[str]:
        """What may be in the hand: without tracking, any card of the hero's."""
        if not self.tracked:
            return all_cards(self.hero)
        return [card for card in self.held if card != UNNAMED] + (self.unseen if self.unnamed else [])
