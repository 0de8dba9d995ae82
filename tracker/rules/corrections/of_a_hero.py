"""Corrections to a hero."""

from tracker.game.events import Task
from tracker.game.keys import BOX
from tracker.notation.lines import listed, number
from tracker.notation.names import find
from tracker.rules.cards import adjustments
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import correction
from tracker.rules.heroes import levels, tracks, units
from tracker.rules.land import movement
from tracker.rules.rounds import tactics
from tracker.rules.state import keys, tasks
from tracker.rules.state.combat import in_combat
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn
from tracker.rules.state.spaces import find_space
from tracker.rules.state.traces import Cards
from tracker.rules.supply import piles
from tracker.wording import joined


def _tell(play: Play, fact: str, value: object) -> None:
    play.say(f"Corrected: {play.actor.name}'s {fact} {value}.", "corrections")


@correction("fame N", "fame, with the level that goes with it")
def _fame(play: Play, text: str) -> None:
    hero, fame = play.actor, number(text, -99, 999)
    level = play.catalog.tracks.level_for(fame)
    play.set(hero.keys.fame, fame)
    _tell(play, "fame is", f"{fame}, level {level}")
    levels.set_level(play, hero, level)


@correction("level N", "the level; fame that is too high or low for it becomes its lowest")
def _level(play: Play, text: str) -> None:
    tracks = play.catalog.tracks
    level = number(text, 1, len(tracks.levels))
    _fame(play, str(play.actor.fame if tracks.level_for(play.actor.fame) == level else tracks.level(level).fame))


@correction("rep N", "the place on the reputation track, from -7 to 7")
def _reputation(play: Play, text: str) -> None:
    lowest, highest = play.catalog.tracks.clamp(-99), play.catalog.tracks.clamp(99)
    play.set(play.actor.keys.reputation, lowest if text == "x" else number(text, lowest, highest))
    _tell(play, "reputation is at", f"{play.actor.reputation} (influence {tracks.signed(play.actor.influence)})")


@correction("wounds N", "the number of wound cards")
def _wounds(play: Play, text: str) -> None:
    play.set(play.actor.keys.wounds, number(text))
    _tell(play, "wounds are", play.actor.wounds)


@correction("crystal COLOUR N", "the crystals of one colour")
def _crystal(play: Play, text: str) -> None:
    color, amount = adjustments.read_crystals(text)
    play.set(play.actor.keys.crystals(color), number(amount, 0, tracks.MOST_CRYSTALS))
    _tell(play, f"{color} crystals are", play.actor.crystals[color])


@correction("space SPACE", "where the figure stands")
def _space(play: Play, text: str) -> None:
    space = find_space(play, text)
    movement.require_ground(play, space)
    play.set(play.actor.keys.space, space.name)
    if play.actor.id == play.active and not in_combat(play):
        play.fill(Turn.path, ())
    _tell(play, "space is", space.name)


@correction("unit UNIT", "add a unit")
def _unit(play: Play, text: str) -> None:
    for name in listed(text) or [text]:
        key = adjustments.find_new_unit(play, name)
        unit = play.catalog.units[key]
        stocked = key in piles.possible(play, unit.tier)
        piles.fetch(
            play,
            key,
            unit.tier,
            units.make_room(play, play.actor, checked=False),
            first=[] if stocked else [keys.offer("units")],
        )
        _tell(play, "units include", unit.name)


@correction("units UNIT, ...", "all the units; those left out return to their decks")
def _units(play: Play, text: str) -> None:
    hero = play.actor
    if in_combat(play, hero):
        raise Refusal(
            "The list of units cannot be replaced during a combat.", "corrections", hint="`set unit` adds one."
        )
    wanted = [adjustments.find_new_unit(play, name) for name in listed(text)]
    for unit in hero.units:
        if unit.id in wanted:
            wanted.remove(unit.id)
        else:
            units.remove(play, hero, unit, keys.pile)
    for key in wanted:
        _unit(play, key)
    _tell(play, "units are", joined(unit.name for unit in hero.units))


@correction("skill SKILL", "add a skill")
def _skill(play: Play, text: str) -> None:
    hero, passed = play.actor, Task(tasks.PASSED_LEVEL, play.actor.id, deferred=True)
    for name in listed(text) or [text]:
        skill = adjustments.find_skill(play, hero, name)
        if skill in hero.skills:
            raise Refusal(f"{hero.name} already has {hero.skills[skill].name}.", "skills")
        piles.fetch(play, skill, levels.skill_pile(play, skill), hero.keys.skills, first=[levels.COMMON])
        if passed in play.game.agenda:
            play.settle(passed)
        _tell(play, "skills include", play.catalog.skills[skill].name)


@correction("skills SKILL, ...", "all the skills; those left out return to their piles")
def _skills(play: Play, text: str) -> None:
    hero = play.actor
    wanted = dict.fromkeys(adjustments.find_skill(play, hero, name) for name in listed(text))
    for skill in hero.skills:
        if skill not in wanted:
            play.move(skill, hero.keys.skills, keys.pile(levels.skill_pile(play, skill)))
    for skill in wanted:
        if skill not in hero.skills:
            _skill(play, skill)
    _tell(play, "skills are", joined(skill.name for skill in hero.skills.values()))


@correction("cards CARD, ...", "all the cards gained; those left out return to their decks")
def _cards(play: Play, text: str) -> None:
    hero = play.actor
    wanted = [adjustments.find_card(play, name) for name in listed(text)]
    for card in hero.cards:
        if card in wanted:
            wanted.remove(card)
        else:
            home = BOX if card in play.catalog.basic_actions else keys.pile(piles.card_pile(play, card))
            piles.give_back(play, card, hero.keys.cards, home)
            units.take_off(play, hero, card)
    for card in wanted:
        adjustments.give_card(play, hero, card)
    _tell(play, "cards gained are", joined(play.catalog.cards[card].name for card in hero.cards))


@correction("tactic NAME", "the tactic held; `set order` changes the order")
def _tactic(play: Play, text: str) -> None:
    cards = [] if text == "none" else [find(text, tactics.of_the_time(play), f"a tactic of the {play.time}")]
    if play.actor.tactic not in cards:
        play.set(Cards.tactic_used_by(play.actor.id), False)
        play.set(Cards.tactic_acted_for(play.actor.id), False)
    play.fill(keys.tactic(play.actor.id), cards)
    _tell(play, "tactic is", joined(play.catalog.tactics[card].name for card in cards))


@correction("token up | down", "the round order token; a face-down one skips a turn")
def _token(play: Play, text: str) -> None:
    side = find(text, {"up": "face up", "down": "face down"}, "up or down")
    play.set(play.actor.keys.skips, side == "down")
    _tell(play, "order token is face", side)
