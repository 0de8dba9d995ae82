"""What a card or skill just did to things that the app tracks."""

from collections.abc import Iterable

from tracker.catalog.base import BASIC_COLORS
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import Gives, Party, Term
from tracker.game.events import Remark
from tracker.game.keys import BOX, Place
from tracker.notation.lines import NO_TEXT, change, is_number, split_at
from tracker.notation.names import exact, find, find_among, fits, plain
from tracker.rules.engine import effects
from tracker.rules.engine.decide import pass_over_tactics
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.heroes import deck, levels, tracks, units
from tracker.rules.land import interaction
from tracker.rules.playing import laying_down, performing
from tracker.rules.state import keys, sites
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hand import owned
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Dummy, Turn
from tracker.rules.state.traces import Cards, Trace
from tracker.rules.supply import offers, piles


@verb("note TEXT", "write something in the log", "any", lone=True)
def _note(play: Play, text: str) -> None:
    if not text:
        raise Refusal("Write the note after the word `note`.", "notation")
    play.remark("note", text)


@verb("introduction TEXT | none", "open the game's story with your own words; the last one given holds", "any")
def _introduction(play: Play, text: str) -> None:
    _frame_the_story(play, "introduction", text)


@verb("conclusion TEXT | none", "close the game's story with your own words; the last one given holds", "any")
def _conclusion(play: Play, text: str) -> None:
    _frame_the_story(play, "conclusion", text)


def _frame_the_story(play: Play, part: Remark, text: str) -> None:
    if not text:
        raise Refusal(f"Write the text after the word `{part}`.", "notation", hint=f"`{part} {NO_TEXT}` removes it.")
    play.remark(part, text)


@verb("fame +N", "gain or lose fame; the level follows when the turn ends", "any", lone=True)
def _fame(play: Play, text: str) -> None:
    tracks.gain_fame(play, play.actor, change(text))


@verb("rep +N", "move on the reputation track", "any", lone=True)
def _reputation(play: Play, text: str) -> None:
    tracks.change_reputation(play, play.actor, change(text))


@verb("wounds +N", "take or lose wounds; in a combat they count towards a knock-out", "any", lone=True)
def _wounds(play: Play, text: str) -> None:
    hero, amount = play.actor, change(text)
    if amount < 0:
        tracks.lose_wounds(play, hero, -amount)
    else:
        play.say(f"{hero.name}: wounds {amount:+d}, now {hero.wounds + amount}.", "healing")
        tracks.take_wounds(play, hero, amount)


def read_crystals(text: str) -> tuple[str, str]:
    """A colour and a number, in either order."""
    words = text.split()
    amount = "".join(word for word in words if is_number(word) or word in "+-")
    colors = " ".join(word for word in words if not is_number(word) and word not in "+-")
    return find(colors, plain(BASIC_COLORS), "a crystal's colour"), amount


@verb("crystal COLOUR +N", "gain or spend crystals", "any", lone=True)
def _crystal(play: Play, text: str) -> None:
    color, amount = read_crystals(text)
    tracks.change_crystals(play, play.actor, color, change(amount or "1"))


@verb("hand +N", "change the hand limit for the next draw", "any")
def _hand(play: Play, text: str) -> None:
    hero = play.actor
    play.set(hero.keys.next_draw, max(hero.next_draw + change(text), -hero.level_token.hand_limit))
    play.say(f"{hero.name}'s hand limit for the next draw is {sites.hand_limit(play, hero)}.", "hand-limit")


@verb("command +N", "gain or lose a command token", "any")
def _command(play: Play, text: str) -> None:
    hero = play.actor
    play.add(hero.keys.extra_command, max(change(text), -hero.command))
    play.say(f"{hero.name} can command {hero.command}.", "units")


def holders(pos: Position, hero: Hero) -> list[Place]:
    """The places from which a card can come to this hero, besides its deck."""
    others = [other.keys.cards for other in pos.heroes if other.id != hero.id]
    return [keys.offer("spells"), keys.offer("actions"), keys.offer("monastery"), *others, Dummy.cards]


def give_card(play: Play, hero: Hero, card: str) -> None:
    """From wherever it lies; an offer is refilled as usual."""
    if card in play.catalog.basic_actions:
        play.put(card, hero.keys.cards)
        return
    piles.fetch(play, card, piles.card_pile(play, card), hero.keys.cards, first=holders(play, hero))
    for other in play.heroes:
        if card not in other.cards:
            units.take_off(play, other, card)
    offers.refill(play, "spells")
    offers.refill(play, "actions")


