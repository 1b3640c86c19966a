"""A puzzle of one's own, from its rules to its picture."""

import re
from contextlib import ExitStack
from dataclasses import replace

import pytest

import puzzlelib as pz
from authoring.sources import ROOT
from puzzlelib.engine import steps, violations
from puzzlelib.model.kind import trying
from puzzlelib.shapes import Label, square
from tests.engine import own_puzzles as own
from tests.engine import takuzu  # noqa: F401  (registers it)
from tests.engine.own_puzzles import HITORI, MOSAIC, SPARSE, SUDOKU, Hitori, Sudoku, sudoku

SHADED = "hitori\n3131\n1343\n2334\n4421"


class Latin(pz.GridPuzzle):
    kind = "latin"
    symbols = "[1-4]"
    values = (1, 2, 3, 4)


def lines(position, changed):
    for r, c in changed:
        yield tuple((r, j) for j in range(position.puzzle.width))
        yield tuple((i, c) for i in range(position.puzzle.height))


no_twins = replace(own.no_twins, over=lines)


@pytest.fixture(autouse=True)
def _kinds():
    with ExitStack() as stack:
        for kind in (SUDOKU, HITORI, MOSAIC, pz.Kind(Latin, [no_twins])):
            stack.enter_context(trying(kind))
        yield


