"""Where a lesson says that the pupil is stuck, what they know so far does stop there."""

import puzzlelib as pz
from puzzlelib.course.activities import act07
from puzzlelib.course.figures.fillomino import numbers


def test_each_technique_of_lesson_07_answers_a_stop():
    known, field = ["single-exit"], act07.FIRST
    for stop, taught in [
        (act07.FIRST, ["walled-off", "equal-neighbours"]),
        (act07.SECOND, ["merge-too-large"]),
        (act07.THIRD, ["lone-cell"]),
        (act07.LAST, ["exact-room"]),
    ]:
        assert numbers(pz.explain(field, known).position) == numbers(stop)
        known += taught
    assert pz.explain(field, known).solved
