"""Solving, explaining and hinting on a sample of published puzzles, the same for every kind.

python -m tests.benchmarks.published FOLDER prints how the tutor reasons, one column a kind.
Every third puzzle is kept aside: look at the others while you work on a technique.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

import puzzlelib as pz
from puzzlelib.support.sides import sides_in
from tests.game.shown import cases, too_much

from .common import Figure, clear_caches, percentile, sample, spread, timed

HINTS = 8  # positions drawn from each explanation, on which a hint is timed
LONG = 10  # an argument of more screens is a long one
TARGETS = {
    "akari": {"explained": 100, "named": 88, "short": 99, "screens": 0.62, "solve": 4},
    "nonogram": {"explained": 98, "named": 92, "short": 95, "screens": 0.52},
    "fillomino": {"explained": 99, "named": 75, "short": 80, "screens": 1.2, "solve": 50},
    "minesweeper": {"explained": 100, "named": 95, "short": 96, "screens": 0.6},
}
PARTS = {"working": (0, 1), "aside": (2,), "all": (0, 1, 2)}  # a puzzle's index, modulo 3


def screens(step):
    """A step is one screen, and so is each of its frames and substeps."""
    return 1 + len(step.frames) + sum(map(screens, step.substeps))


def reasoning(kind, records, explanations, hints=HINTS):
    """How the tutor reasons. Only a puzzle that is explained to the end counts in a share."""
    target = TARGETS[kind]
    solved = [each for each in explanations if each.solved]
    steps = [step for each in explanations for step in each.steps]
    shares = {
        "explained": ("explained to the end", solved),
        "named": (
            "with no `suppose` or `enumeration`",
            [each for each in solved if not each.counts.keys() & {"suppose", "enumeration"}],
        ),
        "short": (
            "no argument of over ten screens",
            [each for each in solved if all(screens(step) <= LONG for step in each.steps)],
        ),
    }
    yield Figure("puzzles", len(records))
    for key, (label, those) in shares.items():
        yield Figure(label, 100 * len(those) / len(records), "%", at_least=target[key])
    each_cell = sum(map(screens, steps)) / sum(len(step.placed) for step in steps)
    yield Figure("screens for each cell decided", each_cell, at_most=target["screens"])
    yield Figure("wrong steps", sum(map(_wrong_steps, records, explanations)), at_most=0)
    if hints:
        times = [
            ms
            for record, each in zip(records, explanations)
            for ms in _hint_times(each, Random(record["puzzle"]), hints)
        ]
        yield Figure("`hint`, 95th percentile", percentile(times, 95), "ms", at_most=50)


def measure(folder, kind, limit):
    records = sample(folder, kind, limit)
    statuses, solve_times, explain_times, explanations, chains = [], [], [], [], []
    used, wrong, patterns, too_long, longest = Counter(), 0, 0, 0, 0
    for record in records:
        clear_caches()
        verdict, ms = timed(lambda r=record: pz.solve(pz.parse(r["puzzle"], kind)))
        statuses.append(verdict.status)
        solve_times.append(ms)
        puzzle = pz.parse(record["puzzle"], kind)
        explanation, ms = timed(pz.explain, puzzle)
        explain_times.append(ms)
        explanations.append(explanation)
        used += explanation.counts
        steps = explanation.steps
        chains += [len(step.substeps) for step in steps if step.assumed]
        patterns += explanation.solved and all(not s.assumed and cases(s) <= 4 for s in steps)
        too_long += sum(len(too_much(*each)) for each in zip(explanation.positions(), steps))
        longest = max([longest, *(len(step.frames) for step in steps)])
        wrong += _disagrees(puzzle, record, verdict)

    def share(count):
        return 100 * count / len(records)

    unused = [t.name for t in pz.techniques(kind) if not used[t.name]]
    yield from reasoning(kind, records, explanations)
    yield Figure("verdicts that contradict the published solution", wrong, at_most=0)
    decided = share(len(records) - statuses.count("unknown"))
    yield Figure("decided by `solve`", decided, "%", at_least=99)
    yield Figure("with exactly one solution", share(statuses.count("unique")), "%")
    yield Figure("by patterns alone: no step with more than four cases", share(patterns), "%")
    yield Figure("texts over 240 characters (300 in French) or 6 cells", too_long, at_most=0)
    yield Figure("frames of one step, at most", longest)
    if chains:
        yield Figure("substeps of a `suppose`, median", median(chains), at_most=6)
    solving = median(solve_times)
    yield Figure("`parse` and `solve`, median", solving, "ms", TARGETS[kind].get("solve"))
    yield Figure("`explain`, median", median(explain_times), "ms")
    yield Figure("`explain`, longest", max(explain_times), "ms")
    yield Figure(f"techniques never used {unused or ''}".strip(), len(unused))


def _published(puzzle, record):
    known = pz.position(puzzle, record["solution"])
    return known.place(dict.fromkeys(known.open_cells(), puzzle.blank))


def _disagrees(puzzle, record, verdict):
    known = _published(puzzle, record)
    other = verdict.status == "unique" and verdict.solutions[0] != known
    return bool(pz.check(puzzle, known)) or other or verdict.status == "none"


def _wrong_steps(record, explanation):
    known = _published(explanation.start.puzzle, record)
    return sum(
        any(known[cell] != value for cell, value in step.placed.items())
        or any(known[cell] in values for cell, values in step.ruled_out.items())
        or not all(side.true_in(known) for side in sides_in(step.ruled_out))
        for step in explanation.steps
    )


def _hint_times(explanation, rng, count):
    """Hints from where a player stands after writing a value: with none of the eliminations."""
    positions = [explanation.start]
    for step in explanation.steps:
        positions += [positions[-1].place(step.placed)] if step.placed else []
    positions = [position for position in positions if not position.complete]
    for position in rng.sample(positions, min(count, len(positions))):
        clear_caches()
        yield timed(_hint, position.puzzle, position)[1]


def _hint(puzzle, position):
    try:
        return pz.hint(puzzle, position)
    except pz.BudgetSpent:
        return None


def column(folder, kind, part, limit, hints):
    records = [r for i, r in enumerate(sample(folder, kind)) if i % 3 in PARTS[part]]
    records = spread(records, limit)
    explanations = [pz.explain(pz.parse(record["puzzle"], kind)) for record in records]
    return list(reasoning(kind, records, explanations, hints))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=TARGETS, default=list(TARGETS))
    parser.add_argument("--part", choices=PARTS, default="working")
    parser.add_argument("--limit", type=int, help="use this many puzzles of that part")
    parser.add_argument("--hints", type=int, default=HINTS, help="hints timed on each puzzle")
    args = parser.parse_args()
    columns = [column(args.folder, kind, args.part, args.limit, args.hints) for kind in args.only]
    print(f"| {args.part} | {' | '.join(args.only)} |\n|{'---|' * (len(columns) + 1)}")
    for row in zip(*columns):
        entries = [f"{f.measured} ({f.target})" if f.target else f.measured for f in row]
        print(f"| {row[0].label} | {' | '.join(entries)} |")
    return int(any(figure.missed for figures in columns for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
