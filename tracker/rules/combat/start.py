"""How a combat begins: its site's terms, its garrison and any rampagers, once all of them are named."""

from tracker.catalog.vocabulary import Trigger
from tracker.game import unknown
from tracker.game.events import Task
from tracker.game.keys import BOX, Flag, Place
from tracker.notation.names import handles
from tracker.rules.combat import explain, leaders, outcome
from tracker.rules.engine import effects
from tracker.rules.engine.agenda import runs
from tracker.rules.engine.play import Play
from tracker.rules.heroes import healing, tracks
from tracker.rules.state import keys, sites, tasks
from tracker.rules.state.arithmetic import Role
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat, Phase, Strike
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Turn
from tracker.rules.state.special import Host
from tracker.rules.supply import piles
from tracker.wording import joined

BLIND = Flag(Combat.ALL + "blind")
"""The garrison lay face down when the assault began."""


def begin(play: Play, hero: Hero, fight_key: str, space: Space | None) -> None:
    """Open a combat with nobody in it yet. It is the turn's action, and costs what its site says."""
    play.clear(Combat.ALL)
    play.set(Combat.hero_id, hero.id)
    play.set(Combat.recorded_phase, Phase.RANGED)
    play.set(Combat.fight_key, fight_key)
    if space:
        play.set(Combat.space_name, space.name)
        play.fill(Combat.city_colors, sites.city_colors(play, space) if fight_key == "city" else ())
        if hero.id == play.active:
            play.set(Turn.action, "combat")
    healing.lapse(play, hero)
    play.next(Task(tasks.COMBAT, hero.id))
    fight = play.fight(fight_key)
    tracks.change_reputation(play, hero, fight.reputation_attempt, "the assault" if fight.retreat else "the attempt")


def assault(play: Play, hero: Hero, space: Space, *, walled: bool) -> None:
    """A rival's keep has fresh guards; any other site has its garrison."""
    holder = sites.owner(play, space)
    whose = f"{play.name_of(holder)}'s" if holder else "the"
    play.say(f"{hero.name} assaults {whose} {sites.title(play, space)} at {space.name}.", "assault")
    begin(play, hero, f"{space.site}.rival" if holder else space.site, space)
    play.set(BLIND, any(map(unknown.is_face_down, play.enemies(space))))
    face_site(play, space, walled=walled)


def assault_host(play: Play, hero: Hero, space: Space, host: Host, *, walled: bool) -> None:
    play.say(f"{hero.name} assaults {play.enemy(host.commander).name} at {space.name}.", "assault")
    begin(play, hero, host.fight, space)
    face_host(play, host, host.place, walled=walled)


def face_host(play: Play, host: Host, place: Place, *, walled: bool = False) -> None:
    """Meet the commander, with the troops that lie in this place: all of them, or a hero's share."""
    play.set(Combat.commander, host.commander)
    play.set(Combat.fortified, host.fortified)
    add_garrison(play, place, walled=walled)


def face_site(play: Play, space: Space, fresh: tuple[str, ...] | None = None, *, walled: bool = False) -> None:
    """Meet the enemies that lie on the site, or else fresh ones: from these piles, or those that the site names."""
    place = keys.enemies(space.seat)
    if not play.game.at(place):
        for pile in play.special.guards(play, Combat(play).fight) if fresh is None else fresh:
            piles.deal(play, pile, place)
    add_garrison(play, place, walled=walled)


def add_garrison(play: Play, place: Place, *, walled: bool = False) -> None:
    play.set(Combat.garrison_place, place)
    add_source(play, place, walled=walled)


def add_rampagers(play: Play, spaces: list[Space], *, challenged_from: Space | None = None) -> None:
    """A wall fortifies only those that are challenged across it. An ambusher has come round it."""
    for space in spaces:
        for place in sites.rampagers_on(play, space):
            add_source(play, place, walled=challenged_from is not None and challenged_from.walled_from(space))


def add_attackers(play: Play, hero: Hero) -> None:
    """Pursuers that have caught up join the combat with which the hero's movement ends."""
    here = play.space(hero.space)
    for place in play.special.attackers(play, hero):
        if hero.id == play.active and place not in play.turn.attackers:
            play.put(place, Turn.attackers)
            lair = next(one for one in here.around.values() if place in sites.rampagers_on(play, one))
            play.say(f"The pursuer at {lair.name} attacks {hero.name}.", "pursuit")
            add_source(play, place, walled=here.walled_from(lair))


