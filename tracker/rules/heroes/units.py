"""Units joining and leaving a hero."""

import string
from dataclasses import replace

from tracker.game.keys import BOX, Family, Place
from tracker.notation.names import find_copy
from tracker.rules.engine.play import Play
from tracker.rules.state import keys
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hand import Hand
from tracker.rules.state.hero import MOST_UNITS, Hero, Recruit
from tracker.rules.state.refusal import Refusal


def find_unit(hero: Hero, text: str) -> Recruit:
    units = {unit.handle: unit for unit in hero.units}
    if not units:
        raise Refusal(f"{hero.name} has no units.", "units", hint="`set unit NAME` adds one.")
    names = {handle: unit.card.name for handle, unit in units.items()}
    return units[find_copy(text, names, f"one of {hero.name}'s units")]


def has_room(hero: Hero) -> bool:
    return len(hero.units) < hero.command


def free_bond(hero: Hero) -> int:
    """The discount of a Bonds of Loyalty token with no unit under it."""
    taken = any(unit.bonded for unit in hero.units)
    return 0 if taken else sum(skill.recruit_discount for skill in hero.skills.values())


def free_banner(hero: Hero) -> str:
    """A banner of the hero's that can serve as a new unit's command token."""
    carried, cards = {unit.banner for unit in hero.units}, hero.catalog.cards
    gifts = ((key, cards[key].attached) for key in hero.cards if key in cards and key not in carried)
    return next((key for key, gift in gifts if gift and gift.command_tokens), "")


def lose_command_banner(play: Play, hero: Hero, unit: Recruit) -> None:
    """A unit that loses the banner which is its command token leaves the game, even if another token is free."""
    if unit.gift and unit.gift.command_tokens:
        play.say(f"{unit.name} loses its command token, and leaves the game.", "banners")
        if in_combat(play, hero):
            play.set(unit.keys.destroyed, True)
        else:
            remove(play, hero, replace(unit, banner=""))


def take_off(play: Play, hero: Hero, banner: str) -> None:
    for unit in hero.units:
        if unit.banner == banner:
            play.set(unit.keys.banner, "")


def strip(play: Play, hero: Hero, banner: str) -> None:
    """As `take_off`, with what the loss means for the unit."""
    bearers = [unit for unit in hero.units if unit.banner == banner]
    take_off(play, hero, banner)
    for unit in bearers:
        lose_command_banner(play, hero, unit)


def attach(play: Play, hero: Hero, banner: str, unit: Recruit) -> None:
    hand = Hand(hero)
    if unit.banner != banner:
        strip(play, hero, banner)
    play.set(unit.keys.banner, banner)
    cards = play.catalog.cards
    replaced = f" {cards[unit.banner].name} is discarded." if unit.banner not in ("", banner) else ""
    play.say(f"{unit.name} carries the {cards[banner].name}.{replaced}", "banners")
    for place in (hand.keys.held, hand.keys.discards):
        play.fill(place, (card for card in play.game.at(place) if card != banner))
    if replaced:
        _to_the_discards(play, hero, unit.banner)
        lose_command_banner(play, hero, unit)


def _to_the_discards(play: Play, hero: Hero, banner: str) -> None:
    if Hand(hero).tracked:
        play.put(banner, Hand(hero).keys.discards)


def wound(play: Play, hero: Hero, unit: Recruit) -> None:
    play.set(unit.keys.wounds, min(unit.wounds + 1, 2))
    if in_combat(play, hero):
        play.set(Combat.fate_of(unit), "poisoned" if unit.wounds else "wounded")
    play.say(f"{unit.name} is wounded{' again' if unit.wounds else ''}.", "units")


def make_room(play: Play, hero: Hero, *, checked: bool = True) -> Place:
    """The place for a new unit's card."""
    if checked and not has_room(hero):
        disband = play.voiced("`disband`", "Disband")
        play.protest(f"All of {hero.name}'s command tokens are in use. {disband} a unit first.", "units")
    taken = play.game.at(hero.keys.units)
    if len(taken) >= MOST_UNITS:
        raise Refusal(f"{hero.name} cannot lead more than {MOST_UNITS} units.", "units")
    place = next(place for slot in string.ascii_lowercase if (place := keys.unit(f"{hero.id}.{slot}")) not in taken)
    if free_bond(hero) and len(hero.units) + 1 >= hero.command:
        play.set(keys.of_unit(place).bonded, True)
    play.put(place, hero.keys.units)
    return place


def remove(play: Play, hero: Hero, unit: Recruit, to: Family = keys.out) -> None:
    """The unit leaves the game, or returns to its pile. Its banner stays among the hero's cards."""
    play.move(unit.id, unit.place, to(unit.card.tier))
    play.move(unit.place, hero.keys.units, BOX)
    play.clear(unit.keys.all)
    if unit.banner:
        play.say(f"{play.catalog.cards[unit.banner].name} goes to {hero.name}'s discard pile.", "banners")
        _to_the_discards(play, hero, unit.banner)
