"""Exercises of lesson 06: compulsory parts and energy."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import Any

from puzzlelib import scheduling as sc
from puzzlelib.course.exercises import example, function, given, question
from puzzlelib.model import Text
from puzzlelib.scheduling import Task

LAUNDRY = [Task("A", 0, 7, 4, demand=2), Task("B", 3, 7, 2), Task("C", 4, 10, 3)]
STUDIO = [Task("A", 1, 5, 2, 2), Task("B", 0, 8, 3), Task("C", 1, 9, 3), Task("D", 1, 10, 4, 2)]
GARAGE = [Task("A", 3, 7, 2, 2), Task("B", 0, 6, 2), Task("C", 0, 9, 4, 2), Task("D", 3, 8, 2, 2)]
PRESS = [Task("A", 0, 6, 3, 2), Task("B", 0, 6, 2, 2), Task("C", 0, 12, 4)]


@given
def spare(tasks: list[Task], capacity: int, a: int, b: int) -> int:
    """The energy left in [a, b). || L'énergie qui reste dans [a, b[."""
    return capacity * (b - a) - sum(task.energy_in(a, b) for task in tasks)


@given
def intervals(tasks: list[Task]) -> list[tuple[int, int]]:
    return list(combinations(range(max(task.deadline for task in tasks) + 1), 2))


sure_hours = question(
    (10, 13),
    hints=[Text("When does the painter start at the latest, and finish at the earliest?")],
    wrong=[
        ((8, 15), Text("That is the whole window. The painter is away for 2 hours of it.")),
        ((8, 13), Text("That is the leftmost placement. Keep what it shares with the rightmost.")),
        ((10, 12), Text("An interval is written with the time at which it stops: 8 + 5.")),
    ],
    why=Text("The latest start is 15 − 5 = 10, and the earliest end is 8 + 5 = 13."),
    starter="(..., ...)",
)

needed = question(
    5,
    hints=[
        Text("Push each task to the left, then to the right, and keep the smaller time inside."),
        Text("A spends at least 2 in the interval, B at least 1, and C can escape altogether."),
    ],
    wrong=[
        (3, Text("You added up times. Multiply each one by its task's demand.")),
        (13, Text("That is all the work there is. Count only what cannot leave the interval.")),
    ],
    why=Text("A needs 2 × 2, B needs 1 × 1, and C needs nothing."),
)


def _fits(starts: Any) -> bool | Text:
    if not isinstance(starts, dict) or set(starts) != set("ABCD"):
        return Text("Give a start for each of A, B, C and D.")
    for task in STUDIO:
        if starts[task.name] not in task.starts:
            return Text("{name} does not stay inside its window.", name=task.name)
    clash = sc.profile_overload([task.at(starts[task.name]) for task in STUDIO], 2)
    if clash:
        return Text("At time {t}, the demands add up to more than 2.", t=clash.interval[0])
    return True


timetable = example(
    {"A": 1, "B": 3, "C": 3, "D": 6},
    _fits,
    hints=[
        Text("A and D each need the whole studio. Can D come before A?"),
        Text("There are 9 hours from 1 to 10, and A and D take 6. Where can B and C go?"),
    ],
    wrong=[{"A": 1, "B": 3, "C": 6, "D": 6}, {"A": 0, "B": 3, "C": 3, "D": 6}],
    why=Text("B and C must share the 3 hours that A and D leave, and B must end by 8."),
    show=lambda starts: sc.gantt(STUDIO, 2, starts=starts),
    starter='{"A": ..., "B": ..., "C": ..., "D": ...}',
)


def _task(name: str, rng: Random) -> Task:
    release, length = rng.randint(0, 3), rng.randint(1, 4)
    return Task(name, release, release + length + rng.randint(0, 4), length, rng.randint(1, 2))


def _days(rng: Random) -> Iterator[tuple[list[Task], int]]:
    for _ in range(60):
        tasks = [_task(name, rng) for name in "ABC"[: rng.randint(1, 3)]]
        yield tasks, max(task.deadline for task in tasks)


def _counting_tasks(tasks: list[Task], end: int) -> list[int]:
    return [sum(t in task.compulsory_part for task in tasks) for t in range(end)]


@function(
    _days,
    without=[sc.profile, vars(Task)["compulsory_part"]],
    hints=[
        Text("Start from `[0] * end`, and add the tasks one by one."),
        Text("A compulsory part is `range(deadline - length, release + length)`."),
    ],
    wrong=[(_counting_tasks, Text("A task raises the profile by its demand, not by 1."))],
    show=lambda result, tasks, end: sc.gantt(tasks, 2, caption=str(result)),
)
def heights(tasks: list[Task], end: int) -> list[int]:
    """The profile at the times 0 to end - 1. || Le profil aux instants 0 à end - 1."""
    load = [0] * end
    for task in tasks:
        for t in range(task.deadline - task.length, task.release + task.length):
            load[t] += task.demand
    return load


