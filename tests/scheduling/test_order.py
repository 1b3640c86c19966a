"""Tasks that follow one another, against a plain list of every arrangement."""

from itertools import product
from random import Random

import pytest

from puzzlelib import scheduling as sc
from puzzlelib.model import PuzzleError
from puzzlelib.puzzles.nonogram import clue_of, placements
from puzzlelib.scheduling import Task


@pytest.mark.parametrize("width", range(1, 11))
def test_the_schedules_of_a_clue_are_its_placements(width):
    for clue in {clue_of("".join(line)) for line in product(".#", repeat=width)}:
        found = [tuple(each.values()) for each in sc.schedules(sc.from_clue(clue, width))]
        assert found == list(placements(clue, "?" * width))


def test_search_and_propagation_keep_to_the_order():
    rng, met = Random(0), set()
    for _ in range(300):
        tasks = []
        for name in "ABC":
            release, length = rng.randint(0, 3), rng.randint(1, 2)
            follows = rng.choice(["", "", *"ABC".replace(name, "")])
            window = release, release + length + rng.randint(0, 4)
            tasks.append(Task(name, *window, length, 1, follows, rng.randint(0, 1)))
        ends = {task.name: task.length for task in tasks}
        every = [dict(zip("ABC", starts)) for starts in product(*(t.starts for t in tasks))]
        valid = [
            s
            for s in every
            if all(s[t.name] >= s[t.follows] + ends[t.follows] + t.gap for t in tasks if t.follows)
            and not sc.profile_overload([t.at(s[t.name]) for t in tasks], 2)
        ]
        assert list(sc.schedules(tasks, 2)) == valid
        result = sc.propagate(tasks, 2)
        assert all(s[t.name] in t.starts for s in valid for t in result.tasks)
        assert result.status == "stuck" or len(valid) == (result.status == "solved")
        met.add(result.status)
    assert met == {"stuck", "solved", "impossible"}


def test_a_block_pushes_the_next_and_says_so():
    a, b, c = sc.from_clue([2, 1, 3], 10)
    result = sc.propagate([a.at(2), b, c])
    assert [task.release for task in result.tasks] == [2, 5, 7] and result.status == "solved"
    assert repr(result.steps[0]) == "B starts at least 1 after A ends. So B runs within [5, 6)."
    assert "after A + 1" in result.steps[0]._repr_svg_()
    assert "B must start after A + 1" in repr(sc.arrange([a.at(2), b, c]))
    assert sc.explore([a, b, c]).tasks == (a, b, c)


@pytest.mark.parametrize("follows", ["A", "Z"])
@pytest.mark.parametrize("use", [sc.schedules, sc.propagate])
def test_a_task_follows_another_that_exists(use, follows):
    with pytest.raises(PuzzleError, match="no other task"):
        use([Task("A", 0, 4, 2, follows=follows)])
