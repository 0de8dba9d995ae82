"""The sheet for putting the table away, and for setting it up again from a freshly sorted box."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from tracker.catalog.base import SETS
from tracker.game import unknown
from tracker.game.keys import Place
from tracker.reports import hands, hexmap, stock, words
from tracker.rules import Position
from tracker.rules.cards import packing
from tracker.rules.combat.outcome import REWARD_NAMES
from tracker.rules.engine.agenda import app_draws
from tracker.rules.land import exploring
from tracker.rules.state import keys, naming
from tracker.rules.state.board import Marker, Space, tile_label
from tracker.rules.state.hero import Hero
from tracker.rules.supply import piles, source
from tracker.saves.history import History
from tracker.wording import capital, counted, joined

INTO_THE_BOX = "Then everything can go back in the box. Face-down tokens need no record: nobody has seen them."
_PARTS = {
    "hand": "Hand",
    "played": "In the play area",
    "discard": "Discard pile",
    "top": "Top of the deck, topmost first",
}
_FACE_UP = "played"


@dataclass(frozen=True, slots=True)
class Section:
    """Items to tick off. `figure` is a drawing in fixed-width text, which goes before them."""

    title: str
    items: list[str]
    figure: str = ""


def unwritten(pos: Position, hero: Hero) -> dict[str, str]:
    """The hero's cards that the table still knows and the file does not: each part, with what people call it."""
    parts = {"hand": "hand", "discard": "discard pile"}
    return {part: name for part, name in parts.items() if hero.space and not packing.is_written(pos, hero.id, part)}


def _missing(pos: Position) -> Iterator[str]:
    for hero in pos.heroes:
        for part, name in unwritten(pos, hero).items():
            yield f"{hero.name}'s {name}: `pack {hero.id} {part} CARD, CARD`, or `none`."
    if not dice(pos):
        yield f"The Source: `pack source red, gold, ...` for its {source.size(pos)} dice."
    unnamed = piles.unnamed_places(pos)
    for what, families in (("tokens", (keys.enemies, keys.ruin)), ("offers", (keys.offer,))):
        if places := [family.member(place) for place in unnamed for family in families if family.has(place)]:
            yield f"The {what} that lie face up, unnamed: `draw NAME at {places[0]}`{_likewise(places[1:])}"


def missing(story: History) -> list[str]:
    """What the table still knows and the file does not, each with the line that records it."""
    return [] if story.pos.over else list(_missing(story.pos))


def _likewise(places: list[str]) -> str:
    return f", and likewise at {joined(places)}." if places else "."


def _putting_away(story: History) -> Iterator[str]:
    yield from (f"Still to write down. {item}" for item in missing(story))
    if not story.pos.over:
        yield "Check each hero's crystals and wounds against this sheet: `crystal red +1` and `wounds -1` mend them."
        yield (
            "Cards that someone knows can be kept too: "
            "`pack HERO top CARD`, `pack HERO played CARD`, `pack spells top CARD`."
        )
    yield INTO_THE_BOX


def box(pos: Position) -> Iterator[str]:
    yield f"Use the components of: {joined(SETS[name] for name in pos.setup.sets)}."
    if own := [str(table["name"]) for tables in pos.catalog.own.values() for table in tables.values()]:
        yield f"Add this game's own cards and tokens: {', '.join(own)}."
    if drawn := [group for group in piles.GROUPS if group not in ("dice", "dummy") and app_draws(pos, group)]:
        yield (
            f"The app draws the {joined(drawn)}, so keep those where you can find them. "
            "The steps below for their piles matter only if you go on to draw them yourselves."
        )


def _lie(spaces: list[Space], laid: list[Space]) -> str:
    """Where a tile goes, by one of its spaces and the last one laid that it touches."""
    for other in reversed(laid):
        for way, space in other.around.items():
            if space in spaces:
                return f"with {space.name} {naming.COMPASS[way]} of {other.name}"
    if laid and spaces:
        return f"on its own, with its centre {words.way_to(spaces[0].at, laid)}"
    return "and every other tile the same way up"


