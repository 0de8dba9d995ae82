"""A cooperative assault: the defenders are dealt out, and each hero fights a share."""

from tracker.game import hexes
from tracker.game.events import Task
from tracker.notation.lines import listed, number
from tracker.notation.names import find
from tracker.rules.combat import outcome, shares, start
from tracker.rules.engine.agenda import runs
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.land import movement
from tracker.rules.rounds import turn
from tracker.rules.state import keys, sites, tasks
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Assault, Turn
from tracker.rules.supply import revealing
from tracker.wording import joined

CARD_REACH = 3
"""How far Underground Attack carries the hero who proposes an assault."""


def _way_in(pos: Position, hero: Hero, city: Space) -> Space | None:
    """The half of the city that the hero stands next to."""
    here = pos.space(hero.space) if hero.space else None
    return next((half for half in pos.board.halves(city) if here and here.touches(half)), None)


def target(pos: Position, hero: Hero) -> Space | None:
    """The site next to the hero that several may assault together."""
    return next(iter(_targets(pos, list(pos.space(hero.space).around.values()))), None)


def _targets(pos: Position, spaces: list[Space]) -> list[Space]:
    hosts = (one for one in spaces if pos.special.host(pos, one))
    cities = (one for one in spaces if pos.enemies(one) and (site := pos.site(one)) and site.cooperative)
    return [*hosts, *cities]


def _distant_target(play: Play, hero: Hero) -> Space:
    """The site that only a card lets the hero reach: the one with most heroes to invite, then the nearest."""
    here = play.space(hero.space).at
    near = [one for one in play.board.spaces.values() if 1 < hexes.distance(here, one.at) <= CARD_REACH]
    targets = _targets(play, near)
    why = "A cooperative assault is proposed from a space next to a defended city."
    if not targets:
        raise Refusal(why, "cooperative-assault")
    play.protest(f"{why} From here it takes a card such as Underground Attack.", "cooperative-assault")
    return min(targets, key=lambda one: (-len(partners(play, hero, one)), hexes.distance(here, one.at)))


def defenders(pos: Position, space: Space) -> tuple[str, ...]:
    host = pos.special.host(pos, space)
    return pos.game.at(host.place) if host else pos.enemies(space)


def _least_share(pos: Position, space: Space) -> int:
    """A hero who is dealt no follower can still attack their leader."""
    host = pos.special.host(pos, space)
    return 0 if host and host.commander in pos.catalog.leaders else 1


def partners(pos: Position, hero: Hero, city: Space) -> list[Hero]:
    """Who could be invited, in round order from the proposer on."""
    order = [key for key in pos.order if key in pos.setup.heroes]
    after = order[order.index(hero.id) + 1 :] + order[: order.index(hero.id)]
    return [other for other in map(pos.hero, after) if _way_in(pos, other, city) and not other.skips]


