"""The deeds' words for what a position holds: spaces, enemies, gains and plays."""

from collections.abc import Iterable

from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import Gives, Term
from tracker.game import unknown
from tracker.reports.chronicle.deeds import Enemy, Means, Prize, Spot
from tracker.rules import Position
from tracker.rules.playing import points
from tracker.rules.state import naming, sites
from tracker.rules.state.board import Space
from tracker.rules.state.traces import Cards, Trace, read_all
from tracker.rules.volkare import standing

_GRANDEUR = ("fortified", "adventure", "inhabited")
_HELPS_TO_ATTACK = {
    Gives.ATTACK,
    Gives.ARMOR,
    Gives.DESTROY,
    Gives.UNFORTIFY,
    Gives.IGNORE_SITE,
    Gives.STRIP_RESISTANCES,
    Gives.POSSESS,
}
_HELPS_TO_BLOCK = {Gives.BLOCK, Gives.WEAKEN, Gives.CANCEL, Gives.NO_ATTACK, Gives.QUENCH, Gives.CUMBERSOME}
_HELPS_EITHER = {Gives.BONUS, Gives.BOOST, Gives.CONVERT, Gives.RECAST, Gives.LOSE}


def spot(pos: Position, space: Space) -> Spot:
    site, spent = pos.site(space), sites.is_spent(pos, space)
    bare = site is None or spent or site.kind == "rampaging"
    title = space.terrain if bare else "Volkare's camp" if space.site == standing.CAMP else sites.title(pos, space)
    unique = naming.is_unique(pos, space) or any(space.site == one.seat for one in pos.catalog.leaders.values())
    level = pos.level(space) if site and site.enemies_from == "level" else 0
    return Spot(space.at, title, space.terrain, bare, unique and not bare, level)


def sights(pos: Position, tile: str) -> list[Spot]:
    """What a traveller would report of a tile, the grandest first."""
    found = [(spot(pos, one), pos.site(one)) for one in pos.board.spaces.values() if one.tile == tile]
    ranked = [
        (-1 if one.unique else _GRANDEUR.index(site.kind), one)
        for one, site in found
        if site and not one.bare and (one.unique or site.kind in _GRANDEUR)
    ]
    return list({one.title: one for _, one in sorted(ranked, key=lambda pair: pair[0])}.values())


def _plain(name: str) -> str:
    """Without what tells it from its namesakes in the box: "Heroes (blue)"."""
    kind, _, rest = name.partition(" (")
    return kind if kind == "Heroes" and rest else name


def enemy(pos: Position, token: str) -> Enemy:
    return Enemy(_plain(pos.enemy(token).name), proper=token not in pos.catalog.enemies)


def unit_name(pos: Position, unit: str) -> str:
    return _plain(pos.catalog.units[unit].name)


def card(pos: Position, item: str) -> Prize:
    catalog, known = pos.catalog, unknown.is_known(item)
    name, pile = (catalog.cards[item].name, "") if known else ("", unknown.pile_of(item))
    if item in catalog.spells or pile == "spells":
        return Prize("spell", name)
    if item in catalog.artifacts or pile == "artifacts":
        return Prize("artifact", name)
    return Prize("advanced action" if item in catalog.advanced_actions or not known else "card", name)


def _serving(name: str, terms: Iterable[Term]) -> Means | None:
    """None for what only gives mana, cards or the like."""
    gives = {term.gives for term in terms}
    attacks, blocks = bool(gives & _HELPS_TO_ATTACK), bool(gives & _HELPS_TO_BLOCK)
    if attacks != blocks:
        return Means("card", name, "attack" if attacks else "block")
    return Means("card", name) if attacks or gives & _HELPS_EITHER else None


def played(pos: Position, trace: Trace) -> Means | None:
    """A unit is none here: it counts when it is spent, which not every game records as a play."""
    means = None if trace.kind == "unit" else _serving(trace.name(pos.catalog), trace.terms)
    return Means("sideways", means.name, means.serves) if means and trace.half == "sideways" else means


def skill_used(pos: Position, skill: str) -> Means | None:
    """A skill that is only said to be used may be meant for a later phase."""
    used = pos.catalog.skills[skill]
    terms = [term for way in used.ways for term in terms_of(way)]
    helps = [term for term in terms if term.gives in _HELPS_TO_ATTACK]
    means = _serving(used.name, terms)
    close = all((given := points.of(term)) and not given.reach for term in helps)
    return Means("card", used.name, "melee") if means and means.serves == "attack" and close else means


def silencer(pos: Position) -> list[Means]:
    """The play that has just kept an enemy from attacking, if it was named."""
    last = read_all(pos.game, Cards.plays)[-1:]
    stops = (one for one in last if any(term.gives == Gives.NO_ATTACK for term in one.terms))
    return [Means("unit" if one.kind == "unit" else "card", _plain(one.name(pos.catalog)), "block") for one in stops]
