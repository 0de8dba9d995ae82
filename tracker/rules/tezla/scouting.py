"""Placing the next tile for free, away from the hero."""

from tracker.game import hexes
from tracker.game.events import Task, TaskKind
from tracker.game.hexes import Slot
from tracker.rules.engine.agenda import Question, asks
from tracker.rules.engine.play import Play
from tracker.rules.land import exploring
from tracker.rules.state import naming, tasks
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.wording import capital

SCOUT = TaskKind("scout")

NONE = "none"


def places(pos: Position, hero: Hero, reach: int = 0) -> dict[str, Slot]:
    """The open slots within reach, or all of them, nearest first. Each is named like `3.ne e`, by a way into it."""
    here = pos.space(hero.space).at

    def away(slot: Slot) -> int:
        return min(hexes.distance(here, hexes.step(hexes.centre(slot), part)) for part in hexes.PARTS)

    ways: dict[Slot, str] = {}
    for space in sorted(pos.board.spaces.values(), key=lambda space: hexes.distance(here, space.at)):
        for way in hexes.DIRECTIONS:
            if way not in space.around:
                ways.setdefault(hexes.slot_of(hexes.step(space.at, way)), f"{space.name}-{way}")
    slots = sorted(exploring.open_slots(pos), key=away)
    return {ways[slot]: slot for slot in slots if not reach or away(slot) <= reach}


@asks(SCOUT)
def _ask_place(pos: Position, task: Task) -> Question | None:
    """The subject is the reach in spaces, if there is a limit."""
    hero = pos.hero(task.hero)
    slots = places(pos, hero, int(task.subject or 0))

    def answer(play: Play, name: str) -> None:
        if name == NONE:
            play.say(f"{hero.name} places no tile.", "exploring")
        else:
            play.next(Task(tasks.TILE, hero.id, hexes.write_pair(slots[name])))

    def label(name: str) -> str:
        space, _, way = name.rpartition("-")
        return pos.voiced(
            f"{way} of {space}", f"{capital(naming.COMPASS[way])} of {naming.called(pos, pos.space(space))}"
        )

    labels = {name: label(name) for name in slots} | {NONE: "No tile"}
    prompt = f"Where does {hero.name} place the next tile?"
    return Question("take", prompt, labels, answer, "exploring") if slots else None
