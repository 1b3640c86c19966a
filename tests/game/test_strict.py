"""Strict proof mode, as the tests that 0.2.0 assigned use it: no help, and refusals that stay."""

import json
import re

import pytest

import puzzlelib as pz
from puzzlelib.course import live
from puzzlelib.course.exercises import grid as new_grid
from puzzlelib.game import Move
from puzzlelib.game.named_games import Slot
from puzzlelib.support.text import speaking
from tests.game.boards import KINDS, TEE, press, typed, words


def grid(*arguments, **options):
    exercise = new_grid(*arguments, **options)
    exercise.as_released = True
    return exercise


def reason(board):
    for step in pz.explain(board.puzzle, board.game.techniques).steps:
        board.game.play(Move(step.placed))
    return board.refresh()


@pytest.mark.parametrize("terms", [{"mode": "strict"}, {"hints": False}], ids=str)
def test_no_button_and_no_method_helps(terms):
    board = pz.resume(pz.play(TEE, **terms).save())
    assert [button.name for button in board.view().buttons] == ["undo", "redo", "restart"]
    assert "H hints" not in " ".join(map(str, board.view().help))
    before = words(board.view())
    for name in ["hint"] * 5 + ["what-if"]:
        assert words(press(board, name)) == before
    assert not board.hint().what_if().game.pencil and not board.game.history.moves


def test_a_justified_move_does_not_tell_what_else_its_rule_gives():
    view = pz.play(TEE, mode="strict").mark("r1c2").view()
    assert "Justified" in str(view.heading) and not view.message


def test_a_refusal_survives_undo_restart_and_reloading(tmp_path, monkeypatch):
    monkeypatch.setenv("PUZZLELIB_SAVES", str(tmp_path))
    board = pz.play(TEE, "tee", "strict", level=3).mark("r1c1").mark("r4c2 r4c3")
    board.undo().redo().restart().undo().undo()
    board = reason(pz.play(TEE, "tee", "strict", level=3))
    assert board.solved and board.game.refused == {(3, 1), (3, 2)}
    assert board.game.earned() == (18, 20)
    assert "refused" in str(board.view().cells[3][1])


def test_going_back_to_an_older_file_keeps_the_refusals(monkeypatch):
    monkeypatch.setattr(Slot, "notebook", None)
    empty = json.dumps({"games": {}, "results": {}, "code": {}})
    live.attach(empty)
    pz.play(TEE, "tee", "strict").mark("r2c1")
    live.attach(empty)
    assert pz.play(TEE, "tee", "strict").game.refused == {(1, 0)}


def test_only_the_first_digit_of_an_accepted_number_is_forgiven():
    puzzle = pz.parse("fillomino\n12 12 12 12\n12 12 12 12\n12 12 12 .")
    for numbers, refused in [([1, 12], False), ([1, 13], True), ([3, 1, 12], True)]:
        board = pz.play(puzzle, mode="strict")
        for number in numbers:
            typed(board, (2, 3), number, amends=number > 9)
        assert bool(board.game.refused) == refused


@pytest.mark.parametrize("kind", KINDS)
def test_reasoning_earns_everything_and_clicking_everywhere_does_not(kind):
    exercise = grid(pz.generate(kind, 6, 6, level=2, seed=1), mode="strict")
    assert exercise.level == 2

    def fresh():
        return pz.play(exercise.puzzle, mode="strict", level=2)

    assert exercise.check(fresh()).status == "not attempted"
    assert exercise.check(reason(fresh())).credit == 1
    board = fresh()
    for cell in board.position.open_cells():
        for value in board.puzzle.values or (1, 2, 3):
            board.mark([cell], value)
    assert exercise.check(reason(board)).credit < 0.25


def test_moves_are_judged_by_the_exercises_own_level_and_mode():
    hard = pz.generate("akari", 6, 6, level=3, seed=1)
    played = reason(pz.play(hard, mode="strict", level=3))
    exercise = grid(hard, mode="strict")
    assert exercise.judge(played.save())
    assert not exercise.judge(exercise.model())
    assert exercise.judge(reason(pz.play(hard))).credit == 0
    exercise.level = 1
    said = exercise.judge(played.save())
    assert "probably edited" in str(said.doubts) and said.credit < 1
    with pytest.raises(pz.PuzzleError, match="needs level 3"):
        grid(hard, mode="strict", level=2)


def test_half_a_grid_earns_its_share():
    board = pz.play(TEE, mode="strict", level=2).mark("r1c1 r1c2 r1c3 r1c4 r1c5")
    assert grid(TEE, mode="strict", level=2).check(board).credit == 5 / 20


@pytest.mark.parametrize("line", ["level 9", "level two", "refused r9c9", "hints on"])
def test_a_damaged_line_is_named(line):
    text = pz.play(TEE, mode="strict").save().replace("\n", f"\n{line}\n", 1)
    with pytest.raises(pz.PuzzleError, match="Line 2"):
        pz.resume(text)


def test_french_quotes_the_name_of_the_rule():
    heading = pz.play(TEE, mode="strict").mark("r1c2").view().heading
    with speaking("fr"):
        assert re.fullmatch(r"Justifié\s:\s«.+»\s\(niveau \d\)", str(heading))
