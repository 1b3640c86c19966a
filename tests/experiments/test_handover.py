"""The C and OCaml solvers of lesson 15, driven by the lesson's own functions."""

import ast
import functools
import json
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.puzzles.nonogram import Nonogram

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


@pytest.fixture(scope="module")
def lesson():
    cells = json.loads((NOTEBOOKS / "en/15-tipe-workshop.ipynb").read_text("utf-8"))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    functions = [node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)]
    scope = {"pz": pz, "subprocess": subprocess}
    exec(compile(ast.Module(functions, []), "lesson 15", "exec"), scope)
    return scope


def puzzles():
    """Rectangles, a third of them with their columns' clues shuffled, which is often impossible."""
    rng = Random(15)
    for i in range(90):
        height, width = rng.randint(1, 7), rng.randint(1, 7)
        puzzle = Nonogram.from_picture([rng.choices((0, 1), k=width) for _ in range(height)])
        yield puzzle if i % 3 else Nonogram(puzzle.rows, tuple(rng.sample(puzzle.columns, width)))


@pytest.mark.parametrize("build", [["cc", "-O2", "solver.c"], ["ocamlopt", "solver.ml"]], ids=str)
def test_a_compiled_solver_passes_the_lesson_s_check(lesson, build, tmp_path):
    if not shutil.which(build[0]):
        pytest.skip(f"no {build[0]}")
    shutil.copy(NOTEBOOKS / "data" / build[-1], tmp_path)
    subprocess.run([*build, "-o", "solver"], cwd=tmp_path, check=True, timeout=120)
    counts = set()
    for puzzle in puzzles():
        output = lesson["ask"]([tmp_path / "solver"], puzzle)
        assert lesson["faults"](puzzle, output) == []
        counts.add(output.count("\n\n"))
    assert counts == {0, 1, 2}


def test_the_check_owns_up_when_the_second_solver_gives_up(lesson, monkeypatch):
    monkeypatch.setattr(pz, "solve", functools.partial(pz.solve, budget=1))
    puzzle = Nonogram.from_picture("#.\n.#")
    assert lesson["faults"](puzzle, "#.\n.#\n\n") == ["The count could not be checked."]
    assert lesson["faults"](puzzle, "#.\n.#\n\n.#\n#.\n\n") == []


@pytest.mark.parametrize("output", ["", "#.\n.#\n\n", "#.\n.#\n\n" * 2, "#.\n.#\n\n##\n..\n\n"])
def test_the_check_refuses_a_missing_repeated_or_wrong_solution(lesson, output):
    assert lesson["faults"](Nonogram.from_picture("#.\n.#"), output)
