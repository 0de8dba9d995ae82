"""Deed cards, units, skills, tactics and heroes."""

from functools import cached_property
from typing import Literal

from tracker.catalog.base import BasicColor, Change, Component, Count, Flag, Id, Model, Name, Positive, Resistance, Text
from tracker.catalog.options import Option, all_spelt_out


class Conditional(Model):
    """An option that is legal only if the player confirms `when`."""

    option: Option
    when: Text


class Abilities(Model):
    """What can be done by playing something. `again` are the options that an `again` term opens."""

    options: tuple[Option, ...] = ()
    again: tuple[Option, ...] = ()
    partial: Flag = False
    timing: Literal["outside-combat", "attack-phase"] | None = None

    def written(self) -> list[str]:
        """The options, with whatever other keys of the table stand for."""
        return list(self.options)

    @cached_property
    def ways(self) -> tuple[str, ...]:
        """Every option spelt out, with the timing as a term."""
        only = {"outside-combat": " + only not combat", "attack-phase": " + only attack-phase"}.get(
            self.timing or "", ""
        )
        return tuple(option + only for option in all_spelt_out(self.written()))

    @cached_property
    def later_ways(self) -> tuple[str, ...]:
        return all_spelt_out(self.again)


class Effect(Abilities):
    """One half of a deed card."""

    name: Name | None = None
    text: Text


class BannerGift(Abilities):
    """What a banner does for its unit. Its options are played while the unit carries it."""

    armor: Count = 0
    points: Count = 0
    fame: Count = 0
    command_tokens: Count = 0
    resistances: tuple[Resistance, ...] = ()
    spares_a_wound: Flag = False
    readies: Flag = False


class Card(Component):
    """A basic action, advanced action, spell or artifact."""

    colors: tuple[BasicColor, ...] = ()
    copies: Positive = 1
    hero: Id | None = None
    replaces: Id | None = None
    competitive: Flag = False
    banner: Flag = False
    attached: BannerGift | None = None
    basic: Effect
    strong: Effect


class Unit(Component, Abilities):
    tier: Literal["regular", "elite"]
    copies: Positive = 1
    level: Positive
    cost: Count
    armor: Positive
    resistances: tuple[Resistance, ...] = ()
    recruit_at: tuple[Literal["village", "monastery", "keep", "mage-tower", "city", "glade"], ...]
    conditional: tuple[Conditional, ...] = ()
    text: Text = ""
    variant: BasicColor | None = None
    block_doubles_vs_swift: Flag = False
    reputation_multiplier: Change = 1
    not_recruited_with: tuple[Id, ...] = ()
    recruit_rule: Text = ""
    influence_only: Flag = False
    recruit_mana: Count = 0
    upkeep_crystals: Count = 0
    assault_influence: Count = 0
    damage_influence: Count = 0
    several_abilities: Flag = False

    def written(self) -> list[str]:
        doubled = " + double-vs-swift" if self.block_doubles_vs_swift else ""
        return [
            option + (doubled if "block" in option.split() and " for N " not in option else "")
            for option in self.options
        ]


class Skill(Component, Abilities):
    hero: Id
    use: Literal["turn", "round", "passive"]
    interactive: Literal["competitive", "cooperative"] | None = None
    text: Text
    any_turn: Flag = False
    day_options: tuple[Option, ...] = ()
    night_options: tuple[Option, ...] = ()
    conditional: tuple[Conditional, ...] = ()
    sideways: Count = 0
    sideways_best: Count = 0
    command_tokens: Count = 0
    unit_offer_regular: Count = 0
    recruit_discount: Count = 0
    terrain_discount: Count = 0
    explore_discount: Count = 0
    mountain_cost: Count = 0
    ignores_reputation: Flag = False
    flip_back: Text = ""
    flip_back_takes_action: Flag = False

    def written(self) -> list[str]:
        timed = {"day": self.day_options, "night": self.night_options}
        found = [*self.options, *(f"only {time} + {option}" for time, options in timed.items() for option in options)]
        if self.sideways:
            found.append(f"bonus {self.sideways - 1} points from sideways once")
        if self.terrain_discount:
            found = [f"cost all -{self.terrain_discount} min 1{option and ' + '}{option}" for option in found or [""]]
        return found


class Tactic(Component, Abilities):
    time: Literal["day", "night"]
    number: Positive
    use: Literal["on-pick", "turn", "round", "passive"] | None = None
    text: Text
    hand_limit_bonus: Count = 0
    min_cards_in_hand: Count = 0
    reserves_die: Flag = False


class HeroCard(Component):
    dummy_crystals: tuple[BasicColor, ...]
    shield_color: Name
