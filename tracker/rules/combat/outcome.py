"""What a defeated enemy brings, and how a combat ends: a shield and a reward, or withdrawal."""

from collections import Counter
from collections.abc import Sequence

from tracker.catalog.vocabulary import Trigger
from tracker.game.events import Task
from tracker.rules.combat import leaders
from tracker.rules.engine import effects
from tracker.rules.engine.play import Play
from tracker.rules.heroes import tracks, units
from tracker.rules.state import keys, sites, tasks
from tracker.rules.state.arithmetic import Foe, fame_for
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat, Phase, Strike
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Turn
from tracker.rules.supply import piles
from tracker.wording import joined

REWARD_NAMES = {
    "spell": "a spell",
    "advanced-action": "an advanced action",
    "artifact": "an artifact",
    "unit": "a unit",
    "random-crystal": "a crystal roll",
    "chosen-crystal": "a chosen crystal",
    "crystal-set": "a crystal of each colour",
    "roll": "a roll for a spell or an artifact",
    "faction-token": "a faction token",
}


def rampager_reputation(pos: Position, foe: Foe) -> int:
    """Orcs and draconum are told apart by their token's colour."""
    rampaging = (site for site in pos.book.sites.values() if site.kind == "rampaging")
    return next((site.reputation_defeat for site in rampaging if foe.card.pile in site.enemies), 0)


def remove(play: Play, foe: Foe) -> None:
    play.set(keys.of_foe(foe.handle).defeated, True)
    piles.discard_token(play, foe.token, Combat(play).source(foe))


def defeat(play: Play, foe: Foe) -> None:
    """Fame and reputation come at once, one enemy at a time. A summoned token gives neither."""
    combat = Combat(play)
    hero, fight = combat.hero, combat.fight
    if foe.levels:
        leaders.take_levels(play, foe, foe.levels)
        return
    remove(play, foe)
    if foe.role == "summon":
        play.say(f"{foe.name} is gone; a summoned token gives no fame.", "summon")
        return
    play.put(foe.token, Combat.defeated)
    factor = fight.fame_factor if foe.role == "garrison" else None
    fame = fame_for(combat.printed_fame, foe.card.fame, factor)
    if factor:
        play.add(Combat.printed_fame, foe.card.fame)
    tracks.gain_fame(play, hero, fame, f"defeating {foe.name}" + (f" ({factor} of {foe.card.fame})" if factor else ""))
    if foe.role == "rampager":
        tracks.change_reputation(play, hero, rampager_reputation(play, foe), "a rampaging enemy")
    tracks.change_reputation(play, hero, foe.card.reputation, foe.name)
    if foe.role == "garrison" and fight.shield_per_enemy and combat.space:
        play.put(hero.id, keys.shields(combat.space.seat))
    fallen = Strike(foe, 0)
    effects.fire(play, hero, Trigger.KILL, strike=fallen)
    effects.fire(play, hero, Trigger.PHASE_KILL, strike=fallen, only=lambda trace: trace.target == combat.phase)
    play.special.enemy_defeated(play, combat, foe)
    if combat.commander and combat.won:
        for commander in combat.foes:
            if commander.untargetable:
                play.set(keys.of_foe(commander.handle).defeated, True)


def dismiss_summons(play: Play) -> None:
    for foe in Combat(play).foes:
        if foe.role == "summon" and not foe.defeated:
            remove(play, foe)


def conclude(play: Play) -> None:
    combat = Combat(play)
    hero, space = combat.hero, combat.space
    if combat.phase == Phase.OVER:  # a card among the points has ended it already
        return
    dismiss_summons(play)
    for unit in hero.roster:
        play.set(Combat.fate_of(unit), combat.unit_fate(unit) or "unhurt")
    for unit in hero.roster:
        if unit.destroyed:
            units.remove(play, hero, unit)
    play.settle(Task(tasks.COMBAT, hero.id))
    play.set(Combat.recorded_phase, Phase.OVER)
    survivors = [foe.name for foe in combat.living]
    play.say(
        f"The combat is over; {joined(survivors)} survived." if survivors else "Every enemy is defeated.", "combat"
    )
    if play.lone:
        play.set(Combat.conquered, combat.won and bool(combat.fight_key))
    elif space and combat.commander and not combat.shared:
        if not end_battle(play, combat.commander, space):
            step_back(play, hero)
    elif space and combat.garrison_place and not combat.shared:
        (_win if combat.won else _lose)(play, combat, space)
    play.special.combat_ended(play, combat)


