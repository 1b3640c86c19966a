"""What the site's kernel gets of the lessons."""

import pytest

from authoring.sources import ROOT
from puzzlelib.classroom.bytecode import without_prose
from puzzlelib.course.exercises.sets import _headings
from puzzlelib.course.lessons import definitions


@pytest.mark.parametrize("file", sorted(ROOT.glob("lessons/**/*.py")), ids=lambda f: f.parent.name)
def test_a_lesson_without_its_prose_defines_the_same_things_on_the_same_lines(file):
    source = file.read_text("utf-8")
    packed = without_prose(source)
    assert len(packed) < len(source)
    assert definitions(packed) == definitions(source)
    assert all(_headings(packed, code) == _headings(source, code) for code in ("en", "fr"))
