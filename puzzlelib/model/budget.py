"""Budgets count work, not seconds, so that a seed gives the same result on every machine.

One unit is roughly a microsecond of plain Python. Code that may run long calls `spend` as it
goes; the amount must depend on the input alone, never on a clock or on the state of a cache.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar

from ..support.checks import check_budget
from ..support.text import Text

DEFAULT_BUDGET = 10_000_000
_current: ContextVar[Budget | None] = ContextVar("budget", default=None)
tallies: ContextVar[tuple[Counter[str], ...]] = ContextVar("tallies", default=())


class BudgetSpent(RuntimeError):
    """The work allowed ran out before an answer was found. It says nothing about the puzzle."""

    def __str__(self) -> str:
        return str(Text("The budget ran out before an answer was found. Try a larger one."))


class Budget:
    """`with Budget(n):` lets the code inside spend n units. They count for outer budgets too.

    `watch`, if given, is told the units spent each time an inner budget closes.
    """

    def __init__(self, units: float, watch: Callable[[int], None] | None = None) -> None:
        check_budget(units)
        self.units = self.limit = units
        self.spent = 0
        self.watch = watch

    def __enter__(self) -> Budget:
        self._outer, self._before = _current.get(), self.spent
        if self._outer:
            self.limit = min(self.units, self.spent + self._outer.limit - self._outer.spent)
        self._token = _current.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _current.reset(self._token)
        if self._outer:
            self._outer.spent += self.spent - self._before
            if self._outer.watch:
                self._outer.watch(self._outer.spent)


def spend(units: int) -> None:
    """Charge work to the budget in force, if any. Raises `BudgetSpent` once it is used up."""
    budget = _current.get()
    if budget is not None:
        budget.spent += units
        if budget.spent > budget.limit:
            raise BudgetSpent


def tally(name: str, n: int = 1) -> None:
    """Count nodes or conflicts, for whoever is measuring. It costs the budget nothing."""
    for counts in tallies.get():
        counts[name] += n
