"""What might wait on a space, as figures to set side by side."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from tracker.advisor import odds
from tracker.catalog.base import Element
from tracker.guide import things
from tracker.guide.acts import About
from tracker.reports import words
from tracker.rules import Position
from tracker.rules.combat import explain, needs
from tracker.rules.combat.ordinary import Need, attack_need, block_need
from tracker.rules.state.arithmetic import efficient_blocks
from tracker.rules.state.board import Space
from tracker.rules.state.hero import Hero
from tracker.wording import counted, joined


@dataclass(frozen=True, slots=True)
class Points:
    """What it takes in ordinary points, and in an element that counts in full."""

    ordinary: int
    efficient: int


@dataclass(frozen=True, slots=True)
class Prospect:
    """A token that may turn up.

    ranged    None where it is out of reach
    blocks    one for each attack that is not a summons
    wounds    if nothing is blocked; for a summoner, the most
    reasons   the whole token, and which elements count in full
    """

    name: str
    color: str
    chance: Fraction
    ranged: Points | None
    siege_only: bool
    blocks: tuple[Points, ...]
    summons: bool
    wounds: int
    attack: Points | None
    fame: int
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Draw:
    """The unknown tokens from one pile. The likeliest prospect is first."""

    title: str
    prospects: list[Prospect]


def draws(pos: Position, hero: Hero, space: Space) -> list[Draw]:
    return [
        Draw(counted(pile.count, f"{words.pile_name(pile.pile)} token"), [_prospect(pos, one) for one in pile.tokens])
        for pile in odds.possibilities(pos, hero, space)
    ]


def _points(need: Need) -> Points | None:
    if need.points is None:
        return None
    return Points(need.points, min(need.points, need.instead[0]) if need.instead else need.points)


def _remarks(one: odds.Possibility, first: needs.AttackNeed) -> Iterator[str]:
    if first.out_of_reach:
        yield "Fortified twice, so out of reach at first."
    if first.halved:
        full = (explain.element(element) for element in Element if element not in first.halved)
        yield f"Attacks that count in full: {joined(full, empty='none')}."
    for element in dict.fromkeys(attack.element for attack in one.foe.attacks if attack.element != Element.PHYSICAL):
        blocks = joined(map(explain.element, efficient_blocks(element)))
        yield f"Blocks that count in full against {explain.element(element)}: {blocks}."
    if one.damage:
        yield f"Unblocked: {one.damage}."


def _prospect(pos: Position, one: odds.Possibility) -> Prospect:
    foe = one.foe
    first = needs.attack_need([foe], [foe], last_phase=False)
    return Prospect(
        one.name,
        things.color(pos, About("enemy", one.token)),
        one.chance,
        ranged=_points(attack_need([foe], [foe], last_phase=False)),
        siege_only=first.siege_only,
        blocks=tuple(filter(None, (_points(block_need(attack)) for attack in foe.attacks if not attack.summon))),
        summons=any(attack.summon for attack in foe.attacks),
        wounds=one.wounds,
        attack=_points(attack_need([foe], [foe], last_phase=True)),
        fame=foe.card.fame,
        reasons=(explain.profile(foe), " ".join(_remarks(one, first))),
    )
