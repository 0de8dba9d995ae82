"""A hero and the hero's units, read from the game's places and tracks."""

from dataclasses import dataclass

from tracker.catalog import Catalog
from tracker.catalog.base import BASIC_COLORS
from tracker.catalog.cards import BannerGift, Skill, Unit
from tracker.catalog.tracks import Level
from tracker.game.state import Game
from tracker.notation.names import handles

MOST_UNITS = 12


@dataclass(frozen=True, slots=True)
class Recruit:
    """A unit in a hero's service. `place` holds its card, and prefixes its tracks."""

    handle: str
    id: str
    card: Unit
    place: str
    spent: bool
    wounds: int
    destroyed: bool
    bonded: bool
    banner: str
    gift: BannerGift | None

    @property
    def name(self) -> str:
        _, _, copy = self.handle.partition(".")
        return f"{self.card.name} {copy}".strip()

    @property
    def armor(self) -> int:
        return self.card.armor + (self.gift.armor if self.gift else 0)

    @property
    def resistances(self) -> frozenset[str]:
        return frozenset(self.card.resistances + (self.gift.resistances if self.gift else ()))

    @property
    def condition(self) -> str:
        hurt = ("", "wounded", "poisoned")[min(self.wounds, 2)]
        return "destroyed" if self.destroyed else ", ".join(filter(None, (hurt, "spent" * self.spent))) or "ready"


@dataclass(frozen=True, slots=True, eq=False)
class Hero:
    """A live view: it always answers for the game as that now stands."""

    game: Game
    catalog: Catalog
    id: str

    def key(self, name: str) -> str:
        """The full name of one of this hero's tracks or places."""
        return f"hero.{self.id}.{name}"

    def number(self, name: str) -> int:
        return self.game.number(f"hero.{self.id}.{name}")

    @property
    def name(self) -> str:
        return self.catalog.heroes[self.id].name

    @property
    def player(self) -> str:
        return dict(zip(self.game.setup.heroes, self.game.setup.players, strict=False)).get(self.id, "")

    @property
    def title(self) -> str:
        """The name, with the player's if there is one."""
        return self.name if self.player in ("", self.name) else f"{self.name} ({self.player})"

    @property
    def space(self) -> str:
        """Empty for a hero who is out of the game, or in a lone fight."""
        return self.game.word(self.key("space"))

    @property
    def fame(self) -> int:
        return self.number("fame")

    @property
    def level(self) -> int:
        return self.number("level")

    @property
    def level_token(self) -> Level:
        return self.catalog.tracks.level(self.level)

    @property
    def armor(self) -> int:
        return self.level_token.armor

    @property
    def reputation(self) -> int:
        return self.number("reputation")

    @property
    def influence(self) -> int | None:
        """The reputation modifier; None on the X."""
        return self.catalog.tracks.modifier(self.reputation)

    @property
    def wounds(self) -> int:
        return self.number("wounds")

    @property
    def crystals(self) -> dict[str, int]:
        return {color: self.number(f"crystals.{color}") for color in BASIC_COLORS}

    @property
    def cards(self) -> tuple[str, ...]:
        return self.game.at(self.key("cards"))

    @property
    def skills(self) -> dict[str, Skill]:
        return {key: self.catalog.skills[key] for key in self.game.at(self.key("skills"))}

    @property
    def tactic(self) -> str:
        return "".join(self.game.at(f"tactic.{self.id}"))

    @property
    def roster(self) -> list[Recruit]:
        """All units, with any that the present combat has destroyed, so that handles hold until it ends."""
        places = self.game.at(self.key("units"))
        ids = [self.game.at(place)[0] for place in places]
        return [self._recruit(*unit) for unit in zip(handles(ids), ids, places, strict=True)]

    @property
    def units(self) -> list[Recruit]:
        return [unit for unit in self.roster if not unit.destroyed]

    @property
    def command(self) -> int:
        banners = sum(unit.gift.command_tokens for unit in self.units if unit.gift)
        skills = sum(skill.command_tokens for skill in self.skills.values())
        return self.level_token.command_tokens + self.number("command") + skills + banners

    def _recruit(self, handle: str, key: str, place: str) -> Recruit:
        number, banner = self.game.number, self.game.word(f"{place}.banner")
        return Recruit(
            handle,
            key,
            self.catalog.units[key],
            place,
            spent=bool(number(f"{place}.spent")),
            wounds=number(f"{place}.wounds"),
            destroyed=bool(number(f"{place}.destroyed")),
            bonded=bool(number(f"{place}.bonded")),
            banner=banner,
            gift=self.catalog.cards[banner].attached if banner else None,
        )
