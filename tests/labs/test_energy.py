"""The lab of energetic reasoning, played through the events that the browser sends."""

from itertools import combinations

import pytest

import puzzlelib as pz
from puzzlelib import scheduling as sc
from puzzlelib.course.labs.energy import squeeze
from puzzlelib.model import PuzzleError
from puzzlelib.scheduling import Task

LUNCH = [Task("ham", 10, 20, 5), Task("tart", 12, 18, 2), Task("gratin", 12, 18, 2)]
WORKSHOP = [Task("A", 0, 10, 5), Task("B", 0, 10, 5, 2), Task("C", 2, 6, 2, 2)]


@pytest.fixture
def lab():
    return squeeze(LUNCH, 1, (13, 17))


def stroke(lab, row, *columns, tool=""):
    view = lab.handle({"type": "stroke", "cells": [[row, c] for c in columns], "tool": tool})
    assert view.tone != "bad"
    return view


def test_dragging_finds_the_proof_and_only_then_names_it(lab):
    assert lab.inside == 8 and not lab.proved and not lab.view().buttons[0].enabled
    stroke(lab, 1, 4, 3, 2, 1, 0)
    stroke(lab, 2, 4, 3, 2)
    assert stroke(lab, 3, 4, 5, 6).tone == "hint" and lab.inside == lab.room == 4
    stroke(lab, 0, 3, 2)
    assert "energetic" not in repr(lab)
    assert stroke(lab, 0, 6, 7).tone == "good" and lab.interval == (12, 18)
    assert "energetic reasoning" in repr(lab) and (lab.inside, lab.room) == (7, 6)


def test_two_taps_do_what_a_drag_does(lab):
    assert "where it goes" in str(stroke(lab, 2, 4).message[0])
    stroke(lab, 2, 9)
    assert lab.starts[LUNCH[1]] == 16
    stroke(lab, 0, 3)
    stroke(lab, 0, 8)  # past the other end
    assert lab.interval == (16, 19)


def test_delete_lets_go_and_only_what_is_held_moves(lab):
    stroke(lab, 1, 4)
    stroke(lab, 1, 4, tool="erase")
    assert lab.held is None
    before = repr(lab)
    stroke(lab, 1, 9)
    stroke(lab, 0, 0, 1)
    assert repr(lab) == before


def test_moving_the_interval_alone_never_offers_the_button_nor_wins(lab):
    for interval in combinations(range(10, 21), 2):
        view = lab.between(*interval).view()
        assert not view.buttons[0].enabled and not view.won


def test_the_buttons_push_and_start_again(lab):
    before = repr(lab)
    lab.move("ham", 10).move("tart", 12).move("gratin", 16)
    assert lab.squeezed and lab.between(10, 15).view().buttons[0].enabled
    lab.handle({"type": "button", "name": "push"})
    assert lab.squeezed
    lab.handle({"type": "button", "name": "restart"})
    assert repr(lab) == before


def test_a_proof_is_exactly_an_overload():
    lab = squeeze(WORKSHOP, 2)
    proofs = [i for i in combinations(range(11), 2) if lab.between(*i).push().proved]
    assert proofs == [sc.energy_overload(WORKSHOP, 2).interval]


def test_nobody_is_sent_after_a_proof_that_does_not_exist():
    assert "every interval" in repr(squeeze(WORKSHOP, 3).push())


def test_each_cell_has_words_in_both_languages(lab):
    assert str(lab.view().cells[1][4]) == "from 14 to 15, in the interval: task ham"
    pz.set_language("fr")
    assert str(lab.view().cells[2][0]) == "de 10 à 11\u00a0: hors de portée de tart"


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: squeeze([]),
        lambda: squeeze("AB"),
        lambda: squeeze(LUNCH, 0),
        lambda: squeeze(LUNCH, 1, (15, 15)),
        lambda: squeeze([Task("A", 0, 500, 2)]),
        lambda: squeeze(LUNCH).move("soup", 12),
        lambda: squeeze(LUNCH).move("tart", 17),
        lambda: squeeze(LUNCH).between(0, 15),
    ],
)
def test_bad_input_is_refused(mistake):
    with pytest.raises(PuzzleError):
        mistake()
