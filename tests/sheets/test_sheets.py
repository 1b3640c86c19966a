import re

import pytest
from matplotlib.colors import to_rgb

import puzzlelib as pz
from puzzlelib.classroom.sheets.batch import Batch, deal
from puzzlelib.classroom.sheets.pages import GREYS
from puzzlelib.cli import main


def pages(path):
    return re.findall(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+) \]", path.read_bytes())


def test_each_pupil_gets_a_different_puzzle_of_the_level_and_a_seed_repeats_them():
    batch = Batch("akari", 5, 6, 2, seed=7)
    puzzles = list(deal(batch, 6))
    assert len(set(puzzles)) == 6
    assert {(pz.explain(p).level, pz.solve(p).status) for p in puzzles} == {(2, "unique")}
    assert list(deal(batch, 3)) == puzzles[:3]


def test_too_few_different_puzzles_is_an_error():
    with pytest.raises(pz.PuzzleError, match="too few different"):
        list(deal(Batch("nonogram", 1, 1, 1, seed=0), 3))


def test_the_key_is_a_separate_file_and_nothing_is_overwritten(tmp_path, capsys):
    output = tmp_path / "class.pdf"
    words = ["sheets", "nonogram", "--size=5", "--pupils=7", "--paper=Letter", f"--output={output}"]
    assert main(words) == 0
    assert "7/7" in capsys.readouterr().err
    assert pages(output) == [(b"612", b"792")] * 7
    assert len(pages(tmp_path / "class-key.pdf")) == 2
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
