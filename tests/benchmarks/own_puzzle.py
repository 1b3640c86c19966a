"""What rules alone can do, in processor time: `python -m tests.benchmarks.own_puzzle`."""

import time

import puzzlelib as pz
from tests.engine import own_puzzles as own

from .common import Figure


def seconds(label, call):
    start = time.process_time()
    assert call(), label
    return Figure(label, time.process_time() - start, "s")


def figures():
    pz.register(own.SUDOKU)
    pz.register(own.HITORI)
    sparse = own.sudoku(own.SPARSE)
    yield seconds("solve an 18-clue Sudoku", lambda: pz.solve(sparse).status == "unique")
    for kind, side in (("sudoku", 9), ("hitori", 5), ("hitori", 7)):
        yield seconds(
            f"generate {kind} {side}×{side}, seed 1",
            lambda kind=kind, side=side: pz.generate(kind, side, side, seed=1, progress=False),
        )
    yield seconds("audit a Sudoku technique", lambda: pz.audit(own.last_digit, "sudoku"))


if __name__ == "__main__":
    for figure in figures():
        print(figure, flush=True)
