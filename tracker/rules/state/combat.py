"""The current or last combat, read from the game. It stores who fights and what was declared, never what is needed."""

from dataclasses import dataclass, replace
from typing import Literal

from tracker.catalog.base import Vocabulary
from tracker.catalog.land import Fight
from tracker.catalog.tokens import City
from tracker.game.keys import Flag, Place, Prefix, Word
from tracker.notation.names import find_copy
from tracker.rules.state import keys, sites
from tracker.rules.state.arithmetic import LOSABLE, Attack, Effect, EffectKind, Fate, Foe, affected, make_foe
from tracker.rules.state.board import Space
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.views import Field, View, flag, number, one_of, place, places, word


class Phase(Vocabulary):
    """Where a combat stands. NONE is before the game's first, and OVER lasts until the next begins."""

    NONE = ""
    RANGED = "ranged"
    BLOCK = "block"
    DAMAGE = "damage"
    ATTACK = "attack"
    OVER = "over"


PHASES = (Phase.RANGED, Phase.BLOCK, Phase.DAMAGE, Phase.ATTACK)
"""The phases of a combat that is being fought, in order."""


def combat_first(pos: Position) -> Refusal:
    """The refusal of a correction that cannot be made during a combat."""
    return Refusal(f"Finish the combat first, or {pos.voiced('`undo`', 'undo')} to before it.", "corrections")


def in_combat(pos: Position, hero: Hero | None = None) -> bool:
    """Whether a combat is being fought: by anyone, or by this hero."""
    game = pos.game
    return game.word(Combat.recorded_phase) in PHASES and (hero is None or game.word(Combat.hero_id) == hero.id)


def write_effect(effect: Effect, attack: int) -> str:
    """An effect on an enemy, or on one of its attacks, as a save holds it."""
    return f"{effect.kind}|{effect.amount}|{effect.ability or ''}|{attack}"


def _read_effect(text: str) -> tuple[Effect, int]:
    kind, amount, lost, attack = text.split("|")
    return Effect(EffectKind(kind), int(amount), ability=LOSABLE[lost] if lost else None), int(attack)


@dataclass(frozen=True, slots=True)
class Strike:
    """One attack of one enemy, as `block` and `damage` name it."""

    foe: Foe
    index: int

    @property
    def attack(self) -> Attack:
        return self.foe.attacks[self.index]

    @property
    def handle(self) -> str:
        return f"{self.foe.handle}/{self.index + 1}" if self.index else self.foe.handle

    @property
    def name(self) -> str:
        return f"{self.foe.name} (attack {self.index + 1})" if len(self.foe.attacks) > 1 else self.foe.name


