"""Reading and writing puzzles. Start with `reading`; each format has its own module."""

from .dimacs import read_model
from .reading import load, parse
from .writing import FORMATS, export

__all__ = ["FORMATS", "export", "load", "parse", "read_model"]
