"""What scenarios and variants add: lessons, cities, factions, pursuers and a higher start."""

from tracker.game.events import Filled, Marked, Moved, Queued, Task
from tracker.reports.narrator import phrases
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules import Position
from tracker.rules.scenarios.druid_nights import DruidNights
from tracker.rules.scenarios.first_reconnaissance import FirstReconnaissance
from tracker.rules.scenarios.one_to_return import OneToReturn
from tracker.rules.state import keys, naming, tasks
from tracker.rules.state.board import Space
from tracker.rules.tezla import factions, life_and_death, tokens
from tracker.rules.tezla.lost_relic import LostRelic
from tracker.rules.variants import head_start, pursuit
from tracker.rules.volkare import camp
from tracker.wording import counted

_CLOSED_CITY = "It cannot be entered in this scenario. Finding it was the goal: after this turn, everyone has one more."


def hear(t: Telling, beat: Beat) -> None:
    pos = t.pos
    match beat:
        case Task():
            _task(t, beat)
        case Moved(key, "") if isinstance(pos.special, FirstReconnaissance) and t.during(tasks.POPULATE):
            if site := pos.book.sites.get(key):
                lesson = _CLOSED_CITY if key == "city" else " ".join(site.text.splitlines())
                t.aside(f"New: {site.name}. {lesson}", "scenario")
        case Moved(_, source, place) if keys.enemies.has(source) and keys.enemies.has(place):
            t.gather_moves(lambda move: move.target == place)
            if (task := t.during(tasks.POPULATE)) and (lair := pos.board.spaces.get(keys.enemies.member(source))):
                whom = f"{phrases.rampagers(pos, place)} {naming.located(pos, lair)}"
                t.aside(f"From the next turn on, {t.name(task.hero)} is pursued by {whom}", "pursuit")
        case Marked(head_start.BUDGET, int(left)) if t.task and t.change < 0:
            cost = f"{-t.change} influence, {left} left"
            if not t.detail(t.task.hero, cost):
                t.say(f"{t.name(t.task.hero)} pays {cost}", "set-up")
        case Marked(Position.round) if t.setting_up and isinstance(pos.special, LostRelic):
            t.chore("Take out the elite units that only cities recruit", "scenario")
        case Marked(track) if space := space_of(pos, track):
            _site(t, space, beat)
        case Queued(Task(head_start.HEAD_START, _, level)):
            t.once(f"The heroes start at level {level}", "set-up")
        case Filled(place, ()) if keys.shields.has(place) and isinstance(pos.special, DruidNights):
            if t.during(tasks.END_ROUND):
                t.once("Take all shields off the glades", "scenario", "chore")


def space_of(pos: Position, track: str) -> Space | None:
    """The space about which the track records something."""
    _, _, rest = track.partition(".")
    name = rest.rpartition(".")[0]
    return pos.board.spaces.get(name) if name and track.startswith(keys.of_space(name).prefix) else None


def _task(t: Telling, task: Task) -> None:
    pos = t.pos
    match task.kind:
        case tasks.END_ROUND if isinstance(pos.special, OneToReturn) and pos.round == 1:
            t.say("The portal closes. From now on it holds one hero", "scenario")
        case tasks.END_TURN | pursuit.PURSUER_STEP if pos.game.at(pursuit.PURSUERS):
            _pursue(t)
        case head_start.HEAD_START:
            ahead = t.ahead
            fame, budget = ahead.hero(task.hero).fame, ahead.game.number(head_start.BUDGET)
            t.say(f"{t.name(task.hero)} has fame {fame}, and {budget} influence to spend", "set-up")
        case head_start.START_BUY | head_start.START_CRYSTALS if not t.step and t.index == 0:
            t.say(f"{t.name(task.hero)} takes no more of those", "set-up")
        case head_start.HEAD_START_OVER:
            text = f"{t.name(task.hero)} shuffles the cards taken into the deed deck, and the others into their decks"
            t.chore(text, "set-up")
        case life_and_death.TILE_FACTION if isinstance(t.next, Marked):
            tile = naming.tile_name(pos, task.subject)
            t.say(f"The die gives {tile} to the {factions.NAMES[str(t.next.value)]}", "factions")
        case tasks.FACTION_TOKEN if not isinstance(t.next, Moved):
            t.say("That faction has no token left", "factions")
        case tokens.CHALICE:
            counts = [int(action.text) for action in t.actions if action.verb == "take" and action.text.isdecimal()]
            wounds = counted(counts[0], "wound") if counts else "wounds"
            t.chore(f"{t.name(task.hero)} discards {wounds} from hand", "factions")


def _pursue(t: Telling) -> None:
    now = {one.id: one for one in pursuit.pursuers(t.ahead)}
    for old in pursuit.pursuers(t.pos):
        new, whom = now.get(old.id, old), phrases.rampagers(t.pos, old.place)
        if new.space.name != old.space.name:
            t.chore(f"Move {whom}, pursuing {t.name(new.hero)}, to {t.place(new.space.name)}", "pursuit")
        elif new.flipped != old.flipped:
            t.chore(f"Flip {whom} {naming.located(t.pos, new.space)}{'' if new.flipped else ' back'}", "pursuit")


def _site(t: Telling, space: Space, event: Marked) -> None:
    pos, own, here = t.pos, keys.of_space(space.name), t.place(space.name)
    leader = next((key for key, seat in factions.seats(pos).items() if seat is space), "")
    if event.track == own.friendly:
        t.chore(f"{here} is friendly: everyone puts a shield on it, and nobody leads", "cities")
    elif event.track == own.level and leader and event.value:
        t.chore(f"Set {phrases.enemies(pos, [leader])} to level {event.value}", "leaders")
    elif event.track == own.level and leader:
        fled = ". Its last followers flee, and give nothing" if pos.enemies(space) else ""
        t.say(f"With {phrases.enemies(t.earlier, [leader])} gone, {here} is free{fled}", "leaders", "combat")
    elif event.track == own.level:
        t.chore(f"Set {here} to level {event.value}", "cities")
    elif event.track == camp.pursuit_of(space):
        t.chore(f"{t.name(str(event.value))} marks the pursuit with a shield on {here}", "volkare")
    elif event.track == own.plundered:
        t.say(f"Nobody defends {here}, and Volkare plunders it: no more trade or hand limit there", "volkare")
