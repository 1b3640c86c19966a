"""The vocabulary. Time is counted in whole units, and [a, b) runs from a up to, but not into, b."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..model import PuzzleError, Text, spend
from ..support.calls import typechecked, typechecked_on_error

LARGEST = 1000  # of a time, a demand or a capacity
LEAST = {"release": 0, "deadline": 1, "length": 1, "demand": 1, "gap": 0}
Interval = tuple[int, int]


@typechecked
@dataclass(frozen=True, repr=False)
class Task:
    """A job that runs for `length` without a break, somewhere in the window [release, deadline).

    While it runs, it takes `demand` units of the resource: ovens, workers, kilowatts. If it
    `follows` the task of some name, it starts at least `gap` after that one has ended.
    """

    name: str
    release: int
    deadline: int
    length: int
    demand: int = 1
    follows: str = ""
    gap: int = 0

    def __post_init__(self) -> None:
        for field, least in LEAST.items():
            bounded(getattr(self, field), f"{self.name}.{field}", least)
        if not self.starts:
            raise PuzzleError(
                Text(
                    "{name} has length {length}: it does not fit in [{release}, {deadline}).",
                    **vars(self),
                )
            )

    @property
    def starts(self) -> range:
        """The times at which it may start."""
        return range(self.release, self.deadline - self.length + 1)

    @property
    def compulsory_part(self) -> range:
        """The times at which it runs wherever it is put: from latest start to earliest end."""
        return range(self.deadline - self.length, self.release + self.length)

    @property
    def order(self) -> Text:
        return Text("after {follows} + {gap}", follows=self.follows, gap=self.gap)

    @typechecked_on_error
    def time_in(self, a: int, b: int, start: int) -> int:
        """How long it runs within [a, b) if it starts at `start`."""
        return max(0, min(b, start + self.length) - max(a, start))

    @typechecked_on_error
    def least_time_in(self, a: int, b: int) -> int:
        """How long it runs within [a, b), at the very least.

        As the task slides right, that time rises, levels off, then falls. So it is smallest at
        one of the two extreme placements.
        """
        after_a = self.release + self.length - a  # pushed to the left
        before_b = b - self.deadline + self.length  # pushed to the right
        return max(0, min(self.length, b - a, after_a, before_b))

    @typechecked_on_error
    def energy_in(self, a: int, b: int) -> int:
        """The least energy, time multiplied by demand, that it takes from [a, b)."""
        return self.demand * self.least_time_in(a, b)

    def within(self, release: int, deadline: int) -> Task:
        """The same task with another window."""
        return replace(self, release=release, deadline=deadline)

    def at(self, start: int) -> Task:
        """The same task, fixed to start at this time."""
        return self.within(start, start + self.length)

    def __repr__(self) -> str:
        said = Text(
            "{name}: length {length} in [{release}, {deadline}), demand {demand}", **vars(self)
        )
        return f"{said}, {self.order}" if self.follows else str(said)


def bounded(value: int, what: str, least: int) -> int:
    """The value, if it is in the range that this package handles."""
    if not least <= value <= LARGEST:
        raise PuzzleError(
            Text(
                "{what} must be a whole number from {least} to {most}, not {value}.",
                what=what,
                least=least,
                most=LARGEST,
                value=repr(value)[:40],
            )
        )
    return int(value)


def checked(tasks: Iterable[Task], capacity: int = 1) -> tuple[Task, ...]:
    """The tasks of a well-formed problem. Explanations go by name, so names must differ."""
    bounded(capacity, "capacity", 1)
    names: dict[str, Task] = {}
    for task in tasks:
        if task.name in names:
            raise PuzzleError(Text('Two tasks are called "{name}".', name=task.name))
        names[task.name] = task
    return tuple(names.values())


def ordered_pairs(tasks: Sequence[Task]) -> list[tuple[Task, Task]]:
    """Each task that follows another, behind that other."""
    named = {task.name: task for task in tasks}
    for task in tasks:
        if task.follows and (task.follows == task.name or task.follows not in named):
            cause = Text('{name} follows "{follows}": no other task has that name.', **vars(task))
            raise PuzzleError(cause)
    return [(named[task.follows], task) for task in tasks if task.follows]


@typechecked
def profile(tasks: Iterable[Task]) -> Counter[int]:
    """`profile(tasks)[t]` is how much of the resource is surely in use during [t, t + 1)."""
    load: Counter[int] = Counter()
    for task in checked(tasks):
        spend(1 + task.length)
        for t in task.compulsory_part:
            load[t] += task.demand
    return load


def horizon(tasks: Sequence[Task]) -> Interval:
    """From the first release to the last deadline."""
    return min((t.release for t in tasks), default=0), max((t.deadline for t in tasks), default=1)


@typechecked
def from_clue(clue: Sequence[int], width: int) -> list[Task]:
    """The blocks of a blank nonogram line, as tasks. Time t is the cell numbered t + 1.

    Each follows the one before it with a gap of 1, so the schedules are the line's placements.
    Its window is what the others leave it, so its compulsory part is what extreme placements fills.
    """
    slack = width - (sum(clue) + len(clue) - 1)
    if slack < 0:
        raise PuzzleError(Text("These blocks do not fit in a line of width {n}.", n=width))
    tasks: list[Task] = []
    release, before = 0, ""
    for i, length in enumerate(clue):
        name = chr(ord("A") + i) if len(clue) <= 26 else f"B{i + 1}"
        tasks.append(Task(name, release, release + length + slack, length, 1, before, min(i, 1)))
        release, before = release + length + 1, name
    return tasks