def markers(pos: Position) -> list[Marker]:
    return [Marker(*text.split("|")) for text in pos.map.markers]


def _tiles(pos: Position) -> Iterator[str]:
    laid: list[Space] = []
    for tile in pos.board.tiles.values():
        spaces = [space for space in pos.board.spaces.values() if space.tile == tile]
        yield f"{pos.catalog.tiles[tile].name}, {_lie(spaces, laid)}."
        laid += spaces
    for marker in markers(pos):
        space = pos.space(marker.space)
        if marker.seat:
            yield f"The {marker.color} city's figure on {space.name}: with {marker.seat} it is one megapolis."
        elif site := pos.site(space):
            yield f"A marker on {space.name}: it is now a {' '.join([*space.colors, site.name.lower()])}."
        else:
            yield f"A marker on {space.name}: its printed site is gone."


def tile_deck(pos: Position) -> Iterator[str]:
    terms = pos.terms
    if exploring.deck_is_empty(pos):
        yield "The deck is empty. The tiles that are not on the map stay in the box."
        return
    under = ("city", "core") if terms.city_last else ("core", "city")
    for kind, noun in ((kind, f"{kind} tile") for kind in (*under, "countryside")):
        pile, count = pos.pile(kind), exploring.in_deck(pos, kind)
        choice = ", ".join(_labels(pos, pile))
        if kind == "countryside" and terms.countryside_in_order and count:
            yield f"On top, in this order: {', '.join(pile[:count])}."
        elif count:
            how = "" if count >= len(pile) else " at random and unseen, out of"
            where = "On top, shuffled: " if kind == "countryside" else ""
            yield f"{where}{counted(count, noun)}{how or ':'} {choice}.{_musts(pos, kind)}"
        if kind == "city" and count and exploring.in_deck(pos, "core") and not terms.city_last:
            yield "Shuffle the core and city tiles together."
    if terms.map == "fixed":
        yield "Deal them face down to the empty places of the scenario's layout."


def _labels(pos: Position, tiles: Iterable[str]) -> list[str]:
    return [naming.tile_name(pos, tile) if pos.book.table_talk else tile_label(tile) for tile in tiles]


def _musts(pos: Position, kind: str) -> str:
    """What the scenario demands of the tiles of a kind that are still to come."""
    terms, tiles = pos.terms, {tile: pos.catalog.tiles[tile] for tile in pos.pile(kind)}
    if kind == "core" and terms.core_tiles_with:
        fitting = [key for key, tile in tiles.items() if all(map(tile.has, terms.core_tiles_with))]
        return f" Only {joined(_labels(pos, fitting))} may be among them." if fitting else ""
    sure = [tile for tile in tiles if exploring.is_required(pos, tile)]
    return f" Among them must be {joined(_labels(pos, sure))}." if sure else ""


def _tokens(pos: Position) -> Iterator[str]:
    yield from (f"{line}." for line in words.tokens(pos))
    yield from unknown_tokens(pos)


def unknown_tokens(pos: Position) -> Iterator[str]:
    """Where the tokens come from that the file cannot name."""
    lying = [items for family in (keys.enemies, keys.ruin) for _, items in pos.game.under(family)]
    items = [item for group in (*lying, *(piece.tokens for piece in pos.special.pieces(pos))) for item in group]
    if any(map(unknown.is_face_down, items)):
        yield "Deal the face-down ones from the shuffled piles, unseen."
    if any(map(unknown.is_unnamed, items)):
        yield "The unnamed ones were not written down: draw others from the shuffled piles, face up."


def dice(pos: Position) -> tuple[str, ...]:
    """The Source, if it is known."""
    return packing.packed_source(pos) or pos.source


