"""The current or last combat, read from the game. It stores who fights and what was declared, never what is needed."""

from dataclasses import dataclass, replace

from tracker.catalog.land import Fight
from tracker.catalog.tokens import City
from tracker.notation.names import find_copy
from tracker.rules import sites
from tracker.rules.board import Space
from tracker.rules.combat.arithmetic import Attack, Effect, Foe, affected, make_foe
from tracker.rules.hero import Hero, Recruit
from tracker.rules.position import Position
from tracker.rules.refusal import Refusal

PHASES = ("ranged", "block", "damage", "attack")


def in_combat(pos: Position) -> bool:
    return pos.game.word("combat.phase") in PHASES


def foe_key(handle: str, name: str) -> str:
    return f"combat.foe.{handle}:{name}"


def write_effect(effect: Effect, attack: int) -> str:
    return f"{effect.kind}|{effect.amount}|{effect.ability}|{attack}"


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


class Combat:
    """A live view, as a hero is."""

    def __init__(self, pos: Position) -> None:
        self.pos = pos
        self.game = pos.game

    def number(self, name: str) -> int:
        return self.game.number(f"combat.{name}")

    @property
    def exists(self) -> bool:
        return bool(self.phase)

    @property
    def phase(self) -> str:
        """One of PHASES, or "over"."""
        return self.game.word("combat.phase")

    @property
    def hero(self) -> Hero:
        return self.pos.hero(self.game.word("combat.hero"))

    @property
    def fight_key(self) -> str:
        return self.game.word("combat.fight")

    @property
    def fight(self) -> Fight:
        return self.pos.fight(self.fight_key)

    @property
    def space(self) -> Space | None:
        return self.pos.board.spaces.get(self.game.word("combat.space"))

    @property
    def cities(self) -> list[City]:
        return [self.pos.catalog.city(color) for color in self.game.at("combat.cities")]

    @property
    def night_rules(self) -> bool:
        return self.fight.night_rules or self.pos.time == "night" or sites.is_dark(self.pos, self.space)

    @property
    def garrison_place(self) -> str:
        """Where the site's own enemies lie; empty in a fight with rampagers alone."""
        return self.game.word("combat.garrison")

    @property
    def commander(self) -> str:
        """Volkare or a faction's leader, in a combat with their host."""
        return self.game.word("combat.commander")

    @property
    def foes(self) -> list[Foe]:
        return [self.foe(handle) for handle in self.game.at("combat.foes")]

    @property
    def living(self) -> list[Foe]:
        """Those who must still be defeated; neither a summoned token nor Volkare is among them."""
        return [foe for foe in self.foes if not (foe.defeated or foe.untargetable) and foe.role != "summon"]

    @property
    def won(self) -> bool:
        """Whether the site's own enemies have all fallen."""
        return bool(self.garrison_place) and not any(foe.role == "garrison" for foe in self.living)

    def source(self, foe: Foe) -> str:
        """The place where the enemy's token lies."""
        return self.game.word(foe_key(foe.handle, "source"))

    def foe(self, handle: str) -> Foe:
        game = self.game

        def number(name: str) -> int:
            return game.number(foe_key(handle, name))

        token, role = game.word(foe_key(handle, "token")), game.word(foe_key(handle, "role"))
        cities = self.cities if number("in_city") else []
        foe = make_foe(handle, token, self.pos.enemy(token, number("level")), role, number("fortifications"), cities)
        for declared in game.at(foe_key(handle, "effects")):
            kind, amount, ability, attack = declared.split("|")
            foe = affected(foe, Effect(kind, int(amount), ability=ability), int(attack))
        states = (game.word(foe_key(handle, f"attack.{index}")) for index in range(len(foe.attacks)))
        return replace(
            foe,
            attacks=tuple(
                replace(one, state=state) if state else one for one, state in zip(foe.attacks, states, strict=True)
            ),
            defended=number("defended"),
            vampiric=number("vampiric"),
            has_defended=bool(number("has_defended")),
            defeated=bool(number("defeated")),
            untargetable=bool(number("untargetable")),
            levels=number("levels"),
        )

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
            if attack.value and not attack.state and self.phase != "attack"
        ]

    def unit_barred(self, unit: Recruit) -> bool:
        """Whether the site keeps this unit out. In a maze only the one taken along may act."""
        if self.fight.max_units:
            return unit.place not in self.game.at("combat.companions")
        return self.fight.no_units and not unit.bonded

    def unit_fate(self, unit: Recruit) -> str:
        """What this combat has done to the unit; empty while it has been assigned no damage."""
        return self.game.word(f"combat.unit.{unit.handle}")

    @property
    def shields(self) -> list[Recruit]:
        """The units that can still be assigned damage."""
        return [unit for unit in self.hero.units if not (unit.wounds or self.unit_fate(unit) or self.unit_barred(unit))]

    def find(self, text: str) -> Foe:
        """The enemy that a line names. It must still be in the fight."""
        foes = {foe.handle: foe for foe in self.foes}
        foe = foes[find_copy(text, {key: one.card.name for key, one in foes.items()}, "an enemy in this combat")]
        if foe.defeated:
            twins = [one.handle for one in foes.values() if one.token == foe.token and not one.defeated]
            gone = "has gone" if foe.role == "summon" else "is already defeated"
            raise Refusal(f"{foe.name} {gone}." + (f" The other is {twins[0]}." if twins else ""), "combat")
        return foe
