"""The phrases that every report uses for a game's state, heroes and tokens."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator

from tracker.game import hexes, unknown
from tracker.game.hexes import Hex
from tracker.game.keys import Place
from tracker.rules import Position
from tracker.rules.combat import explain
from tracker.rules.engine import agenda, scoring
from tracker.rules.heroes import tracks
from tracker.rules.state import keys, sites
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.supply import offers, piles
from tracker.storage import printable
from tracker.wording import counted, joined

WIDTH = 79
_FARTHEST = 99
_OFFERS = {
    "spells": "Spells",
    "actions": "Advanced actions",
    "units": "Units",
    "monastery": "At the monasteries",
    "skills": "Common skills",
}


def wrapped(text: str, first: str = "", rest: str = "") -> str:
    """One paragraph within 80 columns, with no control character in it."""
    return textwrap.fill(printable(text), WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def sentence(text: str) -> str:
    """With a full stop, unless it ends in a name that brings its own mark."""
    return text if text.endswith((".", "?", "!")) else f"{text}."


def tally(names: Iterable[str]) -> str:
    """As in "March x2, Rage"."""
    return ", ".join(f"{name} x{count}" if count > 1 else name for name, count in Counter(names).items()) or "none"


def when(pos: Position) -> str:
    return f"{pos.time.title()} {(pos.round + 1) // 2}, round {pos.round} of {pos.terms.rounds}"


def state(pos: Position) -> str:
    """The result, or whose turn it is."""
    if pos.over:
        return pos.final.result or "The game is over."
    return f"It is {pos.name_of(pos.active)}'s {'last ' if pos.ending else ''}turn."


def reputation(hero: Hero) -> str:
    if not hero.reputation:
        return "reputation 0"
    modifier = "the X" if hero.influence is None else f"modifier {tracks.signed(hero.influence)}"
    return f"reputation {hero.reputation:+d} ({modifier})"


def crystals(held: dict[str, int]) -> str:
    return ", ".join(f"{count} {color}" for color, count in held.items() if count) or "none"


def _unit(pos: Position, hero: Hero, one: Recruit) -> str:
    side = " face down" if one.banner in hero.flipped_banners else ""
    banner = [f"with the {pos.catalog.cards[one.banner].name}{side}"] if one.banner else []
    return (
        f"{one.card.name} ({', '.join([one.condition, *banner, *(['under Bonds of Loyalty'] if one.bonded else [])])})"
    )


def held(pos: Position, pile: str, place: Place) -> list[str]:
    """The names of what lies in a place, whose components are of that pile's kind."""
    return [piles.describe(pos, pile, item) for item in pos.game.at(place)]


def belongings(pos: Position, hero: Hero) -> dict[str, str]:
    """What lies before a hero, by heading. Headings with nothing under them are left out."""
    flipped = hero.flipped
    skills = (skill.name + (" (face down)" if key in flipped else "") for key, skill in hero.skills.items())
    found = {
        "Crystals": crystals(hero.crystals),
        "Units": ", ".join(_unit(pos, hero, one) for one in hero.units),
        "Skills": ", ".join(skills),
        "Faction tokens": tally(held(pos, "faction", hero.keys.tokens)),
    }
    return {heading: text for heading, text in found.items() if text not in ("", "none")}


def card_name(pos: Position, card: str) -> str:
    if not unknown.is_known(card):
        return f"unnamed {piles.noun(unknown.pile_of(card))}"
    found = pos.catalog.cards.get(card) or pos.catalog.units.get(card) or pos.catalog.skills.get(card)
    return found.name if found else card.title()


def offered(pos: Position) -> dict[str, str]:
    """Each offer that holds anything, top card first."""
    found = {title: held(pos, offers.PILES.get(key, key), keys.offer(key)) for key, title in _OFFERS.items()}
    return {title: ", ".join(names) for title, names in found.items() if names}


def place(pos: Position, space: Space) -> str:
    """As in "3.ne (keep)" or "c5.c (green city, level 4)"."""
    level = pos.level(space) if space.seat == space.name else 0
    return f"{space.name} ({sites.title(pos, space)}{f', level {level}' if level else ''})"


def whereabouts(pos: Position, hero: Hero) -> str:
    space = pos.board.spaces.get(hero.space)
    if space is None:
        return "off the map"
    return f"on {space.name} ({space.terrain})" if sites.is_spent(pos, space) else f"on {place(pos, space)}"


