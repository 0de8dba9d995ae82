"""Enemy tokens, ruins tokens, city garrisons, Volkare and the factions."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tracker.catalog.base import (
    BasicColor,
    Change,
    Component,
    Count,
    Element,
    Faction,
    Flag,
    Id,
    ListedAbility,
    Model,
    Name,
    PileColor,
    Positive,
    Resistance,
    Reward,
    Text,
)
from tracker.catalog.options import Option


class PrintedAttack(Model):
    value: Count = 0
    element: Element = Element.PHYSICAL
    summon: PileColor | None = None
    abilities: tuple[ListedAbility, ...] = ()

    @model_validator(mode="after")
    def _strikes_or_summons(self) -> Self:
        if bool(self.value) == bool(self.summon):
            raise ValueError("an attack has either a value or a summon")
        return self


class Body(Model):
    """What an enemy fights with."""

    armor: Positive
    elusive_armor: Count = 0
    attacks: Annotated[tuple[PrintedAttack, ...], Field(max_length=9)]
    resistances: tuple[Resistance, ...] = ()
    abilities: tuple[ListedAbility, ...] = ()


class Enemy(Component, Body):
    book_name: Name | None = None
    pile: PileColor
    copies: Positive = 1
    fame: Count
    defend: Count = 0
    reputation: Change = 0
    faction: Faction | None = None


class Ruin(Component):
    copies: Positive = 1
    kind: Literal["altar", "enemies"]
    mana: tuple[BasicColor, ...] = ()
    fame: Count = 0
    enemies: tuple[PileColor, ...] = ()
    reward: tuple[Reward, ...] = ()


class City(Component):
    color: BasicColor
    armor_bonus: Count = 0
    attack_bonus: dict[Element, Count] = {}
    physical_attacks_gain: ListedAbility | None = None
    bonus_text: Text
    prices: dict[str, Count]
    recruits: tuple[Id, ...] = ()
    sells_text: Text
    garrison: Annotated[tuple[tuple[PileColor, ...], ...], Field(min_length=1)]


class General(Component):
    """Volkare: his army by level, and his own attack for each face of the die."""

    army: tuple[dict[PileColor | Literal["level"], Count], ...]
    higher_levels: Text
    abilities: tuple[ListedAbility, ...]
    text: Text
    attack_by_die: dict[str, PrintedAttack]

    def as_enemy(self, face: str) -> Enemy:
        """Volkare in a combat, with the attack of a die's face. Nobody attacks him, so his armor means nothing."""
        attacks = (self.attack_by_die[face],) if face else ()
        return Enemy(
            name=self.name, set=self.set, pile="white", armor=1, fame=0, attacks=attacks, abilities=self.abilities
        )


class LeaderLevel(Body):
    level: Positive
    followers: dict[PileColor, Count]


class Leader(Component):
    also_called: Text
    faction: Faction
    abilities: tuple[ListedAbility, ...]
    fame_per_level: Count
    seat: Id
    levels: tuple[LeaderLevel, ...]

    def row(self, level: int) -> LeaderLevel:
        return self.levels[min(max(level, 1), len(self.levels)) - 1]

    def as_enemy(self, level: int) -> Enemy:
        """The leader in a combat. Its fame is that of one level."""
        row = self.row(level)
        body = {key: getattr(row, key) for key in Body.model_fields} | {"abilities": self.abilities + row.abilities}
        return Enemy(name=self.name, set=self.set, pile="red", fame=self.fame_per_level, faction=self.faction, **body)


class FactionToken(Component):
    faction: Faction
    copies: Positive = 1
    text: Text
    does: Literal["heal", "relearn", "spare", "explore", "drain", "draw", "twilight", "conceal"] | None = None
    timing: Literal["combat", "outside-combat", "movement", "after-combat"] | None = None
    options: tuple[Option, ...] = ()
    partial: Flag = False
