"""How pencil marks are shown: in teal, and in a dashed box for those who do not see the colour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ...game.pencil import Pencil
from ...model import Cell, Position, Text, kind_of
from ...shapes import Circle, Drawing, Label, Polyline, Rect, Shape, between, moved, square
from ...support.sides import SIDE_NOTES, side_of
from .view import Words

COLOUR, SIZE = "teal", 0.68  # a pencil mark is a little smaller than one in ink


def pencilled(board: Drawing, pencil: Pencil, shown: Position[Any]) -> Drawing:
    """The board of `shown`, with the pencil's marks restyled. Arguments stay on top of them."""
    grid = list(kind_of(shown.puzzle).look.draw(shown))
    values, others = (moved(part, *board.origin) for part in (_values(pencil, grid), _top(pencil)))
    shapes = [*board.shapes[: len(grid)], *values, *board.shapes[len(grid) :], *others]
    return Drawing(board.width, board.height, shapes, board.text, board.scale, board.origin)


def _values(pencil: Pencil, grid: Sequence[Shape]) -> Iterator[Shape]:
    look = kind_of(pencil.ink.puzzle).look
    tints = [s for s in grid if isinstance(s, Rect) and s.fill and s.width == s.height == 1]
    for r, c in _cells(pencil):
        if (value := pencil.position[r, c]) is not None:
            yield square((r, c), "paper", inset=0.03)
            here = (tint for tint in tints if (tint.y, tint.x) == (r, c))
            yield from (square((r, c), str(tint.fill), tint.opacity, 0.03) for tint in here)
            yield _box((r, c))
            yield from (_in_pencil(shape, (r, c)) for shape in look.mark((r, c), value))
            yield from look.clue(pencil.position, (r, c))


def _top(pencil: Pencil) -> Iterator[Shape]:
    """Notes, below those in ink; and question marks on the supposition and on second guesses."""
    for (r, c), notes in pencil.position.notes(_cells(pencil)).items():
        notes, inked = notes - SIDE_NOTES, pencil.ink.ruled_out((r, c)) - SIDE_NOTES
        yield from [square((r, c), "paper", inset=0.06), _box((r, c))] * (notes != inked)
        for y, values, colour in (
            (0.3, inked, "dim"),
            (0.65 if inked else 0.5, notes - inked, COLOUR),
        ):
            if values and notes != inked:
                text = "\N{NOT EQUAL TO}" + ",".join(map(str, sorted(values)))
                yield Label(c + 0.5, r + y, text, min(0.34, 1.1 / len(text)), colour, bold=True)
    for cell, note, _ in (claim for stroke in pencil.strokes for claim in stroke.claims):
        if side := side_of(cell, note):
            yield between(*side, "paper", 0.1)
            yield between(*side, COLOUR, 0.07)._replace(dashed=not side.linked)
    badges = [(cell, COLOUR, "?") for cell in _cells(pencil)[:1]]
    for (r, c), colour, text in badges + [(cell, "orange", "??") for cell in pencil.guessed]:
        yield Circle(c + 0.88, r + 0.12, 0.22, colour, "paper")
        yield Label(c + 0.88, r + 0.12, text, 0.38 - 0.06 * len(text), "paper", bold=True)


def _box(cell: Cell) -> Rect:
    return Rect(cell[1] + 0.12, cell[0] + 0.12, 0.76, 0.76, None, COLOUR, 0.05, 0.08, dashed=True)


def pencil_words(pencil: Pencil, cells: Sequence[Sequence[Words]]) -> list[Sequence[Words]]:
    """What a screen reader says of each cell, with the pencil marks told apart."""
    rows, guessed = [list(row) for row in cells], pencil.guessed
    for index, (r, c) in enumerate(_cells(pencil)):
        if (r, c) in guessed:
            rows[r][c] = Text("second guess, {content}", content=rows[r][c])
        elif index:
            rows[r][c] = Text("in pencil, {content}", content=rows[r][c])
        else:
            rows[r][c] = Text("supposition, {content}", content=rows[r][c])
    return [*rows]


def _cells(pencil: Pencil) -> list[Cell]:
    return list(dict.fromkeys(claim[0] for stroke in pencil.strokes for claim in stroke.claims))


def _in_pencil(shape: Shape, cell: Cell) -> Shape:
    def shrunk(x: float, y: float) -> tuple[float, float]:
        cx, cy = cell[1] + 0.5, cell[0] + 0.5
        return cx + (x - cx) * SIZE, cy + (y - cy) * SIZE

    if isinstance(shape, Label):
        return shape._replace(fill=COLOUR, bold=True)
    shape = shape._replace(fill=shape.fill and COLOUR, stroke=shape.stroke and COLOUR)
    if isinstance(shape, Polyline):
        return shape._replace(points=[shrunk(*point) for point in shape.points])
    x, y = shrunk(shape.x, shape.y)
    if isinstance(shape, Circle):
        return shape._replace(x=x, y=y, radius=shape.radius * SIZE)
    return shape._replace(x=x, y=y, width=shape.width * SIZE, height=shape.height * SIZE)
