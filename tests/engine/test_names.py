"""Notebooks that people wrote keep working: a name in the list may never go away."""

import json
import re
import subprocess
import sys
from pathlib import Path

import puzzlelib as pz
from authoring.sources import ROOT
from puzzlelib import experiments, scheduling, shapes
from puzzlelib.course.exercises import load, set_names
from puzzlelib.model.kind import BUILT_IN

PROMISED = Path(__file__).parent.parent / "data" / "promised-names.txt"


def names():
    groups = {module.__name__: module.__all__ for module in (pz, experiments, scheduling, shapes)}
    groups |= {kind: [t.name for t in pz.techniques(kind)] for kind in BUILT_IN}
    groups |= {lesson: list(load(lesson).exercises) for lesson in set_names()}
    return groups


def test_public_technique_and_exercise_names_are_kept():
    current = names()
    for line in PROMISED.read_text("utf-8").splitlines():
        group, *promised = line.split()
        assert set(promised) <= set(current[group]), group


def test_deep_names_import_from_where_they_were():
    """In a new Python, so that no earlier import helps."""
    lines = PROMISED.with_name("promised-paths.txt").read_text("utf-8").splitlines()
    program = [
        f"from {module} import {', '.join(names)}" for module, *names in map(str.split, lines)
    ]
    for order in (program, program[::-1]):
        subprocess.run([sys.executable, "-c", "\n".join(order)], check=True)


def test_the_notebooks_import_only_promised_names():
    lines = PROMISED.with_name("promised-paths.txt").read_text("utf-8").splitlines()
    promised = {module: set(names) for module, *names in map(str.split, lines)}
    for path in (p for f in ("notebooks", "solutions") for p in (ROOT / f).rglob("*.ipynb")):
        cells = json.loads(path.read_bytes())["cells"]
        text = "\n".join("".join(cell["source"]) for cell in cells)
        for module, names in re.findall(r"^from (puzzlelib\S*) import ([\w, ]+)", text, re.M):
            assert {name.split()[0] for name in names.split(",")} <= promised[module], path
