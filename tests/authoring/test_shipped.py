"""The cells that start by themselves."""

import ast
import json
import re
import subprocess
import sys

import pytest

from authoring import shipped
from authoring.sources import LANGUAGES, sources

GRIDS = ("play", "editor", "challenge", "minesweeper")
RUN = """
import json, sys
cells = json.load(sys.stdin)
space = {"__name__": "__main__"}
for cell in cells:
    exec(compile(cell, "<cell>", "exec"), space)
"""


def code(source, language="en"):
    cells = source.notebook(source.folders[-1], language).cells
    return [cell for cell in cells if cell.cell_type == "code"]


def test_the_list_is_up_to_date():
    assert json.loads(shipped.CELLS.read_bytes()) == shipped.cells()


@pytest.mark.parametrize("source", sources(), ids=str)
def test_they_need_no_experiment_and_write_no_file(source, tmp_path):
    cells = [cell.source for cell in code(source) if "waits" not in cell.metadata.get("tags", [])]
    script = tmp_path / "run.py"
    script.write_text(RUN)
    folder = tmp_path / "folder"
    folder.mkdir()
    done = subprocess.run(
        [sys.executable, script],
        input=json.dumps(cells),
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("source", sources(), ids=str)
def test_every_grid_starts_by_itself_and_is_kept(source):
    names = []
    for cell in code(source):
        for call in (node for node in ast.walk(ast.parse(cell.source)) if type(node) is ast.Call):
            if ast.unparse(call.func) in [f"pz.{name}" for name in GRIDS]:
                assert "waits" not in cell.metadata.get("tags", []), cell.source
                [name] = [word.value.value for word in call.keywords if word.arg == "name"]
                names.append(name)
    assert len(names) == len(set(names))


@pytest.mark.parametrize("source", sources(), ids=str)
def test_only_the_note_for_other_editors_speaks_of_running_everything(source):
    for language in LANGUAGES:
        cells = source.notebook(source.folders[-1], language).cells
        said = [c for c in cells if re.search(r"(?i)run all|toutes les\scellules", c.source)]
        assert [cell.metadata.get("tags") for cell in said] == [["without-extension"]]
