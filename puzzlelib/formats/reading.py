"""Reading goes one way: tidy the text, recognise its format, and call that format's reader."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

from ..model import Cell, Puzzle, kind_of
from . import grids, janko, mine, non, puzzlink, tatham, webpbn
from .decoding import read_file, tidy
from .kinds import kind_called
from .recognising import recognise
from .text_lines import TextLine, numbered
from .titles import credited

READERS: dict[str, Callable[[list[TextLine], str | None], Any]] = {
    "grid": grids.read,
    "janko": janko.read,
    "mine": lambda lines, _: mine.read(lines),
    "minefield": lambda lines, _: mine.read_minefield(lines),
    "non": lambda lines, _: non.read(lines),
    "puzz.link": lambda lines, kind: puzzlink.read(lines[0].text, kind),
    "tatham": lambda lines, kind: tatham.read(lines[0].text, kind),
    "tatham save": lambda lines, kind: tatham.read_save([text.strip() for _, text in lines], kind),
    "xml": lambda lines, _: webpbn.read(lines[0].text, lines[0].number - 1),
}


def parse(text: str | bytes, kind: str | None = None) -> Any:
    """The puzzle that this text or link describes, in any format that the library reads.

    `kind` is needed where the text does not say. A game ID of Tatham's Mines holds the mines
    themselves, so it gives a `Minefield` to play.
    """
    if kind is not None:
        kind = kind_called(str(kind)) or kind_of(kind).name
    found = recognise(tidy(text), kind)
    return credited(READERS[found.format](found.lines, found.kind), found.title)


def load(path: str | os.PathLike[str], kind: str | None = None) -> Any:
    """The puzzle in this file. The content tells the format, whatever the file's name."""
    return parse(read_file(path), kind)


def parse_answer(puzzle: Puzzle, text: str) -> dict[Cell, int]:
    """The values that an answer writes, even under a title or pasted from a spreadsheet."""
    return puzzle.read_answer(grids.read_answer(puzzle, numbered(tidy(text))))