def _glances(rng: Random) -> Iterator[tuple[Task, int, int]]:
    for _ in range(150):
        a = rng.randint(0, 6)
        yield _task("A", rng), a, a + rng.randint(1, 5)


def _too_generous(task: Task, a: int, b: int) -> int:
    r, d, p = task.release, task.deadline, task.length
    return max(0, min(p, r + p - a, b - d + p))


@function(
    _glances,
    without=[Task.least_time_in],
    hints=[
        Text("Try a long task that cannot move, and a short interval in the middle of it."),
        Text("Nothing can spend longer in an interval than the interval lasts."),
    ],
    wrong=[lambda task, a, b: min(_too_generous(task, a, b), b - a + 1)],
    why=Text("Counting too much is the dangerous error: it would reject a plan that works."),
    starter=_too_generous,
    show=lambda result, task, a, b: sc.gantt([task], 2, (a, b), caption=str(result)),
)
def least_time(task: Task, a: int, b: int) -> int:
    r, d, p = task.release, task.deadline, task.length
    return max(0, min(p, b - a, r + p - a, b - d + p))


def _is_overloaded(interval: Any) -> bool | Text:
    a, b = interval
    sc.gantt(GARAGE, 2, (a, b))  # refuses what is not an interval
    left = spare(GARAGE, 2, a, b)
    return left < 0 or Text("This interval is not overloaded: its spare energy is {n}.", n=left)


crowded = example(
    (1, 8),
    _is_overloaded,
    hints=[
        Text("Start from the whole horizon, and trim one end at a time."),
        Text(
            "Trimming an hour removes 2 from what is available. Does it remove less from the need?"
        ),
    ],
    wrong=[(0, 9), (3, 8)],
    why=Text("The tasks need 15 there, for 14 available. Yet no window opens at 1."),
    show=lambda interval: sc.gantt(GARAGE, 2, tuple(interval)),
    starter="(..., ...)",
)

pushed = question(
    4,
    hints=[
        Text("How much energy do A and B leave in [0, 6)?"),
        Text("They leave 2. So at most 2 hours of C lie before time 6."),
    ],
    wrong=[
        (6, Text("A and B do not use up the interval: C may have a little of it.")),
        (2, Text("That is how long C may run in the interval. When does it start, then?")),
        (5, Text("True of every schedule, well seen! But energy on [0, 6) proves a little less.")),
    ],
    why=Text(
        "The room is (12 − 10) / 1 = 2, so C starts at 6 − 2 = 4 or later. In fact it cannot "
        "start before 5: a sound rule need not find everything."
    ),
)


def _without_overload(rng: Random) -> Iterator[tuple[Task, list[Task], int]]:
    for _ in range(120):
        tasks = [_task(name, rng) for name in "ABC"[: rng.randint(2, 3)]]
        if not sc.energy_overload(tasks, 2):
            yield tasks[0], tasks, 2


@function(
    _without_overload,
    without=[sc.energy_tightenings, sc.propagate],
    hints=[
        Text("The rightmost placement starts at `task.deadline - task.length`."),
        Text("If it spends more than `room` in [a, b), the task ends at `a + room` or earlier."),
    ],
    wrong=[lambda task, tasks, capacity: task.deadline],
    show=lambda result, task, tasks, capacity: sc.gantt(tasks, capacity, caption=str(result)),
)
def latest_end(task: Task, tasks: list[Task], capacity: int) -> int:
    """The deadline that energy leaves this task. || L'échéance que l'énergie lui laisse."""
    others = [t for t in tasks if t != task]
    latest = task.deadline
    for a, b in intervals(tasks):
        room = spare(others, capacity, a, b) // task.demand
        if task.time_in(a, b, task.deadline - task.length) > room:
            latest = min(latest, a + room)
    return latest


def _as_tasks(triples: Any) -> list[Task]:
    return [Task(name, r, d, p) for name, (r, d, p) in zip("ABCDE", triples)]


def _escapes_energy(triples: Any) -> bool | Text:
    tasks = _as_tasks(triples)
    if not 1 <= len(triples) <= 5 or max(task.deadline for task in tasks) > 12:
        return Text("Give one to five tasks, with deadlines of 12 at most.")
    if overload := sc.propagate(tasks).overload:
        return Text("Energy sees through this one. {proof}", proof=overload)
    return not next(sc.schedules(tasks), None) or Text("These tasks do have a schedule.")


blind_spot = example(
    [(0, 7, 2), (0, 7, 2), (0, 7, 2), (3, 4, 1)],
    _escapes_energy,
    hints=[
        Text("Energy pours tasks like a liquid. Make gaps that solid tasks cannot fill."),
        Text("A task that cannot move cuts the day in two. Leave 3 hours on each side of it."),
    ],
    wrong=[[(0, 5, 2)] * 3, [(0, 6, 2)] * 3],
    why=Text("There is enough time in all, but it comes in pieces of the wrong size."),
    show=lambda triples: sc.gantt(_as_tasks(triples)),
    starter="[(..., ..., ...), ...]",
)
