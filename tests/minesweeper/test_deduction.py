"""Solving, techniques and odds, held against brute force."""

import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.engine import steps
from puzzlelib.model import Budget
from puzzlelib.puzzles.minesweeper import Minesweeper, forced, layout_with, odds, solver
from puzzlelib.puzzles.minesweeper._fast.layouts import Layouts
from puzzlelib.puzzles.minesweeper.vocabulary import equations
from tests.minesweeper import brute


def read(text):
    return Minesweeper.read(text.replace("/", "\n"))


def mines_of(position):
    return frozenset(position.cells_with(1))


@pytest.fixture(scope="module")
def cases():
    boards = [(read(text), known) for text, known in map(brute.board, range(250))]
    return [(p, pz.position(p, known), brute.layouts(p, known)) for p, known in boards]


@pytest.mark.parametrize("few", [0, 99], ids=["sweeping", "branching"])
def test_solutions_are_those_of_brute_force(cases, few, monkeypatch):
    monkeypatch.setattr(solver, "FEW", few)
    for puzzle, position, layouts in cases:
        if len(layouts) < 100:
            assert Counter(map(mines_of, pz.solutions(puzzle, position))) == Counter(layouts)


def test_a_sweep_lists_the_layouts(cases):
    for puzzle, position, layouts in cases:
        known = mines_of(position)
        left = None if puzzle.mines is None else puzzle.mines - len(known)
        found = Layouts(equations(position), left, position.open_cells()).layouts(20)
        assert len(set(found)) == min(20, len(layouts))
        assert {mines | known for mines in found} <= set(layouts)


def test_deduction_is_complete(cases):
    for puzzle, position, layouts in cases:
        certain = brute.agreed(layouts, position.open_cells())
        assert forced(puzzle, position) == certain
        assert pz.explain(puzzle, position=position).position == position.place(certain)
        assert (pz.hint(puzzle, position) is None) == (not certain)


def test_each_step_follows_from_what_it_cites_and_needs_every_number_enumerated(cases):
    fired = Counter()
    for puzzle, position, _ in cases:
        for technique in pz.techniques("minesweeper"):
            for step in list(steps(technique, position))[:2]:
                fired[technique.name] += 1
                counter = technique.name == "mine-counter"
                counter |= technique.name == "enumeration" and step.reason[2] is not None
                if technique.name == "sum-of-numbers":
                    counter = any(number.clue is None for _, number in step.reason[1].terms)
                seen = puzzle if counter else replace(puzzle, mines=None)
                known = {c: position[c] for c in step.because if c not in puzzle.clues}
                numbers = set(step.because) - set(known)
                layouts = brute.layouts(seen, known, numbers, step.cells)
                assert brute.agreed(layouts, step.cells) == step.placed
                if technique.name == "enumeration" and fired[technique.name] % 4 == 0:
                    for number in numbers:
                        fewer = brute.layouts(seen, known, numbers - {number}, step.cells)
                        assert brute.agreed(fewer, step.cells) != step.placed
    assert len(fired) == len(pz.techniques("minesweeper"))


def test_odds_and_witnesses(cases):
    for puzzle, position, layouts in cases:
        cells = position.open_cells()
        if puzzle.mines is not None:
            shares = {c: Fraction(sum(c in m for m in layouts), len(layouts)) for c in cells}
            assert odds(puzzle, position) == shares
        for cell, value in zip(cells[:4], (0, 1, 0, 1)):
            fitting = [mines for mines in layouts if (cell in mines) == value]
            witness = layout_with(puzzle, cell, value, position)
            assert mines_of(witness) in fitting if fitting else witness is None


def test_a_board_with_no_layout_is_called_impossible():
    impossible = 0
    for seed in range(200):
        puzzle, rng = read(brute.board(seed)[0]), Random(seed)
        puzzle = puzzle.with_clues({rng.choice(list(puzzle.clues)): str(rng.randint(1, 3))})
        if not brute.layouts(puzzle):
            impossible += 1
            assert (pz.solve(puzzle).status, pz.explain(puzzle).status) == ("none", "impossible")
            with pytest.raises(pz.PuzzleError, match="No layout"):
                forced(puzzle)
    assert impossible > 30


@pytest.mark.parametrize(
    ("text", "name", "placed"),
    [
        ("0./..", "all-mines-found", {(0, 1): 0, (1, 0): 0, (1, 1): 0}),
        ("3./..", "all-neighbours-mines", {(0, 1): 1, (1, 0): 1, (1, 1): 1}),
        (".../11?", "subtraction", {(0, 2): 0}),
        (".../12?", "subtraction", {(0, 2): 1}),
        ("..../?12?", "overlap", {(0, 0): 0, (0, 3): 1}),
        ("..../..../1.21", "chained-subtraction", {(1, 0): 0}),
        ("...1../1.2...", "double-overlap", {(0, 0): 0, (0, 4): 0, (1, 4): 0}),
        ("..1./...1/..1.", "sum-of-numbers", {(1, 1): 0}),
        (".2../2..1/.2..", "enumeration", {(0, 3): 0, (2, 3): 0}),
        ("mines 1/.1..", "mine-counter", {(0, 3): 0}),
        ("mines 2/.1..", "mine-counter", {(0, 3): 1}),
    ],
)
def test_the_easiest_technique(text, name, placed):
    step = pz.hint(read(text))
    assert (step.technique.name, step.placed) == (name, placed)
    assert "<svg" in pz.picture(read(text), step)._repr_svg_()


