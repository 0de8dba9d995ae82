"""The odds of Volkare's next move, in words."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from tracker.advisor import volkare_odds
from tracker.advisor.volkare_odds import Course, Outcome, chance
from tracker.rules import Position
from tracker.rules.state import naming
from tracker.rules.volkare import standing
from tracker.rules.volkare.standing import General
from tracker.wording import capital, joined


@dataclass(frozen=True, slots=True)
class Row:
    """Something that he may do, and the cards that make him."""

    chance: Fraction
    deed: str
    cause: str = ""


@dataclass(frozen=True, slots=True)
class Outlook:
    """Just one of the `courses` will happen. The `dangers` add up those that attack the same hero or city."""

    courses: tuple[Row, ...]
    dangers: tuple[Row, ...]
    caveat: str


def gist(pos: Position) -> str:
    """One line that leads to the odds. Empty where he has no next move."""
    return "The odds of his next move…" if volkare_odds.has_a_move(pos) else ""


def outlook(pos: Position) -> Outlook:
    found = volkare_odds.outcomes(pos)
    dangers = [Row(volkare_odds.attack_chance(found, key), f"Attacks {pos.name_of(key)}") for key in pos.setup.heroes]
    dangers.append(Row(chance(found, lambda course: course.besieges), "Attacks the city"))
    dangers.append(Row(chance(found, lambda course: course.wins), "Wins the game"))
    caveat = "If the heroes stay where they are, and no battle stops him."
    if any(one.course.explores for one in found):
        caveat += " A tile that he reveals may halt or turn him."
    courses = (Row(one.chance, _deed(pos.spoken, one.course), _cause(pos, one)) for one in found)
    return Outlook(tuple(courses), tuple(row for row in dangers if row.chance), caveat)


def _deed(pos: Position, course: Course) -> str:
    deeds = [
        "reveals a tile" if course.explores else "",
        f"moves {_ways(pos, course)} to {standing.where(pos, course.path[-1])}" if course.path else "",
        f"attacks {joined(map(pos.name_of, course.attacks))}" if course.attacks else "",
        "attacks the city" if course.besieges else "",
        "wins the game" if course.wins else "",
    ]
    return "Rests" if course.rests else capital(joined(filter(None, deeds)))


def _ways(pos: Position, course: Course) -> str:
    steps = pairwise((standing.at(pos), *course.path))
    return ", then ".join(naming.way(pos, standing.nearer(start, end)[0]) for start, end in steps)


def _cause(pos: Position, outcome: Outcome) -> str:
    if outcome.cards:
        return standing.cards_text(outcome.cards)
    return "He is slowed, and reveals no card" if General(pos.game).slowed else "His deck is empty"
