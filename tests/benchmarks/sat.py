"""The SAT engine against CaDiCaL alone: python -m tests.benchmarks.sat [PUZZLE FILE...].

Both decide uniqueness. CaDiCaL alone is given the clauses ready made, and is never stopped.
`--families` says instead how hard the families of `hard_instances` are for the search.
"""

import argparse
import sys
from statistics import median

from pysat.solvers import Cadical195

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.formats.dimacs import encode

from .common import Figure, timed

SIZES = {"nonogram": (15, 20, 25), "minesweeper": (15, 20, 25), "fillomino": (10, 15, 20)}
SIZES["akari"] = (25, 50, 75)


def alone(clauses, cells):
    with Cadical195(bootstrap_with=clauses) as solver:
        if not solver.solve():
            return "none"
        solver.add_clause([-literal for literal in solver.get_model()[:cells]])
        return "several" if solver.solve() else "unique"


def against_cadical(puzzles):
    ours, theirs = [], []
    for name, puzzle in puzzles.items():
        status, reference = timed(alone, encode(puzzle).clauses, len(puzzle.cells))
        with xp.work() as done:
            verdict, time = timed(pz.solve, puzzle, engine="sat")
        assert verdict.status == status
        assert not any(pz.check(puzzle, solution) for solution in verdict.solutions)
        ours.append(time)
        theirs.append(reference)
        label = f"{name}: {status}, {done.units:,} units, {time:.0f} ms against {reference:.0f}"
        yield Figure(label, time / reference, "times")
    yield Figure("all together", sum(ours) / sum(theirs), "times", at_most=2)


def families():
    for kind, sizes in SIZES.items():
        for size in sizes:
            units = []
            for puzzle in xp.hard_instances(kind, size, seeds=5):
                with xp.work() as done:
                    pz.solve(puzzle, budget=3e6)
                units.append(min(done.units, 3e6))
            yield Figure(f"{kind} {size}: median of 5, stopped at 3,000", median(units) / 1000, "k")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*")
    parser.add_argument("--families", action="store_true")
    parser.add_argument("--size", type=int, default=30)
    parser.add_argument("--seeds", type=int, default=10)
    options = parser.parse_args()
    generated = enumerate(xp.hard_instances("nonogram", options.size, options.seeds))
    puzzles = {file: pz.load(file) for file in options.files}
    puzzles = puzzles or {f"seed {seed}": puzzle for seed, puzzle in generated}
    missed = False
    for figure in families() if options.families else against_cadical(puzzles):
        print(figure, flush=True)
        missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
