"""A grid of symbols as people type or paste it: a heading, then one line for each row."""

from __future__ import annotations

import re
from typing import Any

from ..model import MAX_SIDE, Puzzle, PuzzleError, Text, check_size
from . import cells, decoration, non, own_text, rule_lines
from .cells import Row
from .checks import agreed, maker, several_puzzles, supported
from .heading import MOST_LINES, Heading, kind_on, kinds_in
from .text_lines import (
    MAX_ROW,
    TextLine,
    at_their_numbers,
    bare,
    brief,
    first_gap,
    is_date,
    is_prose,
    is_stroke,
    too_large,
)

SIGNS = {  # how other programs write our symbols
    "akari": {"-": ".", "x": "#", "X": "#"},
    "fillomino": {"-": "."},
    "minesweeper": {"-": ".", "#": "?"},
    "nonogram": {"-": ".", "x": "#", "X": "#", "0": ".", "1": "#"},
}
CELL = re.compile(r"\d+|[.#?-]|#[\w/]+[!?]?|nan|-?inf|infinity", re.I)  # or a formula gone wrong
OTHER_PUZZLES = re.compile(
    "sudoku|kakuro|slitherlink|nurikabe|hitori|masyu|shikaku|hashi|hashiwokakero|heyawake|"
    r"kenken|futoshiki|yajilin|takuzu|binairo|tapa|triddler|skyscrapers|numberlink|suguru",
    re.I,
)


def read(lines: list[TextLine], heading: Heading) -> Any:
    above, body = _split(lines, heading)
    if not body and any("://" in line.text for line in lines):
        raise PuzzleError(Text("This link holds no puzzle: use puzz.link, pzv.jp or a Tatham ID."))
    if not body:
        raise PuzzleError(Text("There is no grid in this text."))
    named = any(map(kind_on, above))
    if not named and OTHER_PUZZLES.fullmatch(heading.title):
        supported(heading.title)
    kind = agreed(heading.kind or _implied_kind(heading, body), None)
    title = above[-1] if above and not Heading().take(above[-1]) else None
    if named and not title and heading.width != 1 and not first_gap(body):
        if ours := own_text.read("\n".join([kind, *(text.strip(" ") for _, text in body)]), kind):
            return ours  # Our own rows, just under the name of their kind, are all cells.
    if heading.width != 1:
        body = decoration.without(body, heading, title)
        body = decoration.without_sizes(body, heading, kind, named)
    rows = rows_of(body, heading, kind)
    if not heading.height:
        decoration.refuse_numbering(rows)
    if kind == "minesweeper":
        _refuse_covered_or_safe(rows, sized=bool(heading.height))
    return build(rows, kind)


def read_answer(puzzle: Puzzle, lines: list[TextLine]) -> str:
    """An untidy answer as clean text, without the lines that stand above its grid."""
    heading = Heading(puzzle.kind)
    above, body = _split(lines, heading)
    if len(body) > puzzle.height:
        body = decoration.without(body, Heading(height=puzzle.height), above[-1] if above else None)
    separator = getattr(puzzle, "separator", "")
    if puzzle.width > 1:
        body = [TextLine(n, separator.join(row)) for n, row in cells.split(body, bool(separator))]
    return at_their_numbers(body)


def _split(lines: list[TextLine], heading: Heading) -> tuple[list[TextLine], list[TextLine]]:
    """The heading's lines, and the rows. A line such as "mines 8" may also come under the grid."""
    lines = [line for line in lines if not line.text.strip().startswith("```")]
    start = 0
    for index, line in enumerate(lines[:MOST_LINES]):
        if not bare(line) or is_stroke(line.text) or is_date(line.text):
            continue  # a spacer, a decoration or a row: what follows will tell
        if index == len(lines) - 1 and any(map(bare, lines[start:index])):
            break  # they were rows, and this line is under the grid
        if not heading.take(line):
            if not _is_title(line, lines[index + 1 : index + 2]):
                break
            heading.take_words(line)
        start = index + 1
    if len(lines) - start > 2 * MAX_SIDE + MOST_LINES:
        raise too_large()
    rows = []
    for line in lines[start:]:
        if not heading.take(line):
            rows.append(line)
        elif kind_on(line):
            raise several_puzzles(line.number)
    if any(len(line.text) > MAX_ROW for line in rows):
        raise too_large()
    if len(rows) > 1 and _is_title(rows[-1], rows[-2:-1]):
        cause = Text("Remove the words under the grid, or move them above.")
        raise PuzzleError(cause, rows[-1].number)
    return lines[:start], rows


