"""Nonograms: generation, growth with size, and Jan Wolter's survey (FOLDER/files/wolter)."""

from pathlib import Path
from random import Random
from statistics import median

import puzzlelib as pz
from puzzlelib.puzzles.nonogram import Nonogram
from puzzlelib.puzzles.nonogram.generator import blobs
from puzzlelib.puzzles.nonogram.solver import left_open

from .common import Figure, clear_caches, timed


def cold(function, *arguments, **options):
    clear_caches()
    return timed(function, *arguments, **options)


def needing_no_search(side, seed):
    """A picture of blobs, filled in wherever line logic would stall."""
    rng = Random(seed)
    picture = blobs(side, side, 0.7, 0, rng)
    while stuck := left_open(Nonogram.from_picture(picture)):
        for r, c in rng.sample(stuck, 1 + len(stuck) // 20):
            picture[r][c] = 1
    return Nonogram.from_picture(picture)


def growth(function, small, large):
    def best_of_three(puzzle):
        return min(cold(function, puzzle)[1] for _ in range(3))

    times = [sum(map(best_of_three, group)) for group in (small, large)]
    return times[1] / times[0]


def measure(folder, limit):
    seeds = range(min(limit or 40, 40))
    times = [cold(pz.generate, "nonogram", 15, 15, seed=seed)[1] for seed in seeds]
    yield Figure("generating a 15x15 challenge, median", median(times), "ms", at_most=100)
    for level in range(1, 6):
        times = [cold(pz.generate, "nonogram", 10, 10, level, seed)[1] for seed in seeds[:10]]
        yield Figure(f"generating a 10x10 of level {level}, median", median(times), "ms")
    small, large = ([needing_no_search(side, seed) for seed in range(4)] for side in (20, 63))
    for function in (pz.solve, pz.explain):
        label = f"`{function.__name__}`, 63x63 against 20x20"
        yield Figure(
            label,
            growth(function, small, large),
            "times",
            at_most=15 if function is pz.explain else 20,
        )
    files = sorted(Path(folder).glob("files/wolter/webpbn-*.non"))
    if runs := [cold(lambda path=path: pz.solve(pz.load(path))) for path in files]:
        decided = sum(verdict.status != "unknown" for verdict, _ in runs)
        yield Figure("survey puzzles decided", decided, at_least=len(runs))
        yield Figure("survey puzzles, longest", max(ms for _, ms in runs), "ms", at_most=10_000)
