"""The answers to a question as a menu: what came up, and what is taken."""

from collections.abc import Mapping

from tracker.game.keys import Place
from tracker.guide import things
from tracker.guide.acts import About, Act, Do, Open
from tracker.guide.menu import Item, Menu
from tracker.rules import Position
from tracker.rules.cards.answers import open_draws
from tracker.rules.engine import agenda
from tracker.rules.engine.agenda import Question
from tracker.rules.heroes import units
from tracker.rules.state import keys as places
from tracker.rules.supply import piles


def items(
    pos: Position, question: Question, names: Mapping[str, str], prefix: str = "", suffix: str = ""
) -> list[Item]:
    found = []
    for key, name in names.items():
        about = things.guess(pos, key, units=question.place == places.offer("units") or question.topic == "units")
        act: Act = Do(f"{prefix}{question.verb} {key}{suffix}")
        if about and about.kind == "unit" and question.verb == "take" and question.hero:
            act = with_room(pos, question.hero, f"{prefix}take {key}")
        color = f"mana-{key}" if key in pos.catalog.tracks.die_faces else things.color(pos, about)
        borrowed = about and about.kind == "skill" and question.hero and pos.catalog.skills[key].hero != question.hero
        hint = f"{pos.catalog.heroes[pos.catalog.skills[key].hero].name}'s" if borrowed else ""
        found.append(Item(name, act, hint, about, color=color))
    return found


def with_room(pos: Position, hero_id: str, gaining: str) -> Act:
    """A line that gains a unit, after disbanding one if every command token is in use."""
    hero = pos.hero(hero_id)
    if units.has_room(hero):
        return Do(gaining)
    leaving = [
        Item(
            f"Disband {unit.name}",
            Do(f"{hero.id}: disband {unit.handle}; {gaining}"),
            unit.condition,
            About("unit", unit.id),
        )
        for unit in hero.units
    ]
    return Open(lambda _: Menu("Every command token is in use", leaving))


def menu(pos: Position, question: Question, prefix: str = "") -> Menu:
    return Menu(
        question.prompt, items(pos, question, {**question.choices, **question.unseen, **question.choices}, prefix)
    )


def naming_menu(pos: Position, place: Place) -> Menu | None:
    """Name what lies unnamed in a place, one after another."""
    question = piles.naming(pos, place)
    if question is None:
        return None
    where = places.offer.member(place) or places.enemies.member(place) or places.ruin.member(place)
    at = f" at {where}" if where else ""
    named = [
        Item(item.label, Do(item.act.line, lambda pos: naming_menu(pos, place)), about=item.about, color=item.color)
        for item in items(pos, question, question.choices, suffix=at)
        if isinstance(item.act, Do)
    ]
    return Menu(
        question.prompt, [*named, Item("Let the app draw it", Do(f"draw ?{at}", lambda pos: naming_menu(pos, place)))]
    )


def opener(place: Place) -> Open:
    return Open(lambda pos: naming_menu(pos, place))


def open_items(pos: Position) -> list[Item]:
    """Everything that could be named now."""
    return [Item(question.prompt.rstrip("."), opener(question.place)) for question in open_draws(pos)]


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
