"""A hero's turn on the map: where each direction leads, and the actions at hand."""

from collections import defaultdict
from dataclasses import dataclass

from tracker.game import unknown
from tracker.guide.acts import About, Act, Do
from tracker.guide.controls import Control, Next
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import common, draws, land, playing
from tracker.guide.steps.base import Step
from tracker.rules import Position, choices
from tracker.rules.combat import duel
from tracker.rules.land import exploring, movement
from tracker.rules.rounds import turn
from tracker.rules.state import keys, naming, sites
from tracker.rules.state.board import Space
from tracker.rules.state.choice import Choice
from tracker.rules.state.hero import Hero
from tracker.rules.supply import piles
from tracker.wording import capital, joined

WAYS = ("nw", "ne", "w", "e", "sw", "se")
"""The directions, as their keys lie. Read backwards, they are the same seen from the other side of the table."""

_CONTROLS = {
    "interact": Control.SITE,
    "enter": Control.SITE,
    "duel": Control.SITE,
    "challenge": Control.CHALLENGE,
    "burn": Control.BURN,
    "plunder": Control.PLUNDER,
    "rest": Control.REST,
    "announce": Control.ANNOUNCE,
}
_SEVERAL = {Control.SITE: "Enter", Control.CHALLENGE: "Challenge"}


@dataclass(frozen=True, kw_only=True)
class TurnStep(Step):
    """`placed` is the compass, empty once movement is over; `ways` are its directions. `warning` is of their costs."""

    whereabouts: str
    moved: int
    account: str
    ways: tuple[str, ...]
    warning: str


def _exploring(pos: Position, hero: Hero, way: str, control: Control) -> Next:
    slot, act = exploring.slots_beside(pos, hero)[way], Do(f"explore {way}")
    if exploring.may_explore(pos, slot):
        return Next(control, "explore", act, "good", move=exploring.cost(pos, hero))
    return Next(control, "no tile fits now" if exploring.exists(pos, slot) else "the coast", act, "dim")


def _assault(pos: Position, hero: Hero, target: Space) -> str:
    title, owner = sites.title(pos, target), sites.owner(pos, target)
    if host := pos.special.host(pos, target):
        return f"assault {pos.enemy(host.commander).name}"
    if others := sites.others_on(pos, hero, target):
        return f"attack {pos.name_of(others[0])} in the {title}"
    return f"assault {pos.name_of(owner)}'s {title}" if owner else f"assault the {title}"


def direction(pos: Position, hero: Hero, way: str, control: Control) -> Next:
    """What a step in this direction would do, said before it is taken. Towards the unknown it explores."""
    here = pos.space(hero.space)
    target = here.around.get(way)
    if target is None:
        return _exploring(pos, hero, way, control)
    about, move = About("space", target.name), Do(f"move {way}")
    if lairs := sites.rampagers_on(pos, target):
        token = pos.game.at(lairs[0])[0]
        name = pos.enemy(token).name if unknown.is_known(token) else f"the {unknown.back_of(token)} token"
        return Next(control, f"challenge {name}", Do(f"challenge {target.name}"), "warn", about=about)
    ground, others = sites.sight(pos, target), sites.others_on(pos, hero, target)
    if target.site == "keep" and sites.owner(pos, target) == hero.id:
        ground = f"own {ground}"
    if others:
        ground = f"{pos.name_of(others[0])}, {ground}"
    if movement.obstacle(pos, hero, here, target):
        return Next(control, f"{ground}: no way", move, "dim", about=about)
    cost = movement.step_cost(pos, hero, here, target)
    if sites.is_hostile(pos, hero, target):
        return Next(control, _assault(pos, hero, target), move, "warn", about=about, move=cost)
    if movement.starts_combat(pos, hero, here, target):
        return Next(control, f"{ground}: combat", move, "warn", about=about, move=cost)
    return Next(control, ground, move, about=about, move=cost)


def _assault_warning(pos: Position, hero: Hero) -> str:
    here, losses = pos.space(hero.space), set()
    for target in here.around.values():
        if sites.is_hostile(pos, hero, target) and not movement.obstacle(pos, hero, here, target):
            host = pos.special.host(pos, target)
            losses.add(-pos.fight(host.fight if host else target.site).reputation_attempt)
    steps = sorted(losses - {0})
    return f"An assault costs {joined(map(str, steps), 'or')} reputation." if steps else ""


