"""Puzzles to order: python -m tests.benchmarks.using [SEEDS [KIND_OR_TECHNIQUE ...]]."""

import sys
from contextlib import suppress
from math import inf
from statistics import median

import puzzlelib as pz
from puzzlelib.model.kind import BUILT_IN

from .common import Figure, timed

FIRST_SEED = 100  # The search was tuned on others.


def attempt(technique, seed):
    with suppress(pz.PuzzleError):
        return pz.generate(
            technique.kind, 8, 8, seed=seed, using=technique.name, progress=False, budget=9e6
        )


def seconds(technique, seed):
    """A refusal counts as an endless wait."""
    puzzle, ms = timed(attempt, technique, seed)
    if puzzle is None:
        return inf
    told = pz.explain(puzzle)
    assert told.solved and told.counts[technique.name] and told.level == technique.level
    return ms / 1000


def measure(folder, limit, only=()):
    medians, every = [], []
    for t in (t for kind in BUILT_IN for t in pz.techniques(kind)):
        if not only or {t.kind, t.name} & set(only):
            times = [seconds(t, FIRST_SEED + n) for n in range(limit or 9)]
            medians.append(median(times))
            every += times
            refused = f", {times.count(inf)} refused" * (inf in times)
            yield Figure(f"{t.kind}, `{t.name}`, median{refused}", medians[-1], "s")
    quick = 100 * sum(time <= 2 for time in medians) / len(medians)
    yield Figure("techniques whose median at 8x8 is within 2 s", quick, "%", at_least=90)
    yield Figure("all the calls, median", median(every), "s", at_most=2)
    yield Figure("the longest that gave a puzzle", max(t for t in [0, *every] if t < inf), "s")


if __name__ == "__main__":
    for figure in measure(None, int(sys.argv[1]) if sys.argv[1:] else None, sys.argv[2:]):
        print(figure, flush=True)
