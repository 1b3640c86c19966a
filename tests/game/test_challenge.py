import statistics

import pytest

import puzzlelib as pz
from tests.game.boards import press, stroke


@pytest.fixture
def grid():
    return pz.challenge(seed=1)


def cells_with(grid, value):
    return pz.solve(grid.puzzle).solutions[0].cells_with(value)


@pytest.mark.parametrize(("size", "errors"), [(10, 12), (15, 25)])
def test_the_errors_allowed_grow_with_the_grid(size, errors):
    allowed = [pz.challenge(size, seed).allowed for seed in range(7)]
    assert abs(statistics.median(allowed) - errors) <= 2


def test_an_error_is_crossed_for_good_and_counted_once(grid):
    empty = cells_with(grid, 0)[0]
    grid.mark(empty).mark(empty).erase(empty)
    assert (grid.errors, grid.position[empty]) == (1, 0)
    assert [gauge.value for gauge in grid.view().gauges] == [0, 1]


def test_a_drag_stops_at_its_first_error(grid):
    filled, empty = cells_with(grid, 1), cells_with(grid, 0)
    stroke(grid, 1, filled[0], empty[0], empty[1], filled[1])
    assert (grid.errors, grid.position.cells_with(1)) == (1, filled[:1])


def test_a_full_gauge_loses_and_ends_the_game(grid):
    for cell in cells_with(grid, 0)[: grid.allowed]:
        assert not grid.lost
        grid.mark(cell)
    assert grid.lost and not grid.mark(cells_with(grid, 1)).solved
    assert pz.resume(grid.save()).lost
    assert grid.restart().mark(cells_with(grid, 1)).solved


def test_there_is_one_hint_and_no_undo(grid):
    after = grid.hint().hint().hint().hint().position
    assert after != pz.Position.start(grid.puzzle)
    assert not grid.view().buttons[0].enabled
    assert grid.hint().hint().hint().hint().position == after
    with pytest.raises(pz.PuzzleError):
        grid.undo()


def test_a_seed_repeats_the_series_of_grids(grid):
    first, other = grid.puzzle, pz.challenge(seed=1)
    press(grid, "new_grid")
    assert other.puzzle == first != grid.puzzle == other.new_grid().puzzle


@pytest.mark.parametrize("size", [0, 31, "10", 7.5])
def test_a_bad_size_is_refused(size):
    with pytest.raises(pz.PuzzleError):
        pz.challenge(size)
