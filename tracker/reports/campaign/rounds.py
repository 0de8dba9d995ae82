"""How each hero stood at the end of each round of a game."""

from dataclasses import dataclass

from tracker.game.events import Marked
from tracker.game.state import Game
from tracker.rules import Position
from tracker.rules.audit import fault
from tracker.rules.state import sites
from tracker.saves.history import History


@dataclass(frozen=True, slots=True)
class Standing:
    """`conquests` counts the conquered sites, fortified or not, that bear the hero's shield."""

    fame: int
    level: int
    conquests: int
    wounds: int


@dataclass(frozen=True, slots=True)
class Course:
    """The heroes' standings by round, in the order of their seats.

    A round that a correction cut short or skipped is absent. The last one is where the game stands or ended.
    """

    rounds: dict[int, tuple[Standing, ...]]
    last: int
    over: bool

    def at(self, number: int, seat: int) -> Standing | None:
        return self.rounds[number][seat] if number in self.rounds else None

    def has_ended(self, number: int) -> bool:
        return number in self.rounds and (self.over or number < self.last)


def round_name(number: int) -> str:
    """As in "Night 2", for round 4."""
    return f"{'Day' if number % 2 else 'Night'} {(number + 1) // 2}"


def _standings(pos: Position) -> tuple[Standing, ...]:
    taken = [shields for space, shields in sites.shielded(pos) if sites.is_conquered(pos, space)]
    return tuple(
        Standing(hero.fame, hero.level, sum(hero.id in shields for shields in taken), hero.wounds)
        for hero in pos.heroes
    )


def course(story: History) -> Course:
    game, rounds = Game(story.setup), {}
    pos = Position(game, story.book)
    for entry in story.entries:
        for event in entry.events:
            advances = isinstance(event, Marked) and event.track == Position.round and event.value == pos.round + 1
            if advances and pos.announcer and not fault(pos):
                rounds[pos.round] = _standings(pos)
            game.apply(event)
    earlier = {number: standings for number, standings in rounds.items() if number < pos.round}
    return Course(earlier | {pos.round: _standings(pos)}, pos.round, pos.over)
