"""A tracked hand: starting one, naming the cards drawn, discarding, and correcting it."""

from collections import Counter
from collections.abc import Sequence

from tracker.guide import clues, finding, things
from tracker.guide.acts import About, Action, Do, Open, Run
from tracker.guide.menu import Asking, Item, Lying, Menu
from tracker.guide.menus import common
from tracker.guide.menus.common import submenu
from tracker.rules import Position
from tracker.rules.state import sites
from tracker.rules.state.hand import UNNAMED, WOUND, Hand, all_cards, card_name
from tracker.rules.state.hero import Hero
from tracker.wording import capital, counted


def _item(pos: Position, hero: Hero, card: str, act: Do) -> Item:
    about = None if card in (WOUND, UNNAMED) else About("card", card)
    name = capital(card_name(hero, card))
    return Item(name, act, about=about, color=things.color(pos, about), code=card, clues=clues.of(pos, about))


def naming(pos: Position, key: str) -> Menu | None:
    """The cards that were drawn, one after another."""
    hero = pos.hero(key)
    hand = Hand(hero)
    if not hand.unnamed or not hand.unseen:
        return None
    items = [
        _item(pos, hero, card, Do(f"{key}: hold +{card}", lambda pos: naming(pos, key)))
        for card in sorted(set(hand.unseen))
    ]
    first = hand.held.index(UNNAMED)
    held = [
        Lying("", "card" if card == UNNAMED else card_name(hero, card), named=card != UNNAMED, asked=index == first)
        for index, card in enumerate(hand.held)
    ]
    title = f"Name {counted(hand.unnamed, 'card')} in {hero.name}'s hand."
    asking = Asking(undoing=Run(Action.UNDO), lying=lambda _: held, several=False)
    return Menu(title, finding.marked(items), lambda typed: finding.marked(items, typed), asking=asking)


def _discarding(pos: Position, key: str) -> Menu | None:
    hero = pos.hero(key)
    cards = dict.fromkeys(Hand(hero).held)
    items = [
        _item(
            pos, hero, card, Do(f"{key}: discard {'?' if card == UNNAMED else card}", lambda pos: _discarding(pos, key))
        )
        for card in cards
    ]
    return Menu(f"{hero.name} discards", items, numbered=True) if items else None


def _restating(pos: Position, key: str) -> Menu:
    hero = pos.hero(key)

    def left(picked: Sequence[str]) -> dict[str, str]:
        cards = Counter(all_cards(hero)) - Counter(picked)
        return {card: card_name(hero, card) for card in (*sorted(cards), WOUND)}

    return common.collecting(pos, f"{hero.name}'s whole hand", f"{key}: hold {{}}", left, "card")


def menu(pos: Position, key: str) -> Menu:
    """Opening it is asking to see the hand."""
    hero = pos.hero(key)
    hand = Hand(hero)
    if not hand.tracked:
        size = sites.hand_limit(pos, hero).total
        full = Do(f"{key}: hold {', '.join('?' * size)}", lambda pos: naming(pos, key))
        items = [
            Item(f"Track it: name {counted(size, 'card')}", full),
            submenu("Track it: another number", lambda pos: _restating(pos, key)),
        ]
        return Menu(f"{hero.name}'s hand is not tracked", items, numbered=True)
    items = [
        *(
            [Item(f"Name the {counted(hand.unnamed, 'card')} drawn", Open(lambda pos: naming(pos, key)))]
            if hand.unnamed
            else []
        ),
        Item("Discard…", Open(lambda pos: _discarding(pos, key))),
        submenu("Correct the whole hand", lambda pos: _restating(pos, key)),
        Item("Stop tracking it", Do(f"{key}: hold off")),
    ]
    held = ", ".join(card_name(hero, card) for card in hand.held if card != UNNAMED) or "no named card"
    piles = f"{hand.in_deck} in the deck, {len(hand.discards)} discarded"
    return Menu(f"{hero.name} holds {held}. {capital(piles)}.", items, numbered=True)


def newly_drawn(before: Position, pos: Position) -> Menu | None:
    """Where no hand is a secret, cards are asked for as they are drawn."""
    drawn = (hero for hero in pos.heroes if Hand(hero).unnamed > Hand(before.hero(hero.id)).unnamed)
    return next((naming(pos, hero.id) for hero in drawn), None) if pos.cooperative or pos.lone else None