class Combat(View):
    """The combat that is being fought, or else the last one."""

    ALL = Prefix("combat.")
    ENROLLED = Prefix("combat.foe")
    """The list of enemies, and the tracks of each."""
    _FATES = "combat.unit."

    hero_id = word("combat.hero")
    recorded_phase: Field[Word[Phase], Phase] = one_of("combat.phase")
    fight_key = word("combat.fight")
    """The terms of the fight, as `Position.fight` names them."""
    space_name = word("combat.space")
    city_colors = place("combat.cities")
    garrison_place: Field[Word[Place], Place] = one_of("combat.garrison")
    """Where the site's own enemies lie; empty in a fight with rampagers alone."""
    sources = places("combat.sources")
    """Every place whose tokens take part."""
    handles = place("combat.foes")
    commander = word("combat.commander")
    """Who leads the enemies, in a combat with a host."""
    fortified = flag("combat.fortified")
    """The host stands on a fortified site."""
    begun = flag("combat.begun")
    """Something has been declared, so no enemy can join any more."""
    shared = flag("combat.shared")
    """This is one hero's share of a larger fight."""
    cooperative = flag("combat.cooperative")
    """That larger fight is a cooperative assault."""
    path = number("combat.path")
    """The Move cost of the maze's path that was taken."""
    companions = places("combat.companions")
    cloaked = number("combat.cloaked")
    """How many wounds the hero may still escape."""

    defeated = place("combat.defeated")
    fame = number("combat.fame")
    printed_fame = number("combat.printed_fame")
    """Of the fallen defenders whose fame is halved or doubled."""
    reputation = number("combat.reputation")
    wounds = number("combat.wounds")
    """Those that went to the hand."""
    wounds_to_discard = number("combat.wounds_to_discard")
    knocked_out = flag("combat.knocked_out")
    hand_discarded = flag("combat.hand_discarded")
    redrawn = number("combat.cards.redrawn")
    """The cards that named plays have drawn since the hand was discarded, less those played."""
    conquered = flag("combat.conquered")

    def __init__(self, pos: Position) -> None:
        super().__init__(pos.game)
        self.pos = pos

    @staticmethod
    def walled(source: Place) -> Flag:
        """A wall lies between the hero and the enemies of this place."""
        return Flag(f"combat.walled.{source}")

    @classmethod
    def fate_of(cls, unit: Recruit) -> Word[Fate | Literal[""]]:
        return Word(cls._FATES + unit.handle)

    @property
    def exists(self) -> bool:
        return bool(self.recorded_phase)

    @property
    def phase(self) -> Phase:
        return Phase(self.recorded_phase)

    @property
    def hero(self) -> Hero:
        return self.pos.hero(self.hero_id)

    @property
    def fight(self) -> Fight:
        return self.pos.fight(self.fight_key)

    @property
    def space(self) -> Space | None:
        return self.pos.board.spaces.get(self.space_name)

    @property
    def cities(self) -> list[City]:
        return [self.pos.catalog.city(color) for color in self.city_colors]

    @property
    def night_rules(self) -> bool:
        return self.fight.night_rules or self.pos.time == "night" or sites.is_dark(self.pos, self.space)

    @property
    def foes(self) -> list[Foe]:
        return [self.foe(handle) for handle in self.handles]

    @property
    def living(self) -> list[Foe]:
        """Those who must still be defeated; neither a summoned token nor an untargetable commander is among them."""
        return [foe for foe in self.foes if not (foe.defeated or foe.untargetable) and foe.role != "summon"]

    @property
    def won(self) -> bool:
        """Whether the site's own enemies have all fallen."""
        return bool(self.garrison_place) and not any(foe.role == "garrison" for foe in self.living)

    def source(self, foe: Foe) -> Place:
        """The place where the enemy's token lies."""
        return self.game.word(keys.of_foe(foe.handle).source)

    def foe(self, handle: str) -> Foe:
        game, own = self.game, keys.of_foe(handle)
        token, cities = game.word(own.token), self.cities if game.flag(own.in_city) else []
        card = self.pos.enemy(token, game.number(own.level))
        foe = make_foe(handle, token, card, game.word(own.role), game.number(own.fortifications), cities)
        for declared in game.at(own.effects):
            foe = affected(foe, *_read_effect(declared))
        states = (game.word(own.attack(index)) for index in range(len(foe.attacks)))
        return replace(
            foe,
            attacks=tuple(
                replace(one, state=state) if state else one for one, state in zip(foe.attacks, states, strict=True)
            ),
            defended=game.number(own.defended),
            vampiric=game.number(own.vampiric),
            has_defended=foe.has_defended or game.flag(own.has_defended),
            defeated=game.flag(own.defeated),
            untargetable=game.flag(own.untargetable),
            levels=game.number(own.levels),
        )

    def summoner_of(self, foe: Foe) -> Foe | None:
        """The enemy for whom a summoned token stands in."""
        handle = keys.summons.member(self.source(foe))
        return self.foe(handle) if foe.role == "summon" else None

    def stand_ins(self, foe: Foe) -> list[Foe]:
        """The tokens that attack in a summoner's place."""
        return [one for one in self.foes if one.role == "summon" and self.source(one) == keys.summons(foe.handle)]

    def was_blocked(self, foe: Foe) -> bool:
        """Whether the enemy attacked and was blocked in full. A summoner is, once all that it summoned is."""
        if self.phase == Phase.RANGED or not foe.attacks or foe.silenced:
            return False
        own = [attack for attack in foe.attacks if not attack.summon and attack.state != "cancelled"]
        summoned = self.stand_ins(foe)
        return bool(own or summoned) and all(one.blocked for one in own) and all(map(self.was_blocked, summoned))

    @property
    def blocked_foes(self) -> list[Strike]:
        """The enemies, still in the combat, whose own attacks were all blocked."""
        return [Strike(foe, 0) for foe in self.living if foe.fully_blocked and self.was_blocked(foe)]

    @property
    def summoners(self) -> list[Foe]:
        """The enemies that summon when the block phase starts."""
        return [foe for foe in self.living if not foe.silenced and any(attack.summon for attack in foe.attacks)]

    @property
    def strikes(self) -> list[Strike]:
        """The attacks that are neither blocked, cancelled nor dealt."""
        return [
            Strike(foe, index)
            for foe in self.foes
            if not foe.defeated and not foe.silenced
            for index, attack in enumerate(foe.attacks)
            if attack.block_needed and not attack.state and self.phase != Phase.ATTACK
        ]

    @property
    def empty_handed(self) -> bool:
        """Whether the hand was discarded, and holds no card that was drawn since."""
        return self.hand_discarded and not self.redrawn

    def unit_barred(self, unit: Recruit) -> bool:
        """Whether the site keeps this unit out. In a maze only the one taken along may act."""
        if self.fight.max_units:
            return unit.place not in self.companions
        return self.fight.no_units and not unit.bonded

    def unit_fate(self, unit: Recruit) -> Fate | Literal[""]:
        """What this combat has done to the unit; empty while it has been assigned no damage."""
        return self.game.word(self.fate_of(unit))

    @property
    def unit_fates(self) -> dict[str, str]:
        """Every fate on record, by handle. Once the combat is over, that includes units that it destroyed."""
        tracks = self.game.tracks.items()
        return {name.removeprefix(self._FATES): str(fate) for name, fate in tracks if name.startswith(self._FATES)}

    def knocks_out(self, more_wounds: int = 0) -> bool:
        """Whether the wounds so far, and these, knock out a hero who is not yet."""
        return not self.knocked_out and more_wounds >= self.wounds_to_knock_out

    @property
    def wounds_to_knock_out(self) -> int:
        """How many more wounds to hand knock the hero out. The hand limit counts without its bonuses."""
        return self.hero.level_token.hand_limit - self.wounds

    def takers(self, strike: Strike) -> list[Recruit]:
        """The units to which this attack's damage can be assigned."""
        return self.shields if strike.attack.reaches_units else []

    @property
    def shields(self) -> list[Recruit]:
        """The units that can still be assigned damage."""
        return [unit for unit in self.hero.units if not (unit.wounds or self.unit_fate(unit) or self.unit_barred(unit))]

    def find(self, text: str) -> Foe:
        """The enemy that a line names. It must still be in the fight."""
        foes = {foe.handle: foe for foe in self.foes}
        foe = foes[find_copy(text, {key: one.card.name for key, one in foes.items()}, "an enemy in this combat")]
        if foe.defeated:
            twins = [
                self.pos.voiced(one.handle, one.name)
                for one in foes.values()
                if one.token == foe.token and not one.defeated
            ]
            gone = "has gone" if foe.role == "summon" else "is already defeated"
            raise Refusal(f"{foe.name} {gone}." + (f" The other is {twins[0]}." if twins else ""), "combat")
        return foe
