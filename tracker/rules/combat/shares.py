"""Dealing the defenders out among the heroes who fight them together.

Volkare's army is dealt by rank: the players agree how many of each share are elite, which means white or red.
"""

from collections.abc import Sequence

from tracker.game.events import Task
from tracker.notation.names import counted
from tracker.rules import piles
from tracker.rules.agenda import Question, asks, runs
from tracker.rules.board import Space
from tracker.rules.play import Play
from tracker.rules.position import Position
from tracker.rules.special import Host

HEROES = "assault.heroes"


def is_elite(pos: Position, token: str) -> bool:
    return pos.enemy(token).pile in ("white", "red")


def host_of(pos: Position) -> Host | None:
    """The host that is being shared out, as it stood at the start."""
    word = pos.game.word
    if not word("assault.commander"):
        return None
    fortified = bool(pos.game.number("assault.fortified"))
    return Host(word("assault.commander"), word("assault.place"), word("assault.fight"), fortified)


def pool(pos: Position, space: str) -> str:
    """The place from which the defenders are dealt."""
    return pos.game.word("assault.place") or f"enemies.{pos.space(space).seat}"


def dealing(play: Play, order: Sequence[str], space: Space, host: Host | None, *, agreed: bool) -> list[Task]:
    """The tasks that deal the shares. Unless their sizes are `agreed`, the players are asked."""
    play.fill(HEROES, order)
    if host:
        play.set("assault.commander", host.commander)
        play.set("assault.place", host.place)
        play.set("assault.fight", host.fight)
        play.set("assault.fortified", host.fortified)
    place = pool(play, space.name)
    if place == f"enemies.{space.seat}":
        play.set("assault.seat", space.seat)  # the site is still held, though its defenders are dealt out
    piles.turn_up(play, place)
    kinds = [*["share-size"] * (not agreed), *["share-rank"] * _by_rank(play), "deal-share"]
    return [Task("name", order[0], place), *(Task(kind, key, space.name) for kind in kinds for key in order)]


def gather(play: Play, space: Space) -> None:
    """Put the survivors of every share together again."""
    play.set("assault.seat", "")
    for key in play.game.at(HEROES):
        for token in play.game.at(f"share.{key}"):
            play.move(token, f"share.{key}", pool(play, space.name))


def _by_rank(pos: Position) -> bool:
    host = host_of(pos)
    return host is not None and host.commander not in pos.catalog.leaders


def _taken(pos: Position, hero: str, track: str) -> int:
    """The sum of a track over the heroes before this one."""
    order = pos.game.at(HEROES)
    return sum(pos.game.number(f"assault.{key}.{track}") for key in order[: order.index(hero)])


def _sizes(pos: Position, task: Task) -> list[int]:
    """The sizes that this share can have, the most even first. Where there are enough, everyone takes a token."""
    order = pos.game.at(HEROES)
    remaining = len(pos.game.at(pool(pos, task.subject))) - _taken(pos, task.hero, "share")
    after = len(order) - order.index(task.hero) - 1
    least = int(remaining > after)
    sizes = range(least, remaining - least * after + 1) if after else [remaining]
    return sorted(sizes, key=lambda size: (abs(size * (after + 1) - remaining), -size))


def _elite_counts(pos: Position, task: Task) -> list[int]:
    """How many of this share can be elite, the fairest first."""
    tokens, size = pos.game.at(pool(pos, task.subject)), pos.game.number(f"assault.{task.hero}.share")
    remaining = len(tokens) - _taken(pos, task.hero, "share")
    elite = sum(is_elite(pos, token) for token in tokens) - _taken(pos, task.hero, "elite")
    counts = range(max(size - (remaining - elite), 0), min(size, elite) + 1)
    return sorted(counts, key=lambda count: abs(count * remaining - elite * size))


def _counting(task: Task, track: str, prompt: str, labels: dict[int, str]) -> Question | None:
    def answer(play: Play, count: str) -> None:
        play.set(f"assault.{task.hero}.{track}", int(count))
        play.say(f"{play.name_of(task.hero)} takes {labels[int(count)]}.", "cooperative-assault")

    choices = {str(count): label for count, label in labels.items()}
    return Question("take", prompt, choices, answer, "cooperative-assault") if len(choices) > 1 else None


@asks("share-size")
def _ask_size(pos: Position, task: Task) -> Question | None:
    prompt = f"How many of the enemies does {pos.name_of(task.hero)} fight?"
    return _counting(task, "share", prompt, {size: counted(size, "token") for size in _sizes(pos, task)})


@runs("share-size")
def _only_size(play: Play, task: Task) -> None:
    play.set(f"assault.{task.hero}.share", _sizes(play, task)[0])


@asks("share-rank")
def _ask_rank(pos: Position, task: Task) -> Question | None:
    size = pos.game.number(f"assault.{task.hero}.share")
    labels = {count: f"{count} elite and {size - count} common" for count in _elite_counts(pos, task)}
    prompt = f"How many of {pos.name_of(task.hero)}'s {counted(size, 'token')} are elite, that is white or red?"
    return _counting(task, "elite", prompt, labels)


@runs("share-rank")
def _only_rank(play: Play, task: Task) -> None:
    play.set(f"assault.{task.hero}.elite", _elite_counts(play, task)[0])


def _next_deal(pos: Position, task: Task) -> tuple[int, list[str], str]:
    """How many tokens the hero is dealt next, from which, and what those are called."""
    tokens, held = list(pos.game.at(pool(pos, task.subject))), len(pos.game.at(f"share.{task.hero}"))
    owed = pos.game.number(f"assault.{task.hero}.share") - held
    if not _by_rank(pos):
        return owed, tokens, "token"
    if (elite := pos.game.number(f"assault.{task.hero}.elite") - held) > 0:
        return elite, [token for token in tokens if is_elite(pos, token)], "elite token"
    return owed, [token for token in tokens if not is_elite(pos, token)], "common token"


@asks("deal-share")
def _ask_share(pos: Position, task: Task) -> Question | None:
    owed, tokens, noun = _next_deal(pos, task)
    if not 0 < owed < len(tokens):
        return None
    return Question(
        "draw",
        f"Shuffle the defenders and deal {pos.name_of(task.hero)} {counted(owed, noun)}. Which came up?",
        piles.names_of(pos, "green", tokens),
        lambda play, token: play.move(token, pool(play, task.subject), f"share.{task.hero}"),
        "cooperative-assault",
        roll=lambda play: play.pick("share", tokens),
        group="tokens",
        again=True,
    )


@runs("deal-share")
def _deal_the_rest(play: Play, task: Task) -> None:
    """With the elite tokens dealt, the common ones may still need asking for."""
    owed, tokens, noun = _next_deal(play, task)
    for token in tokens[: max(owed, 0)]:
        play.move(token, pool(play, task.subject), f"share.{task.hero}")
    if tokens and noun.startswith("elite"):
        play.next(task)
