"""The fight planner's plans and chances, as lines for the screen."""

from collections.abc import Sequence
from fractions import Fraction

from tracker.advisor.planner import Chances, Outcome, Plan
from tracker.guide.text import Line, Run, Span, dim, line, separated
from tracker.rules import Position
from tracker.wording import counted

_MOST_OUTCOMES = 60


def percent(chance: Fraction) -> str:
    """Only a certainty reads as 0% or 100%."""
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{round(100 * chance)}%"


def plan_lines(plans: Sequence[Plan], chosen: int) -> list[Line]:
    """A row for each plan, and then the steps of the chosen one."""
    lines = []
    for index, plan in enumerate(plans):
        row = f"{'►' if index == chosen else ' '} {plan.label.capitalize():<17}{plan.summary:<28}"
        act = Run("enter") if index == chosen else Run("choose", str(index))
        verdict = Span(" wins", "good", act) if plan.conquers else Span(" does not win", "warn", act)
        guess = Span((", if the draw is as assumed" if plan.assumed else ""), "warn", act)
        lines.append(line(Span(row, ("chosen" if index == chosen else ""), act), verdict, guess, hang=19))
    for number, step in enumerate(plans[chosen].steps if plans else (), 1):
        deed, stop, how = step.partition(". ")
        lines += [line()] if number == 1 else []
        lines.append(line(dim(f"{number:>2}  "), Span(deed + stop, "strong"), how, hang=4))
    return lines


def chance_lines(pos: Position, found: Chances) -> list[Line]:
    least = "" if found.complete else "at least "
    heading = (
        Span(f"Win {least}{percent(found.win)}", "title"),
        Span(f"unhurt {least}{percent(found.unhurt)}", "strong"),
    )
    lines = [line(separated(heading)), line()]
    shown = found.outcomes[:_MOST_OUTCOMES]
    names = [", ".join(pos.enemy(token).name for token in one.tokens) for one in shown]
    width = min(max(map(len, names), default=0), 44)
    for outcome, name in zip(shown, names, strict=True):
        lines.append(line(dim(f"{percent(outcome.chance):>4}  "), f"{name:<{width}}  ", _verdict(outcome), hang=6))
    hidden = len(found.outcomes) - len(shown)
    return lines + ([line(dim(f"      and {hidden} more"))] if hidden else [])


def _verdict(outcome: Outcome) -> Span:
    if outcome.wounds is None:
        return Span("no win", "bad") if outcome.complete else dim("no win found yet")
    if outcome.unhurt == 1:
        return Span("win unhurt", "good")
    odds = f" {percent(outcome.win)}" if outcome.win < 1 else ""
    most = "up to " if outcome.win < 1 or bool(outcome.unhurt) or not outcome.complete else ""
    return Span(f"win{odds}, {most}{counted(outcome.wounds, 'wound')}", "warn")