def even_sizes(pos: Position, hero: Hero, city: Space) -> list[tuple[Hero, int]]:
    """Each hero's number of defenders, when they are shared as evenly as can be."""
    count = len(defenders(pos, city))
    heroes = [hero, *partners(pos, hero, city)][: count if _least_share(pos, city) else None]
    return [(one, (count + len(heroes) - 1 - index) // len(heroes)) for index, one in enumerate(heroes)]


def even_shares(pos: Position, hero: Hero, city: Space) -> str:
    """The proposal of the even sizes, as `assault` takes it."""
    return ", ".join(f"{one.id} {size}" for one, size in even_sizes(pos, hero, city))


def prevailed(last_share: Combat) -> bool:
    """After the assault: the hero who proposed it stays on the site only if it was won."""
    pos, gate = last_share.pos, last_share.space
    return gate is not None and pos.hero(pos.active).space in {half.name for half in pos.board.halves(gate)}


@verb("assault HERO N, HERO N, ...", "propose a cooperative assault, with each hero's number of defenders or none")
def _assault(play: Play, text: str) -> None:
    hero = play.actor
    movement.require_action(play, "assault", fighting=True)
    city = target(play, hero) or _distant_target(play, hero)
    if play.ending:
        play.protest("There is no cooperative assault once the round or the game is ending.", "cooperative-assault")
    everyone = {one.id: one.name for one in play.heroes if one.space}
    items, least, count = (
        listed(text or even_shares(play, hero, city)),
        _least_share(play, city),
        len(defenders(play, city)),
    )
    agreed = any(character.isdecimal() for item in items for character in item)
    sizes = {}
    for item in items:
        name, _, size = item.rpartition(" ") if agreed else (item, "", str(least))
        sizes[find(name, everyone, "a hero in this game")] = number(size, least, 99)
    total = sum(sizes.values())
    if hero.id not in sizes or len(sizes) < 2 or total > count or (agreed and total < count):
        raise Refusal(
            f"Share all {count} defenders between {hero.name} and at least one other hero.", "cooperative-assault"
        )
    host = play.special.host(play, city)
    foe = play.enemy(host.commander).name if host else f"the {sites.title(play, city)}"
    invited = [other.id for other in partners(play, hero, city)]
    for key in sorted(sizes.keys() - {hero.id, *invited}):
        near = foe if host else "the city"
        play.protest(f"{everyone[key]} must stand next to {near}, with a face-up order token.", "cooperative-assault")
        invited.append(key)
    order = [key for key in (hero.id, *invited) if key in sizes]
    dealt = joined(everyone[key] + (f" {sizes[key]}" if agreed else "") for key in order)
    play.say(f"Cooperative assault on {foe}: {dealt}.", "cooperative-assault")
    play.say(f"{joined(everyone[key] for key in order[1:])} will skip the next turn.", "cooperative-assault")
    play.set(Turn.action, "combat")
    for key in order:
        play.set(Assault.share_of(key), sizes[key])
        play.set(Assault.origin_of(key), play.hero(key).space)
        if key != hero.id:
            play.set(keys.of_hero(key).skips, True)
    if not _way_in(play, hero, city):  # the card that brings the hero there is played first
        play.set(hero.keys.space, city.name)
    play.next(
        *shares.dealing(play, order, city, host, agreed=agreed),
        *(Task(tasks.FIGHT_SHARE, key, city.name) for key in order),
        Task(tasks.ASSAULT_OVER, hero.id, city.name),
    )


@runs(tasks.FIGHT_SHARE)
def _fight_share(play: Play, task: Task) -> None:
    """Each rampager fights one hero only: the first to provoke it. A card's way in is free, and provokes none."""
    hero, city, host = play.hero(task.hero), play.space(task.subject), shares.host_of(play)
    here, gate = play.space(hero.space), _way_in(play, hero, city) or city
    how = f": Move {movement.step_cost(play, hero, here, gate)}" if here.touches(gate) else " from afar"
    play.say(f"{hero.name} enters {gate.name if host else 'the city'}{how}.", "cooperative-assault")
    play.set(hero.keys.space, gate.name)
    revealing.look_around(play, hero)
    start.begin(play, hero, host.fight if host else city.site, gate)
    play.set(Combat.shared, True)
    play.set(Combat.cooperative, True)
    if host:
        start.face_host(play, host, keys.share(hero.id), walled=here.walled_from(gate))
    else:
        start.add_garrison(play, keys.share(hero.id), walled=here.walled_from(gate))
    met = play.assault.rampagers
    provoked = movement.provoked(play, here, gate) if here.touches(gate) else []
    rampagers = [space for space in provoked if space.name not in met]
    play.fill(Assault.rampagers, [*met, *(space.name for space in rampagers)])
    start.add_rampagers(play, rampagers)
    start.add_attackers(play, hero)


@runs(tasks.ASSAULT_OVER)
def _assault_over(play: Play, task: Task) -> None:
    """A fallen city takes in everyone; a beaten host's space, only the hero who proposed the assault."""
    city, order, host = play.space(task.subject), play.assault.heroes, shares.host_of(play)
    shares.gather(play, city)
    leaving: tuple[str, ...] = ()
    if not (outcome.end_battle(play, host.commander, city) if host else not play.enemies(city)):
        holder = play.enemy(host.commander).name if host else "the city"
        play.say(f"{holder} holds: everyone withdraws.", "cooperative-assault")
        leaving = order
    elif host:
        play.say(f"{play.name_of(order[0])} takes {city.name}, and the others step back.", "cooperative-assault")
        play.put(play.game.word(Assault.origin_of(order[0])), Turn.path)
        leaving = order[1:]
    else:
        outcome.fall(play, city)
    for key in leaving:
        play.set(keys.of_hero(key).space, play.game.word(Assault.origin_of(key)))
    play.clear(Assault.ALL)
    for key in order[1:]:
        turn.ends_along(play, key)
