"""Run by test_pyodide.py inside plain Pyodide, which has the standard library and nothing else."""

import functools
import sys
from datetime import date
from importlib.util import find_spec
from pathlib import Path

import puzzlelib as pz
from puzzlelib.api import generating
from puzzlelib.course.exercises import load, set_names
from puzzlelib.course.exercises.functions import Function
from puzzlelib.course.ladders import daily

assert sys.platform == "emscripten"
assert ".zip/" in pz.__file__
assert not any(map(find_spec, ["ipywidgets", "IPython", "numpy"]))

for encoding in ("utf-8", "utf-16", "cp1252"):
    Path("grid.txt").write_text("Été\nakari\n.1.", encoding)
    assert pz.load("grid.txt").title == "Été"
generating.SLOW = 0  # so that it shows its progress

for kind in ("akari", "nonogram", "fillomino", "minesweeper"):
    puzzle = pz.generate(kind, 5, 5, level=1, seed=1)
    game = pz.play(puzzle)
    before = game._repr_svg_()
    cell, value = next(iter(pz.hint(puzzle).placed.items()))
    game.mark(cell, value)
    assert game.position[cell] == value
    assert before.startswith("<svg") and game._repr_svg_() != before
    before = repr(game)
    assert repr(game.hint()) != before
    assert "<svg" in pz.explain(puzzle)._repr_svg_()
    assert "<svg" in pz.drill(kind, seed=1)._repr_svg_()
    assert pz.explain(pz.collection(kind)[0]).solved
    assert pz.explain(daily(kind, date(2027, 1, 3))).solved
    print(kind, "plays")

for lesson in (name for name in set_names() if name < "lesson13"):
    exercise = next(iter(load(lesson).exercises.values()))
    assert exercise.check(...).status == "not attempted"
    assert exercise.check(exercise.mistakes[0][0]).status == "wrong"
    assert "Correct" in exercise.check(exercise.model())._repr_html_()
print("checks work")


def spin(*arguments):
    while True: pass  # fmt: skip  # noqa: E701


def swallow(*arguments):
    while True:
        try:  # noqa: SIM105
            print("again")
        except:  # noqa: E722
            pass


def recurse(*arguments):
    return functools.cache(recurse)()  # Through C code, which uses the browser's own stack.


exercise = next(e for e in load("lesson03").exercises.values() if isinstance(e, Function))
assert "never ends" in repr(exercise.check(spin))
assert "never ends" in repr(exercise.check(swallow))
assert "keeps calling itself" in repr(exercise.check(recurse))
pz.set_language("fr")
assert "Coup de pouce" in repr(exercise.hint())
print("loops are stopped")
