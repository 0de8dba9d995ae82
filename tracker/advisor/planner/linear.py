"""Whole numbers to be chosen under linear limits, and HiGHS to choose them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import accumulate

_HEURISTICS = ("feasibility_jump", "rins", "rens", "root_reduced_cost")
_OPTIONS = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
    "mip_abs_gap": 0.99,
    # On problems this small these take more time than they save.
    "mip_allow_restart": False,
    "mip_detect_symmetry": False,
    **{f"mip_heuristic_run_{name}": False for name in _HEURISTICS},
}


class Sum:
    """A constant, and a factor for each of some choices. It is false only if it is always 0."""

    __slots__ = ("constant", "factors")

    def __init__(self, constant: int = 0, factors: dict[int, int] | None = None) -> None:
        self.constant, self.factors = constant, factors or {}

    def __bool__(self) -> bool:
        return bool(self.constant or self.factors)

    def __add__(self, other: "Sum | int") -> "Sum":
        return total((self, other))

    def __sub__(self, other: "Sum | int") -> "Sum":
        return total((self, other * -1))

    def __rsub__(self, other: int) -> "Sum":
        return total((self * -1, other))

    def __mul__(self, times: int) -> "Sum":
        return Sum(self.constant * times, {key: times * one for key, one in self.factors.items() if times})


NEVER, ALWAYS = Sum(), Sum(1)


def total(parts: Iterable[Sum | int]) -> Sum:
    found = Sum()
    for part in parts:
        if isinstance(part, int):
            found.constant += part
            continue
        found.constant += part.constant
        for key, factor in part.factors.items():
            found.factors[key] = found.factors.get(key, 0) + factor
    return found


@dataclass(frozen=True, slots=True)
class Solution:
    values: Sequence[float]

    def __getitem__(self, wanted: Sum) -> int:
        return wanted.constant + sum(factor * round(self.values[key]) for key, factor in wanted.factors.items())


Watch = Callable[[Solution | None], bool]
"""Gets the best solution so far while the solver works, and says whether to stop."""


class Model:
    def __init__(self) -> None:
        self._tops: list[int] = []
        self._limits: list[Sum] = []
        """Each is at most 0."""

    def count(self, most: int = 1) -> Sum:
        """A new choice, from 0 to `most`."""
        if most <= 0:
            return NEVER
        self._tops.append(most)
        return Sum(0, {len(self._tops) - 1: 1})

    def most(self, amount: Sum) -> int:
        """A bound that the amount cannot exceed."""
        return amount.constant + sum(factor * self._tops[key] for key, factor in amount.factors.items() if factor > 0)

    def at_most(self, amount: Sum, limit: Sum | int) -> None:
        if self.most(excess := amount - limit) > 0:
            self._limits.append(excess)

    def equal(self, amount: Sum, other: Sum | int) -> None:
        self.at_most(amount, other)
        self.at_most(amount * -1, other * -1)

    def within(self, *limits: Sum, most: int = 1) -> Sum:
        """A choice that exceeds none of the limits: of yes-or-no choices, one that needs them all."""
        found = self.count(min(most, *map(self.most, limits)))
        for limit in limits:
            self.at_most(found, limit)
        return found

    def only_if(self, amount: Sum, condition: Sum) -> None:
        self.at_most(amount, condition * self.most(amount))

    def exclude(self, amount: Sum, other: Sum) -> None:
        """Not both are above 0. `other` is taken to be at most 1, and `amount` at most 3."""
        if amount and other:
            most = min(self.most(amount), 3)
            self.at_most(amount, (1 - other) * most)

    def minimize(self, aim: Sum, limits: Sequence[Sum], watch: Watch) -> tuple[Solution | None, bool]:
        """The best solution in which each of `limits` is at most 0 too, and whether the search was finished."""
        highspy = import_module("highspy")  # It brings numpy, which nothing else needs.

        rows, size = [*self._limits, *limits], len(self._tops)
        if not size:
            return (None if any(row.constant > 0 for row in rows) else Solution(())), True
        problem = highspy.HighsLp()
        problem.num_col_, problem.num_row_ = size, len(rows)
        problem.col_cost_ = [aim.factors.get(key, 0) for key in range(size)]
        problem.col_lower_, problem.col_upper_ = [0] * size, self._tops
        problem.integrality_ = [highspy.HighsVarType.kInteger] * size
        problem.row_lower_, problem.row_upper_ = [-highspy.kHighsInf] * len(rows), [-row.constant for row in rows]
        problem.a_matrix_.format_ = highspy.MatrixFormat.kRowwise
        problem.a_matrix_.start_ = [0, *accumulate(len(row.factors) for row in rows)]
        problem.a_matrix_.index_ = [key for row in rows for key in row.factors]
        problem.a_matrix_.value_ = [factor for row in rows for factor in row.factors.values()]
        solver = highspy.Highs()
        for option, value in _OPTIONS.items():
            solver.setOptionValue(option, value)
        solver.passModel(problem)
        found: list[Solution] = []
        solver.cbMipImprovingSolution += lambda event: found.append(Solution(list(event.data_out.mip_solution)))
        solver.cbMipInterrupt += lambda event: event.interrupt(watch(found[-1] if found else None))
        solver.run()
        solution, status = solver.getSolution(), solver.getModelStatus()
        finished = status in (highspy.HighsModelStatus.kOptimal, highspy.HighsModelStatus.kInfeasible)
        return (Solution(solution.col_value) if solution.value_valid else None), finished
