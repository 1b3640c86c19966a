"""One nonogram line as a board that can be clicked."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...model import Text
from ...puzzles.nonogram.puzzle import EMPTY, FILLED, OPEN
from ...puzzles.nonogram.strips import mark
from ...puzzles.nonogram.vocabulary import clue_text
from ...shapes import Drawing, Label, Shape, grid_lines, moved


def line_board(clue: Sequence[int], known: str, extra: Iterable[Shape] = ()) -> Drawing:
    """The clue above, and the cells numbered from 1 below. `extra` is drawn over row 0."""
    title = Text("clue {clue}", clue=clue_text(clue))
    shapes: list[Shape] = [
        Label(0, -0.45, title, 0.5, anchor="start", bold=True),
        *grid_lines(1, len(known)),
    ]
    for i, symbol in enumerate(known):
        shapes.append(Label(i + 0.5, 1.32, str(i + 1), 0.34, "dim"))
        shapes += [] if symbol == OPEN else mark((0, i), symbol == FILLED)
    origin = (0.25, 0.95)
    return Drawing(
        len(known) + 0.5, 2.6, moved([*shapes, *extra], *origin), f"{known}  {title}", 34, origin
    )


def line_cells(known: str) -> list[Text | str]:
    """What a screen reader says of each cell."""
    words = {FILLED: Text("filled"), EMPTY: Text("crossed out"), OPEN: Text("open")}
    return [words[symbol] for symbol in known]