def find_card(pos: Position, text: str) -> str:
    """Any deed card; part of a name means a card of this game's sets if it can."""
    cards = pos.catalog.cards
    everything = {key: card.name for key, card in cards.items()}
    likely = {key: name for key, name in everything.items() if cards[key].set in pos.setup.sets}
    return find_among(text, likely, everything, "a card")


def find_new_unit(pos: Position, text: str) -> str:
    everything = piles.names_of(pos, "regular", pos.catalog.units)
    likely = {key: name for key, name in everything.items() if pos.catalog.units[key].set in pos.setup.sets}
    return find_among(text, likely, everything, "a unit")


def find_skill(pos: Position, hero: Hero, text: str) -> str:
    """Several heroes have a skill of one name, so the hero's own come first."""
    everything = piles.names_of(pos, "skills", pos.catalog.skills)
    own = {key: name for key, name in everything.items() if pos.catalog.skills[key].hero == hero.id}
    return find(text, own, "a skill") if exact(text, own) else find_among(text, own, everything, "a skill")


@verb("gain CARD | unit UNIT | skill SKILL", "gain something, from an offer where it lies in one", "any")
def _gain(play: Play, text: str) -> None:
    hero = play.actor
    kind, _, name = text.partition(" ")
    if kind == "unit":
        key = find_new_unit(play, name)
        unit = play.catalog.units[key]
        if unit.influence_only:
            play.protest(f"{unit.name} can be had only for influence, never through a card.", "units")
        piles.fetch(play, key, unit.tier, units.make_room(play, hero), first=[keys.offer("units")])
        play.say(f"{unit.name} joins {hero.name}.", "units")
    elif kind == "skill":
        levels.learn(play, hero, find_skill(play, hero, name))
    elif text == "wound":
        _wounds(play, "+1")
    else:
        card = find_card(play, text)
        play.say(f"{hero.name} gains {play.catalog.cards[card].name}.", "rewards")
        give_card(play, hero, card)


@verb("trash CARD", "throw a card away, out of the game", "any")
def _trash(play: Play, text: str) -> None:
    hero = play.actor
    cards = {key: play.catalog.cards[key].name for key in owned(hero)}
    card = find(text, cards | {"wound": "Wound"}, f"one of {hero.name}'s cards")
    if card == "wound":
        tracks.lose_wounds(play, hero, 1)
    else:
        deck.throw_away(play, hero, card)


@verb("spend UNIT", "a unit has acted", "any", lone=True)
def _spend(play: Play, text: str) -> None:
    unit = units.find_unit(play.actor, text)
    play.set(unit.keys.spent, True)
    play.say(f"{unit.name} {'was already' if unit.spent else 'is'} spent.", "units")
    ways = [terms_of(option) for option in unit.card.ways]
    if not any(term.gives == Gives.INFLUENCE for terms in ways for term in terms):
        _credit_healing(play, [term for terms in ways for term in terms])


def _credit_healing(play: Play, terms: Iterable[Term]) -> None:
    """The `heal` that follows is this one's, and no interaction charges for it."""
    if interaction.interacting(play):
        play.add(Cards.healing, max((term.amount for term in terms if term.gives == Gives.HEAL), default=0))


@verb("ready UNIT | SKILL", "ready a unit, or turn a skill or a banner face up", "any", lone=True)
def _ready(play: Play, text: str) -> None:
    hero = play.actor
    flipped = piles.names_of(play, "skills", hero.flipped)
    furled = piles.names_of(play, "artifacts", hero.flipped_banners)
    if fits(text, furled) and not fits(text, {unit.id: unit.card.name for unit in hero.units}):
        banner = find(text, furled, "a face-down banner")
        play.move(banner, hero.keys.flipped_banners, BOX)
        play.say(f"The {furled[banner]} is face up again.", "banners")
        return
    if fits(text, flipped) and not fits(text, {unit.id: unit.card.name for unit in hero.units}):
        skill = find(text, flipped, "a face-down skill")
        if play.catalog.skills[skill].flip_back_takes_action and hero.id == play.active and play.action:
            why = "a rest has none" if play.action == "rest" else "that is already taken"
            play.protest(f"Turning up {flipped[skill]} takes the turn's action, and {why}.", "skills")
        play.move(skill, hero.keys.flipped, BOX)
        play.say(f"{flipped[skill]} is face up again.", "skills")
        return
    unit = units.find_unit(hero, text)
    if unit.spent and in_combat(play, hero):
        play.protest("No unit is readied during a combat.", "units")
    play.set(unit.keys.spent, False)
    play.say(f"{unit.name} {'is' if unit.spent else 'was already'} ready.", "units")


