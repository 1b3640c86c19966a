"""How a remark is shown: on the board, beside it, and in words."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from ...game import Remark
from ...model import Cell, Position, kind_of
from ...shapes import Circle, Drawing, Label, Rect, Shape
from ...support.groups import groups_in, legend
from ..overlays import Imagined
from ..picture import board, side_by_side
from .view import View, described

EXAMPLE_SCALE = 24  # pixels to a cell, in a solution that is shown beside the board


def told(
    remark: Remark,
    position: Position[Any],
    extra: Iterable[Shape] = (),
    example: Callable[[Position[Any], Remark], Drawing] | None = None,
    imagined: Imagined | None = None,
) -> View:
    """The view of a remark. The board shows `position`, unless the remark brings its own.

    With `imagined`, it always shows `position`, and that draws whatever else the argument uses.
    """
    shown, position = position, remark.position or position
    groups = groups_in(*remark.sentences)
    if imagined:
        cited = (
            position.puzzle.cells if remark.frame else remark.step.because if remark.step else ()
        )
        known = position.puzzle.givens()
        values = {c: position[c] for c in cited if c not in known and shown[c] != position[c]}
        extra = [*extra, *(s for c, v in values.items() if v is not None for s in imagined(c, v))]
    else:
        shown = position
    aside = kind_of(position.puzzle).look.aside(position, remark.step) if remark.step else None
    if remark.examples:
        aside = _beside([(example or _example)(each, remark) for each in remark.examples])
    if remark.culprit:
        extra = [*extra, *_queried(remark.culprit)]
    return View(
        board(
            shown,
            remark.step,
            remark.violations,
            remark.highlight,
            None,
            extra,
            groups,
            remark.frame,
            imagined,
        ),
        described(shown, groups),
        legend=remark.frame.legend if remark.frame else legend(groups),
        heading=remark.heading,
        message=remark.sentences,
        tone=remark.tone,
        aside=aside,
    )


def _queried(cell: Cell) -> list[Shape]:
    """A gold frame and a question mark, which show even on a filled cell or a broken rule."""
    r, c = cell
    frame = Rect(c, r, stroke="gold", thickness=0.14, radius=0.1)
    badge = Circle(c + 0.92, r + 0.08, 0.28, "gold", "paper")
    return [frame, badge, Label(badge.x, badge.y, "?", 0.44, "wall", bold=True)]


def _example(solution: Position[Any], remark: Remark) -> Drawing:
    return board(solution, highlight=remark.highlight)


def _beside(boards: list[Drawing]) -> Drawing:
    """Smaller boards, in a row if they are narrow enough."""
    drawing = side_by_side(*boards, columns=1 if boards[0].width > 16 else None)
    drawing.scale = min(drawing.scale, max(EXAMPLE_SCALE, 200 / boards[0].width))
    return drawing


def icon(shapes: Iterable[Shape]) -> Drawing:
    """Shapes drawn in the cell (0, 0), as the picture on a tool."""
    return Drawing(1, 1, shapes, scale=22)
