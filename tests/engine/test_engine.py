"""The engine, on a puzzle that the library knows nothing about."""

import pickle
from dataclasses import replace
from itertools import product
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.engine import Deduction, steps, violations
from puzzlelib.model import Budget, spend
from tests.engine.takuzu import Takuzu, half, pair


def fair(line):
    return 2 * sum(line) == len(line) and not any(
        line[i] == line[i + 1] == line[i + 2] for i in range(len(line) - 2)
    )


def brute_force(puzzle):
    rows = [row for row in product((0, 1), repeat=puzzle.width) if fair(row)]
    return {
        grid
        for grid in product(rows, repeat=puzzle.height)
        if all(map(fair, zip(*grid, strict=True)))
        and all(grid[r][c] == value for (r, c), value in puzzle.givens().items())
    }


@pytest.fixture(scope="module")
def hard():
    return pz.explain(pz.generate("takuzu", 6, 6, level=5, seed=1, progress=False))


def test_search_finds_each_solution_once():
    rng, statuses = Random(0), set()
    for _ in range(40):
        height = rng.choice((2, 4))
        puzzle = Takuzu([rng.choices("01.", (1, 1, 4), k=4) for _ in range(height)])
        expected = brute_force(puzzle)
        assert sorted(s.rows for s in pz.solutions(puzzle)) == sorted(expected)
        status = pz.solve(puzzle).status
        assert status == ("none", "unique", "several")[min(2, len(expected))]
        statuses.add(status)
    assert len(statuses) == 3


def test_stuck_impossible_and_unknown_are_told_apart():
    ambiguous = Takuzu.read("..\n..")
    assert pz.explain(ambiguous).status == "stuck"
    assert pz.hint(ambiguous) is None
    assert pz.explain(Takuzu.read("11\n..")).status == "impossible"
    assert pz.explain(ambiguous, budget=5).status == "unknown"
    assert pz.solve(ambiguous, budget=5).status == "unknown"
    with pytest.raises(pz.BudgetSpent):
        pz.hint(ambiguous, budget=5)
    with pytest.raises(pz.PuzzleError, match="too many 1s"):
        pz.hint(Takuzu.read("11\n.."))


def test_inner_budgets_count_for_outer_ones():
    with Budget(10) as outer:
        with Budget(100):
            spend(6)
        assert outer.spent == 6
        with pytest.raises(pz.BudgetSpent), Budget(100):
            spend(6)


def test_steps_cover_every_open_cell_and_each_is_the_easiest(hard):
    assert sorted(c for s in hard.steps for c in s.placed) == hard.start.open_cells()
    assert pz.check(hard.start.puzzle, hard.position) == []
    for position, step in zip(hard.positions(), hard.steps, strict=False):
        for easier in pz.techniques("takuzu", step.technique.level - 1):
            assert not list(steps(easier, position))


def test_a_suppose_chain_ends_on_a_broken_rule_and_needs_every_step(hard):
    def breaks(position, chain):
        for old in chain:
            again = [s for s in steps(old.technique, position) if s.place == old.place]
            again = [s for s in again if set(s.cells) & set(old.cells)]
            position = position.after(again[0]) if again else position
        return bool(list(violations(position)))

    proofs = [(p, s) for p, s in zip(hard.positions(), hard.steps, strict=False) if s.assumed]
    assert any(step.substeps for _, step in proofs)
    for position, step in proofs:
        start, chain = position.after(step.assumed), step.substeps
        assert breaks(start, chain)
        assert not any(breaks(start, chain[:i] + chain[i + 1 :]) for i in range(len(chain)))


def test_suppose_deduces_only_with_the_techniques_chosen(hard):
    chosen = pz.explain(hard.start.puzzle, ["pair", "suppose"])
    assert {sub.technique.name for s in chosen.steps for sub in s.substeps} == {"pair"}


def test_looking_only_near_changes_misses_nothing(hard):
    deduction = Deduction(hard.start, [pair, half])
    list(deduction)
    assert not list(steps(pair, deduction.position)) + list(steps(half, deduction.position))


@pytest.mark.parametrize("level", [1, 2])
def test_generation_is_seeded_unique_and_exactly_of_its_level(level):
    puzzle = pz.generate("takuzu", 4, 4, level, seed=3)
    assert puzzle == pz.generate("takuzu", 4, 4, level, seed=3)
    assert len(brute_force(puzzle)) == 1
    assert pz.explain(puzzle).level == level


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pz.generate("sudoku", 4, 4), "no kind of puzzle"),
        (lambda: pz.generate("takuzu", 0, 4), "1 to 200"),
        (lambda: pz.generate("takuzu", 4, 4, seed=[1]), '"seed" does not fit'),
        (lambda: pz.generate("takuzu", 4, 4, 3), "no level 3"),
        (lambda: pz.generate("takuzu", 2, 2, 5), "too small"),
        (lambda: pz.generate("takuzu", 6, 6, budget=50), "budget ran out"),
        (lambda: pz.generate("takuzu", 4, 4, colour=1), "no option colour"),
        (lambda: Takuzu.read("..\n\n..."), "Line 3: Row 2 is 3 wide"),
        (lambda: Takuzu.read("..\n.7"), 'Line 2: "7" at r2c2'),
        (lambda: pz.check(Takuzu.read("..\n.."), "01"), "1 high"),
        (lambda: pz.check(Takuzu.read("..\n.."), {(2, 0): 1}), "not a cell"),
        (lambda: pz.check(Takuzu.read("..\n.."), {(0, 0): 2}), "cannot hold 2"),
        (lambda: pz.hint(Takuzu.read("..\n.."), techniques=["x"]), "pair, half and suppose"),
        (lambda: pz.hint(Takuzu.read("..\n.."), techniques=lambda p: [3]), "pz.Step"),
        (lambda: pz.solve("..\n.."), "Expected a puzzle"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(pz.PuzzleError, match=cause):
        call()


def test_every_form_of_answer_is_judged_by_the_rules():
    puzzle = Takuzu.read("1.\n..")
    for answer in (
        "10\n01",
        "\ufeffTakuzu\r\n10\r\n01",
        ["10", "01"],
        [[1, 0], [0, 1]],
        {(0, 1): 0, (1, 0): 0, (1, 1): 1},
    ):
        assert pz.check(puzzle, answer) == []
    assert [v.rule for v in pz.check(puzzle, "01\n10")] == ["given"]
    assert [v.rule for v in pz.check(puzzle, "10\n0.")] == ["unfinished"]


def test_a_students_function_explains_but_never_enters_a_uniqueness_proof():
    def all_ones(position):
        return {position.open_cells()[0]: 1}

    puzzle = Takuzu.read("..\n..")
    assert pz.hint(puzzle, techniques=all_ones).technique.name == "all-ones"
    assert pz.solve(puzzle).status == "several"
    assert pz.hint(puzzle) is None


def test_titles_do_not_count_and_results_cross_processes(hard):
    puzzle = hard.start.puzzle
    assert replace(puzzle, title="Moon") == puzzle
    assert hash(replace(puzzle, title="Moon")) == hash(puzzle)
    copy = pickle.loads(pickle.dumps(hard))
    assert (copy.position, copy.counts, str(copy.steps[0])) == (
        hard.position,
        hard.counts,
        str(hard.steps[0]),
    )


def test_a_sentence_is_shown_in_the_language_of_the_moment():
    step = pz.hint(Takuzu.read("1.\n.."))
    try:
        pz.set_language("fr")
        assert "l1c2" in str(step)
    finally:
        pz.set_language("en")
    assert "r1c2" in str(step)
