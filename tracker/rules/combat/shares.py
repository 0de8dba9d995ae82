"""Dealing the defenders out among the heroes who fight them together.

An army is dealt by rank: the players agree how many of each share are elite, which means white or red.
"""

from collections.abc import Callable, Sequence
from typing import Literal

from tracker.game.events import Task
from tracker.game.keys import Number, Place
from tracker.rules.engine.agenda import Question, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.state import keys, tasks
from tracker.rules.state.board import Space
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Assault
from tracker.rules.state.special import Host
from tracker.rules.supply import piles
from tracker.wording import counted


def is_elite(pos: Position, token: str) -> bool:
    return pos.enemy(token).pile in ("white", "red")


def host_of(pos: Position) -> Host | None:
    """The host that is being shared out, as it stood at the start."""
    assault = pos.assault
    return Host(assault.commander, assault.troops, assault.fight, assault.fortified) if assault.commander else None


def pool(pos: Position, space: str) -> Place:
    """The place from which the defenders are dealt."""
    return pos.assault.troops or keys.enemies(pos.space(space).seat)


def dealing(play: Play, order: Sequence[str], space: Space, host: Host | None, *, agreed: bool) -> list[Task]:
    """The tasks that deal the shares. Unless their sizes are `agreed`, the players are asked."""
    play.fill(Assault.heroes, order)
    if host:
        play.set(Assault.commander, host.commander)
        play.set(Assault.troops, host.place)
        play.set(Assault.fight, host.fight)
        play.set(Assault.fortified, host.fortified)
    place = pool(play, space.name)
    if place == keys.enemies(space.seat):
        play.set(Assault.seat, space.seat)  # the site is still held, though its defenders are dealt out
    piles.turn_up(play, place)
    kinds = [] if agreed else [tasks.SHARE_SIZE]
    if _by_rank(play):
        kinds.append(tasks.SHARE_RANK)
    kinds.append(tasks.DEAL_SHARE)
    return [Task(tasks.NAME, order[0], place), *(Task(kind, key, space.name) for kind in kinds for key in order)]


def gather(play: Play, space: Space) -> None:
    """Put the survivors of every share together again."""
    play.set(Assault.seat, "")
    for key in play.assault.heroes:
        for token in play.game.at(keys.share(key)):
            play.move(token, keys.share(key), pool(play, space.name))


def _by_rank(pos: Position) -> bool:
    host = host_of(pos)
    return host is not None and host.commander not in pos.catalog.leaders


def _taken(pos: Position, hero: str, track: Callable[[str], Number]) -> int:
    """The sum of a track over the heroes before this one."""
    order = pos.assault.heroes
    return sum(pos.game.number(track(key)) for key in order[: order.index(hero)])


def _sizes(pos: Position, task: Task) -> list[int]:
    """The sizes that this share can have, the most even first. Where there are enough, everyone takes a token."""
    order = pos.assault.heroes
    remaining = len(pos.game.at(pool(pos, task.subject))) - _taken(pos, task.hero, Assault.share_of)
    after = len(order) - order.index(task.hero) - 1
    least = int(remaining > after)
    sizes = range(least, remaining - least * after + 1) if after else [remaining]
    return sorted(sizes, key=lambda size: (abs(size * (after + 1) - remaining), -size))


def _elite_counts(pos: Position, task: Task) -> list[int]:
    """How many of this share can be elite, the fairest first."""
    tokens, size = pos.game.at(pool(pos, task.subject)), pos.game.number(Assault.share_of(task.hero))
    remaining = len(tokens) - _taken(pos, task.hero, Assault.share_of)
    elite = sum(is_elite(pos, token) for token in tokens) - _taken(pos, task.hero, Assault.elite_of)
    counts = range(max(size - (remaining - elite), 0), min(size, elite) + 1)
    return sorted(counts, key=lambda count: abs(count * remaining - elite * size))


def _counting(task: Task, track: Callable[[str], Number], prompt: str, labels: dict[int, str]) -> Question | None:
    def answer(play: Play, count: str) -> None:
        play.set(track(task.hero), int(count))
        play.say(f"{play.name_of(task.hero)} takes {labels[int(count)]}.", "cooperative-assault")

    choices = {str(count): label for count, label in labels.items()}
    return Question("take", prompt, choices, answer, "cooperative-assault") if len(choices) > 1 else None


@asks(tasks.SHARE_SIZE)
def _ask_size(pos: Position, task: Task) -> Question | None:
    prompt = f"How many of the enemies does {pos.name_of(task.hero)} fight?"
    return _counting(task, Assault.share_of, prompt, {size: counted(size, "token") for size in _sizes(pos, task)})


@runs(tasks.SHARE_SIZE)
def _only_size(play: Play, task: Task) -> None:
    play.set(Assault.share_of(task.hero), _sizes(play, task)[0])


@asks(tasks.SHARE_RANK)
def _ask_rank(pos: Position, task: Task) -> Question | None:
    size = pos.game.number(Assault.share_of(task.hero))
    labels = {count: f"{count} elite and {size - count} common" for count in _elite_counts(pos, task)}
    prompt = f"How many of {pos.name_of(task.hero)}'s {counted(size, 'token')} are elite, that is white or red?"
    return _counting(task, Assault.elite_of, prompt, labels)


@runs(tasks.SHARE_RANK)
def _only_rank(play: Play, task: Task) -> None:
    play.set(Assault.elite_of(task.hero), _elite_counts(play, task)[0])


def _next_deal(pos: Position, task: Task) -> tuple[int, list[str], Literal["", "elite", "common"]]:
    """How many tokens the hero is dealt next, from which, and their rank where that counts."""
    tokens, held = list(pos.game.at(pool(pos, task.subject))), len(pos.game.at(keys.share(task.hero)))
    owed = pos.game.number(Assault.share_of(task.hero)) - held
    if not _by_rank(pos):
        return owed, tokens, ""
    if (elite := pos.game.number(Assault.elite_of(task.hero)) - held) > 0:
        return elite, [token for token in tokens if is_elite(pos, token)], "elite"
    return owed, [token for token in tokens if not is_elite(pos, token)], "common"


@asks(tasks.DEAL_SHARE)
def _ask_share(pos: Position, task: Task) -> Question | None:
    owed, tokens, rank = _next_deal(pos, task)
    if not 0 < owed < len(tokens):
        return None
    dealt = counted(owed, f"{rank} token" if rank else "token")
    return Question(
        "draw",
        f"Shuffle the defenders and deal {pos.name_of(task.hero)} {dealt}. Which came up?",
        piles.names_of(pos, "green", tokens),
        lambda play, token: play.move(token, pool(play, task.subject), keys.share(task.hero)),
        "cooperative-assault",
        roll=lambda play: play.pick("share", tokens),
        group="tokens",
        again=True,
    )


@runs(tasks.DEAL_SHARE)
def _deal_the_rest(play: Play, task: Task) -> None:
    """With the elite tokens dealt, the common ones may still need asking for."""
    owed, tokens, rank = _next_deal(play, task)
    for token in tokens[: max(owed, 0)]:
        play.move(token, pool(play, task.subject), keys.share(task.hero))
    if tokens and rank == "elite":
        play.next(task)
