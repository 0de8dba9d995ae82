"""Setting up a new game, as a list to tick off."""

from tracker.catalog.base import SETS
from tracker.rules import Position
from tracker.rules.engine.agenda import app_draws
from tracker.rules.heroes import tracks
from tracker.rules.land import exploring
from tracker.rules.supply import offers, source
from tracker.wording import counted, joined

_SHAPES = {
    "wedge": "a wedge, start tile side A up",
    "open-3": "three columns, start tile side B up",
    "open-4": "four columns, start tile side B up",
    "open-5": "fully open, start tile side B up",
    "fixed": "the scenario's fixed layout, start tile side B up",
}


def _tile_deck(pos: Position) -> str:
    terms = pos.terms
    city = f"the {terms.city} city" if terms.city else counted(terms.core_city, "city tile")
    core = f"{counted(terms.core_other, 'core tile')} and {city}"
    if app_draws(pos, "tiles"):
        return f"Keep the tiles at hand; the app draws them: {terms.countryside} countryside, then {core}."
    order = "in numerical order" if terms.countryside_in_order else "shuffled"
    keep = (
        f" Keep every tile with a {joined(terms.keep_tiles_with, 'or')}.".replace("-", " ")
        if terms.keep_tiles_with
        else ""
    )
    mixed = "the city at the bottom" if terms.city_last else "shuffled together"
    deck = f"Tile deck: {terms.countryside} countryside tiles, {order}, on top of {core}, {mixed}."
    return f"{deck}{keep} {terms.tiles_note}".strip()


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
    items.append(f"Lay out the offers: {joined([f'{offers.unit_count(pos)} regular units', *laid])}.")
    if terms.countryside_in_order:
        items.append("Deal the units again until one of them can be recruited in a village.")
    return items


def setting_up(pos: Position) -> list[str]:
    terms, setup = pos.terms, pos.setup
    first = len(exploring.first_slots(pos)) - bool(terms.camp_slot in exploring.first_slots(pos))
    left_out = "competitive" if pos.cooperative else "cooperative"
    start = f"fame {terms.start_fame}, reputation {tracks.signed(terms.start_reputation)}"
    if terms.start_reputation:
        start += " spaces from the start"
    items = [
        f"{pos.book.title}, {counted(terms.rounds, 'round')}. {terms.goal_text}".strip(),
        f"Use the components of: {joined(SETS[name] for name in setup.sets)}.",
        f"Map: {_SHAPES[terms.map]}, with {first} countryside tiles face up beside it and their tokens on them.",
        _tile_deck(pos),
        *_decks(pos),
        f"Day board up, the six day tactics beside it, and {source.size(pos)} dice in the Source.",
        *(
            f"{hero.title}: {start}, the level tokens stacked, the 16 cards shuffled and 5 drawn."
            for hero in pos.heroes
        ),
    ]
    if pos.cooperative or "lost-legion" in setup.sets:
        items.append(f"Take each hero's {left_out} skill out of that hero's pile.")
    if terms.dummy and setup.dummy:
        crystals = joined(f"{count} {color}" for color, count in pos.dummy.crystals.items() if count)
        items.append(f"The app plays the dummy: {pos.catalog.heroes[setup.dummy].name}, with {crystals} crystals.")
    if terms.city_levels and not terms.city_state:
        items.append(f"Cities, in order of discovery, are of level {joined(map(str, terms.city_levels))}.")
    return items + ([terms.special_text] if terms.special_text else []) + pos.special.status(pos)
