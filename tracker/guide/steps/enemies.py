"""Each enemy of a combat as a card: its figures, its icons in words, and what each phase needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tracker.guide import things, traits
from tracker.guide.acts import About
from tracker.guide.traits import Trait
from tracker.rules.combat import explain, outcome, phases
from tracker.rules.combat.ordinary import Need, attack_need, block_need
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import Combat, Phase, Strike
from tracker.wording import counted


@dataclass(frozen=True, slots=True)
class Toll:
    """What attacks do to the hero if nothing stops them."""

    wounds: int
    poison: int
    knocks_out: bool
    paralyzes: bool

    @property
    def brief(self) -> str:
        return counted(self.wounds, "wound") + (f" +{self.poison} poison" if self.poison else "")

    def __str__(self) -> str:
        parts = [self.brief]
        if self.knocks_out or self.paralyzes:
            parts.append("knocked out" if self.knocks_out else "hand discarded")
        return ", ".join(parts)


@dataclass(frozen=True, slots=True)
class Blow:
    """One attack. While it is still to come it has a need and a toll, and afterwards a `fate`."""

    handle: str
    strength: str
    need: Need | None = None
    toll: Toll | None = None
    fate: Literal["", "blocked", "taken", "does not attack", "the token that it summons"] = ""


@dataclass(frozen=True, slots=True)
class EnemyCard:
    """`ranged` and `attack` are None for one that cannot be attacked."""

    handle: str
    digit: str
    name: str
    about: About
    color: str
    origin: str
    armor: int | None
    fame: int | None
    traits: tuple[Trait, ...]
    ranged: Need | None
    blows: tuple[Blow, ...]
    attack: Need | None
    defeated: bool

    @property
    def strength(self) -> str:
        return " + ".join(blow.strength for blow in self.blows) or "none"


def toll(combat: Combat, strikes: Sequence[Strike]) -> Toll:
    hits = [phases.foresee(combat, strike, []) for strike in strikes]
    wounds = sum(hit.wounds for hit in hits)
    poison, paralyzes = sum(hit.wounds_to_discard for hit in hits), any(hit.paralyzed for hit in hits)
    return Toll(wounds, poison, combat.knocks_out(wounds), paralyzes)


def _blow(combat: Combat, strike: Strike, coming: set[str]) -> Blow:
    attack, strength = strike.attack, explain.strength(strike.attack)
    if strike.handle in coming:
        return Blow(strike.handle, strength, block_need(attack), toll(combat, [strike]))
    if strike.foe.silenced:
        return Blow(strike.handle, strength, fate="does not attack")
    if attack.summon:
        return Blow(strike.handle, strength, fate="the token that it summons")
    return Blow(strike.handle, strength, fate="blocked" if attack.blocked else "taken" if attack.state else "")


def _origin(combat: Combat, foe: Foe) -> str:
    if summoner := combat.summoner_of(foe):
        return f"summoned by {summoner.name}"
    if foe.role == "rampager":
        return f"rampaging · reputation {outcome.rampager_reputation(combat.pos, foe):+d}"
    return ""


def cards(combat: Combat) -> tuple[EnemyCard, ...]:
    """An enemy keeps its digit for the whole combat. A summoned token that has gone is left out."""
    foes, coming = combat.foes, {strike.handle for strike in combat.strikes}
    found = []
    for number, foe in enumerate(foes, 1):
        if foe.role == "summon" and foe.defeated:
            continue
        target, about = foe.role != "summon" and not foe.untargetable, About("enemy", foe.token)
        open_to_attack = target and not foe.defeated
        found.append(
            EnemyCard(
                foe.handle,
                str(number % 10) if number <= 10 else "",
                foe.name,
                about,
                things.color(combat.pos, about),
                _origin(combat, foe),
                armor=foe.armor(last_phase=False) if target else None,
                fame=foe.card.fame if target else None,
                traits=traits.of(foe, ranged=combat.phase == Phase.RANGED, attacking=bool(coming)),
                ranged=attack_need([foe], foes, last_phase=False) if open_to_attack else None,
                blows=tuple(_blow(combat, Strike(foe, index), coming) for index in range(len(foe.attacks))),
                attack=attack_need([foe], foes, last_phase=True) if open_to_attack else None,
                defeated=foe.defeated,
            )
        )
    return tuple(found)
