"""Comparing solvers: each on each instance, with a time limit, and with its answers checked.

    puzzles = xp.hard_instances("nonogram", 20, seeds=30)
    comparison = xp.compare({"mine": my_solver, "library": pz.solve}, puzzles, limit=2)
    comparison.plot()

Read `solver_runs`, `judging` and `comparison`.
"""

from .comparison import Comparison
from .families import hard_instances
from .measuring import clear_caches, work
from .solver_runs import compare

__all__ = ["Comparison", "clear_caches", "compare", "hard_instances", "work"]
