"""Deed cards, units, skills, tactics and heroes."""

from typing import Literal

from tracker.catalog.base import BasicColor, Change, Component, Count, Flag, Id, Model, Name, Positive, Resistance, Text
from tracker.catalog.options import Option


class Conditional(Model):
    """An option that is legal only if the player confirms `when`."""

    option: Option
    when: Text


class Effect(Model):
    """One half of a deed card."""

    name: Name | None = None
    text: Text
    options: tuple[Option, ...] = ()
    partial: Flag = False
    timing: Literal["outside-combat", "attack-phase"] | None = None


class BannerGift(Model):
    """What a banner does for its unit, as far as the app counts it."""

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


class Unit(Component):
    tier: Literal["regular", "elite"]
    copies: Positive = 1
    level: Positive
    cost: Count
    armor: Positive
    resistances: tuple[Resistance, ...] = ()
    recruit_at: tuple[Literal["village", "monastery", "keep", "mage-tower", "city", "glade"], ...]
    options: tuple[Option, ...] = ()
    conditional: tuple[Conditional, ...] = ()
    text: Text = ""
    partial: Flag = False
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


class Skill(Component):
    hero: Id
    use: Literal["turn", "round", "passive"]
    interactive: Literal["competitive", "cooperative"] | None = None
    text: Text
    options: tuple[Option, ...] = ()
    day_options: tuple[Option, ...] = ()
    night_options: tuple[Option, ...] = ()
    conditional: tuple[Conditional, ...] = ()
    partial: Flag = False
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


class Tactic(Component):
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