@verb("wound UNIT", "put a wound on a unit", "any", lone=True)
def _wound(play: Play, text: str) -> None:
    """Lines of the first release give the wound of a unit's own ability in this way, and it counts once."""
    unit = units.find_unit(play.actor, text)
    if unit.place in Cards(play.game).hurt:
        play.move(unit.place, Cards.hurt, BOX)
        play.say(f"{unit.name} has that wound already, from its own ability.", "units")
    else:
        units.wound(play, play.actor, unit)


@verb("disband UNIT", "a unit leaves the game", "any")
def _disband(play: Play, text: str) -> None:
    unit = units.find_unit(play.actor, text)
    if unit.bonded and not unit.card.upkeep_crystals:
        play.protest(f"{unit.name} is under Bonds of Loyalty, and cannot be disbanded.", "units")
    elif units.has_room(play.actor) and not unit.card.upkeep_crystals:
        play.protest("A unit is disbanded only to make room, and a command token is free.", "units")
    play.say(f"{play.actor.name} disbands {unit.name}.", "units")
    if in_combat(play, play.actor):
        play.set(unit.keys.destroyed, True)
        play.set(Combat.fate_of(unit), "destroyed")
    else:
        units.remove(play, play.actor, unit)


def banners(pos: Position, hero: Hero) -> dict[str, str]:
    cards = pos.catalog.cards
    return {key: cards[key].name for key in hero.cards if key in cards and cards[key].banner}


@verb("attach BANNER to UNIT", "give a banner to a unit", "any")
def _attach(play: Play, text: str) -> None:
    hero = play.actor
    name, target = split_at(text, "to")
    units.attach(
        play,
        hero,
        find(name, banners(play, hero), f"one of {hero.name}'s banners"),
        units.find_unit(hero, target or ""),
    )


@verb("detach BANNER", "take a banner off its unit", "any")
def _detach(play: Play, text: str) -> None:
    carried = {unit.banner: play.catalog.cards[unit.banner].name for unit in play.actor.units if unit.banner}
    banner = find(text, carried, "a banner on a unit")
    units.strip(play, play.actor, banner)
    play.say(f"The {carried[banner]} returns to {play.actor.name}'s cards.", "banners")


def _rally(play: Play, hero: Hero, text: str) -> bool:
    """Flip a banner to ready its unit. False if the text names no such banner."""
    for unit in hero.units:
        name = play.catalog.cards[unit.banner].name if unit.gift and unit.gift.readies else ""
        if not name or not fits(text, {unit.banner: name}):
            continue
        if unit.banner in hero.flipped_banners:
            play.protest(f"The {name} works once a round, and has been used.", "banners")
        else:
            play.put(unit.banner, hero.keys.flipped_banners)
        if in_combat(play):
            play.protest(f"The {name} cannot be used during a combat.", "banners")
        play.set(unit.keys.spent, False)
        play.say(f"The {name} is flipped, and {unit.name} is ready.", "banners")
        return True
    return False


def is_used(pos: Position, hero: Hero, skill: str) -> bool:
    return skill in hero.flipped or skill in pos.turn.skills


@verb("use SKILL", "a skill is used. Only its sure crystals and what lasts are applied; `play` applies all", "any")
def _use(play: Play, text: str) -> None:
    pass_over_tactics(play)
    hero = play.actor
    skills = piles.names_of(play, "skills", hero.skills)
    if not exact(text, skills) and play.special.use(play, text):
        return
    if not fits(text, skills) and _rally(play, hero, text):
        return
    key = find(text, piles.names_of(play, "skills", hero.skills), f"one of {hero.name}'s skills")
    skill = hero.skills[key]
    if not (skill.any_turn or skill.use == "passive" or performing.takes_part(play, hero)):
        play.protest(f"It is {play.name_of(play.active)}'s turn, and {skill.name} works only in one's own.", "skills")
    laying_down.use_skill(play, hero, key)
    play.say(f"{hero.name} uses {skill.name}. {skill.text}", "skills")
    ways = [terms_of(option) for option in skill.ways]
    certain = [term for term in dict.fromkeys(ways[0] if ways else ()) if all(term in other for other in ways)]
    for color in (color for color in BASIC_COLORS if any(term.text == f"crystal {color}" for term in certain)):
        tracks.change_crystals(play, hero, color, 1, skill.name)
    _credit_healing(play, certain)
    for term in certain:
        if term.gives in (Gives.COST, Gives.FORGO) or (term.party == Party.OTHERS and term.gives != Gives.LOSE_CRYSTAL):
            effects.carry_out(effects.Doing(play, hero, Trace(play.serial(), hero.id, "skill", key)), term)
    if hero.id == play.active:
        play.add(Turn.disguised, skill.ignores_reputation)
