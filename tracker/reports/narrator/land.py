"""Heroes on the map: moving, exploring, and what they do at a site short of fighting."""

from tracker.game import hexes
from tracker.game.events import Event, Marked, Moved, Queued, Task
from tracker.game.hexes import Slot
from tracker.reports.narrator import phrases
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.land import adventure, exploring, interaction, movement
from tracker.rules.state import keys, naming, tasks
from tracker.rules.state.board import Marker
from tracker.rules.state.hero import Hero
from tracker.rules.state.sections import Map, Turn
from tracker.rules.state.spaces import as_direction
from tracker.rules.tezla import scouting
from tracker.rules.volkare import his_tasks, standing
from tracker.wording import counted


def hear(t: Telling, beat: Beat) -> None:
    match beat:
        case Marked():
            _marked(t, beat)
        case Moved(_, _, Turn.path):
            _arrive(t, 0)
        case Queued(Task(tasks.TILE, who, slot)) if who:
            _explore(t, t.pos.hero(who), hexes.read_pair(slot))
        case Moved(tile, _, Map.tiles) if tile != standing.CAMP or not t.setting_up:
            _lay(t, tile)
        case Moved(marker, _, Map.markers):
            _cover(t, Marker(*marker.split("|")))
        case Moved(token, place) if keys.ruin.has(place) and (task := t.during(tasks.RUINS)):
            if (ruin := t.pos.catalog.ruins[token]).kind != "enemies":
                text = f"{t.name(task.hero)} pays {adventure.altar_price(ruin)} at the altar"
                t.say(text, "adventure-sites", of=task.hero)
        case Task(scouting.SCOUT, who) if not isinstance(t.next, Queued):
            t.say(f"{t.name(who)} places no tile", "exploring")


def _marked(t: Telling, event: Marked) -> None:
    pos, who = t.pos, t.pos.active
    match event.track:
        case Turn.moved if isinstance(t.next, Moved) and t.next.target == Turn.path:
            t.claim(lambda event: isinstance(event, Moved))
            _arrive(t, t.change)
        case Turn.action if event.value == "enter":
            t.say(f"{t.name(who)} enters {t.place(pos.hero(who).space)}", "adventure-sites")
        case Turn.shop if event.value:
            t.say(f"{t.name(who)} interacts with {t.place(pos.turn.shop)}", "interaction", of=who)
        case Turn.modifier:
            t.detail(who, f"influence {pos.turn.modifier:+d} from reputation")
        case Turn.shields:
            t.detail(who, f"influence {pos.turn.shields:+d} from shields")
        case Turn.budgeted | Turn.influence if "interact" in t.verbs and "play" not in t.verbs:
            if not (isinstance(t.next, Marked) and t.next.track == Turn.influence):
                played = t.change if event.track == Turn.influence else 0
                t.say(f"{t.name(who)} plays Influence {played}: {interaction.budget(pos)} to spend", "interaction")
        case Turn.influence if pos.turn.shop:
            left = pos.turn.influence + interaction.bonus(pos) - pos.turn.spent
            t.aside(f"That makes {left} influence to spend", "interaction")
        case Turn.spent:
            t.say(f"{t.name(who)} pays {t.change} influence", "interaction", tag="payment").figures = (t.change,)
        case track if (hero := t.owner(track)) and track == hero.keys.space and t.was:
            _displace(t, hero)
        case track if (hero := t.owner(track)) and track == hero.keys.plundered and event.value:
            site = pos.site(pos.space(hero.space))
            cards = counted(site.plunder.draw if site and site.plunder else 0, "card")
            t.say(f"{hero.name} plunders {t.place(hero.space)} and draws {cards}", "plundering", of=hero.id)


def price(t: Telling) -> str:
    """The payment just told, for the sentence that says what it bought. Empty if there was none."""
    paid = t.retract("payment")
    if paid is None:
        return ""
    left = interaction.budget(t.pos)
    return f" for {paid.figures[0]} influence" + ("" if left is None else f" ({left} left)")


def _moves(hero: Hero, event: Event | None) -> bool:
    return isinstance(event, Marked) and event.track == hero.keys.space


