"""Moving and flying: costs, what a step runs into, and the combats that it starts."""

import heapq
from dataclasses import dataclass, replace

from tracker.catalog.vocabulary import Gives
from tracker.game import hexes
from tracker.game.events import Marked
from tracker.notation.lines import listed
from tracker.rules.combat import duel, start
from tracker.rules.engine import effects
from tracker.rules.engine.agenda import app_draws
from tracker.rules.engine.decide import clear_the_way
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.state import keys, naming, sites, terrain, traces
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal, Topic
from tracker.rules.state.sections import Assault, Turn, TurnAction
from tracker.rules.state.spaces import find_direction, find_space
from tracker.rules.state.traces import Cards, Trace
from tracker.rules.supply import revealing
from tracker.wording import counted, joined

_ACTIONS: dict[TurnAction, str] = {"combat": "has fought", "interact": "has interacted", "rest": "is resting"}


def require_free(play: Play, doing: str) -> None:
    """Movement comes first, then one action."""
    if play.action:
        done = _ACTIONS.get(play.action, "has taken an action")
        play.protest(
            f"{play.actor.name} {done} this turn, and cannot {doing} any more.", "turn", "`end` ends the turn."
        )


def may_move(pos: Position) -> bool:
    return not pos.action and not pos.turn.halted


def require_movement(play: Play, doing: str) -> None:
    """As `require_free`, for moving and exploring, which a scenario may also end without using up the action."""
    require_free(play, doing)
    if not play.action and not may_move(play):
        play.protest(f"{play.actor.name}'s movement has ended for this turn.", "turn")


def require_action(play: Play, doing: str, *, fighting: bool = False) -> None:
    """As `require_free`, for an action, which a hero on another's space does not get."""
    require_free(play, doing)
    if others := sites.others_on(play, play.actor, play.space(play.actor.space)):
        play.protest(f"{play.name_of(others[0])} is on this space, so no other action is possible.", "safe-spaces")
    if not fighting and pounces(play, play.actor):
        play.protest(f"A pursuer attacks, so {play.actor.name} cannot {doing}.", "pursuit", "`end` starts that combat.")


def pounces(pos: Position, hero: Hero) -> bool:
    """Whether the hero's action goes to a pursuer's attack if the movement ends here."""
    return not pos.action and bool(pos.special.attackers(pos, hero))


def step_cost(pos: Position, hero: Hero, start: Space, target: Space) -> int:
    """Terrain, after any discount, plus 1 for a wall."""
    cost = terrain.price(pos, hero, target).cost or 0
    discount = pos.turn.discount
    return (max(cost - discount, min(cost, 1)) if discount else cost) + _climbs(pos, hero, start, target)


def _climbs(pos: Position, hero: Hero, start: Space, target: Space) -> bool:
    """A longer stride ignores what lies between two spaces, and so a wall."""
    return start.walled_from(target) and terrain.stride(pos, hero) == 1


def further_off(pos: Position, hero: Hero, start: Space) -> list[Space]:
    """The spaces that are one step away only by a longer stride."""
    reach = terrain.stride(pos, hero)
    spaces = pos.board.spaces.values() if reach > 1 else ()
    return [space for space in spaces if 1 < hexes.distance(start.at, space.at) <= reach]


def account(pos: Position) -> str:
    """The Move that named cards have given, against what was spent. Empty where none was named."""
    given, spent = Cards(pos.game).move, pos.turn.moved
    rest = f"{given - spent} left" if given >= spent else f"{spent - given} more to play"
    return f"Move {given} played, {spent} spent: {rest}" if given else ""


def provoked(pos: Position, start: Space, target: Space) -> list[Space]:
    """The rampagers beside both ends of a step, unless a wall shields its end, and any in ambush."""
    if pos.turn.concealed:
        return []
    beside = [
        space
        for space in target.around.values()
        if sites.has_rampager(pos, space) and space.touches(start) and not target.walled_from(space)
    ]
    return beside + [space for space in pos.special.ambushers(pos, start, target) if space not in beside]


