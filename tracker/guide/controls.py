"""What the moment offers. The guide names a control; the screen's bindings give it a key."""

from dataclasses import dataclass
from enum import StrEnum, auto

from tracker.guide.acts import About, Act, Tone


class Control(StrEnum):
    """A control means one thing wherever it is offered. Controls that never meet may share a key."""

    ONWARD = auto()

    NW = auto()
    NE = auto()
    W = auto()
    E = auto()
    SW = auto()
    SE = auto()
    SITE = auto()
    CHALLENGE = auto()
    BURN = auto()
    PLUNDER = auto()
    REST = auto()
    ANNOUNCE = auto()
    SPECIAL = auto()
    CLAIM = auto()

    SHOOT = auto()
    BLOCK = auto()
    ATTACK = auto()
    POINTS = auto()
    DAMAGE = auto()
    EFFECT = auto()
    GROUP = auto()
    TOKEN = auto()
    WON = auto()

    WARES = auto()
    INFLUENCE = auto()

    APP_DRAWS = auto()
    SKIP = auto()
    MORE = auto()
    NAME_OFFERS = auto()
    CHRONICLE = auto()

    PICK_1 = auto()
    PICK_2 = auto()
    PICK_3 = auto()
    PICK_4 = auto()
    PICK_5 = auto()
    PICK_6 = auto()
    PICK_7 = auto()
    PICK_8 = auto()
    PICK_9 = auto()
    PICK_0 = auto()


PICKS = {digit: Control(f"pick_{digit}") for digit in "1234567890"}
"""The controls that pick one of up to ten things, by digit."""


@dataclass(frozen=True, slots=True)
class Next:
    """Something that can be done now. `detail` says what it costs or brings; a step costs `move` points."""

    control: Control
    label: str
    act: Act
    tone: Tone = ""
    detail: str = ""
    about: About | None = None
    color: str = ""
    move: int | None = None
