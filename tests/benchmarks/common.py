"""What the benchmarks share: figures with their targets, samples, and clocks."""

import json
import sys
import time
from dataclasses import dataclass
from pathlib import Path

LARGEST = 625  # a sample is the puzzles of a file with at most this many cells


@dataclass
class Figure:
    label: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self):
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    @property
    def measured(self):
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        return f"{value} {self.unit}".strip()

    @property
    def target(self):
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        target = ", ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
        return target + " MISSED" * self.missed

    def __str__(self):
        return f"| {self.label} | {self.measured} | {self.target} |"


def sample(folder, kind, limit=None):
    """The records of FOLDER/KIND.jsonl that are small enough; with a limit, evenly spread ones."""
    lines = (Path(folder) / f"{kind}.jsonl").read_text(encoding="utf-8").splitlines()
    records = [json.loads(line) for line in lines if line.strip()]
    return spread([r for r in records if r["height"] * r["width"] <= LARGEST], limit)


def spread(records, limit):
    if limit and limit < len(records):
        records = [records[i * len(records) // limit] for i in range(limit)]
    return records


def clear_caches():
    """Empty every `functools` cache in the puzzles' modules, so that a run starts cold."""
    for name, module in list(sys.modules.items()):
        if name.startswith("puzzlelib.puzzles"):
            for thing in list(vars(module).values()):
                if callable(getattr(thing, "cache_clear", None)):
                    thing.cache_clear()


def timed(function, *arguments, **options):
    """What a call returns, and the milliseconds of processor time that it took."""
    start = time.process_time()
    result = function(*arguments, **options)
    return result, 1000 * (time.process_time() - start)


def percentile(values, share):
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share / 100 * len(ordered)))]
