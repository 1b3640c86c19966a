"""What holds for every exercise of the course."""

import pytest

import puzzlelib as pz
from puzzlelib.course.exercises import load, set_names
from puzzlelib.course.exercises.listing import in_language
from tests.exercises.cells import run_cell
from tests.exercises.test_leaks import assert_no_leak

EXERCISES = [(lesson, name) for lesson in set_names() for name in load(lesson).exercises]
STRAY_CODE = [lambda *_: None, lambda *_: [], lambda *_: 1 / 0, 0]
STRAY_VALUES = [-1, 9999, "H", "?", [], [99, 99], {99}]


def typed(lesson, name, source, language="en"):
    """The answer that a cell defines, in a notebook where the other exercises are done."""
    ex = load(lesson)
    space = {"pz": pz, "ex": ex}
    run_cell(ex.listing.standalone(*ex.listing.given), space)
    space.update({other: e.model() for other, e in ex.exercises.items() if callable(e)})
    return run_cell(in_language(source, language), space)[name]


@pytest.mark.parametrize(("lesson", "name"), EXERCISES)
def test_the_check_tells_blank_from_wrong_from_right(lesson, name):
    exercise = load(lesson).exercises[name]
    assert exercise.hints
    assert exercise.mistakes, "declare a plausible wrong answer"

    for language in ("en", "fr"):
        blank = typed(lesson, name, exercise.blank_source(), language)
        feedback = exercise.check(blank)
        assert feedback.status == "not attempted"
        assert_no_leak(exercise, feedback)
    if exercise.has_bug:
        assert exercise.judge(blank).status == "wrong", "the planted bug is not caught"

    for number, (wrong, sentence) in enumerate(exercise.mistakes, 1):
        feedback = exercise.judge(wrong) if wrong is exercise.starter else exercise.check(wrong)
        assert feedback.status == "wrong", f"wrong answer {number} is not refused"
        assert str(sentence or "") in repr(feedback), f"mistake {number} is not named"
        assert "Not quite" in feedback._repr_html_()
        assert_no_leak(exercise, feedback)
    for stray in STRAY_CODE if callable(exercise) else STRAY_VALUES:
        feedback = exercise.check(stray)
        assert not feedback
        assert_no_leak(exercise, feedback)

    feedback = exercise.check(typed(lesson, name, exercise.solution_source()))
    assert feedback.status == "right", feedback


@pytest.mark.parametrize("lesson", [f"lesson{n:02}" for n in range(1, 15)])
def test_a_lesson_has_six_to_ten_exercises(lesson):
    assert 6 <= len(load(lesson).exercises) <= 10


def test_the_course_has_a_hundred_exercises():
    assert len(EXERCISES) >= 100
