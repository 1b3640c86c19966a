"""Steve Simpson's `.non` format for nonograms, with the dialects of pbnsolve and nonogram-db."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..model import MAX_SIDE, Cell, PuzzleError, Text, check_size
from .checks import colour_nonogram, maker, several_puzzles, unfinished_goal
from .heading import SIZE, Heading, kind_on, stray, unquoted
from .text_lines import (
    MAX_ROW,
    TextLine,
    brief,
    first_gap,
    in_rows,
    is_prose,
    is_stroke,
    too_large,
    whole_number,
)

Clues = tuple[tuple[int, ...], ...]
Block = list[TextLine]  # what follows a keyword on its line, then the lines under it, blank or not
BLOCK = re.compile(  # a keyword that opens a block; the last three give one mark for each cell
    r"(?:(?P<rows>rows|lignes)|(?P<columns>columns|colonnes|cols))[\s:=,;]*$"
    r"|(?:(?P<goal>goal)|(?P<given>givens?|donn[ée]es)|(?P<saved>saved))\b[\s:=,;]*",
    re.I,
)
CREDIT = re.compile(r"(?:(title|titre|name)|by|author|auteur)\b[\s:=,;]*(.*)", re.I)
PROPERTY = re.compile(r'[a-z_][\w-]*[\s:=]+\S|\w+\s+"')  # a title would have a capital
COUNT = re.compile(r"([0-9]+)([a-z]*)[^\w]*")  # a length, its colour, and any mark
NO_CLUE = re.compile(r"-|vide|aucun|rien|empty|none|\[ ?\]", re.I)
PLAIN_CLUE = re.compile(r"[1-9][0-9]{0,2}(?:[, ][1-9][0-9]{0,2})*")


def read(lines: list[TextLine], heading: Heading) -> Any:
    blocks = _blocks(lines, heading)
    if "goal" in blocks and "rows" not in blocks and "columns" not in blocks:
        puzzle = _from_goal(blocks["goal"], heading)
    else:
        puzzle = _from_clues(blocks, heading)
    if "given" in blocks:
        return replace(puzzle, given=_given(blocks["given"], puzzle.height, puzzle.width))
    return puzzle


def _blocks(lines: list[TextLine], heading: Heading) -> dict[str, Block]:
    """The lines that follow rows, columns, goal and given. The properties go into the heading."""
    blocks: dict[str, Block] = {}
    block: Block = []
    for above, (number, raw) in zip([lines[0], *lines], lines):
        text = raw.strip(" \t,;")
        text = "0" if block and NO_CLUE.fullmatch(text) else text
        if block and number > above.number + 1:
            block += [TextLine(blank, "") for blank in range(above.number + 1, number)]
        if block and (text[:1].isdigit() or not text):
            block.append(TextLine(number, text))
        elif is_stroke(text) or not text.strip("`"):
            continue
        elif (opening := BLOCK.match(text)) and not is_prose(marks := text[opening.end() :]):
            name = str(opening.lastgroup)
            if name in blocks and name != "saved" and (name != "goal" or "rows" not in blocks):
                raise several_puzzles(number)
            block = blocks[name] = [TextLine(number, marks)]
        elif not block or re.match(r"[^\W\d_]{2}", text):
            block = []
            _take_property(TextLine(number, text), heading, at_top=number == lines[0].number)
        elif not (text.startswith("#") and is_prose(text)):  # a comment
            block.append(TextLine(number, text))
    block += [TextLine(lines[-1].number, "")] * MAX_SIDE  # An editor may cut the last blank lines.
    return blocks


def _take_property(line: TextLine, heading: Heading, at_top: bool) -> None:
    """The format allows properties of any name. A first line that is none is the title."""
    if credit := CREDIT.match(line.text):
        setattr(heading, "title" if credit[1] else "author", unquoted(credit[2]))
    elif SIZE.match(line.text) or kind_on(line):
        heading.take(line)
    elif marks := re.fullmatch(r'(\w+)[\s:=]+"?[01]*+\?[01?]+"?', line.text):
        cause = Text(
            'Are these given cells? Write "given" before them, not "{word}".', word=brief(marks[1])
        )
        raise PuzzleError(cause, line.number)
    elif at_top and not PROPERTY.match(line.text):
        heading.take_words(line)
    elif not (re.match(r"#|[^\W\d]", line.text) or is_prose(line.text)):
        raise stray(line)


def _from_clues(blocks: dict[str, Block], heading: Heading) -> Any:
    for name in ("rows", "columns"):
        if name not in blocks:
            raise PuzzleError(Text('The "{name}" block of clues is missing.', name=name))
    sides = {"rows": heading.height, "columns": heading.width}
    written = {name: [line for line in blocks[name] if line.text] for name in sides}
    _refuse_colours(written["rows"] + written["columns"])
    short = [name for name, count in sides.items() if count not in (None, len(written[name]))]
    # Some dialects skip a blank line, others read an empty clue. The size and the totals decide.
    rows, columns = (
        clues(blocks[name][1 : 1 + count] if name in short else written[name])
        if count
        else clues(without_gaps(written[name]))
        for name, count in sides.items()
    )
    for name in short:
        found = rows if name == "rows" else columns
        whole = len(found) == sides[name] and not any(t for _, t in blocks[name][1 + len(found) :])
        if not whole or sum(map(sum, rows)) != sum(map(sum, columns)):
            cause = Text(
                'The "{name}" block should have {count} lines, but it has {found}. '
                "An empty line of the grid is written 0.",
                name=name,
                count=sides[name],
                found=len(written[name]),
            )
            raise PuzzleError(cause, blocks[name][0].number)
    return maker("nonogram")(rows, columns)


def without_gaps(lines: list[TextLine]) -> list[TextLine]:
    """Clues whose number is not stated, so that a blank line among them is in doubt."""
    if gap := first_gap(lines):
        cause = Text("Is a blank line here an empty clue? Write 0, or give width and height.")
        raise PuzzleError(cause, gap)
    return lines


def _refuse_colours(lines: list[TextLine]) -> None:
    """Blocks of two colours may touch, so dropping the colours would change the puzzle."""
    if not re.search("[0-9][a-zA-Z]", "\n".join(line.text for line in lines)):
        return
    colours: set[str] = set()
    for number, text in lines:
        counts = re.findall("([0-9]+)([a-z]?)", text[:MAX_ROW].lower())
        colours |= {colour for count, colour in counts if count != "0"}
        if len(colours) > 1:
            raise colour_nonogram(number)


def clues(lines: Sequence[TextLine]) -> Clues:
    """One clue a line: lengths between commas or spaces, or 0 for none."""
    if len(lines) > MAX_SIDE or any(len(line.text) > MAX_ROW for line in lines):
        raise too_large()
    return tuple(_clue(line) for line in lines)


def _clue(line: TextLine) -> tuple[int, ...]:
    if PLAIN_CLUE.fullmatch(line.text):
        return tuple(map(int, line.text.replace(",", " ").split()))
    words = re.findall(r'[^\s,;"]+', re.sub(r"^[\[(](.*)[\])]$", r"\1", line.text.lower()))
    if len(words) > 1 and re.match(r"\s*\d+[.:)]\s", line.text):
        raise PuzzleError(Text("The clues are numbered. Leave those numbers out."), line.number)
    lengths = tuple(
        whole_number(count[1] if (count := COUNT.fullmatch(word)) else word, line.number)
        for word in words
    )
    if 0 in lengths and any(lengths):
        raise PuzzleError(Text("0 means an empty line, so it must stand alone."), line.number)
    return lengths if any(lengths) else ()


def _marks(block: Block, height: int, width: int) -> str:
    marks = "".join(line.text for line in block).translate(dict.fromkeys(b' \t"'))
    if len(marks) != height * width:
        cause = Text("Expected {n} cells, not {found}.", n=height * width, found=len(marks))
        raise PuzzleError(cause, block[0].number)
    return marks


def _given(block: Block, height: int, width: int) -> tuple[tuple[Cell, int], ...]:
    marks = _marks(block, height, width)
    if marks.strip("01?"):
        raise PuzzleError(Text("Given cells are written with 0, 1 and ?."), block[0].number)
    return tuple((divmod(i, width), int(mark)) for i, mark in enumerate(marks) if mark != "?")


def _from_goal(block: Block, heading: Heading) -> Any:
    if not (heading.height and heading.width):
        raise PuzzleError(Text("A goal with no clues needs a width and a height."), block[0].number)
    marks = _marks(block, heading.height, heading.width)
    if "?" in marks:
        raise unfinished_goal(block[0].number)
    return from_goal(in_rows(list(marks), heading.width), "0", block[0].number)


def from_goal(rows: Sequence[Sequence[str]], background: str, line: int | None = None) -> Any:
    """The nonogram whose solution is drawn with one symbol, on this background."""
    check_size(len(rows), max(map(len, rows)))
    if len(set().union(*rows) - {background}) > 1:
        raise colour_nonogram(line)
    return maker("nonogram").from_picture([[int(s != background) for s in row] for row in rows])
