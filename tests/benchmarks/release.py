"""This checkout beside another: python -m tests.benchmarks.release OTHER_CHECKOUT.

Each runs the same seeded puzzles in a new process, in turns. The best of five counts.
"""

import json
import os
import subprocess
import sys

from authoring.sources import ROOT

from .common import Figure

WORK = """
import json, time, puzzlelib as pz
kinds = {"akari": 10, "nonogram": 12, "fillomino": 6, "minesweeper": 10}
puzzles = [pz.generate(k, n, n, level, seed, progress=False)
           for k, n in kinds.items() for level in (2, 4) for seed in range(3)]
positions = [p for puzzle in puzzles for p in list(pz.explain(puzzle).positions())[:-1:4]]
def timed(call, things):
    start = time.process_time()
    for thing in things:
        call(thing)
    return time.process_time() - start
print(json.dumps({
    "solve": timed(pz.solve, puzzles * 10),
    "hint": timed(lambda p: pz.hint(p.puzzle, p.place({})), positions * 4),
    "explain": timed(pz.explain, puzzles * 2),
}))
"""


def run(checkout):
    command, env = [sys.executable, "-P", "-c", WORK], os.environ | {"PYTHONPATH": str(checkout)}
    return json.loads(subprocess.run(command, env=env, capture_output=True, check=True).stdout)


if __name__ == "__main__":
    ours, theirs = zip(*((run(ROOT), run(sys.argv[1])) for _ in range(5)))
    ratios = {n: min(t[n] for t in ours) / min(t[n] for t in theirs) for n in ours[0]}
    figures = [Figure(name, ratio, "times", at_most=1.15) for name, ratio in ratios.items()]
    print(*figures, sep="\n")
    sys.exit(any(figure.missed for figure in figures))