def obstacle(pos: Position, hero: Hero, start: Space, target: Space) -> tuple[str, Topic] | None:
    """Why this step cannot be taken, if it cannot."""
    if terrain.price(pos, hero, target).cost is None:
        return f"{pos.voiced(target.name, 'That')} is a {target.terrain}, which cannot be entered.", "moving"
    if sites.has_rampager(pos, target):
        return pos.voiced(
            f"A rampaging enemy holds {target.name}. `challenge {target.name}` fights it from next door.",
            "A rampaging enemy holds that space. Challenge it from next door.",
        ), "rampagers"
    if sites.is_closed(pos, target):
        return "The city cannot be entered in this scenario.", "scenario"
    if others := sites.others_on(pos, hero, target):
        if provoked(pos, start, target):
            return f"A step onto {pos.name_of(others[0])} may not also provoke a rampaging enemy.", "safe-spaces"
        if why := _barred_by_owner(pos, hero, target):
            return why, "player-combat"
    return None


def _barred_by_owner(pos: Position, hero: Hero, target: Space) -> str:
    """Why the hero may not assault a site whose owner is inside; empty if nothing forbids it."""
    others = sites.others_on(pos, hero, target)
    why = duel.forbidden(pos, hero, others[0], target) if others and sites.is_hostile(pos, hero, target) else ""
    return why and f"{pos.name_of(others[0])} is at home {naming.at(pos, target)}. {why}"


def starts_combat(pos: Position, hero: Hero, start: Space, target: Space) -> bool:
    return sites.is_hostile(pos, hero, target) or bool(provoked(pos, start, target))


@dataclass(frozen=True, slots=True)
class Route:
    """The cheapest way to a space that starts no combat before its last step."""

    cost: int
    fights: bool
    steps: tuple[Space, ...]


def routes(pos: Position, hero: Hero) -> dict[str, Route]:
    """A route to every space that the hero can walk to. Of two equally cheap ones, the peaceful one wins."""
    here = pos.space(hero.space)
    best: dict[str, Route] = {}
    expanded: set[str] = set()
    queue: list[tuple[int, bool, int, tuple[str, ...]]] = [(0, False, 0, ())]
    while queue:
        cost, fights, _, names = heapq.heappop(queue)
        space = pos.space(names[-1]) if names else here
        if space.name not in best:
            best[space.name] = Route(cost, fights, tuple(map(pos.space, names)))
        if fights or space.name in expanded:
            continue
        expanded.add(space.name)
        for target in (*space.around.values(), *further_off(pos, hero, space)):
            if target.name not in expanded and not obstacle(pos, hero, space, target):
                total, danger = cost + step_cost(pos, hero, space, target), starts_combat(pos, hero, space, target)
                heapq.heappush(queue, (total, danger, len(names) + 1, (*names, target.name)))
    return best


@verb("move DIRECTION... | SPACE", "walk by directions, or by the cheapest route to a space")
def _move(play: Play, text: str) -> None:
    words = text.replace(",", " ").split()
    if not words:
        raise Refusal("Say where to, as in `move ne e` or `move 3.sw`.", "notation")
    require_movement(play, "move")
    for word in words:
        for target in _steps(play, word):
            if in_combat(play) or duel.under_way(play):
                raise Refusal(
                    f"A combat begins {naming.at(play, play.space(play.actor.space))}, and movement ends there.",
                    "rampagers",
                )
            _step(play, target)


def _steps(play: Play, word: str) -> tuple[Space, ...]:
    here = play.space(play.actor.space)
    if "." not in word:
        direction = find_direction(word)
        if direction not in here.around:
            raise Refusal(
                f"No tile lies {naming.way(play, direction)} of {naming.called(play, here)}.",
                "exploring",
                hint=f"`explore {direction}` may reveal one.",
            )
        return (here.around[direction],)
    target = find_space(play, word)
    if target is here:
        raise Refusal(f"{play.actor.name} is already {naming.at(play, here)}.", "moving")
    if (reach := terrain.stride(play, play.actor)) > 1 and hexes.distance(here.at, target.at) <= reach:
        return (target,)
    reachable = routes(play, play.actor)
    if target.name in reachable and not (play.forced and here.touches(target)):
        return reachable[target.name].steps
    beside = [route for space in target.around.values() if (route := reachable.get(space.name)) and not route.fights]
    if beside:
        return (*min(beside, key=lambda route: route.cost).steps, target)
    play.protest(
        f"No route leads to {naming.called(play, target)} without a combat on the way.",
        "moving",
        "`fly` goes straight there.",
    )
    return (target,)


