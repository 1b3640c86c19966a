"""The picture in each technique's docstring is what the technique does."""

import pytest

import puzzlelib as pz
from puzzlelib.engine import steps
from puzzlelib.model.kind import BUILT_IN, kind_of
from puzzlelib.model.pictures import argument_and_picture, before_and_after

TECHNIQUES = [technique for kind in BUILT_IN for technique in pz.techniques(kind)]


@pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda t: f"{t.kind} {t.name}")
def test_the_picture_is_true(technique):
    before = technique.example
    heading, _, rows = before_and_after(argument_and_picture(technique.find.__doc__)[1])
    drawn = type(before.puzzle).read_picture(heading, rows)
    after = before.after(next(steps(technique, before)))
    assert (after.rows, after.notes()) == (drawn.rows, drawn.notes())
    assert pz.solve(before.puzzle, before).status in ("unique", "several")
    assert "->" not in str(technique.why)
    assert technique.title != technique.name, "Give it a title, with its sentence in wording.py."


@pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda t: f"{t.kind} {t.name}")
def test_the_reason_fits_its_sentence_its_frames_and_its_drawing(technique):
    step = next(steps(technique, technique.example))
    assert str(step.text), "Give it a reason, and a sentence in wording.py."
    assert all(str(frame.text) for frame in step.frames)
    drawn = kind_of(technique.kind).look.overlay(technique.example, step)
    assert step.assumed or drawn is not None, "Give it a case in look.py."


def test_a_students_docstring_needs_no_picture():
    @pz.technique("mine", kind="akari")
    def mine(position):
        """First.

        Then a bulb -> light.
        """

    assert (str(mine.why), mine.example) == ("First. Then a bulb -> light.", None)


def test_a_technique_written_in_a_notebook_has_its_example():
    @pz.technique("four", kind="light up")
    def four(position):
        """A 4 has four sides.

        . . .        . * .
        . 4 .   ->   * 4 *
        . . .        . * .
        """

    assert four.example == pz.position(pz.parse("akari\n...\n.4.\n..."))
