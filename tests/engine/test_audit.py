import os

import pytest

import puzzlelib as pz
from tests.engine.takuzu import half

KINDS = ["akari", "nonogram", "fillomino", "minesweeper"]


@pytest.mark.parametrize(
    "technique",
    [t for kind in KINDS for t in pz.techniques(kind)],
    ids=lambda t: f"{t.kind}-{t.name}",
)
def test_the_librarys_techniques_pass(technique):
    part = technique.level == 5 and not os.environ.get("PUZZLELIB_FULL")  # the slowest by far
    report = pz.audit(technique, puzzles=15 if part else 60)
    assert report.passed, report


def test_a_sound_technique_of_a_new_kind_passes():
    report = pz.audit(half, "takuzu", puzzles=8)
    assert report.passed
    assert 0 < report.fired <= report.positions


def test_an_unsound_technique_gets_a_small_true_counter_example():
    @pz.technique("beside-a-wall", kind="akari")
    def beside_a_wall(position):
        for cell, symbol in position.puzzle.clues.items():
            if symbol == "#":
                yield pz.Step(dict.fromkeys(position.puzzle.neighbours(cell), 0))

    report = pz.audit(beside_a_wall)
    position, step, solution = report.counter_example
    assert not report
    assert len(position.puzzle.cells) == 2
    assert pz.check(position.puzzle, solution) == []
    assert any(solution[cell] != value for cell, value in step.placed.items())
    assert "A valid solution" in report._repr_svg_()


@pytest.mark.parametrize("kind", KINDS)
def test_reasoning_from_uniqueness_is_caught(kind):
    def first_solution(position):
        solution = next(pz.solutions(position.puzzle, position), position)
        return {cell: solution[cell] for cell in position.open_cells() if solution.complete}

    assert pz.audit(first_solution, kind).counter_example


def test_a_wrong_elimination_is_caught():
    def no_threes(position):
        return pz.Step(ruled_out={cell: {3} for cell in position.open_cells()})

    example = pz.audit(no_threes, "fillomino", puzzles=15).counter_example
    assert {example.solution[cell] for cell in example.cells} == {3}


def test_never_firing_is_not_a_pass():
    report = pz.audit(lambda position: None, "akari", puzzles=3)
    assert report.positions > 0
    assert not report.passed
    assert "not a pass" in repr(report)


def test_a_crash_shows_the_position():
    with pytest.raises(ZeroDivisionError) as caught:
        pz.audit(lambda position: 1 / 0, "akari")
    assert "trying this position" in caught.value.__notes__[0]
