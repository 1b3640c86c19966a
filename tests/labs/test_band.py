"""The oven on a nonogram, played through the events that the browser sends."""

from itertools import combinations, product
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.course.labs.band import oven
from puzzlelib.model import PuzzleError
from puzzlelib.puzzles.nonogram import Nonogram, clue_of, drawn, gallery, placements

STALLED = Nonogram.from_picture(".###..\n.###..\n.....#\n...###\n##..#.\n#.#..#")
BANDS = list(combinations(range(7), 2))


def drag(lab, column, *rows, tool="slide"):
    view = lab.handle({"type": "stroke", "cells": [[r, column] for r in rows], "tool": tool})
    assert view.tone != "bad"
    return view


def columns(lab):
    return ["".join(column) for column in zip(*repr(lab.view().board).splitlines())][:6]


def test_it_is_won_by_the_band_the_pushing_and_the_cross():
    lab = oven(STALLED)
    drag(lab, 6, 2, 1)
    drag(lab, 6, 3, 2)
    assert lab.interval == (1, 3) and not drag(lab, 0, 1, tool="cross").won
    for column in (0, 4):
        drag(lab, column, 2, 3)
    for column in (1, 2, 3, 5):
        assert not lab.view().buttons[0].enabled
        drag(lab, column, 1, 0)
    assert (lab.inside, lab.room) == (4, 4) and "energetic" not in repr(lab)
    assert drag(lab, 1, 2, tool="cross").tone == "warn"
    assert not drag(lab, 0, 2, 3, tool="cross").won
    assert drag(lab, 0, 1, 2, tool="cross").won and "energetic reasoning" in repr(lab)


def test_only_the_cells_of_the_full_band_win():
    lab, cells = oven(STALLED), product(range(6), (0, 1, 4))
    won = [(b, c) for b, c in product(BANDS, cells) if lab.between(*b).push().cross(c).proved]
    assert won == [((1, 3), cell) for cell in product((0, 1, 2), (0, 4))]
    assert pz.explain(STALLED, ["enumeration"]).steps == ()


def test_the_blocks_always_show_a_placement_and_are_pushed_to_the_true_minimum():
    lab, rng = oven(STALLED), Random(0)
    ways = [[drawn(clue, p, 6) for p in placements(clue, "?" * 6)] for clue in STALLED.columns]
    for a, b in BANDS:
        for _ in range(6):
            drag(lab, rng.randrange(6), rng.randrange(6), rng.randrange(6))
            assert tuple(map(clue_of, columns(lab))) == STALLED.columns
        lab.between(a, b).push()
        assert tuple(map(clue_of, columns(lab))) == STALLED.columns and lab.squeezed
        assert lab.inside == sum(min(way.count("#", a, b) for way in each) for each in ways)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: oven(Nonogram.from_picture("#.\n.#")),
        lambda: oven(gallery("lighthouse")),
        lambda: oven("2 1"),
        lambda: oven(pz.parse("akari\n..")),
        lambda: oven(STALLED).cross("r9c9"),
        lambda: oven(STALLED).move("B1", 0),
        lambda: oven(STALLED).between(0, 7),
    ],
)
def test_bad_input_is_refused(mistake):
    with pytest.raises(PuzzleError):
        mistake()
