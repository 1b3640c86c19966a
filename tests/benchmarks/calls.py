"""What checking a call costs: `python -m tests.benchmarks.calls`."""

from time import process_time
from timeit import repeat

import puzzlelib as pz
from puzzlelib.support.calls import typechecked, typechecked_on_error


def idle(puzzle: pz.Puzzle, position=None, *, budget: float = 1):
    pass


if __name__ == "__main__":
    puzzle = pz.parse("akari\n..\n..")
    for name, f in {
        "none": idle,
        "typechecked": typechecked(idle),
        "typechecked_on_error": typechecked_on_error(idle),
    }.items():
        best = min(repeat(lambda f=f: f(puzzle, budget=5), timer=process_time, number=20_000))
        print(f"{name:<22}{best * 50:.2f} µs a call")
