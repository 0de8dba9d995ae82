"""A hero and the hero's units, read from the game's places and tracks."""

from dataclasses import dataclass

from tracker.catalog import Catalog
from tracker.catalog.base import BASIC_COLORS, RESISTANCES, Element
from tracker.catalog.cards import BannerGift, Skill, Unit
from tracker.catalog.tracks import Level
from tracker.catalog.vocabulary import Gives
from tracker.game.keys import Place
from tracker.game.state import Game
from tracker.notation.names import handles
from tracker.rules.state import traces
from tracker.rules.state.keys import HeroKeys, UnitKeys, of_hero, of_unit, tactic

MOST_UNITS = 12


@dataclass(frozen=True, slots=True)
class Recruit:
    """A unit in a hero's service. `place` holds its card."""

    handle: str
    id: str
    card: Unit
    place: Place
    spent: bool
    wounds: int
    destroyed: bool
    bonded: bool
    banner: str
    gift: BannerGift | None
    more_armor: int = 0
    more_resistances: tuple[Element, ...] = ()
    """What cards give it for this turn."""

    @property
    def keys(self) -> UnitKeys:
        return of_unit(self.place)

    @property
    def name(self) -> str:
        _, _, copy = self.handle.partition(".")
        return f"{self.card.name} {copy}".strip()

    @property
    def armor(self) -> int:
        return self.card.armor + (self.gift.armor if self.gift else 0) + self.more_armor

    @property
    def resistances(self) -> frozenset[Element]:
        return frozenset(self.card.resistances + (self.gift.resistances if self.gift else ()) + self.more_resistances)

    @property
    def condition(self) -> str:
        """How the unit stands, in a word or two."""
        if self.destroyed:
            return "destroyed"
        hurt = ("", "wounded", "poisoned")[min(self.wounds, 2)]
        return ", ".join(filter(None, (hurt, "spent" if self.spent else ""))) or "ready"


@dataclass(frozen=True, slots=True, eq=False)
class Hero:
    """A live view: it always answers for the game as that now stands."""

    game: Game
    catalog: Catalog
    id: str
    by_player: bool = False
    """Whether the hero goes by the player's name, if the player gave one."""

    @property
    def keys(self) -> HeroKeys:
        return of_hero(self.id)

    @property
    def printed_name(self) -> str:
        """The name on the hero's card."""
        return self.catalog.heroes[self.id].name

    @property
    def name(self) -> str:
        return (self.by_player and self.player) or self.printed_name

    @property
    def player(self) -> str:
        return dict(zip(self.game.setup.heroes, self.game.setup.players, strict=False)).get(self.id, "")

    @property
    def title(self) -> str:
        """The hero's name, with the player's if there is one."""
        name, player = self.printed_name, self.player
        if player in ("", name):
            return name
        return f"{player} · {name}" if self.by_player else f"{name} ({player})"

    @property
    def space(self) -> str:
        """Empty for a hero who is out of the game, or in a lone fight."""
        return self.game.word(self.keys.space)

    @property
    def fame(self) -> int:
        return self.game.number(self.keys.fame)

    @property
    def level(self) -> int:
        return self.game.number(self.keys.level)

    @property
    def level_token(self) -> Level:
        return self.catalog.tracks.level(self.level)

    @property
    def level_up_due(self) -> bool:
        """Whether the fame has run ahead of the level."""
        return self.catalog.tracks.level_for(self.fame) > self.level

    @property
    def armor(self) -> int:
        return self.level_token.armor

    @property
    def reputation(self) -> int:
        return self.game.number(self.keys.reputation)

    @property
    def influence(self) -> int | None:
        """The reputation modifier; None on the X."""
        return self.catalog.tracks.modifier(self.reputation)

    @property
    def wounds(self) -> int:
        return self.game.number(self.keys.wounds)

    @property
    def crystals(self) -> dict[str, int]:
        return {color: self.game.number(self.keys.crystals(color)) for color in BASIC_COLORS}

    @property
    def cards(self) -> tuple[str, ...]:
        return self.game.at(self.keys.cards)

    @property
    def skills(self) -> dict[str, Skill]:
        return {key: self.catalog.skills[key] for key in self.game.at(self.keys.skills)}

    @property
    def next_draw(self) -> int:
        """What cards and skills add to the hand limit for the next draw."""
        return self.game.number(self.keys.next_draw)

    @property
    def skips(self) -> bool:
        """Whether the order token is face down, which skips the next turn."""
        return self.game.flag(self.keys.skips)

    @property
    def plundered(self) -> bool:
        """Whether the hero has plundered since the last turn."""
        return self.game.flag(self.keys.plundered)

    @property
    def trashed(self) -> tuple[str, ...]:
        """The starting cards that were thrown away."""
        return self.game.at(self.keys.trashed)

    @property
    def flipped(self) -> tuple[str, ...]:
        """The skills that lie face down."""
        return self.game.at(self.keys.flipped)

    @property
    def flipped_banners(self) -> tuple[str, ...]:
        return self.game.at(self.keys.flipped_banners)

    @property
    def tokens(self) -> tuple[str, ...]:
        """The faction tokens held."""
        return self.game.at(self.keys.tokens)

    @property
    def rewards(self) -> tuple[str, ...]:
        """What is due at the end of the turn."""
        return self.game.at(self.keys.rewards)

    @property
    def die(self) -> tuple[str, ...]:
        """The Source die kept aside, if there is one."""
        return self.game.at(self.keys.die)

    @property
    def tactic(self) -> str:
        return "".join(self.game.at(tactic(self.id)))

    @property
    def acts_on_pick(self) -> bool:
        """Whether the hero's tactic is one that is played when it is picked."""
        card = self.catalog.tactics.get(self.tactic)
        return card is not None and card.use == "on-pick" and bool(card.ways)

    @property
    def roster(self) -> list[Recruit]:
        """All units, with any that the present combat has destroyed, so that handles hold until it ends."""
        places = [Place(place) for place in self.game.at(self.keys.units)]
        ids = [self.game.at(place)[0] for place in places]
        return [self._recruit(*unit) for unit in zip(handles(ids), ids, places, strict=True)]

    @property
    def units(self) -> list[Recruit]:
        return [unit for unit in self.roster if not unit.destroyed]

    @property
    def command(self) -> int:
        banners = sum(unit.gift.command_tokens for unit in self.units if unit.gift)
        skills = sum(skill.command_tokens for skill in self.skills.values())
        return self.level_token.command_tokens + self.game.number(self.keys.extra_command) + skills + banners

    def _recruit(self, handle: str, key: str, place: Place) -> Recruit:
        game, keys = self.game, of_unit(place)
        banner = game.word(keys.banner)
        in_force = [
            one for one in traces.in_force(game, self.id, Gives.UNIT_ARMOR, Gives.RESIST) if one.target in ("", place)
        ]
        resisted = {one.term.words[0] for one in in_force if one.term.gives == Gives.RESIST}
        return Recruit(
            handle,
            key,
            self.catalog.units[key],
            place,
            spent=game.flag(keys.spent),
            wounds=game.number(keys.wounds),
            destroyed=game.flag(keys.destroyed),
            bonded=game.flag(keys.bonded),
            banner=banner,
            gift=self.catalog.cards[banner].attached if banner else None,
            more_armor=sum(one.term.amount for one in in_force),
            more_resistances=tuple(one for one in RESISTANCES if resisted & {one, "everything"}),
        )
