"""Solving, explaining and hinting on a sample of published puzzles, the same for every kind."""

from collections import Counter
from random import Random
from statistics import median

import puzzlelib as pz
from tests.game.shown import cases, too_much

from .common import Figure, clear_caches, percentile, sample, timed

HINTS = 8  # positions drawn from each explanation, on which a hint is timed
TARGETS = {
    "akari": {"explained": 99, "plain": 60, "solve": 4, "hint": 50},
    "nonogram": {"explained": 98, "no last resort": 80, "hint": 50},
    "fillomino": {"explained": 93, "plain": 50, "solve": 50, "hint": 50},
    "minesweeper": {"explained": 100, "hint": 50},
}


def measure(folder, kind, limit):
    target, records = TARGETS[kind], sample(folder, kind, limit)
    statuses, solve_times, explain_times, hint_times, chains = [], [], [], [], []
    finished, used, wrong, patterns, too_long, longest = [], Counter(), 0, 0, 0, 0
    for record in records:
        clear_caches()
        verdict, ms = timed(lambda r=record: pz.solve(pz.parse(r["puzzle"], kind)))
        statuses.append(verdict.status)
        solve_times.append(ms)
        puzzle = pz.parse(record["puzzle"], kind)
        explanation, ms = timed(pz.explain, puzzle)
        explain_times.append(ms)
        used += explanation.counts
        chains += [len(step.substeps) for step in explanation.steps if step.assumed]
        finished += [explanation.counts] if explanation.solved else []
        steps = explanation.steps
        patterns += explanation.solved and all(not s.assumed and cases(s) <= 4 for s in steps)
        too_long += sum(len(too_much(*each)) for each in zip(explanation.positions(), steps))
        longest = max([longest, *(len(step.frames) for step in steps)])
        wrong += _disagrees(puzzle, record["solution"], verdict, explanation)
        hint_times += _hint_times(puzzle, explanation, Random(record["puzzle"]))

    def share(count):
        return 100 * count / len(records)

    plain = [counts for counts in finished if not counts["suppose"]]
    named = sum(not counts["enumeration"] for counts in plain)
    unused = [t.name for t in pz.techniques(kind) if not used[t.name]]
    yield Figure("puzzles", len(records))
    yield Figure("results that contradict the published solution", wrong, at_most=0)
    decided = share(len(records) - statuses.count("unknown"))
    yield Figure("decided by `solve`", decided, "%", at_least=99)
    yield Figure("with exactly one solution", share(statuses.count("unique")), "%")
    yield Figure("explained to the end", share(len(finished)), "%", at_least=target["explained"])
    yield Figure("without `suppose`", share(len(plain)), "%", at_least=target.get("plain"))
    yield Figure("nor `enumeration`", share(named), "%", at_least=target.get("no last resort"))
    yield Figure("by patterns alone: no step with more than four cases", share(patterns), "%")
    yield Figure("texts over 240 characters (300 in French) or 6 cells", too_long, at_most=0)
    yield Figure("frames of one step, at most", longest)
    if chains:
        yield Figure("substeps of a `suppose`, median", median(chains), at_most=6)
    yield Figure("`parse` and `solve`, median", median(solve_times), "ms", target.get("solve"))
    yield Figure("`explain`, median", median(explain_times), "ms")
    yield Figure("`explain`, longest", max(explain_times), "ms")
    yield Figure("`hint`, 95th percentile", percentile(hint_times, 95), "ms", target["hint"])
    yield Figure(f"techniques never used {unused or ''}".strip(), len(unused))


def _disagrees(puzzle, text, verdict, explanation):
    known = pz.position(puzzle, text)
    known = known.place(dict.fromkeys(known.open_cells(), puzzle.blank))
    placed = (pair for step in explanation.steps for pair in step.placed.items())
    other = verdict.status == "unique" and verdict.solutions[0] != known
    denied = verdict.status == "none" or any(known[cell] != value for cell, value in placed)
    return bool(pz.check(puzzle, known)) or other or denied


def _hint_times(puzzle, explanation, rng):
    """Hints from where a player stands after writing a value: with none of the eliminations."""
    positions = [explanation.start]
    for step in explanation.steps:
        positions += [positions[-1].place(step.placed)] if step.placed else []
    positions = [position for position in positions if not position.complete]
    for position in rng.sample(positions, min(HINTS, len(positions))):
        clear_caches()
        yield timed(_hint, puzzle, position)[1]


def _hint(puzzle, position):
    try:
        return pz.hint(puzzle, position)
    except pz.BudgetSpent:
        return None
