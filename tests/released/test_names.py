"""Saved games hold the names of techniques, and answered sheets those of exercises."""

import puzzlelib as pz
from authoring.sources import ROOT
from puzzlelib.course.exercises import load


def test_technique_and_exercise_names_are_kept():
    for line in (ROOT / "tests/data/released/stored-names.txt").read_text("utf-8").splitlines():
        group, *stored = line.split()
        if group.startswith("lesson"):
            assert set(stored) <= set(load(group).exercises), group
        else:
            assert set(stored) <= {technique.name for technique in pz.techniques(group)}, group