def _is_title(line: TextLine, beside: list[TextLine]) -> bool:
    """Is this line made of words? A row with a slip in it must not pass for a title."""
    text, other = line.text[:MAX_ROW], beside[0].text[:MAX_ROW] if beside else ""
    if beside and kind_on(beside[0]):
        return is_prose(text) or "." not in text
    if not is_prose(text):
        return False
    for delimiter in ";,\t":
        if 0 < text.count(delimiter) == other.count(delimiter):
            return not any(CELL.fullmatch(word.strip()) for word in text.split(delimiter))
    words, others = (t.split() if " " in t.strip() else list(t.strip()) for t in (text, other))
    signs = [word for word in words if CELL.fullmatch(word)]
    mostly_cells = 2 * len(signs) > len(words) and len(words[0]) < 4
    return len(words) != len(others) or not mostly_cells


def _implied_kind(heading: Heading, body: list[TextLine]) -> str | None:
    """The kind, where a rule or the title names it. Only Akari has both walls and numbers."""
    for note in heading.notes:
        if rule := rule_lines.stated(note.text):
            return rule_lines.kind_with(rule)
    if len(named := kinds_in(heading.title)) == 1:
        return named.pop()
    signs = set("".join(line.text for line in body)) - set(' \t,;"')
    return "akari" if "#" in signs and signs & set("01234") and signs <= set(".#01234") else None


def _refuse_covered_or_safe(rows: list[Row], sized: bool) -> None:
    """For us "?" is a safe cell, and so is "#" for puzzlekit. For many others, both are covered."""
    signs = {cell for row in rows for cell in row.cells}
    for line, row in rows:
        for sign, safe in (("?", signs & {".", "-"}), ("#", sized and "-" in signs)):
            if sign in row and not safe:
                cause = Text(
                    'Is "{sign}" a covered cell, or a safe one with no number? Write "." for a '
                    'covered cell. For a safe one, write "?", under a line "minesweeper".',
                    sign=sign,
                )
                raise PuzzleError(cause, line)


def rows_of(body: list[TextLine], heading: Heading, kind: str) -> list[Row]:
    long_numbers = bool(getattr(maker(kind), "separator", ""))
    if heading.width == 1 and long_numbers:
        return [Row(number, text.split()) for number, text in body if text.strip()]
    return cells.split(body, long_numbers)


def build(rows: list[Row], kind: str) -> Any:
    """The puzzle with these rows, in our symbols or another program's."""
    if not rows:
        raise PuzzleError(Text("There is no grid in this text."))
    check_size(len(rows), len(rows[0].cells))
    signs = SIGNS.get(kind, {})
    if kind == "fillomino" and not any("." in row.cells for row in rows):
        signs = signs | {"0": "."}
    rows = [Row(line, list(map(signs.get, row, row))) for line, row in rows]
    if kind == "nonogram":
        return _picture(rows)
    if kind in SIGNS:
        return maker(kind).from_rows(rows)
    if not hasattr(maker(kind), "read"):
        raise PuzzleError(Text('Puzzles of kind "{kind}" have no text to read.', kind=kind))
    separator = getattr(maker(kind), "separator", "")
    for r, (line, row) in enumerate(rows):
        if odd := [cell for cell in row if " " in cell or (len(cell) > 1 and not separator)]:
            where = {"symbol": brief(odd[0]), "cell": (r, row.index(odd[0]))}
            raise PuzzleError(Text('"{symbol}" at {cell} has no meaning here.', **where), line)
    return maker(kind).read(at_their_numbers([TextLine(n, separator.join(row)) for n, row in rows]))


def _picture(rows: list[Row]) -> Any:
    for line, row in rows:
        if len(row) != len(rows[0].cells) or not set(row) <= {"#", "."}:
            cause = Text(
                'A nonogram is clues under "rows" and "columns", '
                "or a picture of # and . whose rows have the same width."
            )
            raise PuzzleError(cause, line)
    return non.from_goal([row.cells for row in rows], ".")
