"""Each rule against a brute force that shares no code with it."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib import scheduling as sc
from puzzlelib.scheduling import Task


def random_problem(seed):
    rng = Random(seed)
    capacity, tasks = rng.randint(1, 3), []
    for name in "ABCD"[: rng.randint(2, 4)]:
        release, length = rng.randint(0, 3), rng.randint(1, 3)
        deadline = release + length + rng.randint(0, 4)
        tasks.append(Task(name, release, deadline, length, rng.randint(1, capacity)))
    return tasks, capacity


def placements(task):
    return [
        set(range(s, s + task.length)) for s in range(task.release, task.deadline + 1 - task.length)
    ]


def brute_force(tasks, capacity):
    return [
        {task.name: min(times) for task, times in zip(tasks, choice)}
        for choice in product(*map(placements, tasks))
        if all(
            sum(task.demand for task, times in zip(tasks, choice) if t in times) <= capacity
            for t in set().union(*choice)
        )
    ]


def least(task, a, b):
    return min(len(times & set(range(a, b))) for times in placements(task))


@pytest.fixture(scope="module")
def problems():
    return [(*problem, brute_force(*problem)) for problem in map(random_problem, range(400))]


def test_compulsory_part_and_least_time_are_exact():
    for length, slack in product(range(1, 6), range(6)):
        task = Task("A", 2, 2 + length + slack, length, 3)
        assert set(task.compulsory_part) == set.intersection(*placements(task))
        for a, b in combinations(range(14), 2):
            assert task.energy_in(a, b) == 3 * least(task, a, b)


def test_schedules_and_profile(problems):
    for tasks, capacity, truth in problems:
        assert list(sc.schedules(tasks, capacity)) == truth
        sure = Counter()
        for task in tasks:
            sure.update(dict.fromkeys(set.intersection(*placements(task)), task.demand))
        assert sc.profile(tasks) == sure


@pytest.mark.parametrize(("test", "longest"), [(sc.profile_overload, 1), (sc.energy_overload, 10)])
def test_overloads_are_all_found_and_never_wrong(problems, test, longest):
    seen = 0
    for tasks, capacity, truth in problems:
        overloaded = {
            (a, b)
            for a, b in combinations(range(11), 2)
            if b - a <= longest
            and sum(t.demand * least(t, a, b) for t in tasks) > capacity * (b - a)
        }
        found = test(tasks, capacity)
        assert bool(found) == bool(overloaded)
        if found:
            seen += 1
            assert not truth and found.interval in overloaded and found.needed > found.available
    assert seen > 30


@pytest.mark.parametrize("rule", [sc.profile_tightenings, sc.energy_tightenings])
def test_a_tightening_removes_exactly_the_starts_that_its_interval_forbids(problems, rule):
    seen = 0
    for tasks, capacity, truth in problems:
        for step in rule(tasks, capacity):
            seen += 1
            task, (a, b) = step.before, step.interval
            assert all(schedule[task.name] in step.after.starts for schedule in truth)
            others = sum(t.demand * least(t, a, b) for t in tasks if t != task)
            allowed = [
                min(times)
                for times in placements(task)
                if others + task.demand * len(times & set(range(a, b))) <= capacity * (b - a)
            ]
            assert list(step.after.starts) == allowed != list(task.starts)
    assert seen > 200


def test_time_tabling_is_energy_on_intervals_of_length_one(problems):
    for tasks, capacity, _ in problems:
        if not sc.profile_overload(tasks, capacity):
            energy = {(s.interval, s.after) for s in sc.energy_tightenings(tasks, capacity)}
            table = {(s.interval, s.after) for s in sc.profile_tightenings(tasks, capacity)}
            assert table == {((a, b), task) for (a, b), task in energy if b == a + 1}


@pytest.mark.parametrize("energy", [False, True])
def test_propagation_keeps_every_schedule(problems, energy):
    statuses = set()
    for tasks, capacity, truth in problems:
        end = sc.propagate(tasks, capacity, energy=energy)
        statuses.add(end.status)
        assert brute_force(end.tasks, capacity) == truth
        assert len(truth) == {"impossible": 0, "solved": 1}.get(end.status, len(truth))
    assert statuses == {"impossible", "solved", "stuck"}


def test_the_examples_of_the_lesson():
    assert Task("A", 12, 18, 4).compulsory_part == range(14, 16)
    three = [Task(name, 0, 5, 2) for name in "ABC"]
    assert sc.propagate(three, energy=False).status == "stuck"
    assert "at least 6 (A 2, B 2, C 2), but there is only 1 × 5 = 5" in str(sc.propagate(three))
    (step,) = sc.propagate([Task("A", 0, 4, 2), Task("B", 0, 4, 2), Task("C", 0, 8, 2)]).steps
    assert step.after == Task("C", 4, 8, 2) and "starts at 4 or later" in str(step)
    wide = [Task(name, 0, 5, 2, demand=2) for name in "ABC"]
    assert sc.propagate(wide, 3).status == "stuck" and not brute_force(wide, 3)


def test_a_demand_above_the_capacity_is_impossible():
    assert sc.propagate([Task("A", 0, 20, 2, demand=3)], 2, energy=False).status == "impossible"


def test_blocks_as_tasks():
    assert [list(t.compulsory_part) for t in sc.from_clue([2, 1, 3], 10)] == [[], [], [7]]
    assert sc.from_clue([8], 10)[0].compulsory_part == range(2, 8)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Task("A", 0, 3, 4), "does not fit"),
        (lambda: Task("A", 0, 3, 1.5), '"length" does not fit. Expected a whole number'),
        (lambda: Task("A", -1, 3, 1), "A.release"),
        (lambda: Task(0, 3, 1, 1), '"name" does not fit. Expected a text'),
        (lambda: sc.propagate([Task("A", 0, 3, 1)] * 2), "Two tasks"),
        (lambda: sc.propagate(Task("A", 0, 3, 1)), "list in which each item is a task"),
        (lambda: sc.schedules([], 0), "capacity"),
        (lambda: sc.from_clue([5, 5], 10), "do not fit"),
        (lambda: sc.gantt([], 1, (3, 3)), "a < b"),
        (lambda: sc.gantt([Task("A", 0, 3, 1)], starts={"A": 3}), "can start at 3"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(pz.PuzzleError, match=cause):
        call()


def test_budgets_end_long_work():
    tasks = [Task(str(i), 0, 23, 2) for i in range(12)]
    with pytest.raises(pz.BudgetSpent):
        list(sc.schedules(tasks, budget=10_000))
    with pytest.raises(pz.BudgetSpent):
        sc.propagate(tasks, budget=100)
