"""Going through the four phases, with the summons and the damage that come on the way."""

from collections.abc import Sequence

from tracker.catalog.base import Ability, Reach
from tracker.catalog.vocabulary import Gives, Trigger
from tracker.game.events import Task
from tracker.notation.lines import listed, number, split_at
from tracker.notation.names import find, plain
from tracker.notation.points import Points
from tracker.rules.combat import effects, explain, outcome, points, start
from tracker.rules.engine import agenda
from tracker.rules.engine import effects as terms
from tracker.rules.engine.agenda import runs
from tracker.rules.engine.decide import clear_the_way
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.heroes import deck, tracks, units
from tracker.rules.playing import performing
from tracker.rules.playing.choosing import Aim
from tracker.rules.state import arithmetic, keys, tasks, traces
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import PHASES, Combat, Phase, Strike, in_combat
from tracker.rules.state.facts import Scene
from tracker.rules.state.hero import Recruit
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.traces import Trace
from tracker.rules.supply import piles
from tracker.wording import counted, joined

_TITLES = {Phase.RANGED: "ranged and siege", Phase.BLOCK: "block", Phase.DAMAGE: "damage", Phase.ATTACK: "attack"}


def advance(play: Play, phase: Phase) -> Combat:
    """Move on to a phase, doing what those before it still owe. A phase never returns."""
    combat = effects.require_combat(play)
    if PHASES.index(phase) < PHASES.index(combat.phase):
        play.protest(f"The {_TITLES[phase]} phase is over.", "combat")
        return combat
    began = combat.phase
    if combat.phase == Phase.RANGED and phase != Phase.RANGED:
        open_block_phase(play)
        agenda.run(play)
        clear_the_way(play)
    if phase == Phase.ATTACK and combat.phase != Phase.ATTACK:
        for strike in combat.strikes:
            _deal(play, strike, [])
        outcome.dismiss_summons(play)
    play.set(Combat.recorded_phase, phase)
    if phase != began:
        points.lapse(play, phase)
    if phase == Phase.ATTACK and began != Phase.ATTACK:
        terms.fire(play, combat.hero, Trigger.ATTACK_PHASE)
    return combat


def open_block_phase(play: Play) -> None:
    combat = Combat(play)
    play.set(Combat.begun, True)
    play.set(Combat.recorded_phase, Phase.BLOCK)
    points.lapse(play, Phase.BLOCK)
    _summon(play, combat.summoners)


def _summon(play: Play, summoners: list[Foe]) -> None:
    """Each summoner draws the tokens that stand in for it."""
    combat, owed = Combat(play), []
    for foe in summoners:
        place = keys.summons(foe.handle)
        for pile in summoned_piles(combat, foe):
            piles.deal(play, pile, place)
        owed += [Task(tasks.NAME, combat.hero.id, place), Task(tasks.SUMMON, combat.hero.id, foe.handle)]
    play.next(*owed)


def summoned_piles(combat: Combat, foe: Foe) -> list[str]:
    """A faction's enemy summons from its own faction, while that has a token of the colour."""
    colors = [attack.summon for attack in foe.attacks if attack.summon]
    return [piles.faction_pile(combat.pos, color, foe.card.faction or "") for color in colors]


@runs(tasks.SUMMON)
def _enrol_summons(play: Play, task: Task) -> None:
    combat, place = Combat(play), keys.summons(task.subject)
    in_city = play.game.flag(keys.of_foe(task.subject).in_city)
    for token in play.game.at(place):
        summon = combat.foe(start.enrol(play, token, place, "summon", 0, in_city=in_city))
        play.say(f"{combat.foe(task.subject).name} summons {summon.name}: {explain.attacks_text(summon)}.", "summon")
        _summon(play, [summon] if summon.has("summon") else [])


@verb("phase block | damage | attack", "move on to a later phase", "combat")
def _phase(play: Play, text: str) -> None:
    phase = Phase(find(text, plain(PHASES[1:]), "a later phase"))
    advance(play, phase)
    play.say(f"On to the {phase} phase.", "combat")


def attack_aim(combat: Combat, targets: Sequence[Foe], *, last: bool) -> Aim:
    def worth(term: Points) -> float:
        reaches = arithmetic.reaches(targets) or (Reach.RANGED, Reach.SIEGE)
        usable = term.reach != Reach.MOVE and (last or term.reach in reaches)
        return arithmetic.attack_total([term, term], targets) if usable else 0

    return Aim(Gives.ATTACK, [Strike(foe, 0) for foe in targets], worth)


