"""Small Fillominoes typed on one line, and the pictures that lessons 07 and 08 make of them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from ...api import as_technique, check, position, toolbox
from ...display.picture import as_position, picture
from ...engine import Deduction, steps
from ...model import Cell, Position, PuzzleError, Text
from ...puzzles.fillomino import Fillomino
from ...shapes import Drawing, Shape, moved, outline, square

__all__ = ["argument", "board", "gallery", "judged", "numbers", "pencilled", "shown"]

NOTE_TAKERS = ("walled-off", "equal-neighbours", "merge-too-large", "out-of-reach", "dead-end")


def board(text: str) -> Fillomino:
    """A puzzle from its lines, separated by "/"."""
    return Fillomino.read(text.replace("/", "\n"))


def numbers(what: Fillomino | Position[Fillomino] | str) -> dict[Cell, int]:
    """A grid as a plain dict from cells to numbers, with 0 for an open cell."""
    start = as_position(board(what) if isinstance(what, str) else what)
    return {cell: start[cell] or 0 for cell in start.puzzle.cells}


def shown(
    grid: Mapping[Cell, int],
    highlight: Collection[Cell] = (),
    labels: Mapping[Cell, object] | None = None,
    caption: str = "",
) -> Drawing:
    """The picture of such a dict."""
    height, width = (last + 1 for last in max(grid))
    rows = tuple(tuple(str(grid[r, c] or ".") for c in range(width)) for r in range(height))
    return picture(Fillomino(rows), highlight=highlight, labels=labels, caption=caption)


def pencilled(puzzle: Fillomino, answer: str, name: str) -> Drawing:
    """An answer with no borders and no verdict, for the reader to judge."""
    written = {cell: n for cell, n in numbers(answer).items() if cell not in puzzle.clues}
    return picture(puzzle, labels=written, caption=name)


def judged(puzzle: Fillomino, answer: str, name: str) -> Drawing:
    """An answer with the first rule that it breaks, or the word that it breaks none."""
    filled = position(puzzle, answer.replace("/", "\n"))
    broken = check(puzzle, filled)
    said = broken[0] if broken else Text("Valid: no rule is broken.")
    return picture(filled, violations=broken[:1], caption=f"{name}. {said}")


def argument(puzzle: Fillomino, name: str, cell: Cell | None = None) -> Drawing:
    """A technique at work on a fresh grid, with just the notes that it needs."""
    start = Position.start(puzzle)
    deduction = Deduction(start, toolbox(puzzle, NOTE_TAKERS))
    for before in [start, *(deduction.position for _ in deduction)]:
        for step in steps(as_technique(puzzle.kind, name), before):
            if cell is None or cell in step.cells:
                return picture(start.rule_out(step.notes or {}), step)
    raise PuzzleError(Text('The technique "{name}" finds nothing here.', name=name))


def gallery(polyominoes: Iterable[Collection[Cell]], columns: int = 7) -> Drawing:
    """Polyominoes in rows, each pushed into the top left corner of its own box."""
    pieces = sorted(sorted(cells) for cells in polyominoes)
    box = max(map(len, pieces)) + 1
    shapes: list[Shape] = []
    for index, cells in enumerate(pieces):
        drawn = [*(square(cell, "teal", 0.35, 0.04) for cell in cells), *outline(cells, "ink")]
        top, left = min(r for r, _ in cells), min(c for _, c in cells)
        row, column = divmod(index, columns)
        shapes += moved(drawn, column * box + 0.5 - left, row * box + 0.5 - top)
    rows = -(-len(pieces) // columns)
    text = Text("Polyominoes drawn: {n}", n=len(pieces))
    return Drawing(columns * box, rows * box, shapes, text, scale=16)
