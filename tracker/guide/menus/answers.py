"""The answers to a question as a menu: what came up, and what is taken."""

from collections.abc import Mapping
from dataclasses import replace

from tracker.game.keys import Place
from tracker.guide import things
from tracker.guide.acts import About, Act, Do, Open
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import places
from tracker.rules import Position
from tracker.rules.cards.answers import open_draws
from tracker.rules.engine import agenda
from tracker.rules.engine.agenda import Question
from tracker.rules.heroes import units
from tracker.rules.state import keys
from tracker.rules.supply import piles


def _about(pos: Position, question: Question, key: str) -> About | None:
    """Enemies are drawn and never taken, and a bare number is a tile only where tiles are asked for."""
    about = things.guess(pos, key, units=question.verb == "take" or question.group == "units")
    return None if about and about.kind == "tile" and question.group != "tiles" else about


def _hint(pos: Position, question: Question, about: About | None) -> str:
    match about:
        case About("skill", key) if question.hero and (owner := pos.catalog.skills[key].hero) != question.hero:
            return f"{pos.name_of(owner) if owner in pos.setup.heroes else pos.catalog.heroes[owner].name}'s"
        case About("space", key):
            return places.state(pos, pos.space(key))
    return things.figures(pos, about)


def items(
    pos: Position, question: Question, names: Mapping[str, str], prefix: str = "", suffix: str = ""
) -> list[Item]:
    """These answers, each as the line that gives it. A unit that would find no room asks who is disbanded."""
    found = []
    for key, name in names.items():
        about, line = _about(pos, question, key), f"{prefix}{question.verb} {key}{suffix}"
        joins = about and about.kind == "unit" and question.verb == "take" and question.hero and question.place
        act = with_room(pos, question.hero, line) if joins else Do(line)
        color = f"mana-{key}" if key in pos.catalog.tracks.die_faces else things.color(pos, about)
        found.append(Item(name, act, _hint(pos, question, about), about, color=color, code=key))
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
    return Open(lambda _: Menu("Every command token is in use: who leaves?", leaving))


def menu(pos: Position, question: Question, prefix: str = "") -> Menu:
    return Menu(
        question.prompt, items(pos, question, {**question.choices, **question.unseen, **question.choices}, prefix)
    )


def naming_menu(pos: Position, place: Place) -> Menu | None:
    """Name what lies unnamed in a place, one after another."""
    question = piles.naming(pos, place)
    if question is None:
        return None
    at = _at(pos, place)

    def then(line: str) -> Do:
        return Do(line, lambda pos: naming_menu(pos, place))

    named = [
        replace(item, act=then(item.act.line))
        for item in items(pos, question, question.choices, suffix=at)
        if isinstance(item.act, Do)
    ]
    return Menu(question.prompt, [*named, Item("Let the app draw it", then(f"draw ?{at}"))])


def _at(pos: Position, place: Place) -> str:
    """How a line says that it means this place, where the notation has a word for it."""
    piece = next((piece.id for piece in pos.special.pieces(pos) if piece.place == place), "")
    space = keys.enemies.member(place) or keys.ruin.member(place)
    word = keys.offer.member(place) or (space if space in pos.board.spaces else piece)
    return f" at {word}" if word else ""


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
