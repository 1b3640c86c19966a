"""What a `pz.Look` draws with. See docs/extending.md.

Lengths are in cells: x goes right and y goes down, so cell (r, c) spans x from c to c + 1.
A colour is a name from `PALETTE`, so that one drawing suits light and dark themes.
"""

from .support.shapes import (
    PALETTE,
    Circle,
    Label,
    Polyline,
    Rect,
    cross,
    grid_lines,
    outline,
    square,
    written,
)

__all__ = [
    "PALETTE",
    "Circle",
    "Label",
    "Polyline",
    "Rect",
    "cross",
    "grid_lines",
    "outline",
    "square",
    "written",
]
