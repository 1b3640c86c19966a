"""Our own text, and every other grid of symbols: a heading, then one line for each row."""

from __future__ import annotations

import re
from typing import Any

from ..model import MAX_SIDE, Puzzle, PuzzleError, Text, check_size, kind_names
from . import cells, clue_lists, decoration, non, rule_lines
from .cells import Row
from .heading import Heading, split, undecorated
from .kinds import agreed, maker
from .text_lines import MAX_ROW, TextLine, at_their_numbers, brief, size, too_large, whole_number
from .titles import credited, credits

SIGNS = {  # how Janko's pages and puzzlekit write our symbols
    "akari": {"-": ".", "x": "#", "X": "#"},
    "fillomino": {"-": "."},
    "minesweeper": {"-": ".", "#": "?"},
    "nonogram": {"-": ".", "x": "#", "X": "#", "0": ".", "1": "#"},
}
SIZES = re.compile(r"(\d+)(?:[ \t,;]+| ?([x×]) ?)(\d+)(?:[ \t,;]+(\d+))?", re.I)


def read(lines: list[TextLine], kind: str | None) -> Any:
    if (puzzle := _read_added_kind(lines, kind)) is not None:
        return puzzle
    heading, body = split(lines)
    if not body:
        raise PuzzleError(Text("There is no grid in this text."))
    if any(len(line.text) > MAX_ROW for line in body):
        raise too_large()
    found = heading.kind if heading.kind or kind else heading.implied_kind() or _by_walls(body)
    kind = agreed(found, kind)
    if not heading.kind and not heading.rules and not heading.notes:  # it is not our own text
        total = re.search(r"\b[0-9]{1,5} mines?\b", heading.title, re.I)
        heading.notes += [TextLine(lines[0].number, total[0])] if total else []
    if kind == "nonogram" and clue_lists.is_bare(body):
        return credited(clue_lists.read_bare(body), heading.title, heading.author)
    if heading.width == 1 or _is_our_own(body, heading):
        return read_body(body, heading, kind)
    return read_body(undecorated(body, heading), heading, kind, may_be_numbered=True)


def _is_our_own(body: list[TextLine], heading: Heading) -> bool:
    """Are these rows as `str` writes them, under the name of their kind? Then all are cells."""
    if heading.kind in (None, "nonogram") or heading.above:
        return False
    spaced = bool(getattr(maker(str(heading.kind)), "separator", ""))
    rows = [line.text.strip().split(" ") if spaced else list(line.text.strip()) for line in body]
    symbol = re.compile(rf"\.|{getattr(maker(str(heading.kind)), 'symbols', '')}")
    return len(set(map(len, rows))) == 1 and all(map(symbol.fullmatch, set().union(*rows)))


def read_answer(puzzle: Puzzle, lines: list[TextLine]) -> str:
    """An untidy answer as clean text, without the lines that stand above its grid."""
    heading, body = split(lines)
    agreed(heading.kind, puzzle.kind)
    if len(body) > puzzle.height:
        body = decoration.without(body, heading.above, puzzle.height)
    separator = getattr(puzzle, "separator", "")
    if puzzle.width > 1:
        body = [TextLine(n, separator.join(row)) for n, row in cells.split(body, bool(separator))]
    return at_their_numbers(body)


def write(puzzle: Puzzle) -> str:
    """Our own text, with the title and the author above it."""
    return "\n".join([*credits(puzzle), str(puzzle)]) + "\n"


def _read_added_kind(lines: list[TextLine], kind: str | None) -> Any:
    """A kind that a learner has added may use any symbols, so it reads its clean text itself."""
    first = lines[0].text.strip().lower()
    named = first in kind_names()
    kind = agreed(first, kind) if named else kind
    if kind is None or kind in SIGNS:
        return None
    if not hasattr(maker(kind), "read"):
        raise PuzzleError(Text('Puzzles of kind "{kind}" have no text to read.', kind=kind))
    try:
        return maker(kind).read(at_their_numbers(lines[named:]))
    except PuzzleError:
        return None  # it may only be untidy: the general reader will tell


