"""Wrong calls of each documented name. `python -m tests.arguments.sweep` lists the raw errors.

Each call is a right one with one thing changed: a value, a keyword, or the number of arguments.
Names come from `__all__`, and methods from the objects that the library gives, so new ones are
covered. A new parameter needs a right value in `RIGHT` only if its name is new.
"""

import inspect
import os
import pkgutil
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout
from importlib import import_module
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy
from matplotlib.figure import Figure

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib import scheduling as sc
from puzzlelib.puzzles.nonogram import Nonogram

KINDS = ["akari", "fillomino", "minesweeper", "nonogram"]
MODULES = ["puzzlelib", "puzzlelib.experiments", "puzzlelib.scheduling", "puzzlelib.course.drills"]
MODULES += [f"puzzlelib.puzzles.{kind}" for kind in KINDS]
if labs := list(Path(pz.__file__).parent.glob("course/labs")):
    MODULES += [f"puzzlelib.course.labs.{m.name}" for m in pkgutil.iter_modules(map(str, labs))]

# What the library builds by itself, or what is only there to be subclassed.
NOT_CALLED = {"BudgetSpent", "PuzzleError", "Puzzle", "GridPuzzle", "Look", "Position", "Technique"}
NOT_CALLED |= {"Step", "Violation", "Verdict", "Explanation", "Estimate", "Results", "Trial"}
NOT_CALLED |= {"Overload", "Tightening", "Reasoning", "Comparison", "LineTable"}
# What one part of the library calls on another.
HOOKS = {"view", "said", "still", "handle", "refresh", "without_widgets", "sources", "check_fixed"}
HOOKS |= {"read_picture", "from_rows", "split_rows", "line_name", "plainest", "with_notes"}
HOOKS |= {"check_fits", "clue_symbols", "read_answer", "with_clues", "sight", "sees"}
HOOKS |= {"around", "numbers_around", "allows", "column", "notes", "rule_out", "start"}
HOOKS |= {"akari.read", "board.read", "fillomino.read"}
HOOKS |= {"akari.write", "board.write", "fillomino.write", "nonogram.write"}
# The model has no decorator: it checks values, and leaves the count of arguments to Python.
PLAIN = {"neighbours", "after", "cells_with", "place", "ruled_out", "__getitem__"}
PLAIN |= {"Akari", "Fillomino", "Minesweeper", "Nonogram"}

AKARI, BOARD = pz.parse("akari\n2..\n...\n..."), pz.parse("minesweeper\nmines 1\n11\n..")
TASKS = [sc.Task("A", 0, 4, 2), sc.Task("B", 0, 4, 2)]
STEP = pz.hint(AKARI)


def trial(seed, size=1):
    return seed % 2


def lab(module, name):
    return getattr(import_module(f"puzzlelib.course.labs.{module}"), name)


WRONG = {
    "None": lambda: None,
    "True": lambda: True,
    "-1": lambda: -1,
    "0": lambda: 0,
    "9": lambda: 9,
    "2.0": lambda: 2.0,
    "2.5": lambda: 2.5,
    "nan": lambda: float("nan"),
    "numpy 2": lambda: numpy.int64(2),
    "array": lambda: numpy.array([1, 2]),
    "''": str,
    "'2'": lambda: "2",
    "'akari'": lambda: "akari",
    "'r1c2'": lambda: "r1c2",
    "'l9c9'": lambda: "l9c9",
    "bytes": lambda: b"ab",
    "[]": list,
    "[1, 2]": lambda: [1, 2],
    "(9, 9)": lambda: (9, 9),
    "(1, 2, 3)": lambda: (1, 2, 3),
    "['a', 'b']": lambda: ["a", "b"],
    "[[0, 1]]": lambda: [[0, 1]],
    "[None]": lambda: [None],
    "{1, 2}": lambda: {1, 2},
    "{'a': 1}": lambda: {"a": 1},
    "{'r1c2': 1}": lambda: {"r1c2": 1},
    "{(0, 1): 'x'}": lambda: {(0, 1): "x"},
    "{(0, 1): [1]}": lambda: {(0, 1): [1]},
    "generator": lambda: (n for n in (1, 2)),
    "path": lambda: Path("absent.txt"),
    "function": lambda: pz.generate,
    "class": lambda: Nonogram,
    "puzzle": lambda: AKARI,
    "position": lambda: pz.position(AKARI),
    "game": lambda: pz.play(AKARI),
    "editor": lambda: pz.editor(AKARI),
    "minefield": lambda: pz.Minefield(3, 3, {(2, 2)}, (0, 0)),
    "step": lambda: STEP,
    "verdict": lambda: pz.solve(BOARD),
    "task": lambda: TASKS[0],
}

