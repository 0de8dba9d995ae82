"""Cards' effects on enemies, and the immunities that turn them away."""

from dataclasses import replace

from tracker.catalog.base import BASIC_COLORS, Ability
from tracker.notation.lines import change, listed, number, split_at
from tracker.notation.names import find, normal, plain
from tracker.rules.combat import outcome
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.state import arithmetic, keys
from tracker.rules.state.arithmetic import FIRST_EFFECTS, LOSABLE, ON_AN_ATTACK, Effect, EffectKind, Foe
from tracker.rules.state.combat import Combat, Phase, Strike, in_combat, write_effect
from tracker.rules.state.refusal import Refusal

KINDS = {
    EffectKind.ARMOR: "has armor {amount:+d}",
    EffectKind.ATTACK: "has attack {amount:+d}",
    EffectKind.NO_ATTACK: "does not attack",
    EffectKind.DESTROY: "is destroyed",
    EffectKind.UNFORTIFY: "loses its fortifications",
    EffectKind.IGNORE_SITE: "loses the fortification of sites and walls",
    EffectKind.STRIP_RESISTANCES: "loses its resistances",
    EffectKind.LOSE: "loses {ability}",
    EffectKind.ARMOR_TO: "has armor {amount}",
    EffectKind.CANCEL: "has that attack cancelled",
    EffectKind.CUMBERSOME: "is cumbersome",
    EffectKind.DISARM: "loses the abilities of that attack",
    EffectKind.HARDER: "takes {amount} more to block",
    EffectKind.NO_DEFEND: "cannot defend",
    EffectKind.NO_SUMMON: "summons nothing",
    EffectKind.QUENCH: "has no {ability} in that attack",
}
_BARE = tuple(kind for kind in FIRST_EFFECTS if kind not in (EffectKind.ARMOR, EffectKind.ATTACK, EffectKind.LOSE))
"""The effects that take neither an amount nor an ability."""


def require_combat(play: Play) -> Combat:
    """The combat in progress, which from now on takes no more enemies."""
    if not in_combat(play):
        raise Refusal(f"No combat is being fought.{' This one is over.' if play.lone else ''}", "combat")
    combat = Combat(play)
    if play.addressed and play.actor.id != combat.hero.id:
        raise Refusal(f"This is {combat.hero.name}'s combat.", "combat")
    play.set(Combat.begun, True)
    return combat


def find_strike(combat: Combat, text: str) -> Strike:
    name, _, index = text.partition("/")
    foe = combat.find(name.strip())
    if not foe.attacks:
        raise Refusal(f"{foe.name} has no attack.", "blocking")
    return Strike(foe, number(index.strip(), 1, len(foe.attacks)) - 1 if index else 0)


def declare(play: Play, foe: Foe, effect: Effect, attack: int = 0) -> None:
    play.put(write_effect(effect, attack), keys.of_foe(foe.handle).effects)


def _read_effect(text: str) -> Effect:
    words = text.split()
    colors = frozenset(word for word in words if word in BASIC_COLORS)
    words = [word for word in words if word not in colors]
    if words[:1] == ["lose"]:
        ability = " ".join(words[1:]).removesuffix(" resistance")
        lost = find(ability, plain(LOSABLE), "an ability or a resistance")
        return Effect(EffectKind.LOSE, colors=colors, ability=LOSABLE[lost])
    if words[:1] in (["armor"], ["armour"], ["attack"]):
        return Effect(EffectKind(normal(words[0])), change(" ".join(words[1:])), colors)
    kind = find(" ".join(words), plain(_BARE), "an effect (or armor -N, attack -N, lose ABILITY)")
    return Effect(EffectKind(kind), colors=colors)


def _hidden(combat: Combat) -> list[Foe]:
    """The summoners for whom a token stands in."""
    return combat.summoners if combat.phase in (Phase.BLOCK, Phase.DAMAGE) else []


def targetable(combat: Combat) -> list[Foe]:
    hidden = _hidden(combat)
    return [foe for foe in combat.foes if not foe.defeated and foe not in hidden]


@verb("effect [COLOUR] EFFECT on ENEMY, ... | all", "a card's effect, such as `armor -2` or `no-attack`", "combat")
def _effect(play: Play, text: str) -> None:
    """`no-attack` on one attack of several, as in `hydra/2`, cancels that one."""
    combat = require_combat(play)
    what, names = split_at(text, "on")
    effect = _read_effect(what)
    if names is None and len(combat.living) > 1:
        raise Refusal(f"Say on whom, as in `effect {what} on {combat.living[0].handle}`.", "notation")
    if names == "all":
        for foe in targetable(combat):
            for index in range(len(foe.attacks) if effect.kind == EffectKind.ATTACK else 1):
                inflict(play, Strike(foe, index), effect, gently=True)
    else:
        named = {find_strike(combat, name).handle: name for name in listed(names or combat.living[0].handle)}
        for strike, name in [(find_strike(combat, name), name) for name in named.values()]:
            single = effect.kind == EffectKind.NO_ATTACK and "/" in name and len(strike.foe.attacks) > 1
            inflict(play, strike, replace(effect, kind=EffectKind.CANCEL) if single else effect)
    if not combat.living:
        outcome.conclude(play)


def inflict(play: Play, strike: Strike, effect: Effect, *, gently: bool = False) -> None:
    """Put an effect on an enemy that is open to it. Where it is not, the line is refused, or `gently` told so."""
    combat = Combat(play)
    foe = combat.foe(strike.foe.handle)
    if effect.kind in ON_AN_ATTACK and not foe.attacks:
        return
    if not gently and any(foe.handle == one.handle for one in _hidden(combat)):
        play.protest(f"{foe.name} cannot be targeted while the token that it summoned stands in.", "summon")
    if foe.untargetable and effect.kind == EffectKind.DESTROY:
        if gently:
            return
        raise Refusal(f"{foe.name} falls only with his last troop.", play.special.commander_topic)
    if foe.role == "summon" and effect.kind in (EffectKind.NO_ATTACK, EffectKind.CANCEL):
        if gently:
            return
        play.protest("A summoned attack can be cancelled only before its token is drawn.", "summon")
    if immunity := arithmetic.immunity(foe, effect):
        arcane = immunity == Ability.ARCANE_IMMUNITY
        why = "arcane immunity" if arcane else f"{immunity} resistance"
        why = f"{immunity} from its city, not from its token" if immunity in foe.lent else why
        if gently:
            play.say(f"{foe.name} ignores it: {why}.", "resistance")
            return
        play.protest(f"{foe.name} ignores that effect: it has {why}.", "arcane-immunity" if arcane else "resistance")
    _apply(play, Strike(foe, strike.index), effect)


def _apply(play: Play, strike: Strike, effect: Effect) -> None:
    name = strike.name if effect.kind in ON_AN_ATTACK else strike.foe.name
    if strike.foe.defeated:
        return
    play.say(f"{name} {KINDS[effect.kind].format(amount=effect.amount, ability=effect.ability)}.", "combat")
    if effect.kind == EffectKind.DESTROY:
        outcome.defeat(play, strike.foe)
    else:
        declare(play, strike.foe, effect, strike.index)
