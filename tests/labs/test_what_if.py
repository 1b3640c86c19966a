"""The lab sets its goal, and names proof by contradiction only once it is reached."""

import pytest

import puzzlelib as pz
from puzzlelib.course.figures.akari import board
from puzzlelib.course.labs.what_if import what_if

STUCK = board("..2. .2.x 1... ....")


def press(lab, name):
    return lab.handle({"type": "button", "name": name})


def test_the_idea_is_named_afterwards():
    lab = what_if(STUCK.puzzle, STUCK)
    press(lab, "what-if")
    for cell, tool in [((3, 0), 1), ((2, 1), 0), ((1, 0), 0), ((0, 1), 1), ((1, 2), 1)]:
        lab.handle({"type": "stroke", "cells": [cell], "tool": str(tool)})
        assert "contradiction" not in repr(lab).lower()
    view = press(lab, "conclude")
    assert (str(view.heading), view.gauges[0].value) == ("Proof by contradiction", 1)
    assert not lab.undo().reached


def test_a_lucky_mark_in_ink_is_not_the_goal():
    lab = what_if(STUCK.puzzle, STUCK).mark("r4c1", 0)
    assert not lab.reached
    assert "Your goal" in repr(lab)


def test_a_supposition_that_needs_no_following_is_not_the_goal():
    lab = what_if(STUCK.puzzle, STUCK).mark("r4c1", 0).mark("r4c4", 1).what_if().mark("r4c3", 1)
    assert not lab.conclude().view().won and "too quick" in repr(lab)


@pytest.mark.parametrize("kind", ["akari", "nonogram", "fillomino"])
def test_hints_lead_to_the_goal(kind):
    puzzle = pz.generate(kind, 5, 5, 5, 1)
    direct = [technique for technique in pz.techniques(puzzle) if technique.level < 5]
    lab = what_if(puzzle, pz.explain(puzzle, direct).position)
    assert any(press(lab, "hint").choices for _ in range(100))
    assert lab.conclude().reached


def test_only_a_puzzle_will_do():
    with pytest.raises(pz.PuzzleError, match="Expected a puzzle"):
        what_if(3)
