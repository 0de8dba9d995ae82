"""A cooperative assault: the defenders are dealt out, and each hero fights a share."""

from tracker.game.events import Task
from tracker.notation.lines import listed, number
from tracker.notation.names import counted, find, joined
from tracker.rules import movement, piles, sites, turn
from tracker.rules.agenda import Question, asks, runs
from tracker.rules.board import Space
from tracker.rules.combat import outcome, start
from tracker.rules.hero import Hero
from tracker.rules.play import Play
from tracker.rules.position import Position
from tracker.rules.refusal import Refusal
from tracker.rules.verbs import verb


def _way_in(pos: Position, hero: Hero, city: Space) -> Space | None:
    """The half of the city that the hero stands next to."""
    here = pos.space(hero.space) if hero.space else None
    return next((half for half in pos.board.halves(city) if here and here.touches(half)), None)


def target(pos: Position, hero: Hero) -> Space | None:
    """The site next to the hero that several may assault together."""
    beside = pos.space(hero.space).around.values()
    return next((one for one in beside if pos.enemies(one) and (site := pos.site(one)) and site.cooperative), None)


def partners(pos: Position, hero: Hero, city: Space) -> list[Hero]:
    """Who could be invited, in round order from the proposer on."""
    order = [key for key in pos.order if key in pos.setup.heroes]
    after = order[order.index(hero.id) + 1 :] + order[: order.index(hero.id)]
    return [other for other in map(pos.hero, after) if _way_in(pos, other, city) and not other.number("skips")]


def even_shares(pos: Position, hero: Hero, city: Space) -> str:
    """A proposal that shares the defenders as evenly as can be."""
    count = len(pos.enemies(city))
    heroes = [hero, *partners(pos, hero, city)][:count]
    return ", ".join(f"{one.id} {(count + len(heroes) - 1 - index) // len(heroes)}" for index, one in enumerate(heroes))


@verb("assault HERO N, HERO N, ...", "propose a cooperative assault, with each hero's number of defenders")
def _assault(play: Play, text: str) -> None:
    hero = play.actor
    movement.require_action(play, "assault")
    city = target(play, hero)
    if city is None:
        raise Refusal("A cooperative assault is proposed from a space next to a defended city.", "cooperative-assault")
    if play.ending:
        play.protest("There is no cooperative assault once the round or the game is ending.", "cooperative-assault")
    everyone = {one.id: one.name for one in play.heroes if one.space}
    shares = {}
    for item in listed(text or even_shares(play, hero, city)):
        name, _, count = item.rpartition(" ")
        shares[find(name, everyone, "a hero in this game")] = number(count, 1, 99)
    defenders = len(play.enemies(city))
    if hero.id not in shares or len(shares) < 2 or sum(shares.values()) != defenders:
        raise Refusal(
            f"Share all {defenders} defenders between {hero.name} and at least one other hero.", "cooperative-assault"
        )
    invited = [other.id for other in partners(play, hero, city)]
    for key in sorted(shares.keys() - {hero.id, *invited}):
        play.protest(f"{everyone[key]} must stand next to the city, with a face-up order token.", "cooperative-assault")
        invited.append(key)
    order = [key for key in (hero.id, *invited) if key in shares]
    dealt = joined(f"{everyone[key]} {shares[key]}" for key in order)
    play.say(f"Cooperative assault on the {sites.title(play, city)}: {dealt}.", "cooperative-assault")
    play.say(f"{joined(everyone[key] for key in order[1:])} will skip the next turn.", "cooperative-assault")
    play.set("turn.action", "combat")
    piles.turn_up(play, f"enemies.{city.seat}")
    for key in order:
        play.set(f"assault.{key}.share", shares[key])
        play.set(f"assault.{key}.from", play.hero(key).space)
        if key != hero.id:
            play.set(f"hero.{key}.skips", 1)
    play.fill("assault.heroes", order)
    play.next(
        Task("name", hero.id, f"enemies.{city.seat}"),
        *(Task("deal-share", key, city.name) for key in order),
        *(Task("fight-share", key, city.name) for key in order),
        Task("assault-over", hero.id, city.name),
    )


def _owed(pos: Position, hero: str) -> int:
    return pos.game.number(f"assault.{hero}.share") - len(pos.game.at(f"share.{hero}"))


@asks("deal-share")
def _ask_share(pos: Position, task: Task) -> Question | None:
    city = pos.space(task.subject)
    tokens, owed = pos.enemies(city), _owed(pos, task.hero)
    if not 0 < owed < len(tokens):
        return None
    return Question(
        "draw",
        f"Shuffle the defenders and deal {pos.name_of(task.hero)} {counted(owed, 'token')}. Which came up?",
        piles.names_of(pos, "green", tokens),
        lambda play, token: play.move(token, f"enemies.{city.seat}", f"share.{task.hero}"),
        "cooperative-assault",
        roll=lambda play: play.pick("share", tokens),
        group="tokens",
        again=True,
    )


@runs("deal-share")
def _deal_the_rest(play: Play, task: Task) -> None:
    city = play.space(task.subject)
    for token in play.enemies(city)[: max(_owed(play, task.hero), 0)]:
        play.move(token, f"enemies.{city.seat}", f"share.{task.hero}")


@runs("fight-share")
def _fight_share(play: Play, task: Task) -> None:
    """Each rampager fights one hero only: the first to provoke it."""
    hero, city = play.hero(task.hero), play.space(task.subject)
    here, gate = play.space(hero.space), _way_in(play, hero, city) or city
    play.say(f"{hero.name} enters the city: Move {movement.step_cost(play, hero, here, gate)}.", "cooperative-assault")
    play.set(hero.key("space"), gate.name)
    start.begin(play, hero, city.site, gate)
    play.set("combat.shared", 1)
    start.add_garrison(play, f"share.{hero.id}", walled=here.walled_from(gate))
    met = play.game.at("assault.rampagers")
    rampagers = [space for space in movement.provoked(play, here, gate) if space.name not in met]
    play.fill("assault.rampagers", [*met, *(space.name for space in rampagers)])
    start.add_rampagers(play, gate, rampagers)


@runs("assault-over")
def _assault_over(play: Play, task: Task) -> None:
    city, order = play.space(task.subject), play.game.at("assault.heroes")
    for key in order:
        for token in play.game.at(f"share.{key}"):
            play.move(token, f"share.{key}", f"enemies.{city.seat}")
    if play.enemies(city):
        play.say("The city holds: everyone withdraws.", "cooperative-assault")
        for key in order:
            play.set(f"hero.{key}.space", play.game.word(f"assault.{key}.from"))
    else:
        outcome.fall(play, city)
    play.clear("assault.")
    for key in order[1:]:
        turn.ends_along(play, key)