def this_round(pos: Position) -> Iterator[str]:
    def tactics(place: Place) -> str:
        cards = (pos.catalog.tactics[key] for key in pos.game.at(place) if key in pos.catalog.tactics)
        return joined(f"{card.name} ({card.time} {card.number})" for card in cards)

    yield f"{words.when(pos)}: the {pos.time} side of the board up."
    shown = dice(pos)
    yield f"The Source shows {', '.join(shown)}." if shown else f"Roll {source.size(pos)} dice for the Source."
    if used := pos.turn.dice:
        yield f"Taken from the Source this turn: {', '.join(used)}."
    yield f"Round order: {joined(map(pos.name_of, pos.order), 'then')}."
    if taken := [
        f"{pos.name_of(who)} has {tactics(keys.tactic(who))}" for who in pos.order if pos.game.at(keys.tactic(who))
    ]:
        yield f"Tactics: {'; '.join(taken)}."
    if pos.game.at(keys.RETIRED_TACTICS):
        yield f"Tactics that have left the game: {tactics(keys.RETIRED_TACTICS)}."


def dummy(pos: Position) -> Iterator[str]:
    if not (pos.terms.dummy and pos.setup.dummy):
        return
    deck, discards = pos.dummy.deck, pos.dummy.discard
    name = pos.catalog.heroes[pos.setup.dummy].name
    if app_draws(pos, "dummy"):
        yield f"The app plays it, as {name}, so nothing needs laying out. To see it on the table:"
        yield f"Deck, shuffled: {words.tally(sorted(deck))}. Discard pile: {words.tally(sorted(discards))}."
    else:
        yield f"{name}'s cards and those gained are, by colour: {words.tally(sorted(deck + discards))}."
        yield f"Shuffle them: {counted(len(deck), 'card')} in the deck, and {len(discards)} in the discard pile."
    if gained := pos.dummy.cards:
        yield f"Advanced actions that it has gained: {words.tally(words.card_name(pos, card) for card in gained)}."
    yield f"Crystals: {words.crystals(pos.dummy.crystals)}."


def reputation_steps(hero: Hero) -> str:
    return f"{counted(abs(hero.reputation), 'space')} {'up' if hero.reputation > 0 else 'down'} from the start"


def _hero(pos: Position, hero: Hero, *, revealed: bool) -> Iterator[str]:
    yield f"Figure {words.whereabouts(pos, hero)}."
    yield f"Fame {hero.fame}; {words.reputation(hero)}{f', {reputation_steps(hero)}' if hero.reputation else ''}."
    yield from play_area(pos, hero, revealed=revealed)
    if _has_secrets(pos, hero) and not revealed:
        yield f"For {hero.name}'s player alone: `mktracker pack FILE --reveal {hero.id}` names the hidden cards."


def play_area(pos: Position, hero: Hero, *, revealed: bool) -> Iterator[str]:
    """All that lies in front of a hero's player. It has the same items, whether secret cards are `revealed` or not."""
    token = f"armor {hero.armor} and hand limit {hero.level_token.hand_limit}"
    yield f"Level {hero.level}: the token with {token} on top, and {counted(hero.command, 'command token')}."
    yield from (words.sentence(f"{heading}: {text}") for heading, text in words.belongings(pos, hero).items())
    yield from _cards(pos, hero, hidden=_has_secrets(pos, hero) and not revealed)
    if hero.skips:
        yield "Round order token face down: the next turn is skipped."
    if bonus := hero.next_draw:
        yield f"The next draw has a hand limit of {bonus:+d}."
    if owed := [REWARD_NAMES[reward.partition(":")[0]] for reward in hero.rewards]:
        yield f"Due at the end of the turn: {joined(owed)}."


def _has_secrets(pos: Position, hero: Hero) -> bool:
    return hands.are_secret(pos) and any(packing.packed(pos, hero.id, part) for part in _PARTS if part != _FACE_UP)


