"""A grid does what the hand meant, and shows what its arguments rest on."""

import pytest

import puzzlelib as pz
from puzzlelib.course import activities
from puzzlelib.course.labs.what_if import what_if
from puzzlelib.puzzles.minesweeper.puzzle import MINE, SAFE
from tests.game.boards import press, slide, stroke, typed, words

SMALL = pz.parse("fillomino\n4 . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .")
LARGE = pz.parse(str(SMALL).replace("4", "11"))
CELL = (4, 4)
TYPED_IN = {
    "grid": (pz.play, lambda grid: grid.position[CELL]),
    "editor": (pz.editor, lambda editor: editor.puzzle.givens().get(CELL)),
}


@pytest.mark.parametrize("sort", TYPED_IN)
@pytest.mark.parametrize(
    ("puzzle", "first", "held", "meant"),
    [
        (SMALL, 3, False, 2),
        (SMALL, 1, False, 2),
        (LARGE, 3, False, 2),
        (LARGE, 1, False, 12),
        (SMALL, 1, True, 12),
    ],
)
def test_quick_digits_join_only_near_the_clues(sort, puzzle, first, held, meant):
    make, read = TYPED_IN[sort]
    typed(thing := make(puzzle), CELL, first)
    typed(thing, CELL, 10 * first + 2, amends=True, held=held)
    assert read(thing) == meant


@pytest.mark.parametrize("sort", TYPED_IN)
@pytest.mark.parametrize(
    "between",
    [
        lambda thing: press(thing, "undo"),
        lambda thing: thing.undo(),
        lambda thing: slide(thing, 0),
        lambda thing: stroke(thing, "number", (2, 2)),
        lambda thing: typed(thing, (2, 2), 1),
    ],
)
def test_digits_never_join_across_another_action(sort, between):
    make, read = TYPED_IN[sort]
    typed(thing := make(LARGE), CELL, 1)
    between(thing)
    typed(thing, CELL, 12, held=True)
    assert read(thing) == 2


def test_no_cell_is_an_answer_of_its_own():
    asked = activities.act03.eight.ask()
    assert [(c.name, c.enabled) for c in asked.view().choices] == [
        ("commit", False),
        ("none", True),
    ]
    press(asked, "commit")
    assert not asked.committed
    assert [c.enabled for c in stroke(asked, "choose", (0, 0)).choices] == [True, False]
    stroke(asked, "choose", (0, 0))
    assert "You said: no cell" in words(press(asked, "none"))


def test_a_refuted_supposition_still_counts_once_its_cell_is_filled():
    puzzle = pz.parse("fillomino\n2 2 . 3\n. 1 . .\n. 5 . 2\n. . 3 3")
    lab = what_if(puzzle).what_if().mark("r2c4", 3)
    assert any(lab.hint().view().choices for _ in range(30)) and lab.conclude().reached
    assert lab.mark("r2c4", 2).reached and pz.resume(lab.save()).game.used()
    assert not lab.erase("r2c4").erase("r2c4").mark("r2c4", 2).reached


def test_a_justified_note_still_counts_once_its_cell_is_filled():
    grid = pz.play(pz.parse("fillomino\n1 . 2"), mode="proof").note("r1c2", 1)
    [noted] = grid.game.used()
    assert noted in (used := grid.mark("r1c2", 2).game.used()) and len(used) == 2


def test_the_eliminations_that_a_move_rests_on_are_told():
    told = 0
    for seed in range(4):
        puzzle = pz.generate("fillomino", 5, 5, level=3, seed=seed)
        grid = pz.play(puzzle, mode="proof")
        for step in pz.explain(puzzle).steps:
            for cell, value in step.placed.items():
                told += "ruled out first" in words(grid.mark(cell, value).view())
    assert told


def test_a_mine_that_was_never_flagged_is_shown():
    game = pz.minesweeper(seed=1, mode="proof").open("r5c5")
    steps = pz.explain(game.puzzle).steps
    mines = {cell for step in steps for cell, value in step.placed.items() if value == MINE}
    step = next(s for s in steps if SAFE in s.placed.values() and mines & {*s.because})
    view = game.open(min(step.placed)).view()
    assert game.game.remark.premises == dict.fromkeys(mines & {*step.because}, MINE)
    assert "ringed" in words(view) and "dashed ring" in str(view.notice)


@pytest.mark.parametrize("seed", range(4))
def test_a_hint_that_goes_against_a_flag_says_so_at_each_stage(seed):
    game, against = pz.minesweeper(seed=seed).open("r5c5"), 0
    game.flag(game.position.open_cells())
    while not game.solved:
        flags, said = set(game.game.flags), [words(game.hint().view()) for _ in range(3)]
        assert all("against your flag" in each for each in said[:2])
        against += bool(flags - game.game.flags)
    assert against
