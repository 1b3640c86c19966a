"""Cutting the rows of a grid into cells, however they were typed or pasted."""

from __future__ import annotations

import csv
import re
from typing import NamedTuple

from ..model import MAX_SIDE, PuzzleError, Text
from .text_lines import MAX_ROW, TextLine, first_gap, too_large

LOOKALIKES = str.maketrans(
    {"…": "...", "·": ".", "_": "-", "–": "-", "—": "-", "−": "-", "■": "#", "█": "#"}
    | {chr(code + 0xFEE0): chr(code) for code in range(33, 127)}  # Japanese full-width signs
)
ANY_LOOKALIKE = re.compile("[^ -^`-~\t]")
EMPTY = (".", "-")
DECIMAL = re.compile(r"^(\d+)[.,]0+$")  # 3.0 is 3


class Row(NamedTuple):
    line: int
    cells: list[str]


def split(lines: list[TextLine], long_numbers: bool) -> list[Row]:
    """The cells of each row. With `long_numbers`, "12" between spaces is one cell."""
    if len(lines) > 2 * MAX_SIDE or any(len(line.text) > MAX_ROW for line in lines):
        raise too_large()
    if ANY_LOOKALIKE.search("".join([line.text for line in lines])):
        lines = [TextLine(number, text.translate(LOOKALIKES)) for number, text in lines]
    if delimiter := _delimiter(lines):
        return _spreadsheet(lines, delimiter, long_numbers)
    return _typed(lines, long_numbers)


def _typed(lines: list[TextLine], long_numbers: bool) -> list[Row]:
    lines = [line for line in lines if line.text.strip()]
    _refuse_gaps(lines)
    _refuse_blanks_as_cells(lines)
    words = [Row(number, text.split()) for number, text in lines]
    if not long_numbers:
        return [Row(number, list("".join(cells))) for number, cells in words]
    letters = [Row(n, list(cells[0]) if len(cells) == 1 else cells) for n, cells in words]
    one_column = all(len(cells) == 1 and re.fullmatch(r"\d+|.", cells[0]) for _, cells in words)
    ragged = len({len(cells) for _, cells in letters}) > 1
    return words if one_column and ragged and min(len(c) for _, c in letters) == 1 else letters


def _delimiter(lines: list[TextLine]) -> str | None:
    """A tab may also be mere indentation, in front of a row that is typed out."""
    texts = [line.text for line in lines]
    for delimiter in ";,":
        if any(delimiter in text for text in texts):
            return delimiter
    if not any("\t" in text for text in texts):
        return None
    between_cells = any("\t" in text.strip() for text in texts)
    lone_cells = all(re.fullmatch(r"\d{0,3}|.", text.strip()) for text in texts)
    indents = {len(text) - len(text.lstrip()) for text in texts}
    indented = len(indents) == 1 and all(
        len(text.lstrip()) > 1 and text[-1] != "\t" for text in texts
    )
    return "\t" if between_cells or (lone_cells and not indented) else None


def _spreadsheet(lines: list[TextLine], delimiter: str, long_numbers: bool) -> list[Row]:
    lines = [line for line in lines if line.text.strip() or delimiter == "\t"]
    if any(line.text.count(delimiter) > 2 * MAX_SIDE for line in lines):
        raise too_large()
    rows = [Row(number, _fields(text, delimiter)) for number, text in lines]
    first_column = [TextLine(number, cells[0]) for number, cells in rows]
    typed_out = any(len(text) > 1 and not text.isdigit() for _, text in first_column)
    if typed_out and not any(any(cells[1:]) for _, cells in rows):  # a whole row in each cell
        return _typed(first_column, long_numbers)
    rows = _without_margins(rows)
    _refuse_gaps([TextLine(row.line, "") for row in rows])
    return [Row(number, [cell or "." for cell in cells]) for number, cells in rows]


def _fields(text: str, delimiter: str) -> list[str]:
    fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return [field and DECIMAL.sub(r"\1", field.strip()) for field in fields] or [""]


def _without_margins(rows: list[Row]) -> list[Row]:
    """If a sign marks every empty cell, the blank cells around the grid are not part of it."""
    used = [row for row in rows if any(row.cells)]
    if not any(cell in EMPTY for row in used for cell in row.cells):
        return rows
    columns = [c for row in used for c, cell in enumerate(row.cells) if cell]
    left, right = min(columns), max(columns) + 1
    inside = [row for row in rows if used[0].line <= row.line <= used[-1].line]
    trimmed = [Row(number, cells[left:right]) for number, cells in inside]
    return trimmed if all(all(row.cells) for row in trimmed) else rows


def _refuse_gaps(lines: list[TextLine]) -> None:
    if gap := first_gap(lines):
        cause = Text(
            "A blank line cuts the grid: is it an empty row, or the start of another puzzle? "
            "Remove it, or write a dot in each empty cell."
        )
        raise PuzzleError(cause, gap)


def _refuse_blanks_as_cells(lines: list[TextLine]) -> None:
    if any(sign in line.text for line in lines for sign in EMPTY):
        return
    ends = {tuple(word.end() for word in re.finditer(r"\S+", text.lstrip())) for _, text in lines}
    if len(ends) > 1 and all(len(word) == 1 for _, text in lines for word in text.split()):
        cause = Text("Spaces cannot stand for cells. Write a dot in each empty cell.")
        raise PuzzleError(cause, lines[0].number)
