"""The text that `str` and `export` write. It is never in doubt, so no other reader sees it."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from ..model import Puzzle, PuzzleError, kind_names
from ..model.kind import BUILT_IN
from . import decoration, mine
from .checks import maker
from .heading import credited, credits, unquoted
from .text_lines import is_date

LONGEST = 2_000_000  # characters in the largest puzzle, with all its borders
TOP = re.compile(r'\s*+(?:title (".*")\n)?(?:by (".*")\n)?(?=(.*))')
CLUES = r"((?:(?:0|[1-9]\d{0,2}(?:,[1-9]\d{0,2}){0,99})\n){1,200})"
BODIES = {  # what follows the name of the kind
    "akari": re.compile(r"()((?:[.#0-4]{1,200}\n){1,200})"),
    "minesweeper": re.compile(r"(mines \d+\n|)((?:[.?0-8]{1,200}\n){1,200})"),
    "fillomino": re.compile(
        r"((?:width 1\n)?(?:no rectangles\n)?(?:borders .*\n)?)((?:[.?\d ]{1,1200}\n){1,200})"
    ),
    "nonogram": re.compile(rf"width (\d+)\nheight (\d+)\n\nrows\n{CLUES}\ncolumns\n{CLUES}"),
}


def read(text: str, kind: str | None) -> Any:
    """The puzzle, or None if the text is not exactly ours: another reader will say why."""
    if len(text) > LONGEST or not (top := TOP.match(text)):
        return None
    first = top[3].strip().lower()
    named = first in BUILT_IN or first in kind_names()
    found = first if named else "nonogram" if first.startswith("width") and not kind else kind
    body = text[top.end() + named * (len(top[3]) + 1) :].rstrip("\n") + "\n"
    try:
        if first == "minefield" and kind in (None, "minesweeper"):
            return mine.minefield(body)
        if not found or (kind and found != kind.lower() and named):
            return None
        if found not in BUILT_IN:  # A learner's kind may use any symbols, so it reads itself.
            puzzle = maker(found).read(body) if hasattr(maker(found), "read") else None
        elif match := BODIES[found].fullmatch(body):
            puzzle = _nonogram(match) if found == "nonogram" else _grid(match, found, named)
        else:
            return None
    except PuzzleError:
        return None
    return credited(puzzle, top[1] and unquoted(top[1]), top[2] and unquoted(top[2]))


def _grid(match: re.Match[str], kind: str, named: bool) -> Any:
    """Without the name of its kind, a grid is ours only if no part of it could be a header."""
    lines, rules = match[2].splitlines(), match[1].splitlines()
    spaced = " " in match[2] or "width 1" in rules
    grid = [line.split(" ") for line in lines] if spaced else lines
    if not named:
        header = is_date(lines[0]) or is_date(lines[-1]) or decoration.SIZES.fullmatch(lines[0])
        if header or ("?" in match[2] and "." not in match[2]):
            return None
        decoration.refuse_numbering(list(enumerate(grid)))
    if rules:
        return maker(kind).from_rows(list(enumerate(grid)), list(enumerate(rules)))
    return maker(kind)(grid)


def _nonogram(match: re.Match[str]) -> Any:
    rows, columns = (
        [tuple(map(int, line.split(","))) for line in match[n].split()] for n in (3, 4)
    )
    sizes_agree = (match[1], match[2]) == (str(len(columns)), str(len(rows)))
    return maker("nonogram")(rows, columns) if sizes_agree else None


def write(puzzle: Puzzle) -> str:
    """Our own text, with the title and the author above it."""
    untitled = replace(puzzle, title="", author="") if puzzle.kind == "nonogram" else puzzle
    return "\n".join([*credits(puzzle), str(untitled)]) + "\n"
