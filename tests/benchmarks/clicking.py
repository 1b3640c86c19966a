"""What clicking everywhere earns on a strict grid: `python -m tests.benchmarks.clicking`."""

from statistics import mean

import puzzlelib as pz
from puzzlelib.game import Game, Move


def share(puzzle):
    """Try each value in each open cell, in reading order, until the grid is solved."""
    game = Game(puzzle, "strict", level=2)
    for _ in puzzle.cells:
        for cell in game.position.open_cells():
            for value in puzzle.values or range(1, 10):
                if game.position[cell] is None and not game.solved:
                    game.play(Move({cell: value}))
    earned, total = game.earned()
    return earned / total


if __name__ == "__main__":
    for kind in ("akari", "nonogram", "minesweeper", "fillomino"):
        shares = [share(pz.generate(kind, 6, 6, level=2, seed=seed)) for seed in range(10)]
        print(f"{kind}: mean {mean(shares):.0%}, most {max(shares):.0%}", flush=True)
