"""Solving for a goal, against the clock."""

import time
from collections.abc import Callable

from tracker.advisor.planner.goals import Goal
from tracker.advisor.planner.linear import Model, Solution, Sum, Watch

_BETWEEN_REPORTS = 0.25


class Clock:
    """Stops a search, and has it report every so often."""

    def __init__(self, seconds: float | None, cancelled: Callable[[], bool]) -> None:
        self.started = time.perf_counter()
        self.seconds, self.cancelled = seconds, cancelled
        self._due = self.started + _BETWEEN_REPORTS

    @property
    def stopped(self) -> bool:
        return self.cancelled() or (self.seconds is not None and time.perf_counter() - self.started >= self.seconds)

    def is_time_to_report(self) -> bool:
        due = time.perf_counter() >= self._due
        self._due = time.perf_counter() + _BETWEEN_REPORTS if due else self._due
        return due


def solve(model: Model, goal: Goal, watch: Watch) -> tuple[Solution | None, bool]:
    """The best solution for a goal, and whether it is proved so. One unit of an aim outweighs all that follow it."""
    weighed = Sum()
    for aim in goal.aims:
        weighed = weighed * (aim.span + 1) + aim
    return (None, False) if watch(None) else model.minimize(weighed, goal.limits, watch)
