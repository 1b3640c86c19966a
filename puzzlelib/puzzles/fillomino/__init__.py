"""Fillomino: cut the grid into regions, each as large as its number.

Beside the usual parts, linked_wording.py words the techniques of unknown.py and sharing.py.
"""

from ...model import Kind
from . import frames, linked_wording  # noqa: F401  (registers them)
from .generator import generator, sample
from .look import FillominoLook
from .puzzle import Fillomino
from .rules import RULES
from .solver import FillominoSolver
from .techniques import TECHNIQUES
from .wording import HOW_TO_PLAY, NAME

__all__ = ["KIND", "Fillomino"]

KIND = Kind(
    Fillomino,
    RULES,
    TECHNIQUES,
    FillominoSolver,
    generator,
    sample,
    FillominoLook(),
    NAME,
    HOW_TO_PLAY,
)
