"""What people put around a grid: sizes, underlines, dates, numbers on the rows and columns.

Such a line is left out if it cannot be a row. If it can, it is refused until the height is stated.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from string import ascii_lowercase

from ..model import PuzzleError, Text
from ..model.grid import Rows
from .heading import Heading
from .text_lines import YEAR, TextLine, bare, brief, is_date, is_stroke, size

Shape = tuple[bool, int]  # is a row from a spreadsheet, and how many cells has it?
DASHES = "-_–—−"  # these can also be empty cells
SIZES = re.compile(r"(\d+)(?:[ \t,;\n]+| ?([x×]) ?)(\d+)(?:[ \t,;]+(\d+))?", re.I)


def without(rows: list[TextLine], heading: Heading, title: TextLine | None) -> list[TextLine]:
    """The rows, less the decoration above and below them. `title` stands above them."""
    plain = [row for row in rows if not (is_stroke(row.text) or is_date(row.text))]
    if len(rows) == heading.height or not plain:
        return rows
    signs, shape = set("".join(row.text for row in plain)), _shape(plain[-1])
    blanks = shape[0] and any(re.search(r"(^|[,;\t]) *($|[,;\t])", row.text) for row in plain)
    dashed = not signs.isdisjoint(DASHES) or not ("." in signs or blanks)
    kept = list(rows)
    for end in (0, -1):
        while len(kept) > 1 and _is_decoration(
            kept[end], None if end else title, dashed, plain[-1]
        ):
            line = kept.pop(end)
            title = title if end else line
            if _shape(line) == shape and re.fullmatch(f"[{DASHES}#.\\d\\s,;]+", line.text):
                if not heading.height and not (shape[0] and is_date(line.text)):
                    raise _row_or_not(bare(line), line.number, len(kept) + 1)
            heading.title = heading.title or (bare(line) if is_date(line.text) else "")
    for line in kept[1:-1]:
        if is_stroke(line.text) and _is_decoration(line, None, dashed, plain[-1]):
            raise PuzzleError(Text("A line is drawn across the grid. Remove it."), line.number)
    if title and not heading.height:
        _refuse_spacer(title, kept[0], signs)
    return kept


def _is_decoration(line: TextLine, title: TextLine | None, dashed: bool, model: TextLine) -> bool:
    """Could this be something else than a row like `model`? `dashed` grids have rows of dashes."""
    text, shape = bare(line).strip("\"'"), _shape(model)
    underlines = title is not None and title.number + 1 == line.number
    if is_stroke(text):
        solid = text[0] == text[1] and (underlines or shape[0])
        return text[0] not in DASHES or not dashed or solid
    if title and underlines and text == "#" * max(len(bare(title)), 3):
        return True
    if text.isdigit() and len(text) == shape[1] > 1 and " " in bare(model) and not shape[0]:
        return True
    letters = re.sub(r'[\s,;"]', "", text).lower()
    return is_date(text) or (len(letters) == shape[1] > 1 and ascii_lowercase.startswith(letters))


def _refuse_spacer(title: TextLine, first: TextLine, signs: set[str]) -> None:
    """In a spreadsheet, an empty row under the title looks just like a row with no clues."""
    padded = title.text.rstrip(" ").endswith(("\t", ",", ";")) and "sep=" not in title.text
    if padded and signs.isdisjoint(".-") and not first.text.strip(' \t,;"'):
        cause = Text(
            "Is this empty row part of the grid? Remove it, or write a dot in each of its cells."
        )
        raise PuzzleError(cause, first.number)


def without_sizes(rows: list[TextLine], heading: Heading, kind: str, named: bool) -> list[TextLine]:
    """Move "ROWS COLUMNS", on one line or two, or "ROWS COLUMNS MINES", into the heading."""
    across = _shape(rows[-1])[1]
    count = 2 if across > 1 and bare(rows[0]).isdigit() else 1
    match = SIZES.fullmatch("\n".join(map(bare, rows[:count])))
    if not match or len(rows) == count or heading.height or (match[4] and kind != "minesweeper"):
        return rows
    height, times, width, mines = match.groups()
    found = str(len(rows) - count), str(across)
    if times and (width, height) == found:
        height, width = width, height
    fits, as_wide = (height, width) == found, _shape(rows[0])[1] == across
    if (not fits and (as_wide or count == 2)) or (as_wide and named and not times):
        return rows
    if as_wide and (not times or any("x" in row.text.lower() for row in rows[1:])):
        raise _row_or_not(bare(rows[0]), rows[0].number, len(rows))
    heading.height, heading.width = size(height, width, rows[0].number)
    if mines:
        heading.note(TextLine(rows[0].number, f"mines {mines}"))
    return rows[count:]


def _shape(row: TextLine) -> Shape:
    text = row.text.replace("…", "...")
    if re.search(r"[,;]|\S\t|\t\t$|^\t+(\d*|.)$", text):
        return True, len(re.split("[,;\t]", text))
    return False, len(text.split()) if " " in text.strip() else len(text.strip())


def refuse_numbering(rows: Rows) -> None:
    """Numbers on the rows or the columns, or the number of a sheet, would pass for clues."""
    if len(rows) < 2 or not all(cells for _, cells in rows):
        return
    (line, top), left = rows[0], [cells[0] for _, cells in rows]
    written = " ".join(top).strip(" .").split()
    edges = [(line, top, 3), (line, written, 4), (*rows[-1], 4)]  # Elsewhere, three is chance.
    if len(rows[1][1]) > 1:
        edges += [(line, left, 3 if left[0] == "1" else 4), (line, [c[-1] for _, c in rows], 4)]
    if len(left) > 2 and len(top) + len(left) > 6 and left[2] in "12" and _counts(left[1:]):
        edges.append((line, written, 2))
    for number, cells, fewest in edges:
        if len(cells) >= fewest and cells[1] in "12" and _counts(cells):
            raise _row_or_not(" ".join(cells), number, len(rows))
    for cell in written:
        if len(cell) > 2 and len(cell) > len(str(len(top) * len(rows))) and len(top) > 1:
            if len(written) == 1 or re.fullmatch(YEAR, cell):
                raise _row_or_not(cell, line, len(rows))


def _counts(cells: Sequence[str]) -> bool:
    """Do these run 1, 2, 3... or 0, 1, 2...? After 9, the units alone will do."""
    first = int(cells[0] == "1")
    return all(cell in (str(n), str(n % 10)) for n, cell in enumerate(cells, first))


def _row_or_not(text: str, line: int, height: int) -> PuzzleError:
    cause = Text(
        'Is "{text}" part of the grid, or only a header: a numbering, a size, an underline? If it '
        'is part of the grid, write "rows {height}" on a line above it. If not, remove it.',
        text=brief(text, 20),
        height=height,
    )
    return PuzzleError(cause, line)
