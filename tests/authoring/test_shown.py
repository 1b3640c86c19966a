"""What each core shows, as it is stored. tests/browser/test_screens.py looks at it live."""

import ast

import nbformat
import pytest

from authoring.sources import ROOT
from puzzlelib.classroom.printing.slides import only_core
from tests.authoring.taught import TAUGHT

LESSONS = sorted(path for path in ROOT.glob("notebooks/*/*.ipynb") if path.name[:2] in TAUGHT)


def is_raw(text):
    """Is it a value as Python writes it, with no word to say what it is?"""
    try:
        ast.literal_eval(text.strip())
    except (SyntaxError, ValueError):
        return text.startswith(("<", "frozenset(", "array(", "Counter("))
    return True


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.parent.name + path.name[:2])
def test_no_raw_value_stands_where_a_picture_should(path):
    raw = []
    for cell in only_core(nbformat.read(path, 4).cells):
        shown = [
            out.get("data", {"text/plain": out.get("text")}) for out in cell.get("outputs", [])
        ]
        if all(data.keys() == {"text/plain"} for data in shown):
            lines = [line for data in shown for line in data["text/plain"].splitlines()]
            raw += [(cell.id, line) for line in lines if is_raw(line)]
    assert raw == []


def test_a_raw_value_is_told_from_a_sentence():
    assert all(map(is_raw, ["{(1, 1): 0}", "[0.45, 0.35]", "True", "3", "<object at 0x1>"]))
    assert not any(map(is_raw, ["Forced cells: 0", "16 variables, 56 clauses", "9 / 20", ""]))
