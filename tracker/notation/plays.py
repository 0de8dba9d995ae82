"""The words of a play: `tremor strong as armor -3 on guardsmen with green crystal, black die`."""

import re
from dataclasses import dataclass
from typing import Literal

from tracker.notation.lines import NotationError, split_at
from tracker.notation.names import normal

Means = Literal["crystal", "die", "token"]
Way = Literal["", "basic", "strong", "sideways"]

_WAYS: dict[str, Way] = {"basic": "basic", "strong": "strong", "powered": "strong", "sideways": "sideways"}
_MEANS: dict[str, Means] = {
    "crystal": "crystal", "crystals": "crystal", "die": "die", "dice": "die", "token": "token", "tokens": "token",
    "mana": "token",
}  # fmt: skip
_COLORS = ("red", "blue", "green", "white", "gold", "black")
_PAYMENT = re.compile(r"(?:^| )with (.*?)(?= (?:as|on) |$)")


@dataclass(frozen=True, slots=True)
class Mana:
    color: str
    means: Means

    def __str__(self) -> str:
        return f"{self.color} {self.means}"


@dataclass(frozen=True, slots=True)
class Wish:
    """`targets` is all that follows `on`, which may be a whole play of its own."""

    name: str
    half: Way = ""
    picking: str = ""
    targets: str = ""
    paid: tuple[Mana, ...] = ()


def _mana(text: str) -> Mana:
    words = [word for word in normal(text).split("-") if word not in ("a", "an", "the")]
    colors, means = [word for word in words if word in _COLORS], [_MEANS[word] for word in words if word in _MEANS]
    if (len(colors), len(means), len(words)) != (1, 1, 2):
        raise NotationError(f"`{text}` is not a mana. Write a colour and crystal, die or token, as in `with red die`.")
    return Mana(colors[0], means[0])


def read_wish(text: str) -> Wish:
    """A name that holds one of the keywords must have been replaced by its id."""
    paid = tuple(_mana(one) for clause in _PAYMENT.findall(text) for one in re.split(r",| and ", clause) if one.strip())
    head, targets = split_at(_PAYMENT.sub("", text), "on")
    name, picking = split_at(head, "as")
    words = name.replace(",", " ").split()
    halves = [_WAYS[word] for word in words[1:] if word in _WAYS]
    name = " ".join(word for index, word in enumerate(words) if not index or word not in _WAYS)
    if len(halves) > 1:
        raise NotationError(f"A card is played in one way, not both {halves[0]} and {halves[1]}.")
    if picking == "" or targets == "":
        raise NotationError(f"Something must follow `{'as' if picking == '' else 'on'}`.")
    return Wish(name, halves[0] if halves else "", picking or "", targets or "", paid)
