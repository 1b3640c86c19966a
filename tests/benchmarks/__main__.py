"""Measure the library against its targets: python -m tests.benchmarks FOLDER.

FOLDER holds KIND.jsonl files, one puzzle a line, with "height", "width", "puzzle" and "solution".
The result is a Markdown table for each part. The exit code is 1 if a target is missed.
"""

import argparse
import sys
from importlib import import_module
from pathlib import Path

from . import published

PARTS = [
    *published.TARGETS,
    "formats",
    "limits",
    "library",
    "using",
    "drills",
    "grid",
    "site",
    "marking",
    "room",
]


def figures(part, folder, limit):
    if part in published.TARGETS:
        yield from published.measure(folder, part, limit)
    yield from import_module(f"{__package__}.{part}").measure(folder, limit)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=[*PARTS, "peers"], default=PARTS)
    parser.add_argument("--limit", type=int, help="use this many puzzles of each sample")
    options = parser.parse_args()
    missed = False
    for part in options.only:
        print(f"\n| {part} | measured | target |\n|---|---|---|", flush=True)
        for figure in figures(part, options.folder, options.limit):
            print(figure, flush=True)
            missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
