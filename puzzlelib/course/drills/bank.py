"""The drill bank: for each technique, positions in which nothing easier applies.

`python -m authoring.drills` makes it. Under its first line, a kind's file has one JSON list a
line: the technique's name, the puzzle's text, the position's text, and its notes as
[row, column, value, ...] lists.
"""

from __future__ import annotations

import functools
import json
from importlib.resources import files
from typing import Any

from ...api import position as position_of
from ...formats import parse
from ...model import Position

LONGEST_CHAIN = 4  # of the steps that follow a supposition


def encode(name: str, position: Position[Any]) -> str:
    notes = [[*cell, *sorted(values)] for cell, values in position.notes().items()]
    return json.dumps([name, str(position.puzzle), repr(position), notes], separators=(",", ":"))


def decode(line: str) -> Position[Any]:
    _, puzzle, marks, notes = json.loads(line)
    position = position_of(parse(puzzle), marks)
    return position.rule_out({(r, c): values for r, c, *values in notes}) if notes else position


@functools.cache
def bank(kind: str) -> dict[str, list[str]]:
    """The lines of each technique, plainest position first. A student's own kind has none."""
    source = files(__package__) / f"{kind}.jsonl"
    lines: dict[str, list[str]] = {}
    if source.is_file():
        for line in source.read_text("utf-8").splitlines()[1:]:
            lines.setdefault(line.split('"')[1], []).append(line)
    return lines
