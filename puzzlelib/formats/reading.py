"""Reading: tidy the text, and give it to the reader of each format whose mark it bears.

A reader accounts for every line, or refuses. Two readers that disagree are a refusal too.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from typing import Any

from ..model import Cell, Puzzle, PuzzleError, Text, kind_of
from ..model.kind import kind_called
from ..support.calls import typechecked_on_error
from . import clue_lists, grids, janko, links, mine, non, own_text, source_code, tatham, webpbn
from .checks import readings
from .decoding import read_file, tidy
from .heading import MOST_LINES, Heading
from .text_lines import TextLine, numbered

MARKUP = re.compile(r"^[ \t]*<(?:\?xml|puzzle|(!doctype\s+html|html|script)|!doctype)", re.I | re.M)
JANKO_SCRIPT = re.compile(r"<script[^<>]{0,200}application/x-janko[^<>]{0,200}>", re.I)
MARK = re.compile(  # a line that shows a format
    r"""(?P<non>(rows|columns|lignes|colonnes)[\s:,;]*$|goal[\s:]*("|[01]*$))
    |(?P<janko>(\[(problem|solution|rlabels)\]|problem|begin)$)
    |(?P<sav>savefile:)|(?P<mine>\d+x\d+x\d+$)|(?P<minefield>minefield$)|(?P<g>:)""",
    re.I | re.X,
)
READERS: dict[str, Callable[[list[TextLine], Heading], Any]] = {
    "non": non.read,
    "janko": janko.read,
    "sav": tatham.read_save,
    "link": links.read,
    "mine": mine.read,
    "minefield": mine.read_minefield,
    "g": clue_lists.read_g,
    "code": source_code.read,
    "clues": clue_lists.read,
    "grid": grids.read,
}
NEVER_A_GRID = {"non", "janko", "sav", "link"}  # The other marks could be a title, or a row.


@typechecked_on_error
def parse(text: str | bytes, kind: str | None = None) -> Any:
    """The puzzle that this text or link describes, in any format that the library reads.

    `kind` is needed where the text does not say. A game ID of Tatham's Mines holds the mines
    themselves, so it gives a `Minefield` to play.
    """
    return _read(tidy(text), kind, "")


@typechecked_on_error
def load(path: str | os.PathLike[str], kind: str | None = None) -> Any:
    """The puzzle in this file. The content tells the format.

    The file's name counts only for bare lists of clues: `.nin`, `.mk`, `.cwd`, `.puzzlekit`.
    """
    return _read(read_file(path), kind, os.path.splitext(path)[1][1:].lower())


def parse_answer(puzzle: Puzzle, text: str) -> dict[Cell, int]:
    """The values that an answer writes, even under a title or pasted from a spreadsheet."""
    return puzzle.read_answer(grids.read_answer(puzzle, numbered(tidy(text))))


def _read(text: str, kind: str | None, suffix: str) -> Any:
    if kind is not None:
        kind = kind_called(str(kind)) or kind_of(kind).name
    layout = suffix if suffix in clue_lists.LAYOUTS else ""
    if not layout and (puzzle := own_text.read(text, kind)) is not None:
        return puzzle
    if "<" in text and (tag := MARKUP.search(text)):
        return _read_markup(text, tag, Heading(kind))
    if not (lines := numbered(text)):
        raise PuzzleError(Text("There is no puzzle in this text: it is empty."))

    def read_as(format: str) -> Any:
        heading = Heading(kind, layout, ends_blank=text.endswith("\n\n"))
        return heading.applied(READERS[format](lines, heading))

    (format, puzzle), *others = readings(read_as, _formats(text, lines, kind, layout))
    if others:
        cause = Text(
            "This text can be read in two ways: as {one}, or as {other}. Name the kind on a line "
            'above a grid, or write "rows" and "columns" above a nonogram\'s clues.',
            one=_described(format, puzzle),
            other=_described(*others[0]),
        )
        raise PuzzleError(cause)
    return puzzle


def _formats(text: str, lines: list[TextLine], kind: str | None, layout: str) -> list[str]:
    """The formats that this text may be in. If all refuse it, the first one says why."""
    marks = (MARK.match(line.text.strip()) for line in lines[:MOST_LINES])
    found = {mark.lastgroup for mark in marks if mark}
    if links.first_link(lines):
        found.add("link")
    if source_code.has_lists(text):
        found.add("code")
    if not found and clue_lists.is_bare(lines, kind, layout):
        return ["clues"] if layout else ["clues", "grid"]
    if found.isdisjoint(NEVER_A_GRID):
        found.add("grid")
    return [format for format in READERS if format in found]


def _read_markup(text: str, tag: re.Match[str], heading: Heading) -> Any:
    """XML, or a page of Janko's."""
    if script := JANKO_SCRIPT.search(text):
        lines = numbered(text[script.end() :].partition("</script")[0])
        return heading.applied(janko.read(lines, heading))
    if tag[1]:
        raise PuzzleError(Text("This is a web page, not a puzzle file. Save the puzzle itself."))
    above = text[: tag.start()]
    heading.take_all(numbered(above))
    return heading.applied(webpbn.read(text[tag.start() :].lstrip(), above.count("\n"), heading))


def _described(format: str, puzzle: Any) -> str:
    return f"{getattr(puzzle, 'kind', format)} {puzzle.height}×{puzzle.width}"
