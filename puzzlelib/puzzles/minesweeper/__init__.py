"""Minesweeper. `Minesweeper` is the visible board. Beside the usual parts:

analysis.py   forced cells and exact odds
cases.py      a proof by cases, for the frames of an enumeration
minefield.py  the secret behind a game, and how to deal it fairly
"""

from ...model import Kind
from . import frames  # noqa: F401  (registers them)
from .analysis import forced, layout_with, odds
from .generator import generator, sample
from .look import MinesweeperLook
from .minefield import Minefield
from .puzzle import Minesweeper
from .rules import RULES
from .solver import MinesweeperSolver
from .techniques import TECHNIQUES
from .wording import HOW_TO_PLAY, NAME

__all__ = ["KIND", "Minefield", "Minesweeper", "forced", "layout_with", "odds"]

KIND = Kind(
    Minesweeper,
    RULES,
    TECHNIQUES,
    MinesweeperSolver,
    generator,
    sample,
    MinesweeperLook(),
    NAME,
    HOW_TO_PLAY,
)