def _step(play: Play, target: Space) -> None:
    hero = play.actor
    here = play.space(hero.space)
    require_ground(play, target)
    if problem := obstacle(play, hero, here, target):
        play.protest(*problem)
    cost, through = step_cost(play, hero, here, target), terrain.price(play, hero, target).through
    for effect in through:
        if not effect.target and {"space", "terrain"} & set(effect.term.words):
            effects.change(
                play, effect, replace(effect, target=target.name if "space" in effect.term.words else target.terrain)
            )
    play.add(Turn.moved, cost)
    wall = ", over a wall" if _climbs(play, hero, here, target) else ""
    total = play.turn.moved
    so_far = f" with {joined(dict.fromkeys(one.name(play.catalog) for one in through))}" if through else ""
    so_far += f". {account(play)}" if account(play) else f" ({total} this turn)" if total != cost else ""
    sight = sites.sight(play, target)
    ground = sight if target.terrain in ("city", sight) else f"{target.terrain}, {sight}"
    play.say(f"{hero.name} moves to {target.name} ({ground}{wall}): Move {cost}{so_far}.", "moving")
    _arrive(play, here, target, provoked(play, here, target), walled=here.walled_from(target))


@verb("fly SPACE", "go straight there, provoking and revealing nothing on the way")
def _fly(play: Play, text: str) -> None:
    fly(play, find_space(play, text))


