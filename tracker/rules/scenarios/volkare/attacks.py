"""Volkare's attacks on heroes: fight or retreat, alone or together, and giving way to him afterwards."""

from collections.abc import Sequence

from tracker.game import hexes
from tracker.game.events import Task
from tracker.notation.names import counted, joined
from tracker.rules import duel, revealing, sites, tracks, turn
from tracker.rules.agenda import Question, asks, runs
from tracker.rules.board import Space
from tracker.rules.combat import shares, start
from tracker.rules.play import Play
from tracker.rules.position import VOLKARE, Position
from tracker.rules.scenarios.volkare import state
from tracker.rules.special import Host

ATTACKER = Host(VOLKARE, state.ARMY, "volkare-attack")


def retreat_wounds(pos: Position) -> int:
    return (pos.round + 1) // 2 + 1


def heroes_at(pos: Position, space: Space) -> list[str]:
    """The heroes on a space or in its megapolis, from the one who plays soonest after Volkare."""
    there = [key for half in pos.board.halves(space) for key in pos.heroes_on(half)]
    return [key for key in turn.following(pos, VOLKARE) if key in there]


def attack(play: Play, space: Space, targets: Sequence[str]) -> None:
    """Any hero on the space may fight. If none does, the targets retreat."""
    play.clear("turn.defence.")
    play.fill("turn.defence.targets", targets)
    if targets:
        play.say(f"Volkare attacks {joined(map(play.name_of, targets))} at {space.name}.", "volkare")
    stands = (Task("volkare-stand", key, space.name) for key in heroes_at(play, space))
    play.next(*stands, Task("volkare-battle", subject=space.name))


def hunt(play: Play, reach: int) -> None:
    """He attacks the nearest hero, then the most famous, then the earliest in the round order."""
    here = state.at(play)
    heroes = (play.hero(key) for key in play.order if key in play.setup.heroes)
    away = {hero.id: hexes.distance(here, play.space(hero.space).at) for hero in heroes if hero.space}
    prey = min(away, key=lambda key: (away[key], -play.hero(key).fame), default="")
    if not prey or away[prey] > reach:
        play.say(f"Volkare hunts, but no hero is within {counted(reach, 'space')}. He stays.", "volkare")
        return
    play.say(f"Volkare hunts within {counted(reach, 'space')}, without moving.", "volkare")
    attack(play, play.space(play.hero(prey).space), [prey])


def defenders(pos: Position) -> tuple[str, ...]:
    """Who chose to fight in his last attack of this turn."""
    return pos.game.at("turn.defence.heroes")


@asks("volkare-stand")
def _ask_stand(pos: Position, task: Task) -> Question:
    hero, wounds = pos.hero(task.hero), counted(retreat_wounds(pos), "wound")
    ways = {key: f"Fight, attending {label[0].lower()}{label[1:]}" for key, label in duel.ATTENDANCE.items()}
    choices = {key: label for key, label in ways.items() if key != "fully" or not hero.number("skips")}
    if hero.id not in pos.game.at("turn.defence.targets") or defenders(pos):
        choices["retreat"] = "Stay out of it"
    elif len(heroes_at(pos, pos.space(task.subject))) > 1:
        choices["retreat"] = f"Stay out of it: {wounds} unless another hero fights"
    else:
        choices["retreat"] = f"Retreat: {wounds} to hand"

    def answer(play: Play, how: str) -> None:
        if how == "retreat":
            play.say(f"{hero.name} does not fight.", "volkare")
        else:
            play.set(f"turn.defence.{hero.id}", how)
            play.put(hero.id, "turn.defence.heroes")
            play.say(f"{hero.name} stands and fights.", "volkare")

    prompt = f"Does {hero.name} fight Volkare's army of {len(state.army(pos))}?"
    return Question("take", prompt, choices, answer, "volkare", overruled=ways)


@runs("volkare-battle")
def _battle(play: Play, task: Task) -> None:
    order = defenders(play)
    if order:
        play.next(
            *shares.dealing(play, order, play.space(task.subject), ATTACKER, agreed=False),
            *(Task("volkare-share", key) for key in order),
            Task("volkare-battle-over", subject=task.subject),
        )
        return
    for key in play.game.at("turn.defence.targets"):
        tracks.take_wounds(play, play.hero(key), retreat_wounds(play))
        play.say(f"{play.name_of(key)} retreats, with {counted(retreat_wounds(play), 'wound')} to hand.", "volkare")


@runs("volkare-share")
def _fight_share(play: Play, task: Task) -> None:
    """A hero who is dealt no token takes no part."""
    hero = play.hero(task.hero)
    if not play.game.at(f"share.{hero.id}") or not hero.space:
        return
    duel.attend(play, hero, play.game.word(f"turn.defence.{hero.id}"))
    start.begin(play, hero, ATTACKER.fight, play.space(hero.space))
    play.set("combat.shared", 1)
    start.face_host(play, ATTACKER, f"share.{hero.id}")


@runs("volkare-battle-over")
def _battle_over(play: Play, task: Task) -> None:
    space = play.space(task.subject)
    shares.gather(play, space)
    play.clear("assault.")
    play.special.battle_over(play, VOLKARE, space)


@asks("volkare-give-way")
def _ask_refuge(pos: Position, task: Task) -> Question | None:
    """Not to the space from which he came, unless no other is safe."""
    hero = pos.hero(task.hero)
    safe = [space for space in pos.space(hero.space).around.values() if sites.is_safe(pos, hero, space)]
    ahead = [space for space in safe if hexes.write_pair(space.at) != pos.game.word("turn.volkare-from")]

    def labels(spaces: list[Space]) -> dict[str, str]:
        return {space.name: f"{space.name}, {sites.title(pos, space)}" for space in spaces}

    def answer(play: Play, space: str) -> None:
        play.set(hero.key("space"), space)
        play.say(f"{hero.name} withdraws to {space}.", "volkare")
        revealing.look_around(play, play.hero(hero.id))

    if not safe:
        return None
    prompt = f"Volkare stays at {hero.space}. To which space does {hero.name} withdraw?"
    return Question("take", prompt, labels(ahead or safe), answer, "volkare", overruled=labels(safe))


@runs("volkare-give-way")
def _no_refuge(play: Play, task: Task) -> None:
    play.say(f"No space nearby is safe, so {play.name_of(task.hero)} stays beside Volkare.", "volkare")
