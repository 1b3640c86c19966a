"""A file as people really save it reads like a clean one."""

import re
from random import Random
from textwrap import indent

import pytest

import puzzlelib as pz
from tests.formats.cases import KINDS, random_puzzle

GRID_KINDS = ("akari", "fillomino", "minesweeper")
PUZZLES = {
    "akari": "akari\n....\n.1#.\n...0",
    "fillomino": "fillomino\nno rectangles\n. . . .\n. 12 ? .\n3 . . .",
    "minesweeper": "minesweeper\nmines 2\n....\n.1?.\n2...",
    "nonogram": "width 3\nheight 2\n\nrows\n1,1\n0\n\ncolumns\n1\n0\n1",
}
TEXTS = [
    *PUZZLES.values(),
    pz.export(pz.parse(PUZZLES["nonogram"]), "xml"),
    "https://puzz.link/p?akari/4/3/gb.h5i",
    "4x2:2//2/1/1.2/1.1",
    "3x2x1\n1HH\nHHF",
    "[begin]\npuzzle akari\nsize 2\n[problem]\n- x\n1 -\n[end]",
]
FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "doubled line ends": lambda text: text.replace("\n", "\r\r\n"),
    "spaces before": lambda text: indent(text, "    "),
    "tab before": lambda text: indent(text, "\t"),
    "spaces after": lambda text: text.replace("\n", "  \n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "capitals": str.upper,
    "blank lines": lambda text: f"\n \n\n{text}\n\n  \n",
    "title": lambda text: f"Grille n° 3 (2e trimestre)\n\n{text}",
    "comment": lambda text: f"# For Monday\n{text}",
    "bom": lambda text: "\ufeff" + text,
}


@pytest.mark.parametrize("form", FORMS)
def test_untidy_text(form):
    for text in TEXTS:
        assert pz.parse(FORMS[form](text)) == pz.parse(text), text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "latin-1", "cp1252", "utf-16", "utf-32"]
)
def test_encodings(encoding, tmp_path):
    for text in TEXTS:
        (tmp_path / "file").write_bytes(f"Été\n{text}".encode(encoding))
        assert pz.load(tmp_path / "file") == pz.parse(text)
        assert pz.load(tmp_path / "file").title == "Été"


@pytest.mark.parametrize("delimiter", "\t,;")
@pytest.mark.parametrize("empty", ["", ".", "-"])
@pytest.mark.parametrize("kind", GRID_KINDS)
def test_spreadsheets(kind, delimiter, empty):
    rng = Random(1)
    for _ in range(30):
        puzzle = random_puzzle(kind, rng, sides=(2, 3, 4, 7), variants=False)
        if "?" in puzzle.clues.values() and len(puzzle.clues) == len(puzzle.cells):
            continue  # With no covered cell in sight, "?" is refused: it could be one.
        rows = [delimiter.join(empty if s == "." else s for s in row) for row in puzzle.grid]
        text = "\r\n".join(rows) + "\r\n"
        assert pz.parse(f"{kind}{delimiter * (puzzle.width - 1)}\n{text}") == puzzle
        try:
            assert pz.parse(f"Our grid\n{text}", kind) == puzzle
        except pz.PuzzleError as error:  # only a first row that also states the size is in doubt
            assert "a size" in str(error)
            assert re.findall(r"\d", rows[0])[:2] == [str(puzzle.height - 1), str(puzzle.width)]


@pytest.mark.parametrize(
    "text",
    [
        "3.2\n..1",
        "3 . 2\n..1",
        "3,,2\n,,1.0",
        '"3","","2"\n"","","1"',
        "sep=;\n3;;2\n;;1",
        "\t3\t.\t2\t\n\t.\t.\t1\t\n\t\t\t\t",
        "```\n３．２\n．．１\n```",
    ],
)
def test_other_ways_to_type_a_grid(text):
    assert str(pz.parse(text, "fillomino")) == "fillomino\n3 . 2\n. . 1"


def test_spaces_between_cells_are_optional():
    assert pz.parse("akari\n. 1 #\n… ") == pz.parse("akari\n.1#\n...")


@pytest.mark.parametrize("kind", KINDS)
def test_the_short_cut_agrees_with_the_general_reader(kind):
    rng = Random(2)
    for _ in range(60):
        puzzle = random_puzzle(kind, rng, sides=(1, 2, 3, 6))
        bare = str(puzzle).removeprefix(kind + "\n")
        outcomes = set()
        for text in (bare, indent(bare, " ")):
            try:
                outcomes.add(pz.parse(text, kind))
            except pz.PuzzleError as error:
                outcomes.add("doubt" if ': Is "' in str(error) else error)
        assert outcomes in ({puzzle}, {"doubt"}), bare
