"""Whole nonograms: their text, their rule, the search, the generator and the pictures."""

import json
from pathlib import Path
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.puzzles.nonogram import KIND, PICTURES, Nonogram, gallery
from puzzlelib.puzzles.nonogram.puzzle import read_picture
from puzzlelib.puzzles.nonogram.retouching import fair_changes, flipped
from puzzlelib.shapes import Label
from tests.nonogram.naive import all_solutions, random_picture

EDGE_CASES = Path(__file__).parents[1] / "data" / "edge-cases.jsonl"


def found(puzzle):
    return sorted(map(repr, pz.solutions(puzzle)))


def test_the_search_finds_each_solution_once():
    rng, counts = Random(0), set()
    for _ in range(150):
        size = rng.choice([(1, 5), (3, 3), (4, 4), (3, 6), (5, 4)])
        one, other = (Nonogram.from_picture(random_picture(rng, *size, 0.35)) for _ in range(2))
        shuffled = Nonogram(rng.sample(one.rows, one.height), one.columns)
        for puzzle in (one, shuffled, Nonogram(one.rows, other.columns)):
            expected = all_solutions(puzzle)
            assert found(puzzle) == expected
            counts.add(min(len(expected), 3))
    assert counts == {0, 1, 2, 3}


def test_edge_cases():
    records = map(json.loads, EDGE_CASES.read_text(encoding="utf-8").splitlines())
    records = [record for record in records if record["kind"] == "nonogram"]
    assert records
    for record in records:
        puzzle = pz.parse(record["puzzle"], "nonogram")
        assert found(puzzle) == sorted(record["solutions"])
        assert not any(pz.check(puzzle, answer) for answer in record["solutions"])


@pytest.mark.parametrize(("n", "unique"), [(2, 14), (3, 384)])
def test_how_many_pictures_are_uniquely_solvable(n, unique):
    pictures = (
        [[k >> (n * r + c) & 1 for c in range(n)] for r in range(n)] for k in range(2**n**2)
    )
    assert sum(pz.solve(Nonogram.from_picture(p)).status == "unique" for p in pictures) == unique


def test_givens_are_kept_and_obeyed():
    puzzle = Nonogram([[1], [1]], [[1], [1]], given=[((0, 1), 1)], title="Two dots")
    assert found(puzzle) == [".#\n#."]
    assert pz.parse(str(puzzle)) == puzzle != Nonogram(puzzle.rows, puzzle.columns)


@pytest.mark.parametrize(
    ("clue", "marks", "words"),
    [
        ((), "?#???", "the clue is 0"),
        ((2,), "###??", "a run of 3"),
        ((2,), "#?#?#", "3 cells are filled"),
        ((3,), "..??.", "too many cells are empty"),
        ((2, 1), "#.##.", "read 1 2 instead of 2 1"),
        ((3,), "??.??", "no placement"),
        ((3, 3), "?????", "needs 7 cells"),
    ],
)
def test_a_broken_line_is_said_in_words(clue, marks, words):
    position = pz.position(Nonogram([clue], [(1,)] * 5), marks)
    (violation,) = map(KIND.rules[0].signed, KIND.rules[0].at(position, 0))
    assert words in str(violation)


def test_clues_that_cannot_be_met_are_impossible_and_not_stuck():
    for puzzle, words in [
        (Nonogram([[1], [1]], [[1], [2]]), "add up to 2"),
        (Nonogram([[1, 1], [0]], [[1], [1]]), "needs 3 cells"),
    ]:
        assert pz.solve(puzzle).status == "none"
        assert words in str(pz.explain(puzzle).contradiction)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Nonogram([], []), "1 to 200"),
        (lambda: Nonogram([1, 2], [[1]]), "lists of numbers"),
        (lambda: Nonogram([[1]], [[1.5]]), "column 1"),
        (lambda: Nonogram([[1, 0, 1]], [[1]]), "row 1"),
        (lambda: Nonogram([[10**30]], [[1]]), "row 1"),
        (lambda: Nonogram([[1] * 999], [[1]]), "too many blocks"),
        (lambda: Nonogram([[1]], [[1]], [((1, 0), 1)]), "not a cell"),
        (lambda: Nonogram([[1]], [[1]], [1, 2]), "lists of numbers"),
        (lambda: Nonogram.from_picture("##\n\n#"), "Line 3: Row 2"),
        (lambda: Nonogram.from_picture([[1, 2]]), "r1c2"),
        (lambda: Nonogram.from_picture(7), "A picture is"),
        (lambda: pz.check(gallery("heart"), "#####"), "1 high"),
        (lambda: gallery("unicorn"), "heart"),
    ],
)
def test_bad_input_is_refused_with_its_cause(make, words):
    with pytest.raises(pz.PuzzleError, match=words):
        make()


@pytest.mark.parametrize(
    ("marks", "struck"),
    [
        ("????????", []),
        ("##.?????", ["2"]),
        ("##??????", []),
        ("????.###", ["3"]),
        ("##?#?###", ["1", "2", "3"]),
        ("#.??????", []),
    ],
)
def test_finished_numbers_are_struck(marks, struck):
    shapes = KIND.look.draw(pz.position(Nonogram([(2, 1, 3)], [(1,)] * 8), marks))
    assert sorted(s.text for s in shapes if isinstance(s, Label) and s.struck and s.x < 0) == struck


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("size", [(6, 6), (8, 11)])
def test_generation_reaches_each_level(size, level):
    puzzle = pz.generate("nonogram", *size, level, seed=1)
    explanation = pz.explain(puzzle)
    assert (puzzle.height, puzzle.width) == size
    assert (explanation.solved, explanation.level, len(found(puzzle))) == (True, level, 1)


def test_a_seed_gives_one_puzzle():
    one, again, other = (pz.generate("nonogram", 10, 10, seed=seed) for seed in (5, 5, 6))
    assert one == again != other


def test_a_grid_too_small_for_its_level_is_refused():
    with pytest.raises(pz.PuzzleError, match="too small"):
        pz.generate("nonogram", 3, 3, 4, seed=0)


def test_the_gallery_is_fair_and_graded():
    levels = []
    for name, picture in PICTURES.items():
        assert found(gallery(name)) == ["\n".join(picture.split())]
        levels.append(pz.explain(gallery(name)).level)
    assert levels == sorted(levels)
    assert set(levels) == {1, 2, 3, 4, 5}


def test_a_deep_search_ends_without_recursion():
    permutations = Nonogram([(1,)] * 100, [(1,)] * 100)
    assert pz.solve(permutations).status == "several"
    assert pz.solve(permutations, budget=5_000).status == "unknown"


def test_retouching_makes_a_drawing_fair():
    rng, retouched = Random(4), 0
    for _ in range(20):
        rows = read_picture(random_picture(rng, 5, 6, 0.35))
        changes = fair_changes(rows)
        assert bool(changes) == (len(found(Nonogram.from_picture(rows))) > 1)
        assert len(found(Nonogram.from_picture(flipped(rows, changes)))) == 1
        assert len(changes) <= 4
        retouched += bool(changes)
    assert retouched > 5
    assert len(fair_changes("#.\n.#")) == 1


def test_retouching_is_bounded():
    with pytest.raises(pz.BudgetSpent):
        fair_changes(random_picture(Random(0), 30, 30, 0.3), budget=50_000)
