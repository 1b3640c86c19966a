"""Setting puzzles by hand, with a verdict after each change."""

from __future__ import annotations

from typing import Any

from ...model import GridPuzzle, Puzzle, PuzzleError, Text, check_size, kind_of
from ...support.calls import typechecked
from .base import Editor
from .clues import ClueEditor, FillominoEditor, MinesweeperEditor
from .drawing import DrawingEditor, drawing_of
from .images import pixels

__all__ = ["editor"]

_WITH_SETTINGS = {"fillomino": FillominoEditor, "minesweeper": MinesweeperEditor}


@typechecked
def editor(
    kind: str | Puzzle,
    height: int | None = None,
    width: int | None = None,
    *,
    picture: Any = None,
    name: str | None = None,
) -> Editor:
    """A grid on which to draw a nonogram, or to set the walls and clues of another puzzle.

    It starts blank, or from a puzzle given in place of the kind. A nonogram may start from a
    `picture`: text, rows of 1 and 0, a numpy array or an image file, scaled to the size if one is
    given. The work is kept with its cell, or under a `name`. The result has `puzzle`,
    `text`, `verdict` and `level`.
    """
    own = kind_of(kind)
    if picture is not None:
        if own.name != "nonogram":
            raise PuzzleError(Text("Only a nonogram can start from a picture."))
        return DrawingEditor(pixels(picture, height, width), name)
    if height is None and width is None:
        height, width = getattr(own.puzzle, "fixed_size", None) or (None, None)
    height = 7 if height is None else height
    width = height if width is None else width
    check_size(height, width)
    if own.name == "nonogram":
        rows = drawing_of(kind) if isinstance(kind, Puzzle) else ((0,) * width,) * height
        return DrawingEditor(rows, name)
    if not issubclass(own.puzzle, GridPuzzle):
        raise PuzzleError(Text("The editor needs a puzzle whose clues are written in its cells."))
    puzzle = kind if isinstance(kind, GridPuzzle) else own.puzzle.plainest(height, width)
    return _WITH_SETTINGS.get(own.name, ClueEditor)(puzzle, name)
