"""Akari, or Light Up: place bulbs so that every white cell is lit."""

from ...model import Kind
from . import frames  # noqa: F401  (registers them)
from .generator import generator, sample
from .look import AkariLook
from .puzzle import BULB, EMPTY, Akari
from .rules import RULES
from .solver import AkariSolver
from .techniques import TECHNIQUES
from .vocabulary import lit_cells
from .wording import HOW_TO_PLAY, NAME

__all__ = ["BULB", "EMPTY", "KIND", "Akari", "lit_cells"]

KIND = Kind(
    Akari,
    RULES,
    TECHNIQUES,
    AkariSolver,
    generator,
    sample,
    AkariLook(),
    NAME,
    HOW_TO_PLAY,
)
