"""A kind goes by its French name too."""

import pytest

import puzzlelib as pz
from puzzlelib.experiments.comparing.families import hard_instances
from puzzlelib.model.kind import kind_of, trying


@pytest.mark.parametrize(("name", "kind"), [("logimage", "nonogram"), ("Démineur", "minesweeper")])
def test_a_french_name_does_what_the_english_one_does(name, kind):
    assert pz.generate(name, 5, 5, level=1, seed=1) == pz.generate(kind, 5, 5, level=1, seed=1)
    assert pz.techniques(name) == pz.techniques(kind)
    assert hard_instances(name, 5, 1) == hard_instances(kind, 5, 1)


def test_a_kind_of_ones_own_keeps_its_name():
    class Own(pz.GridPuzzle):
        kind = "logimage"

    with trying(pz.Kind(Own, [])):
        assert kind_of("logimage").puzzle is Own
