"""`pack`: write down what the app does not track, so that the table can be put away. Playing on forgets it."""

from collections import Counter

from tracker.notation.lines import NotationError, listed
from tracker.notation.names import find, fits, plain
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.state import keys, traces
from tracker.rules.state.hand import WOUND, Hand, all_cards
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.supply import piles
from tracker.wording import joined

PARTS = ("hand", "discard", "top", "played")
DECKS = ("spells", "actions", "artifacts", "regular", "elite")


def packed(pos: Position, owner: str, part: str) -> tuple[str, ...]:
    """What was written down for a hero's part, or for a deck's "top". A tracked hand needs no writing down."""
    if not pos.game.flag(keys.is_packed(owner, part)) and (tracked := _tracked(pos, owner, part)) is not None:
        return tracked
    return pos.game.at(keys.packed(owner, part))


def _tracked(pos: Position, owner: str, part: str) -> tuple[str, ...] | None:
    if owner not in pos.setup.heroes or not (hand := Hand(pos.hero(owner))).tracked:
        return None
    played = Counter(traces.cards_played(pos.game, owner)) & Counter(hand.discards)
    return {
        "hand": None if hand.unnamed else hand.held,
        "discard": None
        if pos.game.number(hand.keys.unseen_discards)
        else tuple((Counter(hand.discards) - played).elements()),
        "played": tuple(played.elements()) or None,
    }.get(part)


def is_written(pos: Position, owner: str, part: str) -> bool:
    """Whether the part was written down, even if as empty."""
    return pos.game.flag(keys.is_packed(owner, part)) or _tracked(pos, owner, part) is not None


def packed_source(pos: Position) -> tuple[str, ...]:
    """The dice that were written down."""
    return pos.game.at(keys.PACKED_SOURCE)


def remainder(pos: Position, hero: Hero, but: str = "") -> list[str]:
    """The cards written down in no part, or in none but this one: the deck below its known top."""
    listed_cards = Counter(card for part in PARTS if part != but for card in packed(pos, hero.id, part))
    return list((Counter(all_cards(hero)) - listed_cards).elements())


def card_name(pos: Position, card: str) -> str:
    return "Wound" if card == WOUND else pos.catalog.cards[card].name


def _owners(pos: Position) -> dict[str, str]:
    return {hero.id: hero.name for hero in pos.heroes} | plain(("source", *DECKS))


def is_for_the_table(pos: Position, word: str) -> bool:
    """Whether the word after `pack` means the Source or a deck, and no hero."""
    return word not in PARTS and set(fits(word, _owners(pos))).isdisjoint(pos.setup.heroes)


@verb(
    "pack HERO hand | discard | top | played CARD, ...",
    "write down cards; also `pack source ...` and `pack spells top ...`",
    "any",
)
def _pack(play: Play, text: str) -> None:
    first, _, rest = text.partition(" ")
    owners = _owners(play)
    owner, rest = (
        (play.actor.id, text) if first in PARTS else (find(first, owners, "a hero, a deck or the Source"), rest)
    )
    play.set(Position.packed, True)
    if owner == "source":
        faces = [find(word, plain(play.catalog.tracks.die_faces), "a face of the die") for word in listed(rest)]
        play.fill(keys.PACKED_SOURCE, faces)
        play.say(f"Packed: the Source shows {joined(faces)}.")
        return
    word, _, names = rest.partition(" ")
    part = find(word, plain(("top",) if owner in DECKS else PARTS), "a part to write down")
    if owner in DECKS:
        known = piles.names_of(play, owner, piles.possible(play, owner))
        cards = [find(name, known, f"a card in the {piles.noun(owner)} deck") for name in listed(names)]
        play.say(f"Packed: on top of the {piles.noun(owner)} deck, {joined(known[card] for card in cards)}.")
    else:
        cards = _hero_cards(play, play.hero(owner), part, listed(names))
        play.say(f"Packed: {owners[owner]}'s {part}: {joined(card_name(play, card) for card in cards)}.")
    play.fill(keys.packed(owner, part), cards)
    play.set(keys.is_packed(owner, part), True)


def _hero_cards(play: Play, hero: Hero, part: str, names: list[str]) -> list[str]:
    """The count of wounds drifts, so more of them than are on record correct the record."""
    owned = {card: card_name(play, card) for card in (*all_cards(hero), WOUND)}
    cards = [find(name, owned, f"one of {hero.name}'s cards") for name in names]
    for card, count in (Counter(cards) - Counter(remainder(play, hero, part))).items():
        if card != WOUND:
            raise NotationError(f"{hero.name} has no further {owned[card]}: every copy is written down already.")
        play.add(hero.keys.wounds, count)
        play.say(f"That is more wounds than were on record; {hero.name} now has {hero.wounds}.", "corrections")
    return cards
