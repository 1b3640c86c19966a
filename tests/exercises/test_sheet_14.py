"""Sheet 14 first asked for `xp.mean`, which was then Student's: those answers keep their marks."""

import pytest

from puzzlelib import experiments as xp
from puzzlelib.course.exercises import lesson14


def gaps(these, those):
    return [a - b for a, b in zip(these, those)]


@pytest.mark.parametrize("mean", [xp.mean, xp.student])
@pytest.mark.parametrize(
    ("answer", "right"),
    [
        (lambda mean, old, new: mean(gaps(old, new)).low > 0, True),
        (lambda mean, old, new: mean(gaps(old, new)).low >= 0, True),
        (lambda mean, old, new: mean(gaps(new, old)).high < 0, True),
        (lambda mean, old, new: 0 not in mean(gaps(old, new)), False),
        (lambda mean, old, new: mean(gaps(old, new), 0.9).low > 0, False),
        (lambda mean, old, new: mean(new).high < mean(old).low, False),
        (lambda mean, old, new: min(gaps(old, new)) > 0, False),
        (lambda mean, old, new: mean(gaps(old, new), 0.99).low > 0, False),
    ],
)
def test_an_answer_has_the_mark_that_it_had(mean, answer, right):
    exercise = lesson14.surely_cheaper
    assert all(answer(mean, *case) == exercise.reference(*case) for case in exercise.cases) == right
