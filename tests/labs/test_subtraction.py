"""The subtraction lab, played through its events."""

from copy import copy
from itertools import combinations
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.course.labs.subtraction import VERDICTS, subtract
from puzzlelib.display.widgets.puzzle_controller import tools_for
from puzzlelib.model import PuzzleError
from puzzlelib.puzzles.minesweeper import forced

WALL = "....\n1121"


def stroke(lab, *cells):
    return lab.handle({"type": "stroke", "cells": cells, "tool": ""})


def press(lab, name):
    return lab.handle({"type": "button", "name": name})


def words(view):
    return " ".join(map(str, [view.heading, *view.message]))


def test_the_pupil_supplies_the_difference_and_the_conclusion_before_the_name():
    lab = subtract(WALL)
    assert "a + b = 1" in words(stroke(lab, (1, 0)))
    views = [stroke(lab, (1, 1)), press(lab, "1"), press(lab, "0")]
    assert [view.tone for view in views] == ["plain", "warn", "plain"]
    assert not any("subtraction" in words(view) for view in views) and lab.position == lab.start
    assert "subtraction" in words(press(lab, "safe")) and lab.position[0, 2] == 0
    assert press(lab, "restart").gauges[0][1:3] == (0, 4)


def test_a_wrong_conclusion_loses_the_board():
    lab = subtract(WALL).pick("r2c1 r2c2").difference(0).conclude("safe").pick("r2c3")
    view = press(lab, "unsure")
    assert view.tone == "warn" and "start again" in words(view) and not view.choices
    assert stroke(lab, (1, 2)).gauges[0][1:3] == (0, 4) and lab.stage == "picking"


@pytest.mark.parametrize("board", [WALL, ".......\n?12221?"])
def test_a_player_who_only_knows_where_to_click_seldom_wins(board):
    def wins(rng):
        lab = subtract(board)
        for _ in range(50):
            if choices := lab._choices():
                lab.on_button(rng.choice(choices).name)
            else:
                lab.on_stroke([rng.choice(list(lab.start.puzzle.numbers))], "")
            if len(lab.start.open_cells()) - len(lab.position.open_cells()) == lab.goal:
                return True
        return False

    assert sum(wins(Random(seed)) for seed in range(200)) < 20


def test_a_drag_picks_both_ends_and_a_second_tap_lets_go():
    lab = subtract(WALL)
    assert "share no cell" in words(stroke(lab, (1, 0), (1, 1), (1, 2), (1, 3)))
    stroke(lab, (1, 0))
    assert stroke(lab, (1, 0)).aside is None
    assert stroke(lab, (0, 0)).tone == "warn"


def test_sets_that_only_overlap():
    lab = subtract(".....\n?122?").pick("r2c3 r2c4").difference(0)
    assert "Neither set" in words(lab.view())
    assert "c + d is at least 1 and at most 2" in words(lab.conclude("unsure").view())
    lab.pick("r2c2 r2c3").difference(1).conclude("mines")
    assert repr(lab.position) == "x..*.\n?122?" and "Goal reached" in words(lab.view())


def test_flags_are_taken_off():
    lab = subtract("....\n.31.", "*...\n*31.").pick("r2c2")
    assert "less its flags, says a + b = 1" in words(lab.view())


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_pressed_only_forced_cells_are_proved_and_the_goal_is_met(seed):
    puzzle = pz.generate("minesweeper", 5 + seed // 3, 6, 2 + seed % 3, seed)
    lab, before = subtract(puzzle), None
    while lab.position != before:
        before = lab.position
        for pair in combinations(puzzle.numbers, 2):
            lab.pick(pair)
            for n in range(9):
                if lab.stage == "difference":
                    lab.difference(n)
            if lab.stage == "conclusion":
                tries = [copy(lab).conclude(verdict) for verdict in VERDICTS]
                [lab] = [each for each in tries if each.stage != "lost"]
            assert lab.stage in ("done", "picking")
    proved = {c: lab.position[c] for c in lab.start.open_cells() if lab.position[c] is not None}
    assert proved.items() <= forced(puzzle).items() and len(proved) == lab.goal


@pytest.mark.parametrize(
    "call",
    [
        lambda: subtract(3),
        lambda: subtract(pz.parse("akari\n..\n..")),
        lambda: subtract("..\n1."),
        lambda: subtract("..\n12"),
        lambda: subtract(WALL, "**..\n1121"),
        lambda: subtract(WALL).pick("r1c1"),
        lambda: subtract(WALL).difference(0),
        lambda: subtract(WALL).conclude("yes"),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(PuzzleError):
        call()


def test_a_right_click_flags_on_a_still_board_as_in_a_game():
    assert [tool.name for tool in tools_for(pz.parse(WALL, "minesweeper"))] == ["0", "1"]


def test_safe_cells_are_said_to_be_left_out_only_once_they_are():
    lab = subtract(WALL).pick("r2c1 r2c2").difference(0).conclude("safe")
    assert "without its safe cells" not in words(lab.view())
    assert "without its safe cells, says b + d = 2" in words(lab.pick("r2c3").view())
