"""The tokens that summoners may draw, as far as the players can know."""

from collections import Counter

from tracker.advisor.odds import candidates
from tracker.rules.combat import phases
from tracker.rules.state import arithmetic, keys
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import Combat, Phase

Summons = dict[str, tuple[Foe, ...]]
"""By the summoner's handle."""


def coming(combat: Combat) -> list[tuple[Foe, str]]:
    """Each draw that the block phase would open with: its summoner and its pile."""
    summoners = combat.summoners if combat.phase == Phase.RANGED else []
    return [(foe, pile) for foe in summoners for pile in phases.summoned_piles(combat, foe)]


def pools(combat: Combat) -> dict[str, Counter[str]]:
    wanted = Counter(pile for _, pile in coming(combat))
    return {pile: candidates(combat.pos, pile, count) for pile, count in wanted.items()}


def stand_in(combat: Combat, summoner: Foe, token: str, number: int) -> Foe:
    """Its handle is a stand-in too, since the real one depends on who else gets to summon."""
    cities = combat.cities if combat.game.flag(keys.of_foe(summoner.handle).in_city) else []
    return arithmetic.make_foe(f"{token}#{number}", token, combat.pos.enemy(token), "summon", 0, cities)


def hardest(combat: Combat) -> Summons:
    """For each draw, the token still left that would hurt the hero most if it were not blocked."""

    def threat(foe: Foe) -> tuple[object, ...]:
        hits = [arithmetic.assign(attack, (), combat.hero.armor) for attack in foe.attacks]
        size = sum(attack.block_needed + attack.damage for attack in foe.attacks)
        return sum(hit.wounds for hit in hits), any(hit.paralyzed for hit in hits), size, foe.token

    left, found = pools(combat), Summons()
    for number, (summoner, pile) in enumerate(coming(combat)):
        if tokens := [stand_in(combat, summoner, token, number) for token in +left[pile]]:
            worst = max(tokens, key=threat)
            left[pile][worst.token] -= 1
            found[summoner.handle] = (*found.get(summoner.handle, ()), worst)
    return found
