"""The tree of a backtracking search."""

from __future__ import annotations

from collections.abc import Sequence

from ...model import Cell, cell_name
from ...shapes import Circle, Drawing, Label, Polyline, Shape, cross

Path = tuple[tuple[Cell, int], ...]  # the choices made on the way to a node
WIDEST = 24  # in cells; a tree with more leaves is squeezed
MARKS = {"solution": "\N{CHECK MARK}", "dead end": "\N{MULTIPLICATION SIGN}", "fork": "?"}


def search_tree(visits: Sequence[tuple[Path, str]]) -> Drawing:
    """Draw the nodes of a search, given in order as (path, "fork" | "solution" | "dead end")."""
    leaves = [path for path, outcome in visits if outcome != "fork"]
    gap = min(2.6, WIDEST / max(1, len(leaves)))
    roomy = gap > 1.5
    drop, radius = (1.7, 0.3) if roomy else (0.6, max(0.09, min(0.2, gap / 2)))
    below: dict[Path, list[float]] = {path: [] for path, _ in visits}
    for index, leaf in enumerate(leaves):
        for depth in range(len(leaf) + 1):
            below.setdefault(leaf[:depth], []).append(0.5 + (index + 0.5) * gap)
    at = {
        path: ((xs[0] + xs[-1]) / 2 if xs else 0.5, 0.6 + drop * len(path))
        for path, xs in below.items()
    }
    shapes: list[Shape] = [Polyline([at[path[:-1]], at[path]], "grid", 0.05) for path in at if path]
    for path, outcome in visits:
        shapes += _node(*at[path], radius, outcome)
        if path and roomy:
            (x, y), (cell, value) = at[path], path[-1]
            shapes.append(Label(x, y - 0.58, f"{cell_name(cell)} = {value}", 0.38))
    height = 1.2 + drop * max(map(len, at), default=0)
    text = " ".join(MARKS[outcome] for _, outcome in visits)
    return Drawing(1 + gap * len(leaves), height, shapes, text)


def _node(x: float, y: float, radius: float, outcome: str) -> list[Shape]:
    if outcome == "fork":
        return [Circle(x, y, radius * 0.6, "blue")]
    if outcome == "solution":
        radius = max(radius, 0.26)
        tick = [(x + radius * a, y + radius * b) for a, b in ((-0.5, 0), (-0.1, 0.4), (0.5, -0.4))]
        return [Circle(x, y, radius, "green"), Polyline(tick, "paper", 0.07)]
    return cross((y - 0.5, x - 0.5), "red", radius * 0.7)  # type: ignore[arg-type]
