"""The examples of docs/authoring.md, so that the tests hold the manual to its word."""

import re
from types import ModuleType

from authoring.sources import ROOT
from puzzlelib.course.exercises import ExerciseSet

BLOCKS = re.findall(r"```python\n(.*?)```", (ROOT / "docs/authoring.md").read_text("utf-8"), re.S)
LESSON, SET, SHEET = (
    next(block for block in BLOCKS if mark in block)
    for mark in ("# %% [markdown]", "Exercises of lesson 99", "import lesson99")
)


def exercise_set(source=SET):
    module = ModuleType("puzzlelib.course.exercises.sets.sample")
    exec(source, vars(module))
    return ExerciseSet(module, source)
