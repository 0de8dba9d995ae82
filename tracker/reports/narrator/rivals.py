"""Combats of several heroes: against each other, or together."""

from tracker.game.events import Marked, Moved, Queued, Task
from tracker.reports.narrator import phrases
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.state import keys, tasks
from tracker.rules.state.sections import Assault, Turn
from tracker.wording import counted, joined


def hear(t: Telling, beat: Beat) -> None:
    match beat:
        case Task():
            _task(t, beat)
        case Marked(Turn.opponent, str(other)):
            _attack(t, other)
        case Queued(Task(tasks.ASSAULT_OVER, who, space)):
            others = [t.name(key) for key in t.pos.assault.heroes if key != who]
            commander = t.pos.assault.commander
            target = phrases.enemies(t.pos, [commander]) if commander else t.place(space)
            t.say(f"{t.name(who)} assaults {target} together with {joined(others)}", "cooperative-assault", "combat")
            t.chore(f"{joined(others)} will skip the next turn: turn the order token over", "cooperative-assault")
        case Moved(token, _, place) if keys.share.has(place) and _is_shared(t):
            more = t.gather_moves(lambda move: move.target == place)
            tokens = phrases.components(t.pos, [token, *(move.item for move in more)])
            t.chore(f"Deal {t.name(keys.share.member(place))} {tokens}", "cooperative-assault")


def _is_shared(t: Telling) -> bool:
    """A hero who stands alone is dealt every token, which needs no telling."""
    return len(t.pos.assault.heroes) > 1


def _task(t: Telling, task: Task) -> None:
    match task.kind:
        case tasks.DUEL_ATTEND:
            attend(t, task.hero)
        case tasks.DUEL_OUTCOME:
            queued = (event.task for event in t.step if isinstance(event, Queued))
            if loser := next((one.hero for one in queued if one.kind == tasks.DUEL_PUSH), ""):
                winner = task.subject if loser == task.hero else task.hero
                t.say(f"{t.name(winner)} beats {t.name(loser)}", "player-combat", "combat", of=winner)
            else:
                t.say("Nobody is pushed out, so there is no fame", "player-combat", "combat")
        case tasks.SHARE_SIZE if _is_shared(t):
            size = t.ahead.game.number(Assault.share_of(task.hero))
            t.say(f"{t.name(task.hero)} will fight {counted(size, 'token')}", "cooperative-assault", "combat")
        case tasks.SHARE_RANK if _is_shared(t):
            game = t.ahead.game
            size, elite = game.number(Assault.share_of(task.hero)), game.number(Assault.elite_of(task.hero))
            text = f"{t.name(task.hero)} takes {elite} elite and {size - elite} common"
            t.say(text, "cooperative-assault", "combat")
        case tasks.ASSAULT_OVER:
            if t.ahead.hero(task.hero).space != t.pos.hero(task.hero).space:
                t.say("The assault fails", "cooperative-assault", "combat")


def attend(t: Telling, who: str) -> None:
    """How a hero fights out of turn, which the events that follow show."""
    fully = any(isinstance(event, Moved) and (event.item, event.target) == (who, Turn.along) for event in t.step)
    how = "fully, and will skip the next turn" if fully else "partly: cards, units and crystals only"
    t.say(f"{t.name(who)} attends {how}", "player-combat", "combat")


def _attack(t: Telling, other: str) -> None:
    pos, hero = t.pos, t.pos.hero(t.pos.active)
    here = pos.space(hero.space)
    t.say(f"{hero.name} attacks {t.name(other)} at {t.place(here.name)}", "player-combat", "combat", of=hero.id)
    site = pos.site(here)
    if (site and site.fortified) or (pos.path and pos.space(pos.path[-1]).walled_from(here)):
        t.aside(f"{t.name(other)} is fortified: {hero.name} needs siege attacks at range", "player-combat", "combat")
