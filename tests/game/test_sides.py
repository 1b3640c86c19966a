"""Walls and links on the Fillomino grid."""

from functools import partial
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.model import PuzzleError, Side, Step
from puzzlelib.support.sides import notes_for

PUZZLE = pz.parse("fillomino\n. . 3 2\n. 1 4 .\n2 . . 3\n1 . . .")
SOLUTION = pz.solve(PUZZLE).solutions[0]
PAIRS = [(a, b) for a in PUZZLE.cells for b in PUZZLE.neighbours(a) if a < b]
OPEN_PAIRS = [pair for pair in PAIRS if not set(pair) & set(PUZZLE.givens())]
RIGHT, WRONG = (
    [Side(a, b, (SOLUTION[a] == SOLUTION[b]) == true) for a, b in OPEN_PAIRS]
    for true in (True, False)
)


def draw(grid, side):
    tool = "link" if side.linked else "wall"
    return grid.handle({"type": "sides", "pairs": [side[:2]], "tool": tool})


def words(view):
    return " ".join(map(str, [view.heading, *view.message]))


@pytest.mark.parametrize("side", RIGHT + WRONG, ids=str)
def test_a_side_is_drawn_replaced_rubbed_out_and_undone(side):
    grid, turned = pz.play(PUZZLE), Side(side.other, side.one, side.linked)
    view = draw(grid, turned)
    assert grid.position.sides == [side] and "-" not in str(view.cells[side.one[0]][side.one[1]])
    draw(grid, side.opposite)
    assert grid.position.sides == [side.opposite]
    draw(grid, side.opposite)
    assert grid.position.sides == [] and grid.undo().undo().position.sides == [side]
    for cell in side[:2]:
        assert grid.mark(cell, 5).erase(cell).position.sides == [side]
        assert grid.erase(cell).position.sides == [] and grid.undo().position.sides == [side]


def test_beside_a_number_a_wall_rules_it_out_and_a_link_writes_it():
    grid = pz.play(PUZZLE).wall("r2c3 r2c4").link("r1c3 r1c2 r1c1").wall("r1c3 r1c4")
    assert grid.position.notes() == {(1, 3): {4}} and grid.position.rows[0] == (3, 3, 3, 2)
    assert grid.wall("r2c4 r2c3").position.notes() == {}


def test_a_side_between_two_numbers_breaks_a_rule_and_can_be_rubbed_out():
    grid = pz.play(PUZZLE).wall("r1c1 r1c2").mark("r1c1 r1c2", 3)
    assert grid.view().tone == "bad" and grid.wall("r1c1 r1c2").view().tone == "plain"


def test_any_game_is_saved_and_undone_whole():
    rng = Random(0)
    for _ in range(10):
        grid = pz.play(PUZZLE)
        for _ in range(25):
            pair = list(rng.choice(PAIRS))
            play = rng.choice([grid.wall, grid.link, grid.erase, partial(grid.mark, value=4)])
            play(pair)
        again = pz.resume(grid.save())
        assert again.game.history.positions == grid.game.history.positions


def test_the_save_names_each_side():
    grid = pz.play(PUZZLE).wall("r3c3 r3c2 r4c2").link("r2c1 r1c1 r1c2").note("r1c1", 2)
    assert [line for line in grid.save().splitlines() if line.startswith("move")] == [
        "move r3c2!wall-below,wall-right",
        "move r1c1!link-below,link-right",
        "move r1c1!link-below,link-right,2",
    ]
    with pytest.raises(PuzzleError, match="Line 3"):
        pz.resume(grid.save().replace("r3c2!", "r4c4!"))


@pytest.mark.parametrize("side", WRONG, ids=str)
def test_a_wrong_side_is_the_first_mistake_and_proof_mode_refuses_it(side):
    grid = pz.play(PUZZLE).hint()  # The solution that this keeps must not hide the mistake.
    draw(grid, side)
    assert f"move 1, which says that {side.clause}" in words(grid.mark("r2c4", 2).hint().view())
    assert "-" not in repr(grid.hint().view().board.text) and not grid.hint().position.sides
    proving = pz.play(PUZZLE, mode="proof")
    assert "Wrong: not played" in words(draw(proving, side)) and not proving.position.sides


def test_a_hint_draws_a_side_and_proof_mode_accepts_only_what_is_proved():
    proved, other = RIGHT[:2]

    @pz.technique("told", level=1)
    def told(position):
        """It was given."""
        if proved not in position.sides:
            yield Step(ruled_out=notes_for([proved]), text="So it is.")

    grid = pz.play(PUZZLE, techniques=[told])
    for _ in range(4):
        assert "≠" not in grid.hint().view().board._repr_svg_()
    assert grid.position.sides == [proved]
    grid = pz.play(PUZZLE, mode="proof", techniques=[told])
    assert "Not yet justified" in words(draw(grid, other))
    assert "Justified" in words(draw(grid, proved)) and grid.position.sides == [proved]


def test_a_side_can_be_supposed_in_pencil():
    grid = pz.play(PUZZLE).mark("r2c1", 2).what_if().wall("r1c1 r1c2")
    assert "What if a wall parts r1c1 from r1c2?" in words(view := grid.view())
    assert "≠" not in view.board._repr_svg_() and not grid.position.sides
    while not grid.game.pencil.proved:
        assert grid.hint().view().tone != "warn"
    assert grid.conclude().position.sides == [Side((0, 0), (0, 1), True)]


@pytest.mark.parametrize("where", ["r1c1", "r1c1 r2c2", "r1c1 r1c1", "r4c4 r4c5"])
def test_cells_that_share_no_side_are_refused(where):
    with pytest.raises(PuzzleError):
        pz.play(PUZZLE).wall(where)


def test_other_puzzles_have_no_sides():
    grid = pz.play(pz.parse("akari\n..\n.."))
    assert not any(tool.sides for tool in grid.view().tools)
    with pytest.raises(PuzzleError, match="no walls"):
        grid.link("r1c1 r1c2")
