"""Real links and files are read rightly or refused by name, and huge input is refused quickly.

Beside the samples, FOLDER may hold links.jsonl ("url", "kind", "puzzle") and a files/ folder.
`python -m tests.benchmarks.formats CHECKOUT` times `parse` beside that of another version.
"""

import importlib.util
import json
import re
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import puzzlelib as pz
from tests.formats.cases import random_puzzle

from .common import Figure, sample, timed

KINDS = ("akari", "nonogram", "fillomino", "minesweeper")
REASONS = re.compile("Colour nonograms|variant flag|cells a side|#seed|type .* not supported")
HUGE = 4_900_000
PAST_THE_LIMITS = (
    "akari\n" + "." * 2 * HUGE,
    "akari\n" + "." * HUGE,
    "akari\n" + ".\n" * (HUGE // 2),
    "fillomino\n" + ("," * 3000 + "\n") * 300,
    "width 100000\nheight 100000\nrows\n1\ncolumns\n1",
    "<puzzleset>" + "<line>" * (HUGE // 6),
    "https://puzz.link/p?akari/100000/100000/",
    "100000x100000:1,1,u0",
)


def measure(folder, limit):
    folder = Path(folder)
    if (folder / "links.jsonl").exists():
        lines = (folder / "links.jsonl").read_text(encoding="utf-8").splitlines()
        yield from _tally("links", [_link(json.loads(line)) for line in lines if line.strip()])
    files = [path for path in sorted(folder.glob("files/**/*")) if path.suffix in (".non", ".xml")]
    yield from _tally("files", [_file(path) for path in files])
    lost, times = 0, []
    for kind in KINDS:
        for record in sample(folder, kind, limit):
            puzzle, ms = timed(pz.parse, record["puzzle"], kind)
            times.append(ms)
            lost += sum(pz.parse(text, kind) != puzzle for text in _exports(puzzle))
    yield Figure("round trips that change a published puzzle", lost, at_most=0)
    yield Figure("`parse`, median", median(times), "ms")
    refusals = [timed(_outcome, pz.parse, text) for text in PAST_THE_LIMITS]
    accepted = sum(not isinstance(outcome, str) for outcome, _ in refusals)
    yield Figure("inputs past the limits that are accepted", accepted, at_most=0)
    yield Figure("their slowest refusal", max(ms for _, ms in refusals), "ms", at_most=1000)


def _outcome(read, source):
    try:
        return read(source)
    except pz.PuzzleError as error:
        return "refused" if REASONS.search(str(error)) else "wrong"


def _link(record):
    puzzle = _outcome(pz.parse, record["url"])
    if isinstance(puzzle, str):
        return puzzle
    return "read" if puzzle == pz.parse(record["puzzle"], record["kind"]) else "wrong"


def _file(path):
    """The picture in a file, where there is one, must solve the clues that were read."""
    puzzle = _outcome(pz.load, path)
    if isinstance(puzzle, str):
        return puzzle
    goal = re.search(rb'goal "([01]+)"', path.read_bytes())
    if not goal:
        return "read" if sum(map(sum, puzzle.rows)) == sum(map(sum, puzzle.columns)) else "wrong"
    filled = {
        cell for cell, mark in zip(puzzle.cells, goal[1].decode(), strict=True) if mark == "1"
    }
    return "wrong" if pz.check(puzzle, filled) else "read"


def _tally(name, outcomes):
    yield Figure(f"{name} read rightly", outcomes.count("read"))
    yield Figure(f"{name} refused as unsupported or too large", outcomes.count("refused"))
    yield Figure(
        f"{name} misread, or refused for another cause", outcomes.count("wrong"), at_most=0
    )


def _exports(puzzle):
    for format in ("text", "puzz.link", "tatham", "non", "xml"):
        try:
            yield pz.export(puzzle, format)
        except pz.PuzzleError as error:
            if "cannot hold" not in str(error):
                raise


def beside(checkout):
    """For each kind and form, our time over the other version's: the best of runs taken in turn."""
    path = Path(checkout, "puzzlelib", "__init__.py")
    spec = importlib.util.spec_from_file_location("other_puzzlelib", path)
    other = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(other)
    for kind in KINDS:
        for side, count in ((5, 60), (25, 12), (200, 1)):
            rng, forms = Random(side), {}
            for _ in range(count):
                for form, text in _forms(random_puzzle(kind, rng, (side,), variants=False)):
                    if not isinstance(_outcome(partial(pz.parse, kind=kind), text), str):
                        forms.setdefault(form, []).append(text)
            for form, texts in forms.items():
                runs = [
                    [timed(_parse_all, lib, texts, kind)[1] for lib in (pz, other)]
                    for _ in range(7)
                ]
                ours, theirs = map(min, zip(*runs))
                yield Figure(f"{kind} {side}×{side}, {form}", ours / theirs, "×", at_most=1)


def _forms(puzzle):
    yield "our text", str(puzzle)
    yield "with a title and CRLF", f"Monday\n\n{puzzle}".replace("\n", "\r\n")
    yield "link", pz.export(puzzle, "puzz.link")
    if puzzle.kind != "nonogram":
        yield "bare grid", str(puzzle).partition("\n")[2]
        yield "spreadsheet", "\n".join(";".join(row).replace(".", "") for row in puzzle.grid)


def _parse_all(library, texts, kind):
    for text in texts:
        with suppress(library.PuzzleError):
            library.parse(text, kind)


if __name__ == "__main__":
    print(*beside(sys.argv[1]), sep="\n")
