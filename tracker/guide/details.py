"""The details of whatever is pointed at: a space, a tile, or an article of the rules."""

from collections import Counter
from dataclasses import dataclass
from typing import get_args

from tracker.advisor import reference
from tracker.catalog import Catalog
from tracker.game import unknown
from tracker.guide import things
from tracker.guide.acts import About, Kind, Read
from tracker.guide.menu import Item, Menu
from tracker.rules import Position
from tracker.rules.combat import explain
from tracker.rules.state import arithmetic, naming, sites
from tracker.rules.state.board import Space
from tracker.rules.state.terrain import printed
from tracker.rules.supply import piles
from tracker.wording import capital, counted, joined

_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}
_MOST_FOUND = 60


@dataclass(frozen=True, slots=True)
class Part:
    """Something that stands or lies there, with a few words on it. `color` is one of the theme's."""

    name: str
    text: str = ""
    color: str = ""
    count: int = 1


@dataclass(frozen=True, slots=True)
class Related:
    """An article that is worth reading next."""

    title: str
    about: About


@dataclass(frozen=True, slots=True)
class Details:
    """What there is to say about something, the weightiest first.

    facts        a few words each
    parts        the figures, shields and tokens on a space, or the spaces of a tile
    background   the general rules of a site, which matter less than how it stands
    code         what the notation calls a space
    """

    title: str
    color: str = ""
    facts: tuple[str, ...] = ()
    parts: tuple[Part, ...] = ()
    paragraphs: tuple[str, ...] = ()
    background: str = ""
    code: str = ""
    related: tuple[Related, ...] = ()


def details(pos: Position, about: About) -> Details:
    kind, key, lead = about
    if kind == "space":
        return _space(pos.spoken, pos.space(key)) if key in pos.board.spaces else Details("Unexplored")
    if kind == "tile":
        return _tile(pos, key)
    if kind == "enemy" and key not in pos.catalog.enemies:
        return Details(pos.enemy(key).name, facts=(_profile(pos, key),))
    article = reference.article(pos.catalog, kind, key)
    return Details(
        article.title,
        things.color(pos, about),
        facts=(article.facts,) if article.facts and kind != "topic" else (),
        paragraphs=tuple(text for text in article.led_by(lead).splitlines() if text.strip()),
        related=tuple(Related(reference.topics()[one].name, About("topic", one)) for one in article.see),
    )


def _tile(pos: Position, key: str) -> Details:
    tile, parts = pos.catalog.tiles[key], []
    for part, one in tile.spaces.items():
        site = pos.book.sites.get(one.site or "")
        text = f"{one.terrain}, {site.name.lower()}" if site else one.terrain
        parts.append(Part(capital(naming.COMPASS.get(part, "centre")), text))
    return Details(tile.name, parts=tuple(parts))


def _profile(pos: Position, token: str) -> str:
    return explain.profile(arithmetic.make_foe(token, token, pos.enemy(token), "garrison"))


def _space(pos: Position, space: Space) -> Details:
    site = None if sites.is_spent(pos, space) else pos.site(space)
    facts = [_cost(pos, space)]
    if site and site.end_of_turn == "crystal":
        facts.append(f"{joined(space.colors, 'or')} crystal")
    if level := pos.level(space):
        facts.append(f"level {level}")
    if space.walls:
        facts.append(f"walled to the {joined(naming.COMPASS[way] for way in sorted(space.walls))}")
    related = [Related(site.name, About("site", space.site))] if site and space.site in pos.catalog.sites else []
    related.append(Related(pos.catalog.terrain[space.terrain].name, About("terrain", space.terrain)))
    return Details(
        capital(naming.called(pos, space).removeprefix("the ")),
        facts=tuple(facts),
        parts=(*_people(pos, space), *_pieces(pos, space)),
        paragraphs=tuple(_standing(pos, space)),
        background=" ".join(site.text.splitlines()) if site and not sites.is_closed(pos, space) else "",
        code=space.name,
        related=tuple(related),
    )


def _cost(pos: Position, space: Space) -> str:
    terrain = pos.catalog.terrain[space.terrain]
    if terrain.inaccessible:
        return f"{terrain.name}, impassable"
    cost = f"{terrain.name}, Move {printed(pos, None, space)}"
    if terrain.day == terrain.night:
        return cost
    return f"{cost} ({terrain.day} by day)" if pos.time == "night" else f"{cost} ({terrain.night} by night)"


def _people(pos: Position, space: Space) -> list[Part]:
    """Who stands on a space, and whose shields it bears."""
    here, shields, found = pos.heroes_on(space), Counter(pos.shields(space)), []
    for key in dict.fromkeys([*here, *shields]):
        facts = ["stands here"] if key in here else []
        if key == sites.owner(pos, space):
            facts.append("owns it")
        elif shields[key]:
            facts.append(counted(shields[key], "shield"))
        if pos.level(space) and key == sites.leader(pos, space):
            facts.append("leads it")
        found.append(Part(capital(pos.name_of(key)), ", ".join(facts), f"hero-{key}"))
    return found


def _pieces(pos: Position, space: Space) -> list[Part]:
    found = _tokens(pos, pos.enemies(space))
    for piece in pos.special.pieces(pos):
        if piece.at == space.at:
            found += [Part(piece.name), *_tokens(pos, piece.tokens)]
    for ruin in pos.ruin(space):
        shows = reference.article(pos.catalog, "ruin", ruin).facts if unknown.is_known(ruin) else ""
        found.append(Part(capital(piles.describe(pos, "ruins", ruin)), shows, "pile-ruin"))
    return found


def _tokens(pos: Position, tokens: tuple[str, ...]) -> list[Part]:
    found = []
    for token, count in Counter(token.partition(":")[0] for token in tokens).items():
        name = capital(piles.describe(pos, "green", token))
        if unknown.is_known(token):
            found.append(Part(name, _profile(pos, token), things.color(pos, About("enemy", token)), count))
        else:
            found.append(Part(name, color=f"pile-{unknown.back_of(token)}", count=count))
    return found


def _standing(pos: Position, space: Space) -> list[str]:
    if sites.is_spent(pos, space):
        return [f"An empty space now: the {sites.title(pos, space)} no longer counts."]
    if sites.is_closed(pos, space):
        return ["It cannot be entered in this scenario."]
    cities = [pos.catalog.city(color) for color in sites.city_colors(pos, space)]
    if sites.is_conquered(pos, space):
        return [f"Conquered. {city.sells_text}" for city in cities]
    return [f"Unconquered. {city.bonus_text}" for city in cities]


def rules_menu(catalog: Catalog, sets: tuple[str, ...] | None, typed: str = "") -> Menu:
    """A search over every article of these sets; of all sets with None."""

    def search(text: str) -> list[Item]:
        items = []
        for one in reference.search(catalog, text, sets)[:_MOST_FOUND]:
            about = About(_KINDS[one.kind], one.id, one.lead)
            hint = "rule" if about.kind == "topic" else about.kind.replace("-", " ")
            items.append(Item(one.title, Read(about), hint, about))
        return items

    return Menu("Rules: type a name, or ask a question", search=search, typed=typed)
