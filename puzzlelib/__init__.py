"""Logical deduction through four puzzles: Akari, nonograms, Fillomino and Minesweeper.

import puzzlelib as pz

puzzle = pz.generate("nonogram", 10, 10, level=2, seed=1)
pz.play(puzzle)       # a grid to click, in a notebook
pz.hint(puzzle)       # the easiest step, with its rule and its reason
pz.explain(puzzle)    # every step
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from . import model, puzzles  # noqa: F401  (tells the engine where the four kinds are)
from .model import (
    BudgetSpent,
    GridPuzzle,
    Kind,
    Look,
    Position,
    Puzzle,
    PuzzleError,
    Step,
    Technique,
    Violation,
)
from .support import showing, text
from .support.calls import typechecked, typechecked_on_error

if TYPE_CHECKING:
    from .api import audit, check, explain, generate, hint, novelty, position, solutions, solve
    from .api.tools import techniques
    from .course.drills import drill
    from .course.ladders import collection
    from .display.editor import editor
    from .display.games import challenge, minesweeper, play, resume
    from .display.picture import picture, side_by_side
    from .display.plot import plot
    from .engine import Explanation, Verdict, suppose
    from .formats import export, load, parse
    from .puzzles.minesweeper import Minefield

__version__ = "0.3.0"
__all__ = [
    "BudgetSpent",
    "Explanation",
    "GridPuzzle",
    "Kind",
    "Look",
    "Minefield",
    "Position",
    "Puzzle",
    "PuzzleError",
    "Step",
    "Technique",
    "Verdict",
    "Violation",
    "audit",
    "challenge",
    "check",
    "collection",
    "drill",
    "editor",
    "explain",
    "export",
    "generate",
    "hint",
    "load",
    "minesweeper",
    "novelty",
    "parse",
    "picture",
    "play",
    "plot",
    "position",
    "register",
    "resume",
    "rule",
    "set_language",
    "side_by_side",
    "solutions",
    "solve",
    "suppose",
    "technique",
    "techniques",
]

# The layers that define these trust their arguments.
set_language = typechecked(text.set_language)
register = typechecked(model.register)
rule = typechecked_on_error(model.rule)
technique = typechecked_on_error(model.technique)
for _function in (set_language, register, rule, technique):
    _function.__module__ = __name__  # where pickle looks for them
typechecked(Kind)
showing.DISPLAY = f"{__name__}.display.notebook"
_LOADED_ON_FIRST_USE = {
    ".course.drills": ("drill",),
    ".course.ladders": ("collection",),
    ".display.editor": ("editor",),
    ".display.picture": ("picture", "side_by_side"),
    ".display.plot": ("plot",),
    ".display.games": ("challenge", "minesweeper", "play", "resume"),
    ".api": ("check", "explain", "generate", "hint", "position", "solutions", "solve"),
    ".api.auditing": ("audit", "novelty"),
    ".api.tools": ("techniques",),
    ".engine": ("Explanation", "Verdict", "suppose"),
    ".formats": ("export", "load", "parse"),
    ".puzzles.minesweeper": ("Minefield",),
}


def __getattr__(name: str) -> Any:
    for module, names in _LOADED_ON_FIRST_USE.items():
        if name in names:
            return globals().setdefault(name, getattr(import_module(module, __name__), name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