def end_battle(play: Play, commander: str, space: Space) -> bool:
    """Close an assault on a host. True if it is beaten."""
    play.special.battle_over(play, commander, space)
    beaten = play.special.host(play, space) is None
    play.set(Combat.conquered, beaten)
    return beaten


def earn(play: Play, hero: Hero, rewards: list[str]) -> None:
    """Rewards wait for the end of the turn."""
    for reward in rewards:
        play.put(reward, hero.keys.rewards)
    if rewards:
        play.say(f"At the end of the turn {hero.name} gets {rewards_text(rewards)}.", "rewards")


def rewards_text(rewards: Sequence[str]) -> str:
    names = Counter(REWARD_NAMES[reward.partition(":")[0]] for reward in rewards)
    return joined(name if count == 1 else f"{count} {name.partition(' ')[2]}s" for name, count in names.items())


def claim(play: Play, hero: Hero, space: Space) -> None:
    """Put the hero's shield on a site, in place of a former owner's."""
    if sites.owner(play, space):
        play.fill(keys.shields(space.seat), ())
    play.put(hero.id, keys.shields(space.seat))
    play.say(f"{hero.name} puts a shield on the {sites.title(play, space)} at {space.name}.", "assault")


def fall(play: Play, space: Space) -> None:
    """A city's last defender has fallen."""
    play.set(Combat.conquered, True)
    leader = sites.leader(play, space)
    led = f", and {play.name_of(leader)} leads it" if leader else ""
    play.say(f"The {sites.title(play, space)} is conquered{led}.", "cities")


def _win(play: Play, combat: Combat, space: Space) -> None:
    hero, fight = combat.hero, combat.fight
    if fight.repeatable and play.shields(space):
        play.say("It was conquered before: no shield and no reward.", "adventure-sites")
        return
    if fight.cooperative:
        fall(play, space)
    if fight.shield:
        play.set(Combat.conquered, True)
        claim(play, hero, space)
    tracks.change_reputation(play, hero, fight.reputation_win, "the victory")
    rewards: list[str] = list(fight.reward)
    if fight.reward_by_die:
        rewards.append(f"roll:{space.site}")
    for path in fight.paths:
        if path.move == combat.path:
            play.put(str(path.move), keys.of_space(space.name).paths)
            rewards += path.reward
    for ruin in play.ruin(space) if combat.fight_key == space.site else ():
        play.move(ruin, keys.ruin(space.name), keys.discard("ruins"))
        rewards += play.catalog.ruins[ruin].reward
    earn(play, hero, rewards)


def _lose(play: Play, combat: Combat, space: Space) -> None:
    fight, place = combat.fight, combat.garrison_place
    if fight.undefeated == "discard":
        for token in play.game.at(place):
            piles.discard_token(play, token, place)
        play.say("The surviving tokens are discarded.", "adventure-sites")
    elif fight.refill:
        for pile in fight.enemies[len(play.game.at(place)) :]:
            piles.deal(play, pile, place, face_down=True)
            play.say(f"A face-down {pile} token replaces the fallen one.", "adventure-sites")
    if fight.retreat:
        step_back(play, combat.hero)


def step_back(play: Play, hero: Hero) -> None:
    """Withdraw to the space that the hero came from: free, and provoking nothing."""
    if play.path:
        play.set(hero.keys.space, play.path[-1])
        play.fill(Turn.path, play.path[:-1])
        play.say(f"{hero.name} withdraws to {hero.space}.", "assault")
