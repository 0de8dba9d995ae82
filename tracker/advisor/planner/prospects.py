"""Combats that have not happened, set up on a private copy of the game in which the app draws nothing."""

from tracker.game import unknown
from tracker.game.keys import Place
from tracker.rules import Position, Refusal, decide
from tracker.rules.engine import agenda
from tracker.rules.engine.decide import actor
from tracker.rules.engine.play import Play
from tracker.rules.land import adventure
from tracker.rules.state import keys, sites, tasks
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.sections import Turn
from tracker.rules.supply import piles, site_mana


def private(pos: Position) -> Position:
    """The same game with every draw left to the table, so that no line can show what the app would draw next."""
    play = Play(pos)
    for group in piles.GROUPS:
        play.set(keys.who_draws(group), "table")
    return Position(play.game, pos.book)


def awaited(pos: Position) -> list[tuple[Place, str]]:
    """The tokens that the combat waits to have named: the place and the pile of each."""
    places = dict.fromkeys(
        Place(task.subject) for task in pos.game.agenda if task.kind == tasks.NAME and not task.deferred
    )
    own = (place for place in places if place in Combat(pos).sources or keys.summons.has(place))
    return [(place, unknown.pile_of(item)) for place in own for item in piles.unnamed_in(pos, place)]


def require_settled(pos: Position) -> None:
    if question := agenda.blocking(pos):
        raise Refusal(f"No combat can be planned until this is settled: {question.prompt}", question.topic)


def prospect(pos: Position, line: str) -> Position:
    """The combat that a line such as `move 3.ne`, `enter`, `burn` or `challenge 1.nw` would start."""
    after = decide(private(pos), line).after
    if not (in_combat(after) and awaited(after)):
        require_settled(after)
    if not in_combat(after):
        raise Refusal(f"`{line}` starts no combat.", "combat")
    return after


def prospect_at(pos: Position, space: Space, hero: str = "") -> Position:
    """The combat with a space's own enemies, however far away the hero is: no walls, and nobody provoked.

    If the hero cannot fight in this turn any more, it is the combat of a fresh one.
    """
    if in_combat(pos):
        raise Refusal("One combat must end before the next is planned.", "combat")
    play = Play(private(pos))
    fighter = play.hero(hero or actor(pos))
    if play.action or play.active != fighter.id or play.turn.halted:
        play.clear(Turn.ALL)
        play.set(Turn.hero, fighter.id)
        site_mana.give(play, fighter)
    play.drop(*(task.kind for task in play.game.agenda))
    site = play.site(space)
    beside = sorted(space.around.values(), key=lambda one: (bool(play.heroes_on(one)), one.walled_from(space)))
    if sites.has_rampager(play, space):
        stand, line = beside[0], f"challenge {space.name}"
    elif sites.is_hostile(play, fighter, space):
        stand, line = beside[0], f"fly {space.name}"
    elif site and site.burn:
        stand, line = space, "burn"
    elif site and adventure.can_be_entered(play, space):
        paths = adventure.open_paths(play, space, site)
        companions = [f"with {unit.handle}" for unit in fighter.units if paths and not (unit.spent or unit.wounds)]
        stand, line = space, " ".join(["enter", *map(str, paths[:1]), *companions[:1]])
    else:
        raise Refusal(f"There is nobody to fight at {space.name}.", "combat")
    play.set(fighter.keys.space, stand.name)
    return prospect(Position(play.game, pos.book), line)
