"""What might be there, and when the dummy will announce. Only what the players could know is used."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from tracker.catalog.base import Ability
from tracker.catalog.land import Fight
from tracker.catalog.tokens import City
from tracker.game import unknown
from tracker.game.keys import Place
from tracker.rules.combat import explain, phases
from tracker.rules.engine.agenda import app_draws
from tracker.rules.land import adventure
from tracker.rules.rounds import dummy
from tracker.rules.state import arithmetic, keys, sites
from tracker.rules.state.arithmetic import EffectKind, Foe, Hit, Role
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import DUMMY, Position
from tracker.rules.supply import piles
from tracker.wording import counted


@dataclass(frozen=True, slots=True)
class Possibility:
    """A token that may turn up, and what it would need and deal, phase by phase.

    chance   that any one of the pile's unknown tokens is this one
    wounds   to hand if nothing is blocked and no unit helps; for a summoner, the most that its summons could deal
    """

    token: str
    name: str
    copies: int
    chance: Fraction
    foe: Foe
    ranged: str
    block: str
    damage: str
    attack: str
    wounds: int


@dataclass(frozen=True, slots=True)
class Pile:
    """`count` unknown tokens come from this pile. The likeliest of `tokens` is first."""

    pile: str
    count: int
    tokens: list[Possibility]


@dataclass(frozen=True, slots=True)
class _Guards:
    """Enemies nobody has seen: the piles of those that lie there already, and of those still to be drawn."""

    lying: tuple[str, ...] = ()
    fresh: tuple[str, ...] = ()
    fortifications: int = 0
    cities: tuple[City, ...] = ()
    role: Role = "garrison"


def possibilities(pos: Position, hero: Hero, space: Space) -> list[Pile]:
    """The unknown enemies that this hero would meet at a space, by pile. Empty where there are none."""
    guards = _guards(pos, hero, space)
    found = []
    for pile, count in Counter(guards.lying + guards.fresh).items():
        pool = candidates(pos, pile, guards.fresh.count(pile))
        tokens = [_possibility(pos, hero, guards, token, copies, pool.total()) for token, copies in pool.items()]
        if tokens:
            found.append(Pile(pile, count, sorted(tokens, key=lambda one: (-one.copies, one.name))))
    return found


def candidates(pos: Position, pile: str, fresh: int = 0) -> Counter[str]:
    """What an unknown token may be. Discards count only if drawing `fresh` more would have them shuffled back."""
    stack = pos.pile(pile)
    runs_out = len(stack) < piles.outstanding(pos, pile) + fresh
    return Counter(piles.possible(pos, pile) if runs_out else stack)


def _unknown_in(pos: Position, *places: Place) -> tuple[str, ...]:
    tokens = (token for place in places for token in pos.game.at(place))
    return tuple(unknown.pile_of(token) for token in tokens if not unknown.is_known(token))


def _guards(pos: Position, hero: Hero, space: Space) -> _Guards:
    walled = bool(hero.space) and pos.space(hero.space).walled_from(space)
    if host := pos.special.host(pos, space):
        return _Guards(_unknown_in(pos, host.place), fortifications=host.fortified + walled)
    if places := sites.rampagers_on(pos, space):
        return _Guards(_unknown_in(pos, *places), fortifications=walled, role="rampager")
    lying = _unknown_in(pos, keys.enemies(space.seat))
    fight = _fight(pos, hero, space)
    if fight is None:
        return _Guards()
    fresh = () if pos.enemies(space) else _ruins_guards(pos, space) or pos.special.guards(pos, fight)
    cities = tuple(map(pos.catalog.city, sites.city_colors(pos, space)))
    return _Guards(lying, fresh, fight.fortified + (walled and fight.retreat), cities)


def _fight(pos: Position, hero: Hero, space: Space) -> Fight | None:
    """The fight that the hero could pick on this space."""
    site = pos.site(space)
    if site is None or sites.is_spent(pos, space):
        return None
    if sites.is_hostile(pos, hero, space):
        if not sites.owner(pos, space):
            return site
        return None if sites.others_on(pos, hero, space) else site.rival
    if site.paths and hero.id in pos.shields(space):
        return None
    return site if adventure.can_be_entered(pos, space) else site.burn


def _ruins_guards(pos: Position, space: Space) -> tuple[str, ...]:
    tokens = filter(unknown.is_known, pos.ruin(space))
    return tuple(pile for token in tokens for pile in pos.catalog.ruins[token].enemies)


def _foe(pos: Position, guards: _Guards, token: str) -> Foe:
    card = pos.enemy(token)
    return arithmetic.make_foe(token, token, card, guards.role, guards.fortifications, guards.cities)


def _unblocked(foe: Foe, hero: Hero) -> Hit:
    """All of the enemy's own attacks together."""
    hits = [arithmetic.assign(attack, (), hero.armor) for attack in foe.attacks if not attack.summon]
    wounds, to_discard = sum(hit.wounds for hit in hits), sum(hit.wounds_to_discard for hit in hits)
    return Hit((), wounds, to_discard, any(hit.paralyzed for hit in hits), sum(hit.vampiric for hit in hits))


