"""What if? Pencil marks prove the opposite of a supposition, and are never the grid's own."""

from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.course.figures.akari import board
from puzzlelib.game.moves import move_between
from tests.game.boards import KINDS, TWINS, press, stroke, typed, words

STUCK = board("..2. .2.x 1... ....")


def stuck(mode="normal"):
    return pz.play(STUCK.puzzle, mode=mode, position=STUCK)


def refuted(mode="normal"):
    return stuck(mode).what_if().mark("r4c1").mark("r2c1 r3c2", 0).mark("r1c2 r2c3")


@pytest.mark.parametrize("mode", ["normal", "proof"])
def test_a_broken_rule_justifies_the_opposite(mode):
    grid = refuted(mode)
    assert grid.position == STUCK
    assert [choice.name for choice in grid.view().choices] == ["conclude"]
    assert "Justified: Contradiction" in words(press(grid, "conclude"))
    assert grid.position == STUCK.place({(3, 0): 0})
    assert pz.resume(grid.save()).game.used() == ["suppose"]


def test_the_opposite_may_be_played_by_hand_while_its_premises_stand():
    def ready():
        easy = [t for t in pz.techniques(STUCK.puzzle) if t.level == 1]
        grid = pz.play(STUCK.puzzle, mode="proof", position=STUCK, techniques=easy)
        assert grid.mark("r4c1", 0).position == STUCK
        return grid.what_if().mark("r4c1").mark("r2c1 r3c2", 0).mark("r1c2 r2c3").take_back()

    assert ready().mark("r4c1", 0).position[3, 0] == 0
    assert ready().mark("r4c1 r4c4", 0).position == STUCK
    assert ready().erase("r2c4").mark("r4c1", 0).position[3, 0] is None


def test_a_second_guess_proves_nothing_until_it_is_rubbed_out():
    grid = stuck().what_if().mark("r4c1")
    assert "proves nothing" in words(stroke(grid, 1, (3, 3)))
    assert "second guess" in str(grid.view().cells[3][3])
    with pytest.raises(pz.PuzzleError, match="Nothing is proved"):
        grid.conclude()
    assert grid.erase("r4c4").mark("r2c1 r3c2", 0).mark("r1c2 r2c3").game.pencil.proved


def test_what_rested_on_a_guess_is_judged_again_without_it():
    grid = pz.play(pz.parse("akari\n.1.\n...\n...\n...")).what_if().mark("r4c1", 0)
    grid.mark("r1c1").mark("r1c3", 0)
    assert grid.game.pencil.guessed == [(0, 0)]
    assert grid.erase("r1c1").game.pencil.guessed == [(0, 2)]


def test_undo_stays_in_pencil_and_the_supposition_takes_everything_with_it():
    grid = refuted()
    assert not grid.undo().game.pencil.proved
    assert grid.redo().game.pencil.proved
    assert grid.erase("r4c1 r2c4").game.pencil.position == STUCK


def test_pencil_marks_neither_solve_the_grid_nor_reach_its_save():
    grid = pz.play(TWINS)
    before = grid.save()
    grid.what_if().mark("r1c1").mark("r1c2 r2c1", 0).mark("r2c2")
    assert "nothing shows that it is forced" in words(grid.view())
    assert not grid.solved
    assert grid.save() == before
    press(grid, "what-if")
    assert grid.game.pencil is None


def test_no_supposition_over_a_broken_rule_nor_in_a_challenge():
    assert stuck().mark("r4c1 r4c4").what_if().game.pencil is None
    challenge = pz.challenge(5, seed=1)
    assert "what-if" not in [button.name for button in challenge.view().buttons]
    with pytest.raises(pz.PuzzleError):
        challenge.what_if()


def test_two_digits_make_one_supposition_and_its_opposite_is_a_note():
    grid = pz.play(pz.parse("fillomino\n1 . .\n. . .")).what_if()
    typed(grid, (0, 1), 1)
    typed(grid, (0, 1), 12, held=True)
    assert grid.game.pencil.supposed == ((0, 1), 12, True)
    typed(grid, (0, 1), 1)
    assert grid.conclude().position.ruled_out((0, 1)) == {1}


@pytest.mark.parametrize("kind", KINDS)
def test_whatever_is_pencilled_only_truths_are_proved(kind):
    rng, puzzle = Random(1), pz.generate(kind, 5, 5, seed=1)
    solution, proofs = pz.solve(puzzle).solutions[0], 0
    for _ in range(25):
        grid = pz.play(puzzle, mode="proof").what_if()
        for _ in range(12):
            cells, roll = rng.sample(list(puzzle.cells), rng.randint(1, 2)), rng.random()
            if roll < 0.35:
                view = press(grid, rng.choice(["undo", "redo", *["hint"] * 6]))
            elif roll < 0.5:
                view = stroke(grid, "erase", *cells)
            elif puzzle.values:
                view = stroke(grid, rng.choice(puzzle.values), *cells)
            else:
                view = typed(grid, cells[0], rng.randint(1, 4), rng.choice(["number", "note"]))
            assert "went wrong" not in words(view)
            if grid.game.pencil.proved:
                before, proofs = grid.position, proofs + 1
                [(cell, value, holds)] = move_between(before, grid.conclude().position).claims(
                    before
                )
                assert (solution[cell] == value) == holds
                break
    assert proofs
