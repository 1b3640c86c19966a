"""For the exercise sets, until they import `puzzlelib.shapes`."""

from ..shapes import Drawing

__all__ = ["Drawing"]
