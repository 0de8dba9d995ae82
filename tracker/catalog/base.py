"""The words and bounded values from which every component is built."""

from enum import StrEnum
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from tracker.storage import printable


def one_line(text: str) -> str:
    if printable(text) != text or "\n" in text or "\t" in text:
        raise ValueError("holds a control character")
    return text


def _many_lines(text: str) -> str:
    one_line(text.replace("\n", " "))
    return text


Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
Name = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(one_line)]
Text = Annotated[str, Field(max_length=2000), AfterValidator(_many_lines)]
Count = Annotated[int, Field(strict=True, ge=0, le=999)]
Positive = Annotated[int, Field(strict=True, ge=1, le=99)]
Change = Annotated[int, Field(strict=True, ge=-99, le=99)]
Flag = Annotated[bool, Field(strict=True)]

SetName = Literal["base", "lost-legion", "krang", "tezla", "ultimate"]
BasicColor = Literal["red", "blue", "green", "white"]
PileColor = Literal["green", "gray", "violet", "brown", "red", "white"]
Faction = Literal["elementalist", "dark-crusader"]
Reward = Literal["spell", "advanced-action", "artifact", "unit", "random-crystal", "chosen-crystal", "crystal-set"]

Time = Literal["day", "night"]


class Vocabulary(StrEnum):
    """A closed set of words. Each member equals its word in data files and saves, and prints as that word."""

    def __repr__(self) -> str:
        return repr(self.value)


class Element(Vocabulary):
    PHYSICAL = "physical"
    FIRE = "fire"
    ICE = "ice"
    COLD_FIRE = "coldfire"


class Reach(Vocabulary):
    """What kind of points are played in a combat. Move points lower a cumbersome attack."""

    PLAIN = ""
    RANGED = "ranged"
    SIEGE = "siege"
    MOVE = "move"


class Ability(Vocabulary):
    """An icon on an enemy token."""

    FORTIFIED = "fortified"
    UNFORTIFIED = "unfortified"
    ARCANE_IMMUNITY = "arcane-immunity"
    SWIFT = "swift"
    CUMBERSOME = "cumbersome"
    BRUTAL = "brutal"
    POISON = "poison"
    PARALYZE = "paralyze"
    ASSASSINATION = "assassination"
    VAMPIRIC = "vampiric"
    ELUSIVE = "elusive"


def _listed(ability: Ability) -> Ability:
    if ability == Ability.ELUSIVE:
        raise ValueError("cannot be elusive; the key elusive_armor makes an enemy so")
    return ability


ListedAbility = Annotated[Ability, AfterValidator(_listed)]
Resistance = Literal[Element.PHYSICAL, Element.FIRE, Element.ICE]
RESISTANCES: tuple[Element, ...] = get_args(Resistance)

SETS: dict[str, str] = {
    "base": "Base game",
    "lost-legion": "The Lost Legion",
    "krang": "Krang",
    "tezla": "Shades of Tezla",
    "ultimate": "Ultimate Edition cards",
}
BASIC_COLORS: tuple[str, ...] = get_args(BasicColor)
PILE_COLORS: tuple[str, ...] = get_args(PileColor)


class Model(BaseModel):
    """Frozen, and strict about keys, so that a misspelt one is an error and not a silent default."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Component(Model):
    """Anything with a name. `doubt` marks what the sources do not settle."""

    name: Name
    set: SetName = "base"
    note: Text = ""
    doubt: Text = ""
