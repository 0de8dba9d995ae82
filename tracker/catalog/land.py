"""Terrain, map tiles, sites and the fights that they hold."""

from typing import Literal

from tracker.catalog.base import BasicColor, Change, Component, Count, Flag, Id, Model, Name, PileColor, Reward, Text

Part = Literal["c", "ne", "e", "se", "sw", "w", "nw"]


class Terrain(Component):
    day: Count = 0
    night: Count = 0
    inaccessible: Flag = False
    text: Text = ""


class PrintedSpace(Model):
    terrain: Id
    site: Id | None = None
    color: BasicColor | None = None
    colors: tuple[BasicColor, ...] = ()


class Tile(Component):
    kind: Literal["start", "countryside", "core", "city"]
    scenario_only: Flag = False
    c: PrintedSpace
    ne: PrintedSpace
    e: PrintedSpace
    se: PrintedSpace
    sw: PrintedSpace
    w: PrintedSpace
    nw: PrintedSpace
    walls: tuple[tuple[Part, Part], ...] = ()

    @property
    def spaces(self) -> dict[str, PrintedSpace]:
        return {"c": self.c, "ne": self.ne, "e": self.e, "se": self.se, "sw": self.sw, "w": self.w, "nw": self.nw}

    def has(self, site: str) -> bool:
        return any(space.site == site for space in self.spaces.values())


class Path(Model):
    """One way through a maze or labyrinth."""

    move: Count
    reward: tuple[Reward, ...]


class Fight(Model):
    """The terms of a combat; data/sites.toml explains each key."""

    title: Name | None = None
    enemies: tuple[PileColor, ...] = ()
    drawn: Literal["on-reveal", "on-fight"] | None = None
    fortified: Flag = False
    night_rules: Flag = False
    no_units: Flag = False
    max_units: Count = 0
    reputation_attempt: Change = 0
    reputation_win: Change = 0
    fame_factor: Literal["half", "double"] | None = None
    undefeated: Literal["stay", "discard"] = "stay"
    refill: Flag = False
    retreat: Flag = False
    shield: Flag = False
    shield_per_enemy: Flag = False
    cooperative: Flag = False
    reward: tuple[Reward, ...] = ()
    reward_by_die: dict[str, Reward] = {}
    paths: tuple[Path, ...] = ()
    repeatable: Flag = False


class Plunder(Model):
    draw: Count
    reputation: Change


class Site(Component, Fight):
    kind: Literal["portal", "inhabited", "fortified", "adventure", "resource", "rampaging"]
    text: Text
    shared: Flag = False
    enemies_from: Literal["level", "ruin-token"] | None = None
    face_up: Literal["always", "adjacent-by-day", "adjacent"] | None = None
    reputation_defeat: Change = 0
    burn: Fight | None = None
    rival: Fight | None = None
    plunder: Plunder | None = None
    interact: Literal["anyone", "once-conquered", "owner"] | None = None
    recruits: tuple[Id, ...] = ()
    recruit_surcharge: dict[Id, Count] = {}
    prices: dict[str, Count] = {}
    influence_per_shield: Count = 0
    adds_advanced_actions: Count = 0
    hand_limit_per_keep: Count = 0
    hand_limit_leader: Count = 0
    hand_limit_with_shield: Count = 0
    start_of_turn_mana: dict[Literal["day", "night"], Id] = {}
    end_of_turn: Literal["crystal", "remove-wound"] | None = None
    achievement: Literal["conqueror", "adventurer"] | None = None
    shield_points: Count = 2
    elite_per_shield: Count = 0
    common_per_shield: Count = 0
    reaches_adjacent: Flag = False
    counts_as_keep_for_leader: Flag = False
    pursuit: tuple[PileColor, ...] = ()
