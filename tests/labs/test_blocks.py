"""The lab of extreme placements, played through the events that the widget sends."""

import re
from itertools import product
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.course.figures.nonogram import show_step
from puzzlelib.course.labs.blocks import ANSWER, TRACK, slide_blocks
from puzzlelib.model import PuzzleError
from puzzlelib.puzzles.nonogram import extremes, forced, placements


def stroke(lab, *numbers, row=TRACK, tool="slide"):
    return lab.handle({"type": "stroke", "cells": [[row, n - 1] for n in numbers], "tool": tool})


def check(lab):
    return lab.handle({"type": "button", "name": "check"})


def words(view):
    return " ".join(map(str, [view.heading, *view.message]))


def test_the_idea_is_named_only_once_it_is_found():
    lab = slide_blocks([2, 1, 3], 10)
    assert lab.placement == (1, 4, 6) and not lab.reached and not lab.view().choices
    assert "First push" in words(stroke(lab, 8, row=ANSWER))
    stroke(lab, 8, 7, 6, 5)
    assert lab.placement == (0, 3, 5)
    stroke(lab, 1, 2, 3)
    assert lab.placement == (2, 5, 7) and "missing" in words(check(lab))
    stroke(lab, 4, row=ANSWER)
    stroke(lab, 8, row=ANSWER)
    assert "leave cell 4 empty" in words(check(lab)) and "extreme" not in repr(lab)
    assert "under block" not in str(lab.view().cells[TRACK][3])
    stroke(lab, 4, row=ANSWER)
    view = check(lab)
    assert view.tone == "good" and "extreme placements" in words(view)
    assert "same block covers cell 8" in words(view) and "Cells 4 and 6 are" in words(view)


def test_a_tap_takes_a_block_and_the_next_one_sends_it():
    lab = slide_blocks([2, 1, 3], 10)
    assert "hold block C" in words(stroke(lab, 8))
    assert "hold" not in words(stroke(lab, 7))
    stroke(lab, 8)
    stroke(lab, 10)
    assert lab.placement == (1, 4, 7)


def test_known_cells_are_set_refused_and_taken_away():
    lab = slide_blocks([2, 1, 3], 10).move("C", 1).move("A", 10).answer(8)
    stroke(lab, 5, tool="fill")
    assert lab.known == "????#?????" and lab.move("B", 1).placement[1] == 4
    assert "no way" in words(stroke(lab, 8, tool="cross")) and lab.known == "????#?????"
    stroke(lab, 5, tool="fill")
    assert lab.known == lab.know(1, ".").restart().known == "?" * 10


def test_a_certain_cell_that_the_extremes_miss_is_accepted():
    lab = slide_blocks([2, 2], "??.#????").move("B", 1).move("A", 8)
    assert "saw more" in words(lab.answer(5).view())


@pytest.mark.parametrize("known", ["??????????", "????#?????"])
def test_there_is_no_win_without_sliding_to_both_ends(known):
    lab = slide_blocks([2, 1, 3], known)
    certain = [n for n, s in enumerate(forced([2, 1, 3], known), 1) if s == "#"]
    for n, tool in product(range(1, 11), ["fill", "cross", "erase"]):
        stroke(lab, n, tool=tool)
    assert lab.known == known and not lab.reached and not lab.view().tools
    assert "First push" in words(lab.answer(*certain).view()) and not check(lab).won
    assert not lab.move("C", 1).move("A", 1).answer(*certain).won
    assert lab.move("A", 10).move("C", 10).answer(*certain).won and lab.view().tools


def test_an_easier_line_does_not_win_the_lab():
    lab = slide_blocks([3], 4).know(1, ".").answer(2, 3, 4)
    assert lab.solved and not lab.won


@pytest.mark.parametrize("clue", [[3], [1, 1], [2, 1], [1, 2, 1]], ids=str)
def test_on_any_line_the_blocks_stay_valid_and_reach_both_ends(clue):
    rng = Random(0)
    lines = [line for line in map("".join, product("?#.", repeat=7)) if extremes(clue, line)]
    for known in rng.sample(lines, 60):
        lab, valid, names = slide_blocks(clue, known), set(placements(clue, known)), "ABC"
        for cell in (rng.randint(1, 7), 1, 7):
            for name in names[: len(clue)]:
                assert lab.move(name, cell).placement in valid
        assert len(lab.reached) == 2
        assert lab.answer(*(n for n, s in enumerate(forced(clue, known), 1) if s == "#")).solved


@pytest.mark.parametrize(
    ("clue", "known"),
    [([], 5), ([0], 5), ("2 1", 5), (3, 5), ([6], 5), ([1], "?x"), ([1], 0), ([1], 10**9)],
)
def test_bad_input_is_refused(clue, known):
    with pytest.raises(PuzzleError):
        slide_blocks(clue, known)


def test_bad_calls_are_refused():
    lab = slide_blocks([2], 3)
    for call in (lambda: lab.move("B", 1), lambda: lab.answer(4), lambda: lab.know(2, ".")):
        with pytest.raises(PuzzleError):
            call()


@pytest.mark.parametrize(
    ("language", "said"), [("en", "In the line, cell 1"), ("fr", "Dans la rangée, la case 1")]
)
def test_the_cells_of_a_single_line_go_by_their_numbers(language, said):
    pz.set_language(language)
    assert said in repr(show_step([4, 1], "#?????????"))
    assert not re.search(r"row 1|ligne 1|1c\d", repr(show_step([3], "????#?????")))