def flights(pos: Position, hero: Hero, permit: Trace) -> dict[str, int]:
    """The spaces within a card's range, each with how many steps away it is. A longer stride counts here too."""
    shunned = ("swamp", "lake", "ocean") if "underground" in permit.term.words else ()
    avoided = {name for name, space in pos.board.spaces.items() if space.terrain in shunned}
    away = pos.board.distances(pos.space(hero.space), avoided)
    reach = terrain.stride(pos, hero)
    return {name: -(-spaces // reach) for name, spaces in away.items() if 0 < spaces <= permit.term.amount * reach}


def may_land(pos: Position, hero: Hero, permit: Trace, target: Space) -> bool:
    if "assaulting" in permit.term.words:
        return sites.is_hostile(pos, hero, target) or bool(sites.others_on(pos, hero, target))
    return sites.is_safe(pos, hero, target)


def _use_the_permit(play: Play, permit: Trace, target: Space) -> None:
    name, steps = permit.name(play.catalog), flights(play, play.actor, permit).get(target.name, 0)
    if not steps:
        most = permit.term.amount * terrain.stride(play, play.actor)
        play.protest(f"{name} does not reach that far: at most {counted(most, 'space')}.", "moving")
    elif not may_land(play, play.actor, permit, target):
        assaulting = "assaulting" in permit.term.words
        play.protest(f"{name} must end on {'a fortified site or a hero' if assaulting else 'a safe space'}.", "moving")
    effects.drop(play, permit)
    play.add(Turn.moved, steps * permit.term.limit)


def fly(play: Play, target: Space) -> None:
    """A card that was named for it sets the range and the price."""
    permits = traces.in_force(play.game, play.actor.id, Gives.FLY)
    if not (permits and play.action == "card"):
        require_movement(play, "move")
    here = play.space(play.actor.space)
    require_ground(play, target)
    if permits and target is not here:
        _use_the_permit(play, permits[-1], target)
    if target is here:
        raise Refusal(f"{play.actor.name} is already {naming.at(play, here)}.", "moving")
    if sites.has_rampager(play, target) or sites.is_closed(play, target):
        play.protest(f"Nobody can land on {naming.site_called(play, target)}.", "moving")
    if why := _barred_by_owner(play, play.actor, target):
        play.protest(why, "player-combat")
    play.say(f"{play.actor.name} flies to {target.name} ({sites.sight(play, target)}).", "moving")
    jump(play, target)


def jump(play: Play, target: Space) -> None:
    """Move the figure directly."""
    _arrive(play, play.space(play.actor.space), target, [], walled=False)


def require_ground(pos: Position, target: Space) -> None:
    if target.terrain == "ocean":
        raise Refusal(f"{pos.voiced(target.name, 'That')} is open sea: nobody can stand there.", "moving")


def _arrive(play: Play, here: Space, target: Space, rampagers: list[Space], *, walled: bool) -> None:
    hero = play.actor
    play.put(here.name, Turn.path)
    play.set(hero.keys.space, target.name)
    revealing.look_around(play, hero)
    hostile = sites.is_hostile(play, hero, target) and not sites.is_closed(play, target)
    host = play.special.host(play, target)
    if hostile and not host and (others := sites.others_on(play, hero, target)):
        duel.begin(play, hero, others[0])
        return
    if host:
        start.assault_host(play, hero, target, host, walled=walled)
    elif hostile:
        start.assault(play, hero, target, walled=walled)
    elif rampagers:
        start.begin(play, hero, "", target)
    if rampagers:
        play.say(f"That provokes the rampaging enemy at {joined(space.name for space in rampagers)}.", "rampagers")
        start.add_rampagers(play, rampagers)
    if hostile or rampagers:
        start.add_attackers(play, hero)


@verb("challenge SPACE, ...", "fight adjacent rampaging enemies, or add them to a combat just begun", "answer")
def _challenge(play: Play, text: str) -> None:
    if in_combat(play):
        hero = Combat(play).hero
        if not start.may_be_joined(play):
            play.protest(
                "Rampaging enemies join only an assault or each other, before the fighting starts.", "rampagers"
            )
        elif start.has_seen_hidden_garrison(play) and not _declared_with_the_step(play):
            play.protest(
                "A challenge is declared before a face-down garrison is turned up.",
                "rampagers",
                "Put it on the line of the step, as in `move ne; challenge 4.w`.",
            )
    else:
        clear_the_way(play)
        hero = play.actor = play.hero(play.active) if not play.addressed else play.actor
        if hero.id != play.active or in_combat(play):
            raise Refusal(f"It is {play.name_of(play.active)}'s turn.", "turn")
        require_action(play, "challenge", fighting=True)
    here = play.space(hero.space)
    beside = [space for space in here.around.values() if sites.has_rampager(play, space)]
    targets = [_challenged(play, here, word) for word in listed(text)] if text or len(beside) != 1 else beside
    fought = Combat(play).sources
    for space in targets:
        if not sites.has_rampager(play, space):
            why = "A garrison cannot be fought from outside." if play.enemies(space) else "It holds none."
            raise Refusal(
                f"Only a rampaging enemy can be challenged, not {naming.called(play, space)}. {why}", "rampagers"
            )
        if space not in beside:
            play.protest(f"{play.voiced(space.name, 'That enemy')} is not next to {hero.name}.", "rampagers")
        if in_combat(play) and Combat(play).shared and keys.enemies(space.name) not in fought:
            if space.name in play.assault.rampagers:
                play.protest("Each rampaging enemy fights only one hero of an assault.", "cooperative-assault")
            play.put(space.name, Assault.rampagers)
    if not targets:
        raise Refusal(f"Name the space of a rampaging enemy{play.voiced(', as in `challenge 1.nw`', '')}.", "rampagers")
    if not in_combat(play):
        start.begin(play, hero, "", here)
    play.say(f"{hero.name} challenges the rampaging enemy at {joined(space.name for space in targets)}.", "rampagers")
    start.add_rampagers(play, targets, challenged_from=here)
    start.add_attackers(play, hero)


def _declared_with_the_step(play: Play) -> bool:
    """The app turns a garrison up as the hero steps in, but nobody sees it until the line is over."""
    stepped_in = any(isinstance(event, Marked) and event.track == start.BLIND for event in play.events)
    return stepped_in and app_draws(play, "tokens")


def _challenged(play: Play, here: Space, word: str) -> Space:
    return find_space(play, word) if "." in word else here.around.get(find_direction(word), here)