def add_source(play: Play, place: Place, *, walled: bool = False) -> None:
    """Bring the tokens of a place into the combat, asking for any that are unknown."""
    if place not in Combat(play).sources:
        play.put(place, Combat.sources)
        play.set(Combat.walled(place), walled)
    muster(play)


def muster(play: Play) -> None:
    """Name all the combat's enemies, then enrol them afresh."""
    hero, sources = Combat(play).hero_id, Combat(play).sources
    for task in play.game.agenda:
        if task.kind == tasks.ENROL or (task.kind == tasks.NAME and task.subject in sources):
            play.settle(task)
    for place in sources:
        piles.turn_up(play, place)
    naming = (Task(tasks.NAME, hero, place) for place in sources if piles.unnamed_in(play, place))
    play.next(*naming, *play.special.before_combat(play), Task(tasks.ENROL, hero))


def may_be_joined(pos: Position) -> bool:
    """Rampagers join assaults and each other, never an adventure or a burning."""
    combat = Combat(pos)
    return not combat.begun and (combat.fight.retreat or not combat.garrison_place)


def has_seen_hidden_garrison(pos: Position) -> bool:
    """Whether the assault has shown a garrison that lay face down. Challenges are declared before that."""
    return pos.game.flag(BLIND) and any(map(unknown.is_known, pos.game.at(Combat(pos).garrison_place)))


def enrol(play: Play, token: str, source: Place, role: Role, fortifications: int, *, in_city: bool) -> str:
    """Add one enemy to the combat, and return its handle."""
    tokens = [play.game.word(keys.of_foe(handle).token) for handle in Combat(play).handles]
    handle = handles([*tokens, token])[-1]
    play.put(handle, Combat.handles)
    own = keys.of_foe(handle)
    play.set(own.token, token)
    play.set(own.source, source)
    play.set(own.role, role)
    play.set(own.fortifications, fortifications)
    play.set(own.in_city, in_city)
    if effects.waiting_for(play, Combat(play).hero, Trigger.MET):
        effects.fire(play, Combat(play).hero, Trigger.MET, strike=Strike(Combat(play).foe(handle), 0))
    return handle


@runs(tasks.ENROL)
def _enrol_all(play: Play, task: Task) -> None:
    combat = Combat(play)
    if not combat.begun and Combat(play).handles:
        play.clear(Combat.ENROLLED)
    enrolled = {combat.source(foe) for foe in combat.foes}
    fortified = combat.fight.fortified or combat.fortified
    if combat.commander and combat.commander not in Combat(play).handles:
        _enrol_commander(play, combat)
    for place in Combat(play).sources:
        garrison = place == combat.garrison_place
        fortifications = (garrison and fortified) + play.game.flag(Combat.walled(place))
        for token in filter(unknown.is_known, play.game.at(place) if place not in enrolled else ()):
            role: Role = "garrison" if garrison else "rampager"
            enrol(play, token, place, role, fortifications, in_city=garrison and bool(combat.cities))
    if not combat.living:
        outcome.conclude(play)
        return
    play.say(f"{combat.hero.name} faces {joined(explain.summary(foe) for foe in combat.living)}.", "combat")
    for foe in combat.foes:
        if foe.untargetable:
            play.say(
                f"{foe.name} cannot be attacked, and adds his own {explain.attacks_text(foe)}.",
                play.special.commander_topic,
            )
    if limits := explain.limits(combat):
        play.say(limits, "combat")


def _enrol_commander(play: Play, combat: Combat) -> None:
    """A leader fights at the level that it had when the assault began, until it is beaten."""
    token, space = combat.commander, combat.space
    if token not in play.catalog.leaders:
        play.set(keys.of_foe(enrol(play, token, BOX, "garrison", 0, in_city=False)).untargetable, True)
    elif space and leaders.left(play, space):
        handle = enrol(
            play, token, BOX, "garrison", play.game.flag(Combat.walled(combat.garrison_place)), in_city=False
        )
        play.set(keys.of_foe(handle).level, leaders.level(play, space))
        play.set(keys.of_foe(handle).levels, leaders.left(play, space))
