"""The words that everything else is written in. Start with `puzzle`, `position`, `steps`."""

from ..support.checks import MAX_SIDE, check_answer_shape, check_size
from ..support.text import (
    Plural,
    PuzzleError,
    Text,
    cell_name,
    joined,
    language,
    listing,
    set_language,
)
from .budget import DEFAULT_BUDGET, Budget, BudgetSpent, spend
from .grid import GridPuzzle
from .kind import Guess, Kind, Solver, kind_names, kind_of, register, titled
from .look import Look
from .position import Position, per_position
from .puzzle import Cell, Puzzle
from .reasons import Frame, Placed, complaint, frames, sentence
from .steps import Rule, Step, Technique, Violation, rule, technique

__all__ = [
    "DEFAULT_BUDGET",
    "MAX_SIDE",
    "Budget",
    "BudgetSpent",
    "Cell",
    "Frame",
    "GridPuzzle",
    "Guess",
    "Kind",
    "Look",
    "Placed",
    "Plural",
    "Position",
    "Puzzle",
    "PuzzleError",
    "Rule",
    "Solver",
    "Step",
    "Technique",
    "Text",
    "Violation",
    "cell_name",
    "check_answer_shape",
    "check_size",
    "complaint",
    "frames",
    "joined",
    "kind_names",
    "kind_of",
    "language",
    "listing",
    "per_position",
    "register",
    "rule",
    "sentence",
    "set_language",
    "spend",
    "technique",
    "titled",
]
