"""The words that everything else is written in. Start with `puzzle`, `position`, `steps`."""

from ..support.cells import Cell
from ..support.checks import MAX_SIDE, check_answer_shape, check_size
from ..support.sides import Side
from ..support.text import Plural, PuzzleError, Text, cell_name, joined, language, set_language
from .budget import DEFAULT_BUDGET, Budget, BudgetSpent, spend
from .grid import GridPuzzle
from .kind import Guess, Kind, Solver, kind_names, kind_of, register, rule, technique
from .look import Look
from .position import Position, per_position
from .puzzle import Puzzle
from .reasons import Frame, Placed, complaint, frames, sentence
from .steps import Rule, Step, Technique, Violation