def _cards(pos: Position, hero: Hero, *, hidden: bool) -> Iterator[str]:
    """The deck is hidden along with the hand, since either gives the other away."""

    def names(cards: Iterable[str]) -> list[str]:
        return [words.card_name(pos, card) for card in cards]

    added = names(hero.cards) + ([counted(hero.wounds, "wound")] if hero.wounds else [])
    trashed = names(hero.trashed)
    changes = (f", plus {words.tally(added)}" if added else "") + (f", less {words.tally(trashed)}" if trashed else "")
    yield f"Cards: the {len(pos.catalog.deck_of(hero.id, pos.setup.sets))} starting cards{changes}."
    for part, heading in _PARTS.items():
        if packing.is_written(pos, hero.id, part):
            cards = names(packing.packed(pos, hero.id, part))
            if hidden and cards and part != _FACE_UP:
                yield f"{heading}: {counted(len(cards), 'card')}, hidden."
            else:
                yield f"{heading}: {', '.join(cards) if part == 'top' and cards else words.tally(cards)}."
    rest = sorted(names(packing.remainder(pos, hero)))
    unsure = [part for part in ("hand", "discard") if not packing.is_written(pos, hero.id, part)]
    where = f"Not written down, so in the {joined([*unsure, 'deck'], 'or')}" if unsure else "The deck, shuffled"
    yield f"{where} ({len(rest)}): {'hidden' if hidden and rest else words.tally(rest)}."


def _playing_on(pos: Position) -> Iterator[str]:
    yield words.state(pos)
    yield from under_way(pos)
    yield from words.open_business(pos)


def under_way(pos: Position) -> Iterator[str]:
    """How far the round and the turn have come."""
    if not pos.over:
        if announcer := pos.announcer:
            yield f"{capital(pos.name_of(announcer))} has announced the end of the round."
        if pos.goal.met:
            yield "The goal is met: these are the last turns."
        if path := [naming.called(pos, pos.space(name)) for name in pos.path]:
            yield f"So far this turn: moved from {path[0]}{_through(path[1:])}."
        if pos.action:
            yield f"The turn's action is taken: {pos.action}."
    for _, items in pos.game.under(keys.drawn):
        yield f"Drawn, to choose from: {joined(words.card_name(pos, item) for item in items)}."
    for owner, items in pos.game.under(keys.share):
        yield f"{pos.name_of(owner)}'s share of the defenders: {joined(words.token_name(pos, one) for one in items)}."


def _through(spaces: list[str]) -> str:
    return f" through {joined(spaces)}" if spaces else ""


def sheet(story: History, revealed: Collection[str] = ()) -> list[Section]:
    """The first section is for putting away. The others set the table up again, in their order.

    Where the players compete, it names the cards in hand only for the heroes who are `revealed`.
    """
    pos = story.pos
    sections = [
        Section("Before you put it away", list(_putting_away(story))),
        Section("Setting up again: the box", list(box(pos))),
        Section("Tiles, in order", list(_tiles(pos)), hexmap.figure(pos)),
        Section("Tile deck, from the bottom up", list(tile_deck(pos))),
        Section("Piles and decks", stock.sorting(story)),
        Section("Tokens on the map", list(_tokens(pos))),
        Section("Shields", [f"{line}." for line in words.shields(pos)]),
        Section("Offers, top card first", [words.sentence(": ".join(offer)) for offer in words.offered(pos).items()]),
        Section("Round, Source and tactics", list(this_round(pos))),
        Section("The dummy", list(dummy(pos))),
        Section("The scenario", [words.sentence(line) for line in pos.special.status(pos)]),
        *(Section(hero.title, list(_hero(pos, hero, revealed=hero.id in revealed))) for hero in pos.heroes),
        Section("Playing on", list(_playing_on(pos))),
    ]
    return [section for section in sections if section.items]


MARK = re.compile(r"\A[^\n]+:.{0,400}?\sentry\s[0-9]+\.\n\n[^\n]+\n---", re.DOTALL)
"""How every sheet begins."""


def text(story: History, revealed: Collection[str] = ()) -> str:
    """The sheet for a printer: 80 columns, and a box to tick before each item."""
    heroes = joined(hero.title for hero in story.pos.heroes)
    blocks = [words.wrapped(f"{story.book.title}: {heroes}. {words.when(story.pos)}, entry {len(story.entries) - 1}.")]
    for section in sheet(story, revealed):
        title = words.wrapped(section.title)
        figure = [section.figure, ""] if section.figure else []
        items = (words.wrapped(item, "[ ] ", "    ") for item in section.items)
        blocks.append("\n".join([title, "-" * min(len(title), words.WIDTH), *figure, *items]))
    return "\n\n".join(blocks)
