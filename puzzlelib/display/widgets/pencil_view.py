"""How pencil marks are shown: in teal, and in a dashed box for those who do not see the colour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...game.pencil import Pencil
from ...model import Cell, Text, kind_of
from ...support.shapes import Circle, Label, Polyline, Rect, Shape
from .view import Words

COLOUR, SIZE = "teal", 0.72  # a pencil mark is a little smaller than one in ink


def pencil_marks(pencil: Pencil) -> Iterator[Shape]:
    """Drawn over the supposed position. Each supposition, first or not, bears a question mark."""
    look, position = kind_of(pencil.ink.puzzle).look, pencil.position
    for r, c in _cells(pencil):
        yield Rect(c + 0.04, r + 0.04, 0.92, 0.92, "paper")
        yield Rect(c + 0.1, r + 0.1, 0.8, 0.8, None, COLOUR, 0.05, 0.08, dashed=True)
        if (value := position[r, c]) is not None:
            yield from (_in_pencil(shape, (r, c)) for shape in look.mark((r, c), value))
            continue
        inked = pencil.ink.ruled_out((r, c))
        rows = [
            (0.3, inked, "dim"),
            (0.65 if inked else 0.5, position.ruled_out((r, c)) - inked, COLOUR),
        ]
        for y, values, colour in rows:
            if values:
                text = "\N{NOT EQUAL TO}" + ",".join(map(str, sorted(values)))
                yield Label(c + 0.5, r + y, text, min(0.34, 1.1 / len(text)), colour, bold=True)
    badges = [(cell, COLOUR, "?") for cell in _cells(pencil)[:1]]
    for (r, c), colour, text in badges + [(cell, "orange", "??") for cell in pencil.guessed]:
        yield Circle(c + 0.88, r + 0.12, 0.22, colour, "paper")
        yield Label(c + 0.88, r + 0.12, text, 0.38 - 0.06 * len(text), "paper", bold=True)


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
