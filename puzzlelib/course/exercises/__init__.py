"""Exercises that check themselves.

from puzzlelib.course.exercises import lesson03 as ex

ex.placements.ask()
ex.placements.check(placements)
ex.placements.hint()
ex.placements.solution()
ex.progress()
"""

from .answering import Answering
from .answers import example, program, question
from .canvas import Canvas
from .exercise import Exercise
from .feedback import Feedback
from .forms import Boxes, Cells, Choice, Pair
from .functions import function
from .grids import grid
from .listing import given
from .proofs import proof
from .sets import ExerciseSet, load, set_names

__all__ = [
    "Answering",
    "Boxes",
    "Canvas",
    "Cells",
    "Choice",
    "Exercise",
    "ExerciseSet",
    "Feedback",
    "Pair",
    "example",
    "function",
    "given",
    "grid",
    "load",
    "program",
    "proof",
    "question",
    "set_names",
]


def __getattr__(name: str) -> ExerciseSet:
    if name in set_names():
        return load(name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
