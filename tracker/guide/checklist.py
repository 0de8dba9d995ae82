"""Setting up a new game, as short pages of chores to tick off."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tracker.catalog.base import SETS
from tracker.game import hexes
from tracker.game.hexes import Hex, Slot
from tracker.rules import Position
from tracker.rules.engine.agenda import app_draws
from tracker.rules.heroes import tracks
from tracker.rules.land import exploring
from tracker.rules.rounds import laying_out
from tracker.rules.supply import offers, source
from tracker.saves.history import History
from tracker.wording import counted, joined

_SHAPES = {
    "wedge": "a wedge, start tile side A up",
    "open-3": "three columns, start tile side B up",
    "open-4": "four columns, start tile side B up",
    "open-5": "fully open, start tile side B up",
    "fixed": "the scenario's fixed layout, start tile side B up",
}


@dataclass(frozen=True, slots=True)
class Chore:
    """Something to do at the table, and the spaces that it concerns."""

    text: str
    spaces: tuple[Hex, ...] = ()
    secret: str = ""
    """What stands in place of the text while its own player asks to see it."""


@dataclass(frozen=True, slots=True)
class Step:
    """A short page of chores. `color` is one of the theme's; a step that is `drawn` comes with the map."""

    title: str
    chores: Sequence[Chore]
    color: str = ""
    drawn: bool = False


@dataclass(frozen=True, slots=True)
class Part:
    """Steps that are done in one sitting."""

    title: str
    steps: Sequence[Step]


def chores(texts: Iterable[str]) -> list[Chore]:
    return [Chore(text) for text in texts]


def spaces_of(slots: Iterable[Slot]) -> tuple[Hex, ...]:
    return tuple(hexes.step(hexes.centre(slot), part) for slot in slots for part in hexes.PARTS)


def face_up_slots(pos: Position) -> list[Slot]:
    """Where the countryside tiles go that start face up."""
    return [slot for slot in exploring.first_slots(pos) if slot != pos.terms.camp_slot]


def _tiles(pos: Position) -> list[Chore]:
    """The deck is built whole, and the first tiles then come out of it."""
    terms, slots = pos.terms, face_up_slots(pos)
    countryside = min(terms.countryside, len(laying_out.tiles_in_box(pos.book, pos.setup, "countryside")))
    city = f"the {terms.city} city" if terms.city else counted(terms.core_city, "city tile")
    core = f"{counted(terms.core_other, 'core tile')} and {city}"
    whole = f"{counted(countryside, 'countryside tile')} in all"
    if app_draws(pos, "tiles"):
        deck, first = f"Keep the tiles at hand; the app draws them: {whole}, then {core}.", "first"
    else:
        order = "in numerical order" if terms.countryside_in_order else "shuffled"
        kept = joined(terms.keep_tiles_with, "or").replace("-", " ")
        keep = f" Keep every tile with a {kept}." if terms.keep_tiles_with else ""
        mixed = "the city at the bottom" if terms.city_last else "shuffled together"
        deck, first = f"Tile deck: {whole}, {order}, on top of {core}, {mixed}.{keep} {terms.tiles_note}", "top"
    return [
        Chore(f"Map: {_SHAPES[terms.map]}.", spaces_of([(0, 0)])),
        Chore(deck.strip()),
        Chore(
            f"Lay the {first} {len(slots)} of those countryside tiles face up beside the start tile, with their "
            f"tokens. That leaves {countryside - len(slots)} to explore.",
            spaces_of(slots),
        ),
    ]


def _decks(pos: Position) -> list[str]:
    terms = pos.terms
    out = (["the four competitive spells"] if pos.cooperative else []) + (
        ["the elite units"] if terms.no_elite_units else []
    )
    out += [f"advanced actions above number {terms.advanced_actions}"] if terms.advanced_actions else []
    out += [f"units above level {terms.highest_unit_level}"] if terms.highest_unit_level else []
    items = [f"Leave out {joined(out)}."] if out else []
    if app_draws(pos, "spells"):
        return [*items, "The app draws tokens, cards and skills. Keep them sorted, so that you find what it names."]
    apart = f" Keep the {joined(terms.factions).replace('-', ' ')} tokens apart." if terms.factions else ""
    items.append(f"Shuffle the enemy and ruins piles, and the artifact, spell, advanced action and unit decks.{apart}")
    laid = [
        f"{offers.SIZE} {name}"
        for name, key in (("spells", "spells"), ("advanced actions", "actions"))
        if offers.cards(pos, key)
    ]
    items.append(f"Lay out the offers from those decks: {joined([f'{offers.unit_count(pos)} regular units', *laid])}.")
    if terms.countryside_in_order:
        items.append("Deal the units again until one of them can be recruited in a village.")
    return items


def _heroes(pos: Position) -> list[str]:
    terms, setup = pos.terms, pos.setup
    start = f"fame {terms.start_fame}, reputation {tracks.signed(terms.start_reputation)}"
    if terms.start_reputation:
        start += " spaces from the start"
    items = [
        f"{hero.title}: {start}, the level tokens stacked, the {len(pos.catalog.deck_of(hero.id, setup.sets))} cards "
        f"shuffled and {hero.level_token.hand_limit} of them drawn."
        for hero in pos.heroes
    ]
    if pos.cooperative or "lost-legion" in setup.sets:
        left_out = "competitive" if pos.cooperative else "cooperative"
        items.append(f"Take each hero's {left_out} skill out of that hero's pile.")
    if terms.dummy and setup.dummy:
        crystals = joined(f"{count} {color}" for color, count in pos.dummy.crystals.items() if count)
        items.append(f"The app plays the dummy: {pos.catalog.heroes[setup.dummy].name}, with {crystals} crystals.")
    return items


def _scenario(pos: Position) -> list[str]:
    terms = pos.terms
    items = [f"{pos.book.title}, {counted(terms.rounds, 'round')}. {terms.goal_text}".strip()]
    if (levels := terms.city_levels[: terms.core_city]) and not terms.city_state:
        cities = "The city is" if terms.core_city == 1 else "Cities, in order of discovery, are"
        items.append(f"{cities} of level {joined(map(str, levels))}.")
    if terms.special_text:
        items.append(terms.special_text)
    return items + pos.special.status(pos)


def steps(pos: Position) -> list[Step]:
    """`pos` is the game before its first line."""
    box = Chore(f"Use the components of: {joined(SETS[name] for name in pos.setup.sets)}.")
    day = f"Day board up, the six day tactics beside it, and {source.size(pos)} dice in the Source."
    return [
        Step("Tiles", [box, *_tiles(pos)], drawn=True),
        Step("Decks and dice", chores([*_decks(pos), day]), drawn=True),
        Step("Heroes", chores(_heroes(pos)), drawn=True),
        Step("The scenario", chores(_scenario(pos)), drawn=True),
    ]


def setting_up(pos: Position) -> list[str]:
    """Every chore as one list."""
    return [chore.text for step in steps(pos) for chore in step.chores]


def first_tiles(history: History) -> Position:
    """The game when its first tiles had all been named, or as it stands if they have not."""
    slots = set(face_up_slots(history.pos))
    if not slots <= history.pos.board.tiles.keys():
        return history.pos
    positions = map(history.position_at, range(len(history.entries)))
    return next(pos for pos in positions if slots <= pos.board.tiles.keys())