RIGHT = {  # by parameter, or by "owner.parameter" where the owner is a function, class or module
    **dict.fromkeys(["puzzle", "what", "items"], AKARI),
    **dict.fromkeys(["cell", "where", "first_click", "one", "other"], (0, 1)),
    **dict.fromkeys(["cells", "opened"], ((0, 1),)),
    **dict.fromkeys(["value", "mines", "row", "column", "number", "seed", "a", "start"], 1),
    **dict.fromkeys(["height", "width", "size", "b", "trials", "deadline", "length"], 4),
    **dict.fromkeys(["successes", "release", "c"], 0),
    "kind": "akari",
    "code": "en",
    "name": "A",
    "answer": "2*.\n*..\n..*",
    "step": STEP,
    "text": str(AKARI),
    "path": "file.txt",
    "budget": 100_000,
    "progress": False,
    "tasks": TASKS,
    "clue": [2, 1],
    "known": "?????",
    "placement": (0, 3),
    "line": "##.",
    "function": trial,
    "seeds": 2,
    "values": [1, 2],
    "x": "size",
    "picture": "#.\n##",
    "board": BOARD,
    "symbol": "#",
    "block": "A",
    "verdict": "safe",
    "rows": [[1]],
    "columns": [[1]],
    "grid": ["1.", ".."],
    "puzzles": 1,
    "rules": [],
    "technique": pz.techniques("akari")[0],
    "position": None,
    "lit_cells.position": pz.position(AKARI),
    "editor.picture": None,
    "run.grid": {"size": [1]},
    "side_by_side.columns": None,
    "gallery.name": "heart",
    "resume.text": pz.play(AKARI).save(),
    "read.text": "..\n..",
    "place.values": {(0, 1): 1},
    "know.cell": 1,
    "move.cell": 1,
    "answer.cells": 1,
    "Minefield.mines": {(2, 2)},
    "Kind.puzzle": type("Mine", (pz.GridPuzzle,), {"kind": "swept"}),
    "Kind.techniques": [],
    **{f"{name}.puzzle": BOARD for name in ("forced", "odds", "layout_with")},
}

OBJECTS = {  # whose methods are called
    "akari": lambda: AKARI,
    "board": lambda: BOARD,
    "nonogram": lambda: Nonogram.from_picture("##.\n.##\n..#"),
    "fillomino": lambda: pz.parse("fillomino\n1 . .\n. . .\n. . 3"),
    "position": lambda: pz.position(AKARI),
    "minefield": WRONG["minefield"],
    "task": WRONG["task"],
    "results": lambda: xp.run(trial, {"size": [1, 2]}, 2, progress=False),
    "game": WRONG["game"],
    "challenge": lambda: pz.challenge(5, seed=1),
    "live game": lambda: pz.play(WRONG["minefield"]()),
    "editor": WRONG["editor"],
    "drawing": lambda: pz.editor("nonogram", 3),
    "drill": lambda: pz.drill("akari", RIGHT["technique"]),
    "mixed drill": lambda: pz.drill("akari"),
}
if labs:
    OBJECTS |= {
        "blocks": lambda: lab("blocks", "slide_blocks")([2, 1], 6),
        "table": lambda: lab("line_table", "fill_table")([2, 1], "?????"),
        "squeeze": lambda: lab("energy", "squeeze")(TASKS),
        "oven": lambda: lab("band", "oven")(pz.techniques("nonogram")[-2].example.puzzle),
        "subtraction": lambda: lab("subtraction", "subtract")(BOARD),
        "what if": lambda: lab("what_if", "what_if")(AKARI),
    }


