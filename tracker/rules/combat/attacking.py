"""`shoot`, `attack` and `feint`: attack points against a group of enemies."""

from collections.abc import Sequence

from tracker.catalog.base import Reach
from tracker.catalog.vocabulary import Trigger
from tracker.notation.lines import listed, number, split_at
from tracker.rules.combat import effects, explain, leaders, ordinary, outcome, phases, points
from tracker.rules.engine import effects as terms
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.playing.points import Sum
from tracker.rules.state import arithmetic, keys
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import Combat, Phase, Strike
from tracker.rules.state.refusal import Refusal
from tracker.wording import joined


@verb("shoot ENEMY, ... [with POINTS]", "defeat enemies in the ranged and siege phase", "combat")
def _shoot(play: Play, text: str) -> None:
    _strike(play, text, Phase.RANGED)


@verb("attack ENEMY, ... [with POINTS]", "defeat enemies in the attack phase", "combat")
def _attack(play: Play, text: str) -> None:
    _strike(play, text, Phase.ATTACK)


def _targets(combat: Combat, text: str) -> list[Foe]:
    if text == "all" or (not text and len(combat.living) == 1):
        return combat.living
    targets = list({foe.handle: foe for foe in map(combat.find, listed(text))}.values())
    if summon := next((foe for foe in targets if foe.role == "summon"), None):
        raise Refusal(f"{summon.name} was summoned: it can be blocked, but not attacked.", "summon")
    if commander := next((foe for foe in targets if foe.untargetable), None):
        raise Refusal(
            f"{commander.name} cannot be attacked: he falls with his last troop.", combat.pos.special.commander_topic
        )
    if not targets:
        raise Refusal("Name an enemy.", "notation")
    return targets


def _read_levels(combat: Combat, text: str) -> tuple[str, int]:
    """The names without a leader's `*N`, and the levels that it asks for."""
    names, levels = [], 1
    for item in text.split(","):
        name, star, count = (part.strip() for part in item.partition("*"))
        names.append(name)
        if star:
            foe = combat.find(name)
            if not foe.levels:
                raise Refusal(f"{foe.name} has no levels.", "notation", hint=f"Only a leader takes `*{count}`.")
            levels = number(count, 1, foe.levels)
    return ", ".join(names), levels


def _strike(play: Play, text: str, phase: Phase) -> None:
    """What the line plays comes first, since that may change the enemies."""
    names, written = split_at(text, "with")
    names, levels = _read_levels(effects.require_combat(play), names)
    _targets(effects.require_combat(play), names)
    combat = phases.advance(play, phase)
    targets, last = _targets(combat, names), phase == Phase.ATTACK
    played = points.bring(play, written, phases.attack_aim(combat, targets, last=last))
    targets = [foe for target in targets if not (foe := combat.foe(target.handle)).defeated]
    if not targets:
        return
    group = joined(foe.name for foe in targets)
    reaches = arithmetic.reaches(targets)
    if not last and not reaches:
        play.protest(f"Fortified twice, {group} cannot be attacked before the attack phase.", "fortification")
    need = explain.attack_need(targets, combat.foes, last_phase=last)
    leader = next((foe for foe in targets if foe.levels), None)
    if leader and play.game.flag(keys.of_foe(leader.handle).struck(phase)):
        play.protest(f"Only one attack in each phase may include {leader.name}.", "leaders")
    defenders = arithmetic.defended(targets, combat.foes)
    bonuses = {target.handle: defender.card.defend for defender, target in defenders}
    per_level = leader.armor(last_phase=last) + bonuses.get(leader.handle, 0) if leader else 0
    if leader:
        need += f"; {per_level} more for each further level"
    gathered = points.gather(play, played, phases.attack_aim(combat, targets, last=last))
    if points.is_to_be_checked(written, gathered):
        given = gathered.points
        if not last:
            _require_reach(play, gathered, reaches, need)
        total = arithmetic.attack_total(given, targets)
        needed = arithmetic.attack_needed(targets, combat.foes, last_phase=last) + (levels - 1) * per_level
        if total < needed:
            short = f"That counts {total}, {needed - total} short. The attack on {group} needs {need}."
            spoken = ordinary.shortfall(lambda more: arithmetic.attack_total([*given, more], targets) >= needed)
            feint = f"`feint {names}` spends a Defend bonus on purpose." if defenders else ""
            play.protest(play.voiced(short, spoken), "attacking", feint)
        elif leader:
            levels = min(levels + (total - needed) // per_level, leader.levels)
        elif total >= arithmetic.attack_needed(targets, combat.foes, last_phase=last, large_first=True):
            defenders = arithmetic.defended(targets, combat.foes, large_first=True)
        if not leader and not defenders:
            points.give_change(play, gathered, lambda fewer: arithmetic.attack_total(fewer, targets) >= needed)
    play.say(f"{combat.hero.name} {'strikes' if leader else 'defeats'} {group} ({need}).", "attacking")
    _defend(play, defenders)
    for foe in targets:
        if foe is leader:
            play.set(keys.of_foe(foe.handle).struck(phase), True)
            leaders.take_levels(play, foe, levels)
        else:
            outcome.defeat(play, foe)
    for foe in (foe for foe in targets if combat.foe(foe.handle).defeated):
        terms.fire(play, combat.hero, Trigger.IT_KILLS, strike=Strike(foe, 0), only=points.part_of(gathered))
    points.forget_follow_ups(play, gathered)
    if not combat.living:
        outcome.conclude(play)


def _require_reach(play: Play, gathered: Sum, reaches: Sequence[Reach], need: str) -> None:
    """A bare number is taken for a ranged attack; a card is what it says."""
    if reaches == (Reach.SIEGE,) and any(term.reach != Reach.SIEGE for term in gathered.points):
        needs = play.voiced(f" Needs {need}.", "")
        play.protest(f"Only siege attacks reach a fortified enemy in this phase.{needs}", "fortification")
    elif any(part.piece.kind in ("card", "skill") and not part.points.reach for part in gathered.parts):
        play.protest("Only ranged and siege attacks count in this phase.", "attacking")


def _defend(play: Play, defenders: list[tuple[Foe, Foe]]) -> None:
    for defender, target in defenders:
        play.set(keys.of_foe(defender.handle).has_defended, True)
        play.set(keys.of_foe(target.handle).defended, defender.card.defend)


@verb("feint ENEMY, ... [with POINTS]", "attack too weakly on purpose, to use a Defend bonus up", "combat")
def _feint(play: Play, text: str) -> None:
    names, written = split_at(text, "with")
    combat = effects.require_combat(play)
    combat = phases.advance(play, Phase.RANGED if combat.phase == Phase.RANGED else Phase.ATTACK)
    targets, last = _targets(combat, names), combat.phase == Phase.ATTACK
    defenders = arithmetic.defended(targets, combat.foes, large_first=True)
    if not defenders:
        raise Refusal("No Defend bonus can be drawn onto that enemy.", "attacking")
    aim = phases.attack_aim(combat, targets, last=last)
    gathered = points.gather(play, points.bring(play, written, aim), aim)
    if not last:
        if not arithmetic.reaches(targets):
            play.protest("Fortified twice, that enemy cannot be attacked before the attack phase.", "fortification")
        _require_reach(play, gathered, arithmetic.reaches(targets), "an attack")
    points.forget_follow_ups(play, gathered)
    _defend(play, defenders)
    for defender, target in defenders:
        play.say(f"{defender.name} spends its Defend on {target.name}: armor +{defender.card.defend}.", "attacking")
