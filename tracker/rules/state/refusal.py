"""Why a line is not accepted, and the rule topics that refusals and explained numbers lead to."""

from typing import Literal

Topic = Literal[
    "",
    "notation",
    "draws",
    "corrections",
    "set-up",
    "rounds",
    "tactics",
    "turn",
    "end-of-turn",
    "end-of-round",
    "end-of-game",
    "resting",
    "mana",
    "fame",
    "levels",
    "skills",
    "reputation",
    "hand-limit",
    "offers",
    "units",
    "cards",
    "hand",
    "banners",
    "healing",
    "rewards",
    "dummy",
    "moving",
    "exploring",
    "revealing",
    "walls",
    "rampagers",
    "assault",
    "safe-spaces",
    "interaction",
    "plundering",
    "burning",
    "adventure-sites",
    "cities",
    "megapolis",
    "combat",
    "attacking",
    "fortification",
    "resistance",
    "blocking",
    "damage",
    "knock-out",
    "summon",
    "cumbersome",
    "assassination",
    "arcane-immunity",
    "cooperative-assault",
    "player-combat",
    "teams",
    "scoring",
    "scenario",
    "volkare",
    "factions",
    "leaders",
    "ambush",
    "pursuit",
]


class Refusal(Exception):
    """The line changes nothing. `overrulable` says that the same line with `!` would be carried out.

    A `hint` advises what to type instead, and ends the `message`. The `reason`, which a screen shows, goes without it.
    """

    def __init__(self, message: str, topic: Topic = "", *, overrulable: bool = False, hint: str = "") -> None:
        self.message = f"{message} {hint}" if hint else message
        super().__init__(self.message)
        self.reason = message
        self.hint = hint
        self.topic = topic
        self.overrulable = overrulable

    def __str__(self) -> str:
        return self.message + (" If a card or a house rule allows it, end the line with !" if self.overrulable else "")