def pile_name(pile: str) -> str:
    """As in "green" or "dark crusader green"."""
    kind, _, faction = pile.partition("-")
    return f"{faction.replace('-', ' ')} {kind}".strip()


def token_name(pos: Position, token: str) -> str:
    """With its pile, by which it is found in the box."""
    if not unknown.is_known(token):
        side = "face-down" if unknown.is_face_down(token) else "unnamed"
        return f"{side} {pile_name(unknown.pile_of(token))} token"
    name = pos.enemy(token).name
    return f"{name} [{pile_name(piles.token_pile(pos, token))}]" if token in pos.catalog.enemies else name


def tokens_on(pos: Position, space: Space) -> list[str]:
    enemies = (token_name(pos, token) for token in pos.game.at(keys.enemies(space.name)))
    return [*held(pos, "ruins", keys.ruin(space.name)), *enemies]


def tokens(pos: Position) -> list[str]:
    """A line for each space with tokens on it, and for each of the scenario's pieces."""
    found = ((space, tokens_on(pos, space)) for space in pos.board.spaces.values())
    return [f"{place(pos, space)}: {tally(names)}" for space, names in found if names] + pieces(pos)


def shields(pos: Position) -> list[str]:
    """A line for each space with shields, in the order in which they were placed."""
    lines = []
    for space in pos.board.spaces.values():
        if owners := pos.game.at(keys.shields(space.name)):
            leader = sites.leader(pos, space) if len(set(owners)) > 1 and space.site == "city" else ""
            paths = pos.paths_won(space)
            notes = (f"; {pos.name_of(leader)} leads" if leader else "") + (
                f"; on the path of {joined(paths)}" if paths else ""
            )
            lines.append(f"{place(pos, space)}: {tally(map(pos.name_of, owners))}{notes}")
    return lines


def way_to(at: Hex, spaces: Iterable[Space]) -> str:
    """How to find a spot on the bare table, from the nearest of these spaces."""
    nearest = min(spaces, key=lambda space: hexes.distance(space.at, at))
    here = nearest.at
    ways: list[str] = []
    while here != at and len(ways) < _FARTHEST:
        ways.append(min((hexes.distance(hexes.step(here, way), at), way) for way in hexes.DIRECTIONS)[1])
        here = hexes.step(here, ways[-1])
    return f"reached from {nearest.name} by going {joined(f'{count} {way}' for way, count in Counter(ways).items())}"


def _located(pos: Position, at: Hex) -> str:
    space = pos.board.by_hex.get(at)
    return f"on {place(pos, space)}" if space else f"off the tiles, {way_to(at, pos.board.spaces.values())}"


def pieces(pos: Position) -> list[str]:
    """A line for each of the scenario's own pieces on the map, such as Volkare with his army."""
    lines = []
    for piece in pos.special.pieces(pos):
        army = [token_name(pos, token) for token in piece.tokens if token != piece.id]
        lines.append(f"{piece.name}, {_located(pos, piece.at)}" + (f": {tally(army)}" if army else ""))
    return lines


def _foe(foe: Foe) -> str:
    if foe.defeated:
        return f"{foe.name}: {'gone' if foe.role == 'summon' else 'defeated'}"
    declared = [f"; attack {explain.attack_text(one)} is {one.state}" for one in foe.attacks if one.state and one.value]
    return explain.summary(foe) + "".join(declared)


def open_business(pos: Position) -> Iterator[str]:
    """The combat that is being fought, and the questions that wait for an answer."""
    if in_combat(pos):
        combat = Combat(pos)
        where = f" at {place(pos, combat.space)}" if combat.space else ""
        wounds = counted(combat.wounds, "wound")
        yield f"{combat.hero.name} is in the {combat.phase} phase of a combat{where}, with {wounds} so far."
        yield from (f"Enemy: {_foe(foe)}." for foe in combat.foes)
    if question := agenda.blocking(pos):
        yield f"To answer now: {question.prompt}"
    yield from (f"Put off: {question.prompt}" for question in agenda.deferred(pos))


def score_table(pos: Position) -> list[list[str]]:
    """The heading, the rows in which anyone scores, and the totals. Empty in a scenario that keeps no score."""
    sheet = scoring.sheet(pos)
    if not sheet.rows:
        return []
    rows = [[row.label, *map(str, row.points[: len(sheet.sides)])] for row in sheet.rows if any(row.points)]
    sides = [joined(map(pos.name_of, side)) for side in sheet.sides]
    return [["", *sides], *rows, ["Total", *map(str, sheet.totals)]]
