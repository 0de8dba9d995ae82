"""What a key or a click can do, and what can be pointed at. A screen carries these out, and knows no rule."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from tracker.advisor.reference import Passage
    from tracker.guide.forms import Form
    from tracker.guide.menu import Menu
    from tracker.rules import Position

    Build = Callable[[Position], Menu | None]

Kind = Literal[
    "card", "city", "enemy", "faction-token", "leader", "ruin", "scenario", "site", "skill", "space", "tactic",
    "terrain", "tile", "topic", "unit",
]  # fmt: skip


class About(NamedTuple):
    """Something that has details: About("unit", "peasants"), About("space", "3.ne"). An article may have a `lead`."""

    kind: Kind
    id: str
    lead: Passage | None = None


Tone = Literal["", "strong", "dim", "good", "warn", "bad"]
"""How something bears on the player. The style sheets say how that looks."""


class Action(StrEnum):
    """What the game screen can do besides playing a line. Each is the name of one of its actions."""

    CATCH_UP = auto()
    CHECKLIST = auto()
    COPIES = auto()
    CORRECT = auto()
    DUMMY = auto()
    EXPORT = auto()
    GO_ON = auto()
    HAND = auto()
    HERO = auto()
    HERO_MENU = auto()
    HISTORY = auto()
    LAYOUT = auto()
    LEAVE = auto()
    LOOK_BACK = auto()
    NOTHING = auto()
    ODDS = auto()
    OFFER_CARDS = auto()
    OVERRULE = auto()
    PACK = auto()
    PLAN = auto()
    PLAY_CARD = auto()
    POINT = auto()
    PRINT_PACK = auto()
    REACH = auto()
    REHEARSE = auto()
    RULES = auto()
    SAVE_AS = auto()
    SCENARIO = auto()
    SCORE = auto()
    SEARCH = auto()
    SELECT = auto()
    SPACE = auto()
    TAB = auto()
    UNDO = auto()
    WHAT_IF = auto()


@dataclass(frozen=True, slots=True)
class Do:
    """Play a line, and then perhaps open a menu on the game as it has become."""

    line: str
    then: Build | None = None


@dataclass(frozen=True, slots=True)
class Type:
    """Open the command bar with the start of a line in it."""

    start: str


@dataclass(frozen=True, slots=True)
class Open:
    """Open a menu."""

    build: Build


@dataclass(frozen=True, slots=True)
class Ask:
    """Open a form."""

    build: Callable[[Position], Form]


@dataclass(frozen=True, slots=True)
class Read:
    """Open the page about something."""

    about: About


@dataclass(frozen=True, slots=True)
class Run:
    """Run one of the screen's own actions, which change no game."""

    action: Action
    argument: str = ""


Act = Do | Type | Open | Ask | Read | Run
