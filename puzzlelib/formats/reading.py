"""Reading goes one way: tidy the text, recognise its format, and call that format's reader."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

from ..model import Cell, Puzzle, kind_of
from ..support.calls import typechecked_on_error
from . import clue_lists, grids, janko, mine, non, puzzlink, rule_lines, tatham, webpbn
from .decoding import read_file, tidy
from .kinds import kind_called
from .recognising import Found, recognise
from .text_lines import numbered
from .titles import credited

READERS: dict[str, Callable[[Found], Any]] = {
    "bare clues": lambda it: clue_lists.read_bare(it.lines, it.suffix),
    "g": lambda it: clue_lists.read_g(it.lines),
    "grid": lambda it: grids.read(it.lines, it.kind),
    "janko": lambda it: janko.read(it.lines, it.kind),
    "lists": lambda it: clue_lists.read_lists(it.lines),
    "mine": lambda it: mine.read(it.lines),
    "minefield": lambda it: mine.read_minefield(it.lines),
    "non": lambda it: non.read(it.lines),
    "puzz.link": lambda it: puzzlink.read(it.link, it.kind),
    "tatham": lambda it: tatham.read("".join(text for _, text in it.lines), it.kind),
    "tatham save": lambda it: tatham.read_save([text.strip() for _, text in it.lines], it.kind),
    "xml": lambda it: webpbn.read(it.lines[0].text, it.lines[0].number - 1),
}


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

    The file's name counts only for bare lists of clues: `.nin`, `.mk` and `.cwd`.
    """
    return _read(read_file(path), kind, os.path.splitext(path)[1].lower())


def _read(text: str, kind: str | None, suffix: str) -> Any:
    if kind is not None:
        kind = kind_called(str(kind)) or kind_of(kind).name
    found = recognise(text, kind, suffix)
    puzzle = rule_lines.applied(READERS[found.format](found), list(found.notes))
    return credited(puzzle, found.title)


def parse_answer(puzzle: Puzzle, text: str) -> dict[Cell, int]:
    """The values that an answer writes, even under a title or pasted from a spreadsheet."""
    return puzzle.read_answer(grids.read_answer(puzzle, numbered(tidy(text))))
