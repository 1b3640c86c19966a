"""Every widget of every notebook comes back as it was left. widgets.py finds them and plays."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from authoring.sources import ROOT
from tests.game.widgets import FULL

KEEPS_NOTHING = {
    "slider": "import ipywidgets\nipywidgets.VBox([ipywidgets.IntSlider()])",
    "unknown": "import ipywidgets\nipywidgets.Checkbox()",
    "global": """
import puzzlelib as pz
from puzzlelib.display.widgets.controller import Controller
from puzzlelib.display.widgets.view import Button, View
from puzzlelib.shapes import Drawing
clicks = []
class Counter(Controller):
    def view(self):
        return View(Drawing(1, 1, []), heading=str(len(clicks)), buttons=[Button("add", "Add")])
    def add(self):
        clicks.append(1)
Counter()""",
}


@pytest.fixture
def found(tmp_path):
    def found(*notebooks):
        shutil.copytree(ROOT / "notebooks/data", tmp_path / "notebooks/data")
        (folder := tmp_path / "notebooks/en").mkdir()
        command = [sys.executable, "-m", "tests.game.widgets", *notebooks]
        environment = os.environ | {"PYTHONPATH": str(ROOT), "IPYTHONDIR": str(tmp_path)}
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return list(map(json.loads, done.stdout.splitlines()))

    return found


def test_every_widget_comes_back_as_it_was_left(found):
    """By default, each lesson and sheet in one of its languages, less the cells that are long."""
    folders = ["notebooks", "exercises", *["solutions"] * FULL]
    paths = [
        path
        for folder in folders
        for turn, language in enumerate(["en", "fr"])
        for index, path in enumerate(sorted((ROOT / folder / language).rglob("*.ipynb")))
        if FULL or index % 2 == turn
    ]
    widgets = found(*paths)
    assert [widget for widget in widgets if widget["faults"]] == []
    assert {widget["sort"] for widget in widgets} >= {
        *("Play", "MinePlay", "ChallengePlay", "Replay", "DrawingEditor", "Asking", "VBox"),
        *("Checking", "Proving"),
        *("MoveDrill", "NamingDrill", "BlocksLab", "LineTable", "Squeeze", "Subtraction", "WhatIf"),
    }


def test_a_widget_that_keeps_nothing_is_caught(found, tmp_path):
    attribute = (
        KEEPS_NOTHING["global"].replace("clicks = []\n", "").replace("len(clicks)", "self.n")
    )
    attribute = attribute.replace("clicks.append(1)", "self.n += 1").replace(
        "):", "):\n    n = 0", 1
    )
    cells = [
        {"id": id, "cell_type": "code", "metadata": {}, "source": source}
        for id, source in (KEEPS_NOTHING | {"attribute": attribute}).items()
    ]
    (path := tmp_path / "new.ipynb").write_text(json.dumps({"cells": cells}))
    assert [bool(widget["faults"]) for widget in found(path)] == [True, True, True, False]
