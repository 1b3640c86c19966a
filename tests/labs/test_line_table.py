"""The line table, driven by the events that the widget sends."""

from itertools import product

import pytest

from puzzlelib.course.labs.line_table import fill_table
from puzzlelib.model import PuzzleError


def click(lab, cell, tool=""):
    return lab.handle({"type": "stroke", "cells": [cell], "tool": tool})


def type_in(lab, cell, number):
    for digit in str(number):
        view = lab.handle({"type": "number", "cell": cell, "number": int(digit), "tool": ""})
    return view


def test_the_idea_is_named_only_once_it_is_found():
    lab = fill_table([2, 1], "???????")
    assert "10" not in repr(lab)
    for entry in reversed(lab.asked):
        view = type_in(lab, entry, lab.ways[entry])
    assert lab.full and "dynamic" not in repr(lab) and not view.numbers
    assert not any(click(lab, entry).won for entry in lab.ways)  # A miss drops what was found.
    assert click(lab, (1, 1)).tone == "warn"
    click(lab, (0, 1))
    view = click(lab, (1, 3))
    assert view.won and view.heading == "10 = 6 + 4" and "dynamic programming" in repr(lab)
    lab.handle({"type": "button", "name": "restart"})
    lab.handle({"type": "button", "name": "yes"})
    assert not lab.typed


def test_a_wrong_entry_is_told_and_can_be_erased():
    lab = fill_table([2, 1], "???????")
    assert "more than 2" in str(type_in(lab, (0, 1), 2).message[-1])
    assert "fewer than 9" in str(type_in(lab, (0, 1), 9).message[-1])
    assert click(lab, (0, 1), "erase").tone == "plain"
    assert "In blue" not in repr(lab) and "In blue" in repr(lab.hint())


@pytest.mark.parametrize("clue", [[1], [2], [1, 1], [2, 1]])
def test_every_entry_is_the_sum_of_its_sources_and_every_table_can_be_finished(clue):
    for known in map("".join, product("?#.", repeat=4)):
        lab = fill_table(clue, known)
        for j, i in lab.asked:
            assert lab.ways[j, i] == sum(lab.ways[at] for at in lab.sources((j, i)).values())
            lab.write(j + 1, i + 1, lab.ways[j, i]).view()
        for j, i in lab.sources((0, 0)).values():
            lab.choose(j + 1, i + 1)
        assert lab.done and lab.view().tone == "good"


@pytest.mark.parametrize(
    "clue, known", [([], "??"), ("2", "??"), ([0], "??"), ([3], "??"), ([1], "ab"), ([1], 5)]
)
def test_bad_input_is_refused(clue, known):
    with pytest.raises(PuzzleError):
        fill_table(clue, known)
