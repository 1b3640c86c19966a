import pytest

import puzzlelib as pz
from puzzlelib.puzzles.minesweeper import forced
from tests.game.boards import finish_by_hints, press, stroke, words


def field(*mines, height=2, width=4, click=(0, 0)):
    return pz.Minefield(height, width, set(mines), click)


COIN_TOSS = field((0, 3)), field((1, 3))  # both show 001. on each row


@pytest.fixture
def grid():
    return pz.minesweeper(seed=2, first_click=(4, 4))


def test_mines_are_laid_after_the_first_click_and_spare_it():
    grid = pz.minesweeper(seed=1)
    assert grid.field is None
    stroke(grid, "open", (0, 8))
    assert grid.field.guaranteed and grid.puzzle.numbers[0, 8] == 0
    assert set(grid.puzzle.clues) == grid.field.opening((0, 8))


@pytest.mark.parametrize("size", [(9, 9, 10), (16, 16, 40)])
def test_hints_alone_win(size):
    grid = finish_by_hints(pz.minesweeper(*size, seed=5))
    assert grid.solved and "Won" in words(grid.view())


def test_a_hint_points_and_names_without_opening(grid):
    before = grid.position
    remark = grid.hint().game.remark
    assert set(remark.highlight) <= set(forced(grid.puzzle))
    assert str(pz.hint(grid.puzzle).technique.title) in repr(remark)
    assert grid.hint().position == before


def test_a_wrong_flag_is_no_premise_and_is_not_given_away(grid):
    plain = repr(pz.minesweeper(seed=2, first_click=(4, 4)).hint().hint().game.remark)
    safe = [cell for cell in grid.position.open_cells() if cell not in grid.field.mines]
    assert repr(grid.flag(safe).hint().hint().game.remark) == plain
    assert finish_by_hints(grid).solved


def test_a_satisfied_number_opens_around_it():
    grid = pz.play(field((0, 0), (2, 3), height=3, click=(1, 1)))
    assert len(grid.open((1, 1)).puzzle.clues) == 1
    grid.flag((0, 0)).open((0, 0)).open((1, 1))
    assert not grid.lost and len(grid.puzzle.clues) >= 8
    assert grid.restart().flag((0, 1)).open((1, 1)).lost


def test_a_loss_shows_what_was_provable(grid):
    safe = {cell for cell, value in forced(grid.puzzle).items() if value == 0}
    grid.open(min(grid.field.mines))
    assert grid.lost and set(grid.game.remark.highlight) == safe != set()
    assert grid.open(min(safe)).position[min(safe)] is None
    assert "some guess was needed" in repr(pz.play(COIN_TOSS[0]).open((0, 3)))


def test_when_nothing_is_forced_two_layouts_disagree():
    remark = pz.play(COIN_TOSS[0]).hint().game.remark
    (cell,), (one, other) = remark.highlight, remark.examples
    assert (one[cell], other[cell]) == (1, 0)
    assert not pz.check(one.puzzle, one) and not pz.check(one.puzzle, other)


def test_a_spent_budget_is_not_nothing_is_forced(grid, monkeypatch):
    monkeypatch.setattr("puzzlelib.game.minesweeper.advice.DEFAULT_BUDGET", 0)
    assert "ran out of budget" in repr(grid.hint())


@pytest.mark.parametrize("act", ["open", "flag"])
def test_two_secrets_with_one_board_get_one_judgement(act):
    grids = [getattr(pz.play(secret, mode="proof"), act)((0, 3)) for secret in COIN_TOSS]
    assert grids[0]._repr_svg_() == grids[1]._repr_svg_()
    (layout,) = grids[0].game.remark.examples
    assert layout[0, 3] == (act == "open")
    assert not grids[0].game.over
    assert grids[0].hint()._repr_svg_() == grids[1].hint()._repr_svg_()


def test_proof_mode_judges_each_cell_as_the_numbers_do():
    start = pz.minesweeper(seed=2, first_click=(4, 4))
    certain = forced(start.puzzle)
    for cell in start.position.open_cells():
        grid = pz.play(start.field, mode="proof").open(cell)
        expected = {0: "justified", 1: "wrong", None: "unjustified"}[certain.get(cell)]
        assert grid.game.verdict == expected
        assert (cell in grid.open(cell).puzzle.clues) == (expected == "justified")
        assert not grid.lost


def test_an_unavoidable_guess_goes_through_at_the_second_click():
    assert pz.play(COIN_TOSS[0], mode="proof").open((1, 3)).open((1, 3)).solved


def test_the_counter_is_used_only_when_it_is_on(grid):
    assert grid.puzzle.mines is None
    assert pz.minesweeper(seed=2, first_click=(4, 4), counter=True).puzzle.mines == 10


def test_an_ordinary_board_is_dealt_only_once_the_player_accepts_it():
    grid = pz.minesweeper(seconds=0, first_click=(4, 4))
    assert "No guess-free board" in str(grid.view().notice) and not grid.view().badge
    press(grid, "new_deal")
    assert grid.open((0, 0)).field is None and pz.resume(grid.save()).field is None
    press(grid, "accept_ordinary")
    for game in (grid, pz.resume(grid.save())):
        assert game.puzzle.numbers[0, 0] == 0 and not game.view().badge
        assert "This is an ordinary board" in str(game.view().notice)
        assert "accept_ordinary" not in [button.name for button in game.view().buttons]
    assert not pz.minesweeper(no_guess=False, first_click=(4, 4)).view().notice


@pytest.mark.parametrize(
    "options",
    [{"mines": 73}, {"first_click": (9, 0)}, {"height": 0}, {"seconds": -1}, {"seed": 1.5}],
)
def test_an_impossible_game_is_refused_at_once(options):
    with pytest.raises(pz.PuzzleError):
        pz.minesweeper(**options)


def test_a_click_off_the_board_is_refused(grid):
    with pytest.raises(pz.PuzzleError):
        grid.open((9, 9))
