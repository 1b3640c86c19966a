"""How often 95% intervals hold the true mean: `python -m tests.benchmarks.intervals`."""

import ast
import json
import math
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean

from puzzlelib import experiments as xp
from puzzlelib.puzzles.nonogram import forced

LESSON = Path(__file__).parents[2] / "notebooks/en/14-experiments.ipynb"
LAWS = {
    "normal": (lambda rng: rng.gauss(10, 1), 10),
    "exponential": (lambda rng: rng.expovariate(100), 0.01),
    "log-normal 1": (lambda rng: rng.lognormvariate(0, 1), math.exp(0.5)),
    "log-normal 2": (lambda rng: rng.lognormvariate(0, 2), math.exp(2)),
    "beta(5, 0.3)": (lambda rng: rng.betavariate(5, 0.3), 5 / 5.3),
    "100 in 3%": (lambda rng: 100 if rng.random() < 0.03 else 1 + rng.random(), 4.455),
}


def lesson_law(size, density, pictures):
    """The values of lesson 14's `decided`, as a population to draw from, and their mean."""
    cells = json.loads(LESSON.read_text("utf-8"))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    functions = [node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)]
    scope = {"cache": cache, "Random": Random, "settle": cache(forced)}
    exec(compile(ast.Module(functions, []), "lesson 14", "exec"), scope)
    values = [scope["decided"](size, density, seed) for seed in range(pictures)]
    return (lambda rng: rng.choice(values)), fmean(values)


def coverage(draw, truth, n, batches, interval=xp.mean):
    """The shares of batches whose interval holds the truth, and that miss it with no warning."""
    rng = Random(14)
    estimates = [interval([draw(rng) for _ in range(n)]) for _ in range(batches)]
    held = fmean(truth in e for e in estimates)
    return held, fmean(truth not in e and not e.doubt for e in estimates)


def main():
    print(f"{'25 values':18} student   xp.mean  missed unwarned  bounds=(0, 1)")
    points = [(s, d) for s in (6, 12, 24) for d in (0.2, 0.3, 0.4, 0.45, 0.5, 0.6, 0.7)]
    for name, law in {**LAWS, **{point: lesson_law(*point, 1000) for point in points}}.items():
        (student, _), (held, silent) = (
            coverage(*law, 25, 1000, xp.student),
            coverage(*law, 25, 1000),
        )
        row = f"{name!s:18}{student:8.1%}{held:10.1%}{silent:17.1%}"
        if name in points:
            row += f"{coverage(*law, 25, 1000, lambda v: xp.mean(v, 0.95, (0, 1)))[0]:15.1%}"
        print(row, flush=True)


if __name__ == "__main__":
    main()
