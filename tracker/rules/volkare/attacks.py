"""Volkare's attacks on heroes: fight or retreat, alone or together, and giving way to him afterwards."""

from collections.abc import Sequence

from tracker.game import hexes
from tracker.game.events import Task
from tracker.rules.combat import duel, shares, start
from tracker.rules.engine.agenda import Question, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.heroes import tracks
from tracker.rules.rounds import turn
from tracker.rules.state import keys, naming, sites
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Assault
from tracker.rules.state.special import Host
from tracker.rules.supply import revealing
from tracker.rules.volkare import his_tasks, standing
from tracker.rules.volkare.standing import VOLKARE, General
from tracker.wording import counted, joined

ATTACKER = Host(VOLKARE, standing.ARMY, "volkare-attack")


def retreat_wounds(pos: Position) -> int:
    return (pos.round + 1) // 2 + 1


def heroes_at(pos: Position, space: Space) -> list[str]:
    """The heroes on a space or in its megapolis, from the one who plays soonest after Volkare."""
    there = [key for half in pos.board.halves(space) for key in pos.heroes_on(half)]
    return [key for key in turn.following(pos, VOLKARE) if key in there]


def attack(play: Play, space: Space, targets: Sequence[str]) -> None:
    """Any hero on the space may fight. If none does, the targets retreat."""
    play.clear(General.DEFENCE)
    play.fill(General.targets, targets)
    if targets:
        play.say(f"Volkare attacks {joined(map(play.name_of, targets))} at {space.name}.", "volkare")
    stands = (Task(his_tasks.STAND, key, space.name) for key in heroes_at(play, space))
    play.next(*stands, Task(his_tasks.BATTLE, subject=space.name))


def hunt(play: Play, reach: int) -> None:
    """He attacks the nearest hero, then the most famous, then the earliest in the round order."""
    here = standing.at(play)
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
    return General(pos.game).defenders


def attends_partly(pos: Position, hero: str) -> bool:
    """Whether the hero fights him without skills and without a Source die."""
    return pos.game.word(General.attendance(hero)) == "partly"


@asks(his_tasks.STAND)
def _ask_stand(pos: Position, task: Task) -> Question:
    hero, wounds = pos.hero(task.hero), counted(retreat_wounds(pos), "wound")
    ways = {key: f"Fight, attending {label[0].lower()}{label[1:]}" for key, label in duel.ATTENDANCE.items()}
    choices = {key: label for key, label in ways.items() if key != "fully" or not hero.skips}
    if hero.id not in General(pos.game).targets or defenders(pos):
        choices["retreat"] = "Stay out of it"
    elif len(heroes_at(pos, pos.space(task.subject))) > 1:
        choices["retreat"] = f"Stay out of it: {wounds} unless another hero fights"
    else:
        choices["retreat"] = f"Retreat: {wounds} to hand"

    def answer(play: Play, how: str) -> None:
        if how == "retreat":
            play.say(f"{hero.name} does not fight.", "volkare")
        else:
            play.set(General.attendance(hero.id), how)
            play.put(hero.id, General.defenders)
            play.say(f"{hero.name} stands and fights.", "volkare")

    prompt = f"Does {hero.name} fight Volkare's army of {len(standing.army(pos))}?"
    return Question("take", prompt, choices, answer, "volkare", overruled=ways, attacked=hero.id)


@runs(his_tasks.BATTLE)
def _battle(play: Play, task: Task) -> None:
    order = defenders(play)
    if order:
        play.next(
            *shares.dealing(play, order, play.space(task.subject), ATTACKER, agreed=False),
            *(Task(his_tasks.SHARE, key) for key in order),
            Task(his_tasks.BATTLE_OVER, subject=task.subject),
        )
        return
    for key in General(play.game).targets:
        tracks.take_wounds(play, play.hero(key), retreat_wounds(play))
        play.say(f"{play.name_of(key)} retreats, with {counted(retreat_wounds(play), 'wound')} to hand.", "volkare")


@runs(his_tasks.SHARE)
def _fight_share(play: Play, task: Task) -> None:
    """A hero who is dealt no token takes no part."""
    hero = play.hero(task.hero)
    if not play.game.at(keys.share(hero.id)) or not hero.space:
        return
    duel.attend(play, hero, play.game.word(General.attendance(hero.id)))
    start.begin(play, hero, ATTACKER.fight, play.space(hero.space))
    play.set(Combat.shared, True)
    start.face_host(play, ATTACKER, keys.share(hero.id))


@runs(his_tasks.BATTLE_OVER)
def _battle_over(play: Play, task: Task) -> None:
    space = play.space(task.subject)
    shares.gather(play, space)
    play.clear(Assault.ALL)
    play.special.battle_over(play, VOLKARE, space)


@asks(his_tasks.GIVE_WAY)
def _ask_refuge(pos: Position, task: Task) -> Question | None:
    """Not to the space from which he came, unless no other is safe."""
    hero = pos.hero(task.hero)
    here = pos.space(hero.space)
    safe = [space for space in here.around.values() if sites.is_safe(pos, hero, space)]
    ahead = [space for space in safe if hexes.write_pair(space.at) != General(pos.game).came_from]

    def labels(spaces: list[Space]) -> dict[str, str]:
        return {space.name: naming.neighbour(pos, here, space) for space in spaces}

    def answer(play: Play, space: str) -> None:
        play.set(hero.keys.space, space)
        play.say(f"{hero.name} withdraws to {space}.", "volkare")
        revealing.look_around(play, play.hero(hero.id))

    if not safe:
        return None
    prompt = f"Volkare stays {naming.at(pos, here)}. To which space does {hero.name} withdraw?"
    return Question("take", prompt, labels(ahead or safe), answer, "volkare", overruled=labels(safe))


@runs(his_tasks.GIVE_WAY)
def _no_refuge(play: Play, task: Task) -> None:
    play.say(f"No space nearby is safe, so {play.name_of(task.hero)} stays beside Volkare.", "volkare")
