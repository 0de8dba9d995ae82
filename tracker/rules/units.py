"""Units joining and leaving a hero."""

from dataclasses import replace

from tracker.notation.names import find_copy
from tracker.rules.hero import MOST_UNITS, Hero, Recruit
from tracker.rules.play import Play
from tracker.rules.refusal import Refusal


def find_unit(hero: Hero, text: str) -> Recruit:
    units = {unit.handle: unit for unit in hero.units}
    if not units:
        raise Refusal(f"{hero.name} has no units. `set unit NAME` adds one.", "units")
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
        if play.game.word("combat.hero") == hero.id and play.game.word("combat.phase") != "over":
            play.set(f"{unit.place}.destroyed", 1)
        else:
            remove(play, hero, replace(unit, banner=""))


def make_room(play: Play, hero: Hero, *, checked: bool = True) -> str:
    """The place for a new unit's card."""
    if checked and not has_room(hero):
        play.protest(f"All of {hero.name}'s command tokens are in use. `disband` a unit first.", "units")
    taken = play.game.at(hero.key("units"))
    if len(taken) >= MOST_UNITS:
        raise Refusal(f"{hero.name} cannot lead more than {MOST_UNITS} units.", "units")
    place = next(place for slot in range(MOST_UNITS) if (place := f"unit.{hero.id}.{chr(97 + slot)}") not in taken)
    if free_bond(hero) and len(hero.units) + 1 >= hero.command:
        play.set(f"{place}.bonded", 1)
    play.put(place, hero.key("units"))
    return place


def remove(play: Play, hero: Hero, unit: Recruit, to: str = "out") -> None:
    """The unit leaves the game, or returns to its pile. Its banner stays among the hero's cards."""
    play.move(unit.id, unit.place, f"{to}.{unit.card.tier}")
    play.move(unit.place, hero.key("units"), "")
    play.clear(f"{unit.place}.")
    if unit.banner:
        play.say(f"{play.catalog.cards[unit.banner].name} goes to {hero.name}'s discard pile.", "banners")
