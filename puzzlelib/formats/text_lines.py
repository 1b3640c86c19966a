"""A text as numbered lines, what each looks like, the numbers in them, and the limits on both."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..model import MAX_SIDE, PuzzleError, Text, check_size

MAX_BYTES = 5_000_000
MAX_LINES = 20_000  # far more than a puzzle of MAX_SIDE cells a side needs
MAX_ROW = 20 * MAX_SIDE  # characters in one row of a grid, or in one clue
STROKE = re.compile(r"([-_–—−=~*+─━═‾¯])(?:[ ,;\t]?\1)+|[+|][-=+|: ]*[-=][+|]")
YEAR = r"(?:1[5-9]|20)\d\d"
DATE = re.compile(
    rf"(?:\d\d?[-./] ?){{0,2}}{YEAR}"
    rf"|{YEAR} ?[-–/] ?(?:{YEAR}|\d\d(?:[-/]\d\d)?)|\d\d?/\d\d(?:/\d\d)?"
)


class TextLine(NamedTuple):
    number: int
    text: str


def numbered(text: str) -> list[TextLine]:
    """The lines that hold something, with their numbers. A tab counts: it may end a cell."""
    texts = text.rstrip(" \n").split("\n", MAX_LINES)
    if len(texts) > MAX_LINES:
        raise too_large()
    return [TextLine(number, line) for number, line in enumerate(texts, 1) if line.strip(" ")]


def bare(line: TextLine) -> str:
    """A line without the empty cells that a spreadsheet pads it with."""
    return line.text.strip(" \t,;")


def is_prose(text: str) -> bool:
    """Is this line made of words, like a title, and not of cells?"""
    text = text[:MAX_ROW]
    words = [w for w in re.findall(r"[^\W\d_]{2,}|[nN]°", text) if w.lower().strip("xo")]
    return sum(map(len, words)) > sum(map(text.count, ".#?-"))


def is_stroke(text: str) -> bool:
    return bool(STROKE.fullmatch(text[:MAX_ROW].strip(" \t,;\"'")))


def is_date(text: str) -> bool:
    return bool(DATE.fullmatch(text[:MAX_ROW].strip(' \t,;"')))


def first_gap(lines: list[TextLine]) -> int | None:
    """The number of a blank line among these, unless one follows each of them."""
    steps = [below.number - above.number for above, below in zip(lines, lines[1:])]
    return lines[steps.index(max(steps))].number + 1 if len(set(steps)) > 1 else None


def at_their_numbers(lines: list[TextLine]) -> str:
    """These lines as a text in which each keeps its number."""
    parts, reached = [], 1
    for number, text in lines:
        parts.append("\n" * (number - reached) + text + "\n")
        reached = max(number, reached) + 1
    return "".join(parts)


def too_large(line: int | None = None) -> PuzzleError:
    cause = Text("This is too large: a grid has at most {most} cells a side.", most=MAX_SIDE)
    return PuzzleError(cause, line)


def whole_number(word: str, line: int | None = None) -> int:
    """Unlike `int`, this takes plain digits only, and not thousands of them."""
    if not (word.isascii() and word.isdigit() and len(word) < 10):
        cause = Text('Expected a whole number of at most 9 digits, not "{word}".', word=brief(word))
        raise PuzzleError(cause, line)
    return int(word)


def size(height: str, width: str, line: int | None = None) -> tuple[int, int]:
    """A stated size, checked before anything of that size is built."""
    result = whole_number(height, line), whole_number(width, line)
    try:
        check_size(*result)
    except PuzzleError as error:
        raise PuzzleError(error.cause, line) from None
    return result


def side(line: int, word: str) -> int:
    """A height or a width that is stated on a line of its own."""
    if (n := whole_number(word, line)) > MAX_SIDE:
        raise too_large(line)
    return n


def brief(text: str, most: int = 40) -> str:
    """Somebody else's text, made fit to show: one short line with no control characters."""
    shown = "".join(c if c.isprintable() or c in "\xa0\u202f" else " " for c in text[: 5 * most])
    shown = re.sub(" +", " ", shown).strip()
    return shown if len(shown) <= most else shown[: most - 1] + "…"


def in_rows(cells: list[str], width: int) -> list[list[str]]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]
