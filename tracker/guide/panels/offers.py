"""The offers, top card first, and the Source."""

from dataclasses import dataclass

from tracker.game import unknown
from tracker.guide import faces, things
from tracker.guide.acts import About, Act, Open
from tracker.guide.menus import answers, draws, table
from tracker.rules import Position
from tracker.rules.engine import agenda
from tracker.rules.land import interaction
from tracker.rules.state import keys
from tracker.rules.supply import offers, piles, source

TITLES = {"units": "Units", "spells": "Spells", "actions": "Actions", "monastery": "Monastery", "skills": "Skills"}


@dataclass(frozen=True, slots=True)
class OfferRow:
    """One card. While it is unnamed it has no details, and its act names it.

    A unit has its `cost`, and the sites that hire it, each with whether the active hero stands on such a one.
    """

    name: str
    act: Act
    about: About | None = None
    color: str = ""
    gist: str = ""
    cost: int | None = None
    hired_at: tuple[tuple[str, bool], ...] = ()


@dataclass(frozen=True, slots=True)
class Offer:
    """A `withheld` one is not laid out yet."""

    key: str
    title: str
    rows: tuple[OfferRow, ...]
    withheld: bool


@dataclass(frozen=True, slots=True)
class Die:
    """`keeper` is the player who has set it aside."""

    face: str
    depleted: bool
    keeper: str = ""


def _act(pos: Position, offer: str, index: int, card: str) -> Act:
    """A click takes the card if the game is waiting for one from this offer, and else opens its menu."""
    question = agenda.blocking(pos)
    if question and question.verb == "take" and question.place == keys.offer(offer) and card in question.choices:
        [answer] = answers.items(pos, question, {card: card})
        if answer.act:
            return answer.act
    return Open(lambda pos: table.card(pos, offer, index))


def _row(pos: Position, offer: str, index: int, card: str, here: frozenset[str]) -> OfferRow:
    pile = offers.PILES.get(offer, "skills")
    if not unknown.is_known(card):
        return OfferRow(piles.describe(pos, pile, card), draws.opener(keys.offer(offer)))
    about = things.about(pile, card)
    unit = pos.catalog.units[card] if offer == "units" else None
    return OfferRow(
        faces.name(pos, about),
        _act(pos, offer, index, card),
        about,
        things.color(pos, about),
        faces.gist(pos, about),
        cost=unit.cost if unit else None,
        hired_at=tuple((faces.HIRED_AT[site], site in here) for site in unit.recruit_at) if unit else (),
    )


def _recruits_here(pos: Position) -> frozenset[str]:
    """The kinds of site whose units the active hero could recruit without moving."""
    hero = pos.hero(pos.active)
    if pos.active not in pos.setup.heroes or not hero.space:
        return frozenset()
    shop = interaction.shop(pos)
    return frozenset() if interaction.closed(pos, hero, shop.space) else shop.recruits


def on_offer(pos: Position) -> tuple[Offer, ...]:
    """The three offers, and the monasteries' cards and the common skills while there are any."""
    here = _recruits_here(pos)
    found = (
        Offer(
            key,
            title,
            tuple(_row(pos, key, index, card, here) for index, card in enumerate(offers.cards(pos, key))),
            offers.is_withheld(pos, key),
        )
        for key, title in TITLES.items()
    )
    return tuple(offer for offer in found if offer.rows or offer.key in ("units", "spells", "actions"))


def dice(pos: Position) -> tuple[Die, ...]:
    """Empty where the table rolls them."""
    depleted = source.depleted(pos)
    kept = (Die(face, face == depleted, hero.name) for hero in pos.heroes for face in hero.die)
    return (*(Die(face, face == depleted) for face in pos.source), *kept)
