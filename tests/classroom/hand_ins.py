"""Notebooks as pupils hand them in."""

import csv
import io
import json
import re
import zipfile

from authoring.sources import ROOT
from puzzlelib.classroom.marking.names import name_cell


def code(source, **metadata):
    return {"cell_type": "code", "metadata": metadata, "source": source, "outputs": []}


def sheet(lesson="01", answers=(), after=(), folder="exercises", language="en", name=None, **held):
    """A notebook of the course, with some answer cells replaced and some cells added."""
    notebook = json.loads(next(ROOT.glob(f"{folder}/{language}/{lesson}-*.ipynb")).read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = dict(answers).get(cell["metadata"].get("exercise"), cell["source"])
    notebook["cells"] += [code(cell) if isinstance(cell, str) else cell for cell in after]
    if name is not None:
        rest = [cell for cell in notebook["cells"] if cell["cell_type"] != "raw"]
        notebook["cells"] = [name_cell(language, name), *rest]
    notebook["metadata"]["puzzlelib"] |= held
    return json.dumps(notebook).encode()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def lay(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def marks_in(path):
    """The rows of a CSV of marks, with each exercise under its name alone."""
    head, *lines = csv.reader(path.read_text("utf-8-sig").splitlines())
    return [dict(zip((re.sub(r"^\d+\. ", "", title) for title in head), line)) for line in lines]
