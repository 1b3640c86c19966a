"""Applying the rules until nothing changes; and trying everything, to see what they miss."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ..model import DEFAULT_BUDGET, Budget, Text, spend
from ..shapes import Drawing
from ..support.calls import typechecked
from .chart import Charted, gantt
from .energy import energy_overload, energy_tightenings
from .findings import Overload, Tightening
from .order import order_finding
from .tasks import Task, checked, ordered_pairs
from .time_table import profile_overload, profile_tightenings


@dataclass(frozen=True, repr=False)
class Reasoning(Charted):
    """The `steps` taken, the `tasks` with the windows that are left, and any `overload` met."""

    tasks: tuple[Task, ...]
    capacity: int
    steps: tuple[Tightening, ...]
    overload: Overload | None

    @property
    def status(self) -> str:
        """One of "impossible", "solved" (each task has one place left) and "stuck"."""
        if self.overload:
            return "impossible"
        return "solved" if all(len(task.starts) == 1 for task in self.tasks) else "stuck"

    def __repr__(self) -> str:
        endings = {
            "impossible": repr(self.overload),
            "solved": Text("Each task has one place left, and they fit."),
            "stuck": Text("These rules find nothing more. There may or may not be a schedule."),
        }
        lines = [f"{i}. {step}" for i, step in enumerate(self.steps, 1)]
        return "\n".join([*lines, str(endings[self.status])])

    def drawing(self) -> Drawing:
        interval = self.overload.interval if self.overload else None
        energy = self.overload is not None and self.overload.rule == "energy"
        return gantt(self.tasks, self.capacity, interval, energy=energy, caption=repr(self))


@typechecked
def propagate(
    tasks: Iterable[Task], capacity: int = 1, *, energy: bool = True, budget: float = DEFAULT_BUDGET
) -> Reasoning:
    """Tighten windows until nothing changes or an overload appears. The cheap rule goes first.

    With `energy=False`, only order and time-tabling are used. It may raise `BudgetSpent`.
    """
    tasks = checked(tasks, capacity)
    steps: list[Tightening] = []
    with Budget(budget):
        while isinstance(found := _next_finding(tasks, capacity, energy), Tightening):
            steps.append(found)  # each step narrows a window, so the loop ends
            tasks = tuple(found.after if task == found.before else task for task in tasks)
    return Reasoning(tasks, capacity, tuple(steps), found)


def _next_finding(
    tasks: Sequence[Task], capacity: int, energy: bool
) -> Overload | Tightening | None:
    found = order_finding(tasks, capacity) or profile_overload(tasks, capacity)
    found = found or _strongest(profile_tightenings(tasks, capacity))
    if found or not energy:
        return found
    return energy_overload(tasks, capacity) or _strongest(energy_tightenings(tasks, capacity))


def _strongest(steps: Iterable[Tightening]) -> Tightening | None:
    """The step that removes the most starts, which keeps the explanation short."""
    return max(steps, key=lambda s: len(s.before.starts) - len(s.after.starts), default=None)


@typechecked
def schedules(
    tasks: Iterable[Task], capacity: int = 1, *, budget: float = DEFAULT_BUDGET
) -> Iterator[dict[str, int]]:
    """Every schedule, lazily, as a start for each name. It uses none of the rules above."""
    tasks = checked(tasks, capacity)
    ordered_pairs(tasks)  # refuses a name that no task has
    return _depth_first(tasks, capacity, Budget(budget))


def _depth_first(tasks: Sequence[Task], capacity: int, budget: Budget) -> Iterator[dict[str, int]]:
    stack: list[tuple[int, ...]] = [()]  # the starts of the first few tasks
    while stack:
        starts = stack.pop()
        if len(starts) == len(tasks):
            yield {task.name: start for task, start in zip(tasks, starts)}
            continue
        with budget:
            free = _free_starts(tasks[len(starts)], list(zip(tasks, starts)), capacity)
        stack += [(*starts, start) for start in reversed(free)]


def _free_starts(task: Task, placed: list[tuple[Task, int]], capacity: int) -> list[int]:
    """The starts at which a task fits beside those already placed."""
    spend(5 + (task.deadline - task.release) * (2 + len(placed) // 4 + task.length // 16))
    full = {
        t
        for t in range(task.release, task.deadline)
        if task.demand + sum(o.demand for o, s in placed if s <= t < s + o.length) > capacity
    }
    after = [s + o.length + task.gap for o, s in placed if task.follows == o.name != ""]
    before = [s - o.gap - task.length for o, s in placed if o.follows == task.name != ""]
    starts = range(max([task.release, *after]), min([task.starts[-1], *before]) + 1)
    return [start for start in starts if full.isdisjoint(range(start, start + task.length))]
