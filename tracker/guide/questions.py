"""Questions as steps and menus: what came up, and what is taken."""

import re
from collections.abc import Mapping

from tracker.game.keys import Place
from tracker.guide import things
from tracker.guide.text import Act, Do, Item, Key, Line, Menu, Open, Span, Step, dim, line
from tracker.rules import Position
from tracker.rules.cards import answers
from tracker.rules.engine import agenda
from tracker.rules.engine.agenda import Question
from tracker.rules.heroes import units
from tracker.rules.state import keys as places
from tracker.rules.supply import piles

_DIGITS = "1234567890"
_TITLES = {
    "draws": "Draw",
    "rewards": "Reward",
    "levels": "Level-up",
    "mana": "Die roll",
    "player-combat": "Player combat",
}


def _items(
    pos: Position, question: Question, names: Mapping[str, str], prefix: str = "", suffix: str = ""
) -> list[Item]:
    items = []
    for key, name in names.items():
        about = things.guess(pos, key, units=question.place == places.offer("units") or question.topic == "units")
        act: Act = Do(f"{prefix}{question.verb} {key}{suffix}")
        if about and about[0] == "unit" and question.verb == "take" and question.hero:
            act = with_room(pos, question.hero, f"{prefix}take {key}")
        tone = f"mana-{key}" if key in pos.catalog.tracks.die_faces else things.tone(pos, about)
        borrowed = about and about[0] == "skill" and question.hero and pos.catalog.skills[key].hero != question.hero
        hint = f"{pos.catalog.heroes[pos.catalog.skills[key].hero].name}'s" if borrowed else ""
        items.append(Item(name, act, hint, about, tone))
    return items


def with_room(pos: Position, hero_id: str, gaining: str) -> Act:
    """A line that gains a unit, after disbanding one if every command token is in use."""
    hero = pos.hero(hero_id)
    if units.has_room(hero):
        return Do(gaining)
    items = [
        Item(
            f"Disband {unit.name}",
            Do(f"{hero.id}: disband {unit.handle}; {gaining}"),
            unit.condition,
            ("unit", unit.id),
        )
        for unit in hero.units
    ]
    return Open(lambda _: Menu("Every command token is in use", items))


def _keyed(items: list[Item], keys: list[str]) -> list[Key]:
    """Digits for the answers. A tile or a tactic gets its own number where that is free."""
    wanted = [
        re.findall(r"\d+", key if item.about and item.about[0] == "tile" else item.label[:1])
        for item, key in zip(items, keys, strict=True)
    ]
    taken: dict[int, str] = {}
    for index in sorted(range(len(items)), key=lambda index: len("".join(wanted[index]))):
        if wanted[index] and wanted[index][0][-1] not in taken.values():
            taken[index] = wanted[index][0][-1]
    free = (digit for digit in _DIGITS if digit not in taken.values())
    return [
        Key((taken.get(index) or next(free),), _short(item), item.act, item.tone, item.about)
        for index, item in enumerate(items)
        if item.act
    ]


def _short(item: Item) -> str:
    return re.sub(r"^\d ", "", item.label).replace("Countryside", "Tile") + (f" ({item.hint})" if item.hint else "")


def menu(pos: Position, question: Question, prefix: str = "") -> Menu:
    return Menu(
        question.prompt, _items(pos, question, {**question.choices, **question.unseen, **question.choices}, prefix)
    )


def step(pos: Position, question: Question, title: str = "", intro: list[Line] | None = None) -> Step:
    """Up to ten answers have a key each. Enter lists them all, with their details."""
    names = dict(question.choices)
    if question.verb == "take" and len(question.choices) + len(question.unseen) <= len(_DIGITS):
        names |= question.unseen
    if question.group == "tiles":
        names = dict(list(names.items())[: len(_DIGITS)])
    keys = _keyed(_items(pos, question, names), list(names)) if len(names) <= len(_DIGITS) else []
    hidden = len({**question.choices, **question.unseen}) > len(keys)
    others = [
        Key(
            ("enter",),
            "others, by name"
            if hidden and keys
            else "choose by name"
            if hidden
            else "read them first"
            if any(key.about for key in keys)
            else "as a list",
            Open(lambda pos: menu(pos, question)),
        )
    ]
    if question.roll or piles.unnamed_in(pos, question.place):
        others.append(
            Key(
                ("a",),
                "the app draws",
                Do(f"draw {', '.join('?' * max(len(piles.unnamed_in(pos, question.place)), 1))}"),
            )
        )
    if question.skip:
        others.append(Key(("s",), "skip" if question.soft else "later", Do("skip")))
    lines = [*(intro or []), line(Span(question.prompt, "strong", about=("topic", question.topic)))]
    if keys:
        lines.append(line(*(part for key in keys for part in (key.spans(), "  "))))
    elif hidden:
        lines.append(line(dim("Press enter and type the start of its name.")))
    silent = [Key(key.keys, "", key.act) for key in keys]
    heading = title or _TITLES.get(question.topic) or question.topic.replace("-", " ").capitalize()
    return Step(heading, lines, [*silent, *others])


def naming_menu(pos: Position, place: Place) -> Menu | None:
    """Name what lies unnamed in a place, one after another."""
    question = piles.naming(pos, place)
    if question is None:
        return None
    where = places.offer.member(place) or places.enemies.member(place) or places.ruin.member(place)
    at = f" at {where}" if where else ""
    items = [
        Item(item.label, Do(item.act.line, lambda pos: naming_menu(pos, place)), about=item.about, tone=item.tone)
        for item in _items(pos, question, question.choices, suffix=at)
        if isinstance(item.act, Do)
    ]
    return Menu(
        question.prompt, [*items, Item("Let the app draw it", Do(f"draw ?{at}", lambda pos: naming_menu(pos, place)))]
    )


def opener(place: Place) -> Open:
    return Open(lambda pos: naming_menu(pos, place))


def open_items(pos: Position) -> list[Item]:
    """Everything that could be named now."""
    return [Item(question.prompt.rstrip("."), opener(question.place)) for question in answers.open_draws(pos)]


def _claim(pos: Position, question: Question) -> Item:
    prefix = f"{question.hero}: " if question.hero else ""
    only = list(question.choices.items()) if len(question.choices) == 1 and not question.unseen else []
    if only:
        return Item(f"{pos.name_of(question.hero)}: {only[0][1].lower()}", Do(f"{prefix}take {only[0][0]}"))
    return Item(question.prompt, Open(lambda pos: menu(pos, question, prefix)))


def claims(pos: Position) -> list[Item]:
    """Rewards that were put off, and offers that lapse. Passed level-ups show in their hero's turn."""
    waiting = {question.prompt: question for question in agenda.deferred(pos)}.values()
    return [_claim(pos, one) for one in waiting if one.hero == pos.active or "none" not in one.choices]
