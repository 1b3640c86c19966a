"""A drawing on matplotlib axes, for figures and for print."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ..api import position as position_of
from ..model import Position, Puzzle, PuzzleError, Step, Text
from ..shapes import PALETTE, Circle, Drawing, Label, Palette, Rect, Shape
from ..support.calls import typechecked
from ..support.showing import as_drawing
from .picture import picture

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Colours = Mapping[str, Any]


@typechecked
def plot(
    puzzle: Any,
    position: Any = None,
    ax: Axes | None = None,
    *,
    step: Step | None = None,
    colours: Colours | None = None,
) -> Any:
    """Draw a puzzle, in some position, on matplotlib axes (new ones by default). Returns them.

    It also takes whatever else shows as a picture: a position, odds, a verdict, a game.
    `colours` gives other matplotlib colours to some roles of the palette, such as "ink".
    """
    colours = Palette({role: light for role, (light, _) in PALETTE.items()} | dict(colours or {}))
    drawing = _drawing(puzzle, position, step)
    if ax is None:
        from matplotlib import pyplot

        inches = drawing.scale / 96
        figure = pyplot.figure(figsize=(drawing.width * inches, drawing.height * inches))
        ax = figure.add_axes((0, 0, 1, 1))
    ax.set(xlim=(0, drawing.width), ylim=(drawing.height, 0), aspect="equal")
    ax.set_axis_off()
    box = ax.get_position()
    points = 72 * box.width * ax.figure.bbox.width / ax.figure.dpi / drawing.width  # to a cell
    for order, shape in enumerate(drawing.shapes):
        _add(
            ax, shape, points, colours, {"zorder": order, "alpha": shape.opacity, "clip_on": False}
        )
    return ax


def _drawing(thing: Any, marks: Any, step: Step | None) -> Drawing:
    if isinstance(thing, Position):
        thing, marks = thing.puzzle, thing if marks is None else marks
    if isinstance(thing, Puzzle):
        return picture(position_of(thing, marks), step)
    if not (isinstance(thing, Drawing) or (marks is None and step is None)):
        raise PuzzleError(Text("Only a puzzle is drawn with marks or a step. Axes go in ax=."))
    drawing: Drawing = as_drawing(thing)
    return drawing


def _add(ax: Any, shape: Shape, points: float, colours: Colours, style: dict[str, Any]) -> None:
    from matplotlib import patches

    if isinstance(shape, Label):
        _add_label(ax, shape, points, colours, style)
        return
    style |= {
        "facecolor": colours[shape.fill] if shape.fill else "none",
        "edgecolor": colours[shape.stroke] if shape.stroke else "none",
        "linewidth": shape.thickness * points if shape.stroke else 0,
        "linestyle": (0, (2, 2)) if shape.dashed and shape.stroke else "solid",
        "capstyle": "round",
    }
    if isinstance(shape, Rect):
        corners = f"round,pad=0,rounding_size={shape.radius}" if shape.radius else "square,pad=0"
        ax.add_artist(
            patches.FancyBboxPatch(shape[:2], shape.width, shape.height, corners, **style)
        )
    elif isinstance(shape, Circle):
        ax.add_artist(patches.Circle(shape[:2], shape.radius, **style))
    else:
        ax.add_artist(patches.Polygon(shape.points, closed=bool(shape.fill), **style))


def _add_label(
    ax: Any, label: Label, points: float, colours: Colours, style: dict[str, Any]
) -> None:
    text, colour = str(label.text), colours[label.fill]
    ax.text(
        label.x,
        label.y + 0.36 * label.size,
        text,
        size=label.size * points,
        color=colour,
        weight="bold" if label.bold else "normal",
        ha={"start": "left", "middle": "center", "end": "right"}[label.anchor],
        parse_math=False,
        **style,
    )
    if label.struck:
        length = 0.65 * label.size * len(text)
        x = label.x - length * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
        ax.plot([x, x + length], [label.y] * 2, color=colour, linewidth=0.04 * points, **style)
