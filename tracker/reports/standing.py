"""The game as it stands, for `mktracker show`."""

from collections.abc import Iterable

from tracker.reports import columns, hands, hexmap, words
from tracker.rules import Position
from tracker.rules.land import exploring
from tracker.rules.state import sites
from tracker.rules.state.hero import Hero
from tracker.saves.history import History
from tracker.wording import counted, joined

_LAST_LINES = 5


def _block(heading: str, lines: Iterable[str]) -> str:
    body = [words.wrapped(line, "  ", "    ") for line in lines]
    return "\n".join([words.wrapped(heading), *body]) if body else ""


def _hero(pos: Position, hero: Hero) -> str:
    facts = words.belongings(pos, hero)
    if hero.cards:
        facts["Cards gained"] = words.tally(words.card_name(pos, card) for card in hero.cards)
    lines = [
        f"Fame {hero.fame}, level {hero.level}, {words.reputation(hero)}, {counted(hero.wounds, 'wound')}",
        f"Armor {hero.armor}, hand limit {sites.hand_limit(pos, hero)}, {counted(hero.command, 'command token')}",
        *(f"{heading}: {text}" for heading, text in facts.items()),
    ]
    return _block(f"{hero.title}, {words.whereabouts(pos, hero)}", lines)


def _table(pos: Position) -> Iterable[str]:
    if not pos.over:
        yield f"Order: {joined(map(pos.name_of, pos.order), 'then')}"
        if announcer := pos.announcer:
            yield f"The end of the round is announced, by {pos.name_of(announcer)}"
    if dice := pos.source:
        yield f"Source: {', '.join(dice)}"
    if pos.terms.dummy:
        cards = counted(len(pos.dummy.deck), "card")
        yield f"Dummy: {cards} left; crystals: {words.crystals(pos.dummy.crystals)}"
    yield "Tile deck: " + ", ".join(f"{exploring.in_deck(pos, kind)} {kind}" for kind in exploring.KINDS)
    yield from pos.special.status(pos)


def text(story: History) -> str:
    pos = story.pos
    latest = list(enumerate(story.entries))[1:][-_LAST_LINES:]
    scores = columns.aligned(words.score_table(pos))
    blocks = [
        _block(f"{story.book.title}. {words.when(pos)}.", [words.state(pos), *words.open_business(pos)]),
        hexmap.figure(pos),
        *(_hero(pos, hero) for hero in pos.heroes),
        _block("Table", _table(pos)),
        _block("Offers, top first", (f"{name}: {cards}" for name, cards in words.offered(pos).items())),
        _block("Tokens", words.tokens(pos)),
        _block("Shields", words.shields(pos)),
        "\n  ".join(["Final score" if pos.over else "Score if the game ended now", *scores]) if scores else "",
        _block("Last lines", (f"{number}. {hands.veiled_line(pos, entry.line)}" for number, entry in latest)),
    ]
    return "\n\n".join(filter(None, blocks))
