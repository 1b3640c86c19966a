import json
from itertools import islice
from pathlib import Path
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.engine import steps
from puzzlelib.puzzles.fillomino import Fillomino
from puzzlelib.puzzles.fillomino._fast.geometry import Geometry, members
from puzzlelib.puzzles.fillomino._fast.windows import through_window
from puzzlelib.puzzles.fillomino.generator import solved_grid
from puzzlelib.support.sides import Side, notes_for, true_in
from tests.benchmarks.fillomino import easy
from tests.fillomino import brute

LINES = (Path(__file__).parents[1] / "data" / "edge-cases.jsonl").read_text("utf-8").splitlines()
EDGE_CASES = [case for case in map(json.loads, LINES) if case["kind"] == "fillomino"]


def grid(text):
    return Fillomino.read(text.replace("/", "\n"))


def random_puzzle(rng):
    """Often ambiguous, sometimes impossible, half the time a variant."""
    height, width = rng.choice([(3, 3), (2, 5), (4, 2), (1, 7), (2, 3)])
    _, rows = rng.choice(brute.partitions(height, width))
    symbols = [[rng.choice([str(n)] * 3 + ["."] * 5 + ["?"]) for n in row] for row in rows]
    if rng.random() < 0.15:
        symbols[0][0] = str(rng.randint(1, 5))
    plain = Fillomino(symbols)
    edges = [(a, b) for a in plain.cells for b in plain.neighbours(a) if a < b]
    return Fillomino(symbols, rng.random() < 0.35, rng.sample(edges, rng.choice([0, 0, 0, 1, 2])))


@pytest.mark.parametrize(("height", "width", "count"), [(2, 2, 5), (2, 3, 33), (3, 3, 445)])
def test_empty_grids(height, width, count):
    found = [s.rows for s in pz.solutions(Fillomino([["."] * width] * height))]
    assert len(found) == len(set(found)) == count == len(brute.partitions(height, width))


def test_regions_have_no_largest_size():
    assert len(list(pz.solutions(grid("3 2 ./. 3 ./. . .")))) == 2
    assert [s.rows for s in pz.solutions(grid("1 ./. ."))] == [((1, 3), (3, 3))]


@pytest.mark.parametrize("case", EDGE_CASES, ids=lambda case: case["title"])
def test_edge_cases(case):
    puzzle = pz.parse(case["puzzle"], "fillomino")
    assert sorted(map(repr, pz.solutions(puzzle))) == sorted(case["solutions"])
    assert pz.explain(puzzle).status == ("solved" if case["solutions"] else "impossible")


def test_solutions_and_check_equal_brute_force():
    rng, counts = Random(1), set()
    for _ in range(120):
        puzzle = random_puzzle(rng)
        expected = brute.solutions(puzzle)
        assert sorted(s.rows for s in pz.solutions(puzzle)) == sorted(expected), puzzle
        counts.add(min(len(expected), 2))
        for _, rows in rng.sample(brute.partitions(puzzle.height, puzzle.width), 3):
            assert (not pz.check(puzzle, rows)) == (rows in expected)
    assert counts == {0, 1, 2}


def test_no_technique_denies_a_solution():
    rng, fired = Random(2), set()
    for _ in range(450):
        puzzle = random_puzzle(rng)
        if not (everything := sorted(brute.solutions(puzzle))):
            continue
        truth = rng.choice(everything)
        position = pz.position(
            puzzle, {(r, c): truth[r][c] for r, c in rng.sample(puzzle.cells, rng.randint(0, 3))}
        )
        notes = {
            (r, c): {n for n in range(1, 8) if n != truth[r][c] and rng.random() < 0.3}
            for r, c in position.open_cells()
        }
        pairs = [(a, b) for a in position.open_cells() for b in puzzle.links[a] if a < b]
        marked = [(a, b) for a, b in pairs if not position[b] and rng.random() < 0.15]
        sides = [Side(a, b, truth[a[0]][a[1]] == truth[b[0]][b[1]]) for a, b in marked]
        position = position.rule_out(notes).rule_out(notes_for(sides))
        if rng.random() < 0.3 and (late := position.open_cells()[:1]):
            position = position.place({(r, c): truth[r][c] for r, c in late})
        left = [
            s for s in everything if all(position.allows((r, c), s[r][c]) for r, c in puzzle.cells)
        ]
        left = [pz.Position(puzzle, s) for s in left]
        left = [s for s in left if all(side.true_in(s) for side in sides)]
        for technique in pz.techniques("fillomino"):
            few = len(left) < 3 or technique.level < 5  # or else "suppose" tries everything in vain
            for step in islice(
                steps(technique, position), few * (1 if technique.level == 5 else 20)
            ):
                fired.add(technique.name)
                claims = [(cell, n, True) for cell, n in step.placed.items()]
                claims += [(cell, n, False) for cell, ns in step.ruled_out.items() for n in ns]
                assert all(true_in(s, claim) for s in left for claim in claims), (position, step)
    assert fired == {technique.name for technique in pz.techniques("fillomino")}


def test_a_large_grid_is_solved_through_windows():
    puzzle = easy(60)
    verdict = pz.solve(puzzle)
    assert verdict.status == "unique"
    assert not pz.check(puzzle, verdict.solutions[0])


def test_a_window_never_takes_its_edge_for_a_wall():
    rng, found = Random(4), 0
    for _ in range(80):
        full = solved_grid(9, 9, rng, borders=6)
        truth = full.givens()
        numbers = {cell: n for cell, n in truth.items() if rng.random() < 0.6}
        news = through_window(full, numbers, (rng.randrange(4), rng.randrange(4)), 5)
        assert news.items() <= truth.items()
        found += len(news)
    assert found > 50


def test_bit_tricks_equal_their_definitions():
    rng = Random(5)
    for _ in range(200):
        puzzle = random_puzzle(rng)
        geometry = Geometry(puzzle.height, puzzle.width, puzzle.borders)
        cells = set(rng.sample(puzzle.cells, rng.randint(1, 6)))
        packed = geometry.pack(cells)
        assert (
            list(geometry.unpack(packed))
            == sorted(cells)
            == list(map(geometry.cell, members(packed)))
        )
        near = {
            b for a in cells for b in brute.sides(a) if (min(a, b), max(a, b)) not in puzzle.borders
        }
        expected = cells | (near & set(puzzle.cells))
        assert set(geometry.unpack(geometry.spread(packed) & geometry.everything)) == expected
        assert geometry.is_rectangle(packed) == brute.is_rectangle(cells)
        if not puzzle.borders:
            flooded = geometry.flood(geometry.bit(min(cells)), packed, 99)
            assert set(geometry.unpack(flooded)) == max(brute.groups(min(cells), cells), key=len)


def test_a_spent_budget_is_reported():
    empty = Fillomino([["."] * 100] * 100)
    assert pz.solve(empty, budget=100_000).status == "unknown"
    assert pz.explain(empty, budget=100_000).status == "unknown"
