"""What simulated pupils earn in a test: `python -m tests.benchmarks.reasons [GRIDS [LEVEL...]]`.

A row is a kind and a level, on 6×6 grids. A figure is the mean, then the worst grid's, in percent.
"""

import sys
from random import Random
from statistics import mean

from puzzlelib.course.exercises.versions import Record, Version
from puzzlelib.game.marking import Marking
from tests.game.boards import KINDS
from tests.game.players import TARGETS, fresh


def drawn(kind, level, seed):
    """The exercise that `assign` gives a pupil."""
    cell = f"""
import puzzlelib as pz
from puzzlelib.course.exercises import grid
test = grid(pz.generate("{kind}", 6, 6, level={level}, progress=False), mode="strict")"""
    return Version(Record(str(seed))).run(cell)[0]


def credits(kind, level, seeds, players=TARGETS):
    """For each player, what they earn on the grid of each seed."""
    earned = {player: [] for player in players}
    for seed in seeds:
        puzzle = drawn(kind, level, seed).puzzle
        for player in players:
            game = player(fresh(puzzle, level), Random(f"{kind} {level} {seed}")).game
            earned[player].append(Marking(puzzle, game.techniques, game.history).credit)
    return earned


def main(grids=20, *levels):
    print("| kind | level |", " | ".join(player.__name__ for player in TARGETS), "|")
    for kind in KINDS:
        for level in levels or (1, 2, 3, 4):
            figures = []
            for player, shares in credits(kind, level, range(1000, 1000 + grids)).items():
                least, most = TARGETS[player]
                worst, missed = (min if least else max)(shares), not least <= mean(shares) <= most
                figures.append(f"{100 * mean(shares):.0f} ({100 * worst:.0f}){' MISSED' * missed}")
            print(f"| {kind} | {level} |", " | ".join(figures), "|", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
