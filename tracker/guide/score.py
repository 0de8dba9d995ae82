"""The score: who leads or has won, and the sheet behind it."""

from dataclasses import dataclass

from tracker.rules import Position
from tracker.rules.engine import scoring
from tracker.wording import counted, joined


@dataclass(frozen=True, slots=True)
class Side:
    """A hero, a team or everybody. Sides with the same total share a `place`; `points` has one for each row."""

    name: str
    heroes: str
    color: str
    place: int
    total: int
    points: tuple[int, ...]
    ahead: bool
    """Whether it has won, or leads a game that goes on."""


@dataclass(frozen=True, slots=True)
class Score:
    """The best side is first. A scenario that keeps no score has no rows."""

    verdict: str
    remark: str
    sides: list[Side]
    rows: list[scoring.Row]


def score(pos: Position) -> Score:
    sheet = scoring.sheet(pos)
    totals = sheet.totals
    ranks = [(side[0] in pos.final.winners, total) for side, total in zip(sheet.sides, totals, strict=True)]
    sides = [
        Side(
            joined(map(pos.name_of, side)),
            joined(pos.hero(key).printed_name for key in side),
            f"hero-{side[0]}",
            place=1 + sum(other > ranks[column] for other in ranks),
            total=totals[column],
            points=tuple(row.points[column] for row in sheet.rows),
            ahead=side[0] in pos.final.winners if pos.over else min(totals) < totals[column] == max(totals),
        )
        for column, side in enumerate(sheet.sides)
    ]
    sides.sort(key=lambda side: side.place)
    if not sheet.rows:
        verdict = _result(pos) if pos.over else pos.terms.goal_text
        return Score(verdict, "Nothing is scored in this scenario.", sides, [])
    if pos.over:
        remark = "The game was given up, and is scored as it stood." if pos.final.conceded else ""
        return Score(_result(pos), remark, sides, sheet.rows)
    remark = "This is the score if the game ended now."
    if time := scoring.time_points(pos):
        remark += f" {time} of it is for time that is still to spare."
    return Score(_lead(sides), remark, sides, sheet.rows)


def _result(pos: Position) -> str:
    winners = pos.final.winners
    if pos.cooperative:
        return "Victory" if winners else "Defeat"
    if not winners:
        return "Nobody wins"
    return f"{joined(map(pos.name_of, winners))} {'wins' if len(winners) == 1 else 'win'}"


def _lead(sides: list[Side]) -> str:
    ahead = [side.name for side in sides if side.ahead]
    if len(sides) == 1:
        return f"{counted(sides[0].total, 'point')} so far"
    if not ahead:
        return "Everyone is level"
    if len(ahead) > 1:
        return f"{joined(ahead)} share the lead"
    return f"In the lead: {ahead[0]}, by {counted(sides[0].total - sides[1].total, 'point')}"
