"""The spell, advanced action and unit offers."""

from collections import Counter

from tracker.game import unknown
from tracker.game.keys import Place
from tracker.rules.engine.play import Play
from tracker.rules.state import keys, sites
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.supply import piles
from tracker.wording import counted, joined, with_article

SIZE = 3
PILES = {"spells": "spells", "actions": "actions", "units": "regular", "monastery": "actions"}
"""Each offer, with a pile of the kind of card that it holds."""


def cards(pos: Position, offer: str) -> tuple[str, ...]:
    """Top first."""
    return pos.game.at(keys.offer(offer))


def is_withheld(pos: Position, offer: str) -> bool:
    """Whether a teaching game has yet to lay this offer out."""
    return pos.game.flag(keys.withheld(offer))


def known(pos: Position, offer: str) -> dict[str, str]:
    return piles.names_of(pos, PILES[offer], cards(pos, offer))


def unseen(pos: Position, offer: str) -> dict[str, str]:
    """What the offer's unnamed cards may be."""
    return piles.unseen_in(pos, keys.offer(offer))


def pile_of(pos: Position, offer: str, card: str) -> str:
    if not unknown.is_known(card):
        return unknown.pile_of(card)
    return pos.catalog.units[card].tier if offer == "units" else PILES[offer]


def _tell(play: Play, heading: str, offer: str, new: tuple[str, ...], by_hand: str) -> None:
    """Name the new cards, or say how to deal them where the table does."""
    if new and all(map(unknown.is_known, new)):
        play.say(f"{heading}: {joined(piles.describe(play, PILES[offer], card) for card in new)}.", "offers")
    elif new:
        play.say(by_hand, "offers")


def refill(play: Play, offer: str) -> None:
    """New spells and advanced actions enter on top."""
    if is_withheld(play, offer):
        return
    dealt = 0
    while len(cards(play, offer)) < SIZE and piles.deal(play, offer, keys.offer(offer), at=dealt):
        dealt += 1
    noun = piles.noun(offer)
    by_hand = f"Slide the {noun} offer down and deal {dealt} on top." if dealt < SIZE else f"Deal {SIZE} {noun}s."
    _tell(play, f"New in the {noun} offer", offer, cards(play, offer)[:dealt], by_hand)


def bring_in(play: Play, offer: str) -> None:
    """Lay out an offer that a teaching game has withheld until it is first needed."""
    if is_withheld(play, offer):
        play.set(keys.withheld(offer), False)
        play.say(f"The {piles.noun(offer)} offer comes into the game, as a column of cards.", "offers")
        refill(play, offer)


def take(play: Play, offer: str, card: str, target: Place) -> None:
    """Take a card, naming it first if it lay unnamed. Only the spell and advanced action offers are refilled."""
    if card not in cards(play, offer) and card in unseen(play, offer):
        piles.name(play, keys.offer(offer), card)
    piles.fetch(play, card, pile_of(play, offer, card), target, first=[keys.offer(offer)])
    if offer in ("spells", "actions"):
        refill(play, offer)


def gain(play: Play, hero: Hero, offer: str, card: str) -> None:
    play.say(f"{hero.name} gains {play.catalog.cards[card].name}: it goes on top of the deck.", "rewards")
    take(play, offer, card, hero.keys.cards)


def put_under(play: Play, offer: str, card: str) -> None:
    piles.give_back(play, card, keys.offer(offer), keys.under(pile_of(play, offer, card)))


def deal_monastery(play: Play) -> None:
    if piles.deal(play, "actions", keys.offer("monastery")):
        card = cards(play, "monastery")[-1]
        name = piles.describe(play, "actions", card) if unknown.is_known(card) else "an advanced action"
        play.say(f"A monastery adds {name} to the unit offer.", "offers")


def deal_unit(play: Play, tier: str) -> bool:
    dealt = piles.deal(play, tier, keys.offer("units"))
    _tell(
        play,
        "New in the unit offer",
        "units",
        cards(play, "units")[-1:] if dealt else (),
        f"Add {with_article(tier)} unit to the offer.",
    )
    return dealt


def unit_count(pos: Position) -> int:
    return len(pos.setup.heroes) + 2 + pos.terms.extra_units


def _elite_units_come(pos: Position) -> bool:
    if pos.terms.elite_from_round:
        return pos.round >= pos.terms.elite_from_round
    tiles = (pos.catalog.tiles[tile] for tile in pos.board.tiles.values())
    return not pos.terms.no_elite_units and any(t.kind in ("core", "city") and not t.scenario_only for t in tiles)


def deal_units(play: Play) -> None:
    """A fresh unit offer. Once a core tile lies on the map, elite and regular units alternate."""
    old = cards(play, "units")
    for card in old:
        put_under(play, "units", card)
    elite = _elite_units_come(play)
    for index in range(unit_count(play)):
        if not (elite and index % 2 == 0 and piles.deal(play, "elite", keys.offer("units"))):
            piles.deal(play, "regular", keys.offer("units"))
    tiers = Counter(pile_of(play, "units", card) for card in cards(play, "units"))
    deal = joined(counted(count, piles.noun(tier)) for tier, count in tiers.items())
    by_hand = f"Put the old unit offer under its decks, and deal {deal}." if old else f"Deal {deal}."
    _tell(play, "The unit offer", "units", cards(play, "units"), by_hand)


def renew_monasteries(play: Play) -> None:
    for card in cards(play, "monastery"):
        put_under(play, "monastery", card)
    for space in play.board.spaces.values():
        site = play.site(space)
        if site and site.adds_advanced_actions and not sites.is_spent(play, space):
            deal_monastery(play)
