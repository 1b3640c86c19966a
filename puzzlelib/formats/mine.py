"""`.mine` positions: WIDTHxHEIGHTxMINES, then one character for each cell. And our minefields."""

from __future__ import annotations

import re
from typing import Any

from ..model import MAX_SIDE
from . import grids
from .heading import Heading
from .text_lines import MAX_ROW, TextLine, at_their_numbers, size, too_large, whole_number


def read(lines: list[TextLine]) -> Any:
    """The visible board. Flags and marked mines are covered cells: only numbers prove anything."""
    first = lines[0].number
    width, height, mines = lines[0].text.strip().lower().split("x")
    heading = Heading(rules=[TextLine(first, f"mines {whole_number(mines, first)}")])
    heading.height, heading.width = size(height, width, first)
    body = [TextLine(number, re.sub("(?i)[HFM?]", ".", text)) for number, text in lines[1:]]
    return grids.read_body(body, heading, "minesweeper")


def read_minefield(lines: list[TextLine]) -> Any:
    """What `str` writes for a `Minefield`."""
    from ..puzzles.minesweeper import Minefield

    if len(lines) > 2 * MAX_SIDE or any(len(line.text) > MAX_ROW for line in lines):
        raise too_large()
    return Minefield.read(at_their_numbers(lines))
