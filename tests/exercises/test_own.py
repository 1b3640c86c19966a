"""A teacher's own exercises, in an ordinary notebook."""

import pytest

import puzzlelib as pz
from puzzlelib.course.exercises import example, function, grid, load, question, set_names
from puzzlelib.course.exercises.versions import Record, Version
from puzzlelib.model import Text

IMPORTS = "from puzzlelib.course.exercises import *\n"
DOUBLE = '''
@function([1, 2, 3])
def double(x: int, base=0) -> int:
    """Twice "x"."""
    return 2 * x  # the secret
'''


def typed(source):
    """As in a kernel that keeps no cell's text."""
    exec(IMPORTS + source, space := {"__name__": "__main__"})
    return space


def test_a_question_needs_only_its_answer():
    total = typed("total = question(3)")["total"]
    statuses = [total.check(answer).status for answer in (3, "three", 4, ...)]
    assert statuses == ["right", "right", "wrong", "not attempted"]
    assert repr(total.solution()) == "total = 3" and "`total.solution()`" in repr(total.hint())
    assert question("AC").check("a, c") and question("Paris").check("paris")._repr_html_()


def test_plain_strings_are_hints_mistakes_and_rulings():
    total = question(3, hints="Slide it.", wrong=[(2, "One more."), 8], why="It slides.")
    assert "One more." in repr(total.check(2)) and "It slides." in repr(total.check(3))
    assert repr(total.hint()) == "Hint 1 of 1: Slide it."
    assert "One more." in repr(question(3, wrong={2: "One more."}).check(2))
    assert question(([1], "#?"), wrong=[([1], "??")]).mistakes == [(([1], "??"), None)]
    assert "Odd." in repr(example(2, lambda n: n % 2 == 0 or "Odd.").check(3))
    even = function([1], judge=lambda result, x: result % 2 == 0 or "Odd.")(lambda x: 2)
    assert even.check(lambda x: 4) and not even.check(lambda x: 3)


@pytest.mark.parametrize("name", set_names())
def test_no_wrong_answer_of_the_course_is_taken_for_a_sentence(name):
    for exercise in load(name).exercises.values():
        assert all(isinstance(said, Text | None) for _, said in exercise.mistakes)


def test_a_function_is_checked_with_or_without_its_source():
    version = Version(Record(""))
    for double in (typed(DOUBLE)["double"], *version.run(IMPORTS + DOUBLE)):
        assert double.check(lambda x: x + x) and "double(1)" in repr(double.check(abs))
        assert double.blank_source() == 'def double(x, base=0):\n    """Twice "x"."""\n    ...'
        assert double.check(typed(double.blank_source())["double"]).status == "not attempted"
    assert "return 2 * x" in repr(double.solution()) and "@" not in repr(double.solution())


@pytest.mark.parametrize("without", ["sum", sum, [sum]], ids=str)
def test_a_built_in_function_can_be_forbidden(without):
    total = function([[1, 2]], without=without)(lambda numbers: 3)
    assert total.check(lambda numbers: numbers[0] + numbers[1])
    assert "`sum` does the work" in repr(total.check(lambda numbers: sum(numbers)))


def test_a_grid_is_answered_by_playing_it(monkeypatch):
    monkeypatch.setenv("PUZZLELIB_SAVES", "off")
    corner = grid("akari\n2.\n..")
    assert corner.check().status == "not attempted" and corner.check("2*\n*.")
    corner.play().mark("r1c2 r2c1")
    assert corner.check()


def test_what_equals_anything_is_no_answer():
    anything = type("Anything", (), {"__eq__": lambda *_: True})()
    assert not question(3).check(anything)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("@function\ndef f(x): return x\nf.check(f)", "inputs to try"),
        ("function()", "inputs to try"),
        ("function([])(abs).check(abs)", "inputs to try"),
        ("question(...)", "right answer"),
        ("question(3, points='2')", "points"),
        ("grid(3)", "not int"),
        ("grid('akari\\n2.\\n..', level=2)", 'mode="strict"'),
        ("grid('akari\\n..\\n..', mode='strict')", "No technique finishes"),
    ],
)
def test_a_slip_is_explained(source, said):
    with pytest.raises(pz.PuzzleError, match=said):
        typed(source)
