"""The sections of a game that exist once: the turn, the map, the dummy, a shared assault, the goal and the result."""

from typing import Literal

from tracker.catalog.base import BASIC_COLORS
from tracker.game.keys import Number, Place, Prefix, Word
from tracker.rules.state.views import Field, View, flag, number, one_of, place, places, word

TurnAction = Literal["", "combat", "interact", "recruit", "enter", "rest", "card"]
"""What a turn's one action was spent on; empty while it is still free."""


class Turn(View):
    """The turn so far. All of it is cleared when the next one starts."""

    ALL = Prefix("turn.")

    hero = word("turn.hero")
    action: Field[Word[TurnAction], TurnAction] = one_of("turn.action")
    path = place("turn.path")
    """The spaces that the hero has left, oldest first."""
    moved = number("turn.moved")
    """The Move spent."""
    halted = flag("turn.halted")
    """Movement is over, though the action is still free."""
    discount = number("turn.discount")
    """What skills take off the cost of each space."""
    concealed = flag("turn.concealed")
    """The hero provokes no rampaging enemy."""
    attackers = places("turn.attackers")
    """The pursuers that have attacked."""
    opponent = word("turn.opponent")
    """The hero who was attacked."""
    along = place("turn.along")
    """The other heroes who end a turn along with this one."""
    skills = place("turn.skills")
    """The once-a-turn skills that were used."""
    dice = place("turn.dice")
    dice_users = place("turn.dice-users")

    shop = word("turn.shop")
    """The space of the interaction."""
    budgeted = flag("turn.budgeted")
    """The player has said how much influence was played."""
    influence = number("turn.influence")
    modifier = number("turn.modifier")
    """The reputation modifier, as it was when the interaction began."""
    multiplier = number("turn.multiplier")
    """How often the modifier counts, where a recruit changes that."""
    shields = number("turn.shields")
    """Influence from shields on the city."""
    traded = number("turn.traded")
    """Influence from tokens given up."""
    spent = number("turn.spent")
    disguised = number("turn.disguised")
    """How many skills in use make reputation count for nothing."""
    recruited = place("turn.recruited")


class Map(View):
    """The tiles in the order in which they were laid, the slot of each, and what lies over printed spaces."""

    tiles = place("map.tiles")
    slots = place("map.slots")
    markers = place("map.markers")
    cities_found = number("cities.found")


class Dummy(View):
    """The dummy player. Its deck and discard pile hold colours; `cards` are the advanced actions among them."""

    deck = place("dummy.deck")
    discard = place("dummy.discard")
    cards = place("dummy.cards")

    @staticmethod
    def crystals_of(color: str) -> Number:
        return Number(f"dummy.crystals.{color}")

    @property
    def crystals(self) -> dict[str, int]:
        return {color: self.game.number(self.crystals_of(color)) for color in BASIC_COLORS}


class Assault(View):
    """A fight that several heroes share, while it lasts. The fields from `commander` on describe a host."""

    ALL = Prefix("assault.")

    heroes = place("assault.heroes")
    rampagers = place("assault.rampagers")
    """The spaces whose rampaging enemies have already met one of the heroes."""
    seat = word("assault.seat")
    """The space that is still held, though its defenders are dealt out."""
    commander = word("assault.commander")
    troops: Field[Word[Place], Place] = one_of("assault.place")
    fight = word("assault.fight")
    fortified = flag("assault.fortified")

    @staticmethod
    def share_of(hero: str) -> Number:
        """How many defenders the hero fights."""
        return Number(f"assault.{hero}.share")

    @staticmethod
    def elite_of(hero: str) -> Number:
        """How many of them are elite."""
        return Number(f"assault.{hero}.elite")

    @staticmethod
    def origin_of(hero: str) -> Word[str]:
        """The space from which the hero came."""
        return Word(f"assault.{hero}.from")


class Goal(View):
    """The scenario's goal, and the last turns that follow it."""

    ALL = Prefix("goal.")

    met = flag("goal.met")
    first = flag("goal.first")
    """It was met before anyone announced the end of the round."""
    turns = place("goal.turns")
    """The heroes whose last turn is still to come."""
    conceded = word("conceded")
    """The hero who gave up, in a scenario where that loses the game."""


class Final(View):
    """How a finished game ended."""

    ALL = Prefix("final.")

    result = word("final.result")
    rows = place("final.rows")
    winners = place("final.winners")
    conceded = flag("final.conceded")
    """The game was given up, and scored as it stood."""
    interrupted = flag("final.interrupted")
    """That broke off a combat or a question, so the game cannot go on from here."""
