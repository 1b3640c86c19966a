"""The picture of a position, with a step or broken rules drawn over it, and page layout."""

from __future__ import annotations

import textwrap
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from ..model import Cell, Frame, Look, Position, Puzzle, PuzzleError, Step, Text, Violation, kind_of
from ..shapes import Drawing, Label, Part, Shape, moved, outline, square, written
from ..support.calls import typechecked
from ..support.groups import legend
from ..support.showing import as_drawing
from .overlays import Imagined, alarm, argument, conclusion, lettered, moment

EDGE = 0.25  # blank space around a picture
RULER = 0.6  # room for the row and column numbers
CAPTION_PIXELS = 14
PAGE_PIXELS = 820  # a wider picture would be cut off in a notebook


@typechecked
def picture(
    what: Puzzle | Position[Any],
    step: Step | None = None,
    violations: Iterable[Violation] = (),
    highlight: Collection[Cell] = (),
    labels: Mapping[Cell, object] | None = None,
    caption: Text | str | None = None,
) -> Drawing:
    """A puzzle or a position, as a drawing that shows by itself in a notebook.

    With the `step` that comes next, it shows the argument and the conclusion; with `violations`,
    where rules are broken. Their sentences are the caption, unless another is given.
    `highlight` outlines cells, and `labels` writes in them.
    """
    position, violations = as_position(what), list(violations)
    drawing = board(position, step, violations, highlight, labels)
    if step and (aside := kind_of(position.puzzle).look.aside(position, step)):
        drawing = stacked(drawing, aside)
    if caption is None:
        sentences = [
            repr(said).partition("\n  ")[0] for said in [*filter(None, [step]), *violations[:6]]
        ]
        caption = "\n".join(sentences) or credit(position.puzzle)
    return captioned(drawing, caption)


def credit(puzzle: Puzzle) -> str:
    """The title and author of a puzzle, where it has them."""
    return " \N{EM DASH} ".join(part[:200] for part in (puzzle.title, puzzle.author) if part)


def board(
    position: Position[Any],
    step: Step | None = None,
    violations: Iterable[Violation] = (),
    highlight: Collection[Cell] = (),
    labels: Mapping[Cell, object] | None = None,
    extra: Iterable[Shape] = (),
    groups: Mapping[str, list[Cell]] | None = None,
    frame: Frame | None = None,
    imagined: Imagined | None = None,
) -> Drawing:
    """The grid alone. Its size depends only on the puzzle; `extra` shapes go on top.

    `groups` are lettered; by default, those of the step. `imagined` draws a value that is not
    written yet; by default it is a faint mark.
    """
    groups = groups if groups is not None else step.groups if step else {}
    puzzle = position.puzzle
    look = kind_of(puzzle).look
    shapes = [*look.draw(position), *_rulers(puzzle, look)]
    if not all(isinstance(shape, Shape) for shape in shapes):
        raise PuzzleError(Text("The methods of a Look give lists of shapes: [square(cell, ...)]."))
    shapes += [square(cell, "purple", 0.16) for cell in sorted(highlight)]
    shapes += outline(highlight, "purple", inset=0.04)
    if step:
        shapes += [*argument(position, step), *conclusion(position, step, imagined)]
    if frame:
        shapes += moment(position, frame, imagined)
    for violation in violations:
        shapes += alarm(violation.cells)
    shapes += look.on_top(position)
    for cell, label in (labels or {}).items():
        shapes.append(written(cell, label, "purple", bold=True))
    extra = [*extra, *lettered(groups)]
    text = "\n".join(map(str, [repr(position), *legend(groups)]))
    left, top = look.margins(puzzle)
    width = left + puzzle.width + RULER + 2 * EDGE
    height = top + puzzle.height + RULER + 2 * EDGE
    origin = (EDGE + (left or RULER), EDGE + (top or RULER))
    scale = max(12, min(40, 620 / height, PAGE_PIXELS / width, 14 + 200 / max(width, height)))
    return Drawing(width, height, moved([*shapes, *extra], *origin), text, scale, origin)


def _rulers(puzzle: Puzzle, look: Look) -> Iterator[Shape]:
    """Row and column numbers, on the sides that clues leave free."""
    left, top = look.margins(puzzle)
    x = puzzle.width + 0.38 if left else -0.38
    y = puzzle.height + 0.36 if top else -0.34
    yield from (Label(x, r + 0.5, str(r + 1), 0.34, "dim") for r in range(puzzle.height))
    yield from (Label(c + 0.5, y, str(c + 1), 0.34, "dim") for c in range(puzzle.width))


def captioned(drawing: Drawing, caption: Text | str) -> Drawing:
    """A drawing with some sentences under it."""
    if not str(caption):
        return drawing
    size = CAPTION_PIXELS / drawing.scale
    letter = 0.56 * size  # a generous average: we cannot measure the reader's font
    paragraphs = str(caption).splitlines()
    longest = max(map(len, paragraphs))
    width = max(drawing.width, min(longest, 64 if longest > 45 else 26) * letter + 2 * EDGE)
    columns = round((width - 2 * EDGE) / letter)
    lines = [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, columns)]
    labels = [
        Label(EDGE, drawing.height + (i + 0.5) * 1.35 * size, line, size, anchor="start")
        for i, line in enumerate(lines)
    ]
    height = drawing.height + len(lines) * 1.35 * size + EDGE
    text = f"{drawing.text}\n{caption}".strip("\n")
    whole = Drawing(width, height, [*drawing.shapes, *labels], text, drawing.scale, drawing.origin)
    first, *others = drawing.parts
    whole.parts = [*drawing.parts, Part(0, 0, 0, 0, str(caption))]
    if not others and not first.words:
        whole.parts = [first._replace(words=str(caption))]
    return whole


@typechecked
def side_by_side(*items: Any, columns: int | None = None) -> Drawing:
    """Things that show as pictures, in a row; or in several rows, `columns` to a row."""
    drawings = [as_drawing(item) for item in items]
    if columns and len(drawings) > columns:
        starts = range(0, len(drawings), columns)
        return stacked(*(side_by_side(*drawings[i : i + columns]) for i in starts))
    return _laid_out(drawings, across=True)


def stacked(*drawings: Drawing) -> Drawing:
    """Drawings one under the other."""
    return _laid_out(list(drawings), across=False)


def _laid_out(drawings: list[Drawing], across: bool) -> Drawing:
    if not drawings:
        raise PuzzleError(Text("There is nothing to draw."))
    shapes: list[Shape] = []
    parts: list[Part] = []
    x = y = width = height = 0.0
    for drawing in drawings:
        shapes += moved(drawing.shapes, x, y)
        parts += [part._replace(x=part.x + x, y=part.y + y) for part in drawing.parts]
        width, height = max(width, x + drawing.width), max(height, y + drawing.height)
        x, y = (width + EDGE, 0) if across else (0, height)
    text = "\n\n".join(filter(None, map(repr, drawings)))
    scale = min(drawings[0].scale, PAGE_PIXELS / width)
    whole = Drawing(width, height, shapes, text, scale, drawings[0].origin)
    whole.parts = parts
    return whole


def as_position(what: Puzzle | Position[Any]) -> Position[Any]:
    """A puzzle stands for its start."""
    return what if isinstance(what, Position) else Position.start(what)
