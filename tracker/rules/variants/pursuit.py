"""Pursuit: a rampaging enemy follows the hero who revealed it, and attacks on catching up.

A pursuer is known by the space from which it set out. Its token lies in a place of its own, since it may cross spaces
that hold other enemies.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from tracker.game.events import Task, TaskKind
from tracker.game.keys import Family, Flag, Place, Prefix, Word
from tracker.notation.names import find, plain
from tracker.rules.corrections import on_the_map
from tracker.rules.engine.agenda import Question, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import correction
from tracker.rules.land import interaction
from tracker.rules.state import keys, naming, sites
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat, combat_first, in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.spaces import find_space
from tracker.rules.state.special import Piece, Special
from tracker.rules.supply import piles, revealing

PURSUER_STEP = TaskKind("pursuer-step")

PURSUERS = Place("pursuers")
_UNLEASHED = Place("turn.unleashed")
"""The pursuers that were revealed in this turn."""
_TOKENS = Family(keys.enemies("pursuer-"))


class _Keys:
    """The tracks of one pursuer."""

    def __init__(self, key: str) -> None:
        self.all = Prefix(f"pursuer.{key}.")
        self.space = Word[str](self.all + "space")
        self.hero = Word[str](self.all + "hero")
        self.flipped = Flag(self.all + "flipped")


@dataclass(frozen=True, slots=True)
class Pursuer:
    id: str
    space: Space
    hero: str
    flipped: bool

    @property
    def place(self) -> Place:
        return _TOKENS(self.id)


def pursuers(pos: Position) -> list[Pursuer]:
    """Those that are still alive."""
    game = pos.game
    return [
        Pursuer(
            key,
            pos.space(game.word(_Keys(key).space)),
            game.word(_Keys(key).hero),
            game.flag(_Keys(key).flipped),
        )
        for key in game.at(PURSUERS)
        if game.at(_TOKENS(key))
    ]


def _name(pos: Position, pursuer: Pursuer) -> str:
    return revealing.tokens_text(pos, pursuer.place)


def _unleash(play: Play, space: Space, hero: str) -> None:
    """The tokens on a space become a pursuer."""
    key = space.name
    while play.game.at(_TOKENS(key)):
        key += "+"
    for token in play.enemies(space):
        play.move(token, keys.enemies(space.name), _TOKENS(key))
    play.fill(PURSUERS, [*(one for one in play.game.at(PURSUERS) if one != key), key])
    play.clear(_Keys(key).all)
    play.set(_Keys(key).space, space.name)
    play.set(_Keys(key).hero, hero)
    play.put(key, _UNLEASHED)


def _is_fortified(pos: Position, space: Space) -> bool:
    site = pos.site(space)
    return site is not None and site.fortified


def _can_attack(pos: Position, pursuer: Pursuer, hero: Hero, here: Space) -> bool:
    """A wall shelters a hero. So does a fortified site, or one that allows interaction, unless it is assaulted."""
    assaulting = sites.is_hostile(pos, hero, here)
    sheltered = not assaulting and (_is_fortified(pos, here) or not interaction.closed(pos, hero, here))
    return pursuer.space.touches(here) and not here.walled_from(pursuer.space) and not sheltered


def _ways_on(pos: Position, pursuer: Pursuer, goal: Space) -> list[Space]:
    """The neighbouring spaces that are nearer the goal, counting over revealed spaces only."""
    away = pos.board.distances(goal, avoiding=("ocean",))
    return [
        space
        for space in pursuer.space.around.values()
        if 0 < away.get(space.name, 0) < away.get(pursuer.space.name, 0)
        and not (_is_fortified(pos, space) or pos.heroes_on(space) or pos.special.host(pos, space))
    ]


def _is_active(pos: Position, pursuer: Pursuer, hero: Hero) -> bool:
    """It sets out in the turn after it was revealed, and follows movement, which a resting hero does not have."""
    waiting = pursuer.id in pos.game.at(_UNLEASHED) or pos.turn.concealed or pos.action == "rest"
    return pursuer.hero == hero.id and not waiting


def _read(pos: Position, task: Task) -> tuple[Pursuer | None, list[Space]]:
    key, goal = task.subject.split()
    pursuer = next((one for one in pursuers(pos) if one.id == key), None)
    return pursuer, _ways_on(pos, pursuer, pos.space(goal)) if pursuer else []


def _advance(play: Play, pursuer: Pursuer, space: str) -> None:
    play.set(_Keys(pursuer.id).space, space)
    who = play.name_of(pursuer.hero)
    play.say(f"{_name(play, pursuer)}, pursuing {who}, moves from {pursuer.space.name} to {space}.", "pursuit")


@asks(PURSUER_STEP)
def _ask_step(pos: Position, task: Task) -> Question | None:
    pursuer, ways = _read(pos, task)
    if pursuer is None or len(ways) < 2:
        return None
    return Question(
        "take",
        f"To which space does the pursuer {naming.at(pos, pursuer.space)} move?",
        {space.name: naming.neighbour(pos, pursuer.space, space) for space in ways},
        lambda play, space: _advance(play, pursuer, space),
        "pursuit",
    )


@runs(PURSUER_STEP)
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
    if fact != "token" and in_combat(play):
        raise combat_first(play)
    if pursuer is None:
        if fact not in heroes or not sites.has_rampager(play, space):
            raise Refusal(f"No pursuer is {naming.at(play, space)}.", "pursuit")
        _unleash(play, space, fact)
        play.fill(_UNLEASHED, play.game.at(_UNLEASHED)[:-1])
    elif fact == "token":
        on_the_map.replace_tokens(play, pursuer.place, value)
    elif fact == "to":
        play.set(_Keys(pursuer.id).space, find_space(play, value).name)
    elif fact in ("up", "down"):
        play.set(_Keys(pursuer.id).flipped, fact == "down")
    else:
        play.set(_Keys(pursuer.id).hero, "" if fact == "none" else fact)
    play.say(f"Corrected: {'; '.join(_lines(play)) or 'nobody is pursued'}.", "corrections")


def _lines(pos: Position) -> list[str]:
    return [
        f"{_name(pos, one)} {naming.at(pos, one.space)} pursues {pos.name_of(one.hero or 'nobody')}"
        + (", flipped" if one.flipped else "")
        for one in pursuers(pos)
    ]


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

    def roaming(self, pos: Position, space: Space) -> tuple[Place, ...]:
        game = pos.game
        here = (_TOKENS(key) for key in game.at(PURSUERS) if game.word(_Keys(key).space) == space.name)
        return (*super().roaming(pos, space), *filter(game.at, here))

    def whereabouts(self, pos: Position, place: Place) -> str:
        if not _TOKENS.has(place):
            return super().whereabouts(pos, place)
        key = _TOKENS.member(place)
        space = pos.board.spaces.get(pos.game.word(_Keys(key).space))
        return pos.voiced(f"pursuing from {key}", f"in pursuit {naming.located(pos, space)}" if space else "in pursuit")

    def attackers(self, pos: Position, hero: Hero) -> list[Place]:
        here = pos.space(hero.space)
        ready = (one for one in pursuers(pos) if _is_active(pos, one, hero) and not one.flipped)
        return [*super().attackers(pos, hero), *(one.place for one in ready if _can_attack(pos, one, hero, here))]

    def end_turn(self, play: Play, hero: Hero) -> None:
        """Pursuers make for the space where the movement ended, even if a failed assault has since left it."""
        super().end_turn(play, hero)
        combat = Combat(play)
        fought = play.action == "combat" and combat.exists and not play.turn.opponent
        goal = (combat.space if fought else None) or play.space(hero.space)
        play.fill(PURSUERS, [one.id for one in pursuers(play)])
        steps = []
        for pursuer in (one for one in pursuers(play) if _is_active(play, one, hero)):
            if pursuer.place in play.turn.attackers:
                play.set(_Keys(pursuer.id).flipped, True)
                play.say(f"{_name(play, pursuer)} survived its attack: flip it.", "pursuit")
            elif not pursuer.flipped:
                steps.append(Task(PURSUER_STEP, hero.id, f"{pursuer.id} {goal.name}"))
            elif _can_attack(play, pursuer, hero, goal) or _ways_on(play, pursuer, goal):
                play.set(_Keys(pursuer.id).flipped, False)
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
