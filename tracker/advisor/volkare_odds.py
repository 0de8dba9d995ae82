"""Where Volkare's next card may take him. Only the cards left in his deck are used, never their order."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from tracker.game.hexes import Hex
from tracker.rules.engine import agenda
from tracker.rules.engine.play import Play
from tracker.rules.state import tasks
from tracker.rules.state.position import Position
from tracker.rules.volkare import his_tasks, standing, turn
from tracker.rules.volkare.general import Volkare, rules_of
from tracker.rules.volkare.standing import General


@dataclass(frozen=True, slots=True)
class Course:
    """What a card makes him do, if no battle on the way stops him.

    path       the spaces that he steps on
    attacks    the heroes whom he attacks
    besieges   he attacks the conquered city; what follows depends on its defence
    explores   he reveals a tile, which may yet halt or turn him
    """

    path: tuple[Hex, ...] = ()
    attacks: tuple[str, ...] = ()
    besieges: bool = False
    explores: bool = False
    wins: bool = False

    @property
    def rests(self) -> bool:
        return self == Course()


@dataclass(frozen=True, slots=True)
class Outcome:
    """`cards` are those of his deck that lead to it; none if he reveals no card."""

    course: Course
    chance: Fraction
    cards: tuple[str, ...] = ()


def marches(pos: Position) -> bool:
    """Whether this is one of the scenarios in which he moves."""
    return isinstance(pos.special, Volkare)


def has_a_move(pos: Position) -> bool:
    return marches(pos) and bool(standing.army(pos)) and not pos.over


def outcomes(pos: Position) -> list[Outcome]:
    """All that his next turn may bring while the heroes stay where they are, the likeliest first.

    Empty where he does not march, and once he is beaten or the game is over.
    """
    if not has_a_move(pos):
        return []
    if General(pos.game).slowed:
        return [Outcome(Course(), Fraction(1))]
    deck = Counter(pos.game.at(standing.DECK))
    if not deck:
        return [Outcome(_course(pos, None), Fraction(1))]
    cards: dict[Course, list[str]] = {}
    for card in filter(deck.get, standing.CARDS):
        cards.setdefault(_course(pos, card), []).extend([card] * deck[card])
    found = [Outcome(course, Fraction(len(some), deck.total()), tuple(some)) for course, some in cards.items()]
    return sorted(found, key=lambda one: -one.chance)


def chance(found: list[Outcome], holds: Callable[[Course], bool]) -> Fraction:
    return sum((one.chance for one in found if holds(one.course)), Fraction(0))


def attack_chance(found: list[Outcome], hero: str) -> Fraction:
    return chance(found, lambda course: hero in course.attacks)


def _course(pos: Position, card: str | None) -> Course:
    """Play his steps on a copy of the game, and note what else they call for without doing it: nothing is drawn."""
    play = Play(pos)
    for waiting in pos.game.agenda:
        play.settle(waiting)
    if card is None:
        rules_of(play).out_of_cards(play)
    elif card != standing.WOUND:
        turn.obey(play, card)
    path, attacked, due = [standing.at(play)], list[str](), set[str]()
    while (task := agenda.current(play)) and due.isdisjoint((his_tasks.SIEGE, tasks.END_GAME)):
        play.settle(task)
        due.add(task.kind)
        if task.kind in (his_tasks.STEP, his_tasks.ADVANCE):
            agenda.RUNNERS[task.kind](play, task)
        elif task.kind == his_tasks.BATTLE:
            attacked += General(play.game).targets
        if standing.at(play) != path[-1]:
            path.append(standing.at(play))
    return Course(
        tuple(path[1:]),
        tuple(dict.fromkeys(attacked)),
        besieges=his_tasks.SIEGE in due,
        explores=tasks.TILE in due,
        wins=tasks.END_GAME in due,
    )
