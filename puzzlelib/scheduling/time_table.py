"""Time-tabling: pile up the compulsory parts, and look at one moment at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..model import spend
from ..support.calls import typechecked
from .findings import Overload, Tightening
from .tasks import Task, checked, profile

RULE = "time-tabling"


@typechecked
def profile_overload(tasks: Iterable[Task], capacity: int = 1) -> Overload | None:
    """The first moment at which the compulsory parts alone exceed the capacity, if any."""
    tasks = checked(tasks, capacity)
    t = min((t for t, load in profile(tasks).items() if load > capacity), default=None)
    return None if t is None else Overload(RULE, tasks, capacity, (t, t + 1))


@typechecked
def profile_tightenings(tasks: Iterable[Task], capacity: int = 1) -> Iterator[Tightening]:
    """Every way to push a task off a moment at which the others leave it no room.

    If the task's leftmost placement covers such a moment, so does every placement that starts
    no later than that moment: the task must start after it. Likewise on the right.
    """
    tasks = checked(tasks, capacity)
    load = profile(tasks)
    for task in tasks:
        spend(task.deadline - task.release)
        for t in range(task.release, task.deadline):
            if t in task.compulsory_part or load[t] > capacity:
                continue  # nothing to move: that is for `profile_overload` to judge
            if load[t] + task.demand <= capacity:
                continue
            if t < task.release + task.length:
                after = task.within(t + 1, task.deadline)
            elif t >= task.deadline - task.length:
                after = task.within(task.release, t)
            else:
                continue
            yield Tightening(RULE, tasks, capacity, (t, t + 1), task, after)
