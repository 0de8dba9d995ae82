"""Cards' effects on enemies, and the immunities that turn them away."""

from tracker.catalog.base import ABILITIES, BASIC_COLORS
from tracker.notation.lines import change, listed, number, split_at
from tracker.notation.names import find, plain
from tracker.rules.combat import arithmetic, outcome
from tracker.rules.combat.arithmetic import Effect, Foe
from tracker.rules.combat.state import Combat, Strike, foe_key, in_combat, write_effect
from tracker.rules.play import Play
from tracker.rules.refusal import Refusal, Topic
from tracker.rules.verbs import verb

KINDS = {
    "armor": "has armor {amount:+d}",
    "attack": "has attack {amount:+d}",
    "no-attack": "does not attack",
    "destroy": "is destroyed",
    "unfortify": "loses its fortifications",
    "ignore-site": "loses the fortification of sites and walls",
    "strip-resistances": "loses its resistances",
    "lose": "loses {ability}",
}
_LOSABLE = (*ABILITIES, "elusive", "physical", "fire", "ice")


def require_combat(play: Play) -> Combat:
    """The combat in progress, which from now on takes no more enemies."""
    if not in_combat(play):
        raise Refusal("No combat is being fought." + " This one is over." * play.lone, "combat")
    combat = Combat(play)
    if play.addressed and play.actor.id != combat.hero.id:
        raise Refusal(f"This is {combat.hero.name}'s combat.", "combat")
    play.set("combat.begun", 1)
    return combat


def find_strike(combat: Combat, text: str) -> Strike:
    name, _, index = text.partition("/")
    foe = combat.find(name.strip())
    if not foe.attacks:
        raise Refusal(f"{foe.name} has no attack.", "blocking")
    return Strike(foe, number(index.strip(), 1, len(foe.attacks)) - 1 if index else 0)


def declare(play: Play, foe: Foe, effect: Effect, attack: int = 0) -> None:
    play.put(write_effect(effect, attack), foe_key(foe.handle, "effects"))


def _read_effect(text: str) -> Effect:
    words = text.split()
    colors = frozenset(word for word in words if word in BASIC_COLORS)
    words = [word for word in words if word not in colors]
    if words[:1] == ["lose"]:
        ability = " ".join(words[1:]).removesuffix(" resistance")
        return Effect("lose", colors=colors, ability=find(ability, plain(_LOSABLE), "an ability or a resistance"))
    if words[:1] in (["armor"], ["armour"], ["attack"]):
        return Effect(words[0].replace("ou", "o"), change(" ".join(words[1:])), colors)
    simple = plain(kind for kind, told in KINDS.items() if "{" not in told)
    return Effect(find(" ".join(words), simple, "an effect (or armor -N, attack -N, lose ABILITY)"), colors=colors)


@verb("effect [COLOUR] EFFECT on ENEMY, ... | all", "a card's effect, such as `armor -2` or `no-attack`", "combat")
def _effect(play: Play, text: str) -> None:
    combat = require_combat(play)
    what, names = split_at(text, "on")
    effect = _read_effect(what)
    if names is None and len(combat.living) > 1:
        raise Refusal(f"Say on whom, as in `effect {what} on {combat.living[0].handle}`.", "notation")
    hidden = {foe.handle for foe in combat.summoners} if combat.phase in ("block", "damage") else set()
    if names == "all":
        present = [foe for foe in combat.foes if not foe.defeated and foe.handle not in hidden]
        strikes = [Strike(foe, i) for foe in present for i in range(len(foe.attacks) if effect.kind == "attack" else 1)]
    else:
        strikes = [find_strike(combat, name) for name in listed(names or combat.living[0].handle)]
    for strike in {strike.handle: strike for strike in strikes}.values():
        foe = combat.foe(strike.foe.handle)
        if foe.handle in hidden:
            play.protest(f"{foe.name} cannot be targeted while the token that it summoned stands in.", "summon")
        if foe.untargetable and effect.kind == "destroy" and names != "all":
            raise Refusal(f"{foe.name} falls only with his last troop.", "volkare")
        if foe.role == "summon" and effect.kind == "no-attack":
            if names == "all":
                continue
            play.protest("A summoned attack can be cancelled only before its token is drawn.", "summon")
        if immunity := arithmetic.immunity(foe, effect):
            if names == "all":
                play.say(f"{foe.name} ignores it: {immunity}.", "resistance")
                continue
            topic: Topic = "arcane-immunity" if immunity.startswith("arcane") else "resistance"
            play.protest(f"{foe.name} ignores that effect: it has {immunity}.", topic)
        _apply(play, Strike(foe, strike.index), effect)
    if not combat.living:
        outcome.conclude(play)


def _apply(play: Play, strike: Strike, effect: Effect) -> None:
    name = strike.name if effect.kind == "attack" else strike.foe.name
    if strike.foe.defeated:
        return
    play.say(f"{name} {KINDS[effect.kind].format(amount=effect.amount, ability=effect.ability)}.", "combat")
    if effect.kind == "destroy":
        outcome.defeat(play, strike.foe)
    else:
        declare(play, strike.foe, effect, strike.index)
