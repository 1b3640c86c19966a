"""Dealing, held against an independent player."""

from collections import Counter
from itertools import combinations, count
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib import Minefield
from puzzlelib.puzzles.minesweeper import minefield
from puzzlelib.puzzles.minesweeper._fast.prover import Prover
from tests.minesweeper import brute


@pytest.mark.parametrize(("size", "counter"), [((7, 8, 11), False), ((4, 5, 5), True)])
def test_the_referee_accepts_exactly_the_fair_layouts(size, counter):
    fields = [Minefield.ordinary(*size, (seed % 3, 1), seed) for seed in range(150)]
    verdicts = [field.is_fair(counter) for field in fields]
    assert verdicts == [brute.can_be_won(field, counter) for field in fields]
    assert 20 < sum(verdicts) < 130


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_the_referee_proves_what_the_techniques_prove(level):
    for seed in range(25):
        field = Minefield.ordinary(6, 9, 13, (0, 0), seed)
        opened = Random(seed).sample(sorted(field.safe_cells), 22)
        prover = Prover(6, 9, field.mines)
        unproved = prover.cells(prover.unproved(prover.bits(opened), level))
        explanation = pz.explain(field.visible(opened), pz.techniques("minesweeper", level))
        assert list(unproved) == explanation.position.open_cells()


@pytest.mark.parametrize("size", [(9, 9, 10), (8, 12, 18), (1, 12, 1), (3, 3, 0)])
def test_a_dealt_board_is_won_by_an_independent_player_and_by_hints(size):
    for seed in range(5):
        field = Minefield.no_guess(*size, (0, 2), seed)
        assert field == Minefield.no_guess(*size, (0, 2), seed)
        assert (field.guaranteed, len(field.mines), field.number((0, 2))) == (True, size[2], 0)
        assert brute.can_be_won(field)
        opened, proved = set(field.opening((0, 2))), set()
        while opened != field.safe_cells:
            for cell, value in pz.hint(field.visible(opened), proved).placed.items():
                assert (cell in field.mines) == value
                opened |= field.opening(cell)
                proved |= {cell} if value else set()


def test_two_secrets_with_one_visible_board_give_one_hint():
    one, other = (Minefield(3, 4, {(1, 1), far}) for far in [(2, 3), (2, 0)])
    opened = [(0, 0), (0, 1), (0, 2), (0, 3)]
    hints = [pz.hint(field.visible(opened, counter=True)) for field in (one, other)]
    assert one != other and hints[0] is not None
    assert hints[0] == hints[1] and str(hints[0]) == str(hints[1])


def test_rejection_is_uniform_over_the_fair_layouts():
    places = [(r, c) for r in range(3) for c in range(4) if r > 1 or c > 1]
    every = [Minefield(3, 4, mines, (0, 0)) for mines in combinations(places, 2)]
    fair = {field for field in every if brute.can_be_won(field)}
    dealt = Counter(Minefield.no_guess(3, 4, 2, (0, 0), seed) for seed in range(100 * len(fair)))
    assert set(dealt) == fair and 1 < len(fair) < len(every)
    assert all(65 < times < 135 for times in dealt.values())


def test_a_seeded_deal_counts_draws_and_ignores_the_clock():
    assert Minefield.no_guess(9, 9, 10, (4, 4), seed=1, seconds=0).guaranteed
    with pytest.raises(pz.PuzzleError, match=r"draws: 3.*max_draws"):
        Minefield.no_guess(9, 9, 50, (4, 4), seed=1, max_draws=3)
    with pytest.raises(pz.PuzzleError, match="draws: 0"):
        Minefield.no_guess(9, 9, 10, (4, 4), seed=1, budget=0)


def test_a_live_deal_raises_when_its_time_is_up(monkeypatch):
    ticks = count()
    monkeypatch.setattr(minefield.time, "perf_counter", lambda: next(ticks) / 10)
    with pytest.raises(pz.PuzzleError, match=r"draws: 2.*seconds"):
        Minefield.no_guess(2, 3, 1, (0, 0))  # always a coin toss; two draws fit in 250 ms


def test_zeros_open_their_neighbours():
    field = Minefield.read("...*.\n...*.")
    assert field.opening((0, 0)) == {(r, c) for r in range(2) for c in range(3)}
    assert (field.opening((0, 4)), field.opening((0, 3))) == ({(0, 4)}, set())
    assert str(field.visible(field.opening((0, 0)), True)) == "minesweeper\nmines 2\n002..\n002.."


def test_text_round_trips():
    for field in (Minefield(1, 1, ()), Minefield.no_guess(6, 7, 12, (5, 0), 3, counter=True)):
        assert vars(Minefield.read(str(field))) == vars(field)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Minefield.no_guess(3, 4, 4, (1, 1)), "room for 3 mines"),
        (lambda: Minefield.check(9, 9, 73), "room for 72 mines"),
        (lambda: Minefield.no_guess(9, 9, 10, (9, 0)), "not on the board"),
        (lambda: Minefield.no_guess(9, 9, 10, (-1, 0)), "not on the board"),
        (lambda: Minefield.no_guess(9, 9, 10, None), "Expected a cell"),
        (lambda: Minefield.ordinary(9, 9, 10, (0.5, 1)), "Expected a cell"),
        (lambda: Minefield.no_guess(9, 9, -1, (0, 0)), "whole number"),
        (lambda: Minefield.no_guess(9, 201, 1, (0, 0)), "200"),
        (lambda: Minefield.no_guess(9, 9, 1, (0, 0), [1]), "seed"),
        (lambda: Minefield.no_guess(9, 9, 1, (0, 0), seconds=-1), "budget"),
        (lambda: Minefield(9, 9, 10), "Expected cells"),
        (lambda: Minefield(2, 2, {(0, 0)}, (0, 0)), "on a mine"),
        (lambda: Minefield(2, 2, {(0, 0)}).visible([(0, 0)]), "is a mine"),
        (lambda: Minefield.read("..\n.1"), "Line 2"),
        (lambda: Minefield.read("first click r1c1\nno guess\n..*\n..."), "needs a guess"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(pz.PuzzleError, match=cause):
        call()
