"""A grid's answer may be typed as the lessons draw it."""

import pytest

from puzzlelib.course.exercises import lesson01, lesson03, lesson07


@pytest.mark.parametrize("exercise", [lesson01.garden, lesson03.picture, lesson07.corridors])
def test_rows_may_be_a_list_or_one_line(exercise):
    rows = exercise.model().splitlines()
    assert exercise.check(" / ".join(rows)).status == "right"
    assert exercise.check(rows).status == "right"
    assert exercise.check(rows[::-1]).status == "wrong"


@pytest.mark.parametrize("cross", ["x", "X", "\N{MULTIPLICATION SIGN}"])
def test_a_cross_is_an_empty_cell_in_a_nonogram(cross):
    exercise = lesson03.picture
    assert exercise.check(exercise.model().replace(".", cross)).status == "right"
