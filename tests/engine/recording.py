"""What seeds give: puzzles, steps, sentences. Any release can run this, through its public names.

    PYTHONPATH=RELEASE python -P tests/engine/recording.py > tests/data/released/seeds.jsonl

With a number of seeds as its argument, it writes every line out, for `diff`.
"""

import hashlib
import json
import random
import sys

import puzzlelib as pz
from puzzlelib.model import Budget

OPTIONS = {
    "akari": [{}, {"walls": 0.35}],
    "nonogram": [{}],
    "fillomino": [{}, {"no_rectangles": True}, {"borders": True}],
    "minesweeper": [{}, {"counter": True}],
}


def cases(seeds):
    for kind, variants in OPTIONS.items():
        for level in [None, *sorted({t.level for t in pz.techniques(kind)})]:
            for seed in range(seeds):
                side = 5 if kind == "fillomino" else 7
                yield kind, side + seed % 3, side + 1, level, seed, variants[seed % len(variants)]


def sets(mapping):
    return sorted((cell, sorted(values)) for cell, values in (mapping or {}).items())


def logic(step):
    facts = step.technique.name, sorted(step.placed.items()), sets(step.ruled_out)
    return [*facts, sorted(step.because), sets(step.notes), [logic(s) for s in step.substeps]]


def sentences(said):
    found = []
    for language in ("fr", "en"):
        pz.set_language(language)
        found += [repr(each) for each in said]
    return found


def record(puzzle):
    """What must never change, and what is said of it."""
    with Budget(float("inf")) as budget:
        explanation, verdict = pz.explain(puzzle), pz.solve(puzzle)
    rng, cells = random.Random(0), pz.position(puzzle).open_cells()
    marks = {cell: rng.choice(puzzle.values or (1, 2, 3)) for cell in cells if rng.random() < 0.5}
    broken = pz.check(puzzle, marks)
    fixed = [str(puzzle), budget.spent, verdict.status, *map(logic, explanation.steps)]
    fixed += [(v.rule, sorted(v.cells), sorted(v.because)) for v in broken]
    steps = [each for step in explanation.steps for each in (step, *step.substeps)]
    return fixed, sentences([explanation, verdict, *steps, *broken])


def seeded(kind, height, width, level, seed, options):
    with Budget(float("inf")) as budget:
        puzzle = pz.generate(kind, height, width, level, seed, progress=False, **options)
    fixed, said = record(puzzle)
    return [budget.spent, *fixed], said


def digest(lines):
    return hashlib.sha256(json.dumps(lines).encode()).hexdigest()[:12]


if __name__ == "__main__":
    for case in cases(int(sys.argv[1]) if sys.argv[1:] else 3):
        fixed, said = seeded(*case)
        if sys.argv[1:]:
            print(case, *fixed, *said, sep="\n")
        else:
            print(json.dumps([*case, digest(fixed)]))
