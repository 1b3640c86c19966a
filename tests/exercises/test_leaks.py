"""No feedback to a wrong or a blank answer shows the model, outside its folded parts."""

import re

import pytest

from puzzlelib.course.exercises import function, load
from puzzlelib.course.exercises.functions import Function
from puzzlelib.course.exercises.grids import Grid
from puzzlelib.course.exercises.values import brief
from puzzlelib.shapes import Drawing


def packed(text):
    return "".join(str(text).split())


def secrets(exercise):
    """The lines of a model's code that its blank lacks, or else its value."""
    if callable(exercise):
        lines = map(packed, exercise.listing.definition(exercise.name).splitlines())
        blank = packed(exercise.blank_source())
        return [line for line in lines if len(line) > 15 and line not in blank]
    model = exercise.model()
    return [packed(model if isinstance(model, str) else brief(model))]


def assert_no_leak(exercise, feedback):
    """test_sets.py calls this on the refusals of every exercise of the course."""
    for secret in secrets(exercise):
        if len(secret) > 4:
            assert secret not in packed(repr(feedback)), feedback
        else:  # A sentence may hold a small number for another reason, but not as code.
            assert f"`{secret}`" not in repr(feedback), feedback
    if isinstance(exercise, Function):
        shown = re.findall(r"^(?:Expected|One right result):", repr(feedback), re.M)
        assert len(shown) <= (not exercise.ruling), feedback
    if isinstance(exercise, Grid):
        [solved] = exercise.judge(exercise.model()).parts
        assert solved.shapes not in [p.shapes for p in feedback.parts if isinstance(p, Drawing)]


def test_one_clause_a_pair_is_not_shown_the_formula():
    exercise = load("lesson13").at_most_one
    said = repr(exercise.check(exercise.mistakes[0][0]))
    assert "at_most_one(8)" in said and brief(exercise(8))[:30] not in said


@pytest.mark.parametrize(
    "options", [{"cases": [()]}, {"cases": [(), ()], "judge": lambda result: result == 12321}]
)
def test_a_result_that_is_the_answer_is_neither_written_nor_drawn(options):
    drawn = []
    exercise = function(**options, show=drawn.append)(lambda: 12321)
    assert "12321" not in repr(exercise.check(lambda: 0)) and drawn == [0]