def block_aim(strike: Strike) -> Aim:
    def worth(term: Points) -> float:
        return (
            2 * term.value if term.reach == Reach.MOVE else arithmetic.block_total([term, term], strike.attack.element)
        )

    return Aim(Gives.BLOCK, [strike], worth)


def open_strike(combat: Combat, text: str) -> Strike:
    """The attack that a `block` or `damage` names, which must still be coming."""
    if "," in text:
        raise Refusal("Each attack is blocked or taken on its own.", "blocking", hint="Join several with `;`.")
    if not text and len(combat.strikes) == 1:
        return combat.strikes[0]
    strike = effects.find_strike(combat, text)
    if strike.attack.summon:
        raise Refusal(f"{strike.foe.name} does not attack itself; the token that it summoned does.", "summon")
    if strike.foe.silenced:
        raise Refusal(f"{strike.foe.name} does not attack in this combat.", "blocking")
    if strike.attack.state or strike.attack.blocked:
        others = [
            combat.pos.voiced(one.handle, one.name) for one in combat.strikes if one.foe.token == strike.foe.token
        ]
        hint = f" Still to come: {joined(others)}." if others else ""
        raise Refusal(f"The attack of {strike.name} is already {strike.attack.state or 'down to 0'}.{hint}", "blocking")
    return strike


@verb("damage ENEMY [to UNIT, ...]", "assign an attack's damage to units in order, and the rest to the hero", "combat")
def _damage(play: Play, text: str) -> None:
    name, targets = split_at(text, "to")
    combat = advance(play, Phase.DAMAGE)
    strike = open_strike(combat, name)
    hero = combat.hero
    words = [word for word in listed(targets) if word not in ("hero", hero.id)] if targets is not None else []
    chosen = [units.find_unit(hero, word) for word in words]
    if len({unit.handle for unit in chosen}) < len(chosen):
        raise Refusal("A unit takes damage only once in a combat.", "damage")
    if chosen and (sheltering := traces.in_force(play.game, hero.id, Gives.SHELTER)):
        play.protest(f"After {sheltering[0].name(play.catalog)}, no damage can go to units.", "damage")
    chosen = [unit for unit in chosen if unit not in _drawing_fire(combat, strike)]
    if chosen and not strike.attack.reaches_units:
        play.protest(f"{strike.foe.name} is an assassin: its damage cannot go to units.", "assassination")
    for unit in chosen:
        if combat.unit_barred(unit):
            play.protest(f"{unit.name} cannot take part in this combat.", "combat")
        elif unit.wounds or combat.unit_fate(unit):
            why = "is wounded" if unit.wounds else "was already assigned damage in this combat"
            play.protest(f"{unit.name} {why}, and cannot take more.", "damage")
    _deal(play, strike, chosen)


def foresee(combat: Combat, strike: Strike, chosen: list[Recruit]) -> arithmetic.Hit:
    """What the attack would do if it went to these units and then to the hero."""
    hit, vampiric = _unspared(combat, strike, chosen), Ability.VAMPIRIC in strike.attack.abilities
    spared = _spared(combat, hit, chosen)
    wounds = max(hit.wounds - combat.cloaked, 0)
    return arithmetic.Hit(
        tuple("unhurt" if unit in spared else fate for unit, fate in zip(chosen, hit.units, strict=False)),
        wounds,
        min(hit.wounds_to_discard, wounds),
        hit.paralyzed and bool(wounds),
        hit.vampiric - (len(spared) + hit.wounds - wounds) * vampiric,
    )


def _drawing_fire(combat: Combat, strike: Strike) -> list[Recruit]:
    """The units that have drawn this attack onto themselves."""
    drawing = traces.in_force(combat.game, combat.hero.id, Gives.DRAW_FIRE)
    return [
        unit for unit in combat.shields if any((one.id, one.target) == (unit.handle, strike.handle) for one in drawing)
    ]


def _absorbing(combat: Combat, strike: Strike) -> list[Trace]:
    scene = Scene(combat.pos, combat.hero, strike=strike)
    return [one for one in traces.in_force(combat.game, combat.hero.id, Gives.ABSORB) if scene.holds(one.term.test)]


