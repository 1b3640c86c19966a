"""`audit` on puzzles of one's own, and `novelty`."""

from dataclasses import replace

import pytest

import puzzlelib as pz

KINDS = ["akari", "nonogram", "fillomino", "minesweeper"]


def wrong_when_wide(position):
    """Right on every small grid, since it never fires there."""
    if position.puzzle.width > 11 and position.open_cells():
        yield dict.fromkeys(position.open_cells(), 1)


def test_own_puzzles_show_what_small_ones_cannot():
    puzzles = [pz.generate("akari", 5, 12, seed=seed) for seed in range(2)]
    assert pz.audit(wrong_when_wide, "akari", puzzles=10).fired == 0
    for given in (puzzles, iter(puzzles), puzzles[0], [pz.position(puzzles[0])]):
        position, step, solution = pz.audit(wrong_when_wide, puzzles=given).counter_example
        assert pz.check(position.puzzle, solution) == []
        assert any(solution[cell] != value for cell, value in step.placed.items())
    assert not pz.novelty(wrong_when_wide, puzzles=puzzles)
    assert "unsound" in repr(pz.novelty(wrong_when_wide, puzzles=puzzles))


@pytest.mark.parametrize(
    ("puzzles", "cause"),
    [
        ([], "list of puzzles"),
        (["akari\n.."], "list of puzzles"),
        ([pz.parse("akari\n.."), pz.parse("fillomino\n1")], "not fillomino"),
        ([pz.parse("akari\n.."), pz.parse("akari\n4.")], "Puzzle 2 has no solution"),
    ],
)
def test_puzzles_that_test_nothing_are_refused(puzzles, cause):
    with pytest.raises(pz.PuzzleError, match=cause):
        pz.audit(pz.techniques("akari")[0], puzzles=puzzles)


def test_a_list_is_never_passed_unfinished():
    with pytest.raises(pz.BudgetSpent):
        pz.audit("suppose", puzzles=[pz.generate("akari", 7, 7, seed=1)] * 9, budget=20_000)


@pytest.mark.parametrize("kind", KINDS)
def test_a_technique_is_new_below_its_level_and_its_copy_is_not_at_it(kind):
    puzzle = pz.generate(kind, 6, 6, level=2, seed=1)
    own = next(s.technique for s in pz.explain(puzzle).steps if s.technique.level == 2)
    copy = replace(own, name="mine")
    same = pz.novelty(copy, puzzles=[puzzle])
    assert same.audit.passed and not same and "same cells" in repr(same)
    new = pz.novelty(copy, level=1, puzzles=[puzzle])
    assert new and "<svg" in new._repr_svg_()
    for position, step, cells in new.gains:
        easy = pz.techniques(kind, 1)
        without = pz.explain(puzzle, easy, position).position
        helped = pz.explain(puzzle, easy, position.after(step)).position
        assert cells and all(without[c] is None and helped[c] is not None for c in cells)