def _by_walls(body: list[TextLine]) -> str | None:
    """Only Akari has both walls and numbers."""
    signs = set("".join(line.text[:MAX_ROW] for line in body[:500])) - set(' \t,;"')
    return "akari" if "#" in signs and signs & set("01234") and signs <= set(".#01234") else None


def read_body(
    body: list[TextLine], heading: Heading, kind: str, may_be_numbered: bool = False
) -> Any:
    """The puzzle with these rows. A first line of sizes, as puzzlekit writes it, may come too."""
    long_numbers = bool(getattr(maker(kind), "separator", ""))
    if heading.width == 1 and long_numbers:
        rows = [Row(number, text.split()) for number, text in body if text.strip()]
    else:
        rows = cells.split(_without_sizes(body, heading, kind, long_numbers), long_numbers)
    if not rows:
        raise PuzzleError(Text("There is no grid in this text."))
    signs = SIGNS.get(kind, {})
    if may_be_numbered and not heading.height:
        decoration.refuse_numbering(rows, long_numbers and decoration.is_in_sheet(body[0]))
    rows = [Row(line, [signs.get(cell, cell) for cell in row]) for line, row in rows]
    puzzle = rule_lines.applied(_build(rows, heading, kind), heading.notes)
    if heading.height not in (None, puzzle.height) or heading.width not in (None, puzzle.width):
        raise PuzzleError(
            Text(
                "The stated size is {stated} (rows first), but the grid is {found}.",
                stated=f"{heading.height or '?'}×{heading.width or '?'}",
                found=f"{puzzle.height}×{puzzle.width}",
            )
        )
    return credited(puzzle, heading.title, heading.author)


def _without_sizes(body: list[TextLine], heading: Heading, kind: str, long: bool) -> list[TextLine]:
    """Move a first line "ROWS COLUMNS", or "ROWS COLUMNS MINES", into the heading."""
    first, rest = body[0], body[1:]
    match = SIZES.fullmatch(first.text[:MAX_ROW].strip(" \t,;"))
    if not match or not rest or heading.height or (match[4] and kind != "minesweeper"):
        return body
    height, times, width, mines = match.groups()
    try:
        below = cells.split(rest, long)
    except PuzzleError:
        return body
    found = (str(len(below)), str(len(below[0].cells) if below else 0))
    if times and (width, height) == found:
        height, width = width, height
    fits = found == (height, width)
    signs = {cell.lower() for row in below for cell in row.cells}
    own = cells.split([first], long)[0].cells
    stands_out = fits and ("x" not in signs if times else not long and len(height + width) > 2)
    if str(len(own)) == found[1] and not stands_out:  # it could be the first row
        if fits and ("-" in signs or "." in own) and not heading.kind:
            cause = Text(
                'Is this line the size or the first row? For a size, write "rows {height}" and '
                '"cols {width}" on two lines. For a row, name the kind on a line above it.',
                height=height,
                width=width,
            )
            raise PuzzleError(cause, first.number)
        return body
    heading.height, heading.width = size(height, width, first.number)
    if mines:
        heading.rules.append(TextLine(first.number, f"mines {whole_number(mines, first.number)}"))
    return rest


def _build(rows: list[Row], heading: Heading, kind: str) -> Any:
    check_size(len(rows), len(rows[0].cells))
    if (
        sum(rule.text.count("|") for rule in heading.rules + heading.notes) > 2 * MAX_SIDE**2
    ):  # borders
        raise too_large()
    for rule in heading.rules:
        agreed(rule_lines.kind_with(rule.text), kind)
    if kind == "nonogram":
        return non.from_picture(rows)
    separator = maker(kind).separator
    for r, (line, row) in enumerate(rows):
        for symbol in dict.fromkeys(row):
            if " " in symbol or (len(symbol) > 1 and not separator):
                where = {"symbol": brief(symbol), "cell": (r, row.index(symbol))}
                raise PuzzleError(Text('"{symbol}" at {cell} has no meaning here.', **where), line)
    if kind in SIGNS:
        return maker(kind).from_rows(rows, heading.rules)
    # A kind that a learner has added may have a `read` of its own.
    return maker(kind).read(at_their_numbers([TextLine(n, separator.join(row)) for n, row in rows]))
