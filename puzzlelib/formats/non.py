"""Steve Simpson's `.non` format for nonograms, with the dialects of pbnsolve and nonogram-db."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..model import MAX_SIDE, Cell, PuzzleError, Text, check_size
from .heading import SIZE, Heading, credits, kind_on, unquoted
from .kinds import maker
from .refusals import colour_nonogram, several_puzzles, unfinished_goal, wrong_kind
from .text_lines import (
    MAX_ROW,
    TextLine,
    bare,
    brief,
    first_gap,
    in_rows,
    is_prose,
    is_stroke,
    too_large,
    whole_number,
)

Clues = tuple[tuple[int, ...], ...]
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


@dataclass
class Block:
    """The lines after a keyword. Line `end` is the first one that is no longer part of it."""

    start: int
    lines: list[TextLine] = field(default_factory=list)
    end: int | None = None


def read(lines: list[TextLine], heading: Heading) -> Any:
    blocks = _blocks(lines, heading)
    if "goal" in blocks and "rows" not in blocks and "columns" not in blocks:
        puzzle = _from_goal(blocks["goal"], heading)
    else:
        puzzle = _from_clues(blocks, heading)
    if "given" in blocks:
        return replace(puzzle, given=_given(blocks["given"], puzzle.height, puzzle.width))
    return puzzle


def write(puzzle: Any) -> str:
    if puzzle.kind != "nonogram":
        raise wrong_kind("non", puzzle)
    untitled = replace(puzzle, title="", author="")
    return "\n".join([*credits(puzzle), str(untitled).rstrip("\n")]) + "\n"


def _blocks(lines: list[TextLine], heading: Heading) -> dict[str, Block]:
    """The lines that follow rows, columns, goal and given. The properties go into the heading."""
    blocks: dict[str, Block] = {}
    block: Block | None = None
    for line in lines:
        text = "0" if block and NO_CLUE.fullmatch(bare(line)) else bare(line)
        if block and text[:1].isdigit():
            block.lines.append(TextLine(line.number, text))
        elif is_stroke(text) or not text.strip("`"):
            if block and text and not block.lines:
                block.start = line.number
        elif (opening := BLOCK.match(text)) and not is_prose(marks := text[opening.end() :]):
            name = str(opening.lastgroup)
            if name in blocks and name != "saved" and (name != "goal" or "rows" not in blocks):
                raise several_puzzles(line.number)
            if block:
                block.end = line.number
            block = blocks[name] = Block(
                line.number, [TextLine(line.number, marks)] if marks else []
            )
        elif block and not re.match(r"[^\W\d_]{2}", text):
            if not (text.startswith("#") and is_prose(text)):  # a comment
                block.lines.append(TextLine(line.number, text))
        else:
            if block:
                block.end, block = line.number, None
            _take_property(TextLine(line.number, text), heading, at_top=line is lines[0])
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
        cause = Text('"{word}" is outside the rows and the columns.', word=brief(line.text))
        raise PuzzleError(cause, line.number)


def _from_clues(blocks: dict[str, Block], heading: Heading) -> Any:
    for name in ("rows", "columns"):
        if name not in blocks:
            raise PuzzleError(Text('The "{name}" block of clues is missing.', name=name))
    sides = (("rows", heading.height), ("columns", heading.width))
    written = [line for name, _ in sides for line in blocks[name].lines]
    _refuse_colours(written)
    rows, columns = (clues(_with_blanks(name, blocks[name], count)) for name, count in sides)
    used_blanks = len(rows) + len(columns) > len(written)
    if used_blanks and sum(map(sum, rows)) != sum(map(sum, columns)):
        name, count = next((k, n) for k, n in sides if n not in (None, len(blocks[k].lines)))
        raise _wrong_count(name, blocks[name], count)
    return maker("nonogram")(rows, columns)


def _with_blanks(name: str, block: Block, count: int | None) -> list[TextLine]:
    """Some dialects skip a blank line, others read an empty clue. The stated size decides."""
    lines = block.lines
    if count is None:
        return without_gaps(lines)
    if len(lines) == count:
        return lines
    numbers = range(block.start + 1, block.start + 1 + count)
    too_few = block.end is not None and block.end in numbers
    if too_few or any(line.number not in numbers for line in lines):
        raise _wrong_count(name, block, count)
    texts = dict(lines)
    return [TextLine(number, texts.get(number, "0")) for number in numbers]


def without_gaps(lines: list[TextLine]) -> list[TextLine]:
    """Clues whose number is not stated, so that a blank line among them is in doubt."""
    if gap := first_gap(lines):
        cause = Text("Is a blank line here an empty clue? Write 0, or give width and height.")
        raise PuzzleError(cause, gap)
    return lines


def _wrong_count(name: str, block: Block, count: int | None) -> PuzzleError:
    cause = Text(
        'The "{name}" block should have {count} lines, but it has {found}. '
        "An empty line of the grid is written 0.",
        name=name,
        count=count,
        found=len(block.lines),
    )
    return PuzzleError(cause, block.start)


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
    marks = "".join(line.text for line in block.lines).translate(dict.fromkeys(b' \t"'))
    if len(marks) != height * width:
        cause = Text("Expected {n} cells, not {found}.", n=height * width, found=len(marks))
        raise PuzzleError(cause, block.start)
    return marks


def _given(block: Block, height: int, width: int) -> tuple[tuple[Cell, int], ...]:
    marks = _marks(block, height, width)
    if marks.strip("01?"):
        raise PuzzleError(Text("Given cells are written with 0, 1 and ?."), block.start)
    return tuple((divmod(i, width), int(mark)) for i, mark in enumerate(marks) if mark != "?")


def _from_goal(block: Block, heading: Heading) -> Any:
    if not (heading.height and heading.width):
        raise PuzzleError(Text("A goal with no clues needs a width and a height."), block.start)
    marks = _marks(block, heading.height, heading.width)
    if "?" in marks:
        raise unfinished_goal(block.start)
    return from_goal(in_rows(list(marks), heading.width), "0", block.start)


def from_goal(rows: Sequence[Sequence[str]], background: str, line: int | None = None) -> Any:
    """The nonogram whose solution is drawn with one symbol, on this background."""
    check_size(len(rows), max(map(len, rows)))
    if len(set().union(*rows) - {background}) > 1:
        raise colour_nonogram(line)
    return maker("nonogram").from_picture([[int(s != background) for s in row] for row in rows])
