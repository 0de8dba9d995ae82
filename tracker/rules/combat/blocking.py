"""`block`: block points against one attack."""

from dataclasses import replace

from tracker.catalog.base import Ability, Reach
from tracker.catalog.vocabulary import Fact, Trigger
from tracker.notation.lines import split_at
from tracker.rules.combat import effects, explain, ordinary, outcome, phases, points
from tracker.rules.engine import effects as terms
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.state import arithmetic, keys
from tracker.rules.state.arithmetic import Effect, EffectKind
from tracker.rules.state.combat import Combat, Phase, Strike, in_combat


@verb("block ENEMY [with POINTS]", "block one attack; ENEMY/2 is an enemy's second", "combat")
def _block(play: Play, text: str) -> None:
    name, written = split_at(text, "with")
    combat = phases.advance(play, Phase.BLOCK)
    strike = phases.open_strike(combat, name)
    played = points.bring(play, written, phases.block_aim(strike))
    strike = Strike(combat.foe(strike.foe.handle), strike.index)
    if not in_combat(play) or strike.foe.defeated or strike.foe.silenced or strike.attack.state:
        return
    attack, surplus = strike.attack, 0
    gathered = points.gather(play, played, phases.block_aim(strike))
    if points.is_to_be_checked(written, gathered):
        blocks = [term for term in gathered.points if term.reach != Reach.MOVE]
        if moves := sum(term.value for term in gathered.points if term.reach == Reach.MOVE):
            if Ability.CUMBERSOME not in attack.abilities:
                play.protest(f"Move points lower only a cumbersome attack, which {strike.name} has not.", "cumbersome")
            effects.declare(play, strike.foe, Effect(EffectKind.ATTACK, -moves), strike.index)
            attack = replace(attack, change=attack.change - moves)
            play.say(f"Move {moves} lowers the attack of {strike.name} to {attack.value}.", "cumbersome")
            if not blocks:
                _after_a_block(play, strike)
                return
        total = arithmetic.block_total(blocks, attack.element)
        if (surplus := total - attack.block_needed) < 0:
            short = f"That counts {total}, {-surplus} short. {strike.name} needs {explain.block_need(attack)}."
            spoken = ordinary.shortfall(
                lambda more: arithmetic.block_total([*blocks, more], attack.element) >= attack.block_needed
            )
            play.protest(play.voiced(short, spoken), "blocking")
        if not moves and not terms.waiting_for(play, combat.hero, Trigger.IT_BLOCKS):
            points.give_change(
                play, gathered, lambda fewer: arithmetic.block_total(fewer, attack.element) >= attack.block_needed
            )
    play.set(keys.of_foe(strike.foe.handle).attack(strike.index), "blocked")
    play.say(f"{combat.hero.name} blocks {strike.name} ({explain.block_need(attack)}).", "blocking")
    counts = {Fact.SURPLUS: max(surplus, 0) // (2 if Ability.SWIFT in attack.abilities else 1)}
    terms.fire(play, combat.hero, Trigger.IT_BLOCKS, strike=strike, counts=counts, only=points.part_of(gathered))
    points.forget_follow_ups(play, gathered)
    _after_a_block(play, strike)


def _after_a_block(play: Play, strike: Strike) -> None:
    combat = Combat(play)
    if terms.waiting_for(play, combat.hero, Trigger.BLOCKED):
        for blocked in (one for one in combat.blocked_foes if one.foe.handle == strike.foe.handle):
            terms.fire(play, combat.hero, Trigger.BLOCKED, strike=blocked)
    if not combat.living:
        outcome.conclude(play)
