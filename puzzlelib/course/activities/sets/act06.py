"""Predictions and code to finish in lesson 06: compulsory parts and energy."""

from collections.abc import Iterator
from random import Random

from puzzlelib import scheduling as sc
from puzzlelib.course.activities import number
from puzzlelib.course.exercises import function
from puzzlelib.model import Text
from puzzlelib.scheduling import Task
from puzzlelib.scheduling.energy import spare_energy

SLIDER = Task("A", 0, 8, 4, demand=2)
PUSHED = [Task("A", 12, 18, 4, demand=2), Task("B", 16, 20, 3, demand=2)]
QUEUE = [Task("A", 0, 4, 2), Task("B", 0, 4, 2), Task("C", 0, 8, 2)]
WIDE = [Task(name, 0, 5, 2, demand=2) for name in "ABC"]

closing = number(
    Text(
        "The bread still takes 4 hours, from 12:00 at the earliest, but its deadline is "
        "put back. From which deadline on is there no hour when you are sure to find it "
        "in the oven? Use the 24-hour clock."
    ),
    lambda: next(d for d in range(18, 25) if not Task("A", 12, d, 4).compulsory_part),
    Text(
        "It can then bake from 12 to 16, or from 16 to 20: the two extremes no longer "
        "overlap. A compulsory part vanishes once the window is twice as long as the "
        "task."
    ),
    reveal=lambda: sc.gantt([Task(str(Text("bread")), 12, 20, 4)]),
)

least = number(
    Text(
        "A task of length 4 and demand 2 has the window [0, 8). What is its least energy in [2, 7)?"
    ),
    lambda: SLIDER.energy_in(2, 7),
    Text(
        "Pushed left, it spends 2 hours in the interval; pushed right, 3. Keep the "
        "smaller, and multiply by the demand: 2 × 2 = 4."
    ),
    shown=lambda: sc.gantt([SLIDER], 2, (2, 7), energy=False),
    reveal=lambda: sc.gantt([SLIDER], 2, (2, 7)),
)

knock_on = number(
    Text(
        "The roast takes 3 hours, and now has the window [16, 20). Look only at "
        "the roast and the bread, which take two shelves each. By what time must "
        "the bread be out?"
    ),
    lambda: sc.propagate(PUSHED, 3, energy=False).steps[0].after.deadline,
    Text(
        "The roast has gained a compulsory part, [17, 19), which leaves no room "
        "for the bread. The bread cannot come after it, so it must end by 17."
    ),
)

earliest = number(
    Text(
        "A and B, of length 2, share one machine in [0, 4). C, of length 2 too, needs the "
        "same machine in [0, 8). How early can C start?"
    ),
    lambda: min(schedule["C"] for schedule in sc.schedules(QUEUE)),
    Text(
        "We do not know whether A or B goes first, and it does not matter: together they "
        "use up [0, 4). Time-tabling misses this, since no task has a compulsory part."
    ),
    shown=lambda: sc.gantt(QUEUE),
    reveal=lambda: sc.gantt(QUEUE, 1, (0, 4)),
)

left_over = number(
    Text(
        "What the interval [0, 5) offers, less what these three dishes need there: how "
        "much is that?"
    ),
    lambda: spare_energy(WIDE, 3, 0, 5),
    Text(
        "It offers 3 × 5 = 15, and they need 3 × 4 = 12. No other interval is overloaded "
        "either. Energy treats the dishes as a liquid, to be poured onto the third shelf, "
        "which none of them can use."
    ),
    reveal=lambda: sc.gantt(WIDE, 3, (0, 5)),
)


def _glances(rng: Random) -> Iterator[tuple[list[Task], int, int]]:
    for _ in range(100):
        tasks = []
        for name in "ABC"[: rng.randint(1, 3)]:
            release, length = rng.randint(0, 3), rng.randint(1, 4)
            deadline = release + length + rng.randint(0, 3)
            tasks.append(Task(name, release, deadline, length, rng.randint(1, 2)))
        a = rng.randint(0, 4)
        yield tasks, a, a + rng.randint(1, 5)


@function(
    _glances,
    hints=[
        Text("Pushed right, a task starts at `task.deadline - task.length`."),
        Text("Add the smaller of `left` and `right`, multiplied by `task.demand`."),
    ],
    wrong=[
        (
            lambda tasks, a, b: sum(t.least_time_in(a, b) for t in tasks),
            Text("These are hours. An hour on two shelves counts twice."),
        ),
        (
            lambda tasks, a, b: sum(t.demand * t.time_in(a, b, t.release) for t in tasks),
            Text("Some tasks escape better on the right: try both sides."),
        ),
    ],
    starter="""def must_stay(tasks, a, b):
    total = 0
    for task in tasks:
        left = task.time_in(a, b, task.release)
        right = ...
        total += ...
    return total""",
)
def must_stay(tasks: list[Task], a: int, b: int) -> int:
    total = 0
    for task in tasks:
        left = task.time_in(a, b, task.release)
        right = task.time_in(a, b, task.deadline - task.length)
        total += task.demand * min(left, right)
    return total
