"""Steve Simpson's `.non` format for nonograms, with the dialects of pbnsolve and nonogram-db."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..model import MAX_SIDE, Cell, PuzzleError, Text, check_size
from .cells import Row
from .decoration import is_stroke
from .kinds import kind_called, maker
from .refusals import colour_nonogram, several_puzzles, unfinished_goal, wrong_kind
from .text_lines import MAX_ROW, TextLine, brief, in_rows, side, too_large, whole_number
from .titles import as_title, credited, credits, is_prose, unquoted

Clues = tuple[tuple[int, ...], ...]
SYNONYMS = {
    "lignes": "rows",
    "colonnes": "columns",
    "cols": "columns",
    "hauteur": "height",
    "largeur": "width",
    "name": "title",
    "titre": "title",
    "author": "by",
    "auteur": "by",
    "données": "given",
    "donnees": "given",
    "givens": "given",
}
IGNORED = ("catalogue", "copyright", "license", "licence", "maxrule", "color", "colour")
MARKS = ("goal", "given", "saved")  # each is followed by one character for each cell
KEY = re.compile(r"([^\W\d_]{2,})[\s:=,;]*(.*)")
COUNT = re.compile(r"([0-9]+)([a-z]*)[^\w]*")  # a length, its colour, and any mark
NO_CLUE = re.compile(r"-|vide|aucun|rien|empty|none|\[ ?\]", re.I)
PROPERTY = re.compile(r"[a-z_][\w-]*[\s:=]+\S")  # a title would have a capital


@dataclass
class Block:
    """The lines after a keyword. Line `end` is the first one that is no longer part of it."""

    start: int
    lines: list[TextLine] = field(default_factory=list)
    end: int | None = None


def read(lines: list[TextLine]) -> Any:
    values, blocks = _sections(lines)
    stated: dict[str, int] = {
        key: side(*values[key]) for key in ("height", "width") if key in values
    }
    if "goal" in blocks and "rows" not in blocks and "columns" not in blocks:
        puzzle = _from_goal(blocks["goal"], stated)
    else:
        puzzle = _from_clues(blocks, stated)
    if "given" in blocks:
        given = _given(blocks["given"], puzzle.height, puzzle.width)
        puzzle = maker("nonogram")(puzzle.rows, puzzle.columns, given)
    title, author = (values[key].text if key in values else "" for key in ("title", "by"))
    return credited(puzzle, title, author)


def write(puzzle: Any) -> str:
    if puzzle.kind != "nonogram":
        raise wrong_kind("non", puzzle)
    bare = maker("nonogram")(puzzle.rows, puzzle.columns, puzzle.given)
    return "\n".join([*credits(puzzle), str(bare).rstrip("\n")]) + "\n"


def _sections(lines: list[TextLine]) -> tuple[dict[str, TextLine], dict[str, Block]]:
    """The properties, and the blocks of lines that follow rows, columns, goal and given."""
    values: dict[str, TextLine] = {}
    blocks: dict[str, Block] = {}
    block: Block | None = None
    sized = any(line.text.startswith("width") for line in lines)  # as a program writes it
    for number, raw in lines:
        text, at_top = raw.strip(" \t,;"), not values and not blocks
        if is_stroke(text):
            if block and not block.lines:
                block.start = number
            continue
        text = "0" if block and NO_CLUE.fullmatch(text) else text
        key, value = _keyword(text)
        if not key and not at_top and (block or not re.match(r"#|[^\W\d]", text)):
            _add_to(block, TextLine(number, text))
            continue
        if block:
            block.end, block = number, None
        a_title = at_top and is_prose(value)  # "Goal of the month" is no goal
        if (key in ("rows", "columns") and not value) or (key in MARKS and not a_title):
            if key in blocks and key != "saved" and (key != "goal" or "rows" not in blocks):
                raise several_puzzles(number)
            block = blocks[key] = Block(number, [TextLine(number, value)] if value else [])
        elif key in ("title", "by") or (key in ("height", "width") and not a_title):
            values[key] = TextLine(number, unquoted(value))
        elif "?" in value and re.fullmatch(r'"?[01?]{2,}"?', value):
            cause = Text(
                'Are these given cells? Write "given" before them, not "{word}".', word=brief(key)
            )
            raise PuzzleError(cause, number)
        elif (
            at_top and text.strip("`") and not (key in IGNORED or '"' in value or kind_called(text))
        ):
            if not (sized and PROPERTY.match(text)):
                values["title"] = TextLine(number, as_title(text))
    return values, blocks


def _keyword(text: str) -> tuple[str, str]:
    """A line's first word, under its usual name, and the rest. A line of numbers has none."""
    if not (match := KEY.match(text)):
        return "", ""
    key, value = SYNONYMS.get(match[1].lower(), match[1].lower()), match[2]
    sizes = {"rows": "height", "columns": "width"}
    return sizes.get(key, key) if value.isdigit() else key, value


