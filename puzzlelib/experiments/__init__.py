"""Seeded experiments: run a function many times, then say what was measured and how precisely.

    from random import Random
    from puzzlelib import experiments as xp

    def six(dice, seed):
        rng = Random(seed)
        return any(rng.randint(1, 6) == 6 for _ in range(dice))

    results = xp.run(six, {"dice": [1, 2, 4, 8]}, seeds=500)
    results.plot("dice")

Read `intervals`, then `runner` and `results`.
"""

from .comparing import Comparison, clear_caches, compare, hard_instances, work
from .figures import slide
from .intervals import Estimate, mean, median, proportion, student
from .results import Results
from .runner import run
from .trials import Trial
from .workers import all_cores

__all__ = [
    "Comparison",
    "Estimate",
    "Results",
    "Trial",
    "all_cores",
    "clear_caches",
    "compare",
    "hard_instances",
    "mean",
    "median",
    "proportion",
    "run",
    "slide",
    "student",
    "work",
]