def labels(thing, cell):
    """What is written in a cell, in the order of drawing."""
    drawing = thing if hasattr(thing, "shapes") else pz.picture(thing)
    x, y = drawing.origin
    found = (shape for shape in drawing.shapes if isinstance(shape, Label))
    return [label for label in found if ((label.y - y) // 1, (label.x - x) // 1) == cell]


def test_the_manual_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/extending.md").read_text("utf-8").split("\n## A technique in the lib")[0]
    names = {"__name__": __name__}
    for code in re.findall(r"```python\n(.*?)```", page, re.S):
        exec(code, names)
    assert "f-wall" in (tmp_path / "mine.svg").read_text()
    solution = names["solution"]
    assert {labels(solution, cell)[0].fill for cell in solution.cells_with(1)} == {"chalk"}
    assert pz.check(solution.puzzle, repr(solution)) == []
    assert pz.editor("sudoku").puzzle.width == 9
    assert pz.editor("hitori", 3).puzzle.grid[1] == ("2", "3", "1")
    for wrong, said in [
        (lambda: pz.generate("sudoku", 4, 4), r"\(9, 9\), not \(4, 4\)"),
        (lambda: pz.parse("sudoku\n12\n.."), r"\(9, 9\), not \(2, 2\)"),
        (lambda: pz.parse("hitori\n12\n1."), "Line 3: r2c2 needs a clue"),
    ]:
        with pytest.raises(pz.PuzzleError, match=said):
            wrong()


@pytest.mark.parametrize("rule", [own.no_twins, own.no_twins_anywhere])
def test_a_sparse_sudoku_is_decided(rule):
    pz.register(pz.Kind(Sudoku, [rule]))
    verdict = pz.solve(sudoku(SPARSE), budget=2_000_000)
    assert verdict.status == "unique"
    assert pz.check(sudoku(SPARSE), verdict.solutions[0]) == []


def by_trial(position):
    """Every solution, by trying each value in the first open cell."""
    if any(violations(position)):
        return
    if position.complete:
        yield position
        return
    for value in position.puzzle.values:
        yield from by_trial(position.place({position.open_cells()[0]: value}))


def test_houses_lose_no_solution_and_mislead_no_hint():
    fired = 0
    [only_place] = [t for t in pz.techniques("latin") if t.name == "only-place"]
    for rows in ("1... .1.. ..2. ....", "1... ..1. .... ...3", "1... .1.. ..2.", "1... .1.. ..23"):
        puzzle = Latin(rows.split())
        plain = list(by_trial(pz.position(puzzle)))
        assert sorted(s.rows for s in pz.solutions(puzzle)) == sorted(s.rows for s in plain)
        for step in steps(only_place, pz.position(puzzle)):
            fired += bool(plain)
            assert all(s[cell] == value for s in plain for cell, value in step.placed.items())
    assert fired


@pytest.mark.parametrize(("kind", "side"), [("latin", 4), ("hitori", 4), ("mosaic", 3)])
def test_rules_are_enough(kind, side):
    puzzle = pz.generate(kind, side, side, seed=1, progress=False)
    [solution] = pz.solutions(puzzle)
    assert pz.parse(pz.export(puzzle, "text")) == puzzle
    assert pz.explain(puzzle).position == solution
    grid = pz.play(puzzle)
    for _ in range(8):
        grid.hint()
    grid = pz.resume(grid.save())
    assert pz.position(puzzle, repr(grid.position)) == grid.position != pz.position(puzzle)
    assert all(grid.position[cell] in (None, solution[cell]) for cell in puzzle.cells)


def test_a_hint_from_the_rules_quotes_them():
    step = pz.hint(pz.parse(SHADED), {(0, 0): 1}, techniques="only-value")
    assert str(step) == "If r1c2 holds 1, a rule breaks. Two shaded cells touch. So r1c2 holds 0."
    assert step.because == ((0, 0),)


def test_an_audit_finds_the_size_that_the_rules_need():
    assert pz.audit(own.last_digit, "sudoku", puzzles=1).passed
    assert pz.audit(own.sandwich, "hitori", puzzles=3).passed


def test_shrinking_skips_the_grids_that_the_rules_cannot_read():
    solution = pz.solve(sudoku(SPARSE)).solutions[0]
    sample = sudoku("." * 12 + repr(solution).replace("\n", "")[12:])
    pz.register(pz.Kind(Sudoku, [own.no_twins], sample=lambda rng: sample))
    position, step, other = pz.audit(own.in_order, "sudoku", budget=200_000).counter_example
    assert (position.puzzle.height, position.puzzle.width) == (9, 9)
    assert len(position.puzzle.clues) < len(sample.clues)
    assert pz.check(position.puzzle, other) == []
    assert any(other[cell] != value for cell, value in step.placed.items())
    wrong = pz.audit(lambda p: dict.fromkeys(p.open_cells(), 1), "hitori", puzzles=2)
    assert wrong.counter_example


@pytest.mark.parametrize("value", [None, 0, 1])
def test_a_clue_stays_in_sight(value):
    assert [s.text for s in labels(pz.position(pz.parse(SHADED), {(1, 2): value}), (1, 2))] == ["4"]


def test_a_clue_stays_in_sight_beside_a_number_and_over_pencil():
    grid = pz.play(pz.parse(SHADED)).what_if().mark((1, 2), 1)
    assert [s.text for s in labels(grid.view().board, (1, 2))].count("4") == 2
    assert "clue 4" in str(grid.view().cells[1][2])
    cages = type("Cages", (Latin,), {"symbols": "[a-d]"})
    pz.register(pz.Kind(cages, [no_twins]))
    mark, clue = labels(pz.position(cages(["a."]), {(0, 0): 3}), (0, 0))
    assert (mark.text, clue.text) == ("3", "a")
    assert clue.size < mark.size


def test_digits_are_typed():
    grid = pz.play(Latin(["1...", "...."]))
    assert grid.view().numbers
    grid.handle({"type": "number", "cell": [0, 1], "number": 2, "tool": "number"})
    grid.handle({"type": "number", "cell": [0, 1], "number": 23, "tool": "number", "amends": True})
    assert grid.position[0, 1] == 3
    assert [s.text for s in labels(grid.note((1, 1), 4).position, (1, 1))] == ["≠4"]


def test_registering_again_replaces_the_rules_of_the_puzzles_in_hand():
    puzzle = Latin(["11"])
    assert pz.solve(puzzle).status == "none"

    def forgiving(position):
        return None

    pz.register(pz.Kind(type("Latin", (Latin,), {"kind": "Latin"}), forgiving, look=pz.Look))
    assert pz.solve(puzzle).status == "unique"
    assert pz.parse("latin\n11").kind == "Latin"


def under(rules=(), puzzle=Latin, **parts):
    pz.register(pz.Kind(puzzle, rules, **parts))
    return puzzle(["1."])


def marking(shapes):
    look = type("Mine", (pz.Look,), {"mark": lambda self, cell, value: shapes})
    return pz.position(under(look=look), "12")._repr_svg_()


def variant(**changes):
    return type("Variant", (Latin,), changes)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: pz.solve(under(puzzle=variant(values=(2, 3)))), "gives r1c1 the value 1"),
        (lambda: pz.check(under(puzzle=variant(values=(2, 3))), {}), "`givens`"),
        (lambda: pz.solve(under(puzzle=variant(values=None))), "must list the `values`"),
        (lambda: pz.solve(variant(kind="new")(["1"])), "not registered"),
        (lambda: pz.solve(under(lambda p: "Twins!")), "gave 'Twins!'"),
        (lambda: pz.solve(under(lambda p: False)), "gave False"),
        (lambda: pz.check(under(lambda p: pz.Violation((0, 1))), {}), r"gave \(0, 1\)"),
        (lambda: pz.rule(lines), "A rule has a name"),
        (lambda: pz.register(Latin), "pz.Kind"),
        (lambda: pz.Kind(pz.GridPuzzle, []), 'kind = "name"'),
        (lambda: pz.Kind(Hitori, [own.sandwich]), "'sandwich' is out of place"),
        (lambda: pz.generate("latin", 1, 5), "No 1×5 grid was found that obeys"),
        (lambda: pz.generate("latin", 1, 2, 2), "may be too weak"),
        (lambda: marking([square((0, 0), "black")]), 'no colour "black"'),
        (lambda: marking(square((0, 0), "wall")), "lists of shapes"),
    ],
)
def test_a_slip_is_named(call, said):
    with pytest.raises(pz.PuzzleError, match=said):
        call()


def test_a_grid_of_the_wrong_size_points_to_fixed_size():
    with pytest.raises(IndexError, match=r"outside this 4×4 grid.*`fixed_size`"):
        pz.generate("sudoku", 4, 4)
