"""Each answer of the engine, where a near miss would be a lie."""

from dataclasses import replace

import pytest

import puzzlelib as pz
from puzzlelib.engine import level_of, soundness
from puzzlelib.engine.generation import certified
from puzzlelib.model import Budget, BudgetSpent, kind_of, spend
from puzzlelib.model.kind import trying
from tests.engine.takuzu import Takuzu

OPEN = pz.parse("akari\n" + "....\n" * 4)


def test_one_solution_and_no_budget_left_is_not_unique():
    verdict = pz.solve(OPEN, budget=745)
    assert (verdict.status, len(verdict.solutions)) == ("unknown", 1)


def test_no_budget_ever_changes_an_answer():
    puzzle = pz.generate("akari", 5, 5, 2, seed=1)
    for budget in range(0, 3000, 50):
        assert pz.solve(OPEN, budget=budget).status in ("unknown", "several")
        assert pz.explain(puzzle, budget=budget).status in ("unknown", "solved")
    cut = pz.explain(puzzle, budget=800)
    assert cut.steps and cut.status == "unknown"


def test_the_differences_are_where_two_solutions_disagree():
    assert pz.solve(pz.parse("akari\n..#.")).differences == [(0, 0), (0, 1)]


@pytest.mark.parametrize(("text", "complete"), [("akari\n.0#..", False), ("akari\n.0", True)])
def test_a_rule_that_breaks_on_the_way_is_impossible(text, complete):
    explanation = pz.explain(pz.parse(text))
    assert explanation.steps and explanation.position.complete == complete
    assert explanation.status == "impossible"


def test_a_technique_may_prove_that_there_is_no_solution():
    puzzle = pz.parse("minesweeper\n1.\n2.")
    assert pz.explain(puzzle, ["enumeration"]).status == "impossible"


def test_a_hint_that_can_only_rule_out_is_still_a_hint():
    step = pz.hint(pz.parse("fillomino\n1 . .\n. . ."), techniques=["walled-off"])
    assert step.ruled_out == {(0, 1): {1}, (1, 0): {1}}


def test_an_unsound_technique_cannot_certify_a_puzzle(monkeypatch):
    guess = pz.technique("guess")(lambda p: {(0, 0): 0, (0, 1): 1, (1, 0): 1, (1, 1): 0})
    with trying(replace(kind_of("takuzu"), techniques=[guess])):
        ambiguous = Takuzu.read("..\n..")
        assert level_of(ambiguous) == 1
        assert certified([ambiguous], 1) is None
        unknown = pz.Verdict("unknown", ())
        monkeypatch.setattr("puzzlelib.engine.generation.verdict_on", lambda *_: unknown)
        assert certified([ambiguous], 1) is None


def test_with_no_level_a_puzzle_needs_no_suppose():
    hard = pz.generate("akari", 5, 5, 5, seed=1)
    assert (certified([hard], 5), certified([hard], None)) == (hard, None)


def test_a_generator_that_was_cut_short_does_not_blame_the_size():
    def generator(height, width, level, rng):
        with pytest.raises(BudgetSpent), Budget(10**6):
            spend(1000)
        return []

    kind = replace(kind_of("takuzu"), generator=generator)
    with trying(kind), pytest.raises(pz.PuzzleError, match="budget ran out"):
        pz.generate("takuzu", 4, 4, 1, budget=100)


def test_an_audit_looks_past_the_first_solutions():
    position = pz.position(pz.parse("akari\n" + "......\n" * 6))
    first = soundness._some(position, soundness.FEW + 1)
    cell = next(c for c in position.puzzle.cells if not any(s[c] for s in first))
    assert soundness._refuted(position, [pz.Step({cell: 0})]).solution[cell] == 1


def test_an_answer_with_open_cells_or_changed_clues_is_not_right():
    assert [v.rule for v in pz.check(Takuzu.read("1.\n.."), {})] == ["unfinished"]
    assert [v.rule for v in pz.check(Takuzu.read("1.\n.."), "01\n10")] == ["given"]