@pytest.mark.parametrize(("numbers", "mines"), [("?121?", "x*x*x"), ("?1221?", "xx**xx")])
def test_the_classic_patterns(numbers, mines):
    explanation = pz.explain(read("." * len(numbers) + "/" + numbers))
    assert (explanation.level, explanation.position.rows[0]) == (3, tuple(m == "*" for m in mines))


def test_the_counter_is_used_only_when_given():
    assert pz.hint(read(".1..")) is None
    with pytest.raises(pz.PuzzleError, match="total"):
        odds(read(".1.."))


@pytest.mark.parametrize("heading", ["", "mines 150/"])
def test_work_grows_gently_along_a_long_frontier(heading):
    def work(width):
        total = heading.replace("150", str(width * 3 // 4))
        puzzle = read(f"{total}{'.' * width}/?{'2' * (width - 2)}?/{'.' * width}/{'.' * width}")
        with Budget(10**6) as budget:
            assert pz.hint(puzzle) is None
            assert pz.solve(puzzle).status == "several"
        return budget.spent

    assert work(200) < 20 * work(20)


def test_a_proof_may_need_a_whole_long_frontier():
    puzzle = read(f"mines 21/{'.' * 61}/?{'1' * 59}?")
    step = pz.hint(puzzle)
    assert step.technique.name == "enumeration"
    assert step.placed.items() <= forced(puzzle).items()
    assert pz.explain(puzzle).position.cells_with(1) == [(0, c) for c in range(0, 61, 3)]


def test_a_spent_budget_is_never_called_nothing_forced():
    rows = ["".join("3" if r % 2 and c % 2 else "." for c in range(41)) for r in range(41)]
    puzzle = read("mines 560/" + "/".join(rows))
    for question in (pz.hint, forced, odds):
        with pytest.raises(pz.BudgetSpent):
            question(puzzle, budget=150_000)
    assert pz.explain(puzzle, budget=150_000).status == "unknown"


def test_edge_cases():
    lines = (Path(__file__).parents[1] / "data" / "edge-cases.jsonl").read_text().splitlines()
    records = [r for r in map(json.loads, lines) if r["kind"] == "minesweeper"]
    assert records
    for record in records:
        found = pz.solutions(read(record["puzzle"]))
        assert sorted(map(repr, found)) == sorted(record["solutions"])
    assert set(odds(read("mines 1/11/..")).values()) == {Fraction(1, 2)}


@pytest.mark.parametrize(
    ("answer", "broken"),
    [("*1.*", []), ("*1*.", ["number"]), (".1.*", ["number", "total"]), ("*1..", ["total"])],
)
def test_rules(answer, broken):
    assert [v.rule for v in pz.check(read("mines 2/.1.."), answer)] == broken


@pytest.mark.parametrize(
    ("text", "cause"),
    [("9.", "r1c1"), ("mines/1.", "Line 1"), ("mines 3/1.", "0 to 2"), ("mines 1/1./1", "Line 3")],
)
def test_bad_text_is_refused(text, cause):
    with pytest.raises(pz.PuzzleError, match=cause):
        read(text)


def test_the_picture_shows_the_total():
    assert ">2 mines in all<" in read("mines 2/.1..")._repr_svg_()


def test_the_heat_map_writes_its_numbers_and_never_rounds_to_certainty():
    assert ">50%<" in odds(read("mines 1/11/.."))._repr_svg_()
    assert ">&lt;1%<" in odds(read("mines 1/" + "/".join(["." * 20] * 20)))._repr_svg_()


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("size", [(6, 6), (5, 9)])
def test_generation(level, size):
    for seed in range(4):
        puzzle = pz.generate("minesweeper", *size, level, seed)
        assert pz.parse(str(puzzle)) == puzzle == pz.generate("minesweeper", *size, level, seed)
        explanation = pz.explain(puzzle)
        assert explanation.level == level
        assert brute.layouts(puzzle) == [mines_of(explanation.position)]


def test_generation_refuses_what_does_not_exist():
    for arguments in [(1, 1, 1), (2, 2, 3), (8, 8, 5)]:
        with pytest.raises(pz.PuzzleError):
            pz.generate("minesweeper", *arguments, seed=1)
