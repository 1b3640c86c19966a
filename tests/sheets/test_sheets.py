import re
from collections import Counter

import pytest
from matplotlib.colors import to_rgb
from pypdf import PdfReader

import puzzlelib as pz
from puzzlelib.classroom.sheets.batch import Batch, different_puzzles
from puzzlelib.classroom.sheets.key import key_pages
from puzzlelib.classroom.sheets.pages import GREYS, as_pdf, sheet_pages
from puzzlelib.cli import main
from puzzlelib.puzzles.nonogram import Nonogram


def pages(path):
    return re.findall(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+) \]", path.read_bytes())


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def bold_numbers(page):
    """Clues are bold, unlike the rulers and a Fillomino's answers."""
    found = []

    def visit(text, cm, tm, font, size):
        if font and "Bold" in font["/BaseFont"] and text.strip().replace(" ", "").isdigit():
            found.extend(text.replace(" ", "").strip())

    page.extract_text(visitor_text=visit)
    return Counter(found)


A4 = (8.27, 11.69)
ALREADY_MET = {  # Each has a clue that is met from the start, and the digits of all its clues.
    "akari": (pz.parse("akari\n0#.\n#.3\n##."), "03"),
    "nonogram": (Nonogram([[3], [], [1]], [[1, 1], [1], [1]]), "3011111"),
    "fillomino": (pz.parse("fillomino\n1 3 .\n2 . 3"), "1323"),
    "minesweeper": (pz.parse("minesweeper\n1.\n11"), "111"),
}


@pytest.mark.parametrize("kind", ALREADY_MET)
def test_the_sheet_and_the_key_print_every_clue(kind, tmp_path):
    puzzle, clues = ALREADY_MET[kind]
    batch, explanation = Batch(kind, 3, 3, 1, seed=987654), pz.explain(puzzle)
    assert explanation.solved
    for name, made in (("sheet", sheet_pages), ("key", key_pages)):
        (tmp_path / name).write_bytes(as_pdf(made(batch, [puzzle], A4)))
        assert bold_numbers(PdfReader(tmp_path / name).pages[0]) == Counter(clues), name
    (sheet,), (key,) = texts(tmp_path / "sheet"), texts(tmp_path / "key")
    assert f"Seed 987654, puzzlelib {pz.__version__}" in key
    assert b"987654" not in (tmp_path / "sheet").read_bytes() + sheet.encode()
    assert all(f"{step.technique.title} (level" in key for step in explanation.steps)
    assert f"1. {' '.join(repr(explanation.steps[0]).split())}" in key
    assert "Techniques" not in sheet


@pytest.mark.parametrize("name", ["logimage", "Démineur"])
def test_the_french_names(name, tmp_path):
    words = ["sheets", name, "--size=5", "--level=1", "--pupils=1", "--lang=fr"]
    assert main([*words, f"--output={tmp_path / 'fiches'}"]) == 0
    assert texts(tmp_path / "fiches.pdf")[0].count(name.title()) == 2
    assert "Techniques nécessaires" in texts(tmp_path / "fiches-key.pdf")[0]


@pytest.mark.parametrize("output", [".", "..", "", "/", "new/"])
def test_a_folder_is_no_output(output, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["sheets", "akari", f"--output={output}"]) == 2
    assert "is a folder" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_each_pupil_gets_a_different_puzzle_of_the_level_and_a_seed_repeats_them():
    batch = Batch("akari", 5, 6, 2, seed=7)
    puzzles = list(different_puzzles(batch, 6))
    assert len(set(puzzles)) == 6
    assert {(pz.explain(p).level, pz.solve(p).status) for p in puzzles} == {(2, "unique")}
    assert list(different_puzzles(batch, 3)) == puzzles[:3]


def test_too_few_different_puzzles_is_an_error():
    with pytest.raises(pz.PuzzleError, match="too few different"):
        list(different_puzzles(Batch("nonogram", 1, 1, 1, seed=0), 3))


def test_the_key_is_a_separate_file_and_nothing_is_overwritten(tmp_path, capsys):
    output = tmp_path / "class.pdf"
    words = ["sheets", "nonogram", "--size=5", "--pupils=7", "--paper=Letter", f"--output={output}"]
    assert main(words) == 0
    assert "7/7" in capsys.readouterr().err
    assert pages(output) == [(b"612", b"792")] * 7
    assert re.findall(r"Sheet (\d)", "".join(texts(tmp_path / "class-key.pdf"))) == list("1234567")
    before = output.read_bytes()
    assert main(words) == 2
    assert "--force" in capsys.readouterr().err
    assert output.read_bytes() == before


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--size=big", "10x10"), ("--pupils=0", "pupils"), ("--level=9", "no level 9")],
)
def test_bad_options_name_their_cause(option, cause, tmp_path, capsys):
    assert main(["sheets", "akari", option, f"--output={tmp_path / 'x.pdf'}"]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_only_greys_are_printed():
    assert all(len(set(to_rgb(colour))) == 1 for colour in GREYS.values())
