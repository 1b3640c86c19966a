"""What people put around a grid: underlines, dates, numbers on the rows and columns.

Where such a line could as well be cells, it is refused. Our own text is never in doubt.
"""

from __future__ import annotations

import re
from string import ascii_lowercase

from ..model import PuzzleError, Text
from .cells import Row
from .text_lines import MAX_ROW, TextLine, brief

STROKE = re.compile(r"([-_–—−=~*+─━═‾¯])(?:[ ,;\t]?\1)+|[+|][-=+|: ]*[-=][+|]")
DASHES = "-_–—−"  # these can also be empty cells
YEAR = r"(?:1[5-9]|20)\d\d"
DATE = re.compile(
    rf"(?:\d\d?[-./] ?){{0,2}}{YEAR}"
    rf"|{YEAR} ?[-–/] ?(?:{YEAR}|\d\d(?:[-/]\d\d)?)|\d\d?/\d\d(?:/\d\d)?"
)


def bare(line: TextLine) -> str:
    """A line without the empty cells that a spreadsheet pads it with."""
    return line.text.strip(" \t,;")


def is_stroke(text: str) -> bool:
    return bool(STROKE.fullmatch(text[:MAX_ROW].strip(" \t,;\"'")))


def is_date(text: str) -> bool:
    return bool(DATE.fullmatch(text[:MAX_ROW].strip(' \t,;"')))


def is_in_sheet(row: TextLine) -> bool:
    return bool(re.search(r"[,;]|\S\t|\t\t$", row.text))


def without(rows: list[TextLine], title: TextLine | None, height: int | None) -> list[TextLine]:
    """The rows, less the lines that are plainly decoration. `title` stands above them."""
    if len(rows) == height:
        return rows
    plain = [row for row in rows if not (is_stroke(row.text) or is_date(row.text))]
    if not plain or (_is_lettering(plain[0]) and len(plain) == 1):
        return rows
    model, signs = plain[-1], {sign for row in plain[:500] for sign in row.text[:MAX_ROW]}
    kept = list(rows)
    while _is_decoration(kept[0], model, signs, title, height) or _is_lettering(kept[0]):
        if _is_lettering(kept[0]) and sum(map(str.isalpha, kept[0].text)) != _width(model):
            cause = Text("The rows and columns are numbered. Leave those numbers out.")
            raise PuzzleError(cause, kept[0].number)
        del kept[0]
        title = None
    while _is_decoration(kept[-1], model, signs, None, height):
        del kept[-1]
    for row in kept[1:-1]:
        if is_stroke(row.text) and _is_decoration(row, model, signs, None, None):
            raise PuzzleError(Text("A line is drawn across the grid. Remove it."), row.number)
    return kept


def _is_decoration(
    line: TextLine, model: TextLine, signs: set[str], title: TextLine | None, height: int | None
) -> bool:
    """Is this line something else than a row like `model`, in a grid that uses these signs?"""
    text = bare(line).strip("\"'")
    underlines = title is not None and title.number + 1 == line.number
    as_long = title is not None and underlines and len(text) == len(bare(title))
    in_sheet, spaced = is_in_sheet(model), " " in model.text.strip()
    as_wide = not in_sheet and _width(line) == _width(model)
    dots_or_blanks = "." in signs or (
        in_sheet and _width(model) > len(re.findall(r"[^\s,;]+", model.text))
    )
    foreign = text[:1] not in signs and dots_or_blanks  # the grid's empty cells look otherwise
    if is_date(text):
        doubt = as_wide and "/" not in text
    elif not is_stroke(text):
        hashes = as_long and len(text) > 2 and set(text) == {"#"}
        number = spaced and text.isdigit() and len(text) > 1
        if height or not (as_wide and (hashes or number)):
            return False
        doubt = True
    elif text[0] not in DASHES or (in_sheet and text[0] == text[1]):
        doubt = False
    elif foreign:
        doubt = as_wide or is_in_sheet(line)
    elif underlines and not in_sheet and (" " not in text or (as_long and not spaced)):
        doubt = as_wide or not as_long
    else:
        return False
    if doubt and not height:
        cause = Text(
            'Is "{text}" a row of the grid, or part of its title? If it is a row, state the number '
            'of rows on a line above, as in "rows 5". If not, remove it.',
            text=brief(text),
        )
        raise PuzzleError(cause, line.number)
    return True


def _width(row: TextLine) -> int:
    text = row.text[:MAX_ROW]
    if is_in_sheet(row):
        return len(re.split("[,;\t]", text))
    return len(text.split()) if " " in text.strip() else len(text.strip())


def _is_lettering(line: TextLine) -> bool:
    """Is this A, B, C... over the columns? No cell is written so."""
    letters = re.sub(r'[\s,;"]', "", line.text[:MAX_ROW]).lower()
    return len(letters) > 1 and ascii_lowercase.startswith(letters)


def refuse_numbering(rows: list[Row], sheet_of_numbers: bool) -> None:
    """Numbers on the rows or the columns, or the number of a sheet, would pass for clues."""
    if len(rows) < 2 or min(len(row.cells) for row in rows) < 1:
        return
    top, side = rows[0].cells, [row.cells[0] for row in rows]
    width = len(rows[1].cells)
    corner = len(top) == width  # or else the top line starts over the first column of cells
    if _counts(top[corner:], 2) and _counts(side[1:], 2) and len(top) + len(side) > 5 + corner:
        cause = Text(
            "The rows and columns seem to be numbered. Leave those numbers out or, if they are "
            'clues, write "rows {height}" on a line above the grid.',
            height=len(rows),
        )
        raise PuzzleError(cause, rows[0].line)
    used = [c for c in range(width) if any(row.cells[c : c + 1] not in ([], ["."]) for row in rows)]
    tops = [top, top[used[0] : used[-1] + 1]] if len(used) > 3 else [top]
    edges = [(rows[0].line, cells) for cells in tops] + [(rows[-1].line, rows[-1].cells)]
    edges += [(rows[0].line, [row.cells[c] for row in rows]) for c in (0, -1) if width > 1]
    for line, cells in edges:
        usual = cells is top or (cells == side and cells[0] == "1")  # elsewhere, three is chance
        if _counts(cells, 3 if usual else 4):
            raise _clues_or_not(" ".join(cells), line, len(rows))
    written = [cell for cell in top if cell != "."]
    lone = sheet_of_numbers and len(written) == 1 and width > 1
    for cell in filter(re.compile("[1-9][0-9]{0,8}").fullmatch, written):
        if re.fullmatch(YEAR, cell) or (lone and int(cell) > max(len(rows) * width, 9)):
            raise _clues_or_not(cell, rows[0].line, len(rows))


def _counts(cells: list[str], fewest: int) -> bool:
    """Do these run 1, 2, 3... or 0, 1, 2...? After 9, the units alone will do."""
    return len(cells) >= fewest and any(
        all(cell in (str(n), str(n % 10)) for n, cell in enumerate(cells, first))
        for first in (0, 1)
    )


def _clues_or_not(numbers: str, line: int, height: int) -> PuzzleError:
    cause = Text(
        'Is "{numbers}" part of the grid, or only a header or a numbering? If it is part of the '
        'grid, write "rows {height}" on a line above it. If not, remove it.',
        numbers=brief(numbers, 20),
        height=height,
    )
    return PuzzleError(cause, line)
