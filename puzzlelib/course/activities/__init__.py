"""What a pupil does inside a lesson: predictions, and a few lines of code to finish.

They live here, so that no cell of the notebook holds an answer.

    from puzzlelib.course.activities import act03 as do

    do.eight.ask()
    do.overlap.check(overlap)
"""

import functools
from importlib import import_module
from importlib.resources import files

from ..exercises import ExerciseSet
from .prediction import Prediction, cells, choice, number

__all__ = ["Prediction", "cells", "choice", "load", "number"]


@functools.cache
def load(name: str) -> ExerciseSet:
    """The activities of one lesson, such as "act03"."""
    module = import_module(f"{__name__}.sets.{name}")
    for key, value in vars(module).items():
        if isinstance(value, Prediction):
            value.name = f"{name}-{key}"
    return ExerciseSet(module, (files(__name__) / f"sets/{name}.py").read_text("utf-8"))


def __getattr__(name: str) -> ExerciseSet:
    if (files(__name__) / f"sets/{name}.py").is_file():
        return load(name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
