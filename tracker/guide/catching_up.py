"""Catching up with the table: every fact as the app has it, each with the ways to say how it stands now."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tracker.game import hexes, unknown
from tracker.game.hexes import Hex
from tracker.guide.acts import Act
from tracker.guide.menu import Menu
from tracker.guide.menus import common, heroes, land, stating, table
from tracker.notation.lines import number
from tracker.reports import words
from tracker.rules import Position
from tracker.rules.land import exploring
from tracker.rules.state import keys, sites
from tracker.rules.state.board import Space, tile_label
from tracker.rules.state.hero import Hero
from tracker.wording import capital, counted

_OFFERS = {"spells": "Spells", "actions": "Actions", "units": "Units", "monastery": "Monastery", "skills": "Skills"}
_MOST_FAME, _MOST_WOUNDS = 240, 40
_BY_NAME = 'Type a name, as in "keep 9", or pick on the map.'


@dataclass(frozen=True, slots=True)
class Pointing:
    """How a fact is picked on the map.

    stops  where the arrows lead, if not from space to space; what is typed there goes to that place's menu
    again  one pick is likely to be followed by another
    """

    prompt: str
    at: Callable[[Hex], Act | None]
    start: Hex | None = None
    stops: Sequence[Hex] = ()
    again: bool = False


@dataclass(frozen=True, slots=True)
class Fact:
    """`parts` are what it says. Where it is `listed` they come and go singly, and else they are one value.

    `reading` takes what is typed into its cell, and raises `NotationError`. Without it, typing opens the `menu`.
    """

    parts: Sequence[str]
    hint: str
    menu: Callable[[Position], Menu | None]
    reading: Callable[[str], Act] | None = None
    pointing: Pointing | None = None
    listed: bool = False
    owed: str = ""
    spaces: Sequence[Hex] = ()


@dataclass(frozen=True, slots=True)
class Sheet:
    """Rows of facts by their labels, with a column for each of the `heroes`, or else a single one."""

    rows: dict[str, list[Fact]]
    heroes: Sequence[Hero] = ()


Mark = Literal["same", "new", "was", "owed"]


def marked(now: Fact, was: Fact | None) -> list[tuple[str, Mark]]:
    """What a cell says, phrase by phrase, with what has changed since `was`."""
    old = now.parts if was is None else was.parts
    phrases: list[tuple[str, Mark]]
    if now.listed:
        kept = Counter(old) & Counter(now.parts)
        phrases = [(part, "same") for part in kept.elements()]
        phrases += [(f"+ {part}", "new") for part in (Counter(now.parts) - kept).elements()]
        phrases += [(f"was {part}", "was") for part in (Counter(old) - kept).elements()]
    elif old == now.parts:
        phrases = [(", ".join(old), "same")] if old else []
    else:
        phrases = [(", ".join(now.parts) or "none", "new"), (f"was {', '.join(old) or 'none'}", "was")]
    return [*phrases, (now.owed, "owed")] if now.owed else phrases


def sheets(pos: Position) -> list[Sheet]:
    """In the order in which they are best stated: a hero cannot stand on a tile that is not laid."""
    columns = [_hero(pos, hero) for hero in pos.heroes]
    return [
        Sheet({label: [fact] for label, fact in _round(pos)}),
        Sheet({label: [column[label] for column in columns] for label in columns[0]}, pos.heroes),
        Sheet({label: [fact] for label, fact in _rest(pos)}),
    ]


def _on_spaces(pos: Position, picking: Callable[[Space], Act | None]) -> Callable[[Hex], Act | None]:
    return lambda at: picking(pos.board.by_hex[at]) if at in pos.board.by_hex else None


def _round(pos: Position) -> Iterator[tuple[str, Fact]]:
    if waiting := stating.left_open(pos):
        yield "Left open", Fact([], "Settle this before you say whose turn it is.", stating.settling, owed=waiting)

    def going(typed: str) -> Act:
        return stating.going_to_round(pos, number(typed, 1, pos.terms.rounds))

    yield "Round", Fact([f"{pos.round} ({pos.time})"], "Type the round's number.", stating.rounds, going)
    order = [capital(pos.name_of(key)) for key in pos.order]
    yield "Order", Fact(order, "Type the players' names, in the round's order.", _order)
    turn = [capital(pos.name_of(pos.active)), *(["who has moved or acted"] if pos.turn_begun else ())]
    yield "Turn", Fact(turn, "Type the name of the player whose turn begins.", stating.turns)
    stops = [hexes.centre(slot) for slot in exploring.open_slots(pos)]
    prompt = "The arrows choose a place. Type the number of the tile that lies there."
    laying = Pointing(prompt, stating.laying, next(iter(stops), None), stops, again=True)
    tiles = [tile_label(tile) for tile in pos.board.tiles.values()]
    yield "Tiles", Fact(tiles, "Enter, to lay new tiles on the map.", land.all_tiles, pointing=laying, listed=True)


def _order(pos: Position) -> Menu:
    players = {key: capital(pos.name_of(key)) for key in pos.order}
    found = common.collecting(pos, "Round order", "set order {}", common.once(players), most=max(len(players) - 1, 1))
    return Menu(found.title, found.items[1:])


def _hero(pos: Position, hero: Hero) -> dict[str, Fact]:
    key, here = hero.id, pos.board.spaces.get(hero.space)
    start = here.at if here else None
    shields = [(space, owners.count(key)) for space, owners in sites.shielded(pos) if key in owners]
    skills = stating.skills_owed(pos, hero)
    others = [
        *([pos.catalog.tactics[hero.tactic].name] if hero.tactic else ()),
        *([counted(len(hero.cards), "card")] if hero.cards else ()),
    ]
    return {
        "Place": Fact(
            [stating.short_name(pos, here) if here else "off the map"],
            _BY_NAME,
            lambda pos: stating.places_to_stand(pos, hero),
            pointing=Pointing(
                f"Where does {hero.name} stand?", _on_spaces(pos, lambda space: stating.standing(hero, space)), start
            ),
            spaces=[here.at] if here else (),
        ),
        "Fame": _count(hero, "fame", hero.fame, _MOST_FAME),
        "Rep.": Fact(
            [heroes.standing(pos, hero.reputation).replace(", the", "").removesuffix(" space")],
            "Type the modifier under the marker, as in +2, 0 or x.",
            lambda pos: heroes.reputation_track(pos, key),
            lambda typed: stating.reputation(pos, hero, typed),
        ),
        "Wounds": _count(hero, "wounds", hero.wounds, _MOST_WOUNDS),
        "Crystals": Fact(
            [f"{count} {color}" for color, count in hero.crystals.items() if count],
            "Type a letter for each crystal, as in rrg, or 0.",
            lambda pos: stating.crystals_menu(pos, key),
            lambda typed: stating.crystals(hero, typed),
        ),
        "Units": Fact(
            [unit.name + ("" if unit.condition == "ready" else f" ({unit.condition})") for unit in hero.units],
            "Type a unit's name to add it. Enter, to disband or wound one.",
            lambda pos: stating.units(pos, hero),
            listed=True,
        ),
        "Skills": Fact(
            [skill.name for skill in hero.skills.values()],
            f"Level {hero.level}. Type a skill's name to add it; that can also wait.",
            lambda pos: stating.skills(pos, hero),
            listed=True,
            owed=f"{skills} to name" if skills else "",
        ),
        "Shields": Fact(
            [stating.site_name(pos, space) + (f" ×{count}" if count > 1 else "") for space, count in shields],
            _BY_NAME,
            lambda pos: stating.places_to_shield(pos, hero),
            pointing=Pointing(
                f"Pick each site where {hero.name}'s shield goes on, or comes off.",
                _on_spaces(pos, lambda space: stating.shielding(pos, hero, space)),
                start,
                again=True,
            ),
            listed=True,
            spaces=[space.at for space, _ in shields],
        ),
        "Other": Fact(
            others, "Enter, for the tactic and the cards gained.", lambda pos: heroes.corrections(pos, key), listed=True
        ),
    }


def _count(hero: Hero, fact: str, now: int, most: int) -> Fact:
    return Fact(
        [str(now)],
        f"Type the {fact}, or how many more, as in +3.",
        lambda _: common.numbers(f"{hero.name}'s {fact}", range(most + 1), f"{hero.id}: set {fact} {{}}", now),
        lambda typed: stating.counting(hero, fact, now, typed),
    )


def _rest(pos: Position) -> Iterator[tuple[str, Fact]]:
    gone = stating.cleared(pos)
    clearing = _on_spaces(pos, lambda space: stating.clearing(pos, space))
    cleared = Fact(
        [stating.site_name(pos, space) for space in gone],
        'Beaten rampagers. Type a name, as in "orc 7", or pick on the map.',
        stating.places_to_clear,
        pointing=Pointing("Pick each space whose enemies are gone.", clearing, again=True),
        listed=True,
        spaces=[space.at for space in gone],
    )
    yield "Cleared", cleared
    for name, label in _OFFERS.items():
        yield label, _offer(pos, name)
    more = "who has announced, tokens, the Source, the dummy, the scenario"
    yield "Other", Fact([more], "Enter, for every other correction.", stating.anything_else)


def _offer(pos: Position, name: str) -> Fact:
    cards = pos.game.at(keys.offer(name))
    named = [words.card_name(pos, card) if unknown.is_known(card) else "?" for card in cards]
    return Fact(
        [f"{len(cards)} unnamed"] if set(named) == {"?"} else named,
        f"{table.OFFER_TITLES[name]}: type its cards, top card first.",
        lambda pos: stating.offer(pos, name),
    )
