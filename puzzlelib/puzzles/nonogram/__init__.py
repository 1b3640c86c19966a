"""Nonograms. Beside the usual parts:

placements.py  the ways to place a clue in one line; read it before `vocabulary`
gallery.py     small pictures to uncover, drawn in gallery.txt
retouching.py  making a drawing uniquely solvable
strips.py      pictures of one line
"""

from ...model import Kind
from . import frames  # noqa: F401  (registers them)
from .gallery import PICTURES, gallery
from .generator import generator, sample
from .look import NonogramLook
from .placements import count, drawn, extremes, forced, placements
from .puzzle import Nonogram, clue_of
from .rules import RULES
from .solver import NonogramSolver
from .techniques import TECHNIQUES
from .wording import HOW_TO_PLAY, NAME

__all__ = [
    "KIND",
    "PICTURES",
    "Nonogram",
    "clue_of",
    "count",
    "drawn",
    "extremes",
    "forced",
    "gallery",
    "placements",
]

KIND = Kind(
    Nonogram,
    RULES,
    TECHNIQUES,
    NonogramSolver,
    generator,
    sample,
    NonogramLook(),
    NAME,
    HOW_TO_PLAY,
)
