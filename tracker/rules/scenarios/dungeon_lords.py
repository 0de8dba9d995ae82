"""Dungeon Lords: villages and monasteries hide secret dungeons and tombs, and conquered ones are linked."""

from collections.abc import Iterable

from tracker.game.events import Task, TaskKind
from tracker.rules.engine.agenda import Question, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.land import exploring, movement
from tracker.rules.state import naming, tasks, terrain
from tracker.rules.state.board import Marker, Space
from tracker.rules.state.choice import Choice
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Map, Turn
from tracker.rules.state.spaces import find_space
from tracker.rules.state.special import Special

SECRET = TaskKind("secret")

SECRETS = {"village": "dungeon", "monastery": "tomb"}
TUNNEL_COST = 2


def _entrances(pos: Position) -> list[Space]:
    return [space for space in pos.board.with_site(*SECRETS.values()) if pos.shields(space)]


def tunnels(pos: Position, here: Space) -> dict[str, int]:
    """The Move cost to each other conquered dungeon or tomb, by a route that avoids lakes and swamps."""
    entrances = _entrances(pos)
    if here not in entrances:
        return {}
    lengths = pos.board.distances(here, avoiding=("lake", "swamp", "ocean"))
    return {one.name: TUNNEL_COST + lengths[one.name] for one in entrances if lengths.get(one.name)}


@verb("tunnel SPACE", "Dungeon Lords: travel to another conquered dungeon or tomb")
def _tunnel(play: Play, text: str) -> None:
    hero, target = play.actor, find_space(play, text)
    cost = tunnels(play, play.space(hero.space)).get(target.name) if isinstance(play.special, DungeonLords) else None
    if cost is None:
        raise Refusal(
            "In Dungeon Lords, tunnels link conquered dungeons and tombs, avoiding lakes and swamps.", "scenario"
        )
    movement.require_movement(play, "move")
    play.add(Turn.moved, cost)
    play.say(f"{hero.name} takes the tunnel to {target.name}: Move {cost}.", "scenario")
    movement.jump(play, target)


def _hiding_places(pos: Position, home: Space) -> list[Space]:
    beside = (space for space in home.around.values() if not space.site and space.terrain != "swamp")
    return [space for space in beside if terrain.printed(pos, None, space) is not None]


def _hide(play: Play, home: Space, space: str) -> None:
    play.put(str(Marker(space, SECRETS[home.site])), Map.markers)
    play.say(f"A secret {SECRETS[home.site]} lies at {space}.", "scenario")


@asks(SECRET)
def _ask_secret(pos: Position, task: Task) -> Question | None:
    home = pos.space(task.subject)
    free = {space.name: naming.neighbour(pos, home, space) for space in _hiding_places(pos, home)}
    if len(free) < 2:
        return None
    prompt = f"Where does {naming.site_called(pos, home)} hide its {SECRETS[home.site]}?"
    return Question("take", prompt, free, lambda play, space: _hide(play, home, space), "scenario")


@runs(SECRET)
def _only_hiding_place(play: Play, task: Task) -> None:
    home = play.space(task.subject)
    for space in _hiding_places(play, home):
        _hide(play, home, space.name)


class DungeonLords(Special):
    def populate(self, play: Play, space: Space) -> bool:
        if space.site in SECRETS:
            waiting = [task for task in play.game.agenda if task.kind in (tasks.TILE, tasks.START_TILE)]
            at = play.game.agenda.index(waiting[-1]) + 1 if waiting else 0
            play.queue(Task(SECRET, subject=space.name), at)
        return False

    def choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        for name, cost in tunnels(pos, pos.space(hero.space)).items() if not pos.action else ():
            if name not in pos.path:
                yield Choice("tunnel", name, f"Tunnel to {naming.called(pos, pos.space(name))}: Move {cost}", cost=cost)

    def goal_met(self, pos: Position) -> bool:
        return exploring.deck_is_empty(pos) and all(map(pos.shields, pos.board.with_site(*SECRETS.values())))

    def status(self, pos: Position) -> list[str]:
        return [
            f"Dungeons and tombs conquered: {len(_entrances(pos))} of {len(pos.board.with_site(*SECRETS.values()))}"
        ]
