"""What checking a call costs: `python -m tests.benchmarks.door`."""

from time import process_time
from timeit import repeat

import puzzlelib as pz
from puzzlelib.support.door import door, quick_door


def idle(puzzle: pz.Puzzle, position=None, *, budget: float = 1):
    pass


if __name__ == "__main__":
    puzzle = pz.parse("akari\n..\n..")
    for name, f in {"none": idle, "door": door(idle), "quick_door": quick_door(idle)}.items():
        best = min(repeat(lambda f=f: f(puzzle, budget=5), timer=process_time, number=20_000))
        print(f"{name:<12}{best * 50:.2f} µs a call")
