"""Each step of the practical refuses every small change of its model that is really wrong."""

import ast
import copy
import functools
import os
import random
from itertools import groupby, product

import pytest

from puzzlelib.course.activities import act16
from puzzlelib.course.exercises import guard

FULL = bool(os.environ.get("PUZZLELIB_FULL"))
LINES = 100_000  # No call here needs as many, unless it never ends.
SWAPS = (ast.Eq, ast.NotEq, ast.Lt, ast.Gt, ast.GtE)
FLIPS = {"#": ".", ".": "#", "?": "."}


def changes(node):
    """What may stand in the place of a node: lists of nodes."""
    if isinstance(node, ast.stmt) and not isinstance(node, ast.FunctionDef):
        yield [ast.Pass()]
    if isinstance(node, ast.For | ast.While | ast.If) and not node.orelse:
        shorter = copy.copy(node)
        shorter.body = node.body[:-1] or [ast.Pass()]
        yield [shorter, node.body[-1]]  # Its last line is not indented enough.
    if isinstance(node, ast.For | ast.While):
        once = copy.copy(node)
        once.body = [*node.body, ast.Break()]
        yield [once]
    if isinstance(node, ast.Compare):
        yield from ([ast.Compare(node.left, [swap()], node.comparators)] for swap in SWAPS)
    if isinstance(node, ast.Constant):
        value = node.value
        if isinstance(value, bool | str):
            yield [ast.Constant(FLIPS.get(value, not value))]
        else:
            yield from ([ast.Constant(value + step)] for step in (-1, 1))
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "range":
        end = ast.unparse(node.args[0])
        for bounds in (f"1, {end}", f"{end} - 1", f"{end} + 1"):
            yield [ast.parse(f"range({bounds})", mode="eval").body]
    if isinstance(node, ast.For) and not ast.unparse(node.iter).startswith("range"):
        for part in ("1:", ":-1"):
            fewer = copy.copy(node)
            fewer.iter = ast.parse(f"{ast.unparse(node.iter)}[{part}]", mode="eval").body
            yield [fewer]
    if isinstance(node, ast.Name) and node.id in ("rows", "columns"):
        yield [ast.Name("rows" if node.id == "columns" else "columns")]


def mutants(source):
    tree, found = ast.parse(source), set()
    for parent in list(ast.walk(tree)):
        for field, old in list(ast.iter_fields(parent)):
            for i, node in enumerate(old if isinstance(old, list) else [old]):
                for new in changes(node):
                    many = isinstance(old, list)
                    setattr(parent, field, [*old[:i], *new, *old[i + 1 :]] if many else new[0])
                    found.add(ast.unparse(tree))
                    setattr(parent, field, old)
    return sorted(found - {ast.unparse(tree)})


def clue(line):
    return [len(list(run)) for symbol, run in groupby(line) if symbol == "#"]


def lines(symbols, longest):
    return [list(line) for n in range(1, longest + 1) for line in product(symbols, repeat=n)]


@functools.cache
def inputs(name):
    """Many more than the step tries, and drawn in another way."""
    rng = random.Random(1)
    sizes = [*product(range(1, 6), repeat=2)] * (40 if FULL else 12)
    grids = [[rng.choices("#.", k=width) for _ in range(height)] for height, width in sizes]
    puzzles = [([*map(clue, grid)], [*map(clue, zip(*grid))]) for grid in grids]
    return {
        "blocks": [(line,) for line in lines("#.", 8)],
        "column": [(grid, c) for grid in grids for c in range(len(grid[0]))],
        "is_solution": [
            (rows, columns, grid)
            for i, grid in enumerate(grids)
            for rows in (puzzles[i][0], puzzles[i - 25][0])
            for columns in (puzzles[i][1], puzzles[i - 25][1])
        ],
        "fillings": [(line,) for line in lines("#.?", 5)],
        "in_common": [(grid,) for grid in grids],
        "solve_line": list(product([[], [1], [2], [1, 1], [2, 1], [3]], lines("#.?", 5))),
        "solve": puzzles,
    }[name]


@functools.cache
def solved_line(wanted, known):
    return act16.solve_line.reference(list(wanted), list(known))


def defined(name, source):
    space = {each: turn.reference for each, turn in act16.turns.items()}
    space["solve_line"] = lambda wanted, known: list(solved_line(tuple(wanted), tuple(known)))
    space["__name__"] = "__main__"
    exec(source, space)
    return space[name]


def is_right(name, function):
    if name == "test_blocks":
        faulty = [
            lambda line: clue(line)[: -1 if line[-1] == "#" else None],
            lambda line: clue(line) or [0],
            lambda line: sorted(clue(line)),
        ]
        stopped = [bool(guard.run(function, (each,)).trouble) for each in (clue, *faulty)]
        return stopped == [False, True, True, True]
    model = defined(name, act16.turns[name].course)
    tidy = sorted if name == "fillings" else lambda result: result

    def agrees(case):
        return tidy(function(*copy.deepcopy(case))) == tidy(model(*case))

    return all(guard.run(agrees, (case,), LINES).value for case in inputs(name))


def accepts(name, source):
    step = copy.copy(act16.turns[name].exercise)
    step.budget = LINES
    if name == "solve":
        step.reference = defined(name, act16.solve.course)  # The same, but sooner.
    return bool(step.judge(defined(name, source)))


@pytest.mark.parametrize("name", act16.turns)
def test_what_passes_a_step_is_right(name):
    model = act16.turns[name].course
    sources = mutants(model)
    assert accepts(name, model) and len(sources) >= 8
    for source in sources if FULL else random.Random(0).sample(sources, 8):
        assert not accepts(name, source) or is_right(name, defined(name, source)), source


def test_a_column_that_does_not_say_that_it_changed_is_refused_by_name():
    before, _, after = act16.solve.course.rpartition("changed = True")
    said = act16.solve.judge(defined("solve", f"{before}pass{after}"))
    assert not said and "stops too soon" in repr(said)
