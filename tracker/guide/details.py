"""The details of whatever is pointed at: a space, a tile, or an article of the rules."""

from collections import Counter

from tracker.advisor import odds, reference
from tracker.catalog import Catalog
from tracker.game import unknown
from tracker.guide import things
from tracker.guide.text import About, Item, Line, Menu, Run, Span, dim, line
from tracker.rules import Position
from tracker.rules.combat import explain
from tracker.rules.state import arithmetic, sites
from tracker.rules.state.board import Space
from tracker.rules.state.hero import Hero
from tracker.wording import capital, counted, joined


def details(pos: Position, about: About) -> tuple[str, list[Line]]:
    """A title, and what to say under it."""
    kind, key = about
    if kind == "space":
        return _space(pos, pos.space(key)) if key in pos.board.spaces else (key, [])
    if kind == "tile":
        tile = pos.catalog.tiles[key]
        spaces = ((part, one.terrain, pos.book.sites.get(one.site or "")) for part, one in tile.spaces.items())
        return tile.name, [
            line(dim(part.ljust(3)), terrain, f", {site.name.lower()}" if site else "")
            for part, terrain, site in spaces
        ]
    if kind == "enemy" and key not in pos.catalog.enemies:
        return pos.enemy(key).name, [line(_profile(pos, key))]
    article = reference.article(pos.catalog, kind, key)
    paragraphs = [line(Span(article.facts, "strong"))] if article.facts not in ("", "rule") else []
    return article.title, paragraphs + [line(text) for text in article.text.split("\n") if text.strip()]


def related(pos: Position, about: About) -> dict[str, str]:
    """The topics that an article leads on to, with their titles."""
    kind, key = about
    if kind in ("space", "tile") or (kind == "enemy" and key not in pos.catalog.enemies):
        return {}
    return {topic: reference.topics()[topic].name for topic in reference.article(pos.catalog, kind, key).see}


def _profile(pos: Position, token: str) -> str:
    return explain.profile(arithmetic.make_foe(token, token, pos.enemy(token), "garrison"))


def _cost(pos: Position, space: Space) -> str:
    terrain = pos.catalog.terrain[space.terrain]
    if terrain.inaccessible:
        return f"{terrain.name}, impassable"
    other = f" ({terrain.day} by day)" if pos.time == "night" else f" ({terrain.night} by night)"
    return f"{terrain.name}, Move {sites.terrain_cost(pos, None, space)}" + (
        other if terrain.day != terrain.night else ""
    )


def _tokens(pos: Position, tokens: tuple[str, ...]) -> list[Line]:
    return [
        line(
            things.thing(pos, "green", token),
            f" ×{count}" * (count > 1),
            f": {_profile(pos, token)}" if unknown.is_known(token) else "",
            hang=2,
        )
        for token, count in Counter(token.partition(":")[0] for token in tokens).items()
    ]


def _space(pos: Position, space: Space) -> tuple[str, list[Line]]:
    site, shields = pos.site(space), Counter(pos.shields(space))
    facts = [f"{joined(space.colors, 'or')} crystal"] if site and site.end_of_turn == "crystal" else []
    facts += [f"level {level}" for level in [pos.level(space)] if level]
    facts += [f"wall {way}" for way in sorted(space.walls)]
    facts += [f"{pos.name_of(key)}'s {counted(count, 'shield').removeprefix('1 ')}" for key, count in shields.items()]
    lines = [
        line(Span(_cost(pos, space), "strong"), "".join(f" · {fact}" for fact in facts)),
        *_tokens(pos, pos.enemies(space)),
    ]
    for piece in pos.special.pieces(pos):
        if piece.at == space.at:
            lines += [line(Span(piece.name, "strong")), *_tokens(pos, piece.tokens)]
    for ruin in pos.ruin(space):
        shows = reference.article(pos.catalog, "ruin", ruin) if unknown.is_known(ruin) else None
        lines.append(line(things.thing(pos, "ruins", ruin), f": {shows.facts or shows.text}" if shows else "", hang=2))
    if sites.is_spent(pos, space):
        lines.append(line(dim("An empty space now.")))
    elif sites.is_closed(pos, space):
        lines.append(line("It cannot be entered in this scenario."))
    elif site:
        cities = [pos.catalog.city(color) for color in sites.city_colors(pos, space)]
        taken = sites.is_conquered(pos, space)
        lines += [line(Span(city.sells_text if taken else city.bonus_text, "title")) for city in cities]
        lines.append(line(dim(" ".join(site.text.splitlines()))))
    title = sites.title(pos, space)
    return f"{space.name} · {capital(title)}", lines


def rules_menu(catalog: Catalog, sets: tuple[str, ...] | None, typed: str = "") -> Menu:
    def search(text: str) -> list[Item]:
        found = reference.search(catalog, text, sets)[:60]
        return [
            Item(one.title, Run("read", f"{one.kind} {one.id}"), one.kind.replace("topic", "rule"), (one.kind, one.id))
            for one in found
        ]

    return Menu("Rules, cards, units, tokens and sites", search=search, typed=typed)


def what_might_be(pos: Position, hero: Hero, space: Space) -> list[Line]:
    """Each token that can still come here, with its chance and what it would need and deal."""
    lines = []
    for pile in odds.possibilities(pos, hero, space):
        lines += [
            line(Span(f"{counted(pile.count, pile.pile.replace('-', ' ') + ' token')}, against {hero.name}", "title"))
        ]
        for one in sorted(pile.tokens, key=lambda one: -one.chance):
            lines.append(
                line(
                    Span(f"{float(one.chance):4.0%} ", "strong"),
                    things.thing(pos, "green", one.token),
                    dim(f"  {explain.profile(one.foe)}"),
                    hang=5,
                )
            )
            needs = [
                text for text in (one.ranged, one.block, one.damage and f"unblocked: {one.damage}", one.attack) if text
            ]
            lines.append(line("     ", " · ".join(needs), hang=5))
        lines.append(line())
    return lines or [line(f"Nothing unknown waits at {space.name}.")]


def dummy_lines(pos: Position) -> list[Line]:
    held = [Span(f"{count} {color}  ", f"mana-{color}") for color, count in pos.dummy.crystals.items() if count]
    lines = [line(f"{counted(len(pos.dummy.deck), 'card')} in its deck. Crystals: ", held), line()]
    lines.append(line(Span("The chance that it announces the end of the round", "title")))
    for turn, chance in enumerate(odds.dummy_chances(pos), 1):
        bar = round(chance * 30)
        lines.append(
            line(
                f"within {counted(turn, 'turn'):8} ",
                Span("█" * bar, "title"),
                dim("░" * (30 - bar)),
                f" {float(chance):6.1%}",
            )
        )
    return lines
