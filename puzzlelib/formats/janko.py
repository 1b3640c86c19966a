"""The text inside Janko's pages: keys, then sections such as [problem] and [solution]."""

from __future__ import annotations

import re
from typing import Any

from ..model import PuzzleError, Text
from . import grids, non
from .checks import agreed, maker, several_puzzles, supported
from .heading import Heading, unquoted
from .text_lines import TextLine, is_prose

SECTIONS = ("begin", "problem", "solution", "rlabels", "clabels", "moves", "end")
IGNORED = ("solver", "source", "info", "unit", "depth")


def read(lines: list[TextLine], heading: Heading) -> Any:
    sections = _sections(lines, heading)
    kind = agreed(heading.kind, None)
    if kind == "nonogram" and "rlabels" in sections and "clabels" in sections:
        return maker(kind)(non.clues(sections["rlabels"]), non.clues(sections["clabels"]))
    body = sections.get("solution" if kind == "nonogram" else "problem", [])
    if kind == "minesweeper":  # x is outside a shaped board: no mine, and no number
        body = [TextLine(number, re.sub("[xX#]", "?", text)) for number, text in body]
    return grids.build(grids.rows_of(body, heading, kind), kind)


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
            heading.kind = agreed(supported(value, line.number), heading.kind)
        elif key in ("title", "author"):
            setattr(heading, key, unquoted(value))
        elif key in ("variant", "variante"):
            raise PuzzleError(Text("Variant rules are not supported."), line.number)
        elif not text or key in IGNORED or heading.take(line):
            continue
        elif line is lines[0]:
            heading.take_words(line)
        elif key.isalpha() and is_prose(key):
            heading.note(line)
        else:
            current.append(line)
    return sections
