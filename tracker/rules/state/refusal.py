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

    `reason` is what a screen shows, `hint` advises what to type instead, and `message` is both.
    """

    def __init__(self, reason: str, topic: Topic = "", *, hint: str = "", overrulable: bool = False) -> None:
        self.message = f"{reason} {hint}" if hint else reason
        super().__init__(self.message)
        self.reason = reason
        self.hint = hint
        self.topic = topic
        self.overrulable = overrulable

    def __str__(self) -> str:
        return self.message + (" If a card or a house rule allows it, end the line with !" if self.overrulable else "")
