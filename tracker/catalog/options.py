"""The options of a card, unit or skill, such as "pay red + ranged fire attack 3". This is where their text is read."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from tracker.catalog.base import Element, Reach, Vocabulary


class Gives(Vocabulary):
    """What one term of an option gives, costs or does to an enemy."""

    ATTACK = "attack"
    BLOCK = "block"
    MOVE = "move"
    INFLUENCE = "influence"
    HEAL = "heal"
    DRAW = "draw"
    DISCARD = "discard"
    WOUND = "wound"
    BOOST = "boost"
    FAME = "fame"
    REPUTATION = "reputation"
    MANA = "mana"
    PAY = "pay"
    CRYSTAL = "crystal"
    ARMOR = "armor"
    NO_ATTACK = "no-attack"
    DESTROY = "destroy"
    UNFORTIFY = "unfortify"
    STRIP_RESISTANCES = "strip-resistances"


@dataclass(frozen=True, slots=True)
class OptionTerm:
    """One part of an option. `color` is of mana or a crystal, and may be "any"; `on_all` is of an effect on enemies."""

    gives: Gives
    amount: int = 0
    element: Element = Element.PHYSICAL
    reach: Reach = Reach.PLAIN
    color: str = ""
    on_all: bool = False


_FORMS = (
    r"((?P<reach>ranged|siege) )?((?P<element>fire|ice|coldfire) )?(?P<gives>attack) (?P<amount>\d\d?)",
    r"((?P<element>fire|ice|coldfire) )?(?P<gives>block) (?P<amount>\d\d?)",
    r"(?P<gives>move|influence|heal|draw|discard|wound|boost|fame) (?P<amount>\d\d?)",
    r"(?P<gives>reputation) (?P<amount>[+-]\d)",
    r"(?P<gives>mana|pay) (?P<color>red|blue|green|white|gold|black|any)",
    r"(?P<gives>crystal) (?P<color>red|blue|green|white|any)",
    r"(?P<gives>armor) (?P<amount>-\d\d?) (?P<whom>one|all)",
    r"(?P<gives>no-attack|destroy|unfortify|strip-resistances) (?P<whom>one|all)",
)


@cache
def _read_term(text: str) -> OptionTerm:
    for form in _FORMS:
        if found := re.fullmatch(form, text):
            parts = found.groupdict("")
            return OptionTerm(
                Gives(parts["gives"]),
                int(parts.get("amount", 0)),
                Element(parts.get("element") or Element.PHYSICAL),
                Reach(parts.get("reach", "")),
                parts.get("color", ""),
                parts.get("whom") == "all",
            )
    raise ValueError(f"{text!r} is not an effect; write one like 'ranged fire attack 3' or 'pay red'")


@cache
def terms_of(option: str) -> tuple[OptionTerm, ...]:
    """The terms of an option. Raises ValueError for one that is not known."""
    return tuple(map(_read_term, option.split(" + ")))


def _checked(option: str) -> str:
    terms_of(option)
    return option


Option = Annotated[str, AfterValidator(_checked)]
