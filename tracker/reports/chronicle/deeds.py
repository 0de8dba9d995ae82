"""What is worth telling of a game, as values: who went where, who fought whom, and what came of it."""

from dataclasses import dataclass, field
from typing import Literal

from tracker.game.hexes import Hex
from tracker.rules import Position


@dataclass(frozen=True, slots=True)
class Spot:
    """A space. `title` is its site, or its terrain if it is `bare`. Of a `unique` site the game has only one.

    `level` is a city's.
    """

    at: Hex
    title: str
    terrain: str
    bare: bool = False
    unique: bool = False
    level: int = 0


@dataclass(slots=True)
class Prize:
    """Something gained. The name is empty while nobody has given it."""

    kind: Literal["spell", "advanced action", "artifact", "card", "skill", "unit"]
    name: str


@dataclass(frozen=True, slots=True)
class Means:
    """Something played in a fight, and what it can serve for."""

    kind: Literal["card", "sideways", "unit"]
    name: str
    serves: Literal["attack", "melee", "block", "either"] = "either"


@dataclass(frozen=True, slots=True)
class Enemy:
    """A `proper` one, such as Volkare, has a name and not just a kind."""

    name: str
    proper: bool = False


@dataclass(slots=True)
class Blow:
    """What was done to some enemies. `levels` are those struck off a leader who is still standing."""

    kind: Literal["shot", "stopped", "blocked", "felled"]
    enemies: list[Enemy]
    means: list[Means]
    levels: int = 0


@dataclass(slots=True, kw_only=True)
class Deed:
    """`who` is a hero, or Volkare. `turn` counts that one's turns."""

    who: str
    turn: int = 0


@dataclass(slots=True, kw_only=True)
class Journey(Deed):
    """The spaces entered after `start`, and the sites on each tile that was explored on the way."""

    start: Spot
    steps: list[Spot] = field(default_factory=list)
    tiles: list[list[Spot]] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Rewarded(Deed):
    """A deed at a place, which may bring something at the end of the turn."""

    spot: Spot
    fame: int = 0
    prizes: list[Prize] = field(default_factory=list)
    crystals: int = 0


FightKind = Literal[
    "rampagers", "pursuers", "assault", "adventure", "liberation", "burning", "host", "defence", "summoning"
]


@dataclass(slots=True, kw_only=True)
class Fight(Rewarded):
    """One hero's combat.

    enemies    the site's own, or the rampagers of a fight in the open
    joiners    the rampagers that were drawn into a fight for a site
    commander  who leads a host
    holder     the hero whose keep is assaulted
    share      it is one hero's part of a larger battle
    """

    kind: FightKind
    enemies: list[Enemy] = field(default_factory=list)
    joiners: list[Enemy] = field(default_factory=list)
    summoners: list[Enemy] = field(default_factory=list)
    summoned: list[Enemy] = field(default_factory=list)
    survivors: list[Enemy] = field(default_factory=list)
    blows: list[Blow] = field(default_factory=list)
    commander: Enemy | None = None
    holder: str = ""
    share: bool = False
    over: bool = False
    conquered: bool = False
    wounds: int = 0
    knocked_out: bool = False
    units_wounded: list[str] = field(default_factory=list)
    units_lost: list[str] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Offering(Rewarded):
    """Mana paid at an altar."""


@dataclass(slots=True, kw_only=True)
class Visit(Rewarded):
    """An interaction. Its prizes were recruited or bought."""

    healed: int = 0


@dataclass(slots=True, kw_only=True)
class Find(Deed):
    """What was gained by a card's effect, before the first turn, or from the hero `giver`."""

    prizes: list[Prize]
    giver: str = ""


@dataclass(slots=True, kw_only=True)
class LevelUp(Deed):
    """`owed` counts the advanced actions that are still to be picked for it."""

    level: int
    skills: list[Prize] = field(default_factory=list)
    actions: list[Prize] = field(default_factory=list)
    skills_owed: int = 0
    owed: int = 0


@dataclass(slots=True, kw_only=True)
class Act(Deed):
    """A small deed of a hero's that needs no figures."""

    kind: Literal["rested", "plundered", "sealed", "marked", "relic", "shut out"]
    spot: Spot


@dataclass(slots=True, kw_only=True)
class Note(Deed):
    """`who` is empty between turns."""

    text: str


@dataclass(slots=True, kw_only=True)
class Duel(Deed):
    """`winner` is empty if nobody was pushed out, and None while the duel lasts."""

    other: str
    spot: Spot
    winner: str | None = None
    wounds: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class JointAssault(Deed):
    """The heroes' fights follow it, and then its `Outcome`."""

    others: list[str]
    spot: Spot
    commander: Enemy | None


@dataclass(slots=True, kw_only=True)
class Outcome(Deed):
    """How a joint assault ended. `leader` leads the city that fell."""

    assault: JointAssault
    won: bool
    leader: str = ""


@dataclass(slots=True, kw_only=True)
class March(Deed):
    """Volkare's steps. `left` is how far he then is from the `goal`, if that is on the map."""

    start: Hex
    steps: list[Hex] = field(default_factory=list)
    goal: Spot | None = None
    left: int = 0


@dataclass(slots=True, kw_only=True)
class Onslaught(Deed):
    """Volkare attacks these heroes, or without any the city. `wounds` are each one's for retreating."""

    targets: list[str] = field(default_factory=list)
    wounds: int = 0


@dataclass(slots=True, kw_only=True)
class Turning(Deed):
    """A turn in Volkare's fortunes. `troops` are those that he has left."""

    kind: Literal["bloodied", "fallen", "thrown back", "plundered", "took the city", "escaped"]
    troops: int = 0


@dataclass(slots=True)
class Round:
    """One round's deeds in order.

    end       the game as it stood when the round's record ends
    resumed   where turns went unrecorded before these deeds, the game as it was caught up
    closed    the round was played to its end
    given_up  the players ended the game in it, before the rules did
    """

    number: int
    time: str
    end: Position
    resumed: Position | None = None
    closed: bool = False
    given_up: bool = False
    announcer: str = ""
    tactics: dict[str, str] = field(default_factory=dict)
    deeds: list[Deed] = field(default_factory=list)
