"""What a combat has brought, and what is still at stake in one."""

from collections import Counter
from dataclasses import dataclass

from tracker.guide.panels.heroes import FameTrack, fame_track
from tracker.rules import Position, decide
from tracker.rules.combat.outcome import rewards_text
from tracker.rules.engine import agenda
from tracker.rules.heroes import tracks
from tracker.rules.rounds import cooperative
from tracker.rules.state import naming, sites
from tracker.rules.state.combat import Combat
from tracker.wording import capital


@dataclass(frozen=True, slots=True)
class Gains:
    """How a combat went. `reputation` is in steps, `modifier` is where that leaves the hero, `level` one now due."""

    verdict: str
    won: bool
    shield: bool
    fame: int
    track: FameTrack
    level: int | None
    reputation: int
    modifier: str
    wounds: int
    rewards: str


@dataclass(frozen=True, slots=True)
class Stakes:
    """What defeating every enemy would bring from here on, and what happens otherwise."""

    winning: tuple[str, ...]
    failing: str


def just_fought(pos: Position, hero: str) -> bool:
    """Whether the last combat was this turn's, and this hero's or one that was shared."""
    combat = Combat(pos)
    return (
        pos.action == "combat"
        and not pos.turn.opponent
        and combat.exists
        and (combat.hero_id == hero or combat.cooperative)
    )


def _verdict(combat: Combat) -> tuple[str, bool]:
    if combat.cooperative:
        won = cooperative.prevailed(combat)
        return "Won together" if won else "The defenders hold: everyone withdraws", won
    if combat.conquered and combat.space and not combat.commander:
        return capital(f"the {sites.title(combat.pos, combat.space)} is conquered"), True
    if combat.conquered or not combat.living:
        return "Victory", True
    return "The assault has failed" if combat.fight.retreat and not combat.won else "Enemies survive", False


def gains(combat: Combat) -> Gains:
    pos, hero, space = combat.pos, combat.hero, combat.space
    verdict, won = _verdict(combat)
    return Gains(
        verdict,
        won,
        shield=combat.conquered and space is not None and hero.id in pos.shields(space),
        fame=combat.fame,
        track=fame_track(pos, hero.fame),
        level=pos.catalog.tracks.level_for(hero.fame) if hero.level_up_due else None,
        reputation=combat.reputation,
        modifier=tracks.signed(hero.influence),
        wounds=combat.wounds + combat.wounds_to_discard,
        rewards=rewards_text(hero.rewards) if hero.rewards else "",
    )


def _winning(combat: Combat) -> list[str]:
    """The rules are asked, by playing a win on a copy."""
    pos, hero, space = combat.pos, combat.hero, combat.space
    after = decide(pos, "won").after
    victor = after.hero(hero.id)
    found = [f"{victor.fame - hero.fame} fame"]
    if space and not combat.shared and Combat(after).conquered:
        found.append(f"the {sites.title(pos, space)}")
    if rewards := list((Counter(victor.rewards) - Counter(hero.rewards)).elements()):
        found.append(rewards_text(rewards))
    if steps := victor.reputation - hero.reputation:
        found.append(f"reputation {steps:+d}")
    if (level := pos.catalog.tracks.level_for(victor.fame)) > hero.level:
        found.append(f"level {level}")
    return found


def _failing(combat: Combat) -> str:
    pos, fight = combat.pos, combat.fight
    if combat.shared:
        return "the survivors hold out"
    if fight.retreat and pos.path and not combat.won:
        return f"back to the {naming.what_stands(pos, pos.space(pos.path[-1]))}"
    return (
        "the survivors are discarded"
        if combat.garrison_place and fight.undefeated == "discard"
        else "the survivors stay"
    )


def stakes(combat: Combat) -> Stakes | None:
    """None while a question is open."""
    if agenda.blocking(combat.pos):
        return None
    return Stakes(tuple(_winning(combat)), _failing(combat))
