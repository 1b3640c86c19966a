"""Strict games that 0.2.0 saved keep the marks that it gave them, whatever techniques came since.

It played each 6×6 grid of seed 3: a 1 in the last open cell, then the steps of its explanation.
"""

import json
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib.course.exercises import grid

GAMES = Path(__file__).parents[1] / "data/released/0.2.0/strict-games.txt"


@pytest.mark.parametrize("game", [*map(json.loads, GAMES.read_bytes().splitlines())])
def test_a_strict_game_keeps_its_mark(game):
    exercise = grid("akari\n2.\n..", mode="strict")
    exercise.replace_puzzle(str(pz.resume(game["save"]).puzzle))  # as marking does
    exercise.level, exercise.as_released = game["level"], True
    assert exercise.judge(game["save"]).credit == game["credit"]
