"""What a `pz.Look` draws with. The display layer turns these shapes into SVG or matplotlib.

Lengths are in cells: x goes right and y goes down, so cell (r, c) spans x from c to c + 1.
A colour is a role from `PALETTE`, so that one drawing suits light and dark themes.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from .support.cells import Cell
from .support.showing import as_file, as_svg
from .support.text import PuzzleError, Text, language

C = TypeVar("C")


class Palette(dict[str, C]):
    def __missing__(self, name: str) -> C:
        cause = Text(
            'There is no colour "{name}". The colours are {names}.',
            name=str(name),
            names=list(self),
        )
        raise PuzzleError(cause)


_COLOURS = {  # role: (light theme, dark theme)
    "paper": ("#ffffff", "#1f232a"),
    "ink": ("#1f2937", "#e8eaee"),
    "dim": ("#6b7280", "#9aa3b2"),
    "grid": ("#c3c9d3", "#4a5260"),
    "shade": ("#e6e9ee", "#363d49"),
    "wall": ("#273142", "#07080b"),
    "edge": ("#273142", "#9aa3b2"),  # of a wall
    "chalk": ("#ffffff", "#f3f4f6"),  # writing on a wall
    "light": ("#fff1b0", "#857016"),
    "gold": ("#f5b301", "#ffc933"),
    "blue": ("#1d5fc2", "#7db3ff"),
    "orange": ("#b85400", "#ffab57"),
    "green": ("#17753c", "#62d48c"),
    "red": ("#c42121", "#ff8585"),
    "purple": ("#7a3bc4", "#c6a1ff"),
    "teal": ("#0b7180", "#55d0de"),
}
PALETTE = Palette(_COLOURS)
Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float = 1
    height: float = 1
    fill: str | None = None
    stroke: str | None = None
    thickness: float = 0.04
    radius: float = 0
    dashed: bool = False
    opacity: float = 1


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = None
    thickness: float = 0.04
    dashed: bool = False
    opacity: float = 1


class Polyline(NamedTuple):
    """Segments through some points. With a fill, it is a polygon."""

    points: Sequence[Point]
    stroke: str | None = "ink"
    thickness: float = 0.04
    fill: str | None = None
    dashed: bool = False
    opacity: float = 1


class Label(NamedTuple):
    """Text centred on y. `anchor` says which part is at x: "start", "middle" or "end"."""

    x: float
    y: float
    text: Text | str
    size: float = 0.55
    fill: str = "ink"
    anchor: str = "middle"
    bold: bool = False
    struck: bool = False
    opacity: float = 1


Shape = Rect | Circle | Polyline | Label
_LENGTHS = ("x", "y", "width", "height", "radius", "thickness", "size")


class Part(NamedTuple):
    """One figure of a drawing, with its words; or, with no width, words alone."""

    x: float
    y: float
    width: float
    height: float
    words: str = ""


class Drawing:
    """Shapes in a box from (0, 0) to (width, height). It shows by itself in a notebook.

    `text` is the same thing in words, for a terminal or a screen reader. `scale` is the number
    of pixels to a cell. For a board, `origin` is the top left corner of its first cell.
    A narrow screen shows its `parts` one after another.
    """

    def __init__(
        self,
        width: float,
        height: float,
        shapes: Iterable[Shape],
        text: Text | str = "",
        scale: float = 32,
        origin: Point = (0, 0),
    ) -> None:
        self.width, self.height = width, height
        self.shapes = tuple(shapes)
        self.parts = [Part(0, 0, width, height)]
        self.text, self.scale, self.origin = text, scale, origin

    def __repr__(self) -> str:
        return str(self.text)

    _repr_svg_ = as_svg
    save = as_file


def moved(shapes: Iterable[Shape], dx: float, dy: float) -> Iterator[Shape]:
    """The same shapes, dx to the right and dy lower."""
    for shape in shapes:
        if isinstance(shape, Polyline):
            yield shape._replace(points=[(x + dx, y + dy) for x, y in shape.points])
        else:
            rest: Any = shape[2:]
            yield type(shape)(shape.x + dx, shape.y + dy, *rest)


def zoomed(shapes: Iterable[Shape], k: float) -> Iterator[Shape]:
    """The same shapes, k times as large."""
    for shape in shapes:
        lengths: dict[str, Any] = {n: k * v for n, v in shape._asdict().items() if n in _LENGTHS}
        if isinstance(shape, Polyline):
            lengths["points"] = [(k * x, k * y) for x, y in shape.points]
        yield shape._replace(**lengths)


def square(cell: Cell, fill: str, opacity: float = 1, inset: float = 0) -> Rect:
    side = 1 - 2 * inset
    return Rect(cell[1] + inset, cell[0] + inset, side, side, fill, opacity=opacity)


def written(cell: Cell, text: object, fill: str = "ink", bold: bool = False) -> Label:
    """Text in the middle of a cell, smaller if it is long."""
    comma = isinstance(text, float) and language() == "fr"
    words = str(text).replace(".", ",") if comma else str(text)
    size = min(0.6, 1.35 / max(len(words), 1))
    return Label(cell[1] + 0.5, cell[0] + 0.5, words, size, fill, bold=bold)


def cross(cell: Cell, stroke: str = "dim", arm: float = 0.17) -> list[Shape]:
    x, y = cell[1] + 0.5, cell[0] + 0.5
    return [Polyline([(x - arm, y - a), (x + arm, y + a)], stroke, 0.06) for a in (arm, -arm)]


def between(one: Cell, other: Cell, linked: bool, stroke: str, thickness: float = 0.07) -> Polyline:
    """A wall along the side that two cells share, or a link across it."""
    x, y = (one[1] + other[1] + 1) / 2, (one[0] + other[0] + 1) / 2
    down, right = abs(other[0] - one[0]), abs(other[1] - one[1])
    dx, dy = (0.2 * right, 0.2 * down) if linked else (down / 2, right / 2)
    return Polyline([(x - dx, y - dy), (x + dx, y + dy)], stroke, thickness * (1 + linked / 2))


def grid_lines(height: int, width: int, every: int = 0) -> Iterator[Shape]:
    """The lines between cells, and a frame. With `every=5`, each fifth line is darker."""
    lines = [(r, [(0, r), (width, r)]) for r in range(1, height)]
    lines += [(c, [(c, 0), (c, height)]) for c in range(1, width)]
    yield from (Polyline(points, "grid", 0.03) for _, points in lines)
    yield from (Polyline(points, "dim", 0.05) for i, points in lines if every and i % every == 0)
    yield Rect(0, 0, width, height, stroke="ink", thickness=0.06)


def outline(
    cells: Collection[Cell],
    stroke: str,
    thickness: float = 0.08,
    dashed: bool = False,
    inset: float = 0,
) -> Iterator[Shape]:
    """The border of a set of cells, drawn `inset` inside it so that two outlines can meet."""
    inside = set(cells)
    for r, c in sorted(inside):
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if (r + dr, c + dc) in inside:
                continue
            x, y = c + 0.5 + dc * (0.5 - inset), r + 0.5 + dr * (0.5 - inset)
            ends = []
            for er, ec in ((dc, dr), (-dc, -dr)):
                goes_on = (r + er, c + ec) in inside
                turns_in = goes_on and (r + er + dr, c + ec + dc) in inside
                reach = 0.5 + inset * (turns_in - (not goes_on))
                ends.append((x + ec * reach, y + er * reach))
            yield Polyline(ends, stroke, thickness, dashed=dashed)
