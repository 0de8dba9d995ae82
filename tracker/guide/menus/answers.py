"""The answers to a question as a menu: what came up, and what is taken."""

from collections.abc import Mapping

from tracker.game.keys import Place
from tracker.guide import clues, finding, things
from tracker.guide.acts import About, Act, Action, Do, Open, Run
from tracker.guide.menu import Asking, Item, Menu
from tracker.guide.menus import places
from tracker.rules import Position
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


def items(pos: Position, question: Question, names: Mapping[str, str]) -> list[Item]:
    """These answers, each as the line that gives it. A unit that would find no room asks who is disbanded."""
    found, put_off = [], question.task is not None and question.task.deferred
    verb = (f"{question.hero}: take" if question.hero else "take") if put_off else question.verb
    for key, name in names.items():
        about, line = _about(pos, question, key), f"{verb} {key}"
        joins = about and about.kind == "unit" and question.verb == "take" and question.hero and question.place
        act = with_room(pos, question.hero, line) if joins else Do(line)
        color = f"mana-{key}" if key in pos.catalog.tracks.die_faces else things.color(pos, about)
        hint = _hint(pos, question, about)
        found.append(Item(name, act, hint, about, color=color, code=key, clues=clues.of(pos, about)))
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


def drawing(pos: Position, question: Question) -> Do | None:
    """The line that has the app draw whatever the question waits for."""
    unnamed = len(piles.unnamed_in(pos, question.place))
    return Do(f"draw {', '.join('?' * max(unnamed, 1))}") if question.roll or unnamed else None


def menu(pos: Position, question: Question) -> Menu:
    listed = items(pos, question, {**question.choices, **question.unseen, **question.choices})
    asking = Asking()
    if not (question.task and question.task.deferred):
        asking = Asking(drawing(pos, question), Do("skip") if question.skip else None, Run(Action.UNDO))
    return Menu(question.prompt, finding.marked(listed), lambda typed: finding.marked(listed, typed), asking=asking)


def space_of(pos: Position, place: Place) -> About | None:
    name = keys.enemies.member(place) or keys.ruin.member(place)
    return About("space", name) if name in pos.board.spaces else None
