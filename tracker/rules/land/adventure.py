"""Actions on the hero's own space: entering an adventure site, burning a monastery, plundering a village."""

from tracker.catalog.land import Site
from tracker.catalog.tokens import Ruin
from tracker.game import unknown
from tracker.game.events import Task
from tracker.notation.lines import number, split_at
from tracker.rules.combat import outcome, start
from tracker.rules.engine.agenda import blocking, runs
from tracker.rules.engine.decide import clear_the_way
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.heroes import tracks, units
from tracker.rules.land.movement import require_action
from tracker.rules.state import keys, naming, sites, tasks
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn
from tracker.rules.supply import piles
from tracker.wording import counted, either, joined


def can_be_entered(pos: Position, space: Space) -> bool:
    """An adventure site that is not yet an empty space, or a mine or glade that enemies hold."""
    site = pos.site(space)
    if site is not None and site.kind == "adventure":
        return not sites.is_spent(pos, space) and (
            site.repeatable or bool(site.paths) or not sites.is_conquered(pos, space)
        )
    return site is not None and site.kind == "resource" and bool(pos.enemies(space))


def open_paths(pos: Position, space: Space, site: Site) -> list[int]:
    """The Move costs of a maze's paths that nobody has won."""
    return [path.move for path in site.paths if str(path.move) not in pos.paths_won(space)]


@verb("enter [PATH] [with UNIT]", "enter an adventure site or pay an altar; a maze takes a path and one unit")
def _enter(play: Play, text: str) -> None:
    hero, space = play.actor, play.space(play.actor.space)
    site = play.site(space)
    if site is None or (site.kind != "adventure" and not can_be_entered(play, space)):
        raise Refusal(f"No adventure site lies {naming.at(play, space)}.", "adventure-sites")
    require_action(play, "enter a site")
    if not can_be_entered(play, space):
        play.protest(f"The {sites.title(play, space)} is conquered, and an empty space now.", "adventure-sites")
    if text and not site.paths:
        raise Refusal("Only a maze or labyrinth has paths; here `enter` stands alone.", "notation")
    play.say(f"{hero.name} enters the {sites.title(play, space)} at {space.name}.", "adventure-sites")
    if site.enemies_from == "ruin-token":
        place = keys.ruin(space.name)
        play.set(Turn.action, "enter")
        if not play.game.at(place):
            piles.deal(play, "ruins", place)
        piles.turn_up(play, place)
        play.next(Task(tasks.NAME, hero.id, place), Task(tasks.RUINS, hero.id, space.name))
        return
    start.begin(play, hero, space.site, space)
    if site.paths:
        _take_path(play, space, site, text)
    start.face_site(play, space)


def _take_path(play: Play, space: Space, site: Site, text: str) -> None:
    hero, paths = play.actor, open_paths(play, space, site)
    cost, companion = split_at(text, "with")
    if hero.id in play.shields(space):
        play.protest(f"{hero.name} has already won here.", "adventure-sites")
    if not cost or (move := number(cost.removeprefix("move "))) not in paths:
        ways = either([play.voiced(f"`enter {one}`", str(one)) for one in paths])
        raise Refusal(f"Name the path by its Move cost: {ways}.", "adventure-sites")
    play.set(Combat.path, move)
    play.say(f"The path costs Move {move}, newly played.", "adventure-sites")
    if companion is not None:
        unit = units.find_unit(hero, companion)
        if unit.wounds:
            play.protest(f"{unit.name} is wounded and cannot come along.", "adventure-sites")
        play.put(unit.place, Combat.companions)
        play.say(f"{unit.name} comes along" + (", though spent on record." if unit.spent else "."), "adventure-sites")


def altar_price(altar: Ruin) -> str:
    return f"{joined(f'{altar.mana.count(color)} {color}' for color in dict.fromkeys(altar.mana))} mana"


@runs(tasks.RUINS)
def _enter_ruins(play: Play, task: Task) -> None:
    hero, space, place = play.hero(task.hero), play.space(task.subject), keys.ruin(task.subject)
    for token in filter(unknown.is_known, play.game.at(place)[:1]):
        ruin = play.catalog.ruins[token]
        if ruin.kind == "enemies":
            start.begin(play, hero, space.site, space)
            start.face_site(play, space, ruin.enemies)
            return
        play.move(token, place, keys.discard("ruins"))
        tracks.gain_fame(play, hero, ruin.fame, f"paying {altar_price(ruin)} at the altar")
        outcome.claim(play, hero, space)


@verb("burn", "burn the monastery on this space")
def _burn(play: Play, text: str) -> None:
    hero, space = play.actor, play.space(play.actor.space)
    site = play.site(space)
    if site is None or site.burn is None or sites.is_spent(play, space):
        raise Refusal(f"No monastery stands {naming.at(play, space)}.", "burning")
    require_action(play, "burn a monastery")
    play.say(f"{hero.name} sets fire to the monastery at {space.name}.", "burning")
    start.begin(play, hero, f"{space.site}.burn", space)
    start.face_site(play, space)


def may_plunder(pos: Position, hero: Hero) -> bool:
    site = pos.site(pos.space(hero.space)) if hero.space else None
    in_turn = hero.id == pos.active and pos.turn_begun
    barred = in_turn or hero.plundered or _has_had_last_turn(pos, hero)
    return site is not None and site.plunder is not None and not barred


def _has_had_last_turn(pos: Position, hero: Hero) -> bool:
    announcer, now = pos.announcer, pos.order.index(pos.active)
    coming = pos.order[now:] + pos.order[:now]
    return announcer in coming and hero.id in coming[coming.index(announcer) :]


def _plunderer(play: Play) -> Hero:
    """A hero who is attacked out of turn need not wait for the questions about that attack."""
    question = blocking(play)
    if question and question.attacked and (question.attacked == play.actor.id or not play.addressed):
        return play.hero(question.attacked)
    if not in_combat(play):
        clear_the_way(play)
    return play.actor if play.addressed or play.active not in play.setup.heroes else play.hero(play.active)


@verb("plunder", "plunder the village, between two of the hero's turns", "answer")
def _plunder(play: Play, text: str) -> None:
    hero = _plunderer(play)
    site = play.site(play.space(hero.space)) if hero.space else None
    if site is None or site.plunder is None:
        raise Refusal(f"{hero.name} is not in a village.", "plundering")
    if not may_plunder(play, hero):
        play.protest("A village is plundered only between a hero's turns, and once in each gap.", "plundering")
    play.set(hero.keys.plundered, True)
    play.say(f"{hero.name} plunders the village and draws {counted(site.plunder.draw, 'card')}.", "plundering")
    tracks.change_reputation(play, hero, site.plunder.reputation, "plundering")