def _possibility(pos: Position, hero: Hero, guards: _Guards, token: str, copies: int, among: int) -> Possibility:
    foe = _foe(pos, guards, token)
    hit = _unblocked(foe, hero)
    least = most = hit.wounds
    for pile in phases.summoned_piles(Combat(pos), foe):
        wounds = [_unblocked(_foe(pos, guards, one), hero).wounds for one in candidates(pos, pile, 1)] or [0]
        least, most = least + min(wounds), most + max(wounds)
    needs = [explain.attack_text(one).capitalize() if one.summon else explain.block_need(one) for one in foe.attacks]
    span = (f"{least} to " if least != most else "") + counted(most, "wound")
    return Possibility(
        token,
        foe.name,
        copies,
        Fraction(copies, among),
        foe,
        ranged=explain.attack_need([foe], [foe], last_phase=False),
        block=" · ".join(needs) or "No attack",
        damage=explain.hit_text(hit) if most == hit.wounds else span,
        attack=_last_need(foe),
        wounds=most,
    )


def _last_need(foe: Foe) -> str:
    need = explain.attack_need([foe], [foe], last_phase=True)
    if Ability.ELUSIVE not in foe.abilities:
        return need
    caught = arithmetic.affected(foe, arithmetic.Effect(EffectKind.LOSE, ability=Ability.ELUSIVE))
    return f"{need}; {arithmetic.attack_needed([caught], [caught], last_phase=True)} once blocked"


def dummy_chances(pos: Position) -> list[Fraction]:
    """The chance that the dummy announces within 1, 2, 3... of its turns. The last is 1.

    Empty without a dummy, and once the end of the round has been announced.
    """
    if DUMMY not in pos.order or pos.announcer:
        return []
    deck, held = pos.dummy.deck, pos.dummy.crystals
    cards = deck if app_draws(pos, "dummy") else deck + pos.dummy.discard
    extras = tuple(sorted(dummy.extra_flips(held, card) for card in cards))
    return list(accumulate(_announcing(len(deck), extras)))


@lru_cache(maxsize=4096)
def _announcing(left: int, extras: tuple[int, ...]) -> tuple[Fraction, ...]:
    """The chance of announcing on each coming turn, with `left` cards in the deck.

    Only a turn's third card matters, and in a shuffled deck that is equally likely to be any card that was not a third
    card before. `extras` has, for each of those, how many more it would flip.
    """
    if left <= 0:
        return (Fraction(1),)
    if left <= dummy.FLIPS:
        return Fraction(0), Fraction(1)
    turns: dict[int, Fraction] = {}
    for extra, copies in Counter(extras).items():
        index = extras.index(extra)
        later = _announcing(left - dummy.FLIPS - extra, extras[:index] + extras[index + 1 :])
        for turn, chance in enumerate(later, 1):
            turns[turn] = turns.get(turn, Fraction(0)) + chance * Fraction(copies, len(extras))
    return tuple(turns.get(turn, Fraction(0)) for turn in range(max(turns) + 1))
