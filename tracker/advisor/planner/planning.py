"""Finding the best plan and its alternatives against the clock."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tracker.advisor.planner import goals, summons
from tracker.advisor.planner.chance import chances, percent
from tracker.advisor.planner.fight import Fight
from tracker.advisor.planner.goals import Goal, Tally
from tracker.advisor.planner.kit import Kit
from tracker.advisor.planner.linear import Solution, Sum, total
from tracker.advisor.planner.model import Holdings, Plan, Result
from tracker.advisor.planner.prospects import awaited, require_settled
from tracker.advisor.planner.script import Script
from tracker.advisor.planner.solving import Clock, solve
from tracker.rules import Position, Refusal
from tracker.rules.state.combat import Combat, in_combat
from tracker.wording import joined

_MOST_TRIES = 13
_TRIES_AT_A_LEVEL = 4
_MOST_GOALS = 6


class Search:
    def __init__(self, pos: Position, tally: Tally, clock: Clock, progress: Callable[[Result, float], None]) -> None:
        self.pos, self.tally, self.fight, self.clock, self.progress = pos, tally, tally.fight, clock, progress
        self.solutions: list[Solution] = []
        self.plans: list[Plan] = []
        self.finished, self.refused, self.goals_met = True, False, 0
        self._barred: list[Sum] = []
        self._shown: tuple[Solution, list[Plan]] | None = None

    def meet(self, goal: Goal) -> None:
        """What the rules refuse is barred, and the next best is tried: soon, only what is worse in the first aim."""
        limits = list(goal.limits)
        for tries in range(1, _MOST_TRIES):
            solution, finished = solve(self.fight.model, replace(goal, limits=[*limits, *self._barred]), self._watch)
            self.finished &= finished
            found = self._played_out(solution, goal.label) if solution else []
            if solution is None or found or not finished:
                self.solutions += [solution] if solution and found else []
                self.plans += found
                break
            self.refused = True
            self._barred.append(self._all_but(solution))
            limits += [solution[goal.aims[0]] + 1 - goal.aims[0]] * (tries % _TRIES_AT_A_LEVEL == 0)
        self.goals_met += 1

    def _played_out(self, solution: Solution, label: str) -> list[Plan]:
        try:
            return [Script(self.pos, self.tally, solution).plan(label)]
        except Refusal:
            return []

    def _all_but(self, solution: Solution) -> Sum:
        """Above 0 only for a solution with all the same plays, that defeats the same enemies."""
        fight = self.fight
        chosen = [*fight.played.values(), *(one for need in fight.offence.groups for one in need.members.values())]
        same = [count for count in chosen if solution[count] and fight.model.most(count) == solution[count]]
        others = [count for count in chosen if not solution[count]]
        return total(same) - total(others) + 1 - sum(solution[count] for count in same)

    def _watch(self, so_far: Solution | None) -> bool:
        if self.clock.is_time_to_report():
            if so_far and not self.plans and (self._shown is None or self._shown[0] is not so_far):
                self._shown = so_far, self._played_out(so_far, "best") or (self._shown[1] if self._shown else [])
            self.progress(self.result(complete=False), min(self.goals_met + 0.5, _MOST_GOALS - 0.5) / _MOST_GOALS)
        return self.clock.stopped

    def result(self, *, complete: bool) -> Result:
        kit = self.fight.kit
        plans = _distinct(self.plans or (self._shown[1] if self._shown else []))
        complete = complete and self.finished and not self.refused
        if kit.left_out or not complete:
            plans = [replace(one, label="best found") if one.label == "best" else one for one in plans]
        notes = kit.notes + _summons_note(plans, self.fight.combat)
        notes += ["The rules refused a plan that seemed better, so the best may be missing."] * self.refused
        return Result(complete, plans, notes)


def plan(
    pos: Position,
    holdings: Holdings,
    *,
    seconds: float | None = None,
    cancelled: Callable[[], bool] = lambda: False,
    progress: Callable[[Result, float], None] = lambda result, fraction: None,
    spare: bool = False,
    move: int = 0,
) -> Result:
    """The best ways to finish the combat. `progress` gets the best so far, and a rough share of the work done.

    `spare` ranks ready units and kept artifacts above fewer cards. `move` is the walk that the same hand must pay.
    """
    if not in_combat(pos):
        raise Refusal("No combat is being fought.", "combat")
    if awaited(pos):
        raise Refusal("A plan needs every enemy named. Until then there are only chances.", "draws")
    require_settled(pos)
    combat, clock = Combat(pos), Clock(seconds, cancelled)
    tally = Tally(Fight(Kit(pos, holdings), combat, summons.hardest(combat), move))
    search = Search(pos, tally, clock, progress)
    search.meet(goals.best(tally, spare=spare))
    if not search.solutions and search.finished and not search.refused:
        raise Refusal(f"This hand cannot pay Move {move} for the walk.", "moving")
    for goal in goals.alternatives(tally, search.solutions, spare=spare) if search.solutions else ():
        search.meet(goal)
    result = search.result(complete=True)
    if any(one.assumed for one in result.plans):
        progress(replace(result, complete=False), 1)
        odds = chances(pos, holdings, cancelled=lambda: clock.stopped, move=move)
        words = f"Over all that can be summoned, {percent(odds.win)} win and {percent(odds.unhurt)} win unhurt."
        result.notes.extend([words] * odds.complete)
    return result


def _distinct(plans: Sequence[Plan]) -> list[Plan]:
    """The best first, and the rest by fame and wounds. One that serves several aims is labelled for the first."""
    found: dict[object, Plan] = {}
    for one in plans:
        named = replace(one, label="no wounds") if one.label == "fewer wounds" and not one.wounds else one
        found.setdefault((one.fame, one.wounds, len(one.cards), one.conquers, one.assumed, *sorted(one.costs)), named)
    first, *rest = found.values() or [None]
    return (
        [first, *sorted(filter(None, rest), key=lambda one: (-one.fame, one.wounds, len(one.cards)))] if first else []
    )


def _summons_note(plans: list[Plan], combat: Combat) -> list[str]:
    tokens = dict.fromkeys(token for one in plans for token in one.assumed)
    names = joined(combat.pos.enemy(token).name for token in tokens)
    return [f"What is summoned is unknown. The plans assume {names}: the hardest hit that can come."] if tokens else []
