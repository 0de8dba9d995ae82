"""Pursuit: a rampaging enemy follows the hero who revealed it, and attacks on catching up.

A pursuer is known by the space from which it set out. Its token lies in a place of its own, since it may cross spaces
that hold other enemies.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from tracker.game.events import Task
from tracker.notation.names import find, plain
from tracker.rules import interaction, piles, revealing, sites
from tracker.rules.agenda import Question, asks, runs
from tracker.rules.board import Space
from tracker.rules.combat.state import Combat
from tracker.rules.corrections import land
from tracker.rules.hero import Hero
from tracker.rules.play import Play
from tracker.rules.position import Position
from tracker.rules.refusal import Refusal
from tracker.rules.spaces import find_space
from tracker.rules.special import Piece, Special, extra_rules
from tracker.rules.verbs import correction

PURSUERS = "pursuers"


def _place(key: str) -> str:
    return f"enemies.pursuer-{key}"


@dataclass(frozen=True, slots=True)
class Pursuer:
    id: str
    space: Space
    hero: str
    flipped: bool

    @property
    def place(self) -> str:
        return _place(self.id)


def pursuers(pos: Position) -> list[Pursuer]:
    """Those that are still alive."""
    game = pos.game
    return [
        Pursuer(
            key,
            pos.space(game.word(f"pursuer.{key}.space")),
            game.word(f"pursuer.{key}.hero"),
            bool(game.number(f"pursuer.{key}.flipped")),
        )
        for key in game.at(PURSUERS)
        if game.at(_place(key))
    ]


def _name(pos: Position, pursuer: Pursuer) -> str:
    return revealing.tokens_text(pos, pursuer.place)


def _unleash(play: Play, space: Space, hero: str) -> None:
    """The tokens on a space become a pursuer."""
    key = space.name
    while play.game.at(_place(key)):
        key += "+"
    for token in play.enemies(space):
        play.move(token, f"enemies.{space.name}", _place(key))
    play.fill(PURSUERS, [*(one for one in play.game.at(PURSUERS) if one != key), key])
    play.clear(f"pursuer.{key}.")
    play.set(f"pursuer.{key}.space", space.name)
    play.set(f"pursuer.{key}.hero", hero)
    play.put(key, "turn.unleashed")


def _is_fortified(pos: Position, space: Space) -> bool:
    site = pos.site(space)
    return site is not None and site.fortified


def _can_attack(pos: Position, pursuer: Pursuer, hero: Hero, here: Space) -> bool:
    """A fortified site shelters a hero who is not assaulting it, and so does a site that allows interaction."""
    assaulting = sites.is_hostile(pos, hero, here)
    sheltered = not assaulting and (_is_fortified(pos, here) or not interaction.closed(pos, hero, here))
    return pursuer.space.touches(here) and not sheltered


def _ways_on(pos: Position, pursuer: Pursuer, goal: Space) -> list[Space]:
    """The neighbouring spaces that are nearer the goal, counting over revealed spaces only."""
    away, frontier = {goal.name: 0}, [goal]
    for space in frontier:
        for other in space.around.values():
            if other.name not in away and other.terrain != "ocean":
                away[other.name] = away[space.name] + 1
                frontier.append(other)
    return [
        space
        for space in pursuer.space.around.values()
        if 0 < away.get(space.name, 0) < away.get(pursuer.space.name, 0)
        and not (_is_fortified(pos, space) or pos.heroes_on(space) or pos.special.host(pos, space))
    ]


def _is_active(pos: Position, pursuer: Pursuer, hero: Hero) -> bool:
    """It sets out in the turn after it was revealed."""
    resting = pursuer.id in pos.game.at("turn.unleashed") or pos.game.number("turn.concealed")
    return pursuer.hero == hero.id and not resting


def _read(pos: Position, task: Task) -> tuple[Pursuer | None, list[Space]]:
    key, goal = task.subject.split()
    pursuer = next((one for one in pursuers(pos) if one.id == key), None)
    return pursuer, _ways_on(pos, pursuer, pos.space(goal)) if pursuer else []


def _advance(play: Play, pursuer: Pursuer, space: str) -> None:
    play.set(f"pursuer.{pursuer.id}.space", space)
    who = play.name_of(pursuer.hero)
    play.say(f"{_name(play, pursuer)}, pursuing {who}, moves from {pursuer.space.name} to {space}.", "pursuit")


@asks("pursuer-step")
def _ask_step(pos: Position, task: Task) -> Question | None:
    pursuer, ways = _read(pos, task)
    if pursuer is None or len(ways) < 2:
        return None
    return Question(
        "take",
        f"To which space does the pursuer at {pursuer.space.name} move?",
        {space.name: f"{space.name}, {sites.title(pos, space)}" for space in ways},
        lambda play, space: _advance(play, pursuer, space),
        "pursuit",
    )


@runs("pursuer-step")
def _step(play: Play, task: Task) -> None:
    pursuer, ways = _read(play, task)
    if pursuer and ways:
        _advance(play, pursuer, ways[0].name)


@correction(
    "pursuer SPACE HERO | none | to SPACE | up | down | token ENEMY",
    "whom the rampaging enemy on a space pursues, where it is, whether it is flipped, or its token",
    box="tezla",
)
def _pursuer(play: Play, text: str) -> None:
    if not isinstance(play.special, Pursuit):
        raise Refusal("Nobody is pursued in this game.", "pursuit")
    name, _, rest = text.partition(" ")
    word, _, value = rest.partition(" ")
    space, heroes = find_space(play, name), {hero.id: hero.name for hero in play.heroes}
    fact = find(word, heroes | plain(("none", "to", "up", "down", "token")), "a hero, or a fact about a pursuer")
    pursuer = next((one for one in pursuers(play) if one.space is space), None)
    if fact != "token" and Combat(play).phase not in ("", "over"):
        raise Refusal("Finish the combat first, or `undo` to before it.", "corrections")
    if pursuer is None:
        if fact not in heroes or not sites.has_rampager(play, space):
            raise Refusal(f"No pursuer is at {space.name}.", "pursuit")
        _unleash(play, space, fact)
        play.fill("turn.unleashed", play.game.at("turn.unleashed")[:-1])
    elif fact == "token":
        land.replace_tokens(play, pursuer.place, value)
    elif fact == "to":
        play.set(f"pursuer.{pursuer.id}.space", find_space(play, value).name)
    elif fact in ("up", "down"):
        play.set(f"pursuer.{pursuer.id}.flipped", fact == "down")
    else:
        play.set(f"pursuer.{pursuer.id}.hero", "" if fact == "none" else fact)
    play.say(f"Corrected: {'; '.join(_lines(play)) or 'nobody is pursued'}.", "corrections")


def _lines(pos: Position) -> list[str]:
    return [
        f"{_name(pos, one)} at {one.space.name} pursues {pos.name_of(one.hero or 'nobody')}" + ", flipped" * one.flipped
        for one in pursuers(pos)
    ]


@extra_rules(lambda setup, terms: terms.pursuit or "pursuit" in setup.variants)
class Pursuit(Special):
    def tile_revealed(self, play: Play, tile: str, hero: Hero | None) -> None:
        super().tile_revealed(play, tile, hero)
        for space in play.board.spaces.values():
            if hero and space.tile == tile and sites.has_rampager(play, space):
                _unleash(play, space, hero.id)
                play.say(f"The enemy at {space.name} pursues {hero.name}, from the next turn on.", "pursuit")

    def tile_taken_up(self, play: Play, tile: str) -> None:
        super().tile_taken_up(play, tile)
        for pursuer in pursuers(play):
            if tile in (pursuer.space.tile, pursuer.id.partition(".")[0]):
                for token in play.game.at(pursuer.place):
                    piles.discard_token(play, token, pursuer.place)

    def roaming(self, pos: Position, space: Space) -> tuple[str, ...]:
        game = pos.game
        here = (_place(key) for key in game.at(PURSUERS) if game.word(f"pursuer.{key}.space") == space.name)
        return (*super().roaming(pos, space), *filter(game.at, here))

    def attackers(self, pos: Position, hero: Hero) -> list[str]:
        here = pos.space(hero.space)
        ready = (one for one in pursuers(pos) if _is_active(pos, one, hero) and not one.flipped)
        return [*super().attackers(pos, hero), *(one.place for one in ready if _can_attack(pos, one, hero, here))]

    def end_turn(self, play: Play, hero: Hero) -> None:
        """Pursuers make for the space where the movement ended, even if a failed assault has since left it."""
        super().end_turn(play, hero)
        combat = Combat(play)
        fought = play.action == "combat" and combat.exists and not play.game.word("turn.opponent")
        goal = (combat.space if fought else None) or play.space(hero.space)
        play.fill(PURSUERS, [one.id for one in pursuers(play)])
        steps = []
        for pursuer in (one for one in pursuers(play) if _is_active(play, one, hero)):
            if pursuer.place in play.game.at("turn.attackers"):
                play.set(f"pursuer.{pursuer.id}.flipped", 1)
                play.say(f"{_name(play, pursuer)} survived its attack: flip it.", "pursuit")
            elif not pursuer.flipped:
                steps.append(Task("pursuer-step", hero.id, f"{pursuer.id} {goal.name}"))
            elif _can_attack(play, pursuer, hero, goal) or _ways_on(play, pursuer, goal):
                play.set(f"pursuer.{pursuer.id}.flipped", 0)
                play.say(f"{_name(play, pursuer)} at {pursuer.space.name} flips back, and stays.", "pursuit")
        play.next(*steps)

    def faults(self, pos: Position) -> Iterable[str]:
        yield from super().faults(pos)
        if any(one.hero not in ("", *pos.setup.heroes) for one in pursuers(pos)):
            yield "an enemy pursues a hero who is not in the game"

    def pieces(self, pos: Position) -> list[Piece]:
        own = (
            Piece(f"pursuer-{one.id}", "Pursuer", one.space.at, pos.game.at(one.place), place=one.place)
            for one in pursuers(pos)
        )
        return [*super().pieces(pos), *own]

    def status(self, pos: Position) -> list[str]:
        return [*super().status(pos), *_lines(pos)]
