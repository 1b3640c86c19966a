"""`.mine` positions: WIDTHxHEIGHTxMINES, then one character for each cell. And our minefields."""

from __future__ import annotations

import re
from typing import Any

from ..model import MAX_SIDE
from . import cells
from .checks import maker
from .heading import Heading
from .text_lines import MAX_ROW, TextLine, at_their_numbers, size, too_large, whole_number


def read(lines: list[TextLine], heading: Heading) -> Any:
    """The visible board. Flags and marked mines are covered cells: only numbers prove anything."""
    (number, sizes), *rows = _from(r"\d+x\d+x\d+", lines, heading)
    width, height, mines = sizes.strip().lower().split("x")
    heading.height, heading.width = size(height, width, number)
    rows = [TextLine(n, re.sub("(?i)[HFM?-]", ".", text[: MAX_ROW + 1])) for n, text in rows]
    total = whole_number(mines, number)
    return maker("minesweeper").from_rows(cells.split(rows, False), mines=total)


def read_minefield(lines: list[TextLine], heading: Heading) -> Any:
    return minefield(at_their_numbers(_from("minefield", lines, heading)))


def minefield(text: str) -> Any:
    """What `str` writes for a `Minefield`."""
    from ..puzzles.minesweeper import Minefield

    if len(text) > 4 * MAX_SIDE**2:
        raise too_large()
    return Minefield.read(text)


def _from(mark: str, lines: list[TextLine], heading: Heading) -> list[TextLine]:
    """The lines from the format's mark on. Those above it go into the heading."""
    start = next(i for i, line in enumerate(lines) if re.fullmatch(mark, line.text.strip(), re.I))
    heading.take_all(lines[:start])
    return lines[start:]
