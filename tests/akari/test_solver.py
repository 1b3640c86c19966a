from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.puzzles.akari import Akari, solver
from puzzlelib.puzzles.akari._fast import bands, packing
from puzzlelib.puzzles.akari._fast.geometry import members
from tests.akari import brute


def small_puzzles(seed, count):
    rng = Random(seed)
    for n in range(count):
        yield rng, brute.random_puzzle(rng, rng.randint(1, 4), rng.randint(1, 5), honest=n % 4 > 0)


def test_solutions_are_those_of_brute_force_from_any_position():
    for rng, puzzle in small_puzzles(1, 250):
        expected = brute.all_solutions(puzzle.grid)
        assert sorted(map(sorted, map(brute.bulbs_of, pz.solutions(puzzle)))) == sorted(
            map(sorted, expected)
        )
        marks = {cell: int(rng.random() < 0.3) for cell in puzzle.white if rng.random() < 0.2}
        fitting = {s for s in expected if all((cell in s) == v for cell, v in marks.items())}
        assert set(map(brute.bulbs_of, pz.solutions(puzzle, marks))) == fitting


def test_working_by_bands_loses_no_solution(monkeypatch):
    rng = Random(2)
    puzzles = [brute.random_puzzle(rng, 9, 4, honest=n % 5 > 0) for n in range(60)]
    expected = [set(pz.solutions(puzzle)) for puzzle in puzzles]
    monkeypatch.setattr(solver, "LARGE", 0)
    monkeypatch.setattr(bands, "BAND", 4)
    for patience in (1, 40):
        monkeypatch.setattr(bands, "PATIENCE", patience)
        assert [set(pz.solutions(puzzle)) for puzzle in puzzles] == expected


def test_each_bit_trick_matches_its_definition():
    rng = Random(3)
    for _ in range(150):
        puzzle = brute.random_puzzle(rng, rng.randint(1, 9), rng.randint(1, 9))
        grid, light = packing.geometry_of(puzzle.grid), brute.beams(puzzle.grid)
        some = {cell for cell in puzzle.white if rng.random() < 0.4}

        def bits(cells, stride=grid.stride):
            return sum(1 << r * stride + c for r, c in set(cells))

        assert grid.white == bits(puzzle.white)
        assert list(members(bits(some))) == [bits([cell]) for cell in sorted(some)]
        for axis, spread in enumerate((grid.across, grid.down)):
            seen = {a: sum(a[axis] == b[axis] for b in light[a] & some) for a in light}
            once, twice = (bits(a for a in seen if seen[a] >= n) for n in (1, 2))
            assert spread(bits(some)) == once
            assert grid.crowded(bits(some))[axis::2] == (once, twice)
        extra = {wall: brute.beside(wall, some) - n for wall, n in puzzle.numbers.items()}
        fewer, more = bits(w for w in extra if extra[w] < 0), bits(w for w in extra if extra[w] > 0)
        spare = [wall for wall in extra if extra[wall] == 1 and puzzle.numbers[wall]]
        assert grid.sides(bits(some)) == (fewer, more, bits(spare))
        corners = [
            (i, j)
            for r, c in spare
            for i in (r - 1, r + 1)
            for j in (c - 1, c + 1)
            if {(r, j), (i, c)} <= some
        ]
        assert grid.corners(bits(spare), bits(some)) == bits(corners)
        sources = [light[cell] & some for cell in puzzle.white]
        hopeless = bits(cell for cell in puzzle.white if not light[cell] & some)
        needed = bits(min(cells) for cells in sources if len(cells) == 1)
        assert grid.only_sources(bits(some), grid.white) == (hopeless, needed)


@pytest.mark.parametrize("level", [1, 2])
def test_settling_finds_what_the_easy_techniques_find(level):
    rng = Random(level)
    for _ in range(60):
        puzzle = brute.random_puzzle(rng, 6, 7)
        quick = solver.AkariSolver(puzzle)
        reached = quick.position(quick.geometry.settle(quick.geometry.start, level=level))
        assert reached == pz.explain(puzzle, pz.techniques("akari", level)).position


def test_large_grids_need_no_recursion_and_respect_the_budget():
    empty = Akari((".",) * 100 for _ in range(100))
    assert pz.solve(empty).status == "several"
    assert pz.solve(empty, budget=5000).status == "unknown"
    assert pz.explain(empty, budget=50_000).status == "unknown"
    assert pz.explain(Akari(("#.", ".#")[r % 2] * 20 for r in range(100))).solved
