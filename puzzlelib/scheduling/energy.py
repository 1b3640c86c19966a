"""Energetic reasoning: over a whole interval, compare the energy needed with the energy there is.

On intervals of length 1 it is exactly time-tabling. Every interval of the horizon is tried,
which is plain and slow: about n × H² / 2 operations for n tasks on a horizon of length H.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ..model import spend
from ..support.calls import typechecked
from .findings import Overload, Tightening
from .tasks import Interval, Task, checked, horizon

RULE = "energy"


def intervals(tasks: Sequence[Task]) -> Iterator[Interval]:
    """Every interval of the horizon, shortest first: a short one makes a simpler argument."""
    first, last = horizon(tasks)
    for span in range(1, last - first + 1):
        for a in range(first, last - span + 1):
            spend(1 + len(tasks))
            yield a, a + span


def spare_energy(tasks: Sequence[Task], capacity: int, a: int, b: int) -> int:
    """What is left of the energy of [a, b) once each task has had the least that it needs."""
    return capacity * (b - a) - sum(task.energy_in(a, b) for task in tasks)


@typechecked
def energy_overload(tasks: Iterable[Task], capacity: int = 1) -> Overload | None:
    """The shortest interval that needs more energy than it has. None proves nothing."""
    tasks = checked(tasks, capacity)
    for a, b in intervals(tasks):
        if spare_energy(tasks, capacity, a, b) < 0:
            return Overload(RULE, tasks, capacity, (a, b))
    return None


@typechecked
def energy_tightenings(tasks: Iterable[Task], capacity: int = 1) -> Iterator[Tightening]:
    """Every way to push a task out of an interval in which the others leave it little energy.

    Say that it can run for `room` at most in [a, b). If its leftmost placement runs there for
    longer, sliding right does not help until only its first `room` units are still inside: it
    starts at b - room or later. Likewise on the right.
    """
    tasks = checked(tasks, capacity)
    for a, b in intervals(tasks):
        spare = spare_energy(tasks, capacity, a, b)
        if spare < 0:
            continue  # an overload, not a tightening
        spend(3 * len(tasks))
        for task in tasks:
            room = task.least_time_in(a, b) + spare // task.demand
            if task.time_in(a, b, task.starts[0]) > room:
                after = task.within(b - room, task.deadline)
            elif task.time_in(a, b, task.starts[-1]) > room:
                after = task.within(task.release, a + room)
            else:
                continue
            yield Tightening(RULE, tasks, capacity, (a, b), task, after)