def _add_to(block: Block | None, line: TextLine) -> None:
    comment = line.text.startswith("```") or (line.text.startswith("#") and is_prose(line.text))
    if comment or not line.text:
        return
    if block is None:
        cause = Text('"{word}" is outside the rows and the columns.', word=brief(line.text))
        raise PuzzleError(cause, line.number)
    block.lines.append(line)


def _from_clues(blocks: dict[str, Block], stated: dict[str, int]) -> Any:
    for name in ("rows", "columns"):
        if name not in blocks:
            raise PuzzleError(Text('The "{name}" block of clues is missing.', name=name))
    sides = (("rows", stated.get("height")), ("columns", stated.get("width")))
    written = [line for name, _ in sides for line in blocks[name].lines]
    if len(written) > 2 * MAX_SIDE or any(len(line.text) > MAX_ROW for line in written):
        raise too_large()
    _refuse_colours(written)
    rows, columns = (clues(_with_blanks(name, blocks[name], count)) for name, count in sides)
    used_blanks = len(rows) + len(columns) > len(written)
    if used_blanks and sum(map(sum, rows)) != sum(map(sum, columns)):
        name, count = next((k, n) for k, n in sides if n not in (None, len(blocks[k].lines)))
        raise _wrong_count(name, blocks[name], count)
    check_size(len(rows), len(columns))
    return maker("nonogram")(rows, columns)


def _with_blanks(name: str, block: Block, count: int | None) -> list[TextLine]:
    """Some dialects skip a blank line, others read an empty clue. The stated size decides."""
    lines = block.lines
    if count is None:
        return without_gaps(lines, block.start)
    if len(lines) == count:
        return lines
    numbers = range(block.start + 1, block.start + 1 + count)
    too_few = block.end is not None and block.end in numbers
    if too_few or any(line.number not in numbers for line in lines):
        raise _wrong_count(name, block, count)
    texts = dict(lines)
    return [TextLine(number, texts.get(number, "0")) for number in numbers]


def without_gaps(lines: list[TextLine], line: int | None = None) -> list[TextLine]:
    """Clues whose number is not stated, so that a blank line among them is in doubt."""
    if len({below.number - above.number for above, below in zip(lines, lines[1:])}) > 1:
        cause = Text("Is a blank line here an empty clue? Write 0, or give width and height.")
        raise PuzzleError(cause, line)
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
        counts = re.findall("([0-9]+)([a-z]?)", text.lower())
        colours |= {colour for count, colour in counts if count != "0"}
        if len(colours) > 1:
            raise colour_nonogram(number)


def clues(lines: Sequence[TextLine]) -> Clues:
    """One clue a line: lengths between commas or spaces, or 0 for none."""
    if len(lines) > MAX_SIDE or any(len(line.text) > MAX_ROW for line in lines):
        raise too_large()
    return tuple(_clue(line) for line in lines)


def _clue(line: TextLine) -> tuple[int, ...]:
    words = re.findall(r'[^\s,;"]+', re.sub(r"^[\[(](.*)[\])]$", r"\1", line.text.lower()))
    if len(words) > 1 and re.match(r"\s*\d+[.:)]\s", line.text):
        raise PuzzleError(Text("The clues are numbered. Leave those numbers out."), line.number)
    if len(words) > MAX_SIDE:
        raise too_large(line.number)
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


def _from_goal(block: Block, stated: dict[str, int]) -> Any:
    if len(stated) < 2:
        raise PuzzleError(Text("A goal with no clues needs a width and a height."), block.start)
    marks = _marks(block, stated["height"], stated["width"])
    if "?" in marks:
        raise unfinished_goal(block.start)
    if len(set(marks) - {"0"}) > 1:
        raise colour_nonogram(block.start)
    rows = in_rows(["." if mark == "0" else "#" for mark in marks], stated["width"])
    return from_picture([Row(block.start, row) for row in rows])


def from_picture(rows: list[Row]) -> Any:
    """The nonogram whose solution is drawn with # and dots."""
    check_size(len(rows), len(rows[0].cells))
    for line, row in rows:
        if len(row) != len(rows[0].cells) or not set(row) <= {"#", "."}:
            cause = Text(
                'A nonogram is clues under "rows" and "columns", '
                "or a picture of # and . whose rows have the same width."
            )
            raise PuzzleError(cause, line)
    return maker("nonogram").from_picture([[int(c == "#") for c in row] for _, row in rows])