def targets():
    """{label: a function that gives the thing to call, afresh}."""
    found, seen = {}, set()
    for module in map(import_module, MODULES):
        for name in getattr(module, "__all__", ()):
            thing = getattr(module, name)
            if (inspect.isfunction(thing) or inspect.isclass(thing)) and thing not in seen:
                seen.add(thing)
                if name not in NOT_CALLED:
                    found[f"{module.__name__.rpartition('.')[2]}.{name}"] = lambda t=thing: t
    for label, make in OBJECTS.items():
        for name, member in inspect.getmembers(type(make()), callable):
            hidden = name.startswith(("_", "on_")) and name != "__getitem__"
            if not hidden and not HOOKS & {name, f"{label}.{name}"} and member not in seen:
                seen.add(member)
                found[f"{label}.{name}"] = lambda m=make, n=name: getattr(m(), n)
    return found


def calls(label, function):
    """(what is changed, a function that gives args and kwargs) for each wrong call."""
    owner, rest = label.partition(".")[2], inspect.Parameter.VAR_POSITIONAL
    every = [p for p in inspect.signature(function).parameters.values() if p.kind != p.VAR_KEYWORD]
    right = {}
    for p in every:
        cheaper = p.name in ("budget", "progress", "seeds", "puzzles", "seed", "size")
        if p.default is p.empty or cheaper or f"{owner}.{p.name}" in RIGHT:
            right[p.name] = RIGHT.get(f"{owner}.{p.name}", RIGHT.get(p.name))
    if owner == "plot" and label != "results.plot":
        right["ax"] = Figure().add_subplot()

    def arranged(named):
        return [named.pop(p.name) for p in every if p.kind == rest and p.name in named], named

    for p in every:
        for name, value in WRONG.items():
            yield f"{p.name}={name}", lambda p=p, v=value: arranged(right | {p.name: v()})
        if p.default is p.empty and owner not in PLAIN:
            yield f"no {p.name}", lambda p=p: arranged({k: right[k] for k in right if k != p.name})
    if every and owner not in PLAIN:
        yield "unknown keyword", lambda: arranged(right | {"colour": 1})
        yield "too many", lambda: ([1] * (len(every) + 1), {})


def outcome(get, arguments):
    """None if the call works and its result can be shown; else the error."""
    function, (args, kwargs) = get(), arguments()
    try:
        with redirect_stdout(StringIO()):
            result = function(*args, **kwargs)
            result = next(result, None) if isinstance(result, Iterator) else result
            repr(result)
    except Exception as error:
        return error
    return None


def is_raw(error):
    return error is not None and not isinstance(error, pz.PuzzleError | pz.BudgetSpent)


def every_call():
    for label, get in targets().items():
        for change, arguments in calls(label, get()):
            yield f"{label}({change})", get, arguments


if __name__ == "__main__":
    os.environ |= {"PUZZLELIB_SAVES": "off", "MPLBACKEND": "agg"}
    with TemporaryDirectory() as folder, chdir(folder):
        errors = {call: outcome(*parts) for call, *parts in every_call()}
    for call, error in errors.items():
        verdict = "RAW" if is_raw(error) else "refused" if error else "accepted"
        print(verdict, call, f"{type(error).__name__}: {error}"[:150] if error else "", sep="\t")
    print(f"{sum(map(is_raw, errors.values()))} raw errors in {len(errors)} calls")
