"""What a pupil does inside a lesson: predictions, and a few lines of code to finish.

They are read from the lesson's folder, so that no cell of the notebook holds an answer.

    from puzzlelib.course.activities import act03 as do

    do.eight.ask()
    do.overlap.check(overlap)
"""

import functools
from pathlib import Path

from ..exercises import ExerciseSet, proof
from ..exercises.proofs import Shown
from ..lessons import lesson_file
from ..own.solver import Lesson
from .prediction import Prediction, cells, choice, number

__all__ = ["Prediction", "Shown", "activities_in", "cells", "choice", "number", "proof"]


def activities_in(name: str, file: Path) -> ExerciseSet:
    """What a lesson.py defines. `name`, such as "act03", goes with the answers that are saved."""
    found = ExerciseSet(name, file)
    for key, value in vars(found._module).items():
        if isinstance(value, Prediction):
            value.name = f"{name}-{key}"
    return found


@functools.cache
def __getattr__(name: str) -> Lesson:
    if name.startswith("act") and (file := lesson_file(name[3:], "lesson.py")):
        return Lesson(name[3:], activities_in(name, file), __getattr__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
