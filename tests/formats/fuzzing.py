"""Seeded damaged and oversized inputs. `python -m tests.formats.fuzzing N` reads N of the first
and all of the second, in a process whose memory and processor time are capped."""

import sys
import warnings
from contextlib import suppress
from random import Random

import puzzlelib as pz
from puzzlelib.formats.reading import _read, tidy
from tests.formats import test_misread as brought
from tests.formats.cases import KINDS
from tests.formats.test_reading import READ

MEMORY, SECONDS_EACH = 500_000_000, 20
SAMPLES = [
    *(text for text, _, _ in READ),
    *(case["text"] for case in brought.MISREAD),
    *brought.CLUES,
    *(f"Try {link}, then\nthe next." for link in brought.LINKS),
    *(f"{line}\n.1..\n...." for line in brought.each(brought.TOTALS + "|" + brought.NO_RECTANGLES)),
    *(f"{above}\n1,2,3\n,1," for above in brought.ABOVE),
    "frontières l1c1|l1c2\n1 .\n. .",
]
PIECES = [
    *"\n\t ,;:/.#-+%?&<>\"'x0129aBzİ²٣\0\ud800[](){}|=_\\°…",
    *("\n\n", "9" * 30, "rows", "mines ", "goal ", "2024", "\n---\n", "\n#\n", "\n:\n", "```"),
]
RUNS = [
    *" \t\n,.-1a[(\"'#:/=",
    "1 ",
    "a ",
    "[1,",
    "[[1],",
    "a=",
    "'\\",
    "\n:",
    "\n-- ",
    "\nab",
    "1x1:",
]
RUNS += [" mines 1", "\n2 mines", " l1c1|l1c2", "/p?", "<script", "\nabc def", "a.", "\nmines 1"]
FRAMES = ["{}", "akari\n{}\n.", "a{}b\n.1", "rows = [[1{}", "rows\n1\ncolumns\n1{}", "2 2\n1{}"]
FRAMES += [
    "Try puzz.link/p?fillomino/9/9/{}",
    "murs l1c1|l1c2{}\n1 .",
    "<puzzle>{}",
    "begin\n{}\nproblem",
]


def damaged(seed, count):
    """Each is (text or bytes, kind, suffix)."""
    rng = Random(seed)
    for _ in range(count):
        text = rng.choice(SAMPLES)
        for _ in range(rng.randint(1, 3)):
            start = rng.randrange(len(text) + 1)
            end = start + rng.choice([0, 0, 1, 1, 5, 1000])
            new = rng.choice(
                ["", *rng.choices(PIECES, k=3), text[start:end] * 2, rng.choice(SAMPLES)]
            )
            text = text[:start] + new + text[end:]
        if rng.random() < 0.02:
            text = text.encode(rng.choice(["utf-8", "utf-16", "cp1252"]), "replace")[
                rng.randrange(2) :
            ]
        yield text, rng.choice([None, None, *KINDS]), rng.choice(["", "", "", ".nin", ".mk", ".g"])


def oversized(count=None):
    cases = [(frame, run, n) for frame in FRAMES for run in RUNS for n in (3900, 90_000, 4_900_000)]
    rng = Random(0)
    for frame, run, n in rng.sample(cases, count or len(cases)):
        yield frame.format(run * (n // len(run))), rng.choice([None, *KINDS]), ""


def read(text, kind, suffix):
    """Gives a puzzle whose text reads back, or None for a refusal that can be shown."""
    try:
        puzzle = _read(tidy(text), kind, suffix)
    except pz.PuzzleError as error:
        assert str(error)
        return None
    assert pz.parse(str(puzzle)) == puzzle
    return puzzle


def main(count, large):
    warnings.simplefilter("ignore")
    for case in (case for cases in (damaged(0, count), oversized(large)) for case in cases):
        with suppress(ImportError, ValueError):  # Windows has no caps, and macOS none on memory
            import resource

            spent = int(sum(resource.getrusage(resource.RUSAGE_SELF)[:2]))
            resource.setrlimit(resource.RLIMIT_CPU, (spent + SECONDS_EACH, resource.RLIM_INFINITY))
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, resource.RLIM_INFINITY))
        try:
            read(*case)
        except Exception as error:
            error.add_note(ascii(case)[:500])
            raise


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else None)