def _arrive(t: Telling, cost: int) -> None:
    """The steps of one walk make one sentence."""
    hero = t.pos.hero(t.pos.active)
    if t.during(tasks.ASSAULT_OVER) and not t.verbs & {"move", "fly"}:
        return
    step = t.claim(lambda event: _moves(hero, event))
    if not isinstance(step, Marked):
        return
    here, there = t.pos.space(hero.space), t.pos.space(str(step.value))
    if not cost and "fly" in t.verbs:
        t.say(f"{hero.name} flies to {t.place(there.name)}", "moving")
    elif "tunnel" in t.verbs and not here.touches(there):
        t.say(f"{hero.name} takes the tunnel to {t.place(there.name)} (Move {cost})", "scenario")
    else:
        steps, spent = walk.figures if (walk := t.retract("walk")) else (0, 0)
        far = f" {steps + 1} spaces" if steps else ""
        text = f"{hero.name} moves{far} to {t.place(there.name)} (Move {spent + cost})"
        t.say(text, "moving", tag="walk").figures = (steps + 1, spent + cost)


def _displace(t: Telling, hero: Hero) -> None:
    """The figure moves, and not by walking."""
    if not hero.space:
        t.say(f"{hero.name} is still on the portal, and is out of the game", "scenario")
    elif t.during(tasks.END_TURN):
        steps = [str(step.value) for step in t.gather(lambda event: _moves(hero, event)) if isinstance(step, Marked)]
        refuge = t.place(steps[-1] if steps else hero.space)
        t.say(f"{hero.name} is not safe there, and is forced back to {refuge}", "safe-spaces", of=hero.id)
    elif t.during(tasks.DUEL_PUSH):
        t.say(f"{hero.name} is pushed to {t.place(hero.space)}", "player-combat")
    elif t.during(tasks.FIGHT_SHARE):
        origin, gate = t.pos.space(str(t.was)), t.pos.space(hero.space)
        how = f"(Move {movement.step_cost(t.pos, hero, origin, gate)})" if origin.touches(gate) else "from afar"
        t.say(f"{hero.name} moves to {t.place(hero.space)} {how}", "cooperative-assault", of=hero.id)
    else:
        t.say(
            f"{hero.name} withdraws to {t.place(hero.space)}", "volkare" if t.during(his_tasks.GIVE_WAY) else "assault"
        )


def _explore(t: Telling, hero: Hero, slot: Slot) -> None:
    here = t.earlier.space(hero.space).at
    ways = [way for way in hexes.DIRECTIONS if hexes.slot_of(hexes.step(here, way)) == slot]
    if t.during(scouting.SCOUT) or not ways:
        deed = "scouts the next tile" if t.during(scouting.SCOUT) else "explores from afar"
        t.say(f"{hero.name} {deed}", "exploring", tag="exploring")
        return
    typed = (as_direction(word) for action in t.actions if action.verb == "explore" for word in action.text.split())
    way = naming.COMPASS[next((way for way in typed if way in ways), None) or ways[0]]
    t.say(f"{hero.name} explores {way} (Move {exploring.cost(t.pos, hero)})", "exploring", tag="exploring")


def _lay(t: Telling, tile: str) -> None:
    name, slot = naming.tile_name(t.pos, tile), t.next
    queued = (event.task for event in t.step if isinstance(event, Queued))
    who = next((task.hero for task in queued if task.kind == tasks.POPULATE), "")
    if who and isinstance(slot, Moved) and not t.during(tasks.TILE):
        _explore(t, t.pos.hero(who), hexes.read_pair(slot.item))
    if begun := t.retract("exploring"):
        t.say(f"{begun.text} and finds {name}", "exploring")
    elif who:
        t.say(f"{t.name(who)} finds {name}", "exploring")
    else:
        t.chore(f"Lay {name}", "exploring")


def _cover(t: Telling, marker: Marker) -> None:
    old = phrases.called(earlier := t.earlier, earlier.space(marker.space))
    if marker.seat:
        t.chore(f"It is a megapolis: put the {marker.color} city on {old}", "megapolis")
    elif t.pos.book.sites[marker.site].kind != "rampaging":
        name = t.pos.book.sites[marker.site].name.lower()
        match t.entry.events[t.index - 1]:
            case Marked(track, int(order)) if track.startswith(keys.of_space(marker.space).prefix):
                name = f"{name} number {order}"
            case _:
                name = f"the {name}" if t.during(tasks.POPULATE) else f"a secret {name}"
        t.chore(f"Put {name} on {old}", "scenario")
