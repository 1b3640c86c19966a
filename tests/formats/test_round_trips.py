"""What is written reads back; what is damaged raises nothing but PuzzleError."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import puzzlelib as pz
from puzzlelib.formats.text_lines import brief
from tests.formats.cases import KINDS, random_puzzle
from tests.formats.fuzzing import SAMPLES
from tests.formats.test_misread import UNCLEAR, each

FULL = os.environ.get("PUZZLELIB_FULL") == "1"
pytestmark = pytest.mark.filterwarnings("error")


def fits(puzzle, format):
    """What each format can hold, stated apart from the writers."""
    if format in ("non", "xml"):
        return puzzle.kind == "nonogram" and (format == "non" or not puzzle.given)
    if format == "puzz.link":
        extras = getattr(puzzle, "given", ()) or getattr(puzzle, "no_rectangles", False)
        return not extras and getattr(puzzle, "mines", None) is None
    if format == "tatham" and puzzle.kind == "fillomino":
        plain = not puzzle.borders and not puzzle.no_rectangles
        return plain and set(puzzle.clues.values()) <= set("123")
    if format == "tatham" and puzzle.kind == "akari":
        return min(puzzle.height, puzzle.width) > 1
    return format == "text" or puzzle.kind != "minesweeper"


@pytest.mark.parametrize("kind", KINDS)
def test_round_trips(kind):
    rng = Random(kind)
    for _ in range(120):
        puzzle = random_puzzle(kind, rng)
        assert pz.parse(str(puzzle)) == puzzle
        for format in ("text", "puzz.link", "tatham", "non", "xml"):
            if fits(puzzle, format):
                told = kind if format == "tatham" else None
                assert pz.parse(pz.export(puzzle, format), told) == puzzle
            else:
                with pytest.raises(pz.PuzzleError, match="cannot hold"):
                    pz.export(puzzle, format)


@pytest.mark.parametrize("kind", KINDS)
def test_the_largest_grid(kind):
    puzzle = random_puzzle(kind, Random(0), sides=(200,), variants=False)
    for format in ("text", "puzz.link", "xml"):
        if fits(puzzle, format):
            assert pz.parse(pz.export(puzzle, format)) == puzzle


def test_what_other_programs_write():
    akari, nonogram = pz.parse("akari\n.1..\n#..0\n...."), pz.parse("#.##\n#.#.", "nonogram")
    assert pz.export(akari, "puzz.link") == "https://puzz.link/p?akari/4/3/gb.hah"
    assert pz.export(akari, "tatham") == "4x3:a1bBb0d"
    assert pz.export(nonogram, "puzz.link") == "https://puzz.link/p?nonogram/4/2/2g212111"
    assert pz.export(replace(nonogram, given=[((0, 0), 1)]), "tatham") == "4x2:2//2/1/1.2/1.1,Ah"


@pytest.mark.parametrize(
    "title", ['<script>&amp;"é"</script>', "rows", "akari", "3x3:i", "https://puzz.link/p?x", "=1,"]
)
def test_a_title_stays_text(title):
    for kind, format in (("akari", "text"), ("nonogram", "non"), ("nonogram", "xml")):
        puzzle = replace(random_puzzle(kind, Random(1), variants=False), title=title, author=title)
        back = pz.parse(pz.export(puzzle, format))
        assert (back, back.title, back.author) == (puzzle, title, title)
    assert ElementTree.fromstring(pz.export(puzzle, "xml")).findtext("puzzle/title") == title


def test_no_title_changes_a_puzzle():
    """Nor does a row that looks like a header, a year or a size."""
    rng = Random(0)
    lines = [line for text in SAMPLES for line in text.splitlines() if line.strip()]
    lines += [
        *each("|".join(UNCLEAR.values())),
        "application/x-janko >",
        'a" 3 mines "',
        "[[1]] [[1]]",
    ]
    tops = ["1234", "0123", "2024", "123", "22", "2.2"]
    for line in lines if FULL else rng.sample(lines, 150) + lines[-3:]:
        for kind in KINDS:
            puzzle = random_puzzle(kind, rng, sides=(1, 2, 3, 4))
            top = rng.choice(tops)
            if kind != "nonogram" and rng.random() < 0.5:
                top = top.replace("0", "1") if kind == "fillomino" else top
                rows = [top, *["." * len(top)] * rng.randrange(3)]
                puzzle = type(puzzle)(rng.choice([rows, rows[::-1], list(zip(*rows))]))
            puzzle = replace(puzzle, title=line, author=rng.choice(["", *lines[-3:], line]))
            for format in ("text", "non", "xml"):
                if fits(puzzle, format):
                    back = pz.parse(pz.export(puzzle, format), rng.choice([None, kind]))
                    assert (back, back.title) == (puzzle, brief(line, 200))


def test_a_link_in_a_title_is_not_the_puzzle():
    puzzle = replace(pz.parse("akari\n2024"), title="From https://puzz.link/p?akari/2/1/h")
    assert pz.parse(pz.export(puzzle)) == puzzle


def test_any_input_gives_a_puzzle_or_a_puzzle_error():
    counts = ["300000"] if FULL else ["4000", "15"]
    command = [sys.executable, "-m", "tests.formats.fuzzing", *counts]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
