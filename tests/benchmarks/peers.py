"""The library beside puzzlekit and multi-puzzle-solver. It needs the `peers` extra.

Each puzzle goes to one solver, then to the other. Both are timed on the wall clock, from text to
answer, with their modules loaded. Our time includes the proof of uniqueness, with cold caches.
The peers keep their default settings, so CP-SAT may use every core.
"""

import multiprocessing
import time
from importlib.metadata import version
from statistics import median

import puzzlelib as pz

from .common import Figure, clear_caches, sample

SPEED_UPS = {"nonogram": 100, "akari": 25, "minesweeper": 12, "fillomino": 100}
PUZZLES = 40  # of each kind, unless --limit says otherwise
FILLOMINOES = 3
PATIENCE = 60  # seconds for one Fillomino. A peer stopped there took at least this long.


def measure(folder, limit):
    for kind in ("nonogram", "akari", "minesweeper"):
        records = sample(folder, kind, limit or PUZZLES)
        yield from compare(kind, records, "puzzlekit", by_puzzlekit, warm_up=True)
    records = [r for r in sample(folder, "fillomino") if _suits_filling(r)]
    records = records[: min(limit or FILLOMINOES, FILLOMINOES)]
    yield from compare("fillomino", records, "multi-puzzle-solver", by_filling)


def compare(kind, records, name, peer, warm_up=False):
    """`peer(puzzle)` gives its seconds, and its answer or None if it ran out of time."""
    first = pz.parse(records[0]["puzzle"], kind)
    pz.solve(first)  # loads the modules
    if warm_up:
        peer(first)
    ours, theirs, wrong, stopped = [], [], 0, 0
    for record in records:
        clear_caches()
        start = time.perf_counter()
        verdict = pz.solve(puzzle := pz.parse(record["puzzle"], kind))
        ours.append(time.perf_counter() - start)
        seconds, answer = peer(puzzle)
        theirs.append(seconds)
        stopped += answer is None
        wrong += verdict.status not in ("unique", "several")
        answers = [*verdict.solutions, *([] if answer is None else [answer])]
        wrong += sum(bool(pz.check(puzzle, one)) for one in answers)
    bound = " (a lower bound)" if stopped else ""
    speed_up = median(slow / fast for slow, fast in zip(theirs, ours))
    yield Figure(f"{kind}: puzzles", len(records))
    yield Figure(f"{kind}: wrong or missing answers, on either side", wrong, at_most=0)
    yield Figure(f"{kind}: puzzlelib, median", 1000 * median(ours), "ms")
    yield Figure(f"{kind}: {name} {version(name)}, median{bound}", 1000 * median(theirs), "ms")
    if stopped:
        yield Figure(f"{kind}: runs of {name} stopped at the time limit", stopped)
    yield Figure(f"{kind}: median speed-up{bound}", speed_up, "times", at_least=SPEED_UPS[kind])


def by_puzzlekit(puzzle):
    import puzzlekit

    text = _puzzlekit_text(puzzle)
    start = time.perf_counter()
    result = puzzlekit.solve(text, puzzle.kind)
    seconds = time.perf_counter() - start
    if result.solution_data["status"] == "Timeout":
        return seconds, None
    mark, rows = (
        "o" if puzzle.kind == "akari" else "x",
        result.solution_data["solution_grid"].matrix,
    )
    return seconds, {(r, c) for r, row in enumerate(rows) for c, s in enumerate(row) if s == mark}


def _puzzlekit_text(puzzle):
    sizes = [puzzle.height, puzzle.width, *([puzzle.mines] if puzzle.kind == "minesweeper" else [])]
    if puzzle.kind == "nonogram":
        lines = [clue or [0] for clue in (*puzzle.columns, *puzzle.rows)]
    else:
        signs = {".": "-", "#": "x", "?": "#"}
        lines = [[signs.get(symbol, symbol) for symbol in row] for row in puzzle.grid]
    return "\n".join(" ".join(map(str, line)) for line in [sizes, *lines])


def _suits_filling(record):
    """That peer knows no region of more than nine cells."""
    small = all(len(number) == 1 for number in record["solution"].split())
    return (record["height"], record["width"]) == (10, 10) and small and "?" not in record["puzzle"]


def by_filling(puzzle):
    """The peer has no time limit of its own, so it runs in a process that can be stopped."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_run_filling, args=(puzzle.grid, theirs))
    process.start()
    theirs.close()
    try:
        ours.recv()  # its modules are loaded
        return ours.recv() if ours.poll(PATIENCE) else (PATIENCE, None)
    finally:
        process.kill()
        process.join()


def _run_filling(grid, pipe):
    import numpy as np
    from puzzle_solver.puzzles.filling import filling

    board = np.array([[symbol.replace(".", " ") for symbol in row] for row in grid])
    pipe.send("ready")
    start = time.perf_counter()
    solutions = filling.Board(board).solve_and_print(verbose=False)
    seconds = time.perf_counter() - start
    values = solutions[0].assignment if solutions else {}
    pipe.send((seconds, {(cell.y, cell.x): value for cell, value in values.items()}))
