"""Changes to a hero's fame, reputation, crystals and wounds, each said with its reason."""

from tracker.catalog.vocabulary import Trigger
from tracker.game.keys import Number
from tracker.rules.engine import effects
from tracker.rules.engine.play import Play
from tracker.rules.heroes import deck
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.state.traces import Cards
from tracker.wording import counted

MOST_CRYSTALS = 3
_MOST_IN_HAND = 99
MOST_WOUNDS = 9999
"""No rule limits wounds, but each is a card in some lists."""


def signed(value: int | None) -> str:
    """A modifier as the board prints it."""
    return "X" if value is None else f"{value:+d}" if value else "0"


def _because(why: str) -> str:
    return f" for {why}" if why else ""


def _tally(play: Play, hero: Hero, track: Number, amount: int) -> None:
    """Count a change towards the combat that the hero is fighting, if any."""
    if in_combat(play, hero):
        play.add(track, amount)


def gain_fame(play: Play, hero: Hero, amount: int, why: str = "") -> None:
    """Fame comes at once; the level waits for the end of the turn. In a blitz each line crossed brings more."""
    tracks, before = play.catalog.tracks, hero.fame
    fame, crossed = max(before + amount, min(before, 0)), tracks.level_for(before)
    bonus = 0
    while tracks.level_for(fame + bonus) > crossed:
        crossed, bonus = crossed + 1, bonus + play.terms.fame_per_level
    play.set(hero.keys.fame, fame + bonus)
    _tally(play, hero, Combat.fame, hero.fame - before)
    extra = f", and {bonus} for crossing a level's line" if bonus else ""
    play.say(f"{hero.name}: fame {amount:+d}{_because(why)}{extra}, now {hero.fame}.", "fame")


def change_reputation(play: Play, hero: Hero, amount: int, why: str = "") -> None:
    if not amount:
        return
    before = hero.reputation
    play.set(hero.keys.reputation, play.catalog.tracks.clamp(before + amount))
    _tally(play, hero, Combat.reputation, hero.reputation - before)
    now = "at the track's end" if hero.reputation == before else f"now at {signed(hero.reputation)}"
    effect = "X: no interaction" if hero.influence is None else f"influence {signed(hero.influence)}"
    play.say(f"{hero.name}: reputation {amount:+d}{_because(why)}, {now} ({effect}).", "reputation")


def change_crystals(play: Play, hero: Hero, color: str, amount: int, why: str = "") -> None:
    """Counts drift from the table, so an impossible one warns and is capped."""
    wanted = hero.crystals[color] + amount
    if amount < 0 and play.game.at(Cards.plays):
        spent = Cards.crystals_spent_by(hero.id)
        play.fill(spent, [*play.game.at(spent), *[color] * min(-amount, hero.crystals[color])])
    play.set(hero.keys.crystals(color), min(max(wanted, 0), MOST_CRYSTALS))
    if wanted > MOST_CRYSTALS:
        play.say(f"{hero.name} can hold only {MOST_CRYSTALS} {color} crystals; no more is kept{_because(why)}.", "mana")
    elif wanted < 0:
        play.say(f"{hero.name} had too few {color} crystals on record; now 0.", "mana")
    else:
        play.say(f"{hero.name}: {color} crystal {amount:+d}{_because(why)}, now {wanted}.", "mana")


def take_wounds(play: Play, hero: Hero, to_hand: int, to_discard: int = 0) -> None:
    """Wounds to hand in a combat count towards a knock-out, whatever their source."""
    play.set(hero.keys.wounds, min(hero.wounds + to_hand + to_discard, MOST_WOUNDS))
    deck.add_wounds(play, hero, min(to_hand, _MOST_IN_HAND), min(to_discard, _MOST_IN_HAND))
    if play.game.at(Cards.plays) and not in_combat(play, hero):
        play.add(Cards.wounds_of(hero.id), to_hand + to_discard)
    _tally(play, hero, Combat.wounds, to_hand)
    _tally(play, hero, Combat.wounds_to_discard, to_discard)
    if in_combat(play, hero) and (combat := Combat(play)).knocks_out():
        play.set(Combat.knocked_out, True)
        note_lost_hand(play)
        taken = counted(combat.wounds, "wound")
        play.say(f"{hero.name} is knocked out by {taken}: discard every other card in hand.", "knock-out")
        deck.discard_all_but_wounds(play, hero)
    for _ in range(min(to_hand, _MOST_IN_HAND)):
        effects.fire(play, hero, Trigger.WOUND)


def note_lost_hand(play: Play) -> None:
    """The fighting hero's hand is discarded, and with it what was drawn after an earlier loss."""
    play.set(Combat.hand_discarded, True)
    play.set(Combat.redrawn, 0)


def lose_wounds(play: Play, hero: Hero, count: int) -> None:
    deck.remove_wounds(play, hero, count)
    strike_off_wounds(play, hero, count)


def strike_off_wounds(play: Play, hero: Hero, count: int) -> None:
    """Count them as thrown away. They have already left a tracked hand or its discards."""
    drifted = " (fewer were on record)" if count > hero.wounds else ""
    play.set(hero.keys.wounds, max(hero.wounds - count, 0))
    play.say(f"{hero.name} throws away {counted(count, 'wound')}{drifted}; {hero.wounds} left.", "healing")
