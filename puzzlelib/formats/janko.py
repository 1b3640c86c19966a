"""The text inside Janko's pages: keys, then sections such as [problem] and [solution]."""

from __future__ import annotations

import re
from typing import Any

from ..model import PuzzleError, Text
from . import grids, non
from .heading import MOST_LINES, Heading
from .kinds import agreed, maker, supported
from .refusals import several_puzzles
from .text_lines import TextLine
from .titles import credited, is_prose, unquoted

SECTIONS = ("begin", "problem", "solution", "rlabels", "clabels", "moves", "end")
IGNORED = ("solver", "source", "info", "unit", "depth")


def read(lines: list[TextLine], kind: str | None) -> Any:
    heading = Heading()
    sections = _sections(lines, heading)
    kind = agreed(heading.kind, kind)
    if kind == "nonogram" and "rlabels" in sections and "clabels" in sections:
        rows, columns = (non.clues(sections[name]) for name in ("rlabels", "clabels"))
        return credited(maker(kind)(rows, columns), heading.title, heading.author)
    body = sections.get("solution" if kind == "nonogram" else "problem")
    if not body:
        raise PuzzleError(Text("There is no grid in this text."))
    if kind == "minesweeper":  # x is outside a shaped board: no mine, and no number
        body = [TextLine(number, re.sub("[xX]", "?", text)) for number, text in body]
    heading.kind = kind
    return grids.read_body(body, heading, kind)


def _sections(lines: list[TextLine], heading: Heading) -> dict[str, list[TextLine]]:
    """The lines of each section. Keys, wherever they stand, go into the heading."""
    sections: dict[str, list[TextLine]] = {}
    current: list[TextLine] = []
    for line in lines:
        text = line.text.strip()
        key, _, value = text.replace("\t", " ").partition(" ")
        key, name = key.lower(), text.strip("[]").lower()
        if name in SECTIONS or re.fullmatch(r"\[\w+\]", text):
            if name == "problem" and name in sections:
                raise several_puzzles(line.number)
            current = sections[name] = []
        elif key == "puzzle":
            heading.kind = supported(value, line.number)
        elif key in ("title", "author"):
            setattr(heading, key, unquoted(value))
        elif key in ("variant", "variante"):
            raise PuzzleError(Text("Variant rules are not supported."), line.number)
        elif not text or heading.take(line):
            continue
        elif line is lines[0]:
            heading.take_words(line)
        elif not (key.isalpha() and is_prose(key)):
            current.append(line)
        elif key not in IGNORED and len(heading.notes) < MOST_LINES:
            heading.notes.append(line)
    return sections