def _act(hero: Hero, choice: Choice) -> Act:
    """A maze's path may take a unit along."""
    companions = [unit for unit in hero.units if not unit.wounds and not unit.spent]
    if choice.verb != "enter" or not choice.subject or not companions:
        return Do(choice.line)
    items = [
        Item(f"With {unit.name}", Do(f"{choice.line} with {unit.handle}"), about=About("unit", unit.id))
        for unit in companions
    ]
    return common.opening(Menu("Who comes along?", [*items, Item("Alone", Do(choice.line))]))


def actions(pos: Position, hero: Hero, found: list[Choice]) -> list[Next]:
    """A control for each kind of action. Several choices of one kind share it, behind a menu."""
    by_control: defaultdict[Control, list[Choice]] = defaultdict(list)
    for choice in found:
        by_control[_CONTROLS.get(choice.verb, Control.SPECIAL)].append(choice)
    if len(rampagers := by_control.get(Control.CHALLENGE, [])) > 1:
        rampagers.append(Choice("challenge", ", ".join(one.subject for one in rampagers), "Challenge them all"))
    offered = []
    for control, (first, *others) in by_control.items():
        if others:
            together = {one.verb for one in (first, *others)} == {"assault"}
            title = "Assault together" if together else _SEVERAL.get(control, "More")
            items = [Item(one.label, _act(hero, one)) for one in (first, *others)]
            offered.append(Next(control, f"{title}…", common.opening(Menu(title, items))))
        elif first.verb == "enter" and piles.unnamed_in(pos, ruin := keys.ruin(hero.space)):
            offered.append(Next(control, "Name the ruins token", draws.opener(ruin)))  # it says what entering means
        else:
            offered.append(Next(control, first.label, _act(hero, first)))
    return offered


def _with_cards(pos: Position, hero: Hero, offered: list[Next]) -> list[Next]:
    """A tactic that is due, or else what a card brings within reach, shares its control with the scenario's actions."""
    items = land.further_off(pos, hero) if movement.may_move(pos) else []
    menu = playing.before_the_turn(pos, hero) or Menu("Further off", items)
    if not menu.items:
        return offered
    if own := [Item(one.label, one.act) for one in offered if one.control == Control.SPECIAL]:
        menu = Menu(f"{menu.title}, and more", [*menu.items, *own])
    shared = Next(Control.SPECIAL, f"{menu.title}…", common.opening(menu), "good")
    return [shared, *(one for one in offered if one.control != Control.SPECIAL)]


def ending(pos: Position, hero: Hero) -> Next:
    """What ending the turn now would bring."""
    end = Do("end")
    if movement.pounces(pos, hero):
        return Next(Control.ONWARD, "Stop here: a pursuer attacks", end, "warn")
    if other := duel.opponent(pos, hero):
        return Next(Control.ONWARD, f"Stop here: attack {pos.name_of(other)}", end, "warn")
    if pos.path and not sites.is_safe(pos, hero, pos.space(hero.space)):
        return Next(Control.ONWARD, "End the turn", end, "warn", "not safe here: forced back, with wounds")
    due = ["rewards"] if hero.rewards else []
    if hero.level_up_due:
        due.append("level-up")
    if pos.action and turn.draws_up(pos, hero):
        due.append(f"draw up to {sites.hand_limit(pos, hero).total}")
    return Next(Control.ONWARD, "End the turn", end, "strong", ", ".join(due))


def turn_choices(pos: Position) -> list[Choice]:
    """All but ending the turn and exploring, which have controls of their own."""
    return [choice for choice in choices.turn_choices(pos) if choice.verb not in ("end", "explore")]


def step(pos: Position, *, turned: bool = False) -> TurnStep:
    """On a `turned` map each key leads where it points on the screen."""
    hero = pos.hero(pos.active)
    ways = (WAYS[::-1] if turned else WAYS) if movement.may_move(pos) else ()
    guidance = "move, then take one action" if ways else "movement is over"
    return TurnStep(
        title=f"{hero.name}'s {'last turn' if pos.ending else 'turn'}",
        hero=hero.id,
        guidance="resting: discard one card and any wounds" if pos.action == "rest" else guidance,
        bar=(ending(pos, hero), *_with_cards(pos, hero, actions(pos, hero, turn_choices(pos))), *draws.offered(pos)),
        placed=tuple(direction(pos, hero, way, Control(key)) for way, key in zip(ways, WAYS, strict=False)),
        whereabouts=capital(naming.called(pos, pos.space(hero.space))),
        moved=pos.turn.moved,
        account=movement.account(pos),
        ways=ways,
        warning=_assault_warning(pos, hero) if ways else "",
    )
