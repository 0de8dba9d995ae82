"""The places and tracks of which there is one for each pile, space, hero, unit or enemy."""

from functools import lru_cache
from typing import Literal

from tracker.game.keys import Family, Flag, Number, Place, Prefix, Word
from tracker.rules.state.arithmetic import AttackState, Role

pile = Family("pile.")
"""What may come next from a pile or deck, in no order."""
under = Family("under.")
"""The cards put under a deck, which come last."""
discard = Family("discard.")
"""Spent tokens, until their pile runs out."""
out = Family("out.")
"""What has left the game, by pile."""
skill_piles = Family("pile.skills-")
"""The piles of skills, by hero."""
offer = Family("offer.")
drawn = Family("drawn.")
"""Cards or skills drawn to choose from."""
enemies = Family("enemies.")
"""Enemy tokens, by space. A scenario may name others, such as an army."""
ruin = Family("ruin.")
shields = Family("shields.")
summons = Family("summons.")
"""Summoned tokens, by the summoner's handle."""
share = Family("share.")
"""The defenders dealt to each hero of a shared assault."""
tactic = Family("tactic.")
unit = Family("unit.")
"""Each recruited unit's card."""
pack = Family("pack.")
"""What `pack` wrote down."""

RETIRED_TACTICS = out("tactics")
PACKED_SOURCE = pack("source")


def who_draws(group: str) -> Word[Literal["", "table", "app"]]:
    return Word(f"draws.{group}")


def withheld(offer: str) -> Flag:
    """A teaching game has not laid this offer out yet."""
    return Flag(f"withheld.{offer}")


def tiles_in_deck(kind: str) -> Number:
    return Number(f"tiles.{kind}")


def unnamed_under(pile: str) -> Number:
    """How many unnamed cards were put under a deck."""
    return Number(f"unnamed.under.{pile}")


def packed(owner: str, part: str) -> Place:
    return pack(f"{owner}.{part}")


def is_packed(owner: str, part: str) -> Flag:
    """The part was written down, even if as empty."""
    return Flag(packed(owner, part))


def facts_of_tile(label: str) -> Prefix:
    """The tracks of all the spaces of one tile."""
    return Prefix(f"space.{label}.")


def shields_of_tile(label: str) -> Prefix:
    return Prefix(shields(f"{label}."))


class SpaceKeys:
    """What is recorded about a space, besides its tokens and shields."""

    def __init__(self, name: str) -> None:
        self.prefix = prefix = f"space.{name}."
        self.level = Number(prefix + "level")
        """Of a city or a leader."""
        self.left = Number(prefix + "left")
        """A leader's levels that bear no shield."""
        self.friendly = Flag(prefix + "friendly")
        self.plundered = Flag(prefix + "plundered")
        self.paths = Place(prefix + "paths")
        """The Move costs of a maze's paths that have been won."""


class HeroKeys:
    """A hero's places and tracks. `Hero` reads them, and says what each is."""

    def __init__(self, hero: str) -> None:
        self.prefix = prefix = f"hero.{hero}."
        self.space = Word[str](prefix + "space")
        self.fame = Number(prefix + "fame")
        self.level = Number(prefix + "level")
        self.reputation = Number(prefix + "reputation")
        self.wounds = Number(prefix + "wounds")
        self.next_draw = Number(prefix + "hand")
        self.extra_command = Number(prefix + "command")
        self.skips = Flag(prefix + "skips")
        self.plundered = Flag(prefix + "plundered")
        self.cards = Place(prefix + "cards")
        self.trashed = Place(prefix + "trashed")
        self.skills = Place(prefix + "skills")
        self.flipped = Place(prefix + "flipped")
        self.flipped_banners = Place(prefix + "flipped-banners")
        self.tokens = Place(prefix + "tokens")
        self.rewards = Place(prefix + "rewards")
        self.units = Place(prefix + "units")
        self.die = Place(prefix + "die")

    def crystals(self, color: str) -> Number:
        return Number(f"{self.prefix}crystals.{color}")


class UnitKeys:
    """The tracks of the unit whose card lies in a place."""

    def __init__(self, place: Place) -> None:
        self.all = Prefix(f"{place}.")
        self.spent = Flag(self.all + "spent")
        self.wounds = Number(self.all + "wounds")
        self.destroyed = Flag(self.all + "destroyed")
        self.bonded = Flag(self.all + "bonded")
        self.banner = Word[str](self.all + "banner")


class FoeKeys:
    """What is recorded about an enemy in the combat. `Foe` says what each is."""

    def __init__(self, handle: str) -> None:
        self.prefix = prefix = f"combat.foe.{handle}:"
        self.token = Word[str](prefix + "token")
        self.source = Word[Place](prefix + "source")
        self.role = Word[Role](prefix + "role")
        self.fortifications = Number(prefix + "fortifications")
        self.in_city = Flag(prefix + "in_city")
        self.effects = Place(prefix + "effects")
        self.defended = Number(prefix + "defended")
        self.has_defended = Flag(prefix + "has_defended")
        self.vampiric = Number(prefix + "vampiric")
        self.defeated = Flag(prefix + "defeated")
        self.untargetable = Flag(prefix + "untargetable")
        self.level = Number(prefix + "level")
        self.levels = Number(prefix + "levels")

    def attack(self, index: int) -> Word[AttackState]:
        return Word(f"{self.prefix}attack.{index}")

    def struck(self, phase: str) -> Flag:
        """A leader has been attacked in this phase."""
        return Flag(f"{self.prefix}struck.{phase}")


# Every rule asks for these again and again, so each set of keys is made once.
of_space = lru_cache(maxsize=512)(SpaceKeys)
of_hero = lru_cache(maxsize=16)(HeroKeys)
of_unit = lru_cache(maxsize=128)(UnitKeys)
of_foe = lru_cache(maxsize=256)(FoeKeys)