def _unspared(combat: Combat, strike: Strike, chosen: list[Recruit], *, absorbing: bool = True) -> arithmetic.Hit:
    absorbed = sum(one.term.amount for one in _absorbing(combat, strike)) if absorbing else 0
    shields = [(unit.armor, unit.resistances) for unit in chosen]
    return arithmetic.assign(strike.attack, shields, combat.hero.armor, absorbed)


def _spared(combat: Combat, hit: arithmetic.Hit, chosen: list[Recruit]) -> list[Recruit]:
    """The units whose banner cancels the wound that they would take."""
    hurt = (unit for unit, fate in zip(chosen, hit.units, strict=False) if fate != "unhurt")
    flipped = combat.hero.flipped_banners
    return [unit for unit in hurt if unit.gift and unit.gift.spares_a_wound and unit.banner not in flipped]


def _use_up_protection(play: Play, strike: Strike, chosen: list[Recruit]) -> None:
    combat = Combat(play)
    hit = _unspared(combat, strike, chosen)
    for unit in _spared(combat, hit, chosen):
        play.put(unit.banner, combat.hero.keys.flipped_banners)
        play.say(f"The {play.catalog.cards[unit.banner].name} is flipped, and spares {unit.name}.", "banners")
    if hit != _unspared(combat, strike, chosen, absorbing=False):
        for used in _absorbing(combat, strike):
            play.say(f"{used.name(play.catalog)} takes {used.term.amount} off the damage.", "damage")
            for part in traces.in_force(play.game, combat.hero.id, Gives.ABSORB):
                if part.serial == used.serial:
                    terms.drop(play, part)
    if escaped := min(hit.wounds, combat.cloaked):
        play.add(Combat.cloaked, -escaped)
        play.say(f"{combat.hero.name} escapes {counted(escaped, 'wound')}.", "factions")


def _deal(play: Play, strike: Strike, chosen: list[Recruit]) -> None:
    combat = Combat(play)
    chosen = [*_drawing_fire(combat, strike), *chosen]
    hit, handle = foresee(combat, strike, chosen), strike.foe.handle
    performing.note_units(play, [handle] if chosen else [])
    play.set(keys.of_foe(handle).attack(strike.index), "dealt")
    brutal = " (brutal)" if Ability.BRUTAL in strike.attack.abilities else ""
    armor = f" against armor {combat.hero.armor}" if not chosen else ""
    result = explain.hit_text(hit, chosen)
    play.say(f"The attack of {strike.name} deals {strike.attack.damage} damage{brutal}{armor}: {result}.", "damage")
    _use_up_protection(play, strike, chosen)
    for unit, fate in zip(chosen, hit.units, strict=False):
        play.set(Combat.fate_of(unit), fate)
        play.set(unit.keys.destroyed, fate == "destroyed")
        play.add(unit.keys.wounds, {"wounded": 1, "poisoned": 2}.get(fate, 0))
        if unit.card.damage_influence:
            play.say(f"{unit.name} must be paid {unit.card.damage_influence} influence to take damage.", "units")
    if hit.paralyzed:
        tracks.note_lost_hand(play)
        deck.discard_all_but_wounds(play, combat.hero)
    if hit.vampiric and strike.foe.role != "summon":
        play.add(keys.of_foe(handle).vampiric, hit.vampiric)
        play.say(f"{strike.foe.name} is vampiric: armor +{hit.vampiric}.", "damage")
    tracks.take_wounds(play, combat.hero, hit.wounds, hit.wounds_to_discard)


@verb("done", "finish the combat; unblocked damage goes to the hero", "answer", lone=True)
def _done(play: Play, text: str) -> None:
    if in_combat(play):
        clear_the_way(play)
        advance(play, Phase.ATTACK)
        outcome.conclude(play)
    elif not Combat(play).exists:
        effects.require_combat(play)


@verb("won [wounds N]", "every enemy is defeated, with that many wounds to hand", "combat")
def _won(play: Play, text: str) -> None:
    combat = effects.require_combat(play)
    wounds = number(text.replace("wounds", "").replace("wound", "").strip(), 0, 99) if text else 0
    play.say(f"{combat.hero.name} wins the combat, with {counted(wounds, 'wound')}.", "combat")
    tracks.take_wounds(play, combat.hero, wounds)
    for foe in combat.living:
        outcome.defeat(play, foe)
    outcome.conclude(play)
