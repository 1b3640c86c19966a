import pytest

import puzzlelib as pz
from tests.engine.takuzu import Takuzu
from tests.game.boards import LAMPS, TEE, finish_by_hints, press, stroke, typed, words


def row(grid, r=0):
    return repr(grid.position).splitlines()[r]


def test_a_drag_is_one_move_and_spares_other_marks():
    grid = pz.play(TEE).mark((1, 1), 0)
    stroke(grid, 1, (1, 0), (1, 1), (1, 2))
    assert row(grid, 1) == "#.#??"
    assert row(grid.undo(), 1) == "?.???"
    assert row(grid.redo(), 1) == "#.#??"


def test_a_stroke_from_its_own_mark_rubs_out():
    grid = pz.play(TEE).mark("r1c1 r1c2").mark("r1c3", 0)
    stroke(grid, 1, (0, 0), (0, 1), (0, 2))
    assert row(grid) == "??.??"


def test_a_new_move_drops_what_could_be_redone():
    assert row(pz.play(TEE).mark("r1c1").undo().mark("r1c2").redo()) == "?#???"


def test_a_restart_can_be_undone():
    grid = pz.play(TEE, position={(0, 4): 1}).mark("r1c1")
    assert row(grid.restart()) == "????#"
    assert row(grid.undo()) == "#???#"


def test_givens_cannot_be_changed():
    grid = pz.play(LAMPS).mark("r2c2").erase("r2c4")
    assert grid.position == pz.Position.start(LAMPS)
    assert not grid.game.history.moves


def test_any_solution_counts_and_crosses_are_optional():
    for solution in pz.solutions(LAMPS):
        grid = pz.play(LAMPS)
        for cell in solution.cells_with(1):
            assert not grid.solved
            grid.mark(cell)
        assert grid.solved
        assert grid.view().tone == "good"


def test_a_broken_rule_is_said_in_words():
    view = stroke(pz.play(LAMPS).mark("r1c1"), 1, (0, 4))
    assert view.tone == "bad"
    assert "r1c1 and r1c5" in words(view)


@pytest.mark.parametrize(
    ("where", "value"), [((4, 0), 1), ((-1, 0), 1), ("r0c1", 1), ("a1", 1), (3, 1), ((0, 0), 2)]
)
def test_a_senseless_move_is_refused(where, value):
    with pytest.raises(pz.PuzzleError):
        pz.play(TEE).mark(where, value)


@pytest.mark.parametrize("options", [{"mode": "hard"}, {"name": 3}, {"techniques": ["nope"]}])
def test_bad_options_are_refused(options):
    with pytest.raises(pz.PuzzleError):
        pz.play(TEE, **options)


@pytest.fixture
def regions():
    return pz.play(pz.parse("fillomino\n3 . . .\n. . . .\n. . . .\n. . . ."))


def test_two_digits_are_one_move(regions):
    typed(regions, (3, 3), 1)
    typed(regions, (3, 3), 12, held=True)
    assert regions.position[3, 3] == 12
    assert regions.undo().position[3, 3] is None


def test_a_drag_spreads_a_number_or_a_note(regions):
    stroke(regions, "number", (0, 0), (0, 1), (0, 2))
    stroke(regions, "note", (0, 0), (1, 0))
    assert row(regions) == "3 3 3 ."
    assert regions.position.notes() == {(1, 0): {3}}


def test_notes_are_moves(regions):
    typed(regions, (1, 1), 2, "note")
    typed(regions, (1, 1), 1, "note")
    typed(regions, (1, 1), 13, "note", held=True)
    assert regions.position.ruled_out((1, 1)) == {2, 13}
    assert regions.undo().position.ruled_out((1, 1)) == {2}
    assert regions.note((1, 1), 2).position.notes() == {}
    assert regions.undo().erase((1, 1)).position.notes() == {}


def test_a_students_puzzle_plays_unchanged():
    grid = pz.play(Takuzu.read("11..\n....\n.0.0\n..1."))
    assert [tool.key for tool in grid.view().tools] == ["1", "0"]
    assert "Three equal digits" in words(stroke(grid, 1, (0, 2)))
    press(grid, "undo")
    assert pz.resume(grid.mark((0, 2), 0).save()).position == grid.position
    assert finish_by_hints(pz.play(pz.generate("takuzu", 4, 4, seed=1))).solved
